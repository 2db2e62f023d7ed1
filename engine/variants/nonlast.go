package variants

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// NonLast bars the heap last taken from.
var NonLast = &engine.Variant{
	Key: "nonlast",
	Moves: engine.MoveRules{
		Open:      func(v move.View) heapset.Set { return ^heapset.Of(v.Last) },
		Memory:    engine.RemembersHeap,
		Symmetric: true,
	},
	Theory: engine.Theory{
		Boards: [][]int{{3, 4, 6}, {2, 3, 5}, {2, 4, 3, 6}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 3).AfterMoveOn(1),
		Formula: &engine.Formula{
			Covers:      withoutFlags,
			Lost:        func(_ engine.Rules, p move.Position) bool { return openHolder(p) == 0 },
			Breakpoints: nonlastBreakpoints,
			Reason:      nonlastReason,
		},
		Tips:  nonlastTips,
		Reach: allButItself,
	},
	Words: engine.Wording{
		Title:   phrase.New("Non-last Nim"),
		Summary: phrase.New("any heap but the one just played"),
		Rule:    phrase.New("Take any number of matches from any heap except the one just played."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from any heap except the one just played.",
				"Take 1 to {count} matches from any heap except the one just played.")
		},
		Origin: fromMathMagic(baiocchi, ding),
		Stalls: true,
		Refusal: func(p move.Position, _ move.Move) phrase.Phrase {
			return phrase.New("The last move was on heap {heap}, so you must pick another heap.",
				phrase.Int("heap", p.Last.Heap))
		},
	},
}

func allButItself(_, heaps heapset.Set) heapset.Set {
	switch heaps.Len() {
	case 0:
		return 0
	case 1:
		return ^heaps
	}
	return heapset.All
}

// openHolder is the first heap that could pair off the bundles and is not barred, or 0.
func openHolder(p move.Position) int {
	size := diagram.LargestBundle(heaplist.Xor(p.Heaps))
	for i, h := range p.Heaps {
		if h&size != 0 && i+1 != p.Last.Heap {
			return i + 1
		}
	}
	return 0
}

// nonlastBreakpoints marks where the largest bundle left over changes: the sizes
// that agree with the other heaps' XOR down to some bit form one block.
func nonlastBreakpoints(_ engine.Rules, p move.Position, heap int) []int {
	others := heaplist.Xor(p.Heaps) ^ p.Size(heap)
	sizes := []int{others}
	for bit := 1; bit <= p.Size(heap); bit <<= 1 {
		block := (others ^ bit) &^ (bit - 1)
		sizes = append(sizes, block, block+bit-1)
	}
	return sizes
}

func barredTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("You cannot play the heap that was just played. So find the biggest bundle with no partner. " +
			"If only that heap has a bundle of that size, the board is balanced too."),
		About:    func(p move.Position) bool { return heaplist.Xor(p.Heaps) != 0 },
		Balanced: func(p move.Position) bool { return slices.Equal(proof.Holders(p.Heaps), []int{p.Last.Heap}) },
	}
}

func nonlastTips(r engine.Rules) []engine.Tip {
	if r.Misere || r.Max > 0 {
		return nil
	}
	paired := proof.HeapPairingTip()
	paired.About = paired.Balanced
	return []engine.Tip{paired, barredTip()}
}

func nonlastReason(st engine.SolvedPosition) engine.Reason {
	if len(heaplist.NonEmpty(st.Heaps)) == 1 {
		why := engine.Reason{Score: xorScore(st.Heaps), Gist: phrase.New("One heap is left. " +
			"After any move on it, the other player has no heap to play.")}
		return why.WithRule(phrase.New("One heap is left"), phrase.Phrase{})
	}
	why := proof.PairingReason(diagram.HeapRows(st.Heaps), openHolder(st.Position), proof.TakeFromHeap)
	why.Score = xorScore(st.Heaps)
	why.NoEscape = phrase.New("Every move that they can make leaves a bundle with no partner. " +
		"Then you can pair them all up, using a different heap.")
	if !st.Lost || heaplist.Xor(st.Heaps) == 0 {
		return why
	}
	heap := phrase.Int("heap", st.Last.Heap)
	why.Caption = phrase.Phrase{}
	why.Diagram = diagram.OfBundles(diagram.HeapRows(st.Heaps), diagram.Matched, st.Last.Heap)
	why.Score = phrase.New("XOR: {xor}, but only heap {heap} could make it 0, and that heap was just played",
		phrase.Int("xor", heaplist.Xor(st.Heaps)), heap)
	why.Gist = phrase.New("Only a move on heap {heap} could pair up all the bundles. "+
		"That heap was just played, so it is closed this turn.", heap)
	return why.WithRule(phrase.New("One heap is closed"), barredTip().Text)
}
