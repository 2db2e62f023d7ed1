package bot

import (
	"context"
	"errors"
	"net/http"
	"time"

	"nimbot/bot/internal/wire"
	"nimbot/commands/chat"

	"github.com/bwmarrin/discordgo"
)

const (
	answerWindow     = 3 * time.Second
	accountFollowUps = 5
	originalPath     = "/messages/@original"
)

var errTooManyFollowUps = errors.New("over five follow-ups where the bot is not installed")

func (r *responder) callback(ctx context.Context, query string, b wire.Body) ([]byte, error) {
	token := r.webhook.token
	response, err := r.api.do(ctx, call{
		method: http.MethodPost, path: "/interactions/" + r.request.ID + "/" + token + "/callback" + query,
		body: b, secret: token, until: r.created.Add(answerWindow),
	})
	if e := apiErrorOf(err); e.retried && e.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		err = nil // the earlier attempt arrived, and only its response was lost
	}
	if err == nil {
		r.stage = answered
		r.acknowledge()
	}
	return response, err
}

func (r *responder) answerWithPost(ctx context.Context, m chat.Message) error {
	var query string
	if m.Subject != "" {
		query = "?with_response=true"
	}
	response, err := r.withFallback(m, func(m chat.Message) ([]byte, error) {
		return r.callback(ctx, query, wire.PostCallback(m))
	})
	if err == nil {
		r.afterPost(ctx, m, wire.MessageID(response), originalPath)
	}
	return err
}

func (r *responder) answerWithUpdate(ctx context.Context, m chat.Message) error {
	_, err := r.withFallback(m, func(m chat.Message) ([]byte, error) {
		return r.callback(ctx, "", wire.UpdateCallback(m))
	})
	if err == nil {
		r.record(m, r.source, originalPath)
	}
	return err
}

func (r *responder) editOriginal(ctx context.Context, m chat.Message) error {
	response, err := r.withFallback(m, func(m chat.Message) ([]byte, error) {
		return r.api.do(ctx, r.webhook.call(http.MethodPatch, originalPath, wire.Edit(m)))
	})
	if err == nil {
		r.stage = answered
		r.record(m, wire.MessageID(response), originalPath)
	}
	return err
}

func (r *responder) followUp(ctx context.Context, m chat.Message) error {
	if r.userInstallOnly && r.followUps == accountFollowUps {
		return errTooManyFollowUps
	}
	response, err := r.withFallback(m, func(m chat.Message) ([]byte, error) {
		return r.api.do(ctx, r.webhook.call(http.MethodPost, "", wire.Post(m)))
	})
	if err == nil {
		r.followUps++
		id := wire.MessageID(response)
		r.afterPost(ctx, m, id, "/messages/"+id)
	}
	return err
}

// replaceDeferred is for a deferred message that has the wrong privacy, or could
// notify nobody. A follow-up would become that message. So it is filled in
// first, with nothing of the reply, and removed once the reply is out.
func (r *responder) replaceDeferred(ctx context.Context, m chat.Message) error {
	if err := r.editOriginal(ctx, notice(r.request, placeholder)); err != nil {
		return err
	}
	if err := r.followUp(ctx, m); err != nil {
		return err
	}
	_, _ = r.api.do(ctx, r.webhook.call(http.MethodDelete, originalPath, wire.Body{})) // if it stays, no harm is done
	return nil
}

// afterPost resolves the names in a new message. The names in one with controls wait for its
// first update, which an edit made now could overwrite.
func (r *responder) afterPost(ctx context.Context, m chat.Message, id, path string) {
	if namesNeedEdit(m) && len(m.Rows) == 0 {
		_, _ = r.api.do(ctx, r.webhook.call(http.MethodPatch, path, wire.EditNames(m))) // the message is out anyway
	}
	r.record(m, id, path)
}

// record notes what a message now shows, and that this interaction's token can edit it.
func (r *responder) record(m chat.Message, id, path string) {
	if id == "" {
		return
	}
	r.written = append(r.written, id)
	access := editAccess{webhook: r.webhook, path: path}
	if m.Private {
		access.reader = r.request.User
	}
	r.live.record(id, m.Subject, access)
}

// withFallback sends m, and again without its files if Discord will not take it.
func (r *responder) withFallback(m chat.Message, send func(chat.Message) ([]byte, error)) ([]byte, error) {
	response, err := send(m)
	if !hasFiles(m) || !mayRefuseFiles(err) {
		return response, err
	}
	r.api.log.Warn("Discord refused a message with a file, so sending it without", "error", err)
	return send(withoutFiles(m, r.request.Locale))
}

func hasFiles(m chat.Message) bool { return m.Picture != nil || m.File != nil }
