package learn

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/learn/lessons"
	"nimbot/commands/learn/progress"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// A lesson's game is stored with the learner's progress. A wrong move is explained and
// never stored, so the learner is always to move, and can always win.

func makeGuidedMove(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	v, err := tappedLesson(c)
	if err != nil {
		return ui.Screen{}, err
	}
	q, err := v.guidedQuestion()
	if err != nil {
		return ui.Screen{}, err
	}
	a, err := q.Judge(ctx, &c.Caller, c.Solver)
	switch {
	case err != nil:
		return ui.Screen{}, err
	case !a.Whole:
		return v.guidedScreen(phrase.Phrase{}, a.Path)
	case a.Right:
		return v.takeawayScreen(q.Play, a), beginLessonGame(ctx, c, s.Learner, v.index)
	}
	why, err := explainWrongMove(ctx, c.Solver, v.Lesson, q.Play, a.Act)
	if err != nil {
		return ui.Screen{}, err
	}
	return v.guidedScreen(why, nil)
}

// explainWrongMove is a wrong answer's verdict, in the lesson's own terms.
func explainWrongMove(
	ctx context.Context, solver call.Solver, l lessons.Lesson, play engine.Game, act move.Act,
) (phrase.Phrase, error) {
	s, err := solver.Strategy(ctx, play)
	if err != nil {
		return phrase.Phrase{}, err
	}
	why, err := l.WrongMove(s, play, act)
	return phrase.Sentences(call.VerdictLabel(false), why), err
}

// beginLessonGame opens a lesson at its game, on a fresh board unless it has one under way.
func beginLessonGame(ctx context.Context, c *call.Call, l *sessions.Learner, index int) error {
	l.Open(index)
	if l.Play != nil {
		return nil
	}
	play, err := lessons.Course[index].RandomGame(ctx, c.Solver.Solver, c.Rand())
	if err != nil {
		return err
	}
	l.Play = &play
	return c.Store.SaveLearner(ctx, l)
}

type gameFields struct {
	Lesson      int
	ShowWorking bool // for one move of a game that hides it
}

func showGame(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	v, err := tappedLesson(c)
	if err != nil {
		return ui.Screen{}, err
	}
	if err := beginLessonGame(ctx, c, s.Learner, v.index); err != nil {
		return ui.Screen{}, err
	}
	if ui.Fields[gameFields](c.Tapped).ShowWorking {
		return v.aidedGameScreen(s.Learner, phrase.Phrase{}, nil), nil
	}
	return v.gameScreen(s.Learner, phrase.Phrase{}, nil), nil
}

// turnFields also read a picker's controls, whose Turn is the revision.
type turnFields struct{ Revision int }

// turnControl is good for one turn of the learner's game.
func turnControl(v ui.Verb, l *sessions.Learner) ui.Control {
	return ui.Control{Verb: v}.With(turnFields{Revision: l.Revision})
}

// isStaleTurn reports that the tapped control is from an earlier step of the course.
func isStaleTurn(c *call.Call, l *sessions.Learner) bool {
	return l.Play == nil || ui.Fields[turnFields](c.Tapped).Revision != l.Revision
}

func showHint(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	l := s.Learner
	if isStaleTurn(c, l) {
		return resumeCourse(ctx, c, s)
	}
	strategy, err := c.Solver.Strategy(ctx, *l.Play)
	if err != nil {
		return ui.Screen{}, err
	}
	return newLessonView(c, l.Lesson).hintScreen(l, strategy), nil
}

func makeMove(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	l := s.Learner
	if isStaleTurn(c, l) {
		return resumeCourse(ctx, c, s)
	}
	v := newLessonView(c, l.Lesson)
	a, err := gameQuestion(l).Judge(ctx, &c.Caller, c.Solver)
	switch {
	case err != nil:
		return ui.Screen{}, err
	case !a.Whole:
		return v.gameScreen(l, phrase.Phrase{}, a.Path), nil
	case !a.Right:
		why, err := explainWrongMove(ctx, c.Solver, v.Lesson, *l.Play, a.Act)
		return v.wrongMoveScreen(l.Play.Rules, a.After, why), err
	}
	play, err := lessons.Reply(*l.Play, a.Act, c.Rand())
	if err != nil {
		return ui.Screen{}, err
	}
	if _, over := play.Winner(); over {
		wasUnaided := v.isUnaided(l)
		l.Pass()
		return v.passedScreen(s, play, wasUnaided), c.Store.SaveLearner(ctx, l)
	}
	l.Play = &play
	if err := c.Store.SaveLearner(ctx, l); err != nil {
		return ui.Screen{}, err
	}
	return v.gameScreen(l, phrase.Phrase{}, nil), nil
}

func gameQuestion(l *sessions.Learner) call.Question {
	return call.Question{Play: *l.Play, AnswerTo: call.Target{Verb: moveVerb, Turn: l.Revision}}
}
