package grundy

import "slices"

// space numbers the sorted positions that some heaps of one rule can come to.
// A position is its live heaps, largest first. It is in the
// space if it weighs no more than the start, which no move can change. Numbers
// follow dictionary order, so every move leads to a lower one.
type space struct {
	rule    *Rule
	weights weighting
	budget  int
	live    []bool    // by size: the heap has a move, and is not single
	singles []int     // by size: 1 for a single heap
	ways    [][]int32 // ways[s][b] positions have no heap above s and weigh at most b
}

// weighting weighs a heap.
type weighting struct{ perMatch, perHeap int }

func (s weighting) weigh(size int) int { return s.perMatch*size + s.perHeap }

// smallestSpace reports false if the heaps may come to more than maxPositions.
func smallestSpace(r *Rule, sizes []int) (smallest *space, ok bool) {
	weightings := []weighting{{perMatch: 1}, {perHeap: 1}}
	takes := slices.Concat(r.takes, r.cycle)
	if i := slices.IndexFunc(takes, take.splits); i >= 0 {
		// A new heap costs at least the matches that are taken to make it.
		weightings = []weighting{{perMatch: 1, perHeap: takes[i].amount}}
	}
	for _, weights := range weightings {
		s, fits := newSpace(r, weights, sizes)
		if fits && (smallest == nil || s.count() < smallest.count()) {
			smallest = s
		}
	}
	return smallest, smallest != nil
}

func newSpace(r *Rule, weights weighting, sizes []int) (s *space, ok bool) {
	s = &space{rule: r, weights: weights, live: []bool{false}}
	for _, size := range sizes {
		if size > 0 {
			s.budget += weights.weigh(size)
		}
		for len(s.live) <= size {
			s.live = append(s.live, r.HasMove(len(s.live)))
		}
	}
	s.dropSingles()
	return s, s.countWays()
}

// countWays fills ways, unless there are more than maxPositions.
func (s *space) countWays() (fits bool) {
	row := slices.Repeat([]int32{1}, s.budget+1)
	for size, live := range s.live {
		if live {
			row = slices.Clone(row)
			weight := s.weights.weigh(size)
			for b := weight; b <= s.budget; b++ {
				row[b] += row[b-weight]
				if row[b] > maxPositions {
					return false
				}
			}
		}
		s.ways = append(s.ways, row)
	}
	return true
}

// dropSingles marks the single heaps, and leaves them out as if they had no move.
// A heap is single if it plays like one match: every move on it is its last.
func (s *space) dropSingles() {
	s.singles = make([]int, len(s.live))
	for size := len(s.live) - 1; size > 0; size-- { // downwards, since each looks at those below it
		if s.live[size] && !s.canStayInSpace(size) {
			s.live[size], s.singles[size] = false, 1
		}
	}
}

func (s *space) canStayInSpace(size int) bool {
	for c := range s.rule.Cuts(size) {
		if kept, splitOff := c.Leaves(size); s.live[kept] || s.live[splitOff] {
			return true
		}
	}
	return false
}

func (s *space) largest() int { return len(s.ways) - 1 }
func (s *space) count() int   { return int(s.ways[s.largest()][s.budget]) }

// with adds a heap to a position in place.
func (s *space) with(position []int, size int) []int {
	if !s.live[size] {
		return position
	}
	position = append(position, size)
	for i := len(position) - 1; i > 0 && position[i-1] < size; i-- {
		position[i], position[i-1] = position[i-1], size
	}
	return position
}

func (s *space) number(position []int) int {
	number, budget := 0, s.budget
	for _, size := range position {
		number += int(s.ways[size-1][budget])
		budget -= s.weights.weigh(size)
	}
	return number
}

// numberWith is the number of a position that has one more live heap.
func (s *space) numberWith(position []int, extra int) int {
	number, budget, ways, weights := 0, s.budget, s.ways, s.weights
	for _, size := range position {
		// The larger of the two comes first, and the other is still to be placed.
		size, extra = max(size, extra), min(size, extra)
		number += int(ways[size-1][budget])
		budget -= weights.weigh(size)
	}
	return number + int(ways[extra-1][budget])
}

// position is the inverse of number, with the weight that is to spare. It
// overwrites nearby, and is quickest if that is a position shortly before.
func (s *space) position(number int, nearby []int) (position []int, slack int) {
	position, budget := nearby[:0], s.budget
	for i := 0; number > 0; i++ {
		size := 1
		if i < len(nearby) && int(s.ways[nearby[i]-1][budget]) <= number {
			size = nearby[i]
		}
		for int(s.ways[size][budget]) <= number {
			size++
		}
		position = append(position, size)
		number -= int(s.ways[size-1][budget])
		budget -= s.weights.weigh(size)
	}
	return position, budget
}

func (s *space) bytes() int {
	const perRow, perCount = 33, 4
	bytes := perRow*len(s.ways) + perCount*(s.budget+1)
	for _, live := range s.live {
		if live {
			bytes += perCount * (s.budget + 1)
		}
	}
	return bytes
}
