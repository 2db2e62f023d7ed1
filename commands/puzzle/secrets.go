package puzzle

import (
	"context"
	"slices"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/calendar"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

var guard = call.Guard{Asking: refuseHostedPuzzle, IsSecret: isDailyPuzzle, Shown: giveUpDailyPuzzle}

// secretUntil is when a hosted puzzle that nobody reveals stops being its host's secret.
func secretUntil(p *sessions.Puzzle) time.Time { return p.HostActed.Add(24 * time.Hour) }

// refuseHostedPuzzle withholds the position of a puzzle that is open in the caller's channel, unless they host it.
func refuseHostedPuzzle(ctx context.Context, c *call.Call, play engine.Game) error {
	open, err := c.Store.UnrevealedPuzzles(ctx, c.Channel, play)
	open = slices.DeleteFunc(open, func(p *sessions.Puzzle) bool {
		return !call.SamePosition(p.Play, play) || c.Now.After(secretUntil(p))
	})
	if len(open) == 0 || slices.ContainsFunc(open, func(p *sessions.Puzzle) bool { return p.Host == c.User }) {
		return err
	}
	return phrase.Refuse("That board is an open puzzle in this channel. "+
		"Choose other heaps, or wait until {host} reveals the answer.", ui.Member("host", open[0].Host))
}

func isDailyPuzzle(ctx context.Context, c *call.Call, play engine.Game) (bool, error) {
	date, err := dailyPuzzleSolvedBy(ctx, c, play)
	return date != "", err
}

// giveUpDailyPuzzle gives up the caller's day, in every server and chat, as they are shown its answer.
func giveUpDailyPuzzle(ctx context.Context, c *call.Call, play engine.Game) (phrase.Phrase, error) {
	why := phrase.New("This board is today's puzzle, so only you see this.")
	date, err := dailyPuzzleSolvedBy(ctx, c, play)
	if err != nil || date == "" { // its day has only just ended
		return why, err
	}
	if date != today(c) {
		why = phrase.New("In another time zone this board is today's puzzle, so only you see this.")
	}
	cost, err := giveUp(ctx, c, date)
	return phrase.Sentences(why, cost), err
}

// dailyPuzzleSolvedBy is the date of the open daily puzzle that a position's answer would solve, if there is one.
func dailyPuzzleSolvedBy(ctx context.Context, c *call.Call, play engine.Game) (calendar.Date, error) {
	open, err := c.Store.OpenDailyPuzzles(ctx)
	for _, p := range open {
		if !call.SamePosition(p.Play, play) {
			continue
		}
		if shared, err := shareWinningMove(ctx, c.Solver, p.Play, play); shared || err != nil {
			return p.Day, err
		}
	}
	return "", err
}

// shareWinningMove reports that two games with the same heaps can be won by leaving the same heaps.
func shareWinningMove(ctx context.Context, solver call.Solver, puzzle, other engine.Game) (bool, error) {
	puzzleStrategy, err := solver.Strategy(ctx, puzzle)
	if err != nil {
		return false, err
	}
	otherStrategy, err := solver.Strategy(ctx, other)
	if err != nil {
		return false, err
	}
	for solution := range puzzleStrategy.Winning(puzzle.Position).All() {
		for m := range otherStrategy.Winning(other.Position).All() {
			if call.SameHeaps(puzzle.Position.After(solution).Heaps, other.Position.After(m).Heaps) {
				return true, nil
			}
		}
	}
	return false, nil
}
