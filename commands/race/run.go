package race

import (
	"context"
	"errors"
	"slices"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// join begins the caller's run, or brings back the one that they have.
func join(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Response, error) {
	own, err := ownScreen(ctx, c, race)
	if err != nil {
		return ui.Response{}, err
	}
	reply, err := updateCard(ctx, c, race)
	reply.Then = []ui.Screen{own}
	return reply, err
}

func ownScreen(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Screen, error) {
	sheet, err := c.Store.Worksheet(ctx, race, c.User)
	switch {
	case errors.Is(err, sessions.ErrNotFound) && isOver(race, c.Now):
		return ui.Screen{
			Text: phrase.New("This race is over, and you didn't run in it."),
			Rows: []ui.Row{ui.Buttons(againButton(race))}, Private: true,
		}, nil
	case errors.Is(err, sessions.ErrNotFound):
		sheet = sessions.NewWorksheet(c.User, c.Time)
		err = c.Store.AddWorksheet(ctx, race, sheet, nil)
	}
	if err != nil {
		return ui.Screen{}, err
	}
	return runScreen(ctx, c, quiz.Work{Worksheet: sheet, Set: race}, call.TaskLine(true), nil)
}

func deadline(run quiz.Work) time.Time {
	return run.Started.Add(time.Duration(run.Set.Minutes) * time.Minute)
}

// whyEnded is nothing while a run goes on. It goes by the time of the tap, so the bot's delays cost a runner nothing.
func whyEnded(c *call.Call, run quiz.Work) phrase.Phrase {
	switch {
	case run.Misses() >= mostMisses:
		return phrase.New("That was your third miss.")
	case run.Finished():
		return phrase.New("You answered every board!")
	case !c.Time.Before(deadline(run)):
		return phrase.New("Time is up!")
	case isOver(run.Set, c.Now):
		return phrase.New("The race is over.")
	}
	return phrase.Phrase{}
}

// answer scores a board and shows the next.
func answer(ctx context.Context, c *call.Call, run quiz.Work) (ui.Response, error) {
	if call.TappedTurn(c) != run.Answered || !whyEnded(c, run).IsZero() {
		return showRun(ctx, c, run)
	}
	q, err := run.Question(ctx, c, answerVerb, run.Answered)
	if err != nil {
		return ui.Response{}, err
	}
	a, err := q.Judge(ctx, &c.Caller, c.Solver)
	if err != nil {
		return ui.Response{}, err
	}
	if !a.Whole {
		s, err := runScreen(ctx, c, run, call.TaskLine(true), a.Path)
		return c.ReplyPrivately(s), err
	}
	if err := run.Record(ctx, c, q.Play, a); err != nil {
		return ui.Response{}, err
	}
	news := ui.Enclose("❌ ", phrase.New("That was a miss. Here is the next board."), "")
	if a.Right {
		news = ui.Enclose("✅ ", phrase.New("Correct! Here is the next board."), "")
	}
	s, err := runScreen(ctx, c, run, news, nil)
	reply := c.ReplyPrivately(s)
	if a.Right {
		reply.Changed = cardChanged(c, run.Set)
	}
	return reply, err
}

func showRun(ctx context.Context, c *call.Call, run quiz.Work) (ui.Response, error) {
	s, err := runScreen(ctx, c, run, call.TaskLine(true), nil)
	return c.ReplyPrivately(s), err
}

// runScreen is a run's next board under some news, or its result.
func runScreen(ctx context.Context, c *call.Call, run quiz.Work, news phrase.Phrase, path []int) (ui.Screen, error) {
	if why := whyEnded(c, run); !why.IsZero() {
		return result(ctx, c, run, why)
	}
	q, err := run.Question(ctx, c, answerVerb, run.Answered)
	if err != nil {
		return ui.Screen{}, err
	}
	tally := ui.Dotted(phrase.New("Score: {score}", phrase.Int("score", run.Score)),
		phrase.New("Misses: {misses} of 3", phrase.Int("misses", run.Misses())))
	// Translators: {when} is like "in 2 minutes" or, afterwards, "5 seconds ago".
	clock := phrase.New("Your run ends {when}.", phrase.Of("when", ui.Timestamp(deadline(run), ui.Relative)))
	return q.Screen(c.Pictures, phrase.Lines(ui.Small(run.Set.Rules.Heading()), ui.Bold(tally), clock, news), path), nil
}

func result(ctx context.Context, c *call.Call, run quiz.Work, why phrase.Phrase) (ui.Screen, error) {
	bests, err := c.Store.OwnRaceBests(ctx, c.User)
	if err != nil {
		return ui.Screen{}, err
	}
	runs, err := c.Store.Runs(ctx, run.Set)
	if err != nil {
		return ui.Screen{}, err
	}
	lines := []phrase.Phrase{
		ui.Bold(ui.Dotted(raceLabel(), run.Set.Rules.Name())), why,
		phrase.Plural(run.Score, "You solved **{count} board**.", "You solved **{count} boards**."),
		phrase.New("Your best with this rule: {score}", phrase.Int("score", bestOf(bests, run.Set))),
	}
	if len(runs) > 1 {
		place := 1 + slices.IndexFunc(runs, func(other *sessions.Worksheet) bool { return other.ID == run.ID })
		lines = append(lines, phrase.New("Your place: {place} of {runners}",
			phrase.Int("place", place), phrase.Int("runners", len(runs))))
	}
	buttons := run.ReviewButton(reviewVerb)
	if isSolo(c, run.Set) || isOver(run.Set, c.Now) {
		buttons = append(buttons, againButton(run.Set))
	}
	return ui.Screen{Text: phrase.Lines(lines...), Rows: []ui.Row{ui.Buttons(buttons...)}, Private: true}, nil
}

func review(ctx context.Context, c *call.Call, run quiz.Work) (ui.Response, error) {
	return run.Review(ctx, c, ui.Control{Verb: resultVerb, Key: run.ID})
}
