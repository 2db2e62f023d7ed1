package variants

import (
	"strconv"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/engine/proof"
	"nimbot/internal/phrase"
)

// Fibonacci opens with 1 or 2, and then allows twice the last move.
var Fibonacci = fibonacciNim("fibonacci", func(int) int { return 2 }, [][]int{{20}, {15}, {22}}, engine.Wording{
	Title:   phrase.New("Fibonacci Nim (open with 1 or 2)"),
	Summary: phrase.New("open with 1 or 2, then up to twice the last move"),
	Rule: phrase.New("The first move takes 1 or 2 matches. " +
		"After that, take up to twice as many as the other player just took."),
	Origin: phrase.Sentences(phrase.New("The Fibonacci Nim in textbooks is a different game. "+
		"Its first move may take any number except the whole heap. To play that one, choose “whinihan”."),
		fromMathMagic(fondanaiche, baiocchi)),
}, phrase.Phrase{})

// Whinihan is Fibonacci Nim as textbooks have it: the opening takes anything but the whole heap.
var Whinihan = fibonacciNim("whinihan", func(size int) int { return max(0, size-1) }, [][]int{{20}, {17}, {25}},
	engine.Wording{
		Title:   phrase.New("Whinihan's Fibonacci Nim (open with less than the whole heap)"),
		Summary: phrase.New("open with less than all, then up to twice the last move"),
		Rule: phrase.New("The first move takes any number of matches, but not the whole heap. " +
			"After that, take up to twice as many as the other player just took."),
		Origin: phrase.New("This is Fibonacci Nim as textbooks have it. Michael Whinihan described it in 1963. " +
			"For the game whose first move takes only 1 or 2, choose “fibonacci”."),
	},
	phrase.New("You can't use misere with Whinihan's game: the first player would just leave 1 match and win. "+
		"Leave misere out, or choose “fibonacci”."),
	engine.Tip{
		Text:     phrase.New("So the first player wins, unless the heap starts as a Fibonacci number."),
		About:    func(p move.Position) bool { return p.Last.IsZero() && p.Size(1) > 0 },
		Balanced: func(p move.Position) bool { return len(zeckendorf(p.Size(1))) == 1 },
	})

// fibonacciNim is a game of one heap in which every move but the opening takes at most twice the last.
func fibonacciNim(
	key string, opening func(size int) int, boards [][]int, words engine.Wording, noMisere phrase.Phrase,
	moreTips ...engine.Tip,
) *engine.Variant {
	limit := func(p move.Position, _ int) int {
		if p.Last.IsZero() {
			return opening(p.Size(1))
		}
		return 2 * p.Last.Count
	}
	words.Refusal = func(p move.Position, _ move.Move) phrase.Phrase {
		if p.Last.IsZero() {
			return words.Rule
		}
		return phrase.New("The last move took {count}, so you can take at most {limit}.",
			phrase.Int("count", p.Last.Count), phrase.Int("limit", limit(p, 1)))
	}
	words.Badges = func(p move.Position) []string { return []string{"≤" + strconv.Itoa(limit(p, 1))} }
	words.Remarks = func(p move.Position) phrase.Phrase {
		if p.Size(1) == 0 {
			return phrase.Phrase{}
		}
		return phrase.New("The next move takes at most {limit}.", phrase.Int("limit", limit(p, 1)))
	}
	return &engine.Variant{
		Key: key,
		Moves: engine.MoveRules{
			Limit: limit, Memory: engine.RemembersHeapAndCount, MostHeaps: 1, NoMax: true, NoMisere: noMisere,
		},
		Theory: engine.Theory{
			Boards: boards,
			Chart:  limitChart,
			Formula: &engine.Formula{Covers: proof.Always, Lost: fibonacciLost, Breakpoints: fibonacciBreakpoints,
				Reason: fibonacciReason},
			Tips: func(r engine.Rules) []engine.Tip { return append([]engine.Tip{fibonacciTip(r)}, moreTips...) },
		},
		Words: words,
	}
}

var limitChart = engine.ChartAxes{
	Across:  engine.HeapAxis(1),
	Up:      engine.Axis{Symbol: "≤", Name: phrase.New("the most that may be taken")},
	Columns: 23,
	Ys:      []int{2, 4, 6, 8, 10, 12, 14},
	At: func(x, y int) move.Position {
		return move.Position{Heaps: []int{x}, Last: move.Move{Heap: 1, Count: y / 2}}
	},
}

func fibonacciLimit(r engine.Rules, p move.Position) int { return r.Variant.Moves.Limit(p, 1) }

// zeckendorf writes n as a sum of Fibonacci numbers, largest first.
func zeckendorf(n int) []int {
	var terms []int
	for n > 0 {
		term, next := 1, 2
		for next <= n {
			term, next = next, term+next
		}
		terms = append(terms, term)
		n -= term
	}
	return terms
}

// setAside is 1 in misère play, where the aim is the last match but one.
func setAside(r engine.Rules) int {
	if r.Misere {
		return 1
	}
	return 0
}

func smallestTerm(r engine.Rules, p move.Position) int {
	terms := zeckendorf(p.Size(1) - setAside(r))
	return terms[len(terms)-1]
}

func fibonacciLost(r engine.Rules, p move.Position) bool {
	if p.Size(1) <= setAside(r) {
		return p.Size(1) == setAside(r)
	}
	return smallestTerm(r, p) > fibonacciLimit(r, p)
}

// fibonacciBreakpoints are the sums of the leading terms: a winning move takes all the rest.
func fibonacciBreakpoints(r engine.Rules, p move.Position, _ int) []int {
	var sizes []int
	size := setAside(r)
	for _, term := range zeckendorf(p.Size(1) - size) {
		size += term
		sizes = append(sizes, size)
	}
	return sizes
}

func splitFibonacciText(r engine.Rules) phrase.Phrase {
	text := phrase.New("The Fibonacci numbers are 1, 2, 3, 5, 8, 13 and so on. Each is the sum of the two before it. " +
		"Split the heap into Fibonacci numbers, always making the biggest part that you can.")
	if r.Misere {
		return phrase.Sentences(phrase.New("The last match loses, so set one aside first."), text)
	}
	return text
}

func smallestPartText() phrase.Phrase {
	return phrase.New("Take the smallest part, if your limit allows it. " +
		"The next part is always more than twice as big, so the other player cannot take all of it. " +
		"If the smallest part is over your limit, the board is balanced.")
}

func fibonacciTip(r engine.Rules) engine.Tip {
	return engine.Tip{
		Text:     phrase.Sentences(splitFibonacciText(r), smallestPartText()),
		About:    func(p move.Position) bool { return p.Size(1) > setAside(r) },
		Balanced: func(p move.Position) bool { return smallestTerm(r, p) > fibonacciLimit(r, p) },
		Advises:  func(p move.Position) move.Move { return move.Move{Heap: 1, Count: smallestTerm(r, p)} },
	}
}

// sumArg is an equation such as "20 = 13 + 5 + 2".
func sumArg(terms []int) phrase.Arg {
	return phrase.Text("sum", strconv.Itoa(heaplist.Total(terms))+" = "+heaplist.Join(terms, " + "))
}

func fibonacciScore(r engine.Rules, terms []int, limit phrase.Arg) phrase.Phrase {
	number, whole := phrase.Int("number", heaplist.Total(terms)), len(terms) == 1
	switch {
	case r.Misere && whole:
		return phrase.New("Without the last match: {number} is a Fibonacci number; the limit is {limit}",
			number, limit)
	case r.Misere:
		return phrase.New("Fibonacci parts, without the last match: {sum}; the limit is {limit}", sumArg(terms), limit)
	case whole:
		return phrase.New("{number} is a Fibonacci number; the limit is {limit}", number, limit)
	}
	return phrase.New("Fibonacci parts: {sum}; the limit is {limit}", sumArg(terms), limit)
}

func fibonacciReason(st engine.SolvedPosition) engine.Reason {
	n := st.Size(1) - setAside(st.Rules)
	if n == 0 {
		return proof.OnesReason(st.Position)
	}
	terms, smallest := zeckendorf(n), smallestTerm(st.Rules, st.Position)
	split := diagram.Split{Label: "1"}
	for _, term := range terms {
		split.Groups = append(split.Groups, diagram.Group{Size: term, Marked: term == smallest})
	}
	written := phrase.New("Here {sum}. That is called its Zeckendorf sum.", sumArg(terms))
	if len(terms) == 1 {
		written = phrase.New("Here {number} is a Fibonacci number already, so it stays whole.", phrase.Int("number", n))
	}
	part, limit := phrase.Int("part", smallest), phrase.Int("limit", fibonacciLimit(st.Rules, st.Position))
	why := engine.Reason{
		Diagram: diagram.Diagram{Splits: []diagram.Split{split}},
		Score:   fibonacciScore(st.Rules, terms, limit),
		Gist: phrase.New("Split the heap into Fibonacci numbers. The smallest part is {part}. "+
			"This move can take at most {limit}, so it cannot take that part.", part, limit),
		NoEscape: phrase.New("They cannot take the whole smallest part. " +
			"Whatever they take, you can take the smallest part of what is left."),
	}
	if !st.Lost {
		why.Move = move.Move{Heap: 1, Count: smallest}
		why.Gist = phrase.New("Split the heap into Fibonacci numbers. The smallest part is {part}. "+
			"This move can take up to {limit}, so take that part to win.", part, limit)
	}
	why.Pages = []engine.Page{{
		Title: phrase.New("Split into Fibonacci numbers"), Diagram: why.Diagram,
		Text: phrase.Sentences(splitFibonacciText(st.Rules), written),
	}}
	return why.WithRule(phrase.New("Can you take the smallest?"), smallestPartText())
}
