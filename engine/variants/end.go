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

// End allows only the first or the last heap.
var End = &engine.Variant{
	Key: "end",
	Moves: engine.MoveRules{
		Open: func(v move.View) heapset.Set { return v.Filled.Leftmost() | v.Filled.Rightmost() },
	},
	Theory: engine.Theory{
		Boards: [][]int{{3, 5, 2, 4}, {4, 2, 6, 3}, {5, 3, 2}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, 3, 5, engine.VariesUp),
		Formula: &engine.Formula{
			Covers: withoutMax, Lost: endLost, Reason: proof.WithOnesEnding(endReason),
			Breakpoints: func(r engine.Rules, p move.Position, heap int) []int {
				return []int{balancingEnd(r, p, heap)}
			},
		},
		Tips: endTips,
	},
	Words: engine.Wording{
		Title:   phrase.New("End Nim"),
		Summary: phrase.New("only the first or last heap"),
		Rule:    phrase.New("Take any number of matches from the first or the last heap that still has some."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from the first or the last heap that still has some.",
				"Take 1 to {count} matches from the first or the last heap that still has some.")
		},
		Origin: phrase.Sentences(phrase.New("It is also written End-Nim."),
			fromMathMagic(green, fondanaiche, baiocchi)),
	},
}

// balancingEnds gives the one size that makes a lost position when placed to the left
// of a run of heaps, and the one that does on its right.
func balancingEnds(run []int) (left, right int) {
	if len(run) == 0 {
		return 0, 0
	}
	// Entry i is for the run of the current length that starts at i.
	lefts, rights := slices.Clone(run), slices.Clone(run)
	for length := 2; length <= len(run); length++ {
		for i := 0; i+length <= len(run); i++ {
			lefts[i] = extend(lefts[i], rights[i], run[i+length-1])
			rights[i] = extend(rights[i+1], lefts[i+1], run[i])
		}
	}
	return lefts[0], rights[0]
}

// extend is the size that balances a run at one end, once a heap of x has joined its other end.
func extend(near, far, x int) int {
	switch {
	case x == far:
		return 0
	case far < x && x <= near:
		return x - 1
	case near <= x && x < far:
		return x + 1
	}
	return x
}

// balancingEnd is the size at which an end heap makes the position lost.
func balancingEnd(r engine.Rules, p move.Position, heap int) int {
	rest := heaplist.NonEmpty(slices.Concat(p.Heaps[:heap-1], p.Heaps[heap:]))
	left, size := balancingEnds(rest)
	if heap == heapset.Filled(p.Heaps).First() {
		size = left
	}
	if r.Misere && heaplist.NoneAbove1(rest) {
		return 1 - size
	}
	return size
}

func endLost(r engine.Rules, p move.Position) bool {
	filled := heapset.Filled(p.Heaps)
	if filled == 0 {
		return !r.Misere
	}
	return p.Size(filled.First()) == balancingEnd(r, p, filled.First())
}

// equivalentMiddle is at most two heaps that act as the middle of a run does: the ends
// that balance the one balance the other. A middle that is itself lost acts as none.
func equivalentMiddle(run []int) []int {
	left, right := balancingEnds(run[1 : len(run)-1])
	return slices.Compact(heaplist.NonEmpty([]int{right, left}))
}

// endRule is a rule for players, about the boards whose middle acts as so many heaps.
type endRule struct {
	text     phrase.Phrase
	balanced func(left int, middle []int, right int) bool
}

var endRules = [...]endRule{
	{
		phrase.New("Say the middle is empty, or is a balanced board by itself. " +
			"Then the whole board is balanced when the two ends are equal. This is Trevor Green's rule."),
		func(left int, _ []int, right int) bool { return left == right },
	},
	{
		phrase.New("Say the middle is one heap. " +
			"Then a balanced board has equal ends that differ from the middle, as in 4 7 4."),
		func(left int, middle []int, right int) bool { return left == right && left != middle[0] },
	},
	{
		phrase.New("Say the middle is two different heaps. Then there are two ways to be balanced. " +
			"The ends can be equal, and both bigger or both smaller than the two middle heaps, as in 6 2 5 6. " +
			"Or the ends can differ by 1, as in 3 2 5 4. " +
			"For that, the smaller end must be next to the smaller middle heap. " +
			"Also, neither end may be bigger than both middle heaps, or smaller than both."),
		func(left int, middle []int, right int) bool {
			if middle[0] > middle[1] {
				left, right = right, left
			}
			low, high := slices.Min(middle), slices.Max(middle)
			return left == right && (left < low || left > high) || low <= left && left+1 == right && right <= high
		},
	},
}

func endTips(r engine.Rules) []engine.Tip {
	if r.Max > 0 {
		return proof.CappedTips(r)
	}
	tips := []engine.Tip{{
		Text: endsAreCloseText(),
		About: func(p move.Position) bool {
			run := heaplist.NonEmpty(p.Heaps)
			return len(run) > 1 && max(run[0]-run[len(run)-1], run[len(run)-1]-run[0]) > 1
		},
		Balanced: func(move.Position) bool { return false },
	}}
	for heaps, rule := range endRules {
		tips = append(tips, engine.Tip{
			Text: rule.text,
			About: func(p move.Position) bool {
				run := heaplist.NonEmpty(p.Heaps)
				return len(run) > 1 && len(equivalentMiddle(run)) == heaps
			},
			Balanced: func(p move.Position) bool {
				run := heaplist.NonEmpty(p.Heaps)
				return rule.balanced(run[0], equivalentMiddle(run), run[len(run)-1])
			},
		})
	}
	tips = append(tips, engine.Tip{Text: phrase.New("A longer middle always plays like one of those three.")})
	return proof.WithMisereEndingTip(r, proof.OnesTip(r), tips...)
}

func endsAreCloseText() phrase.Phrase {
	return phrase.New("The first and last heaps are the ends, and the heaps between them are the middle. " +
		"On a balanced board, the two ends never differ by more than 1.")
}

func endReason(st engine.SolvedPosition) engine.Reason {
	filled := heaplist.Above(st.Heaps, 0)
	if len(filled) == 1 {
		return proof.OneHeapReason()
	}
	a, b := filled[0], filled[len(filled)-1]
	wantA, wantB := balancingEnd(st.Rules, st.Position, a), balancingEnd(st.Rules, st.Position, b)
	left, right := phrase.Int("left", st.Size(a)), phrase.Int("right", st.Size(b))
	why := engine.Reason{
		Diagram: diagram.OfMarks(st.Position, []int{a, b}, phrase.New("The marked heaps are the ends.")),
		Score: phrase.New("Ends: "+
			"{left} and {right}; to balance, the first needs {leftGoal} or the last needs {rightGoal}",
			left, right, phrase.Int("leftGoal", wantA), phrase.Int("rightGoal", wantB)),
		NoEscape: phrase.New("Only one size of an end heap balances the other heaps. " +
			"So any move breaks the balance, and you can restore it."),
	}
	why.Pages = []engine.Page{{
		Title: phrase.New("Look at the ends"), Diagram: why.Diagram,
		Text: phrase.Sentences(endsAreCloseText(), phrase.New("Here the ends are {left} and {right}.", left, right)),
	}}
	run := heaplist.NonEmpty(st.Heaps) // the balanced board: this one, or the one that the winning move leaves
	if st.Lost {
		why.Gist = endsFitGist(run)
	} else {
		why.Move = st.Winning.Earliest()
		why.Gist = endMoveGist(st.Position, why.Move)
		run = heaplist.NonEmpty(st.After(why.Move).Heaps)
	}
	if len(run) < 2 {
		return why // the misère ending has an account of its own
	}
	if len(run) > 4 && len(equivalentMiddle(run)) > 0 {
		why.Pages = append(why.Pages, standInPage(run))
	}
	return why.WithRule(phrase.New("Look at the middle"), endRules[len(equivalentMiddle(run))].text)
}

func standInPage(run []int) engine.Page {
	left, right := balancingEnds(run[1 : len(run)-1])
	return engine.Page{Title: phrase.New("Shorten the middle"), Text: phrase.New(
		"Look at the middle by itself: {heaps}. "+
			"By these same rules, a heap of {right} on its right would balance it. "+
			"So would a heap of {left} on its left. That makes it play like this shorter middle: {short}.",
		move.HeapsArg(run[1:len(run)-1]), phrase.Int("right", right), phrase.Int("left", left),
		phrase.Text("short", move.FormatHeaps(equivalentMiddle(run))))}
}

// endsFitGist says which of the rules a balanced run meets.
func endsFitGist(run []int) phrase.Phrase {
	middle := equivalentMiddle(run)
	short := phrase.Text("short", move.FormatHeaps(middle))
	switch {
	case len(run) == 2:
		return phrase.New("The two heaps are equal.")
	case len(middle) == 0:
		return phrase.New("The two end heaps are equal. The heaps between them make a balanced board by themselves.")
	case len(middle) == 1:
		return phrase.New("The two end heaps are equal. The middle plays like {short}, which is a different size.",
			short)
	case run[0] == run[len(run)-1]:
		return phrase.New("The middle plays like {short}. "+
			"The two end heaps are equal, and are bigger than both those numbers or smaller than both.", short)
	}
	return phrase.New("The middle plays like {short}. "+
		"The two end heaps differ by 1, and go up or down as those numbers do. "+
		"Both end heaps lie between those two numbers, or equal one.", short)
}

func endMoveGist(p move.Position, m move.Move) phrase.Phrase {
	heap, after := phrase.Int("heap", m.Heap), move.HeapsArg(heaplist.NonEmpty(p.After(m).Heaps))
	if m.Count == p.Size(m.Heap) {
		return phrase.New("The two end heaps must suit the heaps between them. Take all of heap {heap}, and they do: "+
			"{heaps}.", heap, after)
	}
	return phrase.New("The two end heaps must suit the heaps between them. Leave {size} in heap {heap}, and they do: "+
		"{heaps}.",
		heap, phrase.Int("size", p.Size(m.Heap)-m.Count), after)
}
