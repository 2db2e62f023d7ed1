package deal

import (
	"context"
	"math/rand/v2"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
)

// MasteryStyle is how the bot must play a MasteryBoard for its odds to hold.
const MasteryStyle = engine.Tricky

const (
	// maxRandomWinRate is half of the 2% that is promised, since the rate is estimated.
	maxRandomWinRate = 0.01
	// sampledGames is how many games the estimate rests on.
	sampledGames = 8
)

// masteryLayouts are tried in turn, so that a test is no longer than it need be.
var masteryLayouts = []layout{{4, 3, 10}, {4, 6, 16}, {4, 12, mostDrawnSize}}

// MasteryBoard draws a board for a test, and avoids those that have been seen. The first player can win
// it, but by moving at random beats the perfect bot less than 2% of the time. Where the rules have no
// such board, it is the hardest that was found.
func MasteryBoard(
	ctx context.Context, s *engine.Solver, r engine.Rules, seen func(heaps []int) bool, rng *rand.Rand,
) ([]int, error) {
	d := newDealer(s, r, rng)
	if d.err != nil {
		return nil, d.err
	}
	suits := func(c candidate) bool { return !c.lost() && c.isWorthPlaying() }
	boards := d.search(1, suits, func(c candidate) float64 {
		if seen(c.Start()) {
			return 1
		}
		return max(0, c.randomWinRate(rng)-maxRandomWinRate)
	})
	try := func(l layout) { boards.try(ctx, openings(l), l.boardsToRate(15)) }
	for _, l := range masteryLayouts {
		if boards.ideal == 0 {
			try(l.fit(r, mostLoneHeap))
		}
	}
	if len(boards.found) == 0 {
		try(largeHeapLayout(r))
	}
	return boards.takeBoard()
}

// randomWinRate estimates the chance that the first player, acting at random, beats the bot.
// It stops early once that is plainly more than maxRandomWinRate.
func (c candidate) randomWinRate(rng *rand.Rand) float64 {
	sum, games := 0.0, 0
	for ; games < sampledGames && sum <= sampledGames*maxRandomWinRate; games++ {
		sum += c.luckInOneGame(rng)
	}
	return sum / float64(games)
}

// luckInOneGame plays a game in which the first player keeps the win, and multiplies their chances of
// keeping it at each step. The mean over such games is the chance of winning. Stopping short only adds to it.
func (c candidate) luckInOneGame(rng *rand.Rand) float64 {
	st, chance := c.State, 1.0
	for chance > maxRandomWinRate/2 {
		if _, over := st.Winner(); over {
			break
		}
		if st.Actor() == engine.Second {
			st = st.After(c.strategy.Choose(st, engine.Perfect, MasteryStyle, rng))
			continue
		}
		wins := slices.DeleteFunc(engine.ActsOf(st, c.strategy.WinningNow(st)), func(a move.Act) bool {
			return c.strategy.Leader(st.After(a)) != engine.First
		})
		chance *= float64(len(wins)) / float64(len(engine.ActsOf(st, st.Legal())))
		st = st.After(wins[rng.IntN(len(wins))])
	}
	return chance
}
