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

// Specker takes from one heap and adds to another.
var Specker = &engine.Variant{
	Key:   "specker",
	Moves: engine.MoveRules{Legal: speckerMoves, Symmetric: true, Grows: true, MostHeaps: 5, NoMax: true},
	Theory: engine.Theory{
		Boards: [][]int{{2, 3, 5}, {2, 3, 4, 5}, {3, 5, 6}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 8),
		Formula: &engine.Formula{
			Covers: proof.Always, Lost: speckerLost, Breakpoints: otherSizes, Reason: speckerReason,
		},
		Tips: func(r engine.Rules) []engine.Tip {
			return proof.WithMisereEndingTip(r, speckerEndingTip(), equalPairsTip())
		},
	},
	Words: engine.Wording{
		Title:   phrase.New("Specker's Nim"),
		Summary: phrase.New("take from one heap, add to one as large or larger"),
		Rule: phrase.New("Take any number of matches from one heap. " +
			"Then add one or more new matches to another heap. " +
			"That heap must be at least as large as the first one was."),
		Origin:  fromMathMagic(panayiotis),
		Stalls:  true,
		Refusal: speckerRefusal,
	},
}

// giftRoom is how far above the largest heap a gift may reach. The original
// game has no cap; this one removes no move that the strategy needs.
const giftRoom = 10

func speckerMoves(_ engine.Rules, p move.Position) move.Moves {
	var legal move.Moves
	ceiling := slices.Max(p.Heaps) + giftRoom
	for i, a := range p.Heaps {
		for j, b := range p.Heaps {
			if i != j && 0 < a && a <= b {
				legal = append(legal,
					move.Span{Heap: i + 1, From: 1, To: a, Heap2: j + 1, From2: 1, To2: ceiling - b, Gift: true})
			}
		}
	}
	return legal
}

func speckerRefusal(p move.Position, m move.Move) phrase.Phrase {
	if p.Size(m.Heap) > p.Size(m.Heap2) {
		return phrase.New("You must add to a heap at least as large as the one you take from, "+
			"and heap {heap2} is smaller than heap {heap}.", phrase.Int("heap2", m.Heap2), phrase.Int("heap", m.Heap))
	}
	return phrase.New("That adds too many. "+
		"The heap can end up at most {room} above the largest heap that is there now.",
		phrase.Int("room", giftRoom))
}

// speckerRest is the non-empty heaps in order, without one largest.
func speckerRest(p move.Position) []int {
	sizes := heaplist.Ascending(p.Heaps, 1)
	return sizes[:len(sizes)-1]
}

func inPairs(sorted []int) bool {
	for pair := range slices.Chunk(sorted, 2) {
		if len(pair) < 2 || pair[0] != pair[1] {
			return false
		}
	}
	return true
}

func speckerLost(r engine.Rules, p move.Position) bool {
	rest := speckerRest(p)
	return proof.WithMisereFlip(r, rest, inPairs(rest))
}

func equalPairsTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("Ignore the largest heap, or one of them in a tie. " +
			"The board is balanced when the other heaps make equal pairs."),
		Balanced: func(p move.Position) bool { return inPairs(speckerRest(p)) },
	}
}

func speckerEndingTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("Here the last move loses. That changes only the ending. Ignore the largest heap. " +
			"When the others are all 1s, count them. An odd number is balanced."),
		About:    func(p move.Position) bool { return heaplist.NoneAbove1(speckerRest(p)) },
		Balanced: func(p move.Position) bool { return len(speckerRest(p))%2 == 1 },
	}
}

func unpairedRestText(rest []int) phrase.Phrase {
	others := phrase.Of("sizes", heaplist.And(rest))
	switch len(rest) {
	case 1:
		return phrase.New("Ignore the largest heap. The other heap has no equal partner. Empty it to win.")
	case 2:
		return phrase.New("Ignore the largest heap. The others are {sizes}. Make them equal to win.", others)
	}
	return phrase.New("Ignore the largest heap. The others are {sizes}. To win, make them into equal pairs.", others)
}

func speckerReason(st engine.SolvedPosition) engine.Reason {
	rest := speckerRest(st.Position)
	sizes := move.HeapsArg(rest)
	why := engine.Reason{
		Diagram: diagram.MarkAllButOneLargest(st.Position),
		Score:   phrase.New("Without the largest heap: {heaps} (not in equal pairs)", sizes),
		Gist:    unpairedRestText(rest),
		NoEscape: phrase.New("After any move, the smaller heaps are no longer in equal pairs. " +
			"Then you pair them up again."),
	}
	if st.Rules.Misere && heaplist.NoneAbove1(rest) {
		why.Score = phrase.New("Heaps of 1, without the largest heap: {number}", proof.WithParity(len(rest)))
		why.Gist = phrase.New("Ignore the largest heap. The others are all 1s, so count them: {number}. "+
			"An odd number is balanced.",
			proof.WithParity(len(rest)))
		why.NoEscape = phrase.New("No move of theirs keeps an odd number of 1s beside the largest heap. " +
			"Then you can balance the board again.")
		return why.WithRule(proof.MisereEndingTitle(), speckerEndingTip().Text)
	}
	if st.Rules.Misere && !st.Lost {
		if left := speckerRest(st.After(st.Winning.Earliest())); heaplist.NoneAbove1(left) {
			why.Gist = phrase.New("Ignore the largest heap. To win, make the other heaps an odd number of 1s.")
			return why.WithRule(proof.MisereEndingTitle(), speckerEndingTip().Text)
		}
	}
	if st.Lost {
		why.Score = phrase.New("Without the largest heap: {heaps} (in equal pairs)", sizes)
		why.Gist = phrase.New("Ignore the largest heap. The others make equal pairs: {heaps}.", sizes)
	}
	why = why.WithRule(phrase.New("Look for pairs"), equalPairsTip().Text)
	if st.Rules.Misere {
		return proof.WithMisereEndingPage(why, speckerEndingTip())
	}
	return why
}
