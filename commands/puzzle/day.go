package puzzle

import (
	"context"
	"errors"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/engine/deal"
	"nimbot/internal/calendar"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// today is the date in the caller's server or, outside one, in UTC.
func today(c *call.Call) calendar.Date { return c.Server.Zone.Date(c.Now) }

// postDaily posts the day's card, once in each channel. After that it opens the caller's private copy.
func postDaily(ctx context.Context, c *call.Call) (ui.Response, error) {
	return showDaily(ctx, c, !c.Posting.KeepsPrivate() && !c.Posting.IsFlooding())
}

// openDaily opens the caller's private copy, and posts nothing.
func openDaily(ctx context.Context, c *call.Call) (ui.Response, error) {
	return showDaily(ctx, c, false)
}

func showDaily(ctx context.Context, c *call.Call, mayPostCard bool) (ui.Response, error) {
	puzzle, err := todaysPuzzle(ctx, c)
	if err != nil {
		return ui.Response{}, err
	}
	p, err := c.Store.DayCard(ctx, c.Channel, puzzle.Day)
	if err == nil {
		own, err := firstCopy(ctx, c, p)
		return ui.Response{Post: &own}, err
	}
	if !errors.Is(err, sessions.ErrNotFound) {
		return ui.Response{}, err
	}
	p = &sessions.Puzzle{Topic: c.NewTopic(sessions.Setup{Play: puzzle.Play})}
	p.Day, p.Difficulty = puzzle.Day, deal.DailyDifficulty(puzzle.Day.UTC().Weekday())
	show := firstCopy
	if mayPostCard {
		p.Channel, show = c.Channel, puzzleCard
	}
	s, err := show(ctx, c, p)
	if err != nil {
		return ui.Response{}, err
	}
	return ui.Response{Post: &s}, c.Store.AddPuzzle(ctx, p)
}

// todaysPuzzle is drawn when it is first asked for, and kept secret until its date has ended here.
func todaysPuzzle(ctx context.Context, c *call.Call) (sessions.DailyPuzzle, error) {
	date := today(c)
	ends := c.Server.Zone.End(date)
	puzzle, err := c.Store.DailyPuzzle(ctx, date)
	if errors.Is(err, sessions.ErrNotFound) {
		puzzle.Play, err = deal.DailyPuzzle(ctx, c.Solver.Solver, date.UTC())
	}
	if err != nil || !puzzle.Ends.Before(ends) {
		return puzzle, err
	}
	return c.Store.KeepDailyPuzzle(ctx, sessions.DailyPuzzle{Day: date, Play: puzzle.Play, Ends: ends})
}

// dayStatus is where the caller stands with a day's puzzle: a line, and Share if they have earned it.
// For any other puzzle it is empty.
func dayStatus(ctx context.Context, c *call.Call, p *sessions.Puzzle) (dayNote, error) {
	if !p.IsDaily() {
		return dayNote{}, nil
	}
	results, err := c.Store.DayResults(ctx, c.User)
	streak := StreakLine(results.Streak(today(c)))
	switch outcome := results.On(p.Day).Outcome; {
	case outcome == sessions.GivenUp:
		return dayNote{text: givenUpLine()}, err
	case outcome == sessions.Solved:
		return dayNote{text: phrase.Lines(streak, ui.Small(nextPuzzleLine(c, today(c)))), solved: true}, err
	case outcome == sessions.SolvedLate || p.Day < today(c):
		return dayNote{text: phrase.New("This puzzle's day is over, so it doesn't count for your streak. " +
			"`/nim puzzle` has today's.")}, err
	case streak.IsZero():
		streak = phrase.New("Solve it to start a streak.")
	}
	return dayNote{text: phrase.Lines(streak, ui.Small(revealWarning()))}, err
}

type dayNote struct {
	text   phrase.Phrase
	solved bool // on its own day
}

func (n dayNote) buttons(p *sessions.Puzzle) []ui.Button {
	if !n.solved {
		return nil
	}
	return []ui.Button{shareButton(p)}
}

// StreakLine tells of play in other servers, so it is for its own player unless they share it.
func StreakLine(days int) phrase.Phrase {
	if days == 0 {
		return phrase.Phrase{}
	}
	// Translators: a streak is the days in a row on which a member solved the daily puzzle.
	return phrase.Plural(days, "Streak: {count} day", "Streak: {count} days in a row")
}

func nextPuzzleLine(c *call.Call, date calendar.Date) phrase.Phrase {
	// Translators: {when} is a time from now, such as "in 5 hours".
	return phrase.New("Next puzzle: {when}", phrase.Of("when", ui.Timestamp(c.Server.Zone.End(date), ui.Relative)))
}

func revealWarning() phrase.Phrase {
	return phrase.New("If you tap **Reveal**, you see the solution, but this puzzle won't count for you.")
}

func givenUpLine() phrase.Phrase {
	return phrase.New("You have had help with this puzzle, so it no longer counts for you. " +
		"There is a new one every day.")
}

// revealDaily shows the answer to the caller alone.
func revealDaily(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Response, error) {
	if err := c.RequireNotTested(ctx, p.Play); err != nil {
		return ui.Response{}, err
	}
	cost, err := giveUp(ctx, c, p.Day)
	if err != nil {
		return ui.Response{}, err
	}
	s, err := solution(ctx, c, p, cost)
	return c.ReplyPrivately(s), err
}

// giveUp says what that has cost the caller, which is nothing if they had solved the puzzle.
func giveUp(ctx context.Context, c *call.Call, date calendar.Date) (phrase.Phrase, error) {
	if err := c.Store.GiveUpDay(ctx, c.User, date); err != nil {
		return phrase.Phrase{}, err
	}
	results, err := c.Store.DayResults(ctx, c.User)
	if results.On(date).Outcome != sessions.GivenUp {
		return phrase.Phrase{}, err
	}
	return givenUpLine(), err
}
