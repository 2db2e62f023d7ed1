package commands

import (
	"cmp"
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/internal/render"
)

// A lesson's controls carry its number and nothing else, so none is ever stored.
const (
	lessonVerb verb = "lesson"
	tryVerb    verb = "try"
)

var learnCommand = command{
	Spec: Spec{Name: "learn", Description: "A short private course on how to win"},
	run:  onLesson(teach),
	controls: map[verb]handler{
		lessonVerb: onLesson(teach),
		tryVerb:    onLesson(try),
	},
}

// desk is a lesson set out for a learner.
type desk struct {
	lesson
	index    int
	play     engine.Game
	strategy *engine.Strategy
}

func onLesson(handle func(*call, desk) (Message, error)) handler {
	return func(ctx context.Context, c *call) (Reply, error) {
		d := desk{index: min(max(0, c.control.number(0)), len(lessons)-1)}
		d.lesson = lessons[d.index]
		var err error
		if d.play, err = d.game(); err == nil {
			d.strategy, err = c.strategy(ctx, d.play)
		}
		if err != nil {
			return Reply{}, err
		}
		m, err := handle(c, d)
		return c.privately(m), err
	}
}

func (d desk) heading() string {
	return bold(fmt.Sprintf("Lesson %d of %d · %s", d.index+1, len(lessons), d.title))
}

// turn is the buttons to the neighbouring lessons.
func (d desk) turn(onward string, tone Tone) Row {
	var row Row
	if d.index > 0 {
		row.Buttons = append(row.Buttons, control{verb: lessonVerb}.with(d.index-1).button("Back", Plain))
	}
	if d.index+1 < len(lessons) {
		row.Buttons = append(row.Buttons, control{verb: lessonVerb}.with(d.index+1).button(onward, tone))
	}
	return row
}

func teach(c *call, d desk) (Message, error) { return c.exercise(d, ""), nil }

func (c *call) exercise(d desk, feedback string) Message {
	step := engine.Step{Board: d.play.Position}
	if d.groups {
		step = d.strategy.Explain(d.play.Position).Steps[0]
	}
	return Message{
		Text:    lines(d.heading(), d.idea, feedback, render.Heaps(d.heaps)),
		Picture: picture(c.pictures.Step(d.play.Rules, step)),
		Rows:    append(picker{d.play.State, control{verb: tryVerb}.with(d.index)}.rows(nil), d.turn("Skip", Plain)),
	}
}

func try(c *call, d desk) (Message, error) {
	act, _, err := c.pick(d.play.State)
	if err != nil || act.Move.IsZero() {
		return Message{}, cmp.Or[error](err, errUnknown)
	}
	after := d.play.Position.After(act.Move)
	tried := fmt.Sprintf("You took %d from heap %d and left %s.", act.Move.Count, act.Move.Heap, engine.FormatHeaps(after.Heaps))
	if !d.strategy.Lost(after) {
		return c.exercise(d, fmt.Sprintf("> **Not quite.** %s %s %s. Try again.", tried, d.miss(after.Heaps), sentence("%s", punishment(d.strategy, after)))), nil
	}
	m := Message{
		Text:    lines(d.heading(), "**Correct!** "+tried, d.moral),
		Picture: picture(c.pictures.Step(d.play.Rules, engine.Step{Board: after})),
		Rows:    []Row{d.turn("Next lesson", Primary)},
	}
	if d.index+1 == len(lessons) {
		m.Text += "\nThat is the whole course. Now beat the perfect bot, or test yourself with `/nim puzzle`."
		m.Rows[0].Buttons = append(m.Rows[0].Buttons, playButton(engine.Classic()))
	}
	return m, nil
}
