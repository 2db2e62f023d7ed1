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

func mooreReason(st engine.SolvedPosition) engine.Reason {
	if st.Rules.Misere && len(heaplist.Above(st.Heaps, 1)) <= 2 {
		return mooreEndingReason(st)
	}
	why := engine.Reason{
		Score: phrase.New("Every size of bundle comes in threes"),
		Gist: phrase.New("Each heap is tied into bundles of 1, 2, 4 and so on. " +
			"The bundles of every size come in threes."),
		NoEscape: phrase.New("A move changes at most two heaps, so it cannot remove a whole three. " +
			"Then you can complete the threes again."),
	}
	balanced := completeThrees(st.Heaps)
	if !st.Lost {
		over := inThrees(st.Heaps)
		sizes := phrase.Of("sizes", heaplist.And(diagram.BundleSizes(over.one|over.two)))
		why.Score = phrase.New("Not in threes: the bundles of size {sizes}", sizes)
		why.Gist = phrase.New("Each heap is tied into bundles of 1, 2, 4 and so on. "+
			"To win, make every size come in threes. The bundles of size {sizes} do not yet.", sizes)
		why.Move = moveBetween(st.Heaps, balanced)
	}
	why.Diagram, why.Caption = threesDiagram(st.Heaps, why.Move), why.Gist
	bundling := proof.BundlingPage(diagram.HeapRows(st.Heaps))
	bundling.Diagram.Bundles.Match = 3
	why.Pages = []engine.Page{bundling}
	why = why.WithRule(phrase.New("Join the bundles in threes"), phrase.New("A move can change two heaps, "+
		"so it can remove a whole pair of bundles. It can never remove a whole three."))
	if !st.Lost {
		why.Pages = append(why.Pages, engine.Page{
			Title: phrase.New("Complete the threes"), Text: mooreMethodText(st.Heaps, balanced), Diagram: why.Diagram,
		})
	}
	if st.Rules.Misere {
		why.Pages = append(why.Pages, engine.Page{Title: proof.MisereEndingTitle(), Text: mooreEndingTip().Text})
		why.NoEscape = phrase.Sentences(why.NoEscape, phrase.New("Near the end, count the heaps of 1 instead."))
	}
	return why
}

func threesDiagram(heaps []int, marked move.Move) diagram.Diagram {
	rows := diagram.HeapRows(heaps)
	for i := range rows {
		rows[i].Marked = i+1 == marked.Heap || i+1 == marked.Heap2
	}
	return diagram.Diagram{Bundles: &diagram.Bundles{Rows: rows, Match: 3, Stage: diagram.Matched}}
}

// completeThrees is the heaps after Moore's method, which changes at most two of them.
func completeThrees(heaps []int) []int {
	after := slices.Clone(heaps)
	var changed []int // these have lost a bigger bundle, so their smaller ones are free to choose
	for size := diagram.LargestBundle(slices.Max(heaps)); size > 0; size /= 2 {
		holders := heaplist.Where(after, func(heap int) bool { return heap&size != 0 })
		if len(holders)%3 == 0 {
			continue
		}
		fixed := slices.DeleteFunc(holders, func(heap int) bool { return slices.Contains(changed, heap) })
		missing := (3 - len(fixed)%3) % 3
		if missing > len(changed) {
			changed, missing = append(changed, fixed[:len(fixed)%3]...), 0
		}
		for i, heap := range changed {
			after[heap-1] &^= size
			if i < missing {
				after[heap-1] |= size
			}
		}
	}
	return after
}

// moveBetween takes from the one or two heaps that differ.
func moveBetween(before, after []int) move.Move {
	var m move.Move
	for i := range before {
		switch count := before[i] - after[i]; {
		case count > 0 && m.IsZero():
			m.Heap, m.Count = i+1, count
		case count > 0:
			m.Heap2, m.Count2 = i+1, count
		}
	}
	return m
}

func mooreMethod() phrase.Phrase {
	return phrase.New("Fix one size of bundle at a time, biggest first. " +
		"Once a heap has lost a bundle, you may add or remove any of its smaller bundles. " +
		"Fix each size with those heaps if you can. If you cannot, remove the extra bundles from other heaps. " +
		"You never need more than two heaps.")
}

// mostSizesWorked is how many sizes of bundle a page works through.
const mostSizesWorked = 5

func mooreMethodText(before, after []int) phrase.Phrase {
	var steps []phrase.Phrase
	for size := diagram.LargestBundle(slices.Max(before)); size > 0; size /= 2 {
		var edits []phrase.Phrase
		for i := range before {
			switch heap, bundle := phrase.Int("heap", i+1), phrase.Int("size", size); {
			case before[i]&size > after[i]&size:
				edits = append(edits, phrase.New("Remove the bundle of {size} from heap {heap}.", bundle, heap))
			case before[i]&size < after[i]&size:
				edits = append(edits, phrase.New("Add a bundle of {size} to heap {heap}.", bundle, heap))
			}
		}
		if edits != nil {
			steps = append(steps, phrase.Sentences(edits...))
		}
	}
	if len(steps) > mostSizesWorked {
		steps = append(steps[:mostSizesWorked], phrase.New("Fix the smaller sizes in the same way."))
	}
	return phrase.Lines(mooreMethod(), phrase.Lines(steps...),
		phrase.New("Now the heaps are {heaps}, and every size comes in threes.", move.HeapsArg(after)))
}

func mooreEndingReason(st engine.SolvedPosition) engine.Reason {
	ones, larger := len(heaplist.OfSize(st.Heaps, 1)), len(heaplist.Above(st.Heaps, 1))
	why := engine.Reason{
		Diagram: proof.MarkOnes(st.Position),
		Score: phrase.New("Heaps of 1: {ones}. Larger heaps: {larger}",
			phrase.Int("ones", ones), phrase.Int("larger", larger)),
		Gist:     phrase.New("To win, leave only heaps of 1. Leave 1, 4, 7… of them: one more than a multiple of 3."),
		NoEscape: phrase.New("They take one heap or two. You take enough heaps to make three between you."),
	}
	if st.Lost {
		why.Gist = phrase.New("Only heaps of 1 are left. Their count is one more than a multiple of 3.")
	}
	return why.WithRule(proof.MisereEndingTitle(), mooreEndingTip().Text)
}

func mooreEndingTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("Here the last match loses. That changes only the ending. " +
			"When only heaps of 1 are left, count them. The board is balanced when there are 1, 4, 7, 10… of them."),
		About:    func(p move.Position) bool { return heaplist.NoneAbove1(p.Heaps) },
		Balanced: func(p move.Position) bool { return heaplist.Total(p.Heaps)%3 == 1 },
	}
}

func mooreTips(r engine.Rules) []engine.Tip {
	return proof.WithMisereEndingTip(r, mooreEndingTip(), engine.Tip{
		Text: phrase.Lines(phrase.New("Tie each heap into bundles of 1, 2, 4, 8 and so on, biggest first. "+
			"The board is balanced when the bundles of each size come in threes."), mooreMethod()),
		Balanced: func(p move.Position) bool { return inThrees(p.Heaps) == threes{} },
		Advises:  func(p move.Position) move.Move { return moveBetween(p.Heaps, completeThrees(p.Heaps)) },
	})
}
