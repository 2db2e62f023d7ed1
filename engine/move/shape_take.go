package move

import "nimbot/internal/phrase"

// takeShape takes from one heap: "3:2".
type takeShape struct{}

func (takeShape) fits(m Move) bool {
	return m.Heap2 == 0 && m.Count2 == 0 && !m.Gift && m.SplitOff == 0 && !m.Down
}

func (takeShape) changes(m Move) [2]Change { return [2]Change{{Heap: m.Heap, Taken: m.Count}} }

func (takeShape) write(m Move) string { return writeHalf(m.Heap, m.Count) }

func (takeShape) read(text string) Move {
	heap, count := readHalf(text)
	return Move{Heap: heap, Count: count}
}

func (t takeShape) pathPatterns(s Span) []pathPattern {
	return []pathPattern{{t, []numberRange{onlyHeap(s.Heap), {AskTake, s.From, s.To}}}}
}

func (takeShape) fromPath(path []int) Move { return Move{Heap: path[0], Count: path[1]} }

func (takeShape) soFar([]int) phrase.Phrase { return phrase.Phrase{} }

var takeQuestion = question{
	ask: func(heap int) phrase.Phrase {
		return phrase.New("How many do you take from heap {heap}?", phrase.Int("heap", heap))
	},
	button: func(_ Position, path []int) phrase.Phrase {
		heap, count := lastChosen(path)
		if count == 0 {
			return onlySplit(heap)
		}
		return phrase.New("Take {count}", phrase.Int("count", count))
	},
	option: func(_ Position, path []int) phrase.Phrase {
		heap, count := lastChosen(path)
		if count == 0 {
			return onlySplit(heap)
		}
		return takeShape{}.label(Move{Heap: heap, Count: count})
	},
}

func (takeShape) amounts(s Span) phrase.Phrase {
	return phrase.New("{count} from heap {heap}",
		phrase.Text("count", between(s.From, s.To)), phrase.Int("heap", s.Heap))
}

func (takeShape) label(m Move) phrase.Phrase {
	return phrase.New("Take {count} from heap {heap}",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap))
}

func (takeShape) did(m Move, actor Voice) phrase.Phrase {
	count, heap := phrase.Int("count", m.Count), phrase.Int("heap", m.Heap)
	switch actor.person {
	case you:
		return phrase.New("You took {count} from heap {heap}.", count, heap)
	case me:
		return phrase.New("I took {count} from heap {heap}.", count, heap)
	}
	return phrase.New("{name} took {count} from heap {heap}.", phrase.Of("name", actor.name), count, heap)
}

func tookFromOnlyHeap(taken int, actor Voice) phrase.Phrase {
	count := phrase.Int("count", taken)
	switch actor.person {
	case you:
		// Translators: {count} is a number of matches, on a board with one heap.
		return phrase.New("You took {count}.", count)
	case me:
		return phrase.New("I took {count}.", count)
	}
	return phrase.New("{name} took {count}.", phrase.Of("name", actor.name), count)
}

func (takeShape) threat(m Move) phrase.Phrase {
	return phrase.New("Your opponent could then take {count} from heap {heap} and win.",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap))
}

func (takeShape) objection(p Position, m Move, most int) phrase.Phrase {
	if cause := heapObjection(p, m.Heap); !cause.IsZero() {
		return cause
	}
	switch {
	case m.Count < 1:
		return phrase.New("Take at least 1 match. You can't skip your turn.")
	case m.Count > p.Size(m.Heap):
		return phrase.Plural(m.Count,
			"Heap {heap} has fewer than {count} match.",
			"Heap {heap} has fewer than {count} matches.",
			phrase.Int("heap", m.Heap))
	case most > 0 && m.Count > most:
		return CapReminder(most)
	}
	return phrase.Phrase{}
}

func (takeShape) reminder() phrase.Phrase { return phrase.New("Take from just one heap.") }
