package variants

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/table"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Veto lets the opponent refuse one move a turn.
var Veto = &engine.Variant{
	Key:   "veto",
	Moves: engine.MoveRules{Turn: engine.VetoTurn{}, Symmetric: true},
	Theory: engine.Theory{
		Boards: [][]int{{2, 3, 4}, {3, 4, 6}, {2, 4, 5}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 3),
		Formula: &engine.Formula{
			Covers: func(r engine.Rules, heaps []int) bool {
				return withoutFlags(r, heaps) && len(heaplist.NonEmpty(heaps)) <= 3
			},
			Lost:        func(_ engine.Rules, p move.Position) bool { return vetoBalanced(p) },
			Breakpoints: vetoBreakpoints,
			Reason: func(st engine.SolvedPosition) engine.Reason {
				return withTwoWinsPage(st.Rules, vetoReason(st))
			},
		},
		ExplainSearch: func(st engine.SolvedPosition) engine.Reason {
			return withTwoWinsPage(st.Rules, engine.SearchReason(st))
		},
		Tips:  vetoTips,
		Sweep: sweepVeto,
	},
	Words: engine.Wording{
		Title:   phrase.New("Veto Nim"),
		Summary: phrase.New("your opponent may refuse one move a turn"),
		Rule: phrase.New("Propose to take any number of matches from one heap. " +
			"The other player may veto that move, which means forbid it. " +
			"Then you make a different move, which they can't veto."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Propose to take at most {count} match from one heap. "+
					"The other player may veto that move, which means forbid it. "+
					"Then you make a different move, which they can't veto.",
				"Propose to take 1 to {count} matches from one heap. "+
					"The other player may veto that move, which means forbid it. "+
					"Then you make a different move, which they can't veto.")
		},
		Origin: fromMathMagic(friedman, baiocchi),
		Stalls: true,
	},
}

// sweepVeto counts winning moves. A line holds at most two lost positions
// within reach of any other, so the marking stays linear.
func sweepVeto(r engine.Rules, s *table.Sweep, t *table.Table) {
	wins := make([]uint8, s.Rows())
	for ; s.More(); s.Advance() {
		if wins[s.Row] >= 2 {
			continue
		}
		legal := s.Filled.Len() // enough to tell none and one from many
		if legal == 1 {
			legal = r.Capped(s.Heaps[s.Filled.First()-1])
		}
		if r.IsWon(legal, int(wins[s.Row])) {
			continue
		}
		t.Record(s.Row, 0)
		for heaps := s.Room; heaps != 0; heaps = heaps.Rest() {
			for stride, far := s.Line(heaps.First()); far > s.Row; far -= stride {
				wins[far]++
			}
		}
	}
}

func vetoBalanced(p move.Position) bool {
	h := heaplist.Ascending(p.Heaps, 3)
	return h[0] == h[2] || h[2] == h[0]+h[1]+1
}

func vetoBreakpoints(_ engine.Rules, p move.Position, heap int) []int {
	h := heaplist.Ascending(slices.Concat(p.Heaps[:heap-1], p.Heaps[heap:]), 2)
	return []int{h[0], h[0] + h[1] + 1, h[1] - h[0] - 1}
}

func twoWinsText(r engine.Rules) phrase.Phrase {
	text := phrase.New("The other player can veto one move a turn. " +
		"So to win, you need two different moves that each leave a balanced board.")
	if r.Misere {
		return phrase.Sentences(text,
			phrase.New("There is one exception, because here the last move loses. "+
				"If your only move is vetoed, you have no move left, so you win."))
	}
	return text
}

func threeHeapsTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("This works for up to three heaps. If there are fewer, count the missing heaps as 0. " +
			"The board is balanced when all three heaps are equal. " +
			"It is also balanced when the largest heap is one more than the other two together."),
		About:    func(p move.Position) bool { return len(heaplist.NonEmpty(p.Heaps)) <= 3 },
		Balanced: vetoBalanced,
	}
}

func vetoTips(r engine.Rules) []engine.Tip {
	twoWins := engine.Tip{Text: twoWinsText(r)}
	answer := engine.Tip{Text: phrase.New("Veto any proposal that would leave you a balanced board.")}
	switch {
	case r.Misere:
		return []engine.Tip{twoWins, engine.SearchTip()}
	case r.Max > 0:
		return []engine.Tip{twoWins, answer, engine.SearchTip()}
	}
	return []engine.Tip{twoWins, answer, threeHeapsTip(), proof.MoreHeapsTip()}
}

func withTwoWinsPage(r engine.Rules, why engine.Reason) engine.Reason {
	page := engine.Page{Title: phrase.New("One winning move is not enough"), Text: twoWinsText(r)}
	why.Pages = slices.Insert(why.Pages, 0, page)
	return why
}

func vetoReason(st engine.SolvedPosition) engine.Reason {
	h := heaplist.Ascending(st.Heaps, 3)
	largest, target := phrase.Int("largest", h[2]), phrase.Int("target", h[0]+h[1]+1)
	why := engine.Reason{
		Diagram: diagram.MarkLargest(st.Position),
		Score:   phrase.New("Largest: {largest}; the other two plus 1: {target}", largest, target),
		Gist: phrase.New("A balanced board has three equal heaps, or a largest heap that is one more than the other "+
			"two together. Here {sum} = {target}, but the largest heap is {largest}.",
			largest, phrase.Text("sum", heaplist.Join([]int{h[0], h[1], 1}, " + ")), target),
		NoEscape: phrase.New("If their move would leave a balanced board, you veto it. " +
			"After any other move, you have two ways to balance the board, and they can veto only one."),
	}
	switch {
	case h[0] == h[2]:
		why.Score = phrase.New("Three equal heaps of {largest}", largest)
		why.Gist = phrase.New("All three heaps are equal.")
	case st.Lost:
		why.Gist = phrase.New("The largest heap is exactly one more than the others together.")
	}
	return why.WithRule(phrase.New("Compare the largest heap"), threeHeapsTip().Text)
}
