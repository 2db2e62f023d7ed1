package engine

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The part of the contract that is about words.

func TestExplanationsMatchTheOutcome(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		top := either(r.Variant.mostHeaps == 1, []int{25}, []int{1, 2, 3, 4})
		s := solveSmall(r, top)
		everyPosition(r, top, func(p Position) {
			e := s.Explain(p)
			if named := s.reason(p).move; !named.IsZero() && !e.Winning.Contains(named) {
				t.Fatalf("%v: the reason arrives at %v, which does not win", p, named)
			}
			text := e.Verdict + e.Measure.Text
			for _, step := range e.Steps {
				if step.Title == "" || step.Text == "" || step.Board.Heaps == nil {
					t.Fatalf("%v: incomplete step %+v", p, step)
				}
				text += step.Text
			}
			if text = strings.ToLower(text); strings.Contains(text, fate(!s.Lost(p))) || !strings.Contains(text, fate(s.Lost(p))) || strings.Contains(text, "%!") {
				t.Fatalf("%v (lost=%t): %s", p, s.Lost(p), text)
			}
			if xorDecides := slices.Contains([]string{"classic", "nonlast", "sorted"}, r.Variant.name); !xorDecides && strings.Contains(text, "xor") {
				t.Fatalf("%v: XOR decides nothing here: %s", p, text)
			}
		})
	})
}

// Each of these positions lies where a variant's usual account would mislead.
func TestExplanationsAtTheEdges(t *testing.T) {
	for _, c := range []struct {
		rules       Rules
		heaps, log  string
		says, omits string
	}{
		{Rules{end, true, 0}, "1 5", "", "Heap 2 can be cut down to 0", "down to 1"},
		{Rules{end, true, 0}, "1 1 5", "", "Heap 3 can be cut down to 1", "breaks the balance"},
		{Rules{large, true, 0}, "1 1 5", "", "nobody can change who gets the last", "even again"},
		{Rules{specker, true, 0}, "2 5", "", "leave an odd number of them", "spoils a pair"},
		{Rules{classic, true, 0}, "2 2", "", "until the ending", "misleads"},
		{Rules{classic, true, 3}, "4 8", "", "Taking 3 from any heap makes its remainder 1", "balance it"},
		{Rules{classic, false, 3}, "5 6", "", "Take 1 from heap 2", "Take 3"},
		{Rules{nonlast, false, 0}, "4 7 2", "1:1", "XOR: 0", "XOR: 7"},
		{Rules{nonlast, true, 0}, "3 4 6", "1:1", "Only heaps 2 and 3 are open", "XOR"},
	} {
		heaps := must(ParseHeaps(c.heaps))
		var text strings.Builder
		for _, step := range solve(t, c.rules, heaps).Explain(must(Replay(c.rules, heaps, c.log)).Position).Steps {
			text.WriteString(step.Text + "\n")
		}
		if !strings.Contains(text.String(), c.says) || strings.Contains(text.String(), c.omits) {
			t.Errorf("%s from %s: want %q and no %q:\n%s", c.rules.Title(), c.heaps, c.says, c.omits, &text)
		}
	}
}

func TestAdjacentShowsASpareOnAnOpenHeapExactlyWhenItWins(t *testing.T) {
	r := Rules{Variant: adjacent}
	everyPosition(r, []int{3, 3, 3, 3}, func(p Position) {
		rows := adjacentReason(r, p).measure.Figure.Table.Rows
		if spare := slices.ContainsFunc(r.Legal(p).Heaps(), func(heap int) bool { return rows[heap-1].Marked }); spare == adjacentLost(r, p) {
			t.Fatalf("%v: %v", p, rows)
		}
	})
}

func TestChartsAndSentences(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		cells := slices.Concat(r.Chart().Cells...)
		if !slices.Contains(cells, Won) || !slices.Contains(cells, Lost) {
			t.Error("the chart shows no pattern")
		}
		if rule := r.Rule(); strings.Count(rule, ".") != 1 || r.Max > 0 && !strings.Contains(rule, strconv.Itoa(r.Max)) {
			t.Errorf("the rule is not one sentence that names the cap: %q", rule)
		}
		if r.Tip() == "" {
			t.Error("no tip")
		}
	})
}

func TestIllegalMovesNameTheRuleAndTheOpenMoves(t *testing.T) {
	everyRules(t, func(t *testing.T, r Rules) {
		g := must(NewGame(r, DefaultBoard(r, First)))
		p := g.Position.After(g.Legal().extreme(Smallest))
		for heap := range 6 {
			for n := range 8 {
				for _, m := range []Move{{Heap: heap, Count: n}, {heap, n, 2, 1, false}, {heap, n, 3, 40, true}, {heap, n, 9, 1, true}} {
					err := State{Rules: r, Position: p}.Check(Act{Move: m})
					if (err == nil) != r.Legal(p).Contains(m) || err != nil && !strings.Contains(err.Error(), ". You can take ") {
						t.Fatalf("%v on %v: %v", m, p, err)
					}
				}
			}
		}
	})
}
