package variants

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Nim is the classic game.
var Nim = &engine.Variant{
	Key:   "classic",
	Moves: engine.MoveRules{Symmetric: true},
	Theory: engine.Theory{
		Boards: [][]int{{3, 4, 5}, {2, 4, 5}, {1, 3, 4, 5}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 3),
		Formula: &engine.Formula{Covers: proof.Always, Lost: classicLost, Winning: classicWinning,
			Reason: classicReason},
		Tips:  classicTips,
		Proof: classicProof,
	},
	Words: engine.Wording{
		Title:   phrase.New("Nim"),
		Summary: phrase.New("take from any one heap"),
		Rule:    phrase.New("On your turn, take any number of matches from one heap."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"On your turn, take at most {count} match from one heap.",
				"On your turn, take 1 to {count} matches from one heap.")
		},
		Origin: phrase.New("Charles Bouton solved it in 1901. When the last match loses, " +
			"it is also called Reverse Nim or Poison. With a limit on each move, it is Bounded Nim."),
		Familiar: true,
	},
}

func classicLost(r engine.Rules, p move.Position) bool {
	return proof.NimLost(r, r.Remainders(p.Heaps))
}

func classicWinning(r engine.Rules, p move.Position) move.Moves {
	values := r.Remainders(p.Heaps)
	x, larger := heaplist.Xor(values), 0
	for _, v := range values {
		if v > 1 {
			larger++
		}
	}
	var wins move.Moves
	for i, v := range values {
		target := v ^ x
		if r.Misere && (larger == 0 || larger == 1 && v > 1) {
			target ^= 1
		}
		// Under a cap, a heap can break into a whole round to raise its remainder.
		n := r.Remainder(v - target)
		if n > 0 && n <= p.Heaps[i] && target == r.Remainder(target) {
			wins = append(slices.Grow(wins, len(values)-i), move.Span{Heap: i + 1, From: n, To: n})
		}
	}
	return wins
}

func xorScore(values []int) phrase.Phrase {
	return phrase.New("XOR: {xor}", phrase.Int("xor", heaplist.Xor(values)))
}

func classicReason(st engine.SolvedPosition) engine.Reason {
	if len(heaplist.NonEmpty(st.Heaps)) == 1 {
		return proof.OneHeap(st, bundlesReason(st), roundsRepeat(st.Rules))
	}
	return bundlesReason(st)
}

func classicProof(st engine.SolvedPosition) []engine.Page {
	r := st.Rules
	switch {
	case len(heaplist.NonEmpty(st.Heaps)) == 1:
		return proof.OneHeapProof(st, roundsRepeat(r))
	case r.Max == 0 && r.Misere:
		return proof.Misere(st.Position)
	case r.Max == 0:
		return proof.Nim(st.Position)
	case r.Misere:
		return nil
	}
	pages := proof.Values(st, func(p move.Position) []int { return r.Remainders(p.Heaps) })
	pages[0].Text = phrase.Lines(phrase.New("Give each size of heap a value, working up from 0. "+
		"Here the values turn out to be the remainders after dividing by {round}.", proof.RoundArg(r)), pages[0].Text)
	return pages
}

// roundsRepeat is the pattern of one heap's balanced sizes under a cap.
func roundsRepeat(r engine.Rules) proof.Repeat {
	if r.Max == 0 {
		return proof.Repeat{}
	}
	return proof.Repeat{Length: r.Max + 1, Why: phrase.New("Balanced sizes are {round} apart, "+
		"and a move takes at most {max}. So no move gets from one balanced size to the next. "+
		"Whatever the other player takes, you take enough to make {round} between you.",
		proof.RoundArg(r), phrase.Int("max", r.Max))}
}

func bundlesReason(st engine.SolvedPosition) engine.Reason {
	r := st.Rules
	if r.Max == 0 {
		return proof.OfHeaps.Reason(r, diagram.HeapRows(st.Heaps), proof.TakeFromHeap, xorScore(st.Heaps))
	}
	values := r.Remainders(st.Heaps)
	score := phrase.New("XOR: {xor} (of the remainders after dividing by {round})",
		phrase.Int("xor", heaplist.Xor(values)), proof.RoundArg(r))
	why := proof.NimReason(r, diagram.HeapRows(values), proof.TakeFromHeap, score)
	remainders := proof.RemainderPage(r, diagram.HeapRows(st.Heaps))
	if why.Diagram.IsZero() {
		why.Diagram, why.Pages[0].Diagram = remainders.Diagram, remainders.Diagram
	}
	if st.Lost && heaplist.Total(values) == 0 {
		return multiplesReason(r, remainders, why)
	}
	why.Pages = slices.Insert(why.Pages, 0, remainders)
	why.Rows = phrase.New("Ignore every full group of {round} in each heap. The remainders are {heaps}.",
		proof.RoundArg(r), move.HeapsArg(values))
	return why
}

// multiplesReason stands in for bundles where there is no remainder to tie into any.
func multiplesReason(r engine.Rules, remainders engine.Page, bundled engine.Reason) engine.Reason {
	gist := phrase.New("Every heap is a multiple of {round}, so the board is balanced.", proof.RoundArg(r))
	remainders.Text = phrase.Lines(remainders.Text, gist)
	return engine.Reason{
		Diagram: remainders.Diagram,
		Gist:    gist,
		Score:   bundled.Score,
		Working: bundled.Working,
		Pages:   []engine.Page{remainders},
		NoEscape: phrase.New("Whatever they take from a heap, you take enough from that heap to make {round} between "+
			"you.",
			proof.RoundArg(r)),
	}
}

func classicTips(r engine.Rules) []engine.Tip {
	switch r.Max {
	case 0:
		return proof.WithMisereEndingTip(r, proof.OnesTip(r), proof.HeapPairingTip())
	case 1:
		return []engine.Tip{proof.TotalTip(r)}
	}
	divide := engine.Tip{Text: phrase.New("Divide each heap by {round}, and keep only the remainders.",
		proof.RoundArg(r))}
	return append([]engine.Tip{divide},
		proof.RowTips(r, func(p move.Position) []int { return r.Remainders(p.Heaps) })...)
}
