package engine

import (
	"math"
	"slices"
)

var small = &Variant{
	name:      "small",
	title:     "Small Nim",
	blurb:     "only a smallest heap",
	rule:      "Take any number of counters from a smallest heap that still has some.",
	shown:     [][]int{{2, 3, 4, 5}, {1, 1, 3, 4}, {3, 3, 5}},
	symmetric: true,
	open:      smallOpen,
	formula:   inOrder(smallestFirst, "heaps of 1"),
	tip:       inOrderTip("while a larger heap remains, leave an odd number of heaps of 1"),
	chart:     overHeaps(across, down, 4),
}

func smallOpen(v view) heapSet {
	least := math.MaxInt
	for _, h := range v.heaps {
		if h > 0 {
			least = min(least, h)
		}
	}
	return sized(v.heaps, least)
}

// smallestFirst is the order of play: a smallest heap stays smallest until it is empty.
func smallestFirst(p Position) []int {
	order := p.view().filled.numbers()
	slices.SortStableFunc(order, func(a, b int) int { return p.size(a) - p.size(b) })
	return order
}
