package move

import "nimbot/internal/phrase"

// downShape moves matches down a staircase: from a heap to the one before it, or from heap 1 off
// the board. It is written like a take, "3:2", so only the rules can tell the two apart.
type downShape struct{ takeShape }

func (downShape) fits(m Move) bool { return m.Down }

func (downShape) changes(m Move) [2]Change {
	changes := [2]Change{{Heap: m.Heap, Taken: m.Count}}
	if m.Heap > 1 {
		changes[1] = Change{Heap: m.Heap - 1, Added: m.Count}
	}
	return changes
}

func (d downShape) pathPatterns(s Span) []pathPattern {
	return []pathPattern{{d, []numberRange{onlyHeap(s.Heap), {AskDown, s.From, s.To}}}}
}

func (downShape) fromPath(path []int) Move { return Move{Heap: path[0], Count: path[1], Down: true} }

var downQuestion = question{
	ask: func(step int) phrase.Phrase {
		return phrase.New("How many do you move down from step {step}?", phrase.Int("step", step))
	},
	title: func(p Position, step int) phrase.Phrase {
		// Translators: a step of a staircase, and the matches on it.
		return phrase.New("Step {step} · {size} left", phrase.Int("step", step), phrase.Int("size", p.Size(step)))
	},
	button: func(_ Position, path []int) phrase.Phrase {
		return phrase.New("Move {count} down", phrase.Int("count", path[1]))
	},
	option: func(_ Position, path []int) phrase.Phrase { return downShape{}.label(downShape{}.fromPath(path)) },
}

func (downShape) label(m Move) phrase.Phrase {
	return phrase.New("Move {count} down from step {step}", phrase.Int("count", m.Count), phrase.Int("step", m.Heap))
}

func (downShape) did(m Move, actor Voice) phrase.Phrase {
	count, step := phrase.Int("count", m.Count), phrase.Int("step", m.Heap)
	switch actor.person {
	case you:
		return phrase.New("You moved {count} down from step {step}.", count, step)
	case me:
		return phrase.New("I moved {count} down from step {step}.", count, step)
	}
	return phrase.New("{name} moved {count} down from step {step}.", phrase.Of("name", actor.name), count, step)
}

func (downShape) threat(m Move) phrase.Phrase {
	return phrase.New("Your opponent could then move {count} down from step {step} and win.",
		phrase.Int("count", m.Count), phrase.Int("step", m.Heap))
}

func (d downShape) objection(p Position, m Move, most int) phrase.Phrase {
	if 1 <= m.Heap && m.Heap <= len(p.Heaps) && m.Count > p.Size(m.Heap) {
		return phrase.New("Step {step} doesn't have that many matches.", phrase.Int("step", m.Heap))
	}
	return d.takeShape.objection(p, m, most)
}

func (downShape) reminder() phrase.Phrase {
	return phrase.New("Name just one step. For example, 3:2 moves 2 matches from step 3 down to step 2.")
}
