package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"nimbot/engine/move"
)

// TestScenarios runs all that need no Node.js, too briefly for their figures to mean anything.
func TestScenarios(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the scenarios read /proc")
	}
	binary, err := build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	const brief = 300 * time.Millisecond
	flood := overload{Factor: 2, For: brief, Calm: brief, Latency: brief / 10, Games: 10, Cores: 1}
	floodOfStarts := flood
	floodOfStarts.Starts, floodOfStarts.HTTP = true, true
	for name, run := range map[string]func(context.Context, lab) error{
		"sustain":            sustain{Rate: 100, For: brief, Games: 5, Boards: defaultBoards}.Run,
		"overload":           flood.Run,
		"overload of starts": floodOfStarts.Run,
		"growth":             growth{Stored: 20, Members: 10, Rounds: 1, Round: brief}.Run,
		"soak":               soak{Interactions: 50, Rate: 200, Games: 10}.Run,
		"crash":              crash{connection: connection{HTTP: true}, Kills: 1, Rate: 50, Games: 10}.Run,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var report strings.Builder
			err := run(t.Context(), lab{dir: t.TempDir(), nimbot: binary, out: &report})
			if !errors.Is(err, errUntimely) && (err != nil || report.Len() == 0) {
				t.Errorf("error %v, report:\n%s", err, &report)
			}
		})
	}
	t.Run("a lost answer's commit is found", func(t *testing.T) {
		t.Parallel()
		testUnseenCommit(t, lab{dir: t.TempDir(), nimbot: binary})
	})
}

func testUnseenCommit(t *testing.T, l lab) {
	r, err := l.newRig(t.Context(), l.nimbot, connection{}, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer r.close()
	players := newPlayers(r.members(1), variedBoards)
	if err := r.open(t.Context(), players); err != nil {
		t.Fatal(err)
	}
	p := players[0]
	played, err := p.board.play(p.member, randomMove(p.board.heaps))
	if err != nil {
		t.Fatal(err)
	}
	p.unseen = []string{played.InteractionID, "never delivered"}
	if unseen, err := r.unseenCommits(t.Context(), players); unseen != 1 || err != nil {
		t.Errorf("got %d, %v; want 1", unseen, err)
	}
}

func TestTurnBetween(t *testing.T) {
	played := move.Move{Heap: 1, Count: 2}
	for name, tt := range map[string]struct {
		before, after []int
		want          []move.Move // nil if no turn fits
	}{
		"a move and a reply":   {[]int{3, 4}, []int{1, 1}, []move.Move{played, {Heap: 2, Count: 3}}},
		"both on one heap":     {[]int{3, 4}, []int{0, 4}, []move.Move{played, {Heap: 1, Count: 1}}},
		"the last move":        {[]int{2, 0}, []int{0, 0}, []move.Move{played}},
		"the move is lost":     {[]int{3, 4}, []int{3, 4}, nil},
		"the reply is lost":    {[]int{3, 4}, []int{1, 4}, nil},
		"the move is repeated": {[]int{5, 4}, []int{1, 2}, nil},
		"another game":         {[]int{3, 4}, []int{1, 1, 1}, nil},
	} {
		got, err := turnBetween(tt.before, tt.after, played)
		if !slices.Equal(tt.want, got) || errors.Is(err, errWrongMoves) != (tt.want == nil) {
			t.Errorf("%s: error %v and moves %v, want %v", name, err, got, tt.want)
		}
	}
}
