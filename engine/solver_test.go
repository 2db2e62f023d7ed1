package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

var worstShapes = [][]int{{998, 999}, {28, 30, 31, 32}, {6, 8, 9, 10, 10, 11}, slices.Repeat([]int{1}, 19)}

func TestEveryBoardOfAMillionPositionsIsAccepted(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		for _, heaps := range append(worstShapes, []int{MaxSize}) {
			if most := r.Variant.mostHeaps; (most == 0 || len(heaps) <= most) && checkSolvable(r, heaps) != nil {
				t.Errorf("%v is refused", heaps)
			}
		}
	})
}

func TestTheLargestBoardIsPlayedOrRefusedWithOneThatFits(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		heaps := slices.Repeat([]int{MaxSize}, either(r.Variant.mostHeaps > 0, r.Variant.mostHeaps, MaxHeaps))
		g, err := NewGame(r, heaps)
		if err == nil {
			s := solve(t, r, heaps)
			must(g.Do(s.Choose(g.State, Perfect, Tricky, seeded())))
			if e := s.Explain(g.Position); e.Lost != (len(e.Winning) == 0) {
				t.Errorf("lost=%t with winning moves %v", e.Lost, e.Winning)
			}
			return
		}
		_, suggestion, _ := strings.Cut(err.Error(), "try ")
		if _, again := NewGame(r, must(ParseHeaps(suggestion))); again != nil || r.formulaFor(heaps) != nil {
			t.Errorf("%v; then %v", err, again)
		}
	})
}

func TestSymmetryAndCapsReachBeyondTheGrid(t *testing.T) {
	for _, c := range []struct {
		rules Rules
		heaps []int
	}{
		{Rules{veto, false, 0}, slices.Repeat([]int{4}, 10)},
		{Rules{double, false, 0}, slices.Repeat([]int{2}, 14)},
		{Rules{large, true, 2}, slices.Repeat([]int{105}, 3)},
		{Rules{last, true, 3}, slices.Repeat([]int{MaxSize}, 20)},
		{Rules{end, false, 5000}, slices.Repeat([]int{5000}, 20)},
	} {
		if _, err := NewGame(c.rules, c.heaps); err != nil || gridSize(c.heaps) <= maxGrid {
			t.Errorf("%s on %v: %v", c.rules.Title(), c.heaps, err)
		}
	}
}

func TestStartsThatAreRefused(t *testing.T) {
	for _, c := range []struct {
		rules Rules
		heaps []int
		want  string
	}{
		{Rules{Variant: classic}, []int{0, 0}, "no legal move"},
		{Rules{Variant: double}, []int{5}, "no legal move"},
		{Rules{Variant: fibonacci}, []int{5, 6}, "a single heap"},
		{Rules{Variant: fibonacci, Max: 2}, []int{5}, "doesn't combine with max"},
		{Rules{Variant: specker}, []int{1, 2, 3, 4, 5, 6}, "at most 5 heaps"},
		{Rules{Variant: classic, Max: -1}, []int{5}, "max must be"},
		{Rules{Variant: classic}, []int{MaxSize + 1}, "at most 1,000,000"},
	} {
		if _, err := NewGame(c.rules, c.heaps); !errors.As(err, new(Refusal)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %v: %v, want %q", c.rules.Title(), c.heaps, err, c.want)
		}
	}
}

func TestOnlyHeavyBuildsWaitForEachOther(t *testing.T) {
	s, r := NewSolver(), Rules{Variant: cyclic}
	first := must(s.Solve(t.Context(), r, []int{300, 300}))
	s.heavy <- struct{}{}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if again := must(s.Solve(gone, r, []int{300, 300})); again.table != first.table {
		t.Error("the table was built again")
	}
	must(s.Solve(gone, r, []int{5, 3, 4}))
	if _, err := s.Solve(gone, r, []int{301, 300}); !errors.Is(err, context.Canceled) {
		t.Errorf("a second heavy build did not wait: %v", err)
	}
}

func TestCacheDropsTheLeastRecentlyUsed(t *testing.T) {
	s := NewSolver()
	key := func(i int) tableKey { return tableKey{rules: Rules{Max: i}} }
	for i := range 100 {
		s.keep(key(i), &table{index: 1 << 20})
		s.cached(key(0))
	}
	if s.bytes > cacheBytes || s.cached(key(0)) == nil || s.cached(key(1)) != nil || s.cached(key(99)) == nil {
		t.Errorf("the cache holds %d tables in %d bytes", len(s.tables), s.bytes)
	}
}
