package deal_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/internal/table"
	"nimbot/engine/move"
	"nimbot/engine/variants"
)

// winnerCanGoWrong searches for a line of play in which whoever has the win can throw it away.
func winnerCanGoWrong(r engine.Rules, s *engine.Strategy, p move.Position, known map[string]bool) bool {
	key := fmt.Sprint(p)
	if can, searched := known[key]; searched {
		return can
	}
	known[key] = false
	won, legal := !s.Lost(p), enginetest.Listed(r.Legal(p))
	known[key] = won && slices.ContainsFunc(legal, func(m move.Move) bool { return !s.Lost(p.After(m)) }) ||
		slices.ContainsFunc(legal, func(m move.Move) bool { return winnerCanGoWrong(r, s, p.After(m), known) })
	return known[key]
}

// findBoardWorthWinning searches every board of up to four heaps of 6 for one that a player wins, but not unfailingly.
func findBoardWorthWinning(t *testing.T, r engine.Rules, winner engine.Player) []int {
	for _, top := range [][]int{{30}, {6, 6}, {6, 6, 6}, {6, 6, 6, 6}} {
		if _, err := engine.NewGame(r, top); err != nil {
			continue
		}
		s, searched := enginetest.Solve(t, r, top), map[string]bool{}
		for heaps := range table.Sequences(1, top, r.Variant.Moves.Symmetric) {
			if p := r.Arranged(heaps); s.Lost(p) == (winner == engine.Second) && winnerCanGoWrong(r, s, p, searched) {
				return p.Heaps
			}
		}
	}
	return nil
}

func checkChallenges(t *testing.T, s *engine.Solver, r engine.Rules, large bool) {
	const boards = 30
	var games []engine.Game
	for seed := range uint64(boards) {
		heaps := enginetest.Must(deal.ChallengeBoard(t.Context(), s, r, large, rand.New(rand.NewPCG(seed, 0))))
		games = append(games, enginetest.Must(engine.NewGame(r, heaps)))
	}
	var wins [2]int
	var dull []int
	strategy := strategyFor(t, s, games)
	known := map[string]bool{}
	for _, g := range games {
		wins[strategy(g).Leader(g.State)]++
		if !winnerCanGoWrong(r, strategy(g), g.Position, known) {
			dull = g.Start()
		}
	}
	if dull != nil {
		if missed := findBoardWorthWinning(t, r, engine.First); missed != nil {
			t.Errorf("large=%t: no move can go wrong on %v, though one can on %v", large, dull, missed)
		}
	}
	for player, won := range wins {
		if won >= boards*2/5 {
			continue
		}
		if missed := findBoardWorthWinning(t, r, engine.Player(player)); missed != nil {
			t.Errorf("large=%t: player %d wins %d of %d boards, though they win on %v",
				large, player, won, boards, missed)
		}
		t.Logf("player %d has no board worth winning", player)
	}
	if different := differentPositions(games); different < boards/3 {
		t.Errorf("large=%t: only %d of %d boards differ", large, different, boards)
	}
}

func TestChallengesAreFairAndSomeMoveCanGoWrong(t *testing.T) {
	forDrawnRules(t, func(t *testing.T, s *engine.Solver, r engine.Rules, _ *rand.Rand) {
		checkChallenges(t, s, r, false)
		checkChallenges(t, s, r, true)
	})
}

func TestChallengesUnderOwnRulesAreFair(t *testing.T) {
	t.Parallel()
	own := variants.CustomExamples()
	for _, name := range []string{
		"take 2 5", "take 40 50", "take even", "take odd", "take fibonacci", "take powers of 2",
		"0.6", "4.7", "0.1(30)", "lasker + primes",
	} {
		own = append(own, enginetest.RulesOf(name).Variant)
	}
	for _, r := range enginetest.WithEveryFlag(own) {
		t.Run(enginetest.TestName(r), func(t *testing.T) { checkChallenges(t, engine.NewSolver(), r, false) })
	}
}

func TestSomeMoveCanGoWrongAgainstTheBot(t *testing.T) {
	forDrawnRules(t, func(t *testing.T, s *engine.Solver, r engine.Rules, rng *rand.Rand) {
		for _, member := range []engine.Player{engine.First, engine.Second} {
			for _, heaps := range [][]int{
				deal.DefaultBoard(r, member), deal.SmallBoard(r, member, rng), deal.LargeBoard(r, member, rng),
			} {
				g, strategy := solvedGame(t, s, r, heaps)
				if strategy.Leader(g.State) == member && winnerCanGoWrong(r, strategy, g.Position, map[string]bool{}) {
					continue
				}
				if missed := findBoardWorthWinning(t, r, member); missed != nil {
					t.Errorf("player %d got %v, though %v is worth playing", member, heaps, missed)
				}
			}
		}
	})
}
