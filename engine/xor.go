package engine

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
)

// The account of binary balance that every variant decided by XOR shares.

func xor(values []int) int {
	x := 0
	for _, v := range values {
		x ^= v
	}
	return x
}

// heapTerms labels values with their heaps' numbers.
func heapTerms(values []int) []Term {
	terms := make([]Term, len(values))
	for i, v := range values {
		terms[i] = Term{Label: strconv.Itoa(i + 1), Value: v}
	}
	return terms
}

// powers lists the powers of two that add up to n, largest first.
func powers(n int) []int {
	var parts []int
	for ; n > 0; n -= topPower(n) {
		parts = append(parts, topPower(n))
	}
	return parts
}

func topPower(n int) int { return 1 << bits.Len(uint(n)) >> 1 }

// holders is the set of heaps whose value has the largest odd group.
func holders(values []int) heapSet {
	var set heapSet
	top := topPower(xor(values))
	for i, v := range values {
		if v&top != 0 {
			set |= only(i + 1)
		}
	}
	return set
}

// balancingMove makes the XOR 0 by cutting the first of some holders. It is zero if there are none.
func balancingMove(values []int, holders heapSet) Move {
	if holders == 0 {
		return Move{}
	}
	v := values[holders.first()-1]
	return Move{Heap: holders.first(), Count: v - (v ^ xor(values))}
}

// balanceSteps build up to the XOR of terms, each of which is a noun such as "heap".
func balanceSteps(terms []Term, noun string) []Step {
	var split []Split
	x, sample := 0, 0
	for _, t := range terms {
		row := Split{Label: t.Label}
		for _, size := range powers(t.Value) {
			row.Groups = append(row.Groups, Group{Size: size})
		}
		split = append(split, row)
		x ^= t.Value
		if bits.OnesCount(uint(t.Value)) >= bits.OnesCount(uint(sample)) {
			sample = t.Value
		}
	}
	example := ""
	if parts := powers(sample); len(parts) > 1 {
		example = fmt.Sprintf(" So %d is %s.", sample, sum(parts))
	}
	odd := "Every column has an even number of 1s, so all the groups pair off. The position is balanced: its XOR is 0."
	if sizes := powers(x); x != 0 {
		odd = fmt.Sprintf("The groups of %s don't pair off: %s an odd number of 1s. The position is unbalanced: its XOR is %s.",
			list(numerals(sizes), "and"), either(len(sizes) == 1, "that column has", "those columns have"), strconv.Itoa(x))
	}
	return []Step{
		{
			Title: "Split into groups", Figure: Figure{Split: split},
			Text: fmt.Sprintf("Split each %s into groups of 1, 2, 4, 8 and so on, always taking the largest that fits.%s", noun, example),
		},
		{
			Title: "Line up the columns", Figure: Figure{Sum: terms, Quiet: true}, Detail: true,
			Text: fmt.Sprintf("Give each group size a column. Write 1 if a %s has that group, and 0 if not. That is the number in binary.", noun),
		},
		{Title: "Find the odd columns", Figure: Figure{Sum: terms}, Text: odd},
	}
}

// markTerms marks the rows of the heaps in a set.
func markTerms(terms []Term, heaps heapSet) Figure {
	terms = slices.Clone(terms)
	for i := range terms {
		terms[i].Marked = heaps.has(i + 1)
	}
	return Figure{Sum: terms}
}

func balanceTrap(noun string) string {
	return fmt.Sprintf("A move changes just one %s, so at least one column turns odd, and the other player can make them all even again.", noun)
}
