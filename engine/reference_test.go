package engine

import (
	"fmt"
	"slices"
)

// reference is a plain exhaustive search, written from the rules alone and
// sharing no logic with the engine.
type reference struct {
	rules Rules
	known map[string]bool
}

func newReference(r Rules) *reference { return &reference{r, map[string]bool{}} }

// moves lists the legal moves in order.
func (ref *reference) moves(p Position) []Move {
	var moves []Move
	h, name := p.Heaps, ref.rules.Variant.name
	within := func(n int) bool { return ref.rules.Max == 0 || n <= ref.rules.Max }
	for i := range h {
		for n := 1; n <= h[i] && within(n); n++ {
			for j := range h {
				for k := 1; name == "double" && j > i && k <= h[j] && within(k); k++ {
					moves = append(moves, Move{Heap: i + 1, Count: n, Heap2: j + 1, Count2: k})
				}
				for k := 1; name == "specker" && j != i && h[i] <= h[j] && h[j]+k <= slices.Max(h)+10; k++ {
					moves = append(moves, Move{Heap: i + 1, Count: n, Heap2: j + 1, Count2: k, Gift: true})
				}
			}
			if allowsSingle(name, p, i, n) {
				moves = append(moves, Move{Heap: i + 1, Count: n})
			}
		}
	}
	return moves
}

// allowsSingle says whether n may be taken from the heap at index i.
func allowsSingle(variant string, p Position, i, n int) bool {
	h, last := p.Heaps, p.Last.Heap-1
	empty := func(heaps []int) bool { return !slices.ContainsFunc(heaps, func(x int) bool { return x > 0 }) }
	switch variant {
	case "classic", "veto":
		return true
	case "double", "specker":
		return false
	case "end":
		return empty(h[:i]) || empty(h[i+1:])
	case "adjacent":
		return last < 0 || i == last-1 || i == last+1
	case "large":
		return h[i] == slices.Max(h)
	case "small":
		return !slices.ContainsFunc(h, func(x int) bool { return x > 0 && x < h[i] })
	case "cyclic":
		j := (last + 1) % len(h)
		for h[j] == 0 {
			j = (j + 1) % len(h)
		}
		return i == j
	case "last":
		return empty(h[i+1:])
	case "sticky":
		return last < 0 || h[last] == 0 || i == last
	case "nonlast":
		return i != last
	case "fibonacci":
		return n <= 2 || n <= 2*p.Last.Count
	case "sorted":
		return i == 0 || h[i]-n >= h[i-1]
	}
	panic("the reference search needs the rule of " + variant)
}

// lost and winning judge a position by trying every move.
func (ref *reference) lost(p Position) bool {
	key := fmt.Sprint(p.Heaps, p.Last.Heap, either(len(p.Heaps) == 1, p.Last.Count, 0))
	lost, ok := ref.known[key]
	if !ok {
		lost = judge(ref.rules, len(ref.moves(p)), len(ref.winning(p, ref.lost)))
		ref.known[key] = lost
	}
	return lost
}

func (ref *reference) winning(p Position, lost func(Position) bool) []Move {
	return slices.DeleteFunc(ref.moves(p), func(m Move) bool { return !lost(p.After(m)) })
}

func judge(r Rules, legal, wins int) (lost bool) {
	switch {
	case legal == 0:
		return !r.Misere
	case r.Variant.name == "veto" && (legal > 1 || !r.Misere):
		return wins < 2
	}
	return wins == 0
}
