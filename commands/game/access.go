package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// ErrNoGame refuses a typed command that needs a running game.
var ErrNoGame = phrase.Refuse("You have no game running in this channel. Use `/nim start` to begin one.")

// findGame is the one that a tap names, or that a typed command goes to.
func findGame(ctx context.Context, c *call.Call) (*sessions.Game, error) {
	if c.Action == chat.Slash {
		g, err := c.Store.Current(ctx, c.Channel, c.User)
		if g == nil && err == nil {
			return nil, ErrNoGame
		}
		return g, err
	}
	g, err := c.Store.Game(ctx, c.Tapped.Key)
	if err == nil && g.Channel != c.Channel {
		return nil, sessions.ErrNotFound
	}
	return g, err
}

// ownGameBehindGroup is the caller's own running game, if a typed command went to the group's instead.
func ownGameBehindGroup(ctx context.Context, c *call.Call, g *sessions.Game) (*sessions.Game, error) {
	if c.Action != chat.Slash || g.Kind != sessions.Group {
		return nil, nil
	}
	return c.Store.Running(ctx, c.Channel, c.User)
}

// Handler answers a call about a game.
type Handler func(context.Context, *call.Call, *sessions.Game) (ui.Response, error)

// OnGame finds the game for a handler.
func OnGame(handle Handler) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		g, err := findGame(ctx, c)
		if err != nil {
			return ui.Response{}, err
		}
		return handle(ctx, c, g)
	}
}

// inPlay lets a handler see only a running game, at the revision that was
// tapped, from someone entitled to its controls. An old control plays nothing
// and turns its message into the current board.
func inPlay(handle Handler) Handler {
	return func(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
		if g.Status != sessions.Running {
			return showBoard(ctx, c, g)
		}
		if err := requirePlayer(c, g); err != nil {
			return ui.Response{}, err
		}
		if isStale(c, g) {
			return showBoard(ctx, c, g)
		}
		g.Attend(c.User, c.Now)
		return handle(ctx, c, g)
	}
}

// requirePlayer refuses anyone who may not use a game's controls, and says what they can do instead.
func requirePlayer(c *call.Call, g *sessions.Game) error {
	host := ui.Member("host", g.Host)
	switch {
	case c.ControlsGame(g):
		return nil
	case g.Kind == sessions.Group:
		return c.RequireHost(g.Host, g.HostActed(), howToJoinGroup(g))
	case g.Kind == sessions.Duel:
		return phrase.Refuse("This game is between {host} and {guest}. Use `/nim challenge` to start your own.",
			host, ui.Member("guest", g.Guest))
	case g.Test && g.Status == sessions.Running:
		return phrase.Refuse("This is {host}'s test. Use `/nim test` to take your own.", host)
	case !offersCopy(g):
		return phrase.Refuse("This is {host}'s game. Use `/nim start` to play your own.", host)
	}
	return phrase.Refuse("This is {host}'s game. Tap {button} to play the same board yourself.",
		host, quote(g, copyButton(g)))
}

// quote is the argument {button}: a button as the game's board shows it.
func quote(g *sessions.Game, b ui.Button) phrase.Arg {
	return phrase.Of("button", call.Quote(b, call.LanguageOf(g.Setup)))
}

// NoHelpInDuel refuses help in a game between people.
func NoHelpInDuel(g *sessions.Game) error {
	return phrase.Refuse("In a game against a person, I can't help you until the game is over. Then tap {button}.",
		quote(g, reviewButton(g)))
}

// requireHelpAllowed refuses help where a result must be the player's own.
func requireHelpAllowed(c *call.Call, g *sessions.Game) error {
	switch {
	case g.Kind == sessions.Duel:
		return NoHelpInDuel(g)
	case g.Test:
		return noHelpInTest(c, g)
	}
	return nil
}

// WithHelp is inPlay for Hint, Explain, Undo and Go back.
func WithHelp(handle Handler) Handler {
	return inPlay(func(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
		if err := requireHelpAllowed(c, g); err != nil {
			return ui.Response{}, err
		}
		g.Assisted = true
		return handle(ctx, c, g)
	})
}

// gameControl is tied to the game's revision.
func gameControl(v ui.Verb, g *sessions.Game) ui.Control {
	return ui.Control{Verb: v, Key: g.ID}.With(gameFields{Revision: g.Revision})
}

// gameFields come first in every control of a running game. A picker's have their Turn there.
type gameFields struct{ Revision int }

// isStale reports that the tapped control is from an earlier step of the game.
func isStale(c *call.Call, g *sessions.Game) bool {
	return c.Action != chat.Slash && ui.Fields[gameFields](c.Tapped).Revision != g.Revision
}
