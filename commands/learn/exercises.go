package learn

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/learn/progress"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
)

// A learner's place among a lesson's exercises is kept in the controls alone.
type exerciseFields struct {
	Lesson   int
	Exercise int // from 0
	Choice   int // from 1, or notAnswered
}

const notAnswered = 0

func exerciseControl(fields exerciseFields) ui.Control {
	return ui.Control{Verb: exerciseVerb}.With(fields)
}

// answerExercise asks again after a wrong answer. After a right one it goes on to whatever is next in the lesson.
func answerExercise(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	v, err := tappedLesson(c)
	if err != nil {
		return ui.Screen{}, err
	}
	at := ui.Fields[exerciseFields](c.Tapped)
	if at.Exercise >= len(v.Exercises) || at.Choice > len(v.Exercises[at.Exercise].Choices) {
		return ui.Screen{}, call.ErrUnknown
	}
	if at.Choice == notAnswered {
		return v.exerciseScreen(at.Exercise, phrase.Phrase{}), nil
	}
	choice := v.Exercises[at.Exercise].Choices[at.Choice-1]
	feedback := phrase.Sentences(call.VerdictLabel(choice.Right), choice.Feedback)
	switch {
	case !choice.Right:
		return v.exerciseScreen(at.Exercise, feedback), nil
	case at.Exercise+1 < len(v.Exercises):
		return v.exerciseScreen(at.Exercise+1, feedback), nil
	case v.ExercisesFirst:
		return v.guidedScreen(feedback, nil)
	}
	if err := beginLessonGame(ctx, c, s.Learner, v.index); err != nil {
		return ui.Screen{}, err
	}
	return v.gameScreen(s.Learner, feedback, nil), nil
}

func (v lessonView) exerciseScreen(index int, feedback phrase.Phrase) ui.Screen {
	e := v.Exercises[index]
	var answers []ui.Button
	for i, choice := range e.Choices {
		control := exerciseControl(exerciseFields{Lesson: v.index, Exercise: index, Choice: i + 1})
		answers = append(answers, control.Button(choice.Label, chat.Primary))
	}
	place := ui.QuestionLabel(index+1, len(v.Exercises))
	return ui.Screen{
		Text:    ui.Paragraphs(v.lead(feedback, e.Text), phrase.Lines(ui.Bold(e.Question), ui.Small(place))),
		Picture: v.pictures.Page(engine.Rules{}, engine.Page{Diagram: e.Diagram}),
		Rows:    []ui.Row{ui.Buttons(answers...), ui.Buttons(v.skipButton(), contentsButton())},
	}
}
