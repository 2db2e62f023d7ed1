package move

import (
	"strings"

	"nimbot/internal/phrase"
)

// twoHeapsShape takes from two heaps, and names the lower first: "1:2 3:1".
type twoHeapsShape struct{}

func (twoHeapsShape) fits(m Move) bool { return m.Heap2 != 0 || m.Count2 != 0 }

func (twoHeapsShape) changes(m Move) [2]Change {
	return [2]Change{{Heap: m.Heap, Taken: m.Count}, {Heap: m.Heap2, Taken: m.Count2}}
}

func (twoHeapsShape) write(m Move) string {
	return writeHalf(m.Heap, m.Count) + " " + writeHalf(m.Heap2, m.Count2)
}

func (twoHeapsShape) read(text string) Move {
	var m Move
	first, second, _ := strings.Cut(text, " ")
	m.Heap, m.Count = readHalf(first)
	m.Heap2, m.Count2 = readHalf(second)
	return m
}

// pathPatterns lets either heap be chosen first.
func (t twoHeapsShape) pathPatterns(s Span) []pathPattern {
	first, second := numberRange{AskTake, s.From, s.To}, numberRange{AskTake, s.From2, s.To2}
	return []pathPattern{
		{t, []numberRange{onlyHeap(s.Heap), first, onlyHeap(s.Heap2), second}},
		{t, []numberRange{onlyHeap(s.Heap2), second, onlyHeap(s.Heap), first}},
	}
}

func (twoHeapsShape) fromPath(path []int) Move {
	if 0 < path[2] && path[2] < path[0] {
		return Move{Heap: path[2], Count: path[3], Heap2: path[0], Count2: path[1]}
	}
	return Move{Heap: path[0], Count: path[1], Heap2: path[2], Count2: path[3]}
}

func (twoHeapsShape) soFar(path []int) phrase.Phrase {
	return phrase.New("You are taking {count} from heap {heap}. Now choose what to take from a second heap.",
		phrase.Int("count", path[1]), phrase.Int("heap", path[0]))
}

func (twoHeapsShape) amounts(s Span) phrase.Phrase {
	return phrase.New("{count} from heap {heap} and {count2} from heap {heap2}",
		phrase.Text("count", between(s.From, s.To)), phrase.Int("heap", s.Heap),
		phrase.Text("count2", between(s.From2, s.To2)), phrase.Int("heap2", s.Heap2))
}

func (twoHeapsShape) label(m Move) phrase.Phrase {
	return phrase.New("Take {count} from heap {heap} and {count2} from heap {heap2}",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap),
		phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2))
}

func (twoHeapsShape) did(m Move, actor Voice) phrase.Phrase {
	count, heap := phrase.Int("count", m.Count), phrase.Int("heap", m.Heap)
	count2, heap2 := phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2)
	switch actor.person {
	case you:
		return phrase.New("You took {count} from heap {heap} and {count2} from heap {heap2}.",
			count, heap, count2, heap2)
	case me:
		return phrase.New("I took {count} from heap {heap} and {count2} from heap {heap2}.",
			count, heap, count2, heap2)
	}
	return phrase.New("{name} took {count} from heap {heap} and {count2} from heap {heap2}.",
		phrase.Of("name", actor.name), count, heap, count2, heap2)
}

func (twoHeapsShape) threat(m Move) phrase.Phrase {
	return phrase.New("Your opponent could then take {count} from heap {heap} and {count2} from heap {heap2}, and win.",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap),
		phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2))
}

func (t twoHeapsShape) objection(p Position, m Move, most int) phrase.Phrase {
	for _, half := range []Move{{Heap: m.Heap, Count: m.Count}, {Heap: m.Heap2, Count: m.Count2}} {
		if cause := (takeShape{}).objection(p, half, most); !cause.IsZero() {
			return cause
		}
	}
	if m.Heap >= m.Heap2 {
		return t.reminder()
	}
	return phrase.Phrase{}
}

func (twoHeapsShape) reminder() phrase.Phrase {
	return phrase.New("A move takes from two different heaps. " +
		"For example, 1:2 3:1 takes 2 from heap 1 and 1 from heap 3.")
}
