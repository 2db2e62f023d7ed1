package engine_test

import (
	"math"
	"slices"
	"testing"

	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/move"
	"nimbot/engine/variants"
)

func TestRandomMoverBeatsEachLevelAsOftenAsPromised(t *testing.T) {
	t.Parallel()
	const games = 20_000
	r := engine.Rules{Variant: variants.Nim}
	start := enginetest.Must(engine.NewGame(r, deal.DefaultBoard(r, engine.First)))
	for level, want := range map[engine.Level]float64{engine.Easy: 1.0 / 2, engine.Medium: 1.0 / 6, engine.Perfect: 0} {
		rng, wins := enginetest.Seeded(), 0
		for range games {
			if _, winner := enginetest.PlayOut(t, start, [2]engine.Level{enginetest.AtRandom, level}, engine.Tricky,
				rng); winner == engine.First {
				wins++
			}
		}
		got := float64(wins) / games
		t.Logf("a random mover beats %s in %.1f%% of %d games", level, 100*got, games)
		if math.Abs(got-want) > 0.03 {
			t.Errorf("%s: the random mover wins %.3f, want about %.3f", level, got, want)
		}
	}
}

func TestStyles(t *testing.T) {
	for _, c := range []struct {
		heaps []int
		style engine.Style
		want  []string
	}{
		{[]int{2, 3, 5, 7}, engine.Largest, []string{"2:3"}},
		{[]int{2, 3, 5, 7}, engine.Smallest, []string{"1:1"}},
		{[]int{2, 3, 5, 7}, engine.Tricky, []string{"1:1", "2:3", "4:3"}},
		{[]int{1, 3, 5, 7}, engine.Largest, []string{"4:7"}},
		{[]int{1, 3, 5, 7}, engine.Smallest, []string{"1:1"}},
		{[]int{1, 3, 5, 7}, engine.Tricky, []string{"2:2", "3:2", "4:2"}},
	} {
		g, rng := enginetest.Must(engine.NewGame(engine.Rules{Variant: variants.Nim}, c.heaps)), enginetest.Seeded()
		var got []string
		for range 100 {
			got = append(got, enginetest.Solve(t, g.Rules, c.heaps).Choose(g.State, engine.Perfect, c.style,
				rng).String())
		}
		if slices.Sort(got); !slices.Equal(slices.Compact(got), c.want) {
			t.Errorf("%s on %v plays %v, want %v", c.style, c.heaps, slices.Compact(got), c.want)
		}
	}
}

func take(heap, count int) move.Act { return move.Act{Move: move.Move{Heap: heap, Count: count}} }

func TestVetoDialogue(t *testing.T) {
	for _, c := range []struct {
		name   string
		misere bool
		heaps  []int
		log    string
		choice string
		advice engine.Advice
	}{
		{"vetoes a lone winning move", false, []int{2, 3}, "1:1,allow,2:1", "veto", engine.Advice{}},
		{
			"allows a mistake", false, []int{2, 3}, "1:1", "allow",
			engine.Advice{Wins: true, Act: move.Act{Answer: move.Allow}},
		},
		{
			"vetoes an only move", false, []int{1}, "1:1", "veto",
			engine.Advice{Wins: true, Act: move.Act{Answer: move.Veto}},
		},
		{
			"allows an only move in misère", true, []int{1}, "1:1", "allow",
			engine.Advice{Wins: true, Act: move.Act{Answer: move.Allow}},
		},
		{"will be vetoed", false, []int{2, 3}, "", "2:2", engine.Advice{Act: take(2, 2), WillBeVetoed: true}},
		{
			"plays the second winning move", false, []int{3}, "1:3,veto", "1:2",
			engine.Advice{Wins: true, Act: take(1, 2)},
		},
	} {
		r := engine.Rules{Variant: variants.Veto, Misere: c.misere}
		g, s := enginetest.Must(engine.Replay(r, c.heaps, c.log)), enginetest.Solve(t, r, c.heaps)
		got := s.Choose(g.State, engine.Perfect, engine.Largest, enginetest.Seeded()).String()
		if got != c.choice || s.Advise(g.State) != c.advice {
			t.Errorf("%s: chose %s and advised %+v", c.name, got, s.Advise(g.State))
		}
	}
}

func TestReviewFindsTheLastThrow(t *testing.T) {
	r, heaps := engine.Rules{Variant: variants.Nim}, []int{3, 4, 5}
	g := enginetest.Must(engine.Replay(r, heaps, "1:1,3:1,1:1,1:1,2:4,3:4"))
	got := enginetest.Solve(t, r, heaps).Review(g, engine.First)
	if got.Thrown != 2 || got.Event.String() != "1:1" || got.Better.String() != "1:2" {
		t.Errorf("got %+v", got)
	}
}

func TestUndoLeavesTheOriginal(t *testing.T) {
	g := enginetest.Must(engine.Replay(engine.Rules{Variant: variants.Nim}, []int{3, 4, 5}, "1:1,2:1,3:1,3:1"))
	undone, _ := g.Undo(engine.First)
	other := enginetest.Must(undone.Do(take(1, 2)))
	if other.Log() != "1:1,2:1,1:2" || g.Log() != "1:1,2:1,3:1,3:1" {
		t.Errorf("the branch is %q and the original %q", other.Log(), g.Log())
	}
	if _, ok := g.Rewind(1).Undo(engine.Second); ok {
		t.Error("a player who has not moved can undo")
	}
}
