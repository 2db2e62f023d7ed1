package proof

import (
	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Families are the known patterns of a variant's positions that are lost in normal play without a cap.
type Families struct {
	Read     func(move.Position) []int // the sizes in the order that the patterns expect
	Order    phrase.Phrase             // says what that order is
	Patterns []Pattern
}

// Pattern is one family of lost positions, each of so many heaps.
type Pattern struct {
	Sizes string // letters stand for any sizes that meet the condition
	Heaps int
	Holds func(h []int) bool
}

func (f Families) find(p move.Position) (found Pattern, ok bool) {
	sizes := f.Read(p)
	for _, candidate := range f.Patterns {
		if len(sizes) == candidate.Heaps && candidate.Holds(sizes) {
			return candidate, true
		}
	}
	return Pattern{}, false
}

// patternsTried bounds the winning moves that are tried for one that leaves a pattern.
const patternsTried = 50

// WithPattern names the family that a position belongs to, or that a winning move leads to.
func WithPattern(why engine.Reason, st engine.SolvedPosition, f Families) engine.Reason {
	var text phrase.Phrase
	if found, ok := f.find(st.Position); ok && st.Lost {
		text = phrase.New("The sizes {heaps} fit this pattern, which is always balanced: {pattern}.",
			move.HeapsArg(f.Read(st.Position)), phrase.Text("pattern", found.Sizes))
		why.Rows, why.Gist = f.Order, text
	}
	for _, m := range st.Winning.First(patternsTried) {
		if found, ok := f.find(st.After(m)); ok {
			why.Move = m
			text = phrase.New("One move leaves the sizes {heaps}. They fit this pattern, which is always balanced: "+
				"{pattern}.",
				move.HeapsArg(f.Read(st.After(m))), phrase.Text("pattern", found.Sizes))
			break
		}
	}
	if !text.IsZero() {
		text = phrase.Sentences(f.Order, text, phrase.New("Each letter stands for a size."))
		why.Pages = append(why.Pages, engine.Page{Title: phrase.New("A known pattern"), Text: text})
	}
	return why
}
