package engine

import (
	"fmt"
	"strconv"
)

var fibonacci = &Variant{
	name:      "fibonacci",
	title:     "Fibonacci Nim",
	blurb:     "one heap; at most twice the last take",
	rule:      "Open by taking 1 or 2 counters; after that, take up to twice as many as were just taken.",
	shown:     [][]int{{20}, {15}, {22}},
	uncapped:  true,
	mostHeaps: 1,
	limit:     func(p Position, _ int) int { return fibonacciLimit(p) },
	refusal: func(p Position, _ Move) string {
		if p.Last.IsZero() {
			return "The opening move takes 1 or 2."
		}
		return fmt.Sprintf("The last move took %d, so the limit is twice that: %d.", p.Last.Count, fibonacciLimit(p))
	},
	notes:   func(p Position) []string { return []string{"limit " + strconv.Itoa(fibonacciLimit(p))} },
	formula: &formula{covers: always, lost: fibonacciLost, landmarks: fibonacciLandmarks, reason: fibonacciReason},
	tip: func(r Rules) string {
		return either(r.Misere, "Set one counter aside for your opponent. ", "") +
			"Write the heap as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), largest first. Take the smallest term."
	},
	chart: axes{
		x: "counters left", y: "limit", ys: []int{2, 4, 6, 8, 10, 12, 14}, columns: 23,
		at: func(x, y int) Position { return Position{Heaps: []int{x}, Last: Move{Heap: 1, Count: y / 2}} },
	},
}

func fibonacciLimit(p Position) int { return 2 * max(1, p.Last.Count) }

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

// setAside is 1 in misère play, where the aim is the last counter but one.
func setAside(r Rules) int { return either(r.Misere, 1, 0) }

func fibonacciLost(r Rules, p Position) bool {
	n := p.size(1) - setAside(r)
	if n <= 0 {
		return n == 0
	}
	terms := zeckendorf(n)
	return terms[len(terms)-1] > fibonacciLimit(p)
}

// fibonacciLandmarks are the sums of the leading terms: a winning move takes all the rest.
func fibonacciLandmarks(r Rules, p Position, _ int) []int {
	var sizes []int
	size := setAside(r)
	for _, term := range zeckendorf(p.size(1) - size) {
		size += term
		sizes = append(sizes, size)
	}
	return sizes
}

func fibonacciReason(r Rules, p Position) reason {
	n, limit := p.size(1)-setAside(r), fibonacciLimit(p)
	if n == 0 {
		return onesReason(r, p)
	}
	terms := zeckendorf(n)
	least := terms[len(terms)-1]
	table, split := &Table{Head: []string{"Term", ""}}, Split{Label: "1"}
	for _, term := range terms {
		table.Rows = append(table.Rows, TableRow{[]string{strconv.Itoa(term), either(term == least, "smallest", "")}, term == least})
		split.Groups = append(split.Groups, Group{term, term == least})
	}
	written := either(len(terms) == 1, fmt.Sprintf("%d is a Fibonacci number", n), fmt.Sprintf("%d = %s", n, sum(terms)))
	lost := fibonacciLost(r, p)
	return reason{
		measure: Measure{fmt.Sprintf("Zeckendorf%s: %s; the limit is %d", either(r.Misere, ", one counter set aside", ""), written, limit), Figure{Table: table}},
		trap:    "The smallest term is out of reach, and any smaller take leaves a term that the other player can reach.",
		steps: []Step{
			{Title: "Split into Fibonacci numbers", Figure: Figure{Split: []Split{split}}, Text: either(r.Misere, "The last counter loses, so set one aside. ", "") +
				"Split the heap into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), always taking the largest that fits. That is called its Zeckendorf sum. Here, " + written + "."},
			{Title: "Can you take the smallest?", Figure: Figure{Table: table}, Text: fmt.Sprintf(
				"Taking the smallest term wins, because the next is always more than twice as large. Here it is %d and the limit is %d, so %s.",
				least, limit, fate(lost))},
		},
	}
}
