package engine

import (
	"fmt"
	"slices"
)

var end = &Variant{
	name:  "end",
	title: "End Nim",
	blurb: "only the first or last heap",
	rule:  "Take any number of counters from the first or the last heap that still has some.",
	shown: [][]int{{3, 5, 2, 4}, {4, 2, 6, 3}, {5, 3, 2}},
	open:  endOpen,
	formula: &formula{
		covers: withoutMax, lost: endLost, reason: flipping(endReason),
		landmarks: func(r Rules, p Position, heap int) []int { return []int{balancingEnd(r, p, heap)} },
	},
	tip: saysFlipped("For any inner heaps and one end, exactly one size of the other end is lost for the player to move, " +
		"and the two ends then differ by at most 1. Shapes to leave look like 4 4, 4 7 4 (the middle must differ) and 4 7 7 4."),
	chart: overHeaps(across, 3, 5, down),
}

func endOpen(v view) heapSet { return v.filled.leftmost() | v.filled.rightmost() }

// flanks gives the one size that makes a lost position when placed to the left
// of a run of heaps, and the one that does on its right.
func flanks(run []int) (left, right int) {
	if len(run) == 0 {
		return 0, 0
	}
	// Entry i is for the run of the current length that starts at i.
	var lefts, rights [MaxHeaps]int
	copy(lefts[:], run)
	copy(rights[:], run)
	for length := 2; length <= len(run); length++ {
		for i := 0; i+length <= len(run); i++ {
			lefts[i], rights[i] = extend(lefts[i], rights[i], run[i+length-1]), extend(rights[i+1], lefts[i+1], run[i])
		}
	}
	return lefts[0], rights[0]
}

// extend is a run's near flank once a heap of x has joined its far side.
func extend(near, far, x int) int {
	switch {
	case x == far:
		return 0
	case far < x && x <= near:
		return x - 1
	case near <= x && x < far:
		return x + 1
	}
	return x
}

// balancingEnd is the size at which an end heap makes the position lost.
func balancingEnd(r Rules, p Position, heap int) int {
	rest := nonEmpty(slices.Concat(p.Heaps[:heap-1], p.Heaps[heap:]))
	left, right := flanks(rest)
	size := either(heap == p.view().filled.first(), left, right)
	if r.Misere && noneAbove1(rest) {
		return 1 - size
	}
	return size
}

func endLost(r Rules, p Position) bool {
	filled := p.view().filled
	if filled == 0 {
		return !r.Misere
	}
	return p.size(filled.first()) == balancingEnd(r, p, filled.first())
}

func endReason(r Rules, p Position) reason {
	ends := endOpen(p.view())
	const trap = "Only one size of an end balances the rest, so changing either end breaks the balance, and the other player can restore it."
	if ends.count() == 1 {
		return oneStep(Measure{"One heap is left", markHeaps(p.Heaps, ends, "both ends")}, "One heap",
			"One heap is left, so whoever moves now decides who takes its last counter, and wins.", trap)
	}
	a, b := ends.first(), ends.rightmost().first()
	wantA, wantB := balancingEnd(r, p, a), balancingEnd(r, p, b)
	figure := heapTable(p.Heaps, func(heap int) string {
		return either(ends.has(heap), fmt.Sprintf("balances at %d", either(heap == a, wantA, wantB)), "")
	})
	why := reason{
		measure: Measure{fmt.Sprintf("Ends: %d and %d; they balance the rest at %d and %d", p.size(a), p.size(b), wantA, wantB), figure},
		trap:    trap,
	}
	finding := "They are at those sizes already"
	if cut, want := either(wantA < p.size(a), a, b), either(wantA < p.size(a), wantA, wantB); want < p.size(cut) {
		finding, why.move = fmt.Sprintf("Heap %d can be cut down to %d", cut, want), Move{Heap: cut, Count: p.size(cut) - want}
	}
	why.steps = []Step{
		{Title: "Look at the ends", Text: fmt.Sprintf("Only the ends are open: heap %d with %d, and heap %d with %d. "+
			"In a lost position they differ by at most 1.", a, p.size(a), b, p.size(b))},
		{Title: "The size that balances", Figure: figure, Text: fmt.Sprintf("Given the other heaps, exactly one size of an end makes the position lost: "+
			"%d for heap %d, or %d for heap %d. %s, so %s.", wantA, a, wantB, b, finding, fate(endLost(r, p)))},
	}
	return why
}
