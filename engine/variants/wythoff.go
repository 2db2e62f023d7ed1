package variants

import (
	"math"
	"slices"
	"sort"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Wythoff takes from one of two heaps, or the same from both.
var Wythoff = &engine.Variant{
	Key:   "wythoff",
	Moves: engine.MoveRules{Legal: wythoffMoves, Symmetric: true, ExactHeaps: 2, NoMax: true},
	Theory: engine.Theory{
		Boards: [][]int{{6, 9}, {8, 11}, {10, 7}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp),
		Formula: &engine.Formula{Covers: proof.Always, Lost: wythoffLost, Winning: wythoffWinning,
			Reason: wythoffReason},
		Tips: wythoffTips,
	},
	Words: engine.Wording{
		Title:   phrase.New("Wythoff's game"),
		Summary: phrase.New("take from one heap, or the same from both"),
		Rule: phrase.New("On your turn, take any number of matches from one heap, or the same number from both. " +
			"It is like moving a chess queen to the corner."),
		Origin: phrase.New("W. A. Wythoff solved it in 1907."),
		Group:  twoAtOnceGroup(),
		Look:   func(move.Position, int) engine.Look { return engine.Queen },
	},
}

// wythoffPair is the lost position whose heaps differ by gap, in normal play.
func wythoffPair(gap int) (small, large int) {
	small = (gap + isqrt(5*gap*gap)) / 2
	return small, small + gap
}

// isqrt is exact, since a board's numbers are far below the precision of a float64.
func isqrt(n int) int { return int(math.Sqrt(float64(n))) }

// wythoffLostPair is wythoffPair, except that misère play has 2 2 and 0 1 for 0 0 and 1 2.
func wythoffLostPair(r engine.Rules, gap int) (small, large int) {
	switch {
	case r.Misere && gap == 0:
		return 2, 2
	case r.Misere && gap == 1:
		return 0, 1
	}
	return wythoffPair(gap)
}

func wythoffMoves(r engine.Rules, p move.Position) move.Moves {
	legal := engine.TakeMoves(r, p)
	if most := slices.Min(p.Heaps); most > 0 {
		legal = append(legal, move.BothSpan(1, most))
	}
	return legal
}

func wythoffLost(r engine.Rules, p move.Position) bool {
	small, _ := wythoffLostPair(r, heapGap(p))
	return slices.Min(p.Heaps) == small
}

func heapGap(p move.Position) int { return slices.Max(p.Heaps) - slices.Min(p.Heaps) }

// wythoffPartner is the one size that makes a lost position beside a heap of this size.
func wythoffPartner(r engine.Rules, size int) int {
	if r.Misere && size <= 2 {
		return []int{1, 0, 2}[size]
	}
	gap := sort.Search(size, func(gap int) bool {
		small, _ := wythoffPair(gap)
		return small >= size
	})
	if small, large := wythoffPair(gap); small == size {
		return large
	}
	// Each size is in one pair. This one is the larger heap of the pair that
	// follows as many pairs as there are larger heaps below it.
	small, _ := wythoffPair(size - gap + 1)
	return small
}

func wythoffWinning(r engine.Rules, p move.Position) move.Moves {
	var winning move.Moves
	for i, size := range p.Heaps {
		if partner := wythoffPartner(r, p.Heaps[1-i]); partner < size {
			winning = append(winning, p.CutTo(i+1, partner).Span())
		}
	}
	small, _ := wythoffLostPair(r, heapGap(p))
	if count := slices.Min(p.Heaps) - small; count > 0 {
		winning = append(winning, move.BothSpan(count, count))
	}
	return winning
}

// mostSquares is the side of the largest chessboard whose balanced squares are drawn.
const mostSquares = 100

func wythoffReason(st engine.SolvedPosition) engine.Reason {
	squares := &diagram.Squares{Queen: diagram.Square{Heap1: st.Heaps[0], Heap2: st.Heaps[1]}}
	if side := slices.Max(st.Heaps); side <= mostSquares {
		for heap1 := range side + 1 {
			squares.Lost = append(squares.Lost, diagram.Square{Heap1: heap1, Heap2: wythoffPartner(st.Rules, heap1)})
		}
	}
	gap := heapGap(st.Position)
	small, large := wythoffLostPair(st.Rules, gap)
	why := engine.Reason{
		Diagram: diagram.Diagram{Squares: squares},
		Score: phrase.New("Difference: {gap}; the balanced pair with that difference is {heaps}",
			phrase.Int("gap", gap), move.HeapsArg([]int{small, large})),
		Gist: phrase.New("The heaps differ by {gap}. "+
			"The only balanced pair with that difference is {small} and {large}.",
			phrase.Int("gap", gap), phrase.Int("small", small), phrase.Int("large", large)),
		NoEscape: phrase.New("After their move, one heap is the same, or the difference is the same. " +
			"No other balanced pair has that heap, or that difference."),
	}
	why.Pages = []engine.Page{{
		Title: phrase.New("A queen on a chessboard"), Detail: true,
		Diagram: diagram.Diagram{Squares: &diagram.Squares{Queen: squares.Queen}},
		Text: phrase.New("Picture a queen on a chessboard. " +
			"Heap 1 counts the squares across, and heap 2 counts the squares up. " +
			"A move slides the queen left, down, or diagonally towards the corner. The game ends in the corner."),
	}, {
		Title:   phrase.New("The balanced squares"),
		Diagram: diagram.Diagram{Squares: &diagram.Squares{Queen: squares.Queen, Lost: squares.Lost}},
		Text: phrase.Lines(wythoffTips(st.Rules)[0].Text, phrase.New(
			"The balanced squares lie close to two straight lines. "+
				"In a big pair, the larger heap is about 1.618 times the smaller. "+
				"That number is called the golden ratio.")),
	}}
	if !st.Lost {
		best := st.Winning.Earliest()
		after := st.After(best).Heaps
		squares.Target = &diagram.Square{Heap1: after[0], Heap2: after[1]}
		if len(best.Changes()) == 1 {
			why.Gist = phrase.New("A heap of {kept} is only balanced when the other heap is {partner}.",
				phrase.Int("kept", heaplist.Total(after)-after[best.Heap-1]), phrase.Int("partner", after[best.Heap-1]))
		}
		aim := phrase.New("One move reaches the balanced square {heaps}.", move.HeapsArg(after))
		why.Gist = phrase.Sentences(why.Gist, aim)
	}
	return why.WithRule(phrase.New("Where the queen stands"), phrase.Phrase{})
}

func wythoffTips(r engine.Rules) []engine.Tip {
	text := phrase.New("The balanced pairs are 0 0, 1 2, 3 5, 4 7, 6 10, 8 13 and so on, in either order. " +
		"Each pair starts with the smallest number that is not used yet. The differences go 0, 1, 2, 3 and so on.")
	pairs := [][]int{{0, 0}, {1, 2}}
	if r.Misere {
		text = phrase.New("The balanced pairs are 2 2, 0 1, 3 5, 4 7, 6 10, 8 13 and so on, in either order. " +
			"From 3 5 on, each pair starts with the smallest number that is not used yet. " +
			"The differences go 2, 3, 4 and so on.")
		pairs = [][]int{{2, 2}, {0, 1}}
	}
	balanced := func(p move.Position) bool {
		listed := slices.Clone(pairs)
		for next := 3; len(listed) <= heapGap(p); next++ {
			if !slices.Contains(slices.Concat(listed...), next) {
				listed = append(listed, []int{next, next + len(listed)})
			}
		}
		return listed[heapGap(p)][0] == slices.Min(p.Heaps)
	}
	return []engine.Tip{{Text: text, Balanced: balanced}}
}
