package assign

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// respond scores the first answer to a question, and judges any later one for practice.
func respond(ctx context.Context, c *call.Call, w quiz.Work) (ui.Response, error) {
	number := call.TappedTurn(c)
	if number > w.Answered || number >= w.Set.Length {
		return ui.Response{}, call.ErrUnknown
	}
	if w.Set.Closed {
		return c.ReplyPrivately(result(w)), nil
	}
	asked, err := w.Question(ctx, c, respondVerb, number)
	if err != nil {
		return ui.Response{}, err
	}
	q := question{w, asked, number}
	a, err := q.Judge(ctx, &c.Caller, c.Solver)
	if err != nil {
		return ui.Response{}, err
	}
	if !a.Whole {
		return c.ReplyPrivately(q.ask(c, phrase.Phrase{}, a.Path)), nil
	}
	if a.Verdict, err = q.fullVerdict(ctx, c, a); err != nil {
		return ui.Response{}, err
	}
	if number == w.Answered {
		w.Name = c.Name
		if err := w.Record(ctx, c, q.Play, a); err != nil {
			return ui.Response{}, err
		}
	}
	return c.ReplyPrivately(q.judged(c, a)), nil
}

func (q question) fullVerdict(ctx context.Context, c *call.Call, a call.Attempt) (phrase.Phrase, error) {
	lines := []phrase.Phrase{a.Verdict}
	if q.work.Set.Shared {
		note, err := call.GuardOwnQuestion(ctx, c, q.work.Set.Host, q.Play)
		if err != nil {
			return phrase.Phrase{}, err
		}
		lines = append(lines, ui.Small(note))
	}
	if !a.Right && a.Act == (move.Act{}) {
		s, err := c.Solver.Strategy(ctx, q.Play)
		if err != nil {
			return phrase.Phrase{}, err
		}
		_, move := s.Hint(q.Play.State)
		lines = append(lines, phrase.New("Tap to see a winning move: {move}", phrase.Of("move", ui.Spoiler(move))))
	}
	if q.number < q.work.Answered {
		lines = append(lines, ui.Small(phrase.New("That was for practice. Only your first answer is scored.")))
	}
	return phrase.Lines(lines...), nil
}

// judged leads on from a right answer, and asks again after a wrong one.
func (q question) judged(c *call.Call, a call.Attempt) ui.Screen {
	if !a.Right {
		return q.ask(c, call.TryAgain(a), nil)
	}
	return ui.Screen{
		Text:    phrase.Lines(ui.Bold(q.title()), a.Verdict),
		Picture: c.Pictures.Position(q.work.Set.Rules, a.After),
		Rows:    []ui.Row{ui.Buttons(nextControl(q.work).Button(ui.NextLabel(), chat.Primary))},
	}
}
