package variants

import (
	"slices"
	"strconv"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Sorted keeps the heaps in order of size.
var Sorted = &engine.Variant{
	Key:   "sorted",
	Moves: engine.MoveRules{Limit: gap, Arrange: slices.Sort[[]int], Symmetric: true},
	Theory: engine.Theory{
		Boards: [][]int{{2, 3, 5, 8}, {2, 4, 7}, {1, 4, 5, 7}},
		Chart:  engine.ChartOverHeaps(2, engine.VariesAcross, engine.VariesUp),
		Formula: &engine.Formula{Covers: proof.Always, Lost: sortedLost, Breakpoints: sortedBreakpoints,
			Reason: sortedReason},
		Tips: sortedTips,
	},
	Words: engine.Wording{
		Title:   phrase.New("Sorted Nim"),
		Summary: phrase.New("the heaps must stay in order"),
		Rule: phrase.New("The heaps go from smallest to largest. Take any number of matches from one heap. " +
			"Never make it smaller than the heap before it."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"The heaps go from smallest to largest. Take at most {count} match from one heap. "+
					"Never make it smaller than the heap before it.",
				"The heaps go from smallest to largest. Take 1 to {count} matches from one heap. "+
					"Never make it smaller than the heap before it.")
		},
		Origin: phrase.Sentences(phrase.New("It is the Silver Dollar game, and it is won like Staircase Nim."),
			fromMathMagic(solyga)),
		Refusal: func(_ move.Position, m move.Move) phrase.Phrase {
			return phrase.New("The heaps must stay in order, "+
				"and that would make heap {heap} smaller than heap {before}.",
				phrase.Int("heap", m.Heap), phrase.Int("before", m.Heap-1))
		},
	},
}

// gap is how far a heap stands above the one before it.
func gap(p move.Position, heap int) int {
	if heap == 1 {
		return p.Size(1)
	}
	return p.Size(heap) - p.Size(heap-1)
}

// upperHeap is the larger heap of a pair. Pairs are made from the last heap back, and numbered from the first.
func upperHeap(p move.Position, pair int) int { return 2*pair - len(p.Heaps)%2 }

// pairGaps are the gaps within the pairs.
func pairGaps(p move.Position) []int {
	gaps := make([]int, (len(p.Heaps)+1)/2)
	for i := range gaps {
		gaps[i] = gap(p, upperHeap(p, i+1))
	}
	return gaps
}

func sortedLost(r engine.Rules, p move.Position) bool {
	return proof.NimLost(r, r.Remainders(pairGaps(p)))
}

// sortedBreakpoints bring a heap's pair to the gap that pairs off the others, or
// in the misère ending to the one next to that.
func sortedBreakpoints(r engine.Rules, p move.Position, heap int) []int {
	upper := heap + (len(p.Heaps)-heap)%2
	value := r.Remainder(gap(p, upper))
	others := heaplist.Xor(r.Remainders(pairGaps(p))) ^ value
	var sizes []int
	for _, target := range []int{others, others ^ 1} {
		take := value - target
		if heap != upper {
			take = -take // the lower heap widens the gap
		}
		sizes = append(sizes, p.Size(heap)-r.Remainder(take))
	}
	return sizes
}

func gapsText() phrase.Phrase {
	return phrase.New("Put the heaps in pairs, starting with the two largest. " +
		"If one heap is left over, pair it with 0. The difference between the two heaps of a pair is its gap. " +
		"Only the gaps count.")
}

func sortedTips(r engine.Rules) []engine.Tip {
	if r.Max == 1 {
		return []engine.Tip{proof.TotalTip(r)}
	}
	tips := []engine.Tip{{Text: gapsText()}}
	if r.Max > 0 {
		divide := phrase.New("Divide each gap by {round}, and keep only the remainders.", proof.RoundArg(r))
		tips = append(tips, engine.Tip{Text: divide})
	}
	return append(tips, proof.RowTips(r, func(p move.Position) []int { return r.Remainders(pairGaps(p)) })...)
}

// gapRows label each value with its pair's larger heap.
func gapRows(p move.Position, values []int) []diagram.Term {
	rows := make([]diagram.Term, len(values))
	for i, v := range values {
		rows[i] = diagram.Term{Label: strconv.Itoa(upperHeap(p, i+1)), Value: v}
	}
	return rows
}

func sortedReason(st engine.SolvedPosition) engine.Reason {
	r, p := st.Rules, st.Position
	gaps := pairGaps(p)
	values := r.Remainders(gaps)
	x := phrase.Int("xor", heaplist.Xor(values))
	pages := []engine.Page{gapsPage(p)}
	score := phrase.New("XOR: {xor} (of the gaps {heaps})", x, move.HeapsArg(gaps))
	rows := phrase.New("Put the heaps in pairs, starting with the two largest. "+
		"The gaps inside the pairs are {heaps}.", move.HeapsArg(gaps))
	if r.Max > 0 {
		if heaplist.Total(gaps) > 0 {
			pages = append(pages, proof.RemainderPage(r, gapRows(p, gaps)))
		}
		score = phrase.New("XOR: {xor} (of the gaps' remainders {heaps})", x, move.HeapsArg(values))
		rows = phrase.Sentences(rows, phrase.New("Divide each gap by {round}. The remainders are {heaps}.",
			proof.RoundArg(r), move.HeapsArg(values)))
	}
	narrow := func(pair, by int) move.Move { return move.Move{Heap: upperHeap(p, pair), Count: by} }
	why := proof.NimReason(r, gapRows(p, values), narrow, score)
	why.Pages, why.Rows = append(pages, why.Pages...), rows
	if len(heaplist.NonEmpty(p.Heaps)) == 1 {
		return proof.OneHeap(st, why, roundsRepeat(r))
	}
	return why
}

func gapsPage(p move.Position) engine.Page {
	page := engine.Page{
		Title: phrase.New("Measure the gaps"),
		Text:  phrase.Sentences(gapsText(), phrase.New("Here the gaps are {heaps}.", move.HeapsArg(pairGaps(p)))),
	}
	for i, size := range p.Heaps {
		above := 0
		if (len(p.Heaps)-i)%2 == 1 {
			above = gap(p, i+1)
		}
		page.Diagram.Splits = append(page.Diagram.Splits,
			diagram.SplitOf(strconv.Itoa(i+1), diagram.Group{Size: size - above},
				diagram.Group{Size: above, Marked: true}))
	}
	return page
}
