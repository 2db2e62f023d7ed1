package deal

import (
	"context"
	"math"
	"math/rand/v2"

	"nimbot/engine"
)

var exerciseLayouts = [...]layout{
	Easy:   {3, 1, 9},
	Medium: {mostDrawnHeaps, 1, 13},
	Hard:   {mostDrawnHeaps, 7, mostDrawnSize},
}

// Exercise draws a position that has a winning move, with the first player to move.
//
// As far as the rules allow, it has at most four heaps of at most 25, several wrong answers,
// and the [Grade] that was asked for. Where an opening has too few moves, some are already played.
func Exercise(
	ctx context.Context, s *engine.Solver, r engine.Rules, d Difficulty, rng *rand.Rand,
) (engine.Game, error) {
	one, err := Exercises(ctx, s, r, d, 1, func(engine.Game) int { return 0 }, rng)
	if err != nil {
		return engine.Game{}, err
	}
	return one[0], nil
}

// Exercises draws count positions as [Exercise] does, except that about a quarter are balanced. No two are
// alike, unless the rules have too few. Of equally good ones it takes those that have had the fewest uses.
func Exercises(
	ctx context.Context, s *engine.Solver, r engine.Rules, d Difficulty, count int,
	uses func(engine.Game) int, rng *rand.Rand,
) ([]engine.Game, error) {
	dealer := newDealer(s, r, rng)
	kind := exerciseKind{layout: exerciseLayouts[d], ceiling: mostDrawnSize, grade: d, uses: uses, looksFurther: true}
	hand := dealer.exercises(ctx, kind, engine.Lost, (count+2)/4)
	hand, err := dealer.orDefault(append(hand, dealer.exercises(ctx, kind, engine.Won, count-len(hand))...))
	if err != nil {
		return nil, err
	}
	for i := 0; len(hand) < count; i++ {
		hand = append(hand, hand[i])
	}
	dealer.shuffle(hand)
	return hand, nil
}

// exerciseKind is what to look for in a position to ask about.
type exerciseKind struct {
	layout
	ceiling      int // for layout.fit
	grade        Difficulty
	uses         func(engine.Game) int // may be nil
	looksFurther bool                  // larger boards will do, if the layout has too few
}

// severalWrong is how many wrong answers make guessing a poor plan.
const severalWrong = 3

// An exercise's penalties, each worse than any amount of the one before. Use adds less than 1.
const (
	offGrade     = 1                // for each step
	tooFewWrong  = 3                // for each wrong answer short of several
	nothingWrong = 3 * severalWrong // so every move wins
)

func (k exerciseKind) penalty(c candidate) float64 {
	penalty := 0.0
	if k.uses != nil {
		penalty = 1 - 1/float64(1+k.uses(c.Game))
	}
	if wrong := c.Legal().Len() - c.strategy.Winning(c.Position).Len(); wrong < severalWrong {
		return penalty + float64(tooFewWrong*(severalWrong-wrong))
	}
	return penalty + offGrade*math.Abs(float64(Grade(c.strategy, c.State)-k.grade))
}

// exercises tries each source in turn, until enough positions have several wrong answers.
func (d *dealer) exercises(ctx context.Context, k exerciseKind, outcome engine.Outcome, want int) []engine.Game {
	if d.err != nil || want == 0 {
		return nil
	}
	found := d.search(want, func(c candidate) bool { return c.lost() == (outcome == engine.Lost) }, k.penalty)
	fitted := k.fit(d.rules, k.ceiling)
	toRate := max(want, fitted.boardsToRate(40+min(10*want, 300)))
	fewer := layout{max(1, k.heaps-1), 1, k.most}.fit(d.rules, k.ceiling)
	sources := []source{openings(fitted), openings(fewer), {[]layout{fitted}, true}}
	if k.grade == Easy && k.heaps > 2 {
		sources[0] = openings(fitted, fewer) // with three heaps alone, nearly every easy board would be alike
	}
	for _, from := range sources {
		if found.count(tooFewWrong) < want {
			found.try(ctx, from, toRate)
		}
	}
	if k.looksFurther && len(found.found) < want {
		widest := layout{mostDrawnHeaps, 1, mostDrawnSize}.fit(d.rules, k.ceiling)
		found.try(ctx, source{[]layout{widest}, true}, toRate)
	}
	if k.looksFurther && found.count(nothingWrong) == 0 {
		found.try(ctx, openings(largeHeapLayout(d.rules)), toRate)
	}
	return found.take()
}
