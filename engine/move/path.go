package move

import "slices"

// A member builds a move by choosing numbers one at a time: a heap, a count and,
// for some shapes, more. The numbers so far are a path. Paths travel in the ids
// of controls, so their meaning must never change.

// pathPattern is the paths that lead to the moves of one span.
type pathPattern struct {
	shape  shape
	ranges []numberRange
}

// numberRange is one number of a pattern, with the values that it may have.
type numberRange struct {
	ask      Ask
	from, to int
}

func onlyHeap(heap int) numberRange { return numberRange{askHeap, heap, heap} }

// endOfPath ends a path that is a move already, but could have gone on to another.
const endOfPath = 0

// lastChosen reads the end of a path that ends with a heap and a count.
func lastChosen(path []int) (heap, count int) { return path[len(path)-2], path[len(path)-1] }

// beginsWith reports whether the pattern begins with a path.
func (r pathPattern) beginsWith(path []int) bool {
	if len(path) > len(r.ranges) {
		return false
	}
	for i, n := range path {
		if n < r.ranges[i].from || n > r.ranges[i].to {
			return false
		}
	}
	return true
}

// firstPath is the pattern's path with the least number from each range.
func (r pathPattern) firstPath() []int {
	path := make([]int, len(r.ranges))
	for i, s := range r.ranges {
		path[i] = s.from
	}
	return path
}

// pathState is where a path stands among the legal moves.
type pathState struct {
	path   []int
	move   Move          // the move that the path spells, if it is one
	onward []pathPattern // the patterns that go on from it
}

func followPath(legal Moves, path []int) pathState {
	f := pathState{path: slices.Clip(path)}
	for _, span := range legal {
		for _, r := range span.shape().pathPatterns(span) {
			f.add(r)
		}
	}
	return f
}

func (f *pathState) add(r pathPattern) {
	switch {
	case !r.beginsWith(f.path):
	case len(r.ranges) == len(f.path):
		f.move = r.shape.fromPath(f.path)
	default:
		f.onward = append(f.onward, r)
	}
}

// choose is the state after one more number.
func (f pathState) choose(n int) pathState {
	next := pathState{path: slices.Concat(f.path, []int{n})}
	for _, r := range f.onward {
		next.add(r)
	}
	return next
}

// skipSoleCount passes over a count that has one value and is no move by itself.
func (f pathState) skipSoleCount() pathState {
	if counts := f.numbers(1); len(f.path) == 1 && counts != nil {
		if next := f.choose(counts[0]); next.move.IsZero() && next.ask() != askHeap {
			return next
		}
	}
	return f
}

// ask is the question that comes next. All the patterns that go on agree on it.
func (f pathState) ask() Ask { return f.onward[0].ranges[len(f.path)].ask }

// heap is the one that the path chose last.
func (f pathState) heap() int {
	heap := 0
	for i, n := range f.path {
		if f.onward[0].ranges[i].ask == askHeap {
			heap = n
		}
	}
	return heap
}

// back is the path from before the latest pair of heap and count.
func (f pathState) back() []int { return append([]int{}, f.path[:(len(f.path)-1)/2*2]...) }

// bounds are the least and the most that the next number may be.
func (f pathState) bounds() (least, most int) {
	first := f.onward[0].ranges[len(f.path)]
	least, most = first.from, first.to
	for _, r := range f.onward[1:] {
		s := r.ranges[len(f.path)]
		least, most = min(least, s.from), max(most, s.to)
	}
	return least, most
}

// numbers lists the values of the next number in order, or is nil if there are more than most.
func (f pathState) numbers(most int) []int {
	var numbers []int
	for _, r := range f.onward {
		s := r.ranges[len(f.path)]
		for n := s.from; n <= s.to; n++ {
			if at, found := slices.BinarySearch(numbers, n); !found {
				numbers = slices.Insert(numbers, at, n)
			}
			if len(numbers) > most {
				return nil
			}
		}
	}
	return numbers
}

// pathOf is a path that [Follow] takes to a legal move.
func pathOf(legal Moves, m Move) []int {
	only := m.Span()
	if i := slices.IndexFunc(legal, func(s Span) bool { return s.contains(m) }); i >= 0 {
		only.tie = legal[i].tie
	}
	path := only.shape().pathPatterns(only)[0].firstPath()
	if len(followPath(legal, path).onward) > 0 {
		return append(path, endOfPath)
	}
	return path
}

// PathEnd is what a path leads to.
type PathEnd int

// The ends of a path.
const (
	PartOfMove PathEnd = iota // more numbers must follow
	WholeMove                 // a legal move
	NoMove                    // no legal move begins that way
)

// Follow reads a path of at least one number. With NoMove comes the move that was probably meant.
func Follow(legal Moves, path []int) (Move, PathEnd) {
	f := followPath(legal, path)
	if len(f.onward) > 0 {
		return Move{}, PartOfMove
	}
	if last := len(path) - 1; f.move.IsZero() && path[last] == endOfPath {
		f = followPath(legal, path[:last])
	}
	if f.move.IsZero() {
		return intendedMove(legal, path), NoMove
	}
	return f.move, WholeMove
}

// intendedMove completes a path that leaves every pattern, along the pattern that it followed furthest.
func intendedMove(legal Moves, path []int) Move {
	var nearest pathPattern
	for known := len(path) - 1; nearest.shape == nil; known-- {
		if f := followPath(legal, path[:known]); len(f.onward) > 0 {
			nearest = f.onward[0]
		}
	}
	meant := nearest.firstPath()
	copy(meant, path)
	return nearest.shape.fromPath(meant)
}
