package learn

import (
	"context"
	"strconv"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/learn/lessons"
	"nimbot/commands/learn/progress"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
)

const (
	contentsVerb   ui.Verb = "lessons"
	lessonVerb     ui.Verb = "lesson"
	exerciseVerb   ui.Verb = "exercise"
	guidedMoveVerb ui.Verb = "try"
	gameVerb       ui.Verb = "practise"
	hintVerb       ui.Verb = "coach"
	moveVerb       ui.Verb = "spar"
	variantVerb    ui.Verb = "variant"
	strategyVerb   ui.Verb = "strategy"
)

var lessonOption = call.Option{
	Name:        "lesson",
	Description: phrase.New("Which lesson to open (default: where you left off)"),
	Type:        chat.Integer, Min: 1, Max: len(lessons.Course),
}

// Command is /nim learn.
var Command = call.Command{
	Name:        "learn",
	Description: phrase.New("Learn how to win, in short private lessons, and see what to try next"),
	Purpose:     call.Learning,
	Options:     []call.Option{lessonOption},
	Run:         onLearner(openCourse),
	Controls: call.Controls{
		ui.LearnVerb:    onLearner(learnGame),
		ui.NextStepVerb: onLearner(takeNextStep),
		contentsVerb:    onLearner(showStanding),
		lessonVerb:      onLearner(turnToLesson),
		exerciseVerb:    onLearner(answerExercise),
		guidedMoveVerb:  onLearner(makeGuidedMove),
		gameVerb:        onLearner(showGame),
		hintVerb:        onLearner(showHint),
		moveVerb:        onLearner(makeMove),
		variantVerb:     onLearner(chooseVariant),
		strategyVerb:    onLearner(showStrategy),
	},
}

// lessonFields also read the controls of a guided move, whose Turn is the lesson.
type lessonFields struct {
	Lesson int // from 0
}

func lessonControl(v ui.Verb, index int) ui.Control {
	return ui.Control{Verb: v}.With(lessonFields{Lesson: index})
}

type learnerHandler func(context.Context, *call.Call, progress.Standing) (ui.Screen, error)

// onLearner finds the caller's progress for a handler, and keeps the course to
// one private message. A button outside the course leaves its own message as it was.
func onLearner(handle learnerHandler) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		standing, err := progress.Read(ctx, c.Store, c.Guild, c.User)
		if err != nil {
			return ui.Response{}, err
		}
		s, err := handle(ctx, c, standing)
		if c.Tapped.Verb == ui.LearnVerb || c.Tapped.Verb == ui.NextStepVerb {
			s.Private = true
			return ui.Response{Post: &s}, err
		}
		return c.ReplyPrivately(s), err
	}
}

func openCourse(ctx context.Context, c *call.Call, standing progress.Standing) (ui.Screen, error) {
	number, err := c.Options.Number(lessonOption)
	if err != nil {
		return ui.Screen{}, err
	}
	if number > 0 {
		return openLesson(ctx, c, standing, number-1)
	}
	s, err := resumeCourse(ctx, c, standing)
	isNewcomer := standing.LessonsPassed() == 0 && len(standing.Mastered) == 0
	if isInLesson := standing.Learner.Lesson < len(lessons.Course); isInLesson && !isNewcomer {
		s.Text = phrase.Lines(ui.Small(ui.Dotted(standing.LessonsLine(), masteredLine(standing))), s.Text)
	}
	return s, err
}

func resumeCourse(ctx context.Context, c *call.Call, standing progress.Standing) (ui.Screen, error) {
	l := standing.Learner
	if l.Play == nil {
		return openLesson(ctx, c, standing, l.Lesson)
	}
	return newLessonView(c, l.Lesson).gameScreen(l, phrase.Phrase{}, nil), nil
}

// turnToLesson serves a button, which holds the lesson's number, and the menu, whose value is that.
func turnToLesson(ctx context.Context, c *call.Call, standing progress.Standing) (ui.Screen, error) {
	index := ui.Fields[lessonFields](c.Tapped).Lesson
	if picked, err := strconv.Atoi(c.Value); err == nil {
		index = picked
	}
	if index < 0 {
		return ui.Screen{}, call.ErrUnknown
	}
	return openLesson(ctx, c, standing, min(index, len(lessons.Course)))
}

// openLesson shows a lesson's first screen. After the last lesson comes the member's standing.
func openLesson(ctx context.Context, c *call.Call, standing progress.Standing, index int) (ui.Screen, error) {
	l := standing.Learner
	if l.Open(index) {
		if err := c.Store.SaveLearner(ctx, l); err != nil {
			return ui.Screen{}, err
		}
	}
	if index >= len(lessons.Course) {
		return standingScreen(standing), nil
	}
	v := newLessonView(c, index)
	if v.ExercisesFirst {
		return v.exerciseScreen(0, phrase.Phrase{}), nil
	}
	return v.guidedScreen(phrase.Phrase{}, nil)
}
