package engine

import (
	"iter"
	"slices"
)

// maxFoldWork bounds positions × moves × heaps for a folded table, so that the
// slowest takes about as long as the slowest grid.
const maxFoldWork = 12_000_000

// maxFoldSize bounds the heaps of a folded table, and so the size of its index.
const maxFoldSize = 1000

// fold is a table that keeps one row for all orderings of the same heaps. It
// reaches boards of many small heaps that are far too large for a grid, and
// further still when a cap leaves each position few moves.
type fold struct {
	rules Rules
	top   []int // in ascending order
	// ways[i][v] counts the ascending sequences for top[i:] that start at v or more.
	ways [][]int32
}

func newFold(r Rules, heaps []int) (*fold, bool) {
	top := slices.Sorted(slices.Values(heaps))
	n, largest := len(top), top[len(top)-1]
	if !r.Variant.symmetric || largest > maxFoldSize {
		return nil, false
	}
	ways := make([][]int32, n+1)
	ways[n] = slices.Repeat([]int32{1}, largest+2)
	for i := n - 1; i >= 0; i-- {
		ways[i] = make([]int32, largest+2)
		for v := top[i]; v >= 0; v-- {
			ways[i][v] = min(ways[i][v+1]+ways[i+1][v], maxFoldWork)
		}
	}
	moves := max(r.Legal(Position{Heaps: slices.Repeat([]int{largest}, n)}).Len(), n*r.capped(largest))
	work := int(ways[0][0]) * rowWidth(r, n) * (min(moves, maxFoldWork) + foldRowCost) * n
	return &fold{rules: r, top: top, ways: ways}, work <= maxFoldWork
}

// foldRowCost is the fixed work for a position, counted in moves.
const foldRowCost = 12

func (f *fold) build() *table {
	t := newTable(f.rules, len(f.top), int(f.ways[0][0]))
	t.locate = foldedLocator(f.ways)
	t.index = 4 * len(f.ways) * len(f.ways[0])
	row := 0
	for heaps := range sequences(0, f.top, true) {
		var lost heapSet
		for last := range t.width {
			p := Position{Heaps: heaps, Last: Move{Heap: last}}
			legal := f.rules.Legal(p)
			moves, wins := legal.Len(), 0
			t.eachWin(p, legal, func(Move) bool {
				wins++
				return !f.rules.won(moves, wins)
			})
			if !f.rules.won(moves, wins) {
				lost |= only(last)
			}
		}
		t.record(row, lost)
		row++
	}
	return t
}

// foldedLocator ranks a position's sorted heaps among all ascending sequences.
func foldedLocator(ways [][]int32) func(Position) (row, last int) {
	return func(p Position) (row, last int) {
		var buffer [MaxHeaps]int
		heaps := buffer[:len(p.Heaps)]
		for i, h := range p.Heaps { // one move leaves them nearly in order, which suits an insertion sort
			for ; i > 0 && heaps[i-1] > h; i-- {
				heaps[i] = heaps[i-1]
			}
			heaps[i] = h
		}
		previous := 0
		for i, h := range heaps {
			row += int(ways[i][previous] - ways[i][h])
			previous = h
		}
		if p.Last.Heap != 0 {
			last = slices.Index(heaps, p.size(p.Last.Heap)) + 1
		}
		return row, last
	}
}

// sequences yields, in dictionary order, every board with heaps from least up
// to top, or only the ascending ones. It reuses the slice.
func sequences(least int, top []int, ascendingOnly bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		heaps := slices.Repeat([]int{least}, len(top))
		for yield(heaps) {
			i := len(heaps) - 1
			for i >= 0 && heaps[i] >= top[i] {
				i--
			}
			if i < 0 {
				return
			}
			heaps[i]++
			for j := i + 1; j < len(heaps); j++ {
				heaps[j] = either(ascendingOnly, heaps[i], least)
			}
		}
	}
}
