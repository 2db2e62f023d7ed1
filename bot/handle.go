package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"nimbot/commands/chat"
	"nimbot/internal/phrase"

	"github.com/bwmarrin/discordgo"
)

// answer takes an admitted interaction through its handler and its reply.
func (d *dispatcher) answer(r *responder, member memberLimits) outcome {
	req := r.request
	if r.arrived.After(r.deferAt) && !d.deferBeforeHandling(r) {
		return outcomeExpired
	}
	// The member's own limit comes first, so that their queue holds no place of anyone else's.
	if !acquire(member.handlers, r.deferAt) {
		d.refuseWaiting(r, tooFast)
		return outcomeFlooded
	}
	isCommand := !usesControl(req.Action)
	if isCommand && !acquire(d.commandHandlers, r.created.Add(d.timing.queue)) {
		member.handlers.Release(1)
		d.refuseWaiting(r, tooBusy)
		return outcomeShed
	}
	reply, err := d.handleInTime(r)
	member.handlers.Release(1)
	if isCommand {
		d.commandHandlers.Release(1)
	}

	abandoned := r.unanswerable != nil && errors.Is(err, context.Canceled)
	if err != nil && !abandoned {
		sendErr := r.sendNotice(d.sending, apology)
		d.logFailure("interaction failed", req, errors.Join(err, sendErr))
		return outcomeFailed
	}

	err = r.send(d.sending, reply)
	switch e := apiErrorOf(err); {
	case err == nil:
		return outcomeAnswered
	case e.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged:
		return outcomeRepeated // another instance has answered
	case e.code == discordgo.ErrCodeUnknownInteraction || e.banned:
		d.losses.late.Add(1)
	default:
		d.logFailure("reply not delivered", req, err)
	}
	return outcomeLost
}

// refuseWaiting is for an interaction that has waited in vain for a handler. One
// that was deferred must be told, or Discord would go on showing it as pending.
func (d *dispatcher) refuseWaiting(r *responder, reason phrase.Phrase) {
	if r.stage == unanswered {
		if !d.refusing.take(d.limits.refusals) {
			return
		}
		defer d.refusing.release()
	}
	_ = r.sendNotice(d.sending, reason) // nothing has changed, so nothing is lost
}

// handleInTime defers the answer if the handler is slow, and cancels the
// handler if Discord refuses that.
func (d *dispatcher) handleInTime(r *responder) (chat.Reply, error) {
	req := r.request
	ctx, cancel := context.WithTimeout(d.handling, d.timing.handle)
	defer cancel()
	stop := r.whenDue(func() {
		if isClientError(r.deferReply(d.sending, d.mayBePrivate(req))) {
			cancel()
		}
	})
	defer stop()
	return d.handle(ctx, req)
}

func (d *dispatcher) handle(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	defer catchPanic(&err)
	reply, err = d.handler.Handle(ctx, req)
	empty := reply.Post == nil && reply.Update == nil && reply.Form == nil
	if err == nil && empty && req.Action != chat.Autocomplete {
		return reply, errors.New("the handler's reply is empty")
	}
	return reply, err
}

func catchPanic(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}

// mayBePrivate answers yes after a panic, since a private reply leaks nothing.
func (d *dispatcher) mayBePrivate(req chat.Request) (private bool) {
	defer func() {
		if recover() != nil {
			private = true
		}
	}()
	return req.Action != chat.Slash || d.handler.MayBePrivate(req)
}

func (d *dispatcher) logFailure(what string, req chat.Request, err error) {
	d.log.Error(what, "interaction", req.ID, "command", req.Command, "control", req.Control, "error", err)
}
