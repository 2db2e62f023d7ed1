package engine

import (
	"context"

	"nimbot/engine/internal/cache"
	"nimbot/engine/internal/heapset"
	"nimbot/engine/internal/table"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Variant is one way to play Nim. It states only what differs from taking any
// number of matches from any one heap, and from solving the game by search.
type Variant struct {
	Key    string // typed and stored
	Custom bool   // made from a rule that a member typed
	Moves  MoveRules
	Theory Theory
	Words  Wording
}

// MoveRules say what is legal.
type MoveRules struct {
	Open  func(move.View) heapset.Set           // the heaps that may be taken from, if not empty
	Limit func(p move.Position, heap int) int   // the most that may be taken from an open heap
	Legal func(Rules, move.Position) move.Moves // in place of TakeMoves, for other shapes of move
	Turn  Turn                                  // singleTurn by default
	// Allows and CanMove agree with Legal. They spare a replay from listing thousands of moves at each step.
	Allows  func(move.Position, move.Move) bool
	CanMove func(move.Position) bool

	Stairs bool                                // what is taken from a heap goes down to the one before
	Pins   func(startingHeap int) move.PinRule // for a board with numbered pins

	Memory    Memory // what those functions read of the last move
	Symmetric bool   // positions that differ only in the order of their heaps are alike
	Grows     bool   // a move can add matches or heaps, so no table can hold the game

	Arrange    func(heaps []int)  // puts the starting heaps in order
	MostHeaps  int                // if fewer than MaxHeaps
	ExactHeaps int                // if only one number of heaps will do
	SizeLimit  func(heap int) int // if less than MaxSize
	MostInPlay int                // a bound on all the matches of a game, though not of an explanation
	NoMax      bool               // does not combine with Rules.Max
	NoMisere   phrase.Phrase      // why it does not combine with Rules.Misere, if it doesn't
}

// Memory is how much of the last move decides the next.
type Memory int

// What a variant remembers of the last move.
const (
	RemembersNothing Memory = iota
	RemembersHeap
	RemembersHeapAndCount
)

// Theory is what is known of how to win. Only boards and chart are required.
type Theory struct {
	Boards  [][]int // small ones that show the idea; the first is the default
	Chart   ChartAxes
	Formula *Formula
	ByHeaps HeapSolver // in place of a formula or a table
	Tips    func(Rules) []Tip
	// ExplainSearch explains a position that the formula doesn't cover; SearchReason by default.
	ExplainSearch func(SolvedPosition) Reason
	// Proof says why the strategy works, on a board. It may have no pages for some rules.
	Proof func(SolvedPosition) []Page

	// Either of these only makes a table quicker to fill.
	Sweep func(r Rules, s *table.Sweep, t *table.Table)
	Reach Reach
}

// HeapSolver solves a game heap by heap.
type HeapSolver interface {
	// Solve keeps the tables that it builds.
	Solve(ctx context.Context, tables *cache.Cache, r Rules, p move.Position) (Oracle, error)
	// SolveSmall is for a board that is known to be small.
	SolveSmall(r Rules, p move.Position) Oracle
	// Effort is a share of the most that is allowed, so above 1 for a board that is too large.
	Effort(r Rules, p move.Position) float64
}

// Wording is what members read. The title, summary and rule are required.
type Wording struct {
	Title      phrase.Phrase // heads the board
	Summary    phrase.Phrase // a few words, for lists
	Rule       phrase.Phrase // one sentence
	CappedRule func(most int) phrase.Phrase
	Origin     phrase.Phrase
	Group      phrase.Phrase // heads it in lists, if it is not with classic Nim

	Familiar bool // the game that everyone means by Nim
	Stalls   bool // a game can end with matches left, so its goal is the last move

	Refusal func(move.Position, move.Move) phrase.Phrase // why the rules forbid a move; the rule, by default
	Look    func(p move.Position, heap int) Look         // Matches by default
	Badges  func(move.Position) []string
	Notes   func(move.Position) []string      // in place of the badges, for the terminal
	Remarks func(move.Position) phrase.Phrase // what the badges mean
}

// Name is what users type and the database keeps, such as "nonlast".
func (v *Variant) Name() string { return v.Key }

// Summary describes the variant in a few words.
func (v *Variant) Summary() phrase.Phrase { return v.Words.Summary }

// Origin gives the variant's other names, and who solved it.
func (v *Variant) Origin() phrase.Phrase { return v.Words.Origin }

// Familiar reports that players need no reminder of the rule.
func (v *Variant) Familiar() bool { return v.Words.Familiar }

// Named reports that the variant is a listed one, rather than a member's own.
func (v *Variant) Named() bool { return !v.Custom }

// Group is the heading under which lists put the variant.
func (v *Variant) Group() phrase.Phrase {
	if v.Words.Group.IsZero() {
		return phrase.New("Nim and its variants")
	}
	return v.Words.Group
}
