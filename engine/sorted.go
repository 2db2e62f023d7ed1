package engine

import (
	"fmt"
	"slices"
	"strconv"
)

var sorted = &Variant{
	name:      "sorted",
	title:     "Sorted Nim",
	blurb:     "the heaps must stay in order",
	rule:      "The heaps stand in order of size: take any number of counters from one, but never make it smaller than the one before.",
	shown:     [][]int{{2, 3, 5, 8}, {2, 4, 7}, {1, 4, 5, 7}},
	symmetric: true,
	arrange:   slices.Sort[[]int],
	limit:     gap,
	refusal: func(_ Position, m Move) string {
		return fmt.Sprintf("The heaps must stay in order, and that would make heap %d smaller than heap %d.", m.Heap, m.Heap-1)
	},
	sweep:   sweepSorted,
	formula: &formula{covers: withoutFlags, lost: sortedLost, landmarks: sortedLandmarks, reason: sortedReason},
	tip: says("Pair the heaps from the largest down, with a 0 for any that is left over. " +
		"The gaps within the pairs are a game of classic Nim: leave their XOR at 0."),
	chart: overHeaps(2, across, down),
}

// gap is how far a heap stands above the one before it.
func gap(p Position, heap int) int {
	if heap == 1 {
		return p.size(1)
	}
	return p.size(heap) - p.size(heap-1)
}

// sweepSorted skips the positions that are out of order: every move between the others is legal.
func sweepSorted(g *grid) {
	wins := make([]heapSet, g.size)
	for ; g.at < g.size; g.advance() {
		if wins[g.at] == 0 && (g.filled != 0 || !g.rules.Misere) && slices.IsSorted(g.heaps) {
			g.table.record(g.at, everyLast)
			g.spread(wins, everyLast)
		}
	}
}

// gaps are those of every second heap, counting back from the last.
func gaps(p Position) []int {
	var sizes []int
	for heap := 2 - len(p.Heaps)%2; heap <= len(p.Heaps); heap += 2 {
		sizes = append(sizes, gap(p, heap))
	}
	return sizes
}

func sortedLost(_ Rules, p Position) bool { return xor(gaps(p)) == 0 }

func sortedLandmarks(_ Rules, p Position, heap int) []int {
	x := xor(gaps(p))
	if (len(p.Heaps)-heap)%2 == 0 {
		return []int{p.size(heap) - gap(p, heap) + (gap(p, heap) ^ x)}
	}
	return []int{p.size(heap+1) - (gap(p, heap+1) ^ x)}
}

func sortedReason(r Rules, p Position) reason {
	sizes := gaps(p)
	var terms []Term
	var split []Split
	for i, size := range sizes {
		heap := 2 - len(p.Heaps)%2 + 2*i
		if heap > 1 {
			split = append(split, Split{strconv.Itoa(heap - 1), groups(Group{Size: p.size(heap - 1)})})
		}
		split = append(split, Split{strconv.Itoa(heap), groups(Group{Size: p.size(heap) - size}, Group{size, true})})
		terms = append(terms, Term{Label: strconv.Itoa(heap), Value: size})
	}
	lost := sortedLost(r, p)
	steps := []Step{{
		Title: "Measure the gaps", Figure: Figure{Split: split},
		Text: fmt.Sprintf("Pair the heaps from the largest down, and measure how far each pair's larger heap stands above its partner (or above 0). "+
			"These gaps are a game of classic Nim: %s.", FormatHeaps(sizes)),
	}}
	finding, move := "Any move narrows or widens one gap and breaks the balance", balancingMove(sizes, holders(sizes))
	if !lost {
		before := sizes[move.Heap-1]
		move.Heap = 2*move.Heap - len(p.Heaps)%2 // from the gap's number to its larger heap's
		finding = fmt.Sprintf("Narrowing heap %d's gap from %d to %d makes every column even", move.Heap, before, before-move.Count)
	}
	steps = append(append(steps, balanceSteps(terms, "gap")...), Step{
		Title: "Balance the gaps", Figure: markTerms(terms, holders(sizes)), Text: finding + ", so " + fate(lost) + ".",
	})
	return reason{
		measure: Measure{fmt.Sprintf("XOR: %d (of the gaps %s)", xor(sizes), FormatHeaps(sizes)), Figure{Sum: terms}},
		steps:   steps, move: move, trap: balanceTrap("gap"),
	}
}
