package move

import (
	"strconv"
	"strings"

	"nimbot/internal/phrase"
)

// splitShape takes from a heap, perhaps nothing, and then moves the smaller part
// of the rest to a new last heap: "1:2/3". Its path is heap, count and that part.
type splitShape struct{}

func (splitShape) fits(m Move) bool { return m.SplitOff != 0 }

func (splitShape) changes(m Move) [2]Change {
	return [2]Change{{Heap: m.Heap, Taken: m.Count, SplitOff: m.SplitOff}}
}

func (splitShape) write(m Move) string {
	return writeHalf(m.Heap, m.Count) + "/" + strconv.Itoa(m.SplitOff)
}

func (splitShape) read(text string) Move {
	taking, part, _ := strings.Cut(text, "/")
	m := takeShape{}.read(taking)
	m.SplitOff, _ = decodeNumber(part)
	return m
}

func (sh splitShape) pathPatterns(s Span) []pathPattern {
	return []pathPattern{{sh, []numberRange{onlyHeap(s.Heap), {AskTake, s.From, s.To}, {AskSplit, s.From2, s.To2}}}}
}

func (splitShape) fromPath(path []int) Move {
	return Move{Heap: path[0], Count: path[1], SplitOff: path[2]}
}

func (splitShape) soFar(path []int) phrase.Phrase {
	heap := phrase.Int("heap", path[0])
	if path[1] == 0 {
		return phrase.New("You are splitting heap {heap} in two. The smaller part becomes a new heap.", heap)
	}
	return phrase.New("You are taking {count} from heap {heap}. "+
		"If what is left splits in two, the smaller part becomes a new heap.",
		phrase.Int("count", path[1]), heap)
}

var splitQuestion = question{
	ask: func(heap int) phrase.Phrase {
		return phrase.New("How many do you split off heap {heap}?", phrase.Int("heap", heap))
	},
	button: func(p Position, path []int) phrase.Phrase {
		kept, part := splitParts(p, path)
		return phrase.New("Split off {part}, leaving {kept}", part, kept)
	},
	option: func(p Position, path []int) phrase.Phrase {
		heap := phrase.Int("heap", path[0])
		kept, part := splitParts(p, path)
		if path[1] == 0 {
			return phrase.New("Split heap {heap} into {kept} and {part}", heap, kept, part)
		}
		return phrase.New("Take {count} from heap {heap}, leaving {kept} and {part}",
			phrase.Int("count", path[1]), heap, kept, part)
	},
}

func splitParts(p Position, path []int) (kept, part phrase.Arg) {
	return phrase.Int("kept", p.Size(path[0])-path[1]-path[2]), phrase.Int("part", path[2])
}

// onlySplit labels the choice to take nothing from a heap.
func onlySplit(heap int) phrase.Phrase {
	return phrase.New("Split heap {heap} in two", phrase.Int("heap", heap))
}

func (splitShape) amounts(s Span) phrase.Phrase {
	heap, part := phrase.Int("heap", s.Heap), phrase.Text("part", between(s.From2, s.To2))
	if s.To == 0 {
		return phrase.New("{part} split off heap {heap}", part, heap)
	}
	return phrase.New("{count} from heap {heap}, splitting off {part}",
		phrase.Text("count", between(s.From, s.To)), heap, part)
}

func splitArgs(m Move) (count, heap, part phrase.Arg) {
	return phrase.Int("count", m.Count), phrase.Int("heap", m.Heap), phrase.Int("part", m.SplitOff)
}

func (splitShape) label(m Move) phrase.Phrase {
	count, heap, part := splitArgs(m)
	if m.Count == 0 {
		return phrase.New("Split {part} off heap {heap}", part, heap)
	}
	return phrase.New("Take {count} from heap {heap} and split off {part}", count, heap, part)
}

func (splitShape) did(m Move, actor Voice) phrase.Phrase {
	if m.Count == 0 {
		return didOnlySplit(m, actor)
	}
	count, heap, part := splitArgs(m)
	switch actor.person {
	case you:
		return phrase.New("You took {count} from heap {heap} and split off {part}.", count, heap, part)
	case me:
		return phrase.New("I took {count} from heap {heap} and split off {part}.", count, heap, part)
	}
	return phrase.New("{name} took {count} from heap {heap} and split off {part}.",
		phrase.Of("name", actor.name), count, heap, part)
}

func didOnlySplit(m Move, actor Voice) phrase.Phrase {
	_, heap, part := splitArgs(m)
	switch actor.person {
	case you:
		return phrase.New("You split {part} off heap {heap}.", part, heap)
	case me:
		return phrase.New("I split {part} off heap {heap}.", part, heap)
	}
	return phrase.New("{name} split {part} off heap {heap}.", phrase.Of("name", actor.name), part, heap)
}

func (splitShape) threat(m Move) phrase.Phrase {
	count, heap, part := splitArgs(m)
	if m.Count == 0 {
		return phrase.New("Your opponent could then split {part} off heap {heap} and win.", part, heap)
	}
	return phrase.New("Your opponent could then take {count} from heap {heap}, split off {part} and win.",
		count, heap, part)
}

func (splitShape) objection(p Position, m Move, most int) phrase.Phrase {
	if cause := heapObjection(p, m.Heap); !cause.IsZero() {
		return cause
	}
	switch rest := p.Size(m.Heap) - m.Count; {
	case rest < 0:
		return takeShape{}.objection(p, m, most)
	case m.SplitOff < 0 || m.SplitOff >= rest:
		return phrase.New("A split must leave something in both heaps.")
	case 2*m.SplitOff > rest:
		return phrase.New("Give the size of the smaller part. That part becomes the new heap.")
	}
	return phrase.Phrase{}
}

func (splitShape) reminder() phrase.Phrase {
	return phrase.New("A move here splits a heap. For example, 1:0/3 moves 3 from heap 1 to a new heap.")
}
