package game

import (
	"context"
	"errors"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// The ways to start a game from another's board.
const (
	rematchVerb ui.Verb = "rematch"
	easierVerb  ui.Verb = "easier"
	harderVerb  ui.Verb = "harder"
	copyVerb    ui.Verb = "copy"
)

// AgainControls start a game from another game's board.
var AgainControls = call.Controls{
	rematchVerb: OnGame(rematch),
	easierVerb:  OnGame(easier),
	harderVerb:  OnGame(harder),
	copyVerb:    OnGame(playToo),
}

func rematchButton(g *sessions.Game, tone chat.Tone) ui.Button {
	// Translators: a button that plays the same opponent again.
	return gameControl(rematchVerb, g).Button(phrase.New("Rematch"), tone).WithEmoji("🔁")
}

func copyButton(g *sessions.Game) ui.Button {
	// Translators: a button that gives a spectator their own game on the same board.
	return gameControl(copyVerb, g).Button(phrase.New("Play this too"), chat.Success).WithEmoji("🙋")
}

// offersCopy reports that a game is a solo one that others can see.
func offersCopy(g *sessions.Game) bool { return g.Kind == sessions.Solo && !g.Private && g.Guild != "" }

// withCopy adds "Play this too" where it is offered.
func withCopy(g *sessions.Game, all ...ui.Button) []ui.Button {
	if !offersCopy(g) {
		return all
	}
	return append(all, copyButton(g))
}

// restart is the same game from its first move. Its board has been seen, so it is no test.
func restart(s sessions.Setup) sessions.Setup {
	s.Play, s.Assisted, s.Language = s.Play.Rewind(0), false, call.LanguageOf(s)
	s.Test = false
	return s
}

// easierSetup lowers the level or, from the lowest, shows the winning moves.
func easierSetup(s sessions.Setup) (sessions.Setup, bool) {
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

// harderSetup undoes easierSetup.
func harderSetup(s sessions.Setup) sessions.Setup {
	switch {
	case s.Show == sessions.ShowMoves:
		s.Show = sessions.ShowBoard
	case s.Level == engine.Easy:
		s.Level = engine.Medium
	default:
		s.Level = engine.Perfect
	}
	return s
}

func rematch(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Test {
		return retest(ctx, c, g)
	}
	return startNext(ctx, c, g, restart(g.Setup))
}

func easier(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	setup, _ := easierSetup(restart(g.Setup))
	return startNextOnFreshBoard(ctx, c, g, setup)
}

func harder(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	return startNextOnFreshBoard(ctx, c, g, harderSetup(restart(g.Setup)))
}

func startNextOnFreshBoard(
	ctx context.Context, c *call.Call, g *sessions.Game, setup sessions.Setup,
) (ui.Response, error) {
	rules, last := g.Play.Rules, g.Play.Start()
	if !setup.Standard {
		setup.Standard, setup.Large = true, deal.IsLarge(rules, last)
	}
	var err error
	if setup.Play, err = drawAgainstBot(ctx, c, rules, setup, last); err != nil {
		return ui.Response{}, err
	}
	return startNext(ctx, c, g, setup)
}

// startNext starts the game after a finished one, once however often it is tapped.
func startNext(ctx context.Context, c *call.Call, g *sessions.Game, setup sessions.Setup) (ui.Response, error) {
	if g.Status != sessions.Finished {
		return showBoard(ctx, c, g)
	}
	if err := requirePlayer(c, g); err != nil {
		return ui.Response{}, err
	}
	next, err := c.Store.Game(ctx, g.Rematch)
	switch {
	case errors.Is(err, sessions.ErrNotFound):
	case err != nil:
		return ui.Response{}, err
	case next.Status == sessions.Running:
		return showBoard(ctx, c, next)
	case next.Status == sessions.Pending:
		return accept(ctx, c, next)
	}
	next = NewGame(c, g.Kind, setup)
	g.Rematch = next.ID
	if g.Kind == sessions.Duel {
		return challengeAgain(ctx, c, g, next)
	}
	return Begin(ctx, c, showBoard, next, "", g)
}

func playToo(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	setup := restart(g.Setup)
	setup.Private = true
	return Begin(ctx, c, PostBoard, NewGame(c, sessions.Solo, setup), "")
}
