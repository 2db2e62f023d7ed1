package move

import (
	"fmt"
	"strings"

	"nimbot/internal/phrase"
)

// giftShape takes from one heap and adds to another: "1:2 3:+4".
type giftShape struct{}

func (giftShape) fits(m Move) bool { return m.Gift }

func (giftShape) changes(m Move) [2]Change {
	return [2]Change{{Heap: m.Heap, Taken: m.Count}, {Heap: m.Heap2, Added: m.Count2}}
}

func (giftShape) write(m Move) string {
	return fmt.Sprintf("%d:%d %d:+%d", m.Heap, m.Count, m.Heap2, m.Count2)
}

func (giftShape) read(text string) Move {
	m := twoHeapsShape{}.read(strings.Replace(text, ":+", ":", 1))
	m.Gift = true
	return m
}

func (g giftShape) pathPatterns(s Span) []pathPattern {
	take, add := numberRange{AskTake, s.From, s.To}, numberRange{AskAdd, s.From2, s.To2}
	return []pathPattern{{g, []numberRange{onlyHeap(s.Heap), take, onlyHeap(s.Heap2), add}}}
}

func (giftShape) fromPath(path []int) Move {
	return Move{Heap: path[0], Count: path[1], Heap2: path[2], Count2: path[3], Gift: true}
}

func (giftShape) soFar(path []int) phrase.Phrase {
	return phrase.New("You are taking {count} from heap {heap}. Now choose what to add to another heap.",
		phrase.Int("count", path[1]), phrase.Int("heap", path[0]))
}

var addQuestion = question{
	ask: func(heap int) phrase.Phrase {
		return phrase.New("How many do you add to heap {heap}?", phrase.Int("heap", heap))
	},
	button: func(_ Position, path []int) phrase.Phrase {
		_, count := lastChosen(path)
		return phrase.New("Add {count}", phrase.Int("count", count))
	},
	option: func(_ Position, path []int) phrase.Phrase {
		heap, count := lastChosen(path)
		return phrase.New("Add {count} to heap {heap}", phrase.Int("count", count), phrase.Int("heap", heap))
	},
}

func (giftShape) amounts(s Span) phrase.Phrase {
	return phrase.New("{count} from heap {heap}, adding {count2} to heap {heap2}",
		phrase.Text("count", between(s.From, s.To)), phrase.Int("heap", s.Heap),
		phrase.Text("count2", between(s.From2, s.To2)), phrase.Int("heap2", s.Heap2))
}

func (giftShape) label(m Move) phrase.Phrase {
	return phrase.New("Take {count} from heap {heap} and add {count2} to heap {heap2}",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap),
		phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2))
}

func (giftShape) did(m Move, actor Voice) phrase.Phrase {
	count, heap := phrase.Int("count", m.Count), phrase.Int("heap", m.Heap)
	count2, heap2 := phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2)
	switch actor.person {
	case you:
		return phrase.New("You took {count} from heap {heap} and added {count2} to heap {heap2}.",
			count, heap, count2, heap2)
	case me:
		return phrase.New("I took {count} from heap {heap} and added {count2} to heap {heap2}.",
			count, heap, count2, heap2)
	}
	return phrase.New("{name} took {count} from heap {heap} and added {count2} to heap {heap2}.",
		phrase.Of("name", actor.name), count, heap, count2, heap2)
}

func (giftShape) threat(m Move) phrase.Phrase {
	return phrase.New("Your opponent could then take {count} from heap {heap}, add {count2} to heap {heap2} and win.",
		phrase.Int("count", m.Count), phrase.Int("heap", m.Heap),
		phrase.Int("count2", m.Count2), phrase.Int("heap2", m.Heap2))
}

func (g giftShape) objection(p Position, m Move, most int) phrase.Phrase {
	if cause := (takeShape{}).objection(p, m, most); !cause.IsZero() {
		return cause
	}
	if cause := heapObjection(p, m.Heap2); !cause.IsZero() {
		return cause
	}
	switch {
	case m.Count2 < 1:
		return phrase.New("Add at least 1 match to the other heap.")
	case m.Heap == m.Heap2:
		return g.reminder()
	}
	return phrase.Phrase{}
}

func (giftShape) reminder() phrase.Phrase {
	return phrase.New("A move takes from one heap and adds to another. " +
		"For example, 1:2 3:+4 takes 2 from heap 1 and adds 4 to heap 3.")
}
