package grundy

import "slices"

// The bounds of a search, which keep it about as short as the building of any other table.
// The second is for heaps that have hundreds of moves each.
const (
	maxPositions = 300_000
	maxEffort    = 100_000_000
)

// Plan is a misère search that is known to fit its bounds.
//
// Two single heaps never change who wins, so a position's number has only the
// other heaps as its digits, and then a last bit for an odd number of singles.
type Plan struct {
	parts     []part
	partOf    []int // by index in the Sum; equal rules share a part
	positions int
	moves     int // from the start
}

// part is the heaps of one rule. Its position is one digit of a board's number.
type part struct {
	*space
	stride int
}

// PlanSearch sizes up the search of a board, without doing it. It reports
// false if that might pass maxPositions, or would take as long.
func PlanSearch(s Sum, heaps []Heap) (plan *Plan, ok bool) {
	plan = &Plan{positions: 2}
	var rules Sum
	for _, r := range s {
		i := slices.IndexFunc(rules, func(other *Rule) bool { return other.name == r.name })
		if i < 0 {
			i = len(rules)
			rules = append(rules, r)
		}
		plan.partOf = append(plan.partOf, i)
	}
	sizes := make([][]int, len(rules))
	for _, h := range heaps {
		if h.Size > s[h.Rule].searchLimit() {
			return nil, false
		}
		i := plan.partOf[h.Rule]
		sizes[i] = append(sizes[i], h.Size)
		plan.moves += s[h.Rule].CountCuts(h.Size)
	}
	for i, r := range rules {
		space, fits := smallestSpace(r, sizes[i])
		if !fits || plan.positions*space.count() > maxPositions {
			return nil, false
		}
		plan.parts = append(plan.parts, part{space, plan.positions})
		plan.positions *= space.count()
	}
	return plan, plan.Effort() <= 1
}

// searchLimit is the largest heap to search. Even sizing up a search tries every amount
// of a repeating code on every smaller heap.
func (r *Rule) searchLimit() int {
	if r.kind == repeatingCode {
		return repeatingSplitLimit
	}
	return usualLimit
}

// Effort is roughly the moves that the search may try, as a share of the most allowed.
func (p *Plan) Effort() float64 {
	const leastMoves = 50 // a position with fewer still costs about as much
	return float64(p.positions*max(p.moves, leastMoves)) / maxEffort
}

// Search knows who wins misère play from every position that a board can come
// to. It is safe for concurrent use.
type Search struct {
	plan *Plan
	lost []bool // by number
}

// Run does the search. It works back from each lost position to those that can
// move to it, so a position that is won costs nothing more than its mark.
func (p *Plan) Run() *Search {
	retreats := make([]*predecessorFinder, len(p.parts))
	for i, part := range p.parts {
		retreats[i] = newPredecessorFinder(part.space)
	}
	s := &Search{plan: p, lost: slices.Repeat([]bool{true}, p.positions)}
	s.lost[0] = false // it has no move, so whoever faces it has won
	for number := range p.positions {
		if !s.lost[number] {
			continue
		}
		if number%2 == 0 {
			s.lost[number+1] = false // by taking the odd single
		}
		for i, part := range p.parts {
			own := number / part.stride % part.count()
			for _, earlier := range retreats[i].from(own) {
				s.lost[(number+(earlier.number-own)*part.stride)^earlier.singles%2] = false
			}
		}
	}
	return s
}

// Lost reports whether whoever moves now loses against best play.
func (s *Search) Lost(heaps []Heap) bool {
	number, singles := 0, 0
	position := make([]int, 0, len(heaps))
	for i, part := range s.plan.parts {
		position = position[:0]
		for _, h := range heaps {
			if s.plan.partOf[h.Rule] == i {
				position = part.with(position, h.Size)
				singles += part.singles[h.Size]
			}
		}
		number += part.number(position) * part.stride
	}
	return s.lost[number+singles%2]
}

// Winning is every move on heaps[i] that leaves a lost position, in order.
func (s *Search) Winning(heaps []Heap, i int) []Cut {
	from := heaps[i]
	next := append(slices.Clone(heaps), Heap{Rule: from.Rule})
	var winning []Cut
	for c := range s.plan.parts[s.plan.partOf[from.Rule]].rule.Cuts(from.Size) {
		next[i].Size, next[len(heaps)].Size = c.Leaves(from.Size)
		if s.Lost(next) {
			winning = append(winning, c)
		}
	}
	return winning
}

// Bytes is about how much memory the search holds.
func (s *Search) Bytes() int {
	bytes := len(s.lost)
	for _, part := range s.plan.parts {
		bytes += part.bytes() + overheadBytes
	}
	return bytes
}
