package call

import (
	"cmp"
	"context"
	"time"

	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/locale"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// Caller is who asks, where and when, and so what they may do.
type Caller struct {
	chat.Request
	Tapped ui.Control // of a tap or a form
	Server sessions.Server
	Now    time.Time
	// InServer is also set in a server that the bot only visits, where Guild is empty.
	InServer bool
}

func newCaller(ctx context.Context, store *sessions.Store, req chat.Request) (Caller, error) {
	inServer := req.Guild != ""
	if req.Visiting {
		req.Guild = "" // what happens where the bot is only a visitor counts in no server
	}
	c := Caller{Request: req, Now: store.Now(), InServer: inServer}
	if parsed, ok := ui.ParseControl(req.Control); ok {
		c.Tapped = parsed
	}
	// A tapped move posts nothing new, so the commonest request is spared this read.
	if req.Guild == "" || req.Action == chat.Autocomplete || c.Tapped.Verb == ui.MoveVerb {
		return c, nil
	}
	var err error
	c.Server, err = store.Server(ctx, req.Guild)
	return c, err
}

// Place is the caller's channel and its server.
func (c *Caller) Place() sessions.Place {
	return sessions.Place{Guild: c.Guild, Channel: c.Channel}
}

// InInstalledServer reports that the caller is in a server that has the bot, and so has settings and results.
func (c *Caller) InInstalledServer() bool { return c.Guild != "" }

// InSharedChat reports whether other people share the chat.
func (c *Caller) InSharedChat() bool { return c.InInstalledServer() || c.Visiting }

// PublicLanguage is the language of a public message that the caller starts.
func (c *Caller) PublicLanguage() string {
	return cmp.Or(c.Server.Language, locale.Tag(c.Locale))
}

// NewTopic is a topic that the caller hosts.
func (c *Caller) NewTopic(setup sessions.Setup) *sessions.Topic {
	setup.Language = c.PublicLanguage()
	return sessions.NewTopic(c.Guild, c.User, setup, c.Now)
}

// ReplyPrivately replaces the tapped message if only the member sees it, and otherwise posts anew.
func (c *Caller) ReplyPrivately(s ui.Screen) ui.Response {
	s.Private = true
	if c.OnPrivate {
		return ui.Response{Update: &s}
	}
	return ui.Response{Post: &s}
}

// hostIdleLimit is how long a host may be idle before anyone can take over.
const hostIdleLimit = 15 * time.Minute

// MayHost reports whether the caller may use a host's controls.
func (c *Caller) MayHost(host string, acted time.Time) bool {
	return c.User == host || c.Moderator || host == "" || c.Now.Sub(acted) >= hostIdleLimit
}

// RequireHost refuses anyone who may not host, and says what they can do instead.
func (c *Caller) RequireHost(host string, acted time.Time, instead phrase.Phrase) error {
	if c.MayHost(host, acted) {
		return nil
	}
	return &phrase.Refusal{Reason: phrase.Sentences(HostOnlyLine(host), instead)}
}

// HostOnlyLine says whom a host's controls are for.
func HostOnlyLine(host string) phrase.Phrase {
	return phrase.New("That is for the host, {host}, or a moderator. "+
		"Anyone can do it once the host has been away for 15 minutes.", ui.Member("host", host))
}

// ControlsGame reports whether the caller may use a game's controls.
func (c *Caller) ControlsGame(g *sessions.Game) bool {
	if g.Kind == sessions.Group {
		return c.MayHost(g.Host, g.HostActed())
	}
	_, playing := g.Side(c.User)
	return playing
}
