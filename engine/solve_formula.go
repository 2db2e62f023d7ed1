package engine

import (
	"slices"

	"nimbot/engine/move"
)

// Formula judges positions without a table.
type Formula struct {
	// Covers reports whether the formula holds for these heaps. It then holds
	// for every position that they lead to.
	Covers func(r Rules, heaps []int) bool
	Lost   func(Rules, move.Position) bool
	Reason func(SolvedPosition) Reason

	// Breakpoints lists sizes that a heap may be left at such that, between two
	// neighbouring ones, every size has the same outcome. 0 and 1 go without
	// saying. This is how winning moves are found among millions.
	Breakpoints func(r Rules, p move.Position, heap int) []int
	// Winning replaces breakpoints where the moves can be written down at once.
	Winning func(Rules, move.Position) move.Moves
}

// FormulaFor is the formula that judges these heaps, or nil if a search must.
func (r Rules) FormulaFor(heaps []int) *Formula {
	if f := r.Variant.Theory.Formula; f != nil && f.Covers(r.WithoutIdleCap(heaps), heaps) {
		return f
	}
	return nil
}

// byFormula is the oracle for a board that the variant's formula covers.
type byFormula struct{ rules Rules }

func (byFormula) TriesEveryMove() bool { return false }

func (o byFormula) Lost(p move.Position) bool {
	return o.rules.Variant.Theory.Formula.Lost(o.rules.WithoutIdleCap(p.Heaps), p)
}

func (o byFormula) Winning(p move.Position) move.Moves {
	f, r := o.rules.Variant.Theory.Formula, o.rules.WithoutIdleCap(p.Heaps)
	if f.Winning != nil {
		return f.Winning(r, p)
	}
	var wins move.Moves
	var next move.Position
	for _, span := range r.Legal(p) {
		changes := span.Changes()
		seconds := f.countRanges(r, p, changes[1], countRange{span.From2, span.To2})
		for _, a := range f.countRanges(r, p, changes[0], countRange{span.From, span.To}) {
			for _, b := range seconds {
				next.SetAfter(p, span.Move(a.from, b.from))
				if f.Lost(r, next) {
					part := span
					part.From, part.To, part.From2, part.To2 = a.from, a.to, b.from, b.to
					wins = wins.With(part)
				}
			}
		}
	}
	return wins
}

// countRange is a range of counts.
type countRange struct{ from, to int }

// countRanges cuts the counts of a change at each breakpoint, so that each part has one outcome.
func (f *Formula) countRanges(r Rules, p move.Position, change move.Change, counts countRange) []countRange {
	if counts.from == counts.to {
		return []countRange{counts}
	}
	sizes := []int{0, 1}
	if f.Breakpoints != nil {
		sizes = append(sizes, f.Breakpoints(r, p, change.Heap)...)
	}
	cuts := []int{counts.from, counts.to + 1}
	for _, size := range sizes {
		n := p.Size(change.Heap) - size
		if change.Added > 0 {
			n = -n
		}
		if counts.from <= n && n <= counts.to {
			cuts = append(cuts, n, n+1)
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	ranges := make([]countRange, len(cuts)-1)
	for i := range ranges {
		ranges[i] = countRange{cuts[i], cuts[i+1] - 1}
	}
	return ranges
}

// Remainder is what n is worth under a cap: whole rounds of Max+1 count for
// nothing, since the second player can always complete a round. Under a cap it is never negative.
func (r Rules) Remainder(n int) int {
	if r.Max == 0 {
		return n
	}
	round := r.Max + 1
	if n <= -round || n >= round {
		n = int(int32(n) % int32(round)) // much faster than dividing in 64 bits
	}
	if n < 0 {
		n += round
	}
	return n
}

// Remainders is the [Rules.Remainder] of each number.
func (r Rules) Remainders(numbers []int) []int {
	if r.Max == 0 {
		return numbers
	}
	values := make([]int, len(numbers))
	for i, n := range numbers {
		values[i] = r.Remainder(n)
	}
	return values
}
