package proof

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// InOrder is the strategy of variants whose heaps must be emptied one after another.
//
// Working back from the heap played last, each heap has one goal: to take its
// last match if what follows is lost for the player who starts it, and
// otherwise to leave that match to the opponent. This holds under a cap too.
type InOrder struct {
	Order func(move.Position) []int // the heaps that are not empty, as they will be played
	Score func(int) phrase.Phrase   // counts the heaps of 1 that come first
}

// Formula judges every position of such a variant.
func (o InOrder) Formula() *engine.Formula {
	return &engine.Formula{Covers: Always, Lost: o.lost, Breakpoints: remainderBreakpoints, Reason: o.reason}
}

func (o InOrder) lost(r engine.Rules, p move.Position) bool { return startLoses(r, p, o.Order(p)) }

// startLoses reports whether whoever starts on these heaps, in order, loses.
func startLoses(r engine.Rules, p move.Position, order []int) bool {
	loses := !r.Misere
	for _, heap := range slices.Backward(order) {
		loses = r.Remainder(p.Size(heap)) == remainderToLeave(loses)
	}
	return loses
}

func remainderToLeave(restLoses bool) int {
	if restLoses {
		return 0
	}
	return 1
}

// remainderBreakpoints are the sizes within reach whose remainder is 0 or 1.
func remainderBreakpoints(r engine.Rules, p move.Position, heap int) []int {
	size := p.Size(heap)
	return []int{size - r.Remainder(size), size - r.Remainder(size-1)}
}

// leadingOnes is the heaps of 1 that must be played before any larger one.
func (o InOrder) leadingOnes(p move.Position) []int {
	order := o.Order(p)
	return order[:slices.IndexFunc(order, func(heap int) bool { return p.Size(heap) > 1 })]
}

// Tips state the strategy, with or without a cap.
func (o InOrder) Tips(r engine.Rules) []engine.Tip {
	if r.Max > 0 {
		return []engine.Tip{o.cappedTip(r)}
	}
	return []engine.Tip{o.controlTip(), OnesTip(r)}
}

// ControlText says why a heap above 1 gives its player a choice.
func ControlText() phrase.Phrase {
	return phrase.New("Whoever starts a heap of 2 or more is in control. " +
		"They can take it all, or leave 1 match that the other player must take. One of those two moves wins.")
}

func (o InOrder) controlTip() engine.Tip {
	return engine.Tip{
		Text: phrase.Sentences(ControlText(), phrase.New(
			"So count the heaps of 1 that must be taken before the next bigger heap. "+
				"If that count is odd, the board is balanced.")),
		About:    SomeHeapAbove1,
		Balanced: func(p move.Position) bool { return len(o.leadingOnes(p))%2 == 1 },
	}
}

func (o InOrder) cappedTip(r engine.Rules) engine.Tip {
	return engine.Tip{
		Text: phrase.New("The heaps are played in a fixed order, so plan backwards from the final heap. "+
			"For each heap, ask whether taking its last match wins the game. "+
			"If so, leave a multiple of {round} in that heap. If not, leave one more than a multiple of {round}.",
			RoundArg(r)),
		Balanced: func(p move.Position) bool { return o.lost(r, p) },
	}
}

func (o InOrder) reason(st engine.SolvedPosition) engine.Reason {
	if st.Rules.Max > 0 {
		return o.cappedReason(st)
	}
	return WithOnesEnding(o.controlReason)(st)
}

func (o InOrder) controlReason(st engine.SolvedPosition) engine.Reason {
	ones := o.leadingOnes(st.Position)
	heap := phrase.Int("heap", o.Order(st.Position)[len(ones)])
	why := engine.Reason{
		Diagram: diagram.OfMarks(st.Position, ones, phrase.New("The marked heaps of 1 must be taken first.")),
		Score:   o.Score(len(ones)),
		NoEscape: phrase.New("A heap of 1 leaves no choice. " +
			"They get the last of those heaps, so you start the next bigger heap."),
	}
	switch {
	case len(ones) == 0:
		why.Diagram = diagram.Diagram{}
		why.Gist = phrase.New("Whoever moves now can play heap {heap}, which has more than 1 match. "+
			"So they are in control.", heap)
	case st.Lost:
		why.Gist = phrase.New("An odd number of 1s must be taken first. "+
			"So whoever moves now does not get to start heap {heap}.", heap)
	default:
		why.Gist = phrase.New("An even number of 1s must be taken first. "+
			"So whoever moves now gets to start heap {heap}.", heap)
	}
	return why.WithRule(ControlTitle(), o.controlTip().Text)
}

// ControlTitle heads a page with [ControlText].
func ControlTitle() phrase.Phrase { return phrase.New("Who is in control") }

func (o InOrder) cappedReason(st engine.SolvedPosition) engine.Reason {
	r, order := st.Rules, o.Order(st.Position)
	heap := phrase.Int("heap", order[0])
	remainder := phrase.Int("remainder", r.Remainder(st.Size(order[0])))
	target := phrase.Int("target", remainderToLeave(startLoses(r, st.Position, order[1:])))
	remainders := RemainderPage(r, diagram.HeapRows(st.Heaps))
	why := engine.Reason{
		Diagram: remainders.Diagram,
		Pages:   []engine.Page{remainders},
		Score: phrase.New("Remainder of heap {heap}: {remainder}; a balanced board needs {target}",
			heap, remainder, target),
		Gist: phrase.New("Heap {heap} comes next. {size} ÷ {round} has remainder {remainder}. "+
			"Here a balanced board needs remainder {target}.",
			heap, phrase.Int("size", st.Size(order[0])), RoundArg(r), remainder, target),
		NoEscape: phrase.New("Whatever they take, you take enough to make {round} between you. "+
			"If they finish the heap, you start the next one.", RoundArg(r)),
	}
	return why.WithRule(phrase.New("Work back from the end"), o.cappedTip(r).Text)
}

// Always is for a formula that covers every board.
func Always(engine.Rules, []int) bool { return true }
