package engine

// maxGrid is the most positions in a swept table. It admits one heap of
// MaxSize, and MaxHeaps heaps of 1.
const maxGrid = 1 << 20

// gridSize multiplies the heap+1 values, stopping once past maxGrid.
func gridSize(heaps []int) int {
	size := 1
	for _, h := range heaps {
		if size *= h + 1; size > maxGrid {
			break
		}
	}
	return size
}

// grid walks through every position below a board, in an order in which each
// move leads to an earlier one. Instead of searching the moves of a position,
// a sweep has each lost position mark the later ones that can move to it.
type grid struct {
	view    // the current position
	at      int
	size    int
	rules   Rules
	top     []int
	strides []int
	room    heapSet // the heaps that are below their top
	table   *table
}

func sweepGrid(r Rules, top []int) *table {
	strides := make([]int, len(top))
	size := 1
	for i, h := range top {
		strides[i] = size
		size *= h + 1
	}
	t := newTable(r, len(top), size)
	t.locate = func(p Position) (row, last int) {
		for i, h := range p.Heaps {
			row += h * strides[i]
		}
		return row, p.Last.Heap
	}
	g := &grid{
		view: view{heaps: make([]int, len(top))}, room: Position{Heaps: top}.view().filled,
		size: size, rules: r, top: top, strides: strides, table: t,
	}
	if r.Variant.sweep != nil {
		r.Variant.sweep(g)
	} else {
		sweepOpenHeaps(g)
	}
	return t
}

// advance steps to the next position, like an odometer.
func (g *grid) advance() {
	g.at++
	for i, top := range g.top {
		heap := only(i + 1)
		if g.heaps[i] < top {
			g.heaps[i]++
			g.filled |= heap
			if g.heaps[i] == top {
				g.room &^= heap
			}
			return
		}
		if top > 0 {
			g.heaps[i] = 0
			g.filled &^= heap
			g.room |= heap
		}
	}
}

// line gives the later positions that reach the current one by a move on a
// heap: every stride-th, up to far.
func (g *grid) line(heap int) (stride, far int) {
	i := heap - 1
	return g.strides[i], g.at + g.strides[i]*g.rules.capped(g.top[i]-g.heaps[i])
}

// spread marks, for each heap in the set, the positions on its line. It starts
// at the far end and stops at an earlier mark, so each is set only once.
func (g *grid) spread(marks []heapSet, heaps heapSet) {
	for heaps &= g.room; heaps != 0; heaps &= heaps - 1 {
		heap := heaps.leftmost()
		stride, far := g.line(heaps.first())
		for ; far > g.at && marks[far]&heap == 0; far -= stride {
			marks[far] |= heap
		}
	}
}

// everyLast is a row that is lost whatever the last move was.
const everyLast = ^heapSet(0)

// sweepOpenHeaps solves the variants that only restrict which heap is taken from.
func sweepOpenHeaps(g *grid) {
	wins := make([]heapSet, g.size) // the heaps that hold a move to a lost position
	for ; g.at < g.size; g.advance() {
		lost := g.lostAfter(wins[g.at])
		if lost != 0 {
			g.table.record(g.at, lost)
			g.spread(wins, either(g.table.width > 1, lost, everyLast))
		}
	}
}

// lostAfter is the last heaps after which the current position is lost, given
// the heaps that hold a winning move.
func (g *grid) lostAfter(winning heapSet) (lost heapSet) {
	if reach := g.rules.Variant.reach; reach != nil {
		lost = ^reach(g.filled, winning) & (only(g.table.width) - 1)
		if g.rules.Misere {
			lost &= reach(g.filled, g.filled)
		}
		return lost
	}
	v := g.view
	for v.last = range g.table.width {
		if heaps := g.rules.Variant.open(v) & v.filled; heaps&winning == 0 && (heaps != 0 || !g.rules.Misere) {
			lost |= only(v.last)
		}
	}
	return lost
}
