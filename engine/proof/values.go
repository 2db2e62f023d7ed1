package proof

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Values proves that heaps play like Nim heaps of their values (Sprague and Grundy), in normal
// play. It needs the value of each heap of a position, whatever smaller sizes the heaps are given.
func Values(st engine.SolvedPosition, values func(move.Position) []int) []engine.Page {
	balanced := st.Position
	if !st.Lost {
		balanced = st.After(st.Winning.Earliest())
	}
	own := values(st.Position)
	heap := slices.MaxFunc(st.Rules.Legal(st.Position).Heaps(), func(a, b int) int { return own[a-1] - own[b-1] })
	h := valuedHeap{oneHeap{st, heap}, values}
	return []engine.Page{
		h.reachPage(),
		{
			Title: phrase.New("Every move breaks a balance"), Board: balanced,
			Diagram: ofNumbers.bundles(diagram.HeapRows(values(balanced)), diagram.Matched, 0),
			Text: phrase.Lines(
				phrase.New("The board {heaps} has the values {values}, and their bundles all pair up.",
					move.HeapsArg(balanced.Heaps), phrase.Text("values", move.FormatHeaps(values(balanced)))),
				phrase.New("A move changes one heap, and a heap can never reach its own value. "+
					"So one value changes, and some bundle is left with no partner."),
				phrase.New("The answer in Nim is to make one number smaller. "+
					"A heap can reach every smaller value, so that answer always works here too.")),
		},
		h.raisingPage(),
		{
			Title: phrase.New("So you make the last move"), Board: balanced,
			Diagram: diagram.OfValues(balanced.Heaps, values(balanced)),
			Text: phrase.New("Leave the values paired up. Every move by the other player breaks a pair, " +
				"and you can always mend it. So you always have a move. " +
				"The heaps keep shrinking, so the other player runs out of moves first."),
		},
	}
}

// valuedHeap is one heap of a board, with a way to find its value at any size up to its own.
type valuedHeap struct {
	oneHeap
	values func(move.Position) []int
}

// stripSizes is the most sizes that a proof's strip shows, and that it searches for an example.
const stripSizes = 16

func (h valuedHeap) value(size int) int { return h.values(h.at(size))[h.heap-1] }

// strip ends at a size, and marks those that it can move to, if the strip holds them all.
func (h valuedHeap) strip(size int) diagram.Diagram {
	strip := &diagram.Strip{First: max(0, size-stripSizes+1), Focus: []int{size}}
	for each := strip.First; each <= size; each++ {
		strip.Values = append(strip.Values, h.value(each))
	}
	if !h.moves(size).HasSplits() {
		strip.Options = h.nearbyOptions(size, size-strip.First)
	}
	return diagram.Diagram{Strip: strip}
}

func (h valuedHeap) reachPage() engine.Page {
	size, value := h.size(), phrase.Int("value", h.value(h.size()))
	example := phrase.New("Heap {heap} has size {size} and value {value}. "+
		"So it can move to every value below {value}, but never to {value}. A Nim heap of {value} is just the same.",
		phrase.Int("heap", h.heap), phrase.Int("size", size), value)
	if h.value(size) == 0 {
		example = phrase.New("Heap {heap} has size {size} and value 0. So none of its moves reaches the value 0.",
			phrase.Int("heap", h.heap), phrase.Int("size", size))
	}
	return engine.Page{
		Title: phrase.New("Every smaller value, never its own"), Board: h.Position, Diagram: h.strip(size),
		Text: phrase.Lines(ValueRule(),
			phrase.New("The heap's own value is missing from that list. No smaller number is missing."), example),
	}
}

// ValueRule says how to find a heap's value.
func ValueRule() phrase.Phrase {
	return phrase.New("List the values that you can reach in one move. " +
		"The first missing number (0, 1, 2…) is this heap's value.")
}

func (h valuedHeap) raisingPage() engine.Page {
	page := engine.Page{
		Title: phrase.New("If a value goes up"), Board: h.Position,
		Diagram: diagram.OfValues(h.Heaps, h.values(h.Position)),
		Text: phrase.New("Unlike in Nim, a move may make a value bigger. That is no escape. " +
			"The new heap can reach every smaller value, so you move it back to the old value."),
	}
	size, raised, back, found := h.findRaise()
	if found {
		page.Diagram = h.strip(size)
		page.Diagram.Strip.Focus, page.Diagram.Strip.Options = []int{back, raised, size}, nil
		page.Text = phrase.Lines(page.Text, phrase.New("Say a heap of {size} (value {value}) "+
			"is cut to {raised} (value {higher}). You cut it to {back}, which has the value {value} again.",
			phrase.Int("size", size), phrase.Int("value", h.value(size)), phrase.Int("raised", raised),
			phrase.Int("higher", h.value(raised)), phrase.Int("back", back)))
	}
	return page
}

// findRaise looks, from the heap's own size down, for a take that raises a value and one that lowers it again.
func (h valuedHeap) findRaise() (size, raised, back int, found bool) {
	takes := func(size int) []move.Move {
		return slices.DeleteFunc(h.moves(size).First(stripSizes), func(m move.Move) bool { return m.SplitOff > 0 })
	}
	for size = h.size(); size > max(0, h.size()-stripSizes); size-- {
		for _, up := range takes(size) {
			if h.value(size-up.Count) < h.value(size) {
				continue
			}
			raised = size - up.Count
			for _, down := range takes(raised) {
				if back = raised - down.Count; h.value(back) == h.value(size) && size-back < stripSizes {
					return size, raised, back, true
				}
			}
		}
	}
	return 0, 0, 0, false
}
