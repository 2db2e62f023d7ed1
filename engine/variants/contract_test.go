package variants_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nimbot/engine"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/move"
	"nimbot/engine/variants"
)

func TestSolvedPositions(t *testing.T) {
	checkSolvedPositions(t, "testdata/positions.tsv", 912)
	checkSolvedPositions(t, "testdata/family.tsv", 336)
}

func checkSolvedPositions(t *testing.T, file string, want int) {
	rows := strings.Split(strings.TrimRight(string(enginetest.Must(os.ReadFile(file))), "\n"), "\n")[1:]
	if len(rows) != want {
		t.Fatalf("%s has %d rows, want %d", file, len(rows), want)
	}
	for _, row := range rows {
		f := strings.Split(row, "\t")
		r := engine.Rules{Variant: enginetest.Must(variants.Decode(f[0])), Misere: f[1] == "true",
			Max: enginetest.Must(strconv.Atoi(f[2]))}
		heaps := enginetest.Must(move.DecodeHeaps(f[3]))
		s, p := enginetest.Solve(t, r, heaps), enginetest.Must(r.Start(heaps))
		for text := range strings.FieldsFuncSeq(f[4], func(r rune) bool { return r == ',' }) {
			a := enginetest.Must(move.DecodeAct(text))
			if err := (engine.State{Rules: r, Position: p}).Check(a); err != nil {
				t.Fatalf("%s: %v", row, err)
			}
			p = p.After(a.Move)
		}
		if wins := enginetest.Notation(enginetest.Listed(s.Winning(p))); s.Lost(p) != (f[5] == "P") || wins != f[6] {
			t.Errorf("%s\ngot lost=%t, %s", row, s.Lost(p), wins)
		}
	}
}

// Small boards leave breakpoints no room to be wrong in, so larger boards and caps are sampled.
func TestFormulaFindsEveryWinningMove(t *testing.T) {
	t.Parallel()
	for _, v := range variants.All() {
		if v.Theory.Formula == nil {
			continue
		}
		rng, checked := enginetest.Seeded(), 0
		for range 600 {
			r := engine.Rules{Variant: v, Misere: rng.IntN(2) == 0, Max: rng.IntN(2) * rng.IntN(12)}
			p, err := r.Start(sampleBoard(r, rng))
			if err != nil || r.FormulaFor(p.Heaps) == nil {
				continue
			}
			if legal := r.Legal(p); len(legal) > 0 && rng.IntN(2) == 0 {
				p = p.After(legal.At(rng.IntN(legal.Len())))
			}
			s := engine.SolveSmall(r, p.Heaps)
			ref := &enginetest.Reference{Rules: r, Horizon: s.Lost}
			lost := ref.Leader(engine.State{Rules: r, Position: p}) == engine.Second
			got, want := enginetest.Listed(s.Winning(p)), ref.Winning(p)
			if !slices.Equal(got, want) || lost != ref.Horizon(p) {
				t.Fatalf("%s %v: wins are %v, want %v and lost=%t", r.Name(), p, got, want, lost)
			}
			checked++
		}
		if checked < 30 {
			t.Errorf("%s: the formula covered only %d samples", v.Key, checked)
		}
	}
}

func sampleBoard(r engine.Rules, rng *rand.Rand) []int {
	mostHeaps, mostSize := 7, 70
	if most := r.Variant.Moves.MostHeaps; most > 0 {
		mostHeaps = most
	}
	if r.Variant.Moves.Legal != nil {
		mostSize = 12
	}
	heaps := make([]int, cmp.Or(r.Variant.Moves.ExactHeaps, 1+rng.IntN(mostHeaps)))
	for i := range heaps {
		heaps[i] = 1 + rng.IntN(mostSize)
		if i > 0 && rng.IntN(4) == 0 {
			heaps[i] = heaps[i-1]
		}
	}
	return heaps
}
