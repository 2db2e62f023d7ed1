package bot

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"nimbot/commands"
)

const (
	answerWindow = 3 * time.Second
	tokenLife    = 15 * time.Minute

	lateForm    = "That took me too long to open. Please try again."
	unshowable  = "Sorry, Discord would not show my reply. Use /nim board to see the game as it stands."
	placeholder = "Done."
)

// stage is how far an interaction has been answered.
type stage int

const (
	unanswered      stage = iota
	thinkingPublic        // a deferred message waits to be filled in
	thinkingPrivate       // likewise, for the member's eyes only
	answered              // only edits and follow-ups remain
)

// responder answers one interaction. One goroutine uses it at a time.
type responder struct {
	api            *api
	app, id, token string
	request        commands.Request
	onMessage      bool // it came from a message, which a reply can update
	received       time.Time

	acknowledged chan struct{}
	stage        stage
	gone         error // Discord will take no answer at all
}

func (r *responder) acknowledge() {
	select {
	case <-r.acknowledged:
	default:
		close(r.acknowledged)
	}
}

// postpone gives the first answer while the handler is still at work.
func (r *responder) postpone(ctx context.Context, private bool) {
	next, first := thinkingPublic, callback[deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{flags(private)}}
	switch {
	case r.request.Action == commands.Autocomplete:
		r.gone = r.suggest(ctx, nil)
		r.stage = answered
		return
	case r.onMessage:
		next, first = answered, callback[deferral]{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	case private:
		next = thinkingPrivate
	}
	// After a network error the deferral may have arrived, so the reply is still worth sending.
	if err := r.callback(ctx, jsonBody(first)); refused(err) {
		r.gone = err
	}
	r.stage = next
}

// send delivers a reply by whatever way is still open.
func (r *responder) send(ctx context.Context, reply commands.Reply) error {
	switch {
	case r.gone != nil:
		return r.gone
	case r.request.Action == commands.Autocomplete && r.stage == unanswered:
		return r.suggest(ctx, reply.Suggestions)
	case r.request.Action == commands.Autocomplete:
		return nil
	}
	err := r.first(ctx, reply)
	for i := 0; err == nil && i < len(reply.Then); i++ {
		err = r.followUp(ctx, reply.Then[i])
	}
	if err == nil && reply.Refresh != nil && reply.Update != nil && r.onMessage {
		err = r.settle(ctx, reply)
	}
	if rejected(err) {
		// The move may have been played, so the member must hear something.
		_ = r.post(ctx, *notice(unshowable).Post) // err says more than this one's would
	}
	return err
}

// settle rewrites a shared message until what it last wrote is still true.
func (r *responder) settle(ctx context.Context, reply commands.Reply) error {
	for written := *reply.Update; ; {
		latest, err := reply.Refresh(ctx)
		if err != nil || latest.Text == written.Text {
			return err
		}
		if err := r.edit(ctx, latest); err != nil {
			return err
		}
		written = latest
	}
}

func (r *responder) first(ctx context.Context, reply commands.Reply) error {
	switch {
	case reply.Form != nil && r.stage == unanswered:
		return r.callback(ctx, jsonBody(callback[modal]{discordgo.InteractionResponseModal, encodeForm(*reply.Form)}))
	case reply.Form != nil:
		return r.post(ctx, *notice(lateForm).Post)
	case reply.Post != nil:
		return r.post(ctx, *reply.Post)
	case !r.onMessage || reply.Update.Private && !r.request.OnPrivate:
		return r.post(ctx, *reply.Update)
	}
	return r.update(ctx, *reply.Update)
}

func (r *responder) suggest(ctx context.Context, choices []commands.Choice) error {
	data := suggestions{encodeChoices(choices)}
	return r.callback(ctx, jsonBody(callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, data}))
}

func (r *responder) post(ctx context.Context, m commands.Message) error {
	switch {
	case r.stage == unanswered:
		return r.answerWith(ctx, discordgo.InteractionResponseChannelMessageWithSource, m)
	case r.stage == answered:
		return r.followUp(ctx, m)
	case m.Private == (r.stage == thinkingPrivate) && len(m.Ping) == 0:
		return r.edit(ctx, m)
	}
	// The deferred message has the wrong privacy, or could notify nobody, and a
	// follow-up would become that message. So it is filled in first, with
	// nothing of the reply, and removed once the reply is out.
	if err := r.edit(ctx, commands.Message{Text: placeholder}); err != nil {
		return err
	}
	if err := r.followUp(ctx, m); err != nil {
		return err
	}
	_ = r.webhook(ctx, http.MethodDelete, "/messages/@original", body{}) // if it stays, it does no harm
	return nil
}

func (r *responder) update(ctx context.Context, m commands.Message) error {
	var err error
	if m.Private = false; r.stage == unanswered {
		err = r.answerWith(ctx, discordgo.InteractionResponseUpdateMessage, m)
	} else {
		err = r.edit(ctx, m)
	}
	if failure(err).code == discordgo.ErrCodeUnknownMessage { // deleted meanwhile
		m.Private = r.request.OnPrivate
		return r.post(ctx, m)
	}
	return err
}

func (r *responder) answerWith(ctx context.Context, kind discordgo.InteractionResponseType, m commands.Message) error {
	return withFallback(m, func(m message) error {
		return r.callback(ctx, pictureBody(callback[message]{kind, m}, m.png))
	})
}

func (r *responder) edit(ctx context.Context, m commands.Message) error {
	m.Private = false // an edit can't carry the flag; the message keeps its own
	err := withFallback(m, func(m message) error {
		return r.webhook(ctx, http.MethodPatch, "/messages/@original", pictureBody(m, m.png))
	})
	if err == nil {
		r.stage = answered
	}
	return err
}

func (r *responder) followUp(ctx context.Context, m commands.Message) error {
	return withFallback(m, func(m message) error {
		return r.webhook(ctx, http.MethodPost, "", pictureBody(m, m.png))
	})
}

// withFallback sends m, and again without its picture if Discord rejects it.
func withFallback(m commands.Message, send func(message) error) error {
	err := send(encodeMessage(m))
	if m.Picture == nil || !rejected(err) {
		return err
	}
	m.Text, m.Picture = cmp.Or(m.Text, m.Picture.Alt), nil
	return send(encodeMessage(m))
}

func (r *responder) callback(ctx context.Context, b body) error {
	path := "/interactions/" + r.id + "/" + r.token + "/callback"
	_, err := r.api.do(ctx, call{http.MethodPost, path, b, r.token, r.received.Add(answerWindow)})
	if e := failure(err); e.retried && e.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		err = nil // the earlier attempt arrived, and only its response was lost
	}
	if err == nil {
		r.stage = answered
		r.acknowledge()
	}
	return err
}

func (r *responder) webhook(ctx context.Context, method, path string, b body) error {
	_, err := r.api.do(ctx, call{method, "/webhooks/" + r.app + "/" + r.token + path, b, r.token, r.received.Add(tokenLife)})
	return err
}

// refused reports that Discord certainly did not carry out a call.
func refused(err error) bool {
	status := failure(err).status
	return status >= 400 && status < 500
}

// rejected reports that Discord objects to what a message holds, so that
// another message might get through.
func rejected(err error) bool {
	switch e := failure(err); e.status {
	case http.StatusBadRequest:
		return e.code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
	case http.StatusForbidden, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType:
		return true
	}
	return false
}
