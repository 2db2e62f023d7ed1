package variants_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
)

// The part of the contract that is about words. Whatever is said of a game is held against search.

func TestTipsHoldAgainstSearch(t *testing.T) {
	enginetest.EveryRules(t, func(t *testing.T, r engine.Rules) {
		ref := enginetest.NewReference(r)
		for _, tip := range r.Tips() {
			if tip.Balanced == nil {
				continue
			}
			claims := 0
			for _, top := range enginetest.SmallBoards(r) {
				enginetest.EveryPosition(r, top, func(p move.Position) {
					if tip.About == nil || tip.About(p) {
						claims++
						checkTip(t, ref, tip, p)
					}
				})
			}
			if claims == 0 && r.Variant.Key != "take odd" { // whose heaps are all in the misère ending
				t.Errorf("no small position tests %q", tip.Text)
			}
		}
	})
}

func checkTip(t *testing.T, ref *enginetest.Reference, tip engine.Tip, p move.Position) {
	if tip.Balanced(p) != ref.Lost(p) {
		t.Fatalf("%v: lost=%t, against %q", p, ref.Lost(p), tip.Text)
	}
	if tip.Advises == nil || ref.Lost(p) || len(ref.Rules.Legal(p)) == 0 {
		return
	}
	if m := tip.Advises(p); !m.IsZero() && !slices.Contains(ref.Winning(p), m) {
		t.Fatalf("%v: %v does not win, against %q", p, m, tip.Text)
	}
}

// wordBoards are fewer than SmallBoards, since words cost more than verdicts.
func wordBoards(r engine.Rules) [][]int {
	switch {
	case r.Variant.Moves.MostHeaps == 1:
		return [][]int{{25}}
	case r.Variant.Moves.ExactHeaps > 0:
		return [][]int{slices.Repeat([]int{12 / r.Variant.Moves.ExactHeaps}, r.Variant.Moves.ExactHeaps)}
	case slices.Contains(enginetest.Invented, r.Variant):
		return [][]int{{1, 2, 2}}
	}
	return [][]int{{1, 2, 2, 3}, {4, 5}}
}

// A text that one of these patterns misses fails its test, so a rewording can't escape the check.
var (
	movePattern   = regexp.MustCompile(`(?m)(?:^|[.:;] )((?:Take|Split|Knock|Move) [^.:;(\n]*\d[^.:;(\n]*)`)
	leavesPattern = regexp.MustCompile(
		`That leaves (?:you )?([\d ]*\d)(, which is balanced|, where the next player loses)?`)
	endPattern    = regexp.MustCompile(`(?:That ends the game, and you|That was the last move, so they) (win|lose)\.`)
	numberPattern = regexp.MustCompile(`\d+`)
)

// namedMoves reads back, as if a member had typed them, the moves from p that a text spells out.
func namedMoves(r engine.Rules, p move.Position, text phrase.Phrase) []move.Move {
	var moves []move.Move
	st := engine.State{Rules: r, Position: p}
	for _, found := range movePattern.FindAllStringSubmatch(text.String(), -1) {
		if a := readOnce(st, found[1]); !a.Move.IsZero() {
			moves = append(moves, st.Resolve(a).Move)
		}
	}
	return moves
}

var readings sync.Map // of move.Act

// readOnce is zero for a text that is no move. Each text recurs under every flag, and reading is slow.
func readOnce(st engine.State, text string) move.Act {
	key := fmt.Sprint(st.Rules.Variant.Key, st.Position, st.Legal().Heaps(), text)
	a, ok := readings.Load(key)
	if !ok {
		read, err := st.Read(text)
		if err != nil {
			read = move.Act{} // a refusal may come with part of a move
		}
		a = read
		readings.Store(key, a)
	}
	return a.(move.Act)
}

// checkLeaves checks what a text says of the position that a move leaves: who has won, or else
// the heaps and whether they are balanced.
func checkLeaves(t *testing.T, ref *enginetest.Reference, text phrase.Phrase, after move.Position) {
	t.Helper()
	if len(ref.Rules.Legal(after)) == 0 {
		checkEnd(t, text, !ref.Rules.Misere)
		return
	}
	found := leavesPattern.FindStringSubmatch(text.String())
	if found == nil || found[1] != move.FormatHeaps(after.Heaps) || (found[2] != "") != ref.Horizon(after) {
		t.Fatalf("%v (lost=%t) is not what this leaves, as leavesPattern reads it: %s", after, ref.Horizon(after), text)
	}
}

func checkEnd(t *testing.T, text phrase.Phrase, wins bool) {
	t.Helper()
	if found := endPattern.FindStringSubmatch(text.String()); found == nil || (found[1] == "win") != wins {
		t.Fatalf("the game ends (won=%t), but not as endPattern reads this: %s", wins, text)
	}
}

func TestAccountsDoWhatTheySay(t *testing.T) {
	enginetest.EveryRules(t, func(t *testing.T, r engine.Rules) {
		ref := enginetest.NewReference(r)
		for _, top := range wordBoards(r) {
			s := enginetest.Solve(t, r, top)
			enginetest.EveryPosition(r, top, func(p move.Position) {
				a := s.Account(p)
				checkWording(t, r, a, ref.Lost(p))
				if len(r.Legal(p)) > 0 {
					checkPlay(t, ref, a, p)
				}
			})
		}
	})
}

func checkWording(t *testing.T, r engine.Rules, a engine.Account, lost bool) {
	text := phrase.Sentences(a.Verdict, a.Gist, a.Score).String()
	for _, page := range a.Pages {
		if page.Title.IsZero() || page.Text.IsZero() || page.Board.Heaps == nil {
			t.Fatalf("incomplete page %q: %q", page.Title, page.Text)
		}
		if isEmptyPicture(page) && slices.Max(a.Pages[0].Board.Heaps) > 0 {
			t.Fatalf("%v: %q has nothing to draw", a.Pages[0].Board, page.Title)
		}
		text += " " + page.Text.String()
	}
	truth, untrue := "whoever moves now wins", "whoever moves now loses"
	if lost {
		truth, untrue = untrue, truth
	}
	if !strings.Contains(strings.ToLower(text), truth) {
		t.Fatalf("%v: nothing says %q: %s", a.Pages[0].Board, truth, text)
	}
	unfilled := strings.Contains(text, "{")
	if a.Lost != lost || a.Gist.IsZero() || unfilled || strings.Contains(strings.ToLower(text), untrue) {
		t.Fatalf("%v (lost=%t): %s", a.Pages[0].Board, lost, text)
	}
	if strings.Contains(a.Verdict.String()+a.Gist.String(), "XOR") {
		t.Fatalf("the term comes before the idea: %s", text)
	}
	byFormula := r.FormulaFor(a.Pages[0].Board.Heaps) != nil
	onlyBySearch := r.Variant.Theory.Formula == nil && r.Variant.Theory.ByHeaps == nil && !a.Balance.IsZero()
	if searched := strings.Contains(text, "I searched"); byFormula && searched || onlyBySearch && !searched {
		t.Fatalf("by formula=%t: %s", byFormula, text)
	}
}

func isEmptyPicture(page engine.Page) bool {
	switch d := page.Diagram; {
	case d.Bundles != nil:
		return heaplist.Total(diagram.RowValues(d.Bundles.Rows)) == 0
	case d.Splits != nil:
		return !slices.ContainsFunc(d.Splits, func(s diagram.Split) bool { return len(s.Groups) > 0 })
	}
	return page.Diagram.IsZero() && slices.Max(page.Board.Heaps) == 0
}

// checkPlay follows the moves of an account's last pages from p.
func checkPlay(t *testing.T, ref *enginetest.Reference, a engine.Account, p move.Position) {
	start := p
	for _, page := range a.Pages {
		moves, wins := namedMoves(ref.Rules, p, page.Text), ref.Winning(p)
		if moves == nil {
			if !slices.Equal(page.Board.Heaps, p.Heaps) {
				t.Fatalf("%v becomes %v by no move that movePattern finds: %s", p, page.Board, page.Text)
			}
			continue
		}
		if slices.Equal(page.Board.Heaps, p.Heaps) && len(moves) == 1 && slices.Contains(wins, moves[0]) {
			continue // the page points at the move that the next one plays
		}
		played, said := moves[0], moves
		if ref.Lost(p) {
			played, said = moves[len(moves)-1], moves[:len(moves)-1]
		}
		for _, m := range said {
			if !slices.Contains(wins, m) {
				t.Fatalf("%v: %v does not win: %s", p, m, page.Text)
			}
		}
		if !ref.Rules.Legal(p).Contains(played) || ref.Lost(p) && slices.Contains(wins, played) {
			t.Fatalf("%v: %v would not stand: %s", p, played, page.Text)
		}
		p = p.After(played)
		checkLeaves(t, ref, page.Text, p)
		if !slices.Equal(page.Board.Heaps, p.Heaps) {
			t.Fatalf("the page shows %v, not %v: %s", page.Board, p, page.Text)
		}
		b := page.Diagram.Bundles
		if a.Diagram.Bundles != nil && b != nil && b.Match == 2 &&
			(heaplist.Xor(diagram.RowValues(b.Rows)) == 0) != ref.Horizon(p) {
			t.Fatalf("%v: the bundles belie the text: %s", p, page.Text)
		}
	}
	if !a.Lost && slices.Equal(p.Heaps, start.Heaps) {
		t.Fatalf("%v: no page plays the winning move", p)
	}
}

func TestChartsAreTrueAfterAnyMoveThatLeadsThere(t *testing.T) {
	enginetest.EveryRules(t, func(t *testing.T, r engine.Rules) {
		chart := r.Chart()
		cells := slices.Concat(chart.Cells...)
		if !slices.Contains(cells, engine.Won) || !slices.Contains(cells, engine.Lost) {
			t.Error("the chart shows no pattern")
		}
		statesLastMove := strings.Contains(chart.Fixed.String(), "last move") || chart.Up.Heap == 0
		if r.Variant.Moves.Memory != engine.RemembersNothing && !statesLastMove {
			t.Error("the last move matters, and the chart doesn't say what it was")
		}
	})
}

func TestTheRuleNamesTheCap(t *testing.T) {
	for _, r := range enginetest.WithEveryFlag(slices.Concat(variants.All(), enginetest.Invented)) {
		if rule := r.MoveRule().String(); rule == "" || r.Max > 0 && !strings.Contains(rule, strconv.Itoa(r.Max)) {
			t.Errorf("%s: %q", r.Name(), rule)
		}
	}
}
