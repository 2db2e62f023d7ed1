package engine

import (
	"fmt"
	"slices"
)

var specker = &Variant{
	name:      "specker",
	title:     "Specker's Nim",
	blurb:     "take from one heap, add to a larger",
	rule:      "Take any number of counters from one heap, then add one or more new ones to another heap that was at least as large.",
	shown:     [][]int{{2, 3, 5}, {2, 3, 4, 5}, {3, 5, 6}},
	stalls:    true,
	symmetric: true,
	uncapped:  true,
	mostHeaps: 5,
	pairs:     speckerMoves,
	refusal:   speckerRefusal,
	formula:   &formula{covers: always, lost: speckerLost, landmarks: otherSizes, reason: speckerReason},
	tip: func(r Rules) string {
		return "Ignore one largest heap, and leave the rest in equal pairs." + either(r.Misere, " "+speckerEnding, "")
	},
	chart: overHeaps(across, down, 8),
}

const speckerEnding = "In misère, when your move leaves none of the rest above 1, leave an odd number of them instead."

// giftRoom is how far above the largest heap a gift may reach. The original
// game has no cap; this one removes no move that the strategy needs.
const giftRoom = 10

func speckerMoves(_ Rules, p Position) Moves {
	var legal Moves
	ceiling := slices.Max(p.Heaps) + giftRoom
	for i, a := range p.Heaps {
		for j, b := range p.Heaps {
			if i != j && 0 < a && a <= b {
				legal = append(legal, Span{Heap: i + 1, From: 1, To: a, Heap2: j + 1, From2: 1, To2: ceiling - b, Gift: true})
			}
		}
	}
	return legal
}

func speckerRefusal(p Position, m Move) string {
	switch {
	case !m.Gift || m.Heap == m.Heap2:
		return "A move takes from one heap and adds to another, as in 1:2 3:+4."
	case p.size(m.Heap) > p.size(m.Heap2):
		return fmt.Sprintf("You must add to a heap at least as large as the one you take from, and heap %d is smaller than heap %d.", m.Heap2, m.Heap)
	}
	return fmt.Sprintf("A heap may grow to at most %d above what was the largest heap.", giftRoom)
}

// speckerRest is the non-empty heaps in order, without one largest.
func speckerRest(heaps []int) []int {
	sizes := ascending(heaps, 1)
	return sizes[:len(sizes)-1]
}

func inPairs(sorted []int) bool {
	for pair := range slices.Chunk(sorted, 2) {
		if len(pair) < 2 || pair[0] != pair[1] {
			return false
		}
	}
	return true
}

func speckerLost(r Rules, p Position) bool {
	rest := speckerRest(p.Heaps)
	return flip(r, rest, inPairs(rest))
}

func speckerReason(r Rules, p Position) reason {
	rest, aside := speckerRest(p.Heaps), largest(p.Heaps).rightmost()
	figure := heapTable(p.Heaps, func(heap int) string {
		switch twins := sized(p.Heaps, p.size(heap)) &^ aside; {
		case aside.has(heap):
			return "set aside"
		case twins.count()%2 == 1 && twins.rightmost().has(heap):
			return "unpaired"
		}
		return ""
	})
	state := either(inPairs(rest), "in equal pairs", "not in equal pairs")
	test := "A position is lost when the rest are in equal pairs"
	trap := "Any move spoils a pair, and the other player can mend it."
	ending := r.Misere && noneAbove1(rest)
	if ending {
		state = "an " + parity(len(rest)) + " number of 1s"
		test = "In misère, with none of the rest above 1, a position is lost when their number is odd"
		trap = "Any move spoils the odd number of 1s, and the other player can restore it."
	}
	why := oneStep(Measure{fmt.Sprintf("Without one largest heap: %s (%s)", FormatHeaps(rest), state), figure}, "Look for pairs",
		fmt.Sprintf("Set aside one largest heap, heap %d. %s. Here the rest is %s: %s, so %s.",
			aside.first(), test, FormatHeaps(rest), state, fate(speckerLost(r, p))), trap)
	if r.Misere && !ending {
		return why.endingOtherwise(speckerEnding)
	}
	return why
}
