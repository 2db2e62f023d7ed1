package call

import (
	"cmp"
	"slices"
	"strconv"

	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Picker turns what the engine offers into controls.
type Picker struct {
	State engine.State
	To    Target
}

// Target is where a picker's controls send the member's choices.
type Target struct {
	Verb ui.Verb
	Key  string
	// Turn says which position the choices are for: a game's revision, or the number of a question or a lesson.
	Turn int
}

// TappedTurn is the Turn of the tapped control's Target.
func TappedTurn(c *Call) int { return ui.Fields[pickFields](c.Tapped).Turn }

func (t Target) control(path []int, answer string) ui.Control {
	return ui.Control{Verb: t.Verb, Key: t.Key}.With(pickFields{Turn: t.Turn, Path: path, Answer: answer})
}

// pickFields are those of a picker's controls.
type pickFields struct {
	Turn   int
	Path   []int  // the choices made so far
	Answer string // an act that is no move
}

// continuedMenuFields are those of a menu that carries on a long list. They read back as pickFields.
type continuedMenuFields struct {
	Turn int
	Path []int
	Part string // keeps its id apart from the menu before; a menu's pick is its value, never an Answer
}

// Step is the question that follows a path, and its controls. They fill up to
// four rows; the fifth is for Back and the screen's own buttons.
func (p Picker) Step(path []int, own ...ui.Button) (phrase.Phrase, []ui.Row) {
	offer := p.State.Offer(path)
	var rows []ui.Row
	for i, m := range offer.Menus {
		r := p.menu(m)
		if i > 0 && slices.Equal(m.Path, offer.Menus[i-1].Path) {
			fields := continuedMenuFields{Turn: p.To.Turn, Path: m.Path, Part: strconv.Itoa(i)}
			r.Menu.Control = r.Menu.Control.With(fields)
		}
		rows = append(rows, r)
	}
	rows = append(rows, p.buttonRows(offer)...)
	if len(path) > 0 {
		own = append([]ui.Button{p.To.control(offer.Back, "").Button(ui.BackLabel(), chat.Plain)}, own...)
	}
	return offer.Prompt, append(rows, ui.Buttons(own...))
}

// buttonRows fills each row in turn, except that the buttons of a heap have a row to themselves.
func (p Picker) buttonRows(offer move.Offer) []ui.Row {
	var rows []ui.Row
	var heapOfRow int
	add := func(b ui.Button, heap int) {
		last := len(rows) - 1
		if last < 0 || len(rows[last].Buttons) == ui.ButtonsInARow || heap != heapOfRow {
			rows, heapOfRow = append(rows, ui.Buttons(b)), heap
			return
		}
		rows[last].Buttons = append(rows[last].Buttons, b)
	}
	for _, c := range offer.Buttons {
		b := p.To.control(c.Path, string(c.Answer)).Button(c.Label, chat.Primary)
		add(b.WithEmoji(cmp.Or(answerIcons[c.Answer], keycaps[c.Heap])), c.Heap)
	}
	for _, entry := range offer.Entries {
		add(entryButton(p.To, entry), 0)
	}
	return rows
}

var answerIcons = map[move.Answer]string{move.Allow: "✅", move.Veto: "🚫"}

// keycaps are the emoji that number heaps, from 1.
var keycaps = [move.MaxRowHeap + 1]string{"", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"}

func (p Picker) menu(offered move.Menu) ui.Row {
	choices := make([]ui.Choice, len(offered.Options))
	for i, o := range offered.Options {
		choices[i] = ui.Choice{Label: o.Label, Value: strconv.Itoa(o.Value)}
	}
	return ui.Row{Menu: &ui.Menu{Control: p.To.control(offered.Path, ""), Placeholder: offered.Label, Choices: choices}}
}

// Picked is a legal act if it is whole, and otherwise the path towards one.
type Picked struct {
	Act   move.Act
	Whole bool
	Path  []int
}

// ReadPick reads what a picker's control, or a typed move, has chosen.
func ReadPick(c *Caller, st engine.State) (Picked, error) {
	fields := ui.Fields[pickFields](c.Tapped)
	path := fields.Path
	switch {
	case c.Action == chat.Slash:
		return typedPick(c, st, Options{Given: c.Options}.Text("move"))
	case c.Action == chat.Submit && len(path) == 0:
		return typedPick(c, st, c.Value)
	case c.Action == chat.Submit || c.Value != "":
		n, err := engine.ParseCount(c.Value, c.languages()...)
		if err != nil {
			return Picked{}, err
		}
		path = append(path, n)
	case fields.Answer != "":
		act, err := move.DecodeAct(fields.Answer)
		if err != nil {
			return Picked{}, ErrUnknown
		}
		return Picked{Act: act, Whole: true}, st.Check(act)
	}
	act, whole, err := st.Follow(path)
	return Picked{Act: act, Whole: whole, Path: path}, err
}

func typedPick(c *Caller, st engine.State, text string) (Picked, error) {
	act, err := st.Read(text, c.languages()...)
	if err != nil {
		return Picked{}, err
	}
	return Picked{Act: act, Whole: true}, st.Check(act)
}
