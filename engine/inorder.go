package engine

import (
	"fmt"
	"slices"
	"strconv"
)

// inOrder is the formula for variants whose heaps must be emptied one after
// another, in the order given. ones names the heaps of 1 that come first.
//
// Working back from the heap played last, each heap has one goal: to take its
// last counter if what follows is lost for the player who starts it, and
// otherwise to leave that counter to the opponent. This holds under a cap too.
func inOrder(order func(Position) []int, ones string) *formula {
	lost := func(r Rules, p Position) bool { return startLoses(r, p, order(p))[0] }
	return &formula{
		covers: always,
		lost:   lost,
		landmarks: func(r Rules, p Position, heap int) []int {
			if r.Max == 0 {
				return nil
			}
			whole := p.size(heap) - p.size(heap)%(r.Max+1)
			return []int{whole, whole + 1, whole - r.Max}
		},
		reason: func(r Rules, p Position) reason {
			if r.Max > 0 {
				return goalsReason(r, p, order(p))
			}
			return flipping(func(r Rules, p Position) reason { return leadingOnesReason(p, order(p), ones, lost(r, p)) })(r, p)
		},
	}
}

// startLoses reports, for each heap in order and then for the end of the game,
// whether the player who must move first there loses.
func startLoses(r Rules, p Position, order []int) []bool {
	values := remainders(r, p.Heaps)
	loses := make([]bool, len(order)+1)
	loses[len(order)] = !r.Misere
	for i, heap := range slices.Backward(order) {
		loses[i] = values[heap-1] == either(loses[i+1], 0, 1)
	}
	return loses
}

func leadingOnesReason(p Position, order []int, ones string, lost bool) reason {
	n := slices.IndexFunc(order, func(heap int) bool { return p.size(heap) > 1 })
	figure := heapTable(p.Heaps, func(heap int) string {
		return either(heap == order[n], "control", either(slices.Contains(order[:n], heap), "forced", ""))
	})
	forced := fmt.Sprintf("Before it come the %s, each a forced move. There %s, an %s number", ones, either(n == 1, "is 1", "are "+strconv.Itoa(n)), parity(n))
	if n == 0 {
		forced = "Any heap of 1 before it would be a forced move, but there is none"
	}
	return reason{
		measure: Measure{fmt.Sprintf("%s: %d (%s)", capital(ones), n, parity(n)), figure},
		trap:    "A heap of 1 leaves no choice, so the other player reaches the next larger heap first and keeps control.",
		steps: []Step{
			{Title: "A larger heap gives control", Text: fmt.Sprintf("Whoever first plays a heap above 1 is in control: "+
				"they can take it all or leave one counter, whichever suits. The next such heap is heap %d, with %d.", order[n], p.size(order[n]))},
			{Title: "Count the forced moves", Figure: figure, Text: forced + ", so " + fate(lost) + "."},
		},
	}
}

func goalsReason(r Rules, p Position, order []int) reason {
	loses, values := startLoses(r, p, order), remainders(r, p.Heaps)
	table := &Table{Head: []string{"Heap", "Remainder", "Target"}}
	for i, heap := range order {
		table.Rows = append(table.Rows, TableRow{numerals([]int{heap, values[heap-1], either(loses[i+1], 0, 1)}), i == 0})
	}
	value, goal := values[order[0]-1], either(loses[1], 0, 1)
	why := oneStep(
		Measure{fmt.Sprintf("Heap %d's remainder: %d; the target to leave is %d", order[0], value, goal), Figure{Table: table}},
		"Work back from the end",
		fmt.Sprintf("The heaps are played in a fixed order. If you want a heap's last counter, leave it at remainder 0; if you don't, at 1. "+
			"Working back from the final heap, the target for heap %d is %d. %s, so %s.", order[0], goal,
			either(loses[0], "It is there already", fmt.Sprintf("From remainder %d, one move gets it there", value)), fate(loses[0])),
		"Whatever is taken, the other player makes it up to "+strconv.Itoa(r.Max+1)+", or takes control of the next heap.")
	why.steps = slices.Insert(why.steps, 0, remainderStep(r, p.Heaps))
	return why
}

func inOrderTip(aim string) func(Rules) string {
	return func(r Rules) string {
		if r.Max > 0 {
			return fmt.Sprintf("The heaps are played in a fixed order, so work back from the final one. If you want a heap's last counter, "+
				"leave it at a multiple of %d. If you don't, leave one more than a multiple.", r.Max+1)
		}
		return saysFlipped("Whoever first plays a heap above 1 controls the game, by taking it all or leaving one counter. So " + aim +
			either(r.Misere, ".", ". When only 1s remain, leave an even number."))(r)
	}
}
