package proof

import (
	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// OnesReason serves many variants once every heap is 1: no choice matters any more.
func OnesReason(p move.Position) engine.Reason {
	ones := heaplist.OfSize(p.Heaps, 1)
	why := engine.Reason{
		Diagram: MarkOnes(p),
		Score:   phrase.New("Heaps of 1: {number}, and nothing else", WithParity(len(ones))),
		Gist: phrase.New("Every heap left has 1 match, and there is an even number of them. " +
			"So whoever moves now does not take the last match."),
		NoEscape: noChoiceText(),
	}
	if len(ones)%2 == 1 {
		why.Gist = phrase.New("Every heap left has 1 match, and there is an odd number of them. " +
			"So whoever moves now takes the last match.")
	}
	return why.WithRule(phrase.New("Count the 1s"), phrase.Phrase{})
}

func noChoiceText() phrase.Phrase {
	return phrase.New("Every move takes just one match, so nobody can change who gets the last one.")
}

// MarkOnes singles out the heaps of 1.
func MarkOnes(p move.Position) diagram.Diagram {
	return diagram.OfMarks(p, heaplist.OfSize(p.Heaps, 1), phrase.New("The marked heaps have a single match."))
}

// WithOnesEnding gives a variant's reason the ending that OnesTip describes.
func WithOnesEnding(own func(engine.SolvedPosition) engine.Reason) func(engine.SolvedPosition) engine.Reason {
	return func(st engine.SolvedPosition) engine.Reason {
		if heaplist.NoneAbove1(st.Heaps) {
			return OnesReason(st.Position)
		}
		why := own(st)
		if !st.Rules.Misere {
			return why
		}
		if larger := heaplist.Above(st.Heaps, 1); len(larger) == 1 {
			size := 1 - len(heaplist.OfSize(st.Heaps, 1))%2
			if st.Winning.Contains(st.CutTo(larger[0], size)) {
				return lastLargerHeapReason(st, larger[0], size, why.Score)
			}
		}
		return WithMisereEndingPage(why, OnesTip(st.Rules))
	}
}

// lastLargerHeapReason is for the move that begins the misère ending.
func lastLargerHeapReason(st engine.SolvedPosition, heap, size int, score phrase.Phrase) engine.Reason {
	why := engine.Reason{
		Diagram: MarkOnes(st.Position),
		Score:   score,
		Move:    st.CutTo(heap, size),
		Gist:    cutText(phrase.Int("heap", heap), size),
	}
	return why.WithRule(MisereEndingTitle(), OnesTip(st.Rules).Text)
}

func cutText(heap phrase.Arg, size int) phrase.Phrase {
	return phrase.New("Only heap {heap} has more than 1 match. "+
		"Leave {size} in it, so that there is an odd number of 1s.", heap, phrase.Int("size", size))
}

// WithMisereEndingPage adds how misère play will depart from a reason at the end.
func WithMisereEndingPage(why engine.Reason, ending engine.Tip) engine.Reason {
	why.Pages = append(why.Pages, engine.Page{Title: MisereEndingTitle(), Text: ending.Text})
	why.NoEscape = phrase.Sentences(why.NoEscape,
		phrase.New("Near the end, leave an odd number of 1s instead."))
	return why
}

// MisereEndingTitle heads a page on how misère play ends.
func MisereEndingTitle() phrase.Phrase { return phrase.New("The ending is different") }

// OneHeapReason is for a last heap above 1 that may be taken whole.
func OneHeapReason() engine.Reason {
	why := engine.Reason{
		Score: phrase.New("One heap is left"),
		Gist: phrase.New("One heap is left. Whoever moves now can take it all, or leave 1 match. " +
			"So they choose who takes the last match."),
	}
	return why.WithRule(why.Score, phrase.Phrase{})
}

// WithMisereFlip turns a normal-play outcome into the misère one, for the variants
// where they differ only once none of the numbers that decide is above 1.
func WithMisereFlip(r engine.Rules, numbers []int, lost bool) bool {
	return lost != (r.Misere && heaplist.NoneAbove1(numbers))
}
