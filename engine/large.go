package engine

import (
	"fmt"
	"slices"
)

var large = &Variant{
	name:      "large",
	title:     "Large Nim",
	blurb:     "only a largest heap",
	rule:      "Take any number of counters from a largest heap.",
	shown:     [][]int{{3, 5, 3, 6}, {5, 5, 2, 5}, {2, 4, 6}},
	symmetric: true,
	open:      func(v view) heapSet { return largest(v.heaps) },
	formula:   &formula{covers: withoutMax, lost: largeLost, landmarks: otherSizes, reason: flipping(largeReason)},
	tip:       saysFlipped("Leave an even number of largest heaps."),
	chart:     overHeaps(across, down, 6),
}

func largest(heaps []int) heapSet {
	size := slices.Max(heaps)
	return either(size > 0, sized(heaps, size), 0)
}

func largeLost(r Rules, p Position) bool { return flip(r, p.Heaps, largest(p.Heaps).count()%2 == 0) }

func largeReason(r Rules, p Position) reason {
	heaps, size := largest(p.Heaps), slices.Max(p.Heaps)
	n := heaps.count()
	return oneStep(
		Measure{fmt.Sprintf("Largest heaps: %d of size %d (%s)", n, size, parity(n)), markHeaps(p.Heaps, heaps, "largest")},
		"Count the largest heaps",
		fmt.Sprintf("A position is lost when the number of largest heaps is even. The largest size is %d, with %s, an %s number, so %s.",
			size, count(n, "heap"), parity(n), fate(largeLost(r, p))),
		"Any move shrinks one of the largest heaps and leaves an odd number, and the other player can make it even again.")
}
