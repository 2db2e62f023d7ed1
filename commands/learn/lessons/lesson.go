// Package lessons is what the course says and which boards it says it on. It
// knows nothing of members, controls or storage.
package lessons

import (
	"context"
	"math/rand/v2"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
)

// Course is the lessons in order. Their numbers live on in stored progress and in
// old messages, as do the heaps of their guided moves: add a lesson only at the end.
var Course = []Lesson{
	oneHeapLesson,
	twoHeapsLesson,
	threeHeapsLesson,
	bundlesLesson,
	misereLesson,
	gapsLesson,
	valuesLesson,
	sumLesson,
}

// Trick is the index of the lesson after which a member can win plain Nim.
const Trick = 3

// Lesson is one idea, a guided move that needs it, and a whole game to win with it.
type Lesson struct {
	Title     phrase.Phrase // it must not give the answer away
	Idea      phrase.Phrase
	Task      phrase.Phrase // asks for the guided move
	Takeaway  phrase.Phrase // follows the guided move
	Tip       phrase.Phrase // stays in view during the game
	Afterword phrase.Phrase // follows the win

	// Exercises come between the guided move and the game, unless ExercisesFirst.
	Exercises      []Exercise
	ExercisesFirst bool
	// UnaidedTip is set where, once the lesson is passed, its games hide the working. It stands in for Tip.
	UnaidedTip phrase.Phrase

	HasProof bool // the engine can prove its method
	Testable bool // the course so far is enough to pass a test of its rules

	variant string
	misere  bool
	max     int
	heaps   []int                  // of the guided move
	draw    func(*rand.Rand) []int // a board for the game, which may turn out balanced
	method  method
}

// Guided is the position of the guided move.
func (l Lesson) Guided() (engine.Game, error) { return l.Game(l.heaps) }

// RandomGame is a game that the learner, who moves first, can win.
func (l Lesson) RandomGame(ctx context.Context, solver *engine.Solver, rng *rand.Rand) (engine.Game, error) {
	for {
		play, err := l.Game(l.draw(rng))
		if err != nil {
			return engine.Game{}, err
		}
		s, err := solver.Solve(ctx, play.Rules, play.Start())
		if err != nil {
			return engine.Game{}, err
		}
		if !s.Lost(play.Position) && !slices.Equal(move.SortedSizes(play.Start()), move.SortedSizes(l.heaps)) {
			return play, nil
		}
	}
}

// Game is the lesson's rules on some heaps.
func (l Lesson) Game(heaps []int) (engine.Game, error) {
	variant, err := variants.Decode(l.variant)
	if err != nil {
		return engine.Game{}, err
	}
	return engine.NewGame(engine.Rules{Variant: variant, Misere: l.misere, Max: l.max}, heaps)
}

// differentHeaps draws boards of n heaps, no two alike.
func differentHeaps(n, least, most int) func(*rand.Rand) []int {
	return func(rng *rand.Rand) []int {
		heaps := rng.Perm(most - least + 1)[:n]
		for i := range heaps {
			heaps[i] += least
		}
		return heaps
	}
}
