// Package quiz is what assignments and races share: a set of questions that
// each member answers in order, where the first answer counts, and a review of the misses.
package quiz

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// SetHandler answers a tap on a control whose key is a set.
type SetHandler func(context.Context, *call.Call, *sessions.QuestionSet) (ui.Response, error)

// OnSet finds the tapped set for a handler. Only its host can reach it from another server or chat.
func OnSet(kind sessions.SetKind, handle SetHandler) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		set, err := c.Store.QuestionSet(ctx, c.Tapped.Key)
		if err != nil {
			return ui.Response{}, err
		}
		if set.Kind != kind || !IsHere(c, set) && c.User != set.Host {
			return ui.Response{}, sessions.ErrNotFound
		}
		return handle(ctx, c, set)
	}
}

// IsHere reports whether a set was made in the caller's server or chat.
func IsHere(c *call.Call, set *sessions.QuestionSet) bool {
	return set.Audience == c.Place().Audience()
}

// Work is a member's worksheet, with its set.
type Work struct {
	*sessions.Worksheet
	Set *sessions.QuestionSet
}

// WorkHandler answers a tap on a control whose key is a worksheet.
type WorkHandler func(context.Context, *call.Call, Work) (ui.Response, error)

// OnWork finds the caller's tapped worksheet for a handler. Controls name the worksheet
// and not the set, since a member who is forgotten and starts again has other positions.
func OnWork(kind sessions.SetKind, handle WorkHandler) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		set, sheet, err := c.Store.WorksheetByID(ctx, c.Tapped.Key)
		if err != nil {
			return ui.Response{}, err
		}
		if set.Kind != kind || sheet.Member != c.User {
			return ui.Response{}, sessions.ErrNotFound
		}
		return handle(ctx, c, Work{sheet, set})
	}
}

// Finished reports that every question has an answer.
func (w Work) Finished() bool { return w.Answered == w.Set.Length }

// Question is one of the worksheet's, whose answer goes to a verb.
func (w Work) Question(ctx context.Context, c *call.Call, answer ui.Verb, number int) (call.Question, error) {
	q, err := c.Store.Question(ctx, w.Set, w.ID, number)
	return call.Question{
		Play:          q.Play,
		AnswerTo:      call.Target{Verb: answer, Key: w.ID, Turn: number},
		MayBeBalanced: true,
	}, err
}

// Record stores a whole attempt as the answer to the worksheet's next question.
func (w Work) Record(ctx context.Context, c *call.Call, play engine.Game, a call.Attempt) error {
	s, err := c.Solver.Strategy(ctx, play)
	if err != nil {
		return err
	}
	given := sessions.Response{Act: a.Act, Right: a.Right, Balanced: true, At: c.Time}
	if advice := s.Advise(play.State); advice.Wins {
		given.Balanced, given.Solution = false, advice.Act
	}
	return c.Store.AnswerNext(ctx, c.Place(), w.Set, w.Worksheet,
		sessions.Question{Number: w.Answered, Play: play, Response: given})
}

// AnswerLabel is what a member answered.
func AnswerLabel(r sessions.Response) phrase.Phrase {
	if r.NoMove() {
		return ui.NoMoveLabel()
	}
	return r.Act.Label()
}
