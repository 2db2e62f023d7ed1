package engine

import (
	"context"
	"iter"
	"slices"
)

// maxSurvey bounds the boards that LostBoards looks at.
const maxSurvey = 20_000_000

// LostBoards yields each starting board of n heaps, sized 1 to upTo, that the
// first player loses. Where the order of heaps makes no difference it yields
// only the ascending one. The slice is reused.
func (s *Solver) LostBoards(ctx context.Context, r Rules, n, upTo int) (iter.Seq[[]int], error) {
	if n < 1 || n > MaxHeaps || upTo < 1 || upTo > MaxSize {
		return nil, refuse("Ask for 1 to %d heaps, with sizes up to a number from 1 to %d.", MaxHeaps, MaxSize)
	}
	top := slices.Repeat([]int{upTo}, n)
	if _, err := r.Start(top); err == nil && !solvable(r, top) {
		return nil, refuse("No formula covers %s, and its table is too large. With %s, sizes up to %d fit.", r.Title(), count(n, "heap"), largestFit(r, top))
	}
	strategy, err := s.Solve(ctx, r, top)
	if err != nil {
		return nil, err
	}
	boards := 1.0
	for i := range n {
		boards *= either(r.Variant.symmetric, float64(upTo+i)/float64(i+1), float64(upTo))
	}
	if boards > maxSurvey {
		return nil, refuse("That is over %d million boards to look at. Ask for fewer or smaller heaps.", maxSurvey/1_000_000)
	}
	return func(yield func([]int) bool) {
		for heaps := range sequences(1, top, r.Variant.symmetric) {
			if strategy.Lost(Position{Heaps: heaps}) && !yield(heaps) {
				return
			}
		}
	}, nil
}
