package move

import "nimbot/internal/phrase"

// bothShape is the moves that take one count from both heaps of a board of two.
// They are written and told like any move on two heaps, but asked for in one step.
type bothShape struct{ twoHeapsShape }

// bothHeaps stands in a path where a heap's number would.
const bothHeaps = 3

// BothSpan takes from..to from each of the two heaps.
func BothSpan(from, to int) Span {
	return Span{Heap: 1, From: from, To: to, Heap2: 2, From2: from, To2: to, tie: equalCounts}
}

func (b bothShape) pathPatterns(s Span) []pathPattern {
	return []pathPattern{{b, []numberRange{onlyHeap(bothHeaps), {AskBoth, s.From, s.To}}}}
}

func (bothShape) fromPath(path []int) Move {
	return Move{Heap: 1, Count: path[1], Heap2: 2, Count2: path[1]}
}

func (bothShape) amounts(s Span) phrase.Phrase {
	return phrase.New("{count} from both heaps", phrase.Text("count", between(s.From, s.To)))
}

var bothQuestion = question{
	title:  func(Position, int) phrase.Phrase { return phrase.New("Both heaps") },
	ask:    func(int) phrase.Phrase { return phrase.New("How many do you take from each heap?") },
	button: takeFromBoth,
	option: takeFromBoth,
}

func takeFromBoth(_ Position, path []int) phrase.Phrase {
	return phrase.New("Take {count} from both heaps", phrase.Int("count", path[1]))
}
