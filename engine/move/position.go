package move

import (
	"slices"

	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/internal/phrase"
)

// The limits of a starting board.
const (
	MaxHeaps = 20
	MaxSize  = 1_000_000
)

// Position is the heaps and the move that led to them, on which the next move
// depends in some variants. Its Heaps are never changed in place.
type Position struct {
	Heaps []int
	Last  Move // zero at the start

	origins []int // for each heap that a split has made, the starting heap that it comes from

	pins, startingPins []heapPins // by heap; nil on a board without pins
}

// Origin is the starting heap that a heap is, or was split from.
func (p Position) Origin(heap int) int {
	if starting := len(p.Heaps) - len(p.origins); heap > starting {
		return p.origins[heap-starting-1]
	}
	return heap
}

// Unsplit is the heaps with every part put back in the heap that it was split from.
func (p Position) Unsplit() []int {
	heaps := make([]int, len(p.Heaps)-len(p.origins))
	for i, size := range p.Heaps {
		heaps[p.Origin(i+1)-1] += size
	}
	return heaps
}

// Size is the number of matches in a heap, by its number.
func (p Position) Size(heap int) int { return p.Heaps[heap-1] }

// After is the position that a legal move leads to.
func (p Position) After(m Move) Position {
	var next Position
	next.SetAfter(p, m)
	return next
}

// SetAfter is After without the allocation, for a scratch position in a loop.
func (p *Position) SetAfter(from Position, m Move) {
	p.Heaps = append(p.Heaps[:0], from.Heaps...)
	p.Last = m
	p.origins, p.pins, p.startingPins = from.origins, from.pins, from.startingPins
	if _, ok := from.Pins(m.Heap); ok {
		p.pins = from.pinsAfter(m)
	} else if from.HasPins() && m.SplitOff > 0 {
		p.pins = append(slices.Clip(from.pins), heapPins{})
	}
	if (takeShape{}).fits(m) { // the usual move, without a search for its shape
		p.Heaps[m.Heap-1] -= m.Count
		return
	}
	for _, c := range m.shape().changes(m) {
		if c.Heap != 0 {
			p.Heaps[c.Heap-1] += c.Added - c.Taken - c.SplitOff
		}
		if c.SplitOff > 0 {
			p.Heaps = append(p.Heaps, c.SplitOff)
			p.origins = append(slices.Clip(from.origins), from.Origin(c.Heap))
		}
	}
}

// CutTo is the move that leaves a heap at a size.
func (p Position) CutTo(heap, size int) Move { return Move{Heap: heap, Count: p.Size(heap) - size} }

// View is all that decides which heaps are open. A table sweep keeps one up to
// date as it goes, so it is cheaper than a Position.
type View struct {
	Heaps  []int
	Filled heapset.Set // the heaps that are not empty
	Last   int         // the heap last taken from, or 0
}

// View is what decides which heaps of p are open.
func (p Position) View() View {
	return View{Heaps: p.Heaps, Filled: heapset.Filled(p.Heaps), Last: p.Last.Heap}
}

// FormatHeaps writes sizes in order with single spaces, as [DecodeHeaps] and [ParseHeaps] read them.
func FormatHeaps(heaps []int) string { return heaplist.Join(heaps, " ") }

// HeapsArg is the argument {heaps} of a phrase.
func HeapsArg(heaps []int) phrase.Arg { return phrase.Text("heaps", FormatHeaps(heaps)) }

// SortedSizes is the heaps that aren't empty, smallest first. Positions that a member would take for one share it.
func SortedSizes(heaps []int) []int {
	return slices.DeleteFunc(slices.Sorted(slices.Values(heaps)), func(size int) bool { return size == 0 })
}
