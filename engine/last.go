package engine

import "slices"

var last = &Variant{
	name:    "last",
	title:   "Last Nim",
	blurb:   "only the last heap",
	rule:    "Take any number of counters from the last heap that still has some.",
	shown:   [][]int{{3, 1, 1, 4}, {4, 2, 1, 3}, {2, 1, 4, 5}},
	open:    func(v view) heapSet { return v.filled.rightmost() },
	formula: inOrder(lastFirst, "1s at the end"),
	tip:     inOrderTip("while a larger heap remains, leave an odd number of 1s in a row at the end"),
	chart:   overHeaps(4, across, down),
}

func lastFirst(p Position) []int {
	order := p.view().filled.numbers()
	slices.Reverse(order)
	return order
}
