package variants

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Adjacent allows only a heap next to the one last taken from.
var Adjacent = &engine.Variant{
	Key:   "adjacent",
	Moves: engine.MoveRules{Open: besideLast, Memory: engine.RemembersHeap},
	Theory: engine.Theory{
		Boards: [][]int{{2, 4, 5, 2}, {3, 5, 4}, {3, 2, 4, 3}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, 6, engine.VariesUp).AfterMoveOn(2),
		Formula: &engine.Formula{
			Covers: withoutFlags, Lost: adjacentLost, Reason: adjacentReason,
			Breakpoints: func(_ engine.Rules, p move.Position, heap int) []int {
				return []int{partners(p.Heaps, heap)}
			},
		},
		Tips:  adjacentTips,
		Reach: besideAny,
	},
	Words: engine.Wording{
		Title:   phrase.New("Adjacent Nim"),
		Summary: phrase.New("next to the heap just played"),
		Rule: phrase.New("Take any number of matches from one heap. " +
			"After the first move, you must pick a heap next to the one just played."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from one heap. "+
					"After the first move, you must pick a heap next to the one just played.",
				"Take 1 to {count} matches from one heap. "+
					"After the first move, you must pick a heap next to the one just played.")
		},
		Origin: fromMathMagic(fondanaiche),
		Stalls: true,
		Refusal: func(p move.Position, m move.Move) phrase.Phrase {
			return phrase.New("The last move was on heap {last}, and heap {heap} is not next to it.",
				phrase.Int("last", p.Last.Heap), phrase.Int("heap", m.Heap))
		},
	},
}

func besideLast(v move.View) heapset.Set {
	if v.Last == 0 {
		return v.Filled
	}
	return heapset.Of(v.Last-1) | heapset.Of(v.Last+1)
}

func besideAny(_, heaps heapset.Set) heapset.Set {
	if heaps == 0 {
		return 0
	}
	return heaps<<1 | heaps>>1 | heapset.Of(0)
}

// pairUp pairs matches of neighbouring heaps, from both ends towards one heap.
// Any such order gives the most pairs.
func pairUp(heaps []int, towards int) *diagram.Pairs {
	// Entry i counts the pairs across heaps i and i+1, with none beyond the ends.
	joins := make([]int, len(heaps)+1)
	join := func(i int) { joins[i] = min(heaps[i-1]-joins[i-1], heaps[i]-joins[i+1]) }
	for i := 1; i < towards; i++ {
		join(i)
	}
	for i := len(heaps) - 1; i >= towards; i-- {
		join(i)
	}
	return &diagram.Pairs{Heaps: heaps, Joins: joins[1:len(heaps)]}
}

// adjacentPairs pairs towards the last move, so that any spare match that matters lands on an open heap.
func adjacentPairs(p move.Position) *diagram.Pairs {
	if p.Last.IsZero() {
		return pairUp(p.Heaps, len(p.Heaps))
	}
	return pairUp(p.Heaps, p.Last.Heap)
}

// takeSpare takes the spare matches of the first open heap that has any, or is zero.
func takeSpare(p move.Position) move.Move {
	open := besideLast(p.View())
	for i, spare := range adjacentPairs(p).Spare() {
		if spare > 0 && open.Has(i+1) {
			return move.Move{Heap: i + 1, Count: spare}
		}
	}
	return move.Move{}
}

// partners is how many matches of a heap its neighbours could pair with,
// beyond the pairs that they make without it.
func partners(heaps []int, heap int) int {
	trial := slices.Clone(heaps)
	trial[heap-1] = 0
	without := heaplist.Total(pairUp(trial, heap).Joins)
	trial[heap-1] = 2 * move.MaxSize
	return heaplist.Total(pairUp(trial, heap).Joins) - without
}

func adjacentLost(_ engine.Rules, p move.Position) bool { return takeSpare(p).IsZero() }

func adjacentTips(r engine.Rules) []engine.Tip {
	if r.Misere || r.Max > 0 {
		return nil
	}
	return []engine.Tip{{
		Text:     phrase.Sentences(pairNeighboursText(), takeSpareText()),
		Balanced: func(p move.Position) bool { return takeSpare(p).IsZero() },
		Advises:  takeSpare,
	}}
}

func pairNeighboursText() phrase.Phrase {
	return phrase.New("Pair each match with a match in a heap next to it. " +
		"Start at both ends, and work towards the heap that was played last. " +
		"Before the first move, just work from heap 1 onwards.")
}

func takeSpareText() phrase.Phrase {
	return phrase.New("A match with no partner is spare. If a heap that you may play has spare matches, take them. " +
		"If no such heap has any, the board is balanced.")
}

func adjacentScore(st engine.SolvedPosition, joined *diagram.Pairs) phrase.Phrase {
	score := phrase.New("Pairs: {pairs}; spare matches: {spare}",
		phrase.Int("pairs", heaplist.Total(joined.Joins)), phrase.Int("spare", heaplist.Total(joined.Spare())))
	if st.Lost && heaplist.Total(joined.Spare()) > 0 {
		return phrase.New("{score}, but none can be taken now", phrase.Of("score", score))
	}
	return score
}

func adjacentReason(st engine.SolvedPosition) engine.Reason {
	pairs := adjacentPairs(st.Position)
	why := engine.Reason{
		Diagram: diagram.Diagram{Pairs: pairs},
		Score:   adjacentScore(st, pairs),
		Gist:    phrase.New("Every match that can be taken now has a partner in a heap next to it."),
		Move:    takeSpare(st.Position),
		NoEscape: phrase.New("Any match that they can take has a partner next door. " +
			"So you always have a move to answer with."),
	}
	if !st.Lost {
		why.Gist = phrase.New("Pair each match with one in a heap next to it. "+
			"In heap {heap}, that leaves {spare} with no partner. Take what has no partner to win.",
			phrase.Int("heap", why.Move.Heap), phrase.Int("spare", why.Move.Count))
	}
	why.Pages = []engine.Page{{Title: phrase.New("Pair up neighbours"), Text: pairNeighboursText(),
		Diagram: why.Diagram}}
	return why.WithRule(phrase.New("Take what is spare"), takeSpareText())
}
