package bot

import (
	"context"
	"time"

	"nimbot/bot/internal/wire"
	"nimbot/commands/chat"
)

// deferBeforeHandling defers an interaction before anything is changed for it. So
// Discord itself says whether it has given up, and the clock need not be right.
func (d *dispatcher) deferBeforeHandling(r *responder) bool {
	looksExpired := time.Since(r.created) > answerWindow
	if r.deferReply(d.sending, d.mayBePrivate(r.request)) != nil {
		return false
	}
	if looksExpired {
		r.created = r.arrived
		r.deferAt = r.arrived.Add(d.timing.deferAfter)
		d.api.clock.reset(r.request.Time, r.arrived)
	}
	return true
}

// whenDue calls sendDeferral if the interaction is still unanswered at its time to be
// deferred. Until stop has returned, nothing else may use r.
func (r *responder) whenDue(sendDeferral func()) (stop func()) {
	if r.stage != unanswered {
		return func() {}
	}
	sent := make(chan struct{})
	timer := time.AfterFunc(time.Until(r.deferAt), func() {
		defer close(sent)
		sendDeferral()
	})
	return func() {
		if !timer.Stop() {
			<-sent
		}
	}
}

// deferSlowUpload defers if m's files might not arrive within Discord's window.
func (r *responder) deferSlowUpload(ctx context.Context, m chat.Message) {
	if r.stage == unanswered && hasFiles(m) && time.Since(r.created)+2*r.api.uploads.get() > answerWindow {
		_ = r.deferReply(ctx, m.Private) // a refusal is kept in r.unanswerable
	}
}

// deferReply gives a first answer that leaves the reply for later, for lack of time.
func (r *responder) deferReply(ctx context.Context, private bool) error {
	r.api.metrics.deferrals.Inc()
	switch {
	case r.request.Action == chat.Autocomplete:
		_, r.unanswerable = r.callback(ctx, "", wire.SuggestionsCallback(nil))
		r.stage = answered
		return r.unanswerable
	case r.source != "":
		return r.deferUpdate(ctx)
	}
	return r.deferPost(ctx, private)
}

func (r *responder) deferUpdate(ctx context.Context) error {
	return r.sendDeferral(ctx, wire.DeferredUpdateCallback(), answered)
}

func (r *responder) deferPost(ctx context.Context, private bool) error {
	if private || r.request.ForcedPrivate {
		return r.sendDeferral(ctx, wire.DeferredPostCallback(true), deferredPrivate)
	}
	return r.sendDeferral(ctx, wire.DeferredPostCallback(false), deferredPublic)
}

// sendDeferral gives up only on a refusal. After a network error the deferral may
// have arrived, so the reply is still worth sending.
func (r *responder) sendDeferral(ctx context.Context, b wire.Body, next stage) error {
	_, err := r.callback(ctx, "", b)
	if isClientError(err) {
		r.unanswerable = err
	}
	r.stage = next
	return err
}
