package bot

import (
	"cmp"
	"context"
	"slices"
	"time"

	"nimbot/bot/internal/wire"
	"nimbot/commands/chat"
	"nimbot/internal/phrase"

	"github.com/bwmarrin/discordgo"
)

// stage is how far an interaction has been answered.
type stage int

const (
	unanswered      stage = iota
	deferredPublic        // a deferred message waits to be filled in
	deferredPrivate       // likewise, for the member's eyes only
	answered              // only edits and follow-ups remain
)

// responder answers one interaction. One goroutine uses it at a time.
type responder struct {
	api  *api
	live *liveMessages

	request         chat.Request
	webhook         *webhook
	source          string // the id of the message that it came from, which a reply can update
	userInstallOnly bool

	created, arrived, deferAt time.Time // by the host's clock

	acknowledged chan struct{}
	stage        stage
	followUps    int
	written      []string // the ids of the messages that it has posted or updated
	unanswerable error    // Discord will take no answer at all
}

func (d *dispatcher) newResponder(in wire.Interaction) *responder {
	req, now := in.Request, time.Now()
	req.Self, req.CommandID = d.app.botID(), cmp.Or(req.CommandID, d.app.commandID)
	created := d.api.clock.created(req.Time, now)
	return &responder{
		api: d.api, live: d.live,
		request: req, webhook: newWebhook(d.api, d.app.ID, in.Token, req.Time),
		source: in.Message, userInstallOnly: in.UserInstallOnly,
		created: created, arrived: now, deferAt: created.Add(d.timing.deferAfter),
		acknowledged: make(chan struct{}),
	}
}

func (r *responder) acknowledge() {
	select {
	case <-r.acknowledged:
	default:
		close(r.acknowledged)
	}
}

// sendNotice answers with the bot's own words.
func (r *responder) sendNotice(ctx context.Context, words phrase.Phrase) error {
	return r.send(ctx, chat.Reply{Post: new(notice(r.request, words))})
}

// send delivers a reply by whatever way is still open.
func (r *responder) send(ctx context.Context, reply chat.Reply) error {
	// The changes are stored, so others must see them even if this member can't be answered.
	defer func() {
		for _, c := range reply.Changed {
			r.live.changeSubject(ctx, c.Subject, r.changeTo(c.Latest), r.written)
		}
	}()
	switch {
	case r.unanswerable != nil:
		return r.unanswerable
	case r.request.Action == chat.Autocomplete && r.stage == unanswered:
		_, err := r.callback(ctx, "", wire.SuggestionsCallback(reply.Suggestions))
		return err
	case r.request.Action == chat.Autocomplete:
		return nil
	}
	err := r.sendMessages(ctx, reply)
	if isContentRejected(err) {
		// The move may have been played, so the member must hear something.
		_ = r.post(ctx, notice(r.request, replyRejected)) // err says more than this one's would
	}
	return err
}

func (r *responder) changeTo(latest chat.Builder) change {
	return change{latest: latest, member: r.request.User, locale: r.request.Locale, at: time.Now()}
}

func (r *responder) sendMessages(ctx context.Context, reply chat.Reply) error {
	var err error
	switch {
	case reply.Form != nil && r.stage == unanswered:
		_, err = r.callback(ctx, "", wire.FormCallback(*reply.Form))
	case reply.Form != nil:
		err = r.post(ctx, notice(r.request, lateForm))
	case reply.Post != nil:
		err = r.post(ctx, *reply.Post)
	case r.source == "" || reply.Update.Private && !r.request.OnPrivate: // nothing to update, or others would see
		err = r.post(ctx, *reply.Update)
	case reply.Rebuild != nil && reply.Update.Subject != "":
		// Many members tap such a message at once, so the update is left to its
		// writer, with this interaction's token. The member's own messages go first.
		if err = r.renewToken(ctx, reply.Update.Subject); err == nil {
			defer func() { r.live.changeMessage(ctx, r.source, r.changeTo(reply.Rebuild)) }()
		}
	default:
		err = r.update(ctx, *reply.Update)
	}
	for i := 0; err == nil && i < len(reply.Then); i++ {
		err = r.post(ctx, reply.Then[i])
	}
	return err
}

// renewToken acknowledges a tap in the way that lets its token edit the tapped message.
func (r *responder) renewToken(ctx context.Context, subject string) error {
	if r.stage == unanswered {
		_ = r.deferUpdate(ctx) // a refusal is kept in r.unanswerable
	}
	if r.unanswerable == nil {
		r.record(chat.Message{Subject: subject, Private: r.request.OnPrivate}, r.source, originalPath)
	}
	return r.unanswerable
}

// update replaces the tapped message, once no other write to it is on its way.
func (r *responder) update(ctx context.Context, m chat.Message) error {
	m.Private = r.request.OnPrivate
	target := r.live.message(r.source)
	if !target.writing.TryAcquire(1) {
		// It keeps its place in the queue while it defers, or a later update would get in first.
		stop := r.whenDue(func() { _ = r.deferReply(ctx, m.Private) }) // a refusal is kept in r.unanswerable
		err := target.writing.Acquire(ctx, 1)
		stop()
		if err != nil {
			return err
		}
	}
	defer target.writing.Release(1)

	r.deferSlowUpload(ctx, m)
	var err error
	switch {
	case r.unanswerable != nil:
		return r.unanswerable
	case r.stage == unanswered:
		err = r.answerWithUpdate(ctx, m)
	default:
		err = r.editOriginal(ctx, m)
	}
	if apiErrorOf(err).code == discordgo.ErrCodeUnknownMessage { // deleted meanwhile
		return r.post(ctx, m)
	} else if err == nil {
		r.live.noteReplaced(ctx, target, r.arrived)
	}
	return err
}

// post sends a new message.
func (r *responder) post(ctx context.Context, m chat.Message) error {
	m.Private = m.Private || r.request.ForcedPrivate
	notifies := !m.Private && len(m.Ping) > 0
	if r.stage == unanswered && namesNeedEdit(m) && !notifies {
		_ = r.deferPost(ctx, false) // a refusal is kept in r.unanswerable
	}
	r.deferSlowUpload(ctx, m)
	switch {
	case r.unanswerable != nil:
		return r.unanswerable
	case r.stage == unanswered:
		return r.answerWithPost(ctx, m)
	case r.stage == answered:
		return r.followUp(ctx, m)
	case m.Private == (r.stage == deferredPrivate) && !notifies:
		return r.editOriginal(ctx, m)
	}
	return r.replaceDeferred(ctx, m)
}

// namesNeedEdit reports that a new message can't resolve all of m's names
// without notifying someone. An edit notifies nobody.
func namesNeedEdit(m chat.Message) bool {
	unpinged := func(user string) bool { return !slices.Contains(m.Ping, user) }
	return !m.Private && slices.ContainsFunc(m.Named, unpinged)
}
