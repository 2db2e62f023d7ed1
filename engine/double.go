package engine

import "fmt"

var double = &Variant{
	name:      "double",
	title:     "Double Nim",
	blurb:     "take from two heaps at once",
	rule:      "Take any number of counters from each of two different heaps.",
	shown:     [][]int{{2, 3, 4, 5}, {3, 5, 4, 6}, {4, 2, 5, 4}},
	stalls:    true,
	symmetric: true,
	pairs:     doubleMoves,
	refusal: func(Position, Move) string {
		return "A move takes from two different heaps, as in 1:2 3:1."
	},
	sweep: sweepDouble,
	formula: &formula{
		covers:    func(r Rules, heaps []int) bool { return withoutFlags(r, heaps) && len(nonEmpty(heaps)) <= 4 },
		lost:      doubleLost,
		landmarks: otherSizes,
		reason:    doubleReason,
	},
	tip: says("With up to four heaps, counting missing ones as 0, make the three smallest equal. " +
		"From five heaps, no formula is known."),
	chart: overHeaps(across, down, 4, 4),
}

func doubleMoves(r Rules, p Position) Moves {
	var legal Moves
	for rest := p.view().filled; rest != 0; {
		a := rest.first()
		rest &= rest - 1
		for others := rest; others != 0; others &= others - 1 {
			b := others.first()
			legal = append(legal, Span{Heap: a, From: 1, To: r.capped(p.size(a)), Heap2: b, From2: 1, To2: r.capped(p.size(b))})
		}
	}
	return legal
}

// sweepDouble treats a move as two halves. A lost position marks those half a
// move away, and they in turn mark those a whole move away, along other heaps.
func sweepDouble(g *grid) {
	halves, wholes := make([]heapSet, g.size), make([]heapSet, g.size)
	for ; g.at < g.size; g.advance() {
		if wholes[g.at] == 0 && (g.filled.count() >= 2 || !g.rules.Misere) {
			g.table.record(g.at, everyLast)
			g.spread(halves, everyLast)
		}
		switch half := halves[g.at]; {
		case half.count() == 1:
			g.spread(wholes, ^half)
		case half != 0:
			g.spread(wholes, everyLast)
		}
	}
}

func doubleLost(_ Rules, p Position) bool {
	h := ascending(p.Heaps, 4)
	return h[0] == h[2]
}

func doubleReason(r Rules, p Position) reason {
	h, lost := ascending(p.Heaps, 4), doubleLost(r, p)
	smallest := FormatHeaps(h[:3])
	return oneStep(
		Measure{
			fmt.Sprintf("Three smallest: %s (%s)", smallest, either(lost, "equal", "not equal")),
			markHeaps(p.Heaps, p.view().filled&^sized(p.Heaps, h[3]).rightmost(), "low three"),
		},
		"The three smallest heaps",
		fmt.Sprintf("With up to four heaps, counting missing ones as 0, a position is lost when the three smallest are equal. Here they are %s, so %s.%s",
			smallest, fate(lost), either(lost, "", fmt.Sprintf(" Bring them level at %d.", h[0]))),
		"A move lowers one or two of the three equal heaps but never all three, and the other player can level them again.")
}
