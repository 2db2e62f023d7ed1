package deal

import (
	"math/rand/v2"
	"slices"

	"nimbot/engine"
)

// The limits of a board that is drawn for a question: it must suit a phone.
const (
	mostDrawnHeaps = 4
	mostDrawnSize  = 25
	// mostLoneHeap is how far a test or a race may go in a variant of one or two heaps.
	mostLoneHeap = 100
)

// layout is the kind of board to draw: so many heaps, each within these sizes.
type layout struct{ heaps, least, most int }

// fit adapts a layout to the rules. Where they call for fewer heaps, those get
// larger sizes, up to a ceiling, or there would be too few boards.
func (l layout) fit(r engine.Rules, ceiling int) layout {
	if _, err := r.Start(slices.Repeat([]int{1}, l.heaps)); err != nil {
		heaps := len(r.UsualBoard().Heaps)
		l = layout{heaps, l.least, max(2, min(ceiling, l.most*l.heaps/heaps))}
	}
	for l.most > 2 && !l.isPlayable(r) {
		l.most--
	}
	l.least = min(l.least, (l.most+1)/2)
	return l
}

func (l layout) isPlayable(r engine.Rules) bool { return engine.QuickToSolve(r, l.largest()) }

// boardsToRate is how many boards to rate: fewer than usual for a long sum, whose boards cost more.
func (l layout) boardsToRate(usual int) int {
	return usual * mostDrawnHeaps / max(l.heaps, mostDrawnHeaps)
}

func (l layout) largest() []int { return slices.Repeat([]int{l.most}, l.heaps) }

func (l layout) draw(rng *rand.Rand) []int {
	heaps := make([]int, l.heaps)
	for i := range heaps {
		heaps[i] = l.least + rng.IntN(l.most-l.least+1)
	}
	return heaps
}

// largeHeapLayout is a layout for rules that have no move on small heaps, such as "take 40 50".
func largeHeapLayout(r engine.Rules) layout {
	board := DefaultBoard(r, engine.First)
	largest := slices.Max(board)
	return layout{max(len(board), 2), (largest + 1) / 2, largest + 4}.fit(r, largest+4)
}
