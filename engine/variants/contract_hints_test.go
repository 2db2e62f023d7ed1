package variants_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"nimbot/engine"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// everyState visits a position's turn at each of its steps.
func everyState(st engine.State, visit func(engine.State)) {
	if _, over := st.Winner(); over {
		return
	}
	visit(st)
	for _, a := range enginetest.LegalActs(st) {
		if next := st.After(a); next.MidTurn() {
			everyState(next, visit)
		}
	}
}

func TestHintsAndJudgementsDoWhatTheySay(t *testing.T) {
	enginetest.EveryRules(t, func(t *testing.T, r engine.Rules) {
		ref, top := enginetest.NewReference(r), wordBoards(r)[0]
		s := enginetest.Solve(t, r, top)
		enginetest.EveryPosition(r, top, func(p move.Position) {
			everyState(engine.State{Rules: r, Position: p}, func(st engine.State) {
				checkHint(t, ref, s, st)
				checkShort(t, ref, s.Short(st), st)
				acts := enginetest.LegalActs(st)
				for _, a := range acts[:min(len(acts), 4)] {
					checkJudgement(t, ref, s.Judge(st, a), st, a)
				}
			})
		})
	})
}

func checkHint(t *testing.T, ref *enginetest.Reference, s *engine.Strategy, st engine.State) {
	heapOnly, full := s.Hint(st)
	wins := ref.Leader(st) == st.Actor()
	hopeless := strings.Contains(full.String(), "perfect play") || strings.Contains(full.String(), "and hope")
	if hopeless == wins {
		t.Fatalf("%+v (wins=%t): %s", st, wins, full)
	}
	moves, listed := namedMoves(st.Rules, st.Position, full), namedMoves(st.Rules, st.Position, s.WinningList(st))
	if wins && !st.AwaitsAnswer() && (moves == nil || listed == nil && s.WinningNow(st).Len() == 1) {
		t.Fatalf("%+v: movePattern finds no move in %q, or none in %q", st, full, s.WinningList(st))
	}
	for _, m := range slices.Concat(moves, listed) {
		if !st.Legal().Contains(m) || !ref.Horizon(st.Position.After(m)) {
			t.Fatalf("%+v: %v does not win: %s", st, m, full)
		}
	}
	if !wins {
		return
	}
	advised := move.Act{Answer: move.Answer(strings.ToLower(strings.Fields(full.String())[0]))}
	if !st.AwaitsAnswer() {
		advised = move.Act{Move: moves[0]}
		checkLeaves(t, ref, full, st.Position.After(moves[0]))
	}
	if st.Check(advised) != nil || ref.LeaderAfter(st, advised) != st.Actor() {
		t.Fatalf("%+v: %v does not win: %s", st, advised, full)
	}
	place := []int{advised.Move.Heap}
	if pins, ok := st.Position.Pins(advised.Move.Heap); ok {
		place = slices.Compact([]int{pins.First, pins.Last})
	}
	if !heapOnly.IsZero() && numbersIn(heapOnly) != move.FormatHeaps(place) {
		t.Fatalf("%+v: %q leads to %q", st, heapOnly, full)
	}
}

var termPattern = regexp.MustCompile(`XOR|nim-sum|binary|mex|balanced|misère`)

func checkShort(t *testing.T, ref *enginetest.Reference, short engine.Short, st engine.State) {
	text := phrase.Lines(short.Verdict, short.Text).String()
	if utf8.RuneCountInString(text) > 330 || termPattern.MatchString(text) {
		t.Fatalf("%+v: not short and plain: %s", st, text)
	}
	wins := ref.Leader(st) == st.Actor()
	if strings.Contains(short.Text.String(), "Winning") != wins {
		t.Fatalf("%+v (wins=%t): %s", st, wins, text)
	}
	if !wins || st.AwaitsAnswer() {
		return
	}
	if ref.LeaderAfter(st, move.Act{Move: short.Move}) != st.Actor() {
		t.Fatalf("%+v: %v does not win", st, short.Move)
	}
	if after := st.Position.After(short.Move); len(st.Rules.Legal(after)) > 0 && len(after.Heaps) <= 6 {
		checkLeaves(t, ref, short.Text, after)
	}
}

func checkJudgement(t *testing.T, ref *enginetest.Reference, j engine.Judgement, st engine.State, a move.Act) {
	if right := ref.LeaderAfter(st, a) == st.Actor(); j.Right != right {
		t.Fatalf("%+v, %v: right=%t: %s", st, a, j.Right, j.Why)
	}
	winner, over := st.After(a).Winner()
	doomed := st.MustPropose() && !j.Right && ref.Horizon(j.After)
	switch {
	case over:
		checkEnd(t, j.Why, winner == st.Actor())
	case a.Answer == move.Veto && j.Right, doomed: // the board is as it was, and no move is named
		if numbersIn(j.Why) != "" {
			t.Fatalf("%+v, %v: nothing checks the numbers in: %s", st, a, j.Why)
		}
	case a.Answer == move.Veto:
		others := slices.DeleteFunc(ref.Winning(j.After), func(m move.Move) bool { return m == st.Proposal })
		checkThreat(t, j.Why, others)
	default:
		checkLeaves(t, ref, j.Why, j.After)
		if a.Answer == "" && !j.Right && len(ref.Rules.Legal(j.After)) > 0 {
			checkThreat(t, j.Why, ref.Winning(j.After))
		}
	}
}

// checkThreat checks that a text names one of the opponent's winning moves.
func checkThreat(t *testing.T, text phrase.Phrase, wins []move.Move) {
	t.Helper()
	names := func(m move.Move) bool {
		label := move.Act{Move: m}.Label()
		return numbersIn(m.Threat()) == numbersIn(label) &&
			(strings.HasSuffix(text.String(), m.Threat().String()) ||
				strings.Contains(text.String(), "; "+label.String()+"."))
	}
	if !slices.ContainsFunc(wins, names) {
		t.Fatalf("none of %v is the threat: %s", wins, text)
	}
}

func numbersIn(text phrase.Phrase) string {
	return strings.Join(numberPattern.FindAllString(text.String(), -1), " ")
}
