package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	hintVerb     verb = "hint"
	hintMoveVerb verb = "hint-move"
)

var hintCommand = command{
	Spec: Spec{Name: "hint", Description: "Get a private hint: first which heap, then the move"},
	run:  onGame(helped(hint)),
	controls: map[verb]handler{
		hintVerb:     onGame(helped(hint)),
		hintMoveVerb: onGame(hintMove),
	},
}

// hint names the heap. Asked again before the next move, it gives the move.
func hint(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	advice, err := c.advice(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	reply := whisper(render.Hint(advice))
	if m := advice.Act.Move; advice.Wins && !m.IsZero() && !g.Hinted {
		where := choose(m.Heap2 == 0, fmt.Sprintf("heap %d", m.Heap), fmt.Sprintf("heaps %d and %d", m.Heap, m.Heap2))
		reply = whisper("You can win from here. Look at "+where+".", buttons(gameControl(hintMoveVerb, g).button("Show the move", Primary)))
	}
	g.Hinted = true
	return reply, c.store.Save(ctx, c.ID, g)
}

// hintMove is only on a private hint, whose game is already marked as assisted.
func hintMove(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if c.stale(g) {
		return c.privately(Message{Text: "The game has moved on since this hint. Ask for a new one."}), nil
	}
	advice, err := c.advice(ctx, g)
	return c.privately(Message{Text: render.Hint(advice)}), err
}

func (c *call) advice(ctx context.Context, g *sessions.Game) (engine.Advice, error) {
	s, err := c.strategy(ctx, g.Play)
	if err != nil {
		return engine.Advice{}, err
	}
	return s.Advise(g.Play.State), nil
}
