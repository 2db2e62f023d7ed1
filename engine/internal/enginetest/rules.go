package enginetest

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"nimbot/engine"
	"nimbot/engine/internal/table"
	"nimbot/engine/move"
	"nimbot/engine/variants"
)

// EveryRules runs a test for each variant under each flag it takes.
func EveryRules(t *testing.T, test func(*testing.T, engine.Rules)) {
	t.Parallel()
	debug.SetGCPercent(800) // searches keep little and allocate much, so collecting would be a third of their time
	for _, r := range WithEveryFlag(slices.Concat(variants.All(), Invented, ownRules())) {
		t.Run(TestName(r), func(t *testing.T) { test(t, r) })
	}
}

// ownRules stand for what members type: gaps, stalls, endless lists, each kind of code, and sums.
func ownRules() []*engine.Variant {
	var own []*engine.Variant
	for _, name := range []string{
		"take 2 5", "0.6", "lasker + primes", "take even", "take odd", "take powers of 2", "take fibonacci",
		"4.7", "0.1(30)", "0.(46)", "half + dawson",
	} {
		own = append(own, Must(variants.Decode(name)))
	}
	return append(own, variants.CustomExamples()...)
}

// TestName names a subtest after its rules.
func TestName(r engine.Rules) string {
	return fmt.Sprintf("%s/misere=%t/max=%d", r.Variant.Key, r.Misere, r.Max)
}

// WithEveryFlag is each variant in normal and misère play, under each small cap that it takes.
func WithEveryFlag(some []*engine.Variant) []engine.Rules {
	var all []engine.Rules
	for _, v := range some {
		for _, misere := range []bool{false, true} {
			for most := range 4 {
				if r := (engine.Rules{Variant: v, Misere: misere, Max: most}); r.Validate() == nil {
					all = append(all, r)
				}
			}
		}
	}
	return all
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Seeded gives the same numbers in every run.
func Seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// Solve is the strategy from a new solver.
func Solve(t testing.TB, r engine.Rules, heaps []int) *engine.Strategy {
	t.Helper()
	s, err := engine.NewSolver().Solve(t.Context(), r, heaps)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Notation writes moves with commas between them.
func Notation(moves []move.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, ",")
}

// SmallBoards are the tops of the boxes in which every position is checked.
func SmallBoards(r engine.Rules) [][]int {
	switch {
	case r.Variant.Moves.MostHeaps == 1:
		return [][]int{{60}}
	case r.Variant.Moves.ExactHeaps > 0:
		return [][]int{slices.Repeat([]int{18 / r.Variant.Moves.ExactHeaps}, r.Variant.Moves.ExactHeaps)}
	case slices.Contains(Invented, r.Variant):
		return [][]int{{6}, {4, 4}, {2, 3, 3}}
	}
	return [][]int{{9}, {7, 7}, {4, 5, 5}, {3, 3, 3, 3}, {2, 2, 2, 2, 2}}
}

// EveryPosition visits each board below top, at the start and after each kind of last move.
func EveryPosition(r engine.Rules, top []int, visit func(move.Position)) {
	counts := 0
	switch r.Variant.Moves.Memory {
	case engine.RemembersHeap:
		counts = 1
	case engine.RemembersHeapAndCount:
		counts = 12 / len(top)
	}
	for heaps := range table.Sequences(0, top, r.Variant.Moves.Arrange != nil) {
		visit(r.Arranged(heaps))
		for heap := 1; heap <= len(top); heap++ {
			for count := 1; count <= counts; count++ {
				visit(move.Position{Heaps: heaps, Last: move.Move{Heap: heap, Count: count}})
			}
		}
	}
}

// RulesOf is the variant with this name, without flags.
func RulesOf(name string) engine.Rules { return engine.Rules{Variant: Must(variants.Find(name))} }
