package grundy

import "slices"

// predecessorFinder undoes moves within a space.
type predecessorFinder struct {
	*space
	splits  bool
	unseen  []int         // 0, and the sizes outside the space that a split may leave
	exiting []exitingHeap // in ascending order

	// These are reused from one position to the next.
	heaps  []int // the position, largest first
	others []int // the heaps that the move being undone left alone
	slack  int   // how much more the position may weigh
	found  []predecessor
}

// exitingHeap is a heap that one move takes out of the space, leaving so many singles.
type exitingHeap struct{ size, singles int }

// predecessor is a position that can move to another, and the singles that the move makes.
type predecessor struct{ number, singles int }

func newPredecessorFinder(s *space) *predecessorFinder {
	r := &predecessorFinder{space: s, splits: s.rule.Splits(), unseen: []int{0}}
	for size := 1; size <= s.largest(); size++ {
		switch {
		case s.live[size]:
			r.noteExiting(size)
		case r.splits:
			r.unseen = append(r.unseen, size)
		}
	}
	return r
}

func (r *predecessorFinder) noteExiting(size int) {
	known := len(r.exiting)
	for c := range r.rule.Cuts(size) {
		kept, splitOff := c.Leaves(size)
		f := exitingHeap{size, r.singles[kept] + r.singles[splitOff]}
		if !r.live[kept] && !r.live[splitOff] && !slices.Contains(r.exiting[known:], f) {
			r.exiting = append(r.exiting, f)
		}
	}
}

// from lists the positions that can move to this one, some of them twice.
func (r *predecessorFinder) from(number int) []predecessor {
	r.found = r.found[:0]
	r.heaps, r.slack = r.position(number, r.heaps)

	// Of the two heaps that a move leaves, the position may show neither, one or both.
	r.others = append(r.others[:0], r.heaps...)
	for _, f := range r.exiting {
		if !r.restore(f.size, 0, f.singles) {
			break
		}
	}
	for i, size := range r.heaps {
		if i > 0 && size == r.heaps[i-1] {
			continue
		}
		r.others = append(append(r.others[:0], r.heaps[:i]...), r.heaps[i+1:]...)
		for _, part := range r.unseen {
			if !r.undo(size, part, r.weights.weigh(size)) {
				break
			}
		}
		if r.splits {
			r.undoSplits(i)
		}
	}
	return r.found
}

// undoSplits joins heap i to each of the sizes after it.
func (r *predecessorFinder) undoSplits(i int) {
	kept := r.heaps[i]
	for j := i + 1; j < len(r.heaps); j++ {
		splitOff := r.heaps[j]
		if j > i+1 && splitOff == r.heaps[j-1] {
			continue
		}
		r.others = append(append(r.others[:i], r.heaps[i+1:j]...), r.heaps[j+1:]...)
		r.undo(kept, splitOff, r.weights.weigh(kept)+r.weights.weigh(splitOff))
	}
}

// undo puts back each heap that can become these two, which weigh so much in the
// position. It reports false if there is no room even for the two together.
func (r *predecessorFinder) undo(a, b, weight int) (room bool) {
	if !r.fits(a+b, weight) {
		return false
	}
	for size := range r.rule.sources(max(a, b), min(a, b)) {
		if !r.restore(size, weight, r.singles[b]) {
			break
		}
	}
	return true
}

// restore lists the others with one more heap, if that is still in the space.
func (r *predecessorFinder) restore(size, freed, singles int) (room bool) {
	if !r.fits(size, freed) {
		return false
	}
	r.found = append(r.found, predecessor{r.numberWith(r.others, size), singles})
	return true
}

func (r *predecessorFinder) fits(size, freed int) bool {
	return size <= r.largest() && r.weights.weigh(size) <= r.slack+freed
}
