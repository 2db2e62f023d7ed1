package commands

import (
	"context"
	"errors"

	"nimbot/engine"
	"nimbot/sessions"
)

// The ways to start a game from another's board.
const (
	rematchVerb verb = "rematch"
	easierVerb  verb = "easier"
	copyVerb    verb = "copy"
)

func afterButtons(g *sessions.Game) Row {
	all := []Button{gameControl(rematchVerb, g).button("Rematch", Primary)}
	if _, ok := eased(g.Setup); ok && g.Kind != sessions.Duel && !g.HostWon {
		all = append(all, gameControl(easierVerb, g).button("Easier", Plain))
	}
	return offerCopy(g, append(all, gameControl(reviewVerb, g).button("Review", Plain))...)
}

// offerCopy adds "Play this too" to a solo board that others can see.
func offerCopy(g *sessions.Game, all ...Button) Row {
	if g.Kind == sessions.Solo && !g.Private && g.Guild != "" {
		all = append(all, gameControl(copyVerb, g).button("Play this too", Success))
	}
	return buttons(all...)
}

// restart is the same game from its first move.
func restart(s sessions.Setup) sessions.Setup {
	s.Play, s.Assisted = s.Play.Rewind(0), false
	return s
}

// eased lowers the level or, from the lowest, shows the winning moves.
func eased(s sessions.Setup) (sessions.Setup, bool) {
	switch {
	case s.Level == engine.Perfect:
		s.Level = engine.Medium
	case s.Level == engine.Medium:
		s.Level = engine.Easy
	case s.Show != sessions.ShowMoves:
		s.Show = sessions.ShowMoves
	default:
		return s, false
	}
	return s, true
}

func rematch(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	return c.follow(ctx, g, restart(g.Setup))
}

func easier(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	setup, _ := eased(restart(g.Setup))
	return c.follow(ctx, g, setup)
}

// follow starts the game after a finished one, once however often it is tapped.
func (c *call) follow(ctx context.Context, g *sessions.Game, setup sessions.Setup) (Reply, error) {
	if g.Status != sessions.Finished {
		return c.show(ctx, g)
	}
	if err := c.admit(g); err != nil {
		return Reply{}, err
	}
	next, err := c.store.Game(ctx, g.Rematch)
	switch {
	case errors.Is(err, sessions.ErrNotFound):
	case err != nil:
		return Reply{}, err
	case next.Status == sessions.Running:
		return c.show(ctx, next)
	case next.Status == sessions.Pending:
		return accept(ctx, c, next)
	}
	next = c.newGame(g.Kind, setup)
	g.Rematch = next.ID
	if g.Kind != sessions.Duel {
		return c.begin(ctx, c.show, next, "", g)
	}
	side, _ := g.Side(c.User)
	if next.Guest, next.HostSeat = g.Player(side.Other()), side.Other(); next.Guest == "" {
		return Reply{}, refuse("Your opponent has left. Use `/nim challenge` to find another.")
	}
	return c.issue(ctx, next, g)
}

func playToo(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	setup := restart(g.Setup)
	setup.Private = true
	return c.begin(ctx, c.post, c.newGame(sessions.Solo, setup), "")
}
