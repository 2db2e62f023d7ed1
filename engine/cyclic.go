package engine

import (
	"fmt"
	"slices"
	"strconv"
)

var cyclic = &Variant{
	name:      "cyclic",
	title:     "Cyclic Nim",
	blurb:     "the heaps take turns, in a queue",
	rule:      "Take any number of counters from the heap at the front of the queue, which then goes to the back.",
	shown:     [][]int{{5, 3, 4, 6}, {4, 5, 3}, {6, 4, 5, 3}},
	remembers: true,
	open:      front,
	reach:     leadingTo,
	refusal: func(p Position, _ Move) string {
		return fmt.Sprintf("Only the heap at the front of the queue is open, and that is heap %d.", queue(p)[0])
	},
	notes: func(p Position) []string {
		notes := make([]string, len(p.Heaps))
		for i, heap := range queue(p) {
			notes[heap-1] = ordinal(i + 1)
		}
		return notes
	},
	remark: cyclicRemark,
	tip: says("No full formula is known. While no heap is 1, leave an even number of heaps, " +
		"with the first smallest one standing 1st, 3rd or 5th in the queue."),
	chart: overHeaps(across, down, 4, 5),
}

// front is the next non-empty heap after the last one played, going round.
func front(v view) heapSet {
	later := v.filled &^ (only(v.last+1) - 1)
	return either(later != 0, later, v.filled).leftmost()
}

// leadingTo is the last heaps that bring one of these to the front.
func leadingTo(filled, heaps heapSet) (lasts heapSet) {
	if first := filled.leftmost(); heaps&first != 0 {
		lasts = (first - 1) | ^(filled.rightmost() - 1)
		heaps &^= first
	}
	for ; heaps != 0; heaps &= heaps - 1 {
		heap := heaps.leftmost()
		lasts |= heap - (filled & (heap - 1)).rightmost()
	}
	return lasts
}

func queue(p Position) []int {
	heaps := p.view().filled.numbers()
	i := max(0, slices.Index(heaps, front(p.view()).first()))
	return slices.Concat(heaps[i:], heaps[:i])
}

func cyclicRemark(r Rules, p Position) *reason {
	order := queue(p)
	sizes := make([]int, len(order))
	for i, heap := range order {
		sizes[i] = p.size(heap)
	}
	place := slices.Index(sizes, slices.Min(sizes)) + 1
	patterned := withoutFlags(r, sizes) && slices.Min(sizes) > 1
	table := &Table{Head: []string{"Place", "Heap", "Size"}}
	for i, heap := range order {
		table.Rows = append(table.Rows, TableRow{[]string{ordinal(i + 1), strconv.Itoa(heap), strconv.Itoa(sizes[i])}, patterned && i+1 == place})
	}
	measure := "Queue: " + FormatHeaps(sizes)
	text := fmt.Sprintf("From the front, the sizes in the queue are %s.", FormatHeaps(sizes))
	if patterned {
		measure += fmt.Sprintf(" (%s, the smallest %s)", count(len(sizes), "heap"), ordinal(place))
		text += fmt.Sprintf(" With no heap of 1, a position is lost when the number of heaps is even and the first smallest stands 1st, 3rd, 5th and so on. "+
			"With %s and the smallest %s, %s.", count(len(sizes), "heap"), ordinal(place), fate(len(sizes)%2 == 0 && place%2 == 1))
	}
	why := oneStep(Measure{measure, Figure{Table: table}}, "Read the queue", text, "")
	return &why
}
