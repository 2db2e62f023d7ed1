package move

import (
	"slices"
	"strconv"
	"strings"

	"nimbot/internal/phrase"
)

// shapes is every shape of move. A move has the first that it fits.
var shapes = []shape{
	takeShape{},
	downShape{},
	splitShape{},
	giftShape{},
	twoHeapsShape{},
}

// shape is a kind of move: what it does, how it is written, how it is asked for
// and how it is told. One game may have moves of several shapes.
type shape interface {
	fits(m Move) bool
	// changes has a zero Change for a second heap that the move leaves alone.
	changes(m Move) [2]Change

	write(m Move) string
	// read need not be strict: its answer counts only if it is written back the same.
	read(text string) Move

	// pathPatterns are the ways to choose a span's moves, a number at a time.
	pathPatterns(s Span) []pathPattern
	// fromPath is the move at the end of a path.
	fromPath(path []int) Move
	// soFar says what a path of two numbers or more has chosen, and what comes next.
	soFar(path []int) phrase.Phrase

	// amounts describes a span without a verb: "1–3 from heap 2".
	amounts(s Span) phrase.Phrase
	label(m Move) phrase.Phrase
	did(m Move, actor Voice) phrase.Phrase
	// threat says that the reader's opponent could win by this move.
	threat(m Move) phrase.Phrase

	// objection is what every variant forbids in a move of this shape, or zero.
	// The game caps what is taken from a heap at most, unless that is 0.
	objection(p Position, m Move, most int) phrase.Phrase
	// reminder answers a move of another shape, in a game that has only this one.
	reminder() phrase.Phrase
}

func (m Move) shape() shape {
	for _, s := range shapes {
		if s.fits(m) {
			return s
		}
	}
	panic("engine: a move has no shape")
}

func (s *Span) shape() shape {
	if s.tie == equalCounts {
		return bothShape{}
	}
	return s.Move(s.To, s.To2).shape()
}

// writeHalf and readHalf handle the "3:2" of which every notation is made.
func writeHalf(heap, count int) string { return strconv.Itoa(heap) + ":" + strconv.Itoa(count) }

func readHalf(text string) (heap, count int) {
	before, after, _ := strings.Cut(text, ":")
	heap, _ = decodeNumber(before)
	count, _ = decodeNumber(after)
	return heap, count
}

// between gives "3" or "1–3".
func between(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return strconv.Itoa(from) + "–" + strconv.Itoa(to)
}

// heapObjection refuses a heap that is missing or empty.
func heapObjection(p Position, heap int) phrase.Phrase {
	switch {
	case heap < 1 || heap > len(p.Heaps):
		return phrase.Plural(len(p.Heaps),
			"There is no heap {heap}: the board has {count} heap.",
			"There is no heap {heap}: the board has {count} heaps.",
			phrase.Int("heap", heap))
	case p.Size(heap) == 0:
		return phrase.New("Heap {heap} is empty.", phrase.Int("heap", heap))
	}
	return phrase.Phrase{}
}

// Did tells a move from p in the past tense: "You took 2 from heap 1."
func (m Move) Did(p Position, actor Voice) phrase.Phrase {
	if pins, ok := p.NumberMove(m).Fallen(); ok {
		return pins.did(actor)
	}
	if len(p.Heaps) == 1 && (takeShape{}).fits(m) {
		return tookFromOnlyHeap(m.Count, actor)
	}
	return m.shape().did(m, actor)
}

// Threat says that the reader's opponent could win by this move.
func (m Move) Threat() phrase.Phrase {
	if _, ok := m.Fallen(); ok {
		return m.fallen.picked().threat()
	}
	return m.shape().threat(m)
}

// Objection is why no variant allows the move from p, or zero. The cap is most, or 0 for none.
func (m Move) Objection(p Position, most int) phrase.Phrase { return m.shape().objection(p, m, most) }

// HasShapeOf reports whether some move in the set has the shape of m.
func (ms Moves) HasShapeOf(m Move) bool {
	return slices.ContainsFunc(ms, func(s Span) bool { return s.shape() == m.shape() })
}

// ShapeReminder says what the moves look like, if they all have one shape.
func (ms Moves) ShapeReminder() (reminder phrase.Phrase, ok bool) {
	if slices.ContainsFunc(ms, func(s Span) bool { return s.shape() != ms[0].shape() }) {
		return phrase.Phrase{}, false
	}
	return ms[0].shape().reminder(), true
}
