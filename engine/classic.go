package engine

import (
	"fmt"
	"strconv"
)

var classic = &Variant{
	name:      "classic",
	title:     "Nim",
	blurb:     "take from any one heap",
	rule:      "On your turn, take any number of counters from one heap.",
	shown:     [][]int{{3, 4, 5}, {2, 4, 5}, {1, 3, 4, 5}},
	familiar:  true,
	symmetric: true,
	formula:   &formula{covers: always, lost: classicLost, winning: classicWinning, reason: classicReason},
	tip:       classicTip,
	chart:     overHeaps(across, down, 3),
}

// remainders are what the heaps are worth: under a cap, whole rounds of Max+1
// count for nothing, since the second player can always complete a round.
func remainders(r Rules, heaps []int) []int {
	if r.Max == 0 {
		return heaps
	}
	values := make([]int, len(heaps))
	for i, h := range heaps {
		values[i] = h % (r.Max + 1)
	}
	return values
}

func classicLost(r Rules, p Position) bool {
	values := remainders(r, p.Heaps)
	return flip(r, values, xor(values) == 0)
}

// aboveOne is the set of heaps worth more than 1.
func aboveOne(values []int) heapSet {
	return everyHeap(len(values)) &^ sized(values, 0) &^ sized(values, 1)
}

func classicWinning(r Rules, p Position) Moves {
	values := remainders(r, p.Heaps)
	x, big := xor(values), aboveOne(values)
	var wins Moves
	for i, v := range values {
		target := v ^ x
		if r.Misere && big&^only(i+1) == 0 {
			target ^= 1
		}
		n := v - target
		if n < 0 && target <= r.Max {
			n += r.Max + 1 // break into a whole round
		}
		if n > 0 && n <= p.Heaps[i] {
			if wins == nil {
				wins = make(Moves, 0, len(values)-i)
			}
			wins = append(wins, Span{Heap: i + 1, From: n, To: n})
		}
	}
	return wins
}

func classicReason(r Rules, p Position) reason {
	values := remainders(r, p.Heaps)
	terms, x := heapTerms(values), xor(values)
	noun := either(r.Max == 0, "heap", "remainder")
	why := reason{measure: Measure{"XOR: " + strconv.Itoa(x), Figure{Sum: terms}}, trap: balanceTrap(noun)}
	if r.Max > 0 {
		why.measure.Text += fmt.Sprintf(" (of the remainders after dividing by %d)", r.Max+1)
		why.steps = append(why.steps, remainderStep(r, p.Heaps))
	}
	if r.Misere && aboveOne(values).count() < 2 {
		return misereEndgame(r, p, why, noun)
	}
	why.steps = append(why.steps, balanceSteps(terms, noun)...)
	if x == 0 {
		why.steps = append(why.steps, Step{
			Title: "Balanced means lost",
			Text:  "Any move breaks the balance, and the opponent can always restore it, so " + fate(true) + ".",
		})
	} else {
		heaps := holders(values)
		v := values[heaps.first()-1]
		why.move = balancingMove(values, heaps)
		why.steps = append(why.steps, Step{
			Title: "Which heap to change", Figure: markTerms(terms, heaps),
			Text: fmt.Sprintf("To win, balance it. Pick a heap with a group of %d, the largest odd column: %s. "+
				"Flipping its odd columns turns %s from %d into %d, and every column is even.",
				topPower(x), nameHeaps(heaps.numbers(), "or"), valueOf(r, heaps.first()), v, v^x),
		})
	}
	if r.Misere {
		return why.endingOtherwise(fmt.Sprintf("Misère is played the same way until your move would leave no %s above 1. Then leave an odd number of 1s.", noun))
	}
	return why
}

// valueOf names what a heap is worth in a sentence.
func valueOf(r Rules, heap int) string {
	return fmt.Sprintf("heap %d%s", heap, either(r.Max == 0, "", "'s remainder"))
}

func remainderStep(r Rules, heaps []int) Step {
	values := remainders(r, heaps)
	split := make([]Split, len(heaps))
	for i, h := range heaps {
		split[i] = Split{strconv.Itoa(i + 1), groups(Group{Size: h - values[i]}, Group{Size: values[i], Marked: true})}
	}
	return Step{
		Title: "Only remainders count", Figure: Figure{Split: split},
		Text: fmt.Sprintf("With at most %d a move, whatever one player takes, the other can make it up to %d. "+
			"So set aside every whole %[2]d and keep the remainders: %s.", r.Max, r.Max+1, FormatHeaps(values)),
	}
}

// misereEndgame takes over where XOR would point to the wrong move.
func misereEndgame(r Rules, p Position, why reason, noun string) reason {
	values := remainders(r, p.Heaps)
	ones, big := sized(values, 1), aboveOne(values)
	n := ones.count()
	why.measure.Text += fmt.Sprintf(", but in the misère endgame count the 1s: %d (%s)", n, parity(n))
	why.trap = "Every move spoils the odd number of 1s, and the other player can restore it until the very last counter is left."
	why.steps = append(why.steps, Step{
		Title: "The misère endgame", Figure: Figure{Sum: heapTerms(values)},
		Text: fmt.Sprintf("%s %s is above 1, so XOR misleads here. The last counter loses, and the aim is to leave an odd number of 1s and nothing larger.",
			either(big == 0, "No", "Only one"), noun),
	})
	text := fmt.Sprintf("The number of 1s is %d, which is %s, so %s.", n, parity(n), fate(n%2 == 1))
	switch {
	case big != 0:
		why.move = Move{Heap: big.first(), Count: values[big.first()-1] - (1 - n%2)}
		text = fmt.Sprintf("The number of 1s is %d, so cut %s down to %d, which leaves an odd number.", n, valueOf(r, big.first()), 1-n%2)
	case n == 0: // every heap is whole rounds
		why.move = Move{Heap: p.view().filled.first(), Count: r.Max}
		text += fmt.Sprintf(" Taking %d from any heap makes its remainder 1.", r.Max)
	case n%2 == 0:
		why.move = Move{Heap: ones.first(), Count: 1}
		text += fmt.Sprintf(" Taking 1 from heap %d leaves an odd number.", ones.first())
	}
	why.steps = append(why.steps, Step{Title: "Count the 1s", Text: text, Figure: markTerms(heapTerms(values), ones)})
	return why
}

func classicTip(r Rules) string {
	tip := "Split each heap into groups of 1, 2, 4, 8 and so on. Move so that each group size appears an even number of times: the XOR is then 0."
	if r.Max > 0 {
		tip = fmt.Sprintf("Think of each heap as its remainder after dividing by %d. ", r.Max+1) + tip
	}
	return saysFlipped(tip)(r)
}
