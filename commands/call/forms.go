package call

import (
	"context"

	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// A form can't follow a deferral, so these open it from the control's id alone.
// Who may play, and at which revision, is checked when it is sent.

const enterVerb ui.Verb = "enter"

// FormControls open the forms that take a number of a move.
var FormControls = Controls{enterVerb: openEntry}

// entryFields describe the form that a button opens, and the picker's control that receives it.
type entryFields struct {
	Target      ui.Verb
	Turn        int
	Path        []int
	Ask         move.Ask
	Heap        int
	Least, Most int
}

// entryButton opens a form for the next number of a move.
func entryButton(to Target, entry move.Entry) ui.Button {
	fields := entryFields{
		Target: to.Verb, Turn: to.Turn, Path: entry.Path,
		Ask: entry.Ask, Heap: entry.Heap, Least: entry.Least, Most: entry.Most,
	}
	return ui.Control{Verb: enterVerb, Key: to.Key}.With(fields).Button(entry.Label, chat.Primary)
}

// openEntry asks for one number of a move.
func openEntry(_ context.Context, c *Call) (ui.Response, error) {
	entry := ui.Fields[entryFields](c.Tapped)
	question := entry.Ask.Question(entry.Heap)
	if question.IsZero() {
		return ui.Response{}, ErrUnknown
	}
	return ui.Response{Form: &ui.Form{
		Control: Target{Verb: entry.Target, Key: c.Tapped.Key, Turn: entry.Turn}.control(entry.Path, ""),
		Title:   yourMoveTitle(),
		Label:   question,
		Placeholder: phrase.New("{least} to {most}",
			phrase.Int("least", entry.Least), phrase.Int("most", entry.Most)),
	}}, nil
}

func yourMoveTitle() phrase.Phrase { return phrase.New("Your move") }

// TypeMoveFields are those of a button that AskMove handles.
type TypeMoveFields struct {
	Turn    int    // passed on to the form's control
	Example string // a move in the rules' own shape
	HasPins bool   // so a move names a pin, not a heap
}

// AskMove opens a form for a whole move, to be sent to the target verb.
func AskMove(target ui.Verb) Handler {
	return func(_ context.Context, c *Call) (ui.Response, error) {
		fields := ui.Fields[TypeMoveFields](c.Tapped)
		example, err := move.DecodeAct(fields.Example)
		if err != nil {
			return ui.Response{}, ErrUnknown
		}
		form := ui.Form{
			Control:     Target{Verb: target, Key: c.Tapped.Key, Turn: fields.Turn}.control(nil, ""),
			Title:       yourMoveTitle(),
			Label:       phrase.New("Heap, then how many, like {example}", phrase.Text("example", example.String())),
			Placeholder: example.Typeable(),
		}
		if fields.HasPins {
			form.Label = phrase.New("Type a move, like this example")
			form.Placeholder = phrase.New("Knock down pin {pin}", phrase.Int("pin", 2))
		}
		return ui.Response{Form: &form}, nil
	}
}
