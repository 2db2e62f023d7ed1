package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
)

// A form can't follow a deferral, so these open it from the control's id alone.
// Who may play, and at which revision, is checked when it is sent.

const askCountVerb verb = "ask-count"

// askCount serves a control whose numbers end with a heap and the most that may be chosen.
func askCount(_ context.Context, c *call) (Reply, error) {
	n := len(c.control.numbers)
	if n < 3 || c.control.detail != "Take" && c.control.detail != "Add" {
		return Reply{}, errUnknown
	}
	heap, most := c.control.numbers[n-2], c.control.numbers[n-1]
	return Reply{Form: &Form{
		ID:          control{verb: moveVerb, key: c.control.key, numbers: c.control.numbers[:n-1]}.id(),
		Title:       fmt.Sprintf("Heap %d", heap),
		Label:       c.control.detail + " how many?",
		Placeholder: fmt.Sprintf("1 to %d", most),
	}}, nil
}

// typeButton opens a form for a whole move. It carries an example in the rules' own shape.
func typeButton(opener verb, target control, rules engine.Rules, label string) Button {
	target.verb = opener
	return target.about(rules.Example().String()).button(label, Primary)
}

// askMove opens the form of a typeButton, to be sent to the target verb.
func askMove(target verb) handler {
	return func(_ context.Context, c *call) (Reply, error) {
		example, err := engine.ParseMove(c.control.detail)
		if err != nil {
			return Reply{}, errUnknown
		}
		return Reply{Form: &Form{
			ID:          control{verb: target, key: c.control.key, numbers: c.control.numbers}.id(),
			Title:       "Your move",
			Label:       "Heap and count, like " + example.String(),
			Placeholder: "For example, take " + example.Words(),
		}}, nil
	}
}
