package engine

import "fmt"

var sticky = &Variant{
	name:      "sticky",
	title:     "Sticky Nim",
	blurb:     "finish a heap before starting another",
	rule:      "Take any number of counters from one heap, but once a heap is started, both players must stay on it until it is empty.",
	shown:     [][]int{{1, 3, 4, 2}, {3, 1, 1, 4}, {2, 5, 3}},
	remembers: true,
	symmetric: true,
	open:      func(v view) heapSet { return either(v.filled.has(v.last), only(v.last), v.filled) },
	refusal: func(p Position, _ Move) string {
		return fmt.Sprintf("Heap %d has been started, and must be emptied first.", p.Last.Heap)
	},
	formula: &formula{covers: withoutMax, lost: stickyLost, reason: flipping(stickyReason)},
	tip: saysFlipped("Cut a larger heap down to 1: your opponent must finish it, and you choose again. " +
		"On the last larger heap, decide who gets the final counter by taking it all or leaving one."),
	chart: overHeaps(across, down, 1).afterMoveOn(1),
}

// tiedTo is the size of the heap that the mover must stay on, or 0 if they are free.
func tiedTo(p Position) int {
	if p.Last.IsZero() {
		return 0
	}
	return p.size(p.Last.Heap)
}

func stickyLost(r Rules, p Position) bool {
	if noneAbove1(p.Heaps) {
		return flip(r, p.Heaps, sized(p.Heaps, 1).count()%2 == 0)
	}
	return tiedTo(p) == 1
}

func stickyReason(r Rules, p Position) reason {
	measure := Measure{"Free to choose a heap above 1", markHeaps(p.Heaps, aboveOne(p.Heaps), "control")}
	situation := fmt.Sprintf("The player to move is free to pick %s", nameHeaps(aboveOne(p.Heaps).numbers(), "or"))
	if size := tiedTo(p); size > 0 {
		measure = Measure{fmt.Sprintf("Tied to heap %d, which has %d", p.Last.Heap, size), markHeaps(p.Heaps, only(p.Last.Heap), "tied")}
		situation = fmt.Sprintf("The player to move is tied to heap %d, which has %d", p.Last.Heap, size)
	}
	return oneStep(measure, "Who has a choice",
		fmt.Sprintf("Whoever gets to play a heap above 1 is in control: leaving one counter forces the reply, and taking it all lets the opponent choose next. %s, so %s.",
			situation, fate(stickyLost(r, p))),
		"A player tied to a heap of 1 must take it, which frees the other to take control again.")
}
