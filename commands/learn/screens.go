package learn

import (
	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/learn/lessons"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
	"nimbot/render"
	"nimbot/sessions"
)

// lessonView turns one lesson into screens.
type lessonView struct {
	lessons.Lesson
	index    int
	pictures *render.Painter
}

func newLessonView(c *call.Call, index int) lessonView {
	return lessonView{Lesson: lessons.Course[index], index: index, pictures: c.Pictures}
}

// tappedLesson is the lesson that a control names.
func tappedLesson(c *call.Call) (lessonView, error) {
	index := ui.Fields[lessonFields](c.Tapped).Lesson
	if index >= len(lessons.Course) {
		return lessonView{}, call.ErrUnknown
	}
	return newLessonView(c, index), nil
}

func (v lessonView) heading() phrase.Phrase {
	place := phrase.New("Lesson {lesson} of {lessons}",
		phrase.Int("lesson", v.index+1), phrase.Int("lessons", len(lessons.Course)))
	return ui.Bold(ui.Dotted(place, v.Title))
}

// lead heads a screen with the lesson's title, and the feedback on the last answer if there is any.
func (v lessonView) lead(feedback, text phrase.Phrase) phrase.Phrase {
	return phrase.Lines(v.heading(), ui.Paragraphs(feedback, text))
}

func (v lessonView) guidedQuestion() (call.Question, error) {
	play, err := v.Guided()
	return call.Question{Play: play, AnswerTo: call.Target{Verb: guidedMoveVerb, Turn: v.index}}, err
}

// guidedScreen gives the idea and asks for the guided move.
func (v lessonView) guidedScreen(feedback phrase.Phrase, path []int) (ui.Screen, error) {
	q, err := v.guidedQuestion()
	if err != nil {
		return ui.Screen{}, err
	}
	lead := ui.Paragraphs(v.lead(feedback, v.Idea), ui.Bold(v.Task))
	return v.askWithWorking(q, lead, path, v.skipButton(), contentsButton()), nil
}

// takeawayScreen follows the right guided move.
func (v lessonView) takeawayScreen(play engine.Game, a call.Attempt) ui.Screen {
	working, picture := v.Working(a.After.Heaps)
	verdict := phrase.Sentences(call.VerdictLabel(true), play.Did(a.Act, move.You()))
	invitation := phrase.New("Now use that to beat me in a whole game.")
	onward := lessonControl(gameVerb, v.index).Button(ui.PlayLabel(), chat.Primary)
	if len(v.Exercises) > 0 && !v.ExercisesFirst {
		invitation = phrase.New("Before the game, tie some bundles yourself.")
		first := exerciseFields{Lesson: v.index, Choice: notAnswered}
		onward = exerciseControl(first).Button(ui.NextLabel(), chat.Primary)
	}
	text := phrase.Lines(v.heading(), verdict, render.HeapsLine(play.Rules, a.After), working, v.Takeaway)
	return ui.Screen{
		Text:    ui.Paragraphs(text, ui.Bold(invitation)),
		Picture: v.pictures.Page(play.Rules, engine.Page{Diagram: picture, Board: a.After}),
		Rows:    []ui.Row{ui.Buttons(onward, v.skipButton(), contentsButton())},
	}
}

// isUnaided reports that the learner now plays this lesson's games without the working.
func (v lessonView) isUnaided(l *sessions.Learner) bool {
	return !v.UnaidedTip.IsZero() && l.HasPassed(v.index)
}

// gameScreen asks for the next move of the learner's game.
func (v lessonView) gameScreen(l *sessions.Learner, feedback phrase.Phrase, path []int) ui.Screen {
	if !v.isUnaided(l) {
		return v.aidedGameScreen(l, feedback, path)
	}
	show := ui.Control{Verb: gameVerb}.With(gameFields{Lesson: v.index, ShowWorking: true}).
		Button(phrase.New("Show the bundles"), chat.Plain)
	lead := v.gameLead(l, feedback, v.UnaidedTip)
	return v.ask(gameQuestion(l), lead, diagram.Diagram{}, path, hintButton(l), show, v.skipButton(), contentsButton())
}

func (v lessonView) aidedGameScreen(l *sessions.Learner, feedback phrase.Phrase, path []int) ui.Screen {
	lead := v.gameLead(l, feedback, v.Tip)
	return v.askWithWorking(gameQuestion(l), lead, path, hintButton(l), v.skipButton(), contentsButton())
}

// hintScreen has a hint in place of the tip.
func (v lessonView) hintScreen(l *sessions.Learner, strategy *engine.Strategy) ui.Screen {
	hint, picture := v.Hint(strategy, l.Play.State)
	lead := v.gameLead(l, phrase.Phrase{}, phrase.Lines(ui.Bold(phrase.New("Hint")), hint))
	return v.ask(gameQuestion(l), lead, picture, nil, v.skipButton(), contentsButton())
}

func (v lessonView) gameLead(l *sessions.Learner, feedback, advice phrase.Phrase) phrase.Phrase {
	story := phrase.Sentences(l.Play.Story(lessons.Voices), phrase.New("Your move."))
	return ui.Paragraphs(v.lead(feedback, advice), story)
}

func (v lessonView) askWithWorking(q call.Question, lead phrase.Phrase, path []int, own ...ui.Button) ui.Screen {
	working, picture := v.Working(q.Play.Position.Heaps)
	q.Working = working
	return v.ask(q, lead, picture, path, own...)
}

// ask puts a question, and shows a diagram in place of the board unless that is zero.
func (v lessonView) ask(
	q call.Question, lead phrase.Phrase, picture diagram.Diagram, path []int, own ...ui.Button,
) ui.Screen {
	s := q.Screen(v.pictures, lead, path, own...)
	switch {
	case !picture.IsZero():
		s.Picture = v.pictures.Page(q.Play.Rules, engine.Page{Diagram: picture})
	case q.Play.Len() > 0:
		s.Picture = v.pictures.Board(q.Play, engine.First)
	}
	return s
}

// wrongMoveScreen shows what a wrong move in the game has left.
func (v lessonView) wrongMoveScreen(rules engine.Rules, left move.Position, why phrase.Phrase) ui.Screen {
	_, picture := v.Working(left.Heaps)
	wayBack := phrase.New("Tap **Undo** to put the matches back, and try another move.")
	undo := lessonControl(gameVerb, v.index).Button(phrase.New("Undo"), chat.Primary)
	return ui.Screen{
		Text:    ui.Paragraphs(phrase.Lines(v.heading(), why, render.HeapsLine(rules, left)), wayBack),
		Picture: v.pictures.Page(rules, engine.Page{Diagram: picture, Board: left}),
		Rows:    []ui.Row{ui.Buttons(undo, v.skipButton(), contentsButton())},
	}
}

func hintButton(l *sessions.Learner) ui.Button {
	return turnControl(hintVerb, l).Button(phrase.New("Hint"), chat.Plain)
}

func (v lessonView) skipButton() ui.Button {
	// Translators: a button that leaves this lesson for the next.
	return lessonControl(lessonVerb, v.index+1).Button(phrase.New("Skip"), chat.Plain)
}
