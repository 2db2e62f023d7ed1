package engine

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// everyRules runs a test for each listed variant under each flag it takes.
func everyRules(t *testing.T, test func(*testing.T, Rules)) {
	t.Parallel()
	for _, v := range variants {
		for _, misere := range []bool{false, true} {
			for _, most := range []int{0, 1, 2, 3} {
				if r := (Rules{v, misere, most}); r.Validate() == nil {
					t.Run(fmt.Sprintf("%s/misere=%t/max=%d", v.name, misere, most), func(t *testing.T) { test(t, r) })
				}
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func solve(t testing.TB, r Rules, heaps []int) *Strategy {
	t.Helper()
	s, err := NewSolver().Solve(t.Context(), r, heaps)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func notation(moves []Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, ",")
}

func TestSolvedPositions(t *testing.T) {
	rows := strings.Split(strings.TrimRight(string(must(os.ReadFile("testdata/positions.tsv"))), "\n"), "\n")[1:]
	if len(rows) != 912 {
		t.Fatalf("read %d rows, want 912", len(rows))
	}
	for _, row := range rows {
		f := strings.Split(row, "\t")
		r := Rules{must(FindVariant(f[0])), f[1] == "true", must(strconv.Atoi(f[2]))}
		heaps := must(ParseHeaps(f[3]))
		s, p := solve(t, r, heaps), must(r.Start(heaps))
		for text := range strings.FieldsFuncSeq(f[4], func(r rune) bool { return r == ',' }) {
			m := must(ParseMove(text))
			if err := (State{Rules: r, Position: p}).Check(Act{Move: m}); err != nil {
				t.Fatalf("%s: %v", row, err)
			}
			p = p.After(m)
		}
		if outcome, wins := either(s.Lost(p), "P", "N"), notation(s.Winning(p).First(1000)); outcome != f[5] || wins != f[6] {
			t.Errorf("%s\ngot %s %s", row, outcome, wins)
		}
	}
}

// smallBoards are the tops of the boxes in which every position is checked.
func smallBoards(r Rules) [][]int {
	if r.Variant.mostHeaps == 1 {
		return [][]int{{60}}
	}
	return [][]int{{9}, {7, 7}, {4, 5, 5}, {3, 3, 3, 3}, {2, 2, 2, 2, 2}}
}

// everyPosition visits each board below top, at the start and after each kind of last move.
func everyPosition(r Rules, top []int, visit func(Position)) {
	for heaps := range sequences(0, top, r.Variant.arrange != nil) {
		visit(Position{Heaps: heaps})
		for heap := 1; r.Variant.remembers && heap <= len(top); heap++ {
			visit(Position{heaps, Move{Heap: heap, Count: 1}})
		}
		for n := 2; len(top) == 1 && n <= 12; n++ {
			visit(Position{heaps, Move{Heap: 1, Count: n}})
		}
	}
}

// strategies are all the ways that the engine has to solve a board.
func strategies(r Rules, top []int) map[string]*Strategy {
	ways := map[string]*Strategy{}
	if r.formulaFor(top) != nil {
		ways["formula"] = &Strategy{rules: r}
	}
	if v := r.Variant; v.open != nil || v.sweep != nil {
		ways["grid"] = &Strategy{r, sweepGrid(r, top)}
	}
	if f, ok := newFold(r, top); ok && !r.Variant.uncapped {
		ways["fold"] = &Strategy{r, f.build()}
	}
	return ways
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		ref := newReference(r)
		for _, top := range smallBoards(r) {
			ways := strategies(r, top)
			if len(ways) == 0 {
				t.Fatalf("nothing solves %v", top)
			}
			everyPosition(r, top, func(p Position) {
				legal := ref.moves(p)
				if got := r.Legal(p).First(len(legal) + 1); !slices.Equal(got, legal) {
					t.Fatalf("%v: legal moves are %v, want %v", p, got, legal)
				}
				for way, s := range ways {
					// Where heaps grow there is no bottom to search down to, so
					// the formula is checked to be closed under one move.
					wins := ref.winning(p, either(r.Variant.name == "specker", s.Lost, ref.lost))
					if got := s.Winning(p).First(len(legal) + 1); !slices.Equal(got, wins) || s.Lost(p) != judge(r, len(legal), len(wins)) {
						t.Fatalf("%v by %s: lost=%t with wins %v, want wins %v", p, way, s.Lost(p), got, wins)
					}
				}
			})
		}
	})
}

// Small boards leave landmarks no room to be wrong in, so larger ones are sampled.
func TestFormulaFindsEveryWinningMove(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		rng := seeded()
		for range 60 {
			heaps := make([]int, 1+rng.IntN(either(r.Variant.mostHeaps > 0, r.Variant.mostHeaps, 7)))
			for i := range heaps {
				heaps[i] = either(i > 0 && rng.IntN(4) == 0, heaps[0], 1+rng.IntN(either(r.Variant.pairs != nil, 12, 70)))
			}
			p := r.arranged(heaps)
			if legal := r.Legal(p); len(legal) > 0 && rng.IntN(2) == 0 {
				p = p.After(legal.at(rng.IntN(legal.Len())))
			}
			if r.formulaFor(p.Heaps) == nil {
				continue
			}
			s := &Strategy{rules: r}
			if got, want := s.Winning(p).First(1e6), newReference(r).winning(p, s.Lost); !slices.Equal(got, want) {
				t.Fatalf("%v: wins are %v, want %v", p, got, want)
			}
		}
	})
}

// playOut plays to the end, with each side choosing by its level.
func playOut(t *testing.T, g Game, levels [2]Level, style Style, rng *rand.Rand) (Game, Player) {
	s := solveSmall(g.Rules, g.Start())
	for {
		if winner, over := g.Winner(); over {
			return g, winner
		}
		act := anyAct(g.State, rng)
		if level := levels[g.Actor()]; level != "" {
			act = s.Choose(g.State, level, style, rng)
		}
		var err error
		if g, err = g.Do(act); err != nil {
			t.Fatalf("%v after %q: %v", act, g.Log(), err)
		}
	}
}

func TestPerfectWinsEveryWonPosition(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		rng := seeded()
		for heaps := range sequences(1, either(r.Variant.mostHeaps == 1, []int{30}, []int{2, 3, 3, 4}), false) {
			g := must(NewGame(r, heaps))
			favourite := solveSmall(r, g.Start()).Leader(g.State)
			for _, opponent := range []Level{"", Perfect} {
				levels := either(favourite == First, [2]Level{Perfect, opponent}, [2]Level{opponent, Perfect})
				style := []Style{Largest, Smallest, Tricky}[rng.IntN(3)]
				if end, winner := playOut(t, g, levels, style, rng); winner != favourite {
					t.Fatalf("%v: perfect (%s) lost by %s", heaps, style, end.Log())
				}
			}
		}
	})
}

func TestNotationAndLogRoundTrip(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		g, _ := playOut(t, must(NewGame(r, DefaultBoard(r, First))), [2]Level{}, Tricky, seeded())
		again := must(Replay(r, g.Start(), g.Log()))
		if again.Log() != g.Log() || !slices.Equal(again.Position.Heaps, g.Position.Heaps) || again.Mover != g.Mover {
			t.Errorf("replaying %q gave %q", g.Log(), again.Log())
		}
		for _, m := range r.Legal(g.Rewind(0).Position).First(200) {
			words, _, _ := strings.Cut(m.Words(), " (")
			if must(ParseMove(m.String())) != m || must(ParseMove("take "+words)) != m {
				t.Errorf("%q or %q is not read back", m, words)
			}
		}
	})
}

func TestBoardsCanBeWon(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		rng := seeded()
		for _, member := range []Player{First, Second} {
			for _, heaps := range [][]int{DefaultBoard(r, member), randomBoard(r, member, rng), randomBoard(r, member, rng)} {
				end, winner := playOut(t, must(NewGame(r, heaps)), [2]Level{Perfect, Perfect}, Tricky, rng)
				if winner != member || len(heaps) > 4 || slices.Max(heaps) > 30 {
					t.Errorf("player %d on %v: winner %d by %s", member, heaps, winner, end.Log())
				}
			}
		}
	})
}

func TestPuzzlesHaveRightAndWrongAnswers(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		if r.Max > 0 {
			return // puzzles take no cap
		}
		rng := seeded()
		for i := range 12 {
			p := Position{Heaps: Puzzle(r, Difficulty(i%3), rng)}
			if s := solveSmall(r, p.Heaps); s.Lost(p) || s.Winning(p).Len() == r.Legal(p).Len() {
				t.Errorf("%v is no puzzle", p.Heaps)
			}
		}
	})
}
