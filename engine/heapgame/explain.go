package heapgame

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/grundy"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

func (g Game) reason(st engine.SolvedPosition) engine.Reason {
	why := g.valuesReason(st)
	if repeat, ok := g.oneHeap(st); ok {
		return proof.OneHeap(st, why, repeat)
	}
	why.Pages[0].Text = phrase.Lines(st.PinsOfHeaps(), why.Pages[0].Text)
	return why
}

func (g Game) proof(st engine.SolvedPosition) []engine.Page {
	if repeat, ok := g.oneHeap(st); ok {
		return proof.OneHeapProof(st, repeat)
	}
	if st.Rules.Misere {
		return nil
	}
	pages := proof.Values(st, func(p move.Position) []int { return valuesOf(g.valuedHeaps(st.Oracle, p)) })
	if g.splits() {
		pages[0].Text = phrase.Lines(pages[0].Text, whatPartsAreWorth())
	}
	return pages
}

// oneHeap reports whether the board has one heap that no move can split, and how its balanced sizes repeat.
func (g Game) oneHeap(st engine.SolvedPosition) (repeat proof.Repeat, ok bool) {
	filled := heaplist.Above(st.Heaps, 0)
	if len(filled) != 1 || g.rule(st.Position, filled[0]).Splits() {
		return repeat, false
	}
	if heaps := g.valuedHeaps(st.Oracle, st.Position); heaps != nil {
		h := heaps[filled[0]-1]
		period := h.table.Period()
		repeat = proof.Repeat{From: period.From, Length: period.Length, Why: phrase.Sentences(
			phrase.New("Each size has a value, which decides whether the size is balanced."),
			proof.ValueRule(), h.rule.WhyPeriodic(period))}
	}
	return repeat, true
}

// valuedHeaps is nil where a search decides the game, rather than values.
func (g Game) valuedHeaps(oracle engine.Oracle, p move.Position) []valuedHeap {
	formula, ok := oracle.(byHeapRules).judge.(grundy.Formula)
	if !ok {
		return nil
	}
	heaps := make([]valuedHeap, len(p.Heaps))
	for i, h := range g.Heaps(p) {
		heaps[i] = valuedHeap{i + 1, h.Size, g[h.Rule], formula.Tables[h.Rule]}
	}
	return heaps
}

func valuesOf(heaps []valuedHeap) []int {
	values := make([]int, len(heaps))
	for i, h := range heaps {
		values[i] = h.value()
	}
	return values
}

// valuesReason finds each heap's value, plays classic Nim on the values, and translates the move back.
func (g Game) valuesReason(st engine.SolvedPosition) engine.Reason {
	heaps := g.valuedHeaps(st.Oracle, st.Position)
	if heaps == nil {
		why := engine.SearchReason(st)
		why.Pages[0].Text = phrase.Sentences(valuesMislead(), why.Pages[0].Text)
		return why
	}
	values := valuesOf(heaps)
	lower := func(heap, by int) move.Move { return heaps[heap-1].moveTo(values[heap-1]-by, st.Winning) }
	score := phrase.New("XOR: {xor} (of the values)", phrase.Int("xor", heaplist.Xor(values)))
	why := proof.NimReason(st.Rules, diagram.HeapRows(values), lower, score)
	why.Rows = phrase.New("Each heap plays like a Nim heap of some size, called its value. Values on this board: "+
		"{values}.", phrase.Text("values", move.FormatHeaps(values)))
	if why.Diagram.Bundles == nil {
		why.Diagram = diagram.OfValues(st.Heaps, values)
		why.Pages[0].Diagram = why.Diagram
	}
	if g.splits() && why.Diagram.Bundles != nil {
		why.NoEscape = phrase.Sentences(why.NoEscape,
			phrase.New("Splitting a heap does not help: "+
				"the two parts together never have the same value as the whole heap."))
	}

	if len(heaplist.NonEmpty(st.Heaps)) == 1 && !st.Rules.Misere {
		why = onlyValueReason(st, values, why)
	}

	worked := slices.MaxFunc(heaps, func(a, b valuedHeap) int { return a.size - b.size })
	if !st.Lost {
		if why.Move.IsZero() {
			why.Move = st.Winning.Earliest()
		}
		worked = heaps[why.Move.Heap-1]
		why.Pages = append(why.Pages, engine.Page{
			Title: phrase.New("Back to the real heap"), Text: realMoveText(st.Position, worked, why.Move),
			Diagram: diagram.OfMove(st.Position, why.Move),
		})
	}
	why.Pages = append(g.valuePages(st.Position, heaps, worked), why.Pages...)
	return why
}

// onlyValueReason leaves out the bundles of a board with one heap, whose value has nothing to pair with.
func onlyValueReason(st engine.SolvedPosition, values []int, why engine.Reason) engine.Reason {
	if why.Diagram.Bundles != nil {
		why.Working = why.Diagram
	}
	why.Diagram, why.Pages = diagram.OfValues(st.Heaps, values), nil
	why.Gist = phrase.New("One heap is balanced only if its value is 0. " +
		"To win, leave one heap with the value 0, or two parts with equal values.")
	if st.Lost {
		why.Gist = phrase.New("One heap with the value 0 is balanced, like an empty Nim board.")
		why.NoEscape = phrase.New("This heap has the value 0, so none of its moves reaches the value 0. " +
			"Whatever they leave, you can bring the value back to 0.")
	}
	return why
}

// moveTo is the first of some moves that gives the heap a value.
func (h valuedHeap) moveTo(value int, moves move.Moves) move.Move {
	onHeap := slices.DeleteFunc(slices.Clone(moves), func(s move.Span) bool { return s.Heap != h.number })
	for m := range onHeap.All() {
		if h.valueAfter(m) == value {
			return m
		}
	}
	return move.Move{}
}

// valuePages lead up to the values of all the heaps, with the working for one of them.
func (g Game) valuePages(p move.Position, heaps []valuedHeap, worked valuedHeap) []engine.Page {
	var pages []engine.Page
	for _, numbers := range g.heapsByRule(p) {
		var alike []valuedHeap
		for _, number := range numbers {
			alike = append(alike, heaps[number-1])
		}
		if len(pages) < mostStripped || slices.Contains(numbers, worked.number) {
			pages = append(pages, stripPage(alike, len(g) > 1))
		}
	}
	pages[0].Text = phrase.Lines(whatAValueIs(), pages[0].Text)
	pages = append(pages, mexPage(worked))
	if page, ok := patternPage(worked); ok {
		pages = append(pages, page)
	}
	return append(pages, swapPage(p, valuesOf(heaps)))
}

func swapPage(p move.Position, values []int) engine.Page {
	return engine.Page{
		Title: phrase.New("Nim in disguise"), Diagram: diagram.OfValues(p.Heaps, values),
		Text: phrase.New("Swap each heap for its value. The board {heaps} plays like ordinary Nim on {values}.",
			move.HeapsArg(p.Heaps), phrase.Text("values", move.FormatHeaps(values))),
	}
}

func valuesMislead() phrase.Phrase {
	return phrase.New("Here the last move loses. In games like this one, " +
		"the values of the heaps can then give the wrong answer. So I don't use values.")
}

func (g Game) tips(r engine.Rules) []engine.Tip {
	if g.Searches(r) {
		return []engine.Tip{{Text: valuesMislead()}, engine.SearchTip()}
	}
	tables := make([]*grundy.Table, len(g))
	for i, rule := range g {
		tables[i] = rule.Tabulate(shortTable)
	}
	values := func(p move.Position) []int {
		var values []int
		for _, h := range g.Heaps(p) {
			values = append(values, tables[h.Rule].Value(h.Size))
		}
		return values
	}
	tips := []engine.Tip{{Text: g.findingValues(tables[0])}}
	if len(g) == 1 && !r.Misere {
		tips = append(tips, engine.Tip{
			Text:     phrase.New("One heap by itself is balanced when its value is 0."),
			About:    func(p move.Position) bool { return len(heaplist.NonEmpty(p.Heaps)) == 1 },
			Balanced: func(p move.Position) bool { return slices.Max(values(p)) == 0 },
		})
	}
	tips = append(tips, engine.Tip{Text: phrase.New("With several heaps, swap each heap for its value.")})
	return append(tips, proof.RowTips(r, values)...)
}

// findingValues lists the first values of one rule, where a sum must give the method. To fit
// on a phone, it leaves the working for a split, and the proof of a repeat, to the walk-through.
func (g Game) findingValues(first *grundy.Table) phrase.Phrase {
	if len(g) > 1 && g.splits() {
		return phrase.Lines(whatAValueIs(), whatPartsAreWorth())
	}
	if len(g) > 1 {
		return whatAValueIs()
	}
	pattern := g[0].Pattern()
	if period := first.Period(); pattern.IsZero() && period.Proved() && period.From+period.Length <= tipStrip {
		pattern = periodText(period)
	}
	meaning := valueDefinition()
	if pattern.IsZero() && !g.splits() {
		meaning = whatAValueIs()
	}
	return phrase.Lines(meaning, valuesListed(first.Values(0, tipStrip)), pattern)
}
