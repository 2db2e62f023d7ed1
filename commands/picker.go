package commands

import (
	"fmt"
	"slices"
	"strconv"

	"nimbot/engine"
)

const (
	mostMenus   = 4 // the fifth row is for buttons
	mostChoices = 25
)

// picker builds a legal move by taps. The choices so far, its path, travel in
// the controls' ids after base's one number: a heap, a count and, for a move on
// two heaps, a second heap and its count.
type picker struct {
	state engine.State
	base  control
}

// open is the legal moves that begin with a path, turned so that the heap
// chosen first comes first.
func (p picker) open(path []int) engine.Moves {
	var open engine.Moves
	for _, s := range p.state.Legal() {
		open = append(open, s)
		if s.Heap2 != 0 && !s.Gift {
			open = append(open, engine.Span{Heap: s.Heap2, From: s.From2, To: s.To2, Heap2: s.Heap, From2: s.From, To2: s.To})
		}
	}
	return slices.DeleteFunc(open, func(s engine.Span) bool {
		return len(path) > 0 && path[0] != s.Heap ||
			len(path) > 1 && (path[1] < s.From || path[1] > s.To) ||
			len(path) > 2 && path[2] != s.Heap2
	})
}

// rows offers the next choice after a path that some legal move begins with.
func (p picker) rows(path []int) []Row {
	var rows []Row
	if len(path)%2 == 1 {
		rows = p.countRows(path[:len(path)-1], path[len(path)-1:])
	} else if heaps := p.heaps(path); len(heaps) <= mostMenus {
		rows = p.countRows(path, heaps)
	} else {
		menu := &Menu{ID: p.base.with(path...).id(), Placeholder: "Choose a heap"}
		for _, heap := range heaps {
			menu.Choices = append(menu.Choices, Choice{Label: p.heapName(heap), Value: strconv.Itoa(heap)})
		}
		rows = []Row{{Menu: menu}}
	}
	if len(path) > 0 {
		rows = append(rows, buttons(p.base.with(path[:(len(path)-1)/2*2]...).button("Back", Plain)))
	}
	return rows
}

func (p picker) heaps(path []int) []int {
	var heaps []int
	for _, s := range p.open(path) {
		heaps = append(heaps, choose(len(path) == 0, s.Heap, s.Heap2))
	}
	slices.Sort(heaps)
	return slices.Compact(heaps)
}

func (p picker) heapName(heap int) string {
	return "Heap " + strconv.Itoa(heap) + " · " + strconv.Itoa(p.state.Position.Heaps[heap-1]) + " left"
}

// countRows gives each heap a menu or, if that can't hold its counts, a button that opens a form.
func (p picker) countRows(path, heaps []int) []Row {
	var rows []Row
	var forms []Button
	for _, heap := range heaps {
		next := append(slices.Clip(path), heap)
		open := p.open(next)
		most, word := open[0].To2, choose(open[0].Gift, "Add", "Take")
		if len(path) == 0 {
			most, word = open[len(open)-1].To, "Take"
		}
		if most > mostChoices {
			ask := p.base.with(next...).with(most).about(word)
			ask.verb = askCountVerb
			forms = append(forms, ask.button(p.heapName(heap), Primary))
			continue
		}
		menu := &Menu{ID: p.base.with(next...).id(), Placeholder: p.heapName(heap)}
		for n := 1; n <= most; n++ {
			if (engine.Move{Heap: heap, Count: n}) != p.state.Vetoed {
				menu.Choices = append(menu.Choices, Choice{Label: word + " " + strconv.Itoa(n), Value: strconv.Itoa(n)})
			}
		}
		rows = append(rows, Row{Menu: menu})
	}
	if forms != nil {
		rows = append(rows, buttons(forms...))
	}
	return rows
}

// pickerPrompt says what has been chosen and what comes next.
func pickerPrompt(st engine.State, path []int) string {
	switch len(path) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("How many do you take from heap %d?", path[0])
	}
	return fmt.Sprintf("You are taking %d from heap %d. Now choose what to %s.", path[1], path[0],
		choose(st.Legal()[0].Gift, "add to another heap", "take from a second heap"))
}

// pick reads what a control of a picker, or a typed move, has chosen. It gives
// either a legal act, or the path of one that needs a further step.
func (c *call) pick(st engine.State) (act engine.Act, path []int, err error) {
	if len(c.control.numbers) > 1 {
		path = slices.Clone(c.control.numbers[1:])
	}
	switch {
	case c.Action == Slash:
		act, err = st.Read(c.text("move"))
	case c.Action == Submit && path == nil:
		act, err = st.Read(c.Value)
	case c.control.detail != "":
		act, err = engine.ParseAct(c.control.detail)
	case c.Value != "" || c.Action == Submit:
		var n int
		if n, err = engine.ParseCount(c.Value); err != nil {
			return act, nil, err
		}
		return picker{state: st}.follow(append(path, n))
	default:
		return picker{state: st}.follow(path)
	}
	if err == nil {
		err = st.Check(act)
	}
	return act, nil, err
}

func (p picker) follow(path []int) (engine.Act, []int, error) {
	legal := p.state.Legal()
	whole := choose(legal[0].Heap2 == 0, 2, 4)
	if len(path) < whole && len(p.open(path)) > 0 {
		return engine.Act{}, path, nil
	}
	parts := append(slices.Clip(path), 0, 0, 0, 0)
	m := engine.Move{Heap: parts[0], Count: parts[1], Heap2: parts[2], Count2: parts[3], Gift: legal[0].Gift}
	if !m.Gift && m.Heap2 != 0 && m.Heap2 < m.Heap {
		m = engine.Move{Heap: m.Heap2, Count: m.Count2, Heap2: m.Heap, Count2: m.Count}
	}
	act := engine.Act{Move: m}
	return act, nil, p.state.Check(act)
}
