package deal

import (
	"context"
	"math/rand/v2"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
)

// A challenge has three heaps or four, since in some variants their number can settle who wins.
var (
	smallChallenges = [2]layout{{3, 1, 9}, {4, 1, 9}}
	largeChallenges = [2]layout{{3, 8, 18}, {4, 6, 16}}
)

// ChallengeBoard is a random board for two people, on which whoever has the win can still throw it
// away. The first player and the second are equally likely to have it, where the rules let both.
func ChallengeBoard(ctx context.Context, s *engine.Solver, r engine.Rules, large bool, rng *rand.Rand) ([]int, error) {
	d := newDealer(s, r, rng)
	if d.err != nil {
		return nil, d.err
	}
	fitted := func(both [2]layout) source {
		return openings(both[0].fit(r, mostLoneHeap), both[1].fit(r, mostLoneHeap))
	}
	sources := []source{fitted(smallChallenges)}
	if large {
		// Some variants have a win for the second player only where a heap is small.
		sources = []source{fitted(largeChallenges), fitted([2]layout{{3, 1, 18}, {4, 1, 16}})}
	}
	secondWins := rng.IntN(2) == 0
	var boards *search
	for _, lost := range []bool{secondWins, !secondWins} {
		boards = d.search(1, func(c candidate) bool { return c.lost() == lost }, func(c candidate) float64 {
			if c.isWorthPlaying() {
				return 0
			}
			return 1
		})
		const toRate = 25
		for _, from := range sources {
			boards.try(ctx, from, toRate)
		}
		if len(boards.found) == 0 && !r.Variant.Named() {
			boards.try(ctx, openings(largeHeapLayout(r)), toRate)
		}
		if boards.ideal > 0 {
			break
		}
	}
	return boards.takeBoard()
}

// isWorthPlaying reports that the winner can go wrong, and can't win outright with the first move.
func (c candidate) isWorthPlaying() bool {
	endsTheGame := func(m move.Move) bool { return len(c.Rules.Legal(c.Position.After(m))) == 0 }
	return canGoWrong(c.Rules, c.strategy, c.Position) &&
		!slices.ContainsFunc(c.strategy.Winning(c.Position).First(enoughMoves), endsTheGame)
}
