package variants

import (
	"slices"
	"strconv"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Cyclic plays the heaps in turn.
var Cyclic = &engine.Variant{
	Key:   "cyclic",
	Moves: engine.MoveRules{Open: front, Memory: engine.RemembersHeap},
	Theory: engine.Theory{
		Boards: [][]int{{5, 3, 4, 6}, {4, 5, 3}, {6, 4, 5, 3}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 4, 5).AfterMoveOn(4),
		Formula: &engine.Formula{
			Covers: func(r engine.Rules, heaps []int) bool {
				return r.Max == 0 && len(heaplist.NonEmpty(heaps)) <= 2
			},
			Lost:        shortQueueLost,
			Breakpoints: otherSizes,
			Reason:      proof.WithOnesEnding(queueReason),
		},
		ExplainSearch: cyclicSearched,
		Tips:          cyclicTips,
		Reach:         leadingTo,
	},
	Words: engine.Wording{
		Title:   phrase.New("Cyclic Nim"),
		Summary: phrase.New("the heaps take turns, in a queue"),
		Rule: phrase.New("The heaps wait in a queue. Take any number of matches from the heap at the front. " +
			"That heap then goes to the back."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"The heaps wait in a queue. Take at most {count} match from the heap at the front. "+
					"That heap then goes to the back.",
				"The heaps wait in a queue. Take 1 to {count} matches from the heap at the front. "+
					"That heap then goes to the back.")
		},
		Origin: fromMathMagic(green),
		Refusal: func(p move.Position, _ move.Move) phrase.Phrase {
			return phrase.New("You must take from heap {heap}, because it is at the front of the queue.",
				phrase.Int("heap", queue(p)[0]))
		},
		Badges: func(p move.Position) []string {
			badges := make([]string, len(p.Heaps))
			for i, heap := range queue(p) {
				badges[heap-1] = "#" + strconv.Itoa(i+1)
			}
			return badges
		},
		Remarks: func(p move.Position) phrase.Phrase {
			if slices.Max(p.Heaps) == 0 {
				return phrase.Phrase{}
			}
			return phrase.New("The heaps take their turns in this order: {heaps}.",
				phrase.Of("heaps", phrase.List(phrase.Numbers(queue(p))...)))
		},
	},
}

// front is the next non-empty heap after the last one played, going round.
func front(v move.View) heapset.Set {
	if later := v.Filled &^ heapset.Below(v.Last+1); later != 0 {
		return later.Leftmost()
	}
	return v.Filled.Leftmost()
}

// leadingTo is the last heaps that bring one of these to the front.
func leadingTo(filled, heaps heapset.Set) (lasts heapset.Set) {
	if first := filled.Leftmost(); heaps&first != 0 {
		lasts = (first - 1) | ^(filled.Rightmost() - 1)
		heaps &^= first
	}
	for ; heaps != 0; heaps = heaps.Rest() {
		heap := heaps.Leftmost()
		lasts |= heap - (filled & (heap - 1)).Rightmost()
	}
	return lasts
}

// queue numbers the heaps that are not empty, from the front.
func queue(p move.Position) []int {
	heaps := heaplist.Above(p.Heaps, 0)
	i := max(0, slices.Index(heaps, front(p.View()).First()))
	return slices.Concat(heaps[i:], heaps[:i])
}

func queuedSizes(p move.Position) []int {
	sizes := queue(p)
	for i, heap := range sizes {
		sizes[i] = p.Size(heap)
	}
	return sizes
}

// queueRuleHolds picks out the positions that queueBalanced judges.
func queueRuleHolds(p move.Position) bool {
	return len(heaplist.NonEmpty(p.Heaps)) <= 2 || !slices.Contains(p.Heaps, 1)
}

func queueBalanced(sizes []int) bool {
	return len(sizes) == 0 || len(sizes)%2 == 0 && slices.Index(sizes, slices.Min(sizes))%2 == 0
}

func shortQueueLost(r engine.Rules, p move.Position) bool {
	return proof.WithMisereFlip(r, p.Heaps, queueBalanced(queuedSizes(p)))
}

func evenQueueTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("With an even number of heaps, the player who moves now gets the 1st, 3rd, 5th… heaps of " +
			"the queue. Find the smallest heap. In a tie, pick the one nearest the front. " +
			"The player who gets that heap runs out first, and loses. If that is not you, take just 1."),
		About:    func(p move.Position) bool { return queueRuleHolds(p) && len(queue(p))%2 == 0 },
		Balanced: func(p move.Position) bool { return queueBalanced(queuedSizes(p)) },
		Advises:  func(p move.Position) move.Move { return move.Move{Heap: queue(p)[0], Count: 1} },
	}
}

func oddQueueTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("With an odd number of heaps, you can always win. Look at the queue without its front heap. " +
			"If that is balanced, take the whole front heap. If not, leave 1 in the front heap."),
		About:    func(p move.Position) bool { return queueRuleHolds(p) && len(queue(p))%2 == 1 },
		Balanced: func(move.Position) bool { return false },
		Advises: func(p move.Position) move.Move {
			if queueBalanced(queuedSizes(p)[1:]) {
				return p.CutTo(queue(p)[0], 0)
			}
			return p.CutTo(queue(p)[0], 1)
		},
	}
}

func queueLimitText() phrase.Phrase {
	return phrase.New("This works for one or two heaps. It works for more heaps too, if none has just 1 match. " +
		"Otherwise I search every way the game can go.")
}

func cyclicTips(r engine.Rules) []engine.Tip {
	if r.Max > 0 {
		return proof.CappedTips(r)
	}
	return proof.WithMisereEndingTip(r, proof.OnesTip(r), evenQueueTip(), oddQueueTip(),
		engine.Tip{Text: queueLimitText()})
}

func queueScore(p move.Position) phrase.Phrase {
	return phrase.New("Queue: {heaps}", move.HeapsArg(queuedSizes(p)))
}

func queueReason(st engine.SolvedPosition) engine.Reason {
	sizes := queuedSizes(st.Position)
	if len(sizes) == 1 {
		return proof.OneHeapReason()
	}
	why := engine.Reason{
		Score: queueScore(st.Position),
		NoEscape: phrase.New("The smallest heap is theirs, so they run out first. " +
			"If they empty a heap early, you have an answer to that too."),
	}
	rule, queued := oddQueueTip(), move.HeapsArg(sizes)
	why.Gist = phrase.New("The queue is {heaps}. It has an odd number of heaps, and no heap of 1. "+
		"Such a queue is never balanced.", queued)
	if len(sizes)%2 == 0 {
		rule = evenQueueTip()
		smallest := queue(st.Position)[slices.Index(sizes, slices.Min(sizes))]
		why.Diagram = diagram.OfMarks(st.Position, []int{smallest},
			phrase.New("The marked heap is the smallest. In a tie, it is the one nearest the front."))
		owner := phrase.New("Whoever moves now does not get that heap, so they win.")
		if st.Lost {
			owner = phrase.New("Whoever moves now gets that heap, so they lose.")
		}
		why.Gist = phrase.Sentences(phrase.New("The queue is {heaps}, and the players get those heaps in turn. "+
			"Heap {heap} will run out first.", queued, phrase.Int("heap", smallest)), owner)
	}
	if !st.Lost {
		why.Move = rule.Advises(st.Position)
	}
	return why.WithRule(phrase.New("Read the queue"), phrase.Lines(rule.Text, queueLimitText()))
}

var cyclicFamilies = proof.Families{
	Read:     queuedSizes,
	Order:    phrase.New("Read the sizes from the front of the queue."),
	Patterns: cyclicPatterns,
}

var cyclicPatterns = []proof.Pattern{
	{Sizes: "1 a b (a > b)", Heaps: 3, Holds: func(h []int) bool { return h[0] == 1 && h[1] > h[2] }},
	{Sizes: "a b 1 (b > 1)", Heaps: 3, Holds: func(h []int) bool { return h[1] > 1 && h[2] == 1 }},
	{Sizes: "1 1 a b (a ≤ b)", Heaps: 4, Holds: func(h []int) bool { return h[0] == 1 && h[1] == 1 && h[2] <= h[3] }},
	{Sizes: "a 1 1 b (a ≤ b)", Heaps: 4, Holds: func(h []int) bool { return h[1] == 1 && h[2] == 1 && h[0] <= h[3] }},
	{Sizes: "a b 1 1 (a ≤ b)", Heaps: 4, Holds: func(h []int) bool { return h[2] == 1 && h[3] == 1 && h[0] <= h[1] }},
	{Sizes: "1 a b c (a > 1, c > 1)", Heaps: 4, Holds: func(h []int) bool { return h[0] == 1 && h[1] > 1 && h[3] > 1 }},
	{Sizes: "2 a b c (a > 1, c > 1)", Heaps: 4, Holds: func(h []int) bool { return h[0] == 2 && h[1] > 1 && h[3] > 1 }},
}

func cyclicSearched(st engine.SolvedPosition) engine.Reason {
	if st.Rules.Max > 0 {
		return engine.SearchReason(st)
	}
	return proof.WithOnesEnding(func(st engine.SolvedPosition) engine.Reason {
		if queueRuleHolds(st.Position) {
			return queueReason(st)
		}
		why := proof.WithPattern(engine.SearchReason(st), st, cyclicFamilies)
		why.Score = queueScore(st.Position)
		return why
	})(st)
}
