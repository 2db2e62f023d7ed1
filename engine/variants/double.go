package variants

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/internal/table"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Double takes from two heaps in every move.
var Double = &engine.Variant{
	Key:   "double",
	Moves: engine.MoveRules{Legal: engine.TwoHeapMoves, Symmetric: true},
	Theory: engine.Theory{
		Boards: [][]int{{2, 3, 4, 5}, {3, 5, 4, 6}, {4, 2, 5, 4}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 4, 4),
		Formula: &engine.Formula{
			Covers: func(r engine.Rules, heaps []int) bool { return r.Max == 0 && len(heaplist.NonEmpty(heaps)) <= 4 },
			Lost:   doubleLost, Breakpoints: otherSizes, Reason: doubleReason,
		},
		ExplainSearch: doubleSearched,
		Tips:          doubleTips,
		Sweep:         sweepDouble,
	},
	Words: engine.Wording{
		Title:   phrase.New("Double Nim"),
		Summary: phrase.New("take from two heaps at once"),
		Rule:    phrase.New("Take any number of matches from each of two different heaps."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from each of two different heaps.",
				"Take 1 to {count} matches from each of two different heaps.")
		},
		Origin: fromMathMagic(green, fondanaiche),
		Stalls: true,
	},
}

// sweepDouble treats a move as two halves. A lost position marks those half a
// move away, and they in turn mark those a whole move away, along other heaps.
func sweepDouble(r engine.Rules, s *table.Sweep, t *table.Table) {
	halves, wholes := s.NewMarks(), s.NewMarks()
	for ; s.More(); s.Advance() {
		if wholes.At(s.Row) == 0 && (s.Filled.Len() >= 2 || !r.Misere) {
			t.Record(s.Row, 0)
			s.Spread(halves, heapset.All)
		}
		switch half := halves.At(s.Row); {
		case half.Len() == 1:
			s.Spread(wholes, ^half)
		case half != 0:
			s.Spread(wholes, heapset.All)
		}
	}
}

func doubleLost(r engine.Rules, p move.Position) bool {
	h := heaplist.Ascending(p.Heaps, 4)
	if !r.Misere {
		return h[0] == h[2]
	}
	return h[0] == h[2] && h[0] > 1 || h[1] == 0 && h[2] == 1 || slices.Equal(h, []int{0, 1, 1, 1})
}

func fourHeapsTip(r engine.Rules) engine.Tip {
	t := engine.Tip{
		Text: phrase.New("This works for up to four heaps. If there are fewer, count the missing heaps as 0. " +
			"The board is balanced when the three smallest heaps are equal."),
		About:    func(p move.Position) bool { return len(heaplist.NonEmpty(p.Heaps)) <= 4 },
		Balanced: func(p move.Position) bool { return doubleLost(r, p) },
	}
	if r.Misere {
		t.Text = phrase.New("With up to four heaps, three kinds of board are balanced. " +
			"The first has four heaps, where the three smallest are equal and above 1. " +
			"The second has two heaps, and at least one is a 1. The third is 1 1 1.")
	}
	return t
}

func openProblemText() phrase.Phrase {
	return phrase.New("Nobody has found a rule for five heaps or more. That is still an open problem.")
}

func doubleTips(r engine.Rules) []engine.Tip {
	switch {
	case r.Max > 0:
		return nil
	case r.Misere:
		return []engine.Tip{fourHeapsTip(r), proof.MoreHeapsTip()}
	}
	return []engine.Tip{fourHeapsTip(r), {Text: openProblemText()}}
}

func doubleReason(st engine.SolvedPosition) engine.Reason {
	h := heaplist.Ascending(st.Heaps, 4)
	smallest := move.HeapsArg(h[:3])
	why := engine.Reason{
		Diagram: diagram.MarkAllButOneLargest(st.Position),
		Score:   phrase.New("Three smallest: {heaps} (not equal)", smallest),
		Gist: phrase.New("The three smallest heaps are {heaps}. To win, make the three smallest all {size}.",
			smallest, phrase.Int("size", h[0])),
		NoEscape: phrase.New("A move changes two heaps, so it cannot lower all three equal heaps. " +
			"Then you make the three smallest equal again."),
	}
	if h[0] == h[2] {
		why.Score = phrase.New("Three smallest: {heaps} (equal)", smallest)
		why.Gist = phrase.New("The three smallest heaps are equal: {heaps}.", smallest)
	}
	if st.Rules.Misere {
		why.Diagram, why.Gist = diagram.Diagram{}, doubleMisereGist(st)
		why.Rows = fourHeapsTip(st.Rules).Text
		why.Score = phrase.New("From smallest to largest: {heaps}", move.HeapsArg(sizesInOrder(st.Position)))
		why.NoEscape = phrase.New("No move goes from one of these balanced boards to another. " +
			"You can always get back to one.")
	}
	return why.WithRule(phrase.New("Look at the smallest heaps"), fourHeapsTip(st.Rules).Text)
}

func doubleMisereGist(st engine.SolvedPosition) phrase.Phrase {
	if st.Lost {
		return phrase.New("In order of size, the heaps are {heaps}. That is one of those three kinds.",
			move.HeapsArg(sizesInOrder(st.Position)))
	}
	return phrase.New("One move leaves the sizes {heaps}. That is one of those three kinds.",
		move.HeapsArg(sizesInOrder(st.After(st.Winning.Earliest()))))
}

func sizesInOrder(p move.Position) []int { return heaplist.Ascending(p.Heaps, 0) }

var doubleFamilies = proof.Families{
	Read:     sizesInOrder,
	Order:    phrase.New("Read the sizes from smallest to largest."),
	Patterns: doublePatterns,
}

var doublePatterns = []proof.Pattern{
	{Sizes: "1 a a a a", Heaps: 5, Holds: func(h []int) bool { return h[0] == 1 && h[1] == h[4] }},
	{Sizes: "1 a a+1 a+1 b (a = 2, 4, 6…; b > a)", Heaps: 5, Holds: func(h []int) bool {
		return h[0] == 1 && h[1]%2 == 0 && h[2] == h[1]+1 && h[3] == h[2]
	}},
	{
		Sizes: "2 a a a a (a = 2, 4, 6…)", Heaps: 5, Holds: func(h []int) bool {
			return h[0] == 2 && h[1]%2 == 0 && h[1] == h[4]
		},
	},
	{Sizes: "2 a a+1 a+1 a+1 (a = 4, 5, 8, 9…)", Heaps: 5, Holds: func(h []int) bool {
		return h[0] == 2 && h[1]%4 < 2 && h[2] == h[1]+1 && h[4] == h[2]
	}},
	{Sizes: "2 a a+2 a+2 b (a = 4, 5, 8, 9…; b ≥ a+2)", Heaps: 5, Holds: func(h []int) bool {
		return h[0] == 2 && h[1]%4 < 2 && h[2] == h[1]+2 && h[3] == h[2]
	}},
}

func doubleSearched(st engine.SolvedPosition) engine.Reason {
	why := engine.SearchReason(st)
	if !withoutFlags(st.Rules, st.Heaps) {
		return why
	}
	why.Pages[0].Text = phrase.Sentences(openProblemText(), why.Pages[0].Text)
	return proof.WithPattern(why, st, doubleFamilies)
}
