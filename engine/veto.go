package engine

import (
	"fmt"
	"slices"
)

var veto = &Variant{
	name:      "veto",
	title:     "Veto Nim",
	blurb:     "your opponent may refuse one move a turn",
	rule:      "Propose taking any number of counters from one heap; your opponent may veto once a turn, and then your next choice stands.",
	shown:     [][]int{{2, 3, 4}, {3, 4, 6}, {2, 4, 5}},
	proposes:  true,
	stalls:    true,
	symmetric: true,
	verdict:   vetoWon,
	sweep:     sweepVeto,
	remark:    func(r Rules, _ Position) *reason { return &reason{steps: []Step{twoWinsStep(r)}} },
	formula: &formula{
		covers:    func(r Rules, heaps []int) bool { return withoutFlags(r, heaps) && len(nonEmpty(heaps)) <= 3 },
		lost:      vetoLost,
		landmarks: vetoLandmarks,
		reason:    vetoReason,
	},
	tip: says("You need two winning moves, since one will be vetoed. With up to three heaps, leave them all equal, " +
		"or leave the largest one more than the other two together. Veto any move that would leave you such a position."),
	chart: overHeaps(across, down, 3),
}

// vetoWon asks for two winning moves. A lone legal move in misère play is the
// exception: vetoing it would hand the mover the game.
func vetoWon(r Rules, legal, wins int) bool {
	return wins >= 2 || r.Misere && legal == 1 && wins == 1
}

// sweepVeto counts winning moves. A line holds at most two lost positions
// within reach of any other, so the marking stays linear.
func sweepVeto(g *grid) {
	wins := make([]uint8, g.size)
	for ; g.at < g.size; g.advance() {
		if wins[g.at] >= 2 {
			continue
		}
		legal := g.filled.count() // enough to tell none and one from many
		if legal == 1 {
			legal = g.rules.capped(g.heaps[g.filled.first()-1])
		}
		if g.rules.won(legal, int(wins[g.at])) {
			continue
		}
		g.table.record(g.at, everyLast)
		for heaps := g.room; heaps != 0; heaps &= heaps - 1 {
			for stride, far := g.line(heaps.first()); far > g.at; far -= stride {
				wins[far]++
			}
		}
	}
}

func vetoLost(_ Rules, p Position) bool {
	h := ascending(p.Heaps, 3)
	return h[0] == h[2] || h[2] == h[0]+h[1]+1
}

func vetoLandmarks(_ Rules, p Position, heap int) []int {
	h := ascending(slices.Delete(slices.Clone(p.Heaps), heap-1, heap), 2)
	return []int{h[0], h[0] + h[1] + 1, h[1] - h[0] - 1}
}

func twoWinsStep(r Rules) Step {
	text := "The opponent can veto one move a turn, so it takes two winning moves to win. A single one will be vetoed."
	if r.Misere {
		text += " The exception is an only move: in misère, vetoing it hands over the game."
	}
	return Step{Title: "One winning move is not enough", Text: text}
}

func vetoReason(r Rules, p Position) reason {
	h, lost := ascending(p.Heaps, 3), vetoLost(r, p)
	target := h[0] + h[1] + 1
	measure := fmt.Sprintf("Largest: %d; the other two plus 1: %d", h[2], target)
	finding := fmt.Sprintf("Here %d + %d + 1 is %d, and the largest is %d", h[0], h[1], target, h[2])
	if h[0] == h[2] {
		measure, finding = fmt.Sprintf("Three equal heaps of %d", h[0]), fmt.Sprintf("Here all three are %d", h[0])
	}
	why := oneStep(Measure{measure, markHeaps(p.Heaps, sized(p.Heaps, h[2]), "largest")}, "Compare the largest heap",
		fmt.Sprintf("With up to three heaps, a position is lost when all three are equal, or the largest is one more than the other two together. %s, so %s.",
			finding, fate(lost)),
		"At most one move leads to another such position, and it gets vetoed. Any other leaves two ways back.")
	why.steps = slices.Insert(why.steps, 0, twoWinsStep(r))
	return why
}
