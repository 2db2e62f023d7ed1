package variants

import (
	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Sticky stays on a heap until it is empty.
var Sticky = &engine.Variant{
	Key:   "sticky",
	Moves: engine.MoveRules{Open: startedHeap, Memory: engine.RemembersHeap, Symmetric: true},
	Theory: engine.Theory{
		Boards:  [][]int{{1, 3, 4, 2}, {3, 1, 1, 4}, {2, 5, 3}},
		Chart:   engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 1).AfterMoveOn(1),
		Formula: &engine.Formula{Covers: withoutMax, Lost: stickyLost, Reason: proof.WithOnesEnding(stickyReason)},
		Tips:    stickyTips,
		Reach:   itselfOrEmpty,
	},
	Words: engine.Wording{
		Title:   phrase.New("Sticky Nim"),
		Summary: phrase.New("finish a heap before starting another"),
		Rule: phrase.New("Take any number of matches from one heap. " +
			"Once a heap is started, both players must take from it until it is empty."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from one heap. "+
					"Once a heap is started, both players must take from it until it is empty.",
				"Take 1 to {count} matches from one heap. "+
					"Once a heap is started, both players must take from it until it is empty.")
		},
		Origin: fromMathMagic(baiocchi),
		Refusal: func(p move.Position, _ move.Move) phrase.Phrase {
			return phrase.New("Heap {heap} has been started, so you must take from it until it is empty.",
				phrase.Int("heap", p.Last.Heap))
		},
	},
}

func startedHeap(v move.View) heapset.Set {
	if v.Filled.Has(v.Last) {
		return heapset.Of(v.Last)
	}
	return v.Filled
}

func itselfOrEmpty(filled, heaps heapset.Set) heapset.Set {
	if heaps == 0 {
		return 0
	}
	return heaps | ^filled
}

// tiedTo is the size of the heap that the mover must stay on, or 0 if they are free.
func tiedTo(p move.Position) int {
	if p.Last.IsZero() {
		return 0
	}
	return p.Size(p.Last.Heap)
}

func stickyLost(r engine.Rules, p move.Position) bool {
	if heaplist.NoneAbove1(p.Heaps) {
		return proof.WithMisereFlip(r, p.Heaps, heaplist.Total(p.Heaps)%2 == 0)
	}
	return tiedTo(p) == 1
}

func stickyTip() engine.Tip {
	return engine.Tip{
		Text: phrase.Lines(proof.ControlText(),
			phrase.New("While there are several such heaps, cut one down to 1. "+
				"The other player must finish it, and you are in control again. So as long as a heap of 2 or more is "+
				"left, the board is balanced only when the next player must finish a heap of 1.")),
		About:    proof.SomeHeapAbove1,
		Balanced: func(p move.Position) bool { return tiedTo(p) == 1 },
		Advises: func(p move.Position) move.Move {
			larger := heaplist.Above(p.Heaps, 1)
			switch {
			case len(larger) < 2:
				return move.Move{}
			case tiedTo(p) > 0:
				return p.CutTo(p.Last.Heap, 1)
			}
			return p.CutTo(larger[0], 1)
		},
	}
}

func stickyTips(r engine.Rules) []engine.Tip {
	if r.Max > 0 {
		return proof.CappedTips(r)
	}
	return []engine.Tip{stickyTip(), proof.OnesTip(r)}
}

func stickyReason(st engine.SolvedPosition) engine.Reason {
	why := engine.Reason{
		Diagram: diagram.OfMarks(st.Position, heaplist.Above(st.Heaps, 1),
			phrase.New("The marked heaps have 2 or more matches.")),
		Score:    phrase.New("Free to start a heap of 2 or more"),
		Gist:     phrase.New("Whoever moves now can play a heap of 2 or more. So they are in control."),
		NoEscape: phrase.New("They must finish the heap of 1. Then you are free to choose, and in control again."),
	}
	heap := phrase.Int("heap", st.Last.Heap)
	if size := tiedTo(st.Position); size > 0 {
		why.Diagram = diagram.OfMarks(st.Position, []int{st.Last.Heap},
			phrase.New("The marked heap must be finished first."))
		why.Score = phrase.New("Must finish heap {heap}, which has {size}", heap, phrase.Int("size", size))
	}
	if st.Lost {
		why.Gist = phrase.New("Whoever moves now has no choice. They must take the last match of heap {heap}.", heap)
	} else {
		why.Move = stickyTip().Advises(st.Position)
	}
	return why.WithRule(proof.ControlTitle(), stickyTip().Text)
}
