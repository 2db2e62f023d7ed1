package commands

import (
	"context"

	"nimbot/sessions"
)

const resignVerb verb = "resign"

var resignCommand = command{
	Spec:     Spec{Name: "resign", Description: "Give up your game"},
	run:      onGame(inPlay(resign)),
	controls: map[verb]handler{resignVerb: onGame(inPlay(resign))},
}

func resign(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	side := g.HostSeat
	if g.Kind == sessions.Duel {
		side, _ = g.Side(c.User)
	}
	g.Resign(side, c.now)
	return c.save(ctx, c.show, g)
}
