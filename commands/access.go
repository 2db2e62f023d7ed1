package commands

import (
	"context"
	"time"

	"nimbot/engine"
	"nimbot/sessions"
)

// hostPatience is how long a host may be idle before anyone can take over.
const hostPatience = 15 * time.Minute

const errNoGame = engine.Refusal("You have no game running in this channel. Use `/nim start` to begin one.")

// game is the one that a tap names, or that a typed command goes to.
func (c *call) game(ctx context.Context) (*sessions.Game, error) {
	if c.Action == Slash {
		g, err := c.store.Current(ctx, c.Channel, c.User)
		if g == nil && err == nil {
			return nil, errNoGame
		}
		return g, err
	}
	g, err := c.store.Game(ctx, c.control.key)
	if err == nil && g.Place != c.place() {
		return nil, sessions.ErrNotFound
	}
	return g, err
}

// overshadowed is the caller's own running game, if a typed command went to the group's instead.
func (c *call) overshadowed(ctx context.Context, g *sessions.Game) (*sessions.Game, error) {
	if c.Action != Slash || g.Kind != sessions.Group {
		return nil, nil
	}
	return c.store.Running(ctx, c.Channel, c.User)
}

// topic is the one that a tap names.
func (c *call) topic(ctx context.Context) (*sessions.Topic, error) {
	t, err := c.store.Topic(ctx, c.control.key)
	if err == nil && t.Guild != c.Guild {
		return nil, sessions.ErrNotFound
	}
	return t, err
}

type gameHandler func(context.Context, *call, *sessions.Game) (Reply, error)

// onGame finds the game for a handler.
func onGame(handle gameHandler) handler {
	return func(ctx context.Context, c *call) (Reply, error) {
		g, err := c.game(ctx)
		if err != nil {
			return Reply{}, err
		}
		return handle(ctx, c, g)
	}
}

// inPlay lets a handler see only a running game, at the revision that was
// tapped, from someone entitled to its controls. An old control plays nothing
// and turns its message into the current board.
func inPlay(handle gameHandler) gameHandler {
	return func(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
		if g.Status != sessions.Running {
			return c.show(ctx, g)
		}
		if err := c.admit(g); err != nil {
			return Reply{}, err
		}
		if c.stale(g) {
			return c.show(ctx, g)
		}
		g.Attend(c.User, c.now)
		return handle(ctx, c, g)
	}
}

func (c *call) stale(g *sessions.Game) bool {
	return c.Action != Slash && c.control.number(0) != g.Revision
}

func (c *call) admit(g *sessions.Game) error {
	_, playing := g.Side(c.User)
	switch {
	case g.Kind == sessions.Group:
		return c.presides(g.Host, g.HostActed(), "You can vote with the board's move controls. `/nim board` also finds any game of your own.")
	case playing:
		return nil
	case g.Kind == sessions.Duel:
		return refuse("This game is between %s and %s. Use `/nim challenge` for one of your own.", mention(g.Host), mention(g.Guest))
	}
	return refuse("This is %s's game. Tap **Play this too** for your own from the same start, or use `/nim start`.", mention(g.Host))
}

// presides refuses the caller unless they may use a host's controls.
func (c *call) presides(host string, acted time.Time, instead string) error {
	if c.User == host || c.Moderator || host == "" || c.now.Sub(acted) >= hostPatience {
		return nil
	}
	return refuse("That is for the host, %s, or a moderator, until the host has been idle for 15 minutes. %s", mention(host), instead)
}

// helped guards Hint, Explain and Undo.
func helped(handle gameHandler) gameHandler {
	return inPlay(func(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
		if g.Kind == sessions.Duel {
			return Reply{}, errNoHelp
		}
		g.Assisted = true
		return handle(ctx, c, g)
	})
}

const errNoHelp = engine.Refusal("Between people there is no hint, explanation or undo until the game is over. Then tap **Review**.")
