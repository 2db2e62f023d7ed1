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

// Staircase moves matches down, one step at a time.
var Staircase = &engine.Variant{
	Key:   "staircase",
	Moves: engine.MoveRules{Stairs: true, Grows: true, NoMax: true},
	Theory: engine.Theory{
		Boards: [][]int{{2, 3, 4, 1}, {3, 2, 5}, {1, 4, 2, 3, 4}},
		Chart:  engine.ChartOverHeaps(engine.VariesAcross, 2, engine.VariesUp),
		Formula: &engine.Formula{
			Covers: proof.Always, Breakpoints: staircaseBreakpoints, Reason: staircaseReason,
			Lost: func(r engine.Rules, p move.Position) bool { return proof.NimLost(r, oddSteps(p)) },
		},
		Proof: staircaseProof,
		Tips: func(r engine.Rules) []engine.Tip {
			text := phrase.Lines(oddStepsText(), phrase.New("Count the matches on each odd step."))
			return append([]engine.Tip{{Text: text}}, proof.RowTips(r, oddSteps)...)
		},
	},
	Words: engine.Wording{
		Title:   phrase.New("Staircase Nim"),
		Summary: phrase.New("move matches down, one step at a time"),
		Rule: phrase.New("Each heap is a step, and step 1 is the lowest. " +
			"Move any number of matches from one step down to the next. From step 1, they leave the board."),
		Origin: fromFerguson(),
		Look:   func(move.Position, int) engine.Look { return engine.Steps },
	},
}

// oddSteps is the sizes of steps 1, 3, 5 and so on.
func oddSteps(p move.Position) []int {
	var sizes []int
	for step := 1; step <= len(p.Heaps); step += 2 {
		sizes = append(sizes, p.Size(step))
	}
	return sizes
}

// staircaseBreakpoints bring the odd step that a move changes to the size that pairs off
// the others, or in the misère ending to the one next to that.
func staircaseBreakpoints(_ engine.Rules, p move.Position, step int) []int {
	if step%2 == 1 {
		target := heaplist.Xor(oddSteps(p)) ^ p.Size(step)
		return []int{target, target ^ 1}
	}
	below := p.Size(step - 1)
	target, both := heaplist.Xor(oddSteps(p))^below, p.Size(step)+below
	return []int{both - target, both - (target ^ 1)}
}

func oddStepsText() phrase.Phrase {
	return phrase.New("Only the odd steps count: 1, 3, 5 and so on. " +
		"If the other player moves matches onto an odd step, you can move those matches down again. " +
		"So play Nim with the odd steps. Moving matches down from an odd step is like taking them.")
}

func staircaseReason(st engine.SolvedPosition) engine.Reason {
	sizes := oddSteps(st.Position)
	rows := make([]diagram.Term, len(sizes))
	var steps []int
	for i, size := range sizes {
		steps = append(steps, 2*i+1)
		rows[i] = diagram.Term{Label: strconv.Itoa(steps[i]), Value: size}
	}
	lower := func(row, by int) move.Move { return move.Move{Heap: steps[row-1], Count: by, Down: true} }
	score := phrase.New("XOR: {xor} (of the odd steps {heaps})", phrase.Int("xor", heaplist.Xor(sizes)),
		move.HeapsArg(sizes))
	why := proof.NimReason(st.Rules, rows, lower, score)
	why.Rows = phrase.New("Only the odd steps count, and they hold {heaps}.", move.HeapsArg(sizes))
	marked := diagram.OfMarks(st.Position, steps, phrase.New("The marked heaps are the odd steps."))
	marked.Marks.Stairs = true
	why.Pages = append([]engine.Page{{
		Title: phrase.New("Look at the odd steps"),
		Text: phrase.Lines(oddStepsText(),
			phrase.New("On this board, the odd steps hold {heaps}.", move.HeapsArg(sizes))),
		Diagram: marked,
	}}, why.Pages...)
	return why
}

func staircaseProof(st engine.SolvedPosition) []engine.Page {
	if st.Rules.Misere {
		return nil
	}
	why := staircaseReason(st)
	return []engine.Page{{
		Title: phrase.New("Every move breaks a balance"), Board: st.Position, Diagram: why.Pages[0].Diagram,
		Text: phrase.New("A move goes from an odd step to an even one, or from an even step to an odd one, " +
			"or off step 1. So it changes exactly one odd step. " +
			"If the bundles of the odd steps were all in pairs, some bundle now has no partner."),
	}, {
		Title: phrase.New("So you make the last move"), Board: st.Position, Diagram: why.Diagram,
		Text: phrase.New("In Nim, you pair the bundles up again by making one heap smaller. " +
			"Here you can make any odd step smaller, so you always have an answer. " +
			"Matches only ever go down, so the game ends, and the other player runs out of moves first."),
	}}
}
