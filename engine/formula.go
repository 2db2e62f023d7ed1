package engine

import "slices"

// formula judges positions without a table.
type formula struct {
	// covers reports whether the formula holds for these heaps. It then holds
	// for every position that they lead to.
	covers func(r Rules, heaps []int) bool
	lost   func(Rules, Position) bool
	reason func(Rules, Position) reason

	// landmarks lists sizes that a heap may be left at such that, between two
	// neighbouring ones, every size has the same outcome. 0 and 1 go without
	// saying. This is how winning moves are found among millions.
	landmarks func(r Rules, p Position, heap int) []int
	// winning replaces landmarks where the moves can be written down at once.
	winning func(Rules, Position) Moves
}

func always(Rules, []int) bool           { return true }
func withoutMax(r Rules, _ []int) bool   { return r.Max == 0 }
func withoutFlags(r Rules, _ []int) bool { return r.Max == 0 && !r.Misere }

// flip turns a normal-play outcome into the misère one, for the variants where
// they differ only once no heap is above 1.
func flip(r Rules, heaps []int, lost bool) bool {
	return lost != (r.Misere && noneAbove1(heaps))
}

// otherSizes serves formulas that only compare heaps with one another.
func otherSizes(_ Rules, p Position, _ int) []int { return p.Heaps }

func (f *formula) winningMoves(r Rules, p Position) Moves {
	if f.winning != nil {
		return f.winning(r, p)
	}
	var wins Moves
	next := Position{Heaps: make([]int, len(p.Heaps))}
	for _, s := range r.Legal(p) {
		seconds := []stretch{{}}
		if s.Heap2 != 0 {
			seconds = f.stretches(r, p, s.Heap2, s.To2, s.Gift)
		}
		for _, a := range f.stretches(r, p, s.Heap, s.To, false) {
			for _, b := range seconds {
				if next.become(p, s.move(a.from, b.from)); f.lost(r, next) {
					wins = wins.with(Span{Heap: s.Heap, From: a.from, To: a.to, Heap2: s.Heap2, From2: b.from, To2: b.to, Gift: s.Gift})
				}
			}
		}
	}
	return wins
}

// stretch is a range of counts that all have the same outcome.
type stretch struct{ from, to int }

// stretches cuts the counts 1..most at each landmark.
func (f *formula) stretches(r Rules, p Position, heap, most int, gift bool) []stretch {
	sizes := []int{0, 1}
	if f.landmarks != nil {
		sizes = append(sizes, f.landmarks(r, p, heap)...)
	}
	cuts := []int{1, most + 1}
	for _, size := range sizes {
		if n := either(gift, size-p.size(heap), p.size(heap)-size); 1 <= n && n <= most {
			cuts = append(cuts, n, n+1)
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	stretches := make([]stretch, len(cuts)-1)
	for i := range stretches {
		stretches[i] = stretch{cuts[i], cuts[i+1] - 1}
	}
	return stretches
}

// formulaFor is the formula that judges these heaps, or nil if a table must.
func (r Rules) formulaFor(heaps []int) *formula {
	if f := r.Variant.formula; f != nil && f.covers(r.on(heaps), heaps) {
		return f
	}
	return nil
}
