package engine

import (
	"slices"
	"sort"
)

// table holds the outcome of every position that one board can lead to.
type table struct {
	// locate finds a position: its row, and which of the row's bits stands for
	// the heap last taken from.
	locate func(Position) (row, last int)
	width  int // bits in a row: one, or one for each heap and one for the start
	bits   []uint64
	index  int // bytes that locate holds on to
}

func rowWidth(r Rules, heaps int) int { return either(r.Variant.remembers, heaps+1, 1) }

func newTable(r Rules, heaps, rows int) *table {
	width := rowWidth(r, heaps)
	return &table{width: width, bits: make([]uint64, rows*width/64+2)}
}

// record marks a row as lost after a move on each heap in the set, with bit 0
// for the start. A narrow row keeps bit 0 alone.
func (t *table) record(row int, lost heapSet) {
	at := uint(row * t.width)
	value := uint64(lost) & (1<<t.width - 1)
	t.bits[at/64] |= value << (at % 64)
	t.bits[at/64+1] |= value >> (64 - at%64)
}

func (t *table) lost(p Position) bool {
	row, last := t.locate(p)
	at := uint(row*t.width + either(t.width > 1, last, 0))
	return t.bits[at/64]>>(at%64)&1 != 0
}

func (t *table) winningMoves(p Position, legal Moves) Moves {
	var wins Moves
	t.eachWin(p, legal, func(m Move) bool {
		wins = wins.with(m.span())
		return true
	})
	return wins
}

// eachWin tries the legal moves one by one, until found returns false.
func (t *table) eachWin(p Position, legal Moves, found func(Move) bool) {
	next := Position{Heaps: make([]int, len(p.Heaps))}
	for _, s := range legal {
		for n := s.From; n <= s.To; n++ {
			for n2 := s.From2; n2 <= s.To2; n2++ {
				if next.become(p, s.move(n, n2)); t.lost(next) && !found(next.Last) {
					return
				}
			}
		}
	}
}

func (t *table) bytes() int { return 8*len(t.bits) + t.index + tableOverhead }

// tableOverhead allows for a table's small parts and its entry in the cache.
const tableOverhead = 1 << 10

// plan is a way to build a board's table.
type plan struct {
	build func() *table
	heavy bool // takes more than a few milliseconds
}

// planTable picks how to solve a board that no formula covers.
func planTable(r Rules, heaps []int) (plan, bool) {
	if size := gridSize(heaps); size <= maxGrid {
		return plan{func() *table { return sweepGrid(r, heaps) }, size > maxGrid/32}, true
	}
	if f, ok := newFold(r, heaps); ok {
		return plan{f.build, true}, true
	}
	return plan{}, false
}

func solvable(r Rules, heaps []int) bool {
	if r.formulaFor(heaps) != nil {
		return true
	}
	_, ok := planTable(r, heaps)
	return ok
}

// checkSolvable refuses a board that is too large, naming one like it that fits.
func checkSolvable(r Rules, heaps []int) error {
	if solvable(r, heaps) {
		return nil
	}
	fits := largestFit(r, heaps)
	return refuse("That board is too large for %s. No formula covers it, so I solve every position, and I never guess. "+
		"With %s, sizes up to %d fit: try %s.", r.Title(), count(len(heaps), "heap"), fits, FormatHeaps(trimmed(heaps, fits)))
}

// largestFit is the size to which a board that is too large must be trimmed.
func largestFit(r Rules, heaps []int) int {
	return sort.Search(slices.Max(heaps), func(most int) bool { return !solvable(r, trimmed(heaps, most+1)) })
}

func trimmed(heaps []int, most int) []int {
	board := slices.Clone(heaps)
	for i := range board {
		board[i] = min(board[i], most)
	}
	return board
}
