package engine

import (
	"fmt"
	"strconv"
)

var nonlast = &Variant{
	name:      "nonlast",
	title:     "Non-last Nim",
	blurb:     "any heap but the one just played",
	rule:      "Take any number of counters from any heap except the one last taken from.",
	shown:     [][]int{{3, 4, 6}, {2, 3, 5}, {2, 4, 3, 6}},
	remembers: true,
	stalls:    true,
	symmetric: true,
	open:      func(v view) heapSet { return ^only(v.last) },
	refusal: func(p Position, _ Move) string {
		return fmt.Sprintf("Heap %d was just taken from, so it is barred this turn.", p.Last.Heap)
	},
	formula: &formula{covers: withoutFlags, lost: nonlastLost, landmarks: nonlastLandmarks, reason: nonlastReason},
	tip: says("Play as in classic Nim and leave an XOR of 0. You also win by leaving a position " +
		"whose only classic winning move is in the heap that you just barred."),
	chart: overHeaps(across, down, 3).afterMoveOn(1),
}

func nonlastLost(_ Rules, p Position) bool { return holders(p.Heaps)&^only(p.Last.Heap) == 0 }

// nonlastLandmarks marks where the largest odd column changes: the sizes that
// agree with the other heaps' XOR down to some bit form one block.
func nonlastLandmarks(_ Rules, p Position, heap int) []int {
	others := xor(p.Heaps) ^ p.size(heap)
	sizes := []int{others}
	for bit := 1; bit <= p.size(heap); bit <<= 1 {
		block := (others ^ bit) &^ (bit - 1)
		sizes = append(sizes, block, block+bit-1)
	}
	return sizes
}

func nonlastReason(r Rules, p Position) reason {
	terms, x, heaps := heapTerms(p.Heaps), xor(p.Heaps), holders(p.Heaps)
	measure := "XOR: " + strconv.Itoa(x)
	finding := "A balanced position has no winning move, as in classic Nim"
	if x != 0 {
		finding = fmt.Sprintf("Balancing it needs a heap with a group of %d, the largest odd column: %s.", topPower(x), nameHeaps(heaps.numbers(), "or"))
		switch {
		case p.Last.IsZero():
			finding += " No heap is barred yet"
		case nonlastLost(r, p):
			finding += " But that heap is barred"
			measure += fmt.Sprintf(", but only the barred heap %d could make it 0", p.Last.Heap)
		default:
			finding += fmt.Sprintf(" Only heap %d is barred", p.Last.Heap)
		}
	}
	return reason{
		move:    balancingMove(p.Heaps, heaps&^only(p.Last.Heap)),
		measure: Measure{measure, Figure{Sum: terms}},
		trap:    "No open heap can balance the columns, and after any move the other player has an open heap that can.",
		steps: append(balanceSteps(terms, "heap"),
			Step{Title: "Mind the barred heap", Figure: markTerms(terms, heaps), Text: finding + ", so " + fate(nonlastLost(r, p)) + "."}),
	}
}
