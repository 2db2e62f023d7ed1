package commands

import (
	"context"

	"nimbot/sessions"
)

var boardCommand = command{
	Spec: Spec{Name: "board", Description: "Show your game's board again"},
	run:  onGame(func(ctx context.Context, c *call, g *sessions.Game) (Reply, error) { return c.post(ctx, g) }),
}

// presenter puts a game's board into a reply: a call's show or post.
type presenter func(context.Context, *sessions.Game) (Reply, error)

// post sends the board as a new message.
func (c *call) post(ctx context.Context, g *sessions.Game) (Reply, error) {
	m, err := c.view(ctx, g, nil)
	return Reply{Post: &m}, err
}

// show puts the board in place of the tapped message, where the same people see both.
func (c *call) show(ctx context.Context, g *sessions.Game) (Reply, error) {
	m, err := c.view(ctx, g, nil)
	switch {
	case c.Action == Slash || m.Private && !c.OnPrivate:
		return Reply{Post: &m}, err
	case c.OnPrivate && !m.Private:
		return Reply{Update: &Message{Text: "Done. The board is below."}, Then: &m}, err
	}
	return Reply{Update: &m}, err
}

// save builds the reply and only then commits, so that a failure of either
// leaves the game as it was. Games that make way for g are written before it.
func (c *call) save(ctx context.Context, present presenter, g *sessions.Game, before ...*sessions.Game) (Reply, error) {
	reply, err := present(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	return reply, c.store.Save(ctx, c.ID, append(before, g)...)
}

// respond has the bot act if the game waits for it.
func (c *call) respond(ctx context.Context, g *sessions.Game) error {
	if g.Kind == sessions.Duel {
		return nil
	}
	s, err := c.strategy(ctx, g.Play)
	if err != nil {
		return err
	}
	return g.Respond(s, c.rng, c.now)
}
