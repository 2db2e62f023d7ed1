package commands

import (
	"context"

	"nimbot/sessions"
)

const resignVerb verb = "resign"

var resignCommand = command{
	Spec:     Spec{Name: "resign", Description: "Give up your game"},
	run:      onGame(resignTyped),
	controls: map[verb]handler{resignVerb: onGame(inPlay(resign))},
}

// resignTyped asks a voter who also has a game of their own which one they mean.
func resignTyped(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	own, err := c.overshadowed(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	if own == nil || g.Host == c.User {
		return inPlay(resign)(ctx, c, g)
	}
	row := buttons(gameControl(resignVerb, own).button("Resign my game", Danger))
	if c.admit(g) == nil {
		row.Buttons = append(row.Buttons, gameControl(resignVerb, g).button("Resign the channel's game", Danger))
	}
	return whisper("A group game is running here as well as your own. Nothing is resigned until you choose.", row), nil
}

func resign(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	side := g.HostSeat
	if g.Kind == sessions.Duel {
		side, _ = g.Side(c.User)
	}
	g.Resign(side, c.now)
	return c.save(ctx, c.show, g)
}
