package engine

import (
	"fmt"
	"slices"
	"strconv"
)

var adjacent = &Variant{
	name:      "adjacent",
	title:     "Adjacent Nim",
	blurb:     "next to the heap just played",
	rule:      "Take any number of counters from a heap next to the one last taken from (the first move may be anywhere).",
	shown:     [][]int{{2, 4, 5, 2}, {3, 5, 4}, {3, 2, 4, 3}},
	remembers: true,
	stalls:    true,
	open: func(v view) heapSet {
		return either(v.last == 0, v.filled, only(v.last-1)|only(v.last+1))
	},
	reach: func(_, heaps heapSet) heapSet { return either(heaps == 0, 0, heaps<<1|heaps>>1|only(0)) },
	refusal: func(p Position, m Move) string {
		return fmt.Sprintf("The last move was on heap %d, and heap %d is not next to it.", p.Last.Heap, m.Heap)
	},
	formula: &formula{
		covers: withoutFlags, lost: adjacentLost, reason: adjacentReason,
		landmarks: func(_ Rules, p Position, heap int) []int { return []int{partners(p.Heaps, heap)} },
	},
	tip: says("Pair counters of neighbouring heaps, starting from the left. Take the counters that are left without a partner: " +
		"you can then answer every move with the partners of what was taken."),
	chart: overHeaps(across, down, 3),
}

// pairUp pairs counters of neighbouring heaps, from both ends towards one heap.
// Any such order gives the most pairs. Entry i counts those between heap i and heap i+1.
func pairUp(heaps []int, towards int) (pairs []int, total int) {
	pairs = make([]int, len(heaps)+1)
	pair := func(i int) {
		pairs[i] = min(heaps[i-1]-pairs[i-1], heaps[i]-pairs[i+1])
		total += pairs[i]
	}
	for i := 1; i < towards; i++ {
		pair(i)
	}
	for i := len(heaps) - 1; i >= towards; i-- {
		pair(i)
	}
	return pairs, total
}

// partners is how many counters of a heap its neighbours could pair with,
// beyond the pairs that they make without it.
func partners(heaps []int, heap int) int {
	trial := slices.Clone(heaps)
	trial[heap-1] = 0
	_, without := pairUp(trial, heap)
	trial[heap-1] = 2 * MaxSize
	_, with := pairUp(trial, heap)
	return with - without
}

func unpaired(heaps []int) int {
	_, pairs := pairUp(heaps, len(heaps))
	spare := -2 * pairs
	for _, h := range heaps {
		spare += h
	}
	return spare
}

func adjacentLost(_ Rules, p Position) bool {
	if p.Last.IsZero() {
		return unpaired(p.Heaps) == 0
	}
	return p.size(p.Last.Heap) >= partners(p.Heaps, p.Last.Heap)
}

func adjacentReason(r Rules, p Position) reason {
	towards, direction := len(p.Heaps), "From the left"
	if !p.Last.IsZero() { // so that any spare counter that matters lands on an open heap
		towards, direction = p.Last.Heap, fmt.Sprintf("From the ends towards heap %d", p.Last.Heap)
	}
	pairs, total := pairUp(p.Heaps, towards)
	table := &Table{Head: []string{"Heap", "Size", "Paired", "Spare"}}
	var split []Split
	for i, h := range p.Heaps {
		spare := h - pairs[i] - pairs[i+1]
		table.Rows = append(table.Rows, TableRow{numerals([]int{i + 1, h, h - spare, spare}), spare > 0})
		split = append(split, Split{strconv.Itoa(i + 1), groups(Group{Size: pairs[i]}, Group{Size: pairs[i+1]}, Group{spare, true})})
	}
	lost, spare := adjacentLost(r, p), unpaired(p.Heaps)
	measure := fmt.Sprintf("Pairs: %d, with %d spare", total, spare)
	verdict := either(lost, "Every counter has a partner next door, with which its taking can be answered",
		"The first player can take spare counters and then answer every move with its partners")
	if !p.Last.IsZero() {
		measure += fmt.Sprintf("; one more on heap %d would %s", p.Last.Heap, either(lost, "add no pair", "add a pair"))
		verdict = fmt.Sprintf("The last move was on heap %d. Putting one counter back there would %s", p.Last.Heap,
			either(lost, "not make another pair: every counter beside it is needed in a pair, and can be answered by its partner",
				"make another pair: a neighbour has a counter to spare"))
	}
	return reason{
		measure: Measure{measure, Figure{Table: table}},
		trap:    "Whatever is taken has partners next door, so the other player always has an answer.",
		steps: []Step{
			{Title: "Pair up neighbours", Figure: Figure{Split: split}, Text: fmt.Sprintf(
				"%s, pair each counter with one in the next heap. That makes %s and leaves %d spare.", direction, count(total, "pair"), spare)},
			{Title: "Who runs out of answers", Figure: Figure{Table: table}, Text: verdict + ", so " + fate(lost) + "."},
		},
	}
}
