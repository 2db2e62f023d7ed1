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

// Large allows only a largest heap.
var Large = &engine.Variant{
	Key: "large",
	Moves: engine.MoveRules{
		Open:      func(v move.View) heapset.Set { return heapset.Sized(v.Heaps, slices.Max(v.Heaps)) },
		Symmetric: true,
	},
	Theory: engine.Theory{
		Boards: [][]int{{3, 5, 3, 6}, {5, 5, 2, 5}, {2, 4, 6}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, engine.VariesUp, 6),
		Formula: &engine.Formula{
			Covers: func(r engine.Rules, _ []int) bool { return r.Max == 0 || !r.Misere },
			Lost:   largeLost, Breakpoints: largeBreakpoints, Reason: largeReason,
		},
		Tips: largeTips,
	},
	Words: engine.Wording{
		Title:   phrase.New("Large Nim"),
		Summary: phrase.New("only the largest heap"),
		Rule:    phrase.New("Take any number of matches from the largest heap. If there is a tie, pick one."),
		CappedRule: func(most int) phrase.Phrase {
			return phrase.Plural(most,
				"Take at most {count} match from the largest heap. If there is a tie, pick one.",
				"Take 1 to {count} matches from the largest heap. If there is a tie, pick one.")
		},
		Origin: phrase.Sentences(phrase.New("It is also called Greedy Nim."), fromMathMagic(green, baiocchi),
			phrase.New("Xu and Zhu solved it with a limit on each move in 2018.")),
	},
}

func largeLost(r engine.Rules, p move.Position) bool {
	switch r.Max {
	case 0:
		return proof.WithMisereFlip(r, p.Heaps, len(heaplist.Largest(p.Heaps))%2 == 0)
	case 1:
		return heaplist.Total(p.Heaps)%2 == 0
	}
	lead, target := largestLead(r, p.Heaps)
	return lead == target
}

// largestLead is the remainder of the largest heap's lead over the next, and the
// one that loses (Xu and Zhu, Bounded Greedy Nim, 2018).
func largestLead(r engine.Rules, heaps []int) (lead, target int) {
	h := heaplist.Ascending(heaps, 3)
	slices.Reverse(h)
	lead = r.Remainder(h[0] - h[1])
	if h[2] == 0 || len(heaplist.OfSize(h[2:], h[2]))%2 == 0 {
		return lead, 0
	}
	switch r.Remainder(h[1] - h[2]) {
	case 0:
		return lead, r.Max
	case r.Max:
		return lead, 1
	}
	return lead, 0
}

// largeBreakpoints are the sizes within reach whose remainder is within 1 of another heap's.
func largeBreakpoints(r engine.Rules, p move.Position, heap int) []int {
	if r.Max == 0 {
		return p.Heaps
	}
	var sizes []int
	for _, other := range append([]int{0}, p.Heaps...) {
		for near := other - 1; near <= other+1; near++ {
			sizes = append(sizes, p.Size(heap)-r.Remainder(p.Size(heap)-near))
		}
	}
	return sizes
}

func largeTips(r engine.Rules) []engine.Tip {
	switch {
	case r.Max == 0:
		return proof.WithMisereEndingTip(r, proof.OnesTip(r), evenLargestTip())
	case r.Max == 1 || r.Misere:
		return proof.CappedTips(r)
	}
	return []engine.Tip{leadTip(r)}
}

func evenLargestTip() engine.Tip {
	return engine.Tip{
		Text: phrase.New("Count the heaps of the largest size. The board is balanced when that count is even. " +
			"If it is odd, see whether taking a whole largest heap makes it even. " +
			"If not, cut the largest heap down to the size of the next largest."),
		Balanced: func(p move.Position) bool { return len(heaplist.Largest(p.Heaps))%2 == 0 },
		Advises: func(p move.Position) move.Move {
			heap := heaplist.Largest(p.Heaps)[0]
			rest := p.After(p.CutTo(heap, 0)).Heaps
			if len(heaplist.Largest(rest))%2 == 0 {
				return p.CutTo(heap, 0)
			}
			return p.CutTo(heap, slices.Max(rest))
		},
	}
}

func leadTip(r engine.Rules) engine.Tip {
	rule := phrase.New("Find the difference between the two largest heaps, and divide it by {round}. "+
		"A balanced board usually needs remainder 0.", proof.RoundArg(r))
	exception := phrase.New("There is one exception. "+
		"Set the two largest heaps aside, and count the heaps that now tie for largest. If that count is odd, find "+
		"the difference between the second and third largest heaps, and divide it in the same way. "+
		"If that gives remainder 0, a balanced board needs remainder {max} instead. "+
		"If it gives remainder {max}, a balanced board needs remainder 1.",
		phrase.Int("max", r.Max))
	return engine.Tip{Text: phrase.Lines(rule, exception),
		Balanced: func(p move.Position) bool { return largeLost(r, p) }}
}

func largeReason(st engine.SolvedPosition) engine.Reason {
	switch st.Rules.Max {
	case 0:
		return proof.WithOnesEnding(evenLargestReason)(st)
	case 1:
		return totalReason(st)
	}
	return leadReason(st)
}

func evenLargestReason(st engine.SolvedPosition) engine.Reason {
	heaps := len(heaplist.Largest(st.Heaps))
	count, size := phrase.Int("count", heaps), phrase.Int("size", slices.Max(st.Heaps))
	why := engine.Reason{
		Diagram: diagram.MarkLargest(st.Position),
		Score:   phrase.New("Largest heaps: {count} of size {size} (even)", count, size),
		Gist: phrase.New("Number of heaps of the largest size: {number}. On a balanced board, that number is even.",
			proof.WithParity(heaps)),
		NoEscape: phrase.New("Any move shrinks one of the largest heaps, so an odd number of them is left. " +
			"Then you make the count even again."),
	}
	if !st.Lost {
		why.Score = phrase.New("Largest heaps: {count} of size {size} (odd)", count, size)
		why.Move = evenLargestTip().Advises(st.Position)
	}
	return why.WithRule(phrase.New("Count the largest heaps"), evenLargestTip().Text)
}

func totalReason(st engine.SolvedPosition) engine.Reason {
	count := proof.WithParity(heaplist.Total(st.Heaps))
	why := engine.Reason{
		Score:    phrase.New("Matches in all: {number}", count),
		Gist:     phrase.New("Every move takes one match, so count them all: {number}.", count),
		NoEscape: phrase.New("Every move takes just one match, so nobody can change who gets the last one."),
	}
	why.Pages = []engine.Page{{Title: phrase.New("Count the matches"), Text: proof.TotalTip(st.Rules).Text}}
	return why
}

func leadReason(st engine.SolvedPosition) engine.Reason {
	r := st.Rules
	remainder, goal := largestLead(r, st.Heaps)
	lead, target := phrase.Int("lead", remainder), phrase.Int("target", goal)
	sizes := heaplist.Ascending(st.Heaps, 2)
	gap := phrase.Int("gap", sizes[len(sizes)-1]-sizes[len(sizes)-2])
	why := engine.Reason{
		Score: phrase.New("Difference between the two largest heaps: remainder {lead}; a balanced board needs {target}",
			lead, target),
		Gist: phrase.New("The two largest heaps differ by {gap}. {gap} ÷ {round} has remainder {lead}, "+
			"but a balanced board needs remainder {target}.", gap, proof.RoundArg(r), lead, target),
		NoEscape: phrase.New("After any move the remainder is wrong, and you can put it right."),
	}
	if st.Lost {
		why.Gist = phrase.New("The two largest heaps differ by {gap}. {gap} ÷ {round} has remainder {lead}, "+
			"which is just what a balanced board needs here.", gap, proof.RoundArg(r), lead)
	}
	largest := heaplist.Largest(st.Heaps)[0]
	for i, size := range st.Heaps {
		ahead := 0
		if i+1 == largest {
			ahead = remainder
		}
		why.Diagram.Splits = append(why.Diagram.Splits,
			diagram.SplitOf(strconv.Itoa(i+1), diagram.Group{Size: size - ahead},
				diagram.Group{Size: ahead, Marked: true}))
	}
	return why.WithRule(phrase.New("Compare the two largest heaps"), leadTip(r).Text)
}
