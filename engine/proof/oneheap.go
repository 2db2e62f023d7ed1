package proof

import (
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// oneHeap is a heap of a board, which can be tried at smaller sizes.
type oneHeap struct {
	engine.SolvedPosition
	heap int
}

func (h oneHeap) size() int { return h.Size(h.heap) }

func (h oneHeap) at(size int) move.Position {
	p := h.Position
	p.Heaps = slices.Clone(p.Heaps)
	p.Heaps[h.heap-1] = size
	return p
}

func (h oneHeap) balanced(size int) bool { return h.Oracle.Lost(h.at(size)) }

func (h oneHeap) moves(size int) move.Moves {
	return slices.DeleteFunc(h.Rules.Legal(h.at(size)), func(s move.Span) bool { return s.Heap != h.heap })
}

// nearbyOptions is the sizes that a size can move to, or nil if some move takes more than most.
func (h oneHeap) nearbyOptions(size, most int) []int {
	var sizes []int
	for _, m := range h.moves(size).First(most + 1) {
		if m.Count > most {
			return nil
		}
		sizes = append(sizes, size-m.Count)
	}
	return sizes
}

// Repeat says that from the size From on, the balanced sizes repeat every Length. The zero Repeat says nothing.
type Repeat struct {
	From, Length int
	Why          phrase.Phrase // why the repeat never stops
}

// numberLine explains a board with one heap, which no move splits, by its balanced sizes.
type numberLine struct {
	oneHeap
	repeat Repeat
}

func newNumberLine(st engine.SolvedPosition, repeat Repeat) numberLine {
	return numberLine{oneHeap{st, heaplist.Above(st.Heaps, 0)[0]}, repeat}
}

// What a number line shows, and what its pages list.
const (
	wholeLine   = 31 // the largest heap with no size left out
	lineStart   = 14 // the sizes shown from 0 otherwise
	longestJump = 15 // that is drawn with every size under it
	mostListed  = 10
	mostScanned = 10_000
	mostReplies = 4
)

// OneHeap replaces the pages and the picture of a reason with a number line. The score and its working stay.
func OneHeap(st engine.SolvedPosition, why engine.Reason, repeat Repeat) engine.Reason {
	n := newNumberLine(st, repeat)
	if why.Working.Bundles == nil {
		why.Working = why.Diagram
	}
	line := engine.Reason{
		Score: why.Score, Working: why.Working, ShowsPlay: true,
		Diagram: n.draw(n.size(), nil),
		Gist:    n.gist(),
		Caption: phrase.New("The green circles are the sizes where the next player loses."),
	}
	line.Pages = []engine.Page{
		n.workingUpPage(),
		{Title: phrase.New("The balanced sizes"), Text: line.Gist, Diagram: line.Diagram},
	}
	left := n.size()
	if !st.Lost {
		line.Move = st.Winning.Earliest()
		left -= line.Move.Count
		line.Diagram = n.draw(n.size(), []int{left})
		line.Pages = append(line.Pages, engine.Page{
			Title: phrase.New("The winning move"), Diagram: line.Diagram, Board: st.After(line.Move), Detail: true,
			Text: phrase.Sentences(engine.Instruction(st.Position, line.Move), st.Rules.Leaves(st.After(line.Move))),
		})
	}
	if len(n.moves(left)) > 0 {
		line.Pages = append(line.Pages, n.repliesPage(left))
	}
	return line
}

// draw rings a size, with an arrow to each of some smaller ones.
func (n numberLine) draw(size int, jumps []int) diagram.Diagram {
	line := &diagram.NumberLine{Heap: size, Jumps: jumps}
	near := max(size-longestJump/4, 0)
	for _, to := range jumps {
		if size-to <= longestJump {
			near = min(near, to)
		}
	}
	last := max(size, min(n.size(), lineStart-1))
	if n.size() <= wholeLine {
		near = 0
	}
	for each := range min(last+1, lineStart) {
		line.Sizes = append(line.Sizes, each)
	}
	for each := near; each <= last; each++ {
		line.Sizes = append(line.Sizes, each)
	}
	line.Sizes = slices.Compact(slices.Sorted(slices.Values(append(line.Sizes, jumps...))))
	line.Balanced = slices.DeleteFunc(slices.Clone(line.Sizes), func(each int) bool { return !n.balanced(each) })
	line.Period = n.repeat.Length
	return diagram.Diagram{NumberLine: line}
}

// workingUpPage shows how sizes are marked, by the first balanced one that has a move.
func (n numberLine) workingUpPage() engine.Page {
	start := phrase.New("A size is balanced if the player who faces it loses. " +
		"A player who faces 0 has no move and loses, so 0 is balanced.")
	if n.Rules.Misere {
		start = phrase.New("A size is balanced if the player who faces it loses. " +
			"Here the last move loses. So a size with no move, such as 0, is not balanced.")
	}
	page := engine.Page{Title: phrase.New("Work up from 0"), Diagram: n.draw(n.size(), nil)}
	page.Text = phrase.Lines(start, phrase.New("Go up one size at a time. "+
		"If some move reaches a balanced size, this size is not balanced. If no move does, this size is balanced."))
	for size := 1; size <= min(n.size(), longestJump); size++ {
		if options := n.nearbyOptions(size, longestJump); len(options) > 0 && n.balanced(size) {
			page.Diagram = n.draw(size, options)
			page.Text = phrase.Lines(page.Text, phrase.New(
				"From {size}, a move can only reach {sizes}. No move reaches a balanced size, so {size} is balanced.",
				phrase.Int("size", size), phrase.Of("sizes", phrase.Or(phrase.Numbers(options)...))))
			break
		}
	}
	return page
}

// repliesPage answers the first few moves from a balanced size.
func (n numberLine) repliesPage(size int) engine.Page {
	lines := []phrase.Phrase{phrase.New("Say you have left {size}. "+
		"No move from there reaches a balanced size.", phrase.Int("size", size))}
	for _, m := range n.moves(size).First(mostReplies) {
		tried := phrase.Int("tried", size-m.Count)
		if answer := n.Oracle.Winning(n.at(size - m.Count)).Earliest(); answer.IsZero() {
			lines = append(lines, phrase.New("If they leave {tried}, they have made the last move, and lose.", tried))
		} else {
			lines = append(lines, phrase.New("If they leave {tried}, you take {count} and leave {left}.",
				tried, phrase.Int("count", answer.Count), phrase.Int("left", size-m.Count-answer.Count)))
		}
	}
	if n.moves(size).Len() > mostReplies {
		lines = append(lines, phrase.New("Their other moves lose too."))
	}
	return engine.Page{
		Title: phrase.New("Every reply has an answer"), Board: n.at(size), Detail: true,
		Diagram: n.draw(size, n.nearbyOptions(size, longestJump)),
		Text:    phrase.Lines(append(lines, phrase.New("Leave a balanced size every turn, and you win."))...),
	}
}

// OneHeapProof says why leaving a balanced size wins, and why the pattern of those sizes lasts.
func OneHeapProof(st engine.SolvedPosition, repeat Repeat) []engine.Page {
	n := newNumberLine(st, repeat)
	ending := phrase.New("So you always have an answer, and the heap keeps shrinking. " +
		"The other player runs out of moves first.")
	if st.Rules.Misere {
		ending = phrase.New("The heap keeps shrinking. A size with no move is not balanced, so you never leave one. " +
			"The other player makes the last move, and loses.")
	}
	pages := []engine.Page{{
		Title: phrase.New("Two facts about balanced sizes"), Board: st.Position,
		Diagram: n.draw(n.size(), n.nearbyOptions(n.size(), longestJump)),
		Text: phrase.Lines(
			phrase.New("Fact 1: no move goes from one balanced size to another. "+
				"That is how the balanced sizes were chosen."),
			phrase.New("Fact 2: from any other size that has a move, some move reaches a balanced size. "+
				"Otherwise that size would be marked as balanced too."),
			ending),
	}}
	if pattern := n.patternText(); !pattern.IsZero() && !repeat.Why.IsZero() {
		pages = append(pages, engine.Page{
			Title: phrase.New("Why the pattern never stops"), Board: st.Position, Diagram: n.draw(n.size(), nil),
			Text: phrase.Lines(pattern, repeat.Why),
		})
	}
	return pages
}
