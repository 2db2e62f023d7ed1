package commands

import (
	"context"

	"nimbot/sessions"
)

const boardVerb verb = "board"

var boardCommand = command{
	Spec:     Spec{Name: "board", Description: "Show your game's board again"},
	run:      onGame(board),
	controls: map[verb]handler{boardVerb: onGame(board)},
}

func board(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	own, err := c.overshadowed(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	reply, err := c.post(ctx, g)
	if own != nil {
		reply.Then = []Message{{
			Text: "That is the channel's game. You also have one of your own here.", Private: true,
			Rows: []Row{buttons(gameControl(boardVerb, own).button("Show my game", Primary))},
		}}
	}
	return reply, err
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
		return Reply{Update: &Message{Text: "Done. The board is below."}, Then: []Message{m}}, err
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
	for _, left := range before {
		if left.Kind == sessions.Duel { // whose own board is out of this interaction's reach
			reply.Then = append(reply.Then, walkOut(left))
		}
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
