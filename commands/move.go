package commands

import (
	"context"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	moveVerb     verb = "move"
	typeMoveVerb verb = "type-move"
	undoVerb     verb = "undo"
)

var moveCommand = command{
	Spec: Spec{Name: "move", Description: "Type a move instead of tapping it", Options: []OptionSpec{
		{Name: "move", Description: "The heap, then how many to take: 3:2 takes 2 from heap 3", Required: true},
	}},
	run: onGame(move),
	controls: map[verb]handler{
		moveVerb:     onGame(move),
		typeMoveVerb: askMove(moveVerb),
		askCountVerb: askCount,
		undoVerb:     onGame(helped(undo)),
	},
}

func move(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if g.Kind == sessions.Group {
		return vote(ctx, c, g)
	}
	return inPlay(takeTurn)(ctx, c, g)
}

func takeTurn(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if actor := g.Player(g.Play.Actor()); actor != c.User {
		return Reply{}, refuse("It is %s's turn. If they seem to be away, tap **Nudge**.", mention(actor))
	}
	act, path, err := c.pickIn(g)
	if err != nil {
		return Reply{}, err
	}
	if act == (engine.Act{}) {
		m, err := c.view(ctx, g, path)
		return Reply{Update: &m}, err
	}
	return c.play(ctx, g, act)
}

// pickIn is pick, with refusals that keep a memory game's sizes secret.
func (c *call) pickIn(g *sessions.Game) (engine.Act, []int, error) {
	act, path, err := c.pick(g.Play.State)
	if err != nil {
		return act, nil, engine.Refusal(render.Refusal(err, g.Show == sessions.ShowHidden))
	}
	return act, path, nil
}

// play makes a legal act and the bot's reply, as one change.
func (c *call) play(ctx context.Context, g *sessions.Game, act engine.Act) (Reply, error) {
	if err := g.Act(act, c.now); err != nil {
		return Reply{}, err
	}
	if err := c.respond(ctx, g); err != nil {
		return Reply{}, err
	}
	return c.save(ctx, c.show, g)
}

func undo(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if !g.Undo(c.now) {
		return Reply{}, refuse("There is no move of yours to take back yet.")
	}
	return c.save(ctx, c.show, g)
}
