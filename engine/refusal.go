package engine

import "fmt"

// Refusal is an error written for the player. It names the cause, and quotes
// nothing of what was typed but letters and digits.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error {
	return Refusal(fmt.Sprintf(format, args...))
}

// IllegalMove is the refusal of a move that the rules don't allow.
type IllegalMove struct {
	cause string // never states a heap's size
	open  Moves
}

func (e *IllegalMove) Error() string {
	if len(e.open) == 0 {
		return e.cause
	}
	return e.cause + " " + e.open.offer()
}

// Blind is the refusal for a memory game: it names the open heaps but no sizes.
func (e *IllegalMove) Blind() string {
	if len(e.open) == 0 {
		return e.cause
	}
	return fmt.Sprintf("%s You can take from %s.", e.cause, nameHeaps(e.open.Heaps(), "or"))
}
