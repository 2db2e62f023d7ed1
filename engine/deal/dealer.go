package deal

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
)

// dealer draws positions under valid rules, and never hands out the same one twice.
// After an error it draws no more, so a caller looks at err once, at the end.
type dealer struct {
	solver *engine.Solver
	rules  engine.Rules
	rng    *rand.Rand
	dealt  map[positionKey]bool
	err    error
}

func newDealer(s *engine.Solver, r engine.Rules, rng *rand.Rand) *dealer {
	return &dealer{solver: s, rules: r, rng: rng, dealt: map[positionKey]bool{}, err: r.Validate()}
}

// candidate is a drawn position, with the first player to move.
type candidate struct {
	engine.Game
	strategy *engine.Strategy
}

func (c candidate) lost() bool { return c.strategy.Lost(c.Position) }

// positionKey is the same for positions that a member would take for one.
type positionKey struct {
	sizes string // in order of size
	moves int    // tells apart what the last move allows
}

func (c candidate) key() positionKey {
	return positionKey{move.FormatHeaps(move.SortedSizes(c.Position.Heaps)), c.Legal().Len()}
}

// source is a way to draw a position: a board of one of the layouts, on which a few turns may be played.
type source struct {
	layouts []layout
	midGame bool
}

func openings(layouts ...layout) source { return source{layouts: layouts} }

// search keeps the best different positions that have been drawn for one purpose.
type search struct {
	*dealer
	want int
	// suits is a quick test that a position will do at all.
	suits func(candidate) bool
	// penalty ranks those that do, from 0 for one that could not be better.
	penalty func(candidate) float64

	found []rated
	index map[positionKey]int // in found
	ideal int                 // how many have no penalty
}

type rated struct {
	engine.Game
	key     positionKey
	penalty float64
}

const (
	// mostDraws is enough to meet a balanced board where only one in a hundred is.
	mostDraws = 1000
	// mostMidGames is lower, since each takes several moves to reach.
	mostMidGames = 250
)

// try draws until it has enough positions without a penalty, or has rated toRate of them.
func (s *search) try(ctx context.Context, from source, toRate int) {
	if s.ideal >= s.want {
		return
	}
	strategies, draws := s.solve(ctx, from.layouts), mostDraws
	if from.midGame {
		draws = mostMidGames
	}
	for ; draws > 0 && toRate > 0 && s.ideal < s.want && s.err == nil; draws-- {
		i := s.rng.IntN(len(strategies))
		if strategies[i] == nil {
			continue
		}
		play, err := engine.Replay(s.rules, from.layouts[i].draw(s.rng), "")
		c := candidate{play, strategies[i]}
		if err == nil && (!from.midGame || c.playAtRandom(s.rng)) && s.suits(c) && len(c.Legal()) > 0 {
			s.rate(c)
			toRate--
		}
	}
}

// solve finds one strategy for each layout, which serves all its boards and stays cached for the
// next search. It is nil for a layout that is too large.
func (d *dealer) solve(ctx context.Context, layouts []layout) []*engine.Strategy {
	strategies := make([]*engine.Strategy, len(layouts))
	for i, l := range layouts {
		if d.err = cmp.Or(d.err, ctx.Err()); d.err == nil && l.isPlayable(d.rules) {
			strategies[i], d.err = d.solver.Solve(ctx, d.rules, l.largest())
		}
	}
	return strategies
}

func (s *search) rate(c candidate) {
	key := c.key()
	i, known := s.index[key]
	if s.dealt[key] || known && s.found[i].penalty == 0 {
		return
	}
	r := rated{c.Game, key, s.penalty(c)}
	if r.penalty == 0 {
		s.ideal++
	}
	switch {
	case !known:
		s.index[key], s.found = len(s.found), append(s.found, r)
	case r.penalty < s.found[i].penalty: // the same heaps in another order
		s.found[i] = r
	}
}

func (d *dealer) search(want int, suits func(candidate) bool, penalty func(candidate) float64) *search {
	return &search{dealer: d, want: want, suits: suits, penalty: penalty, index: map[positionKey]int{}}
}

// count is how many of the positions found have a penalty below a limit.
func (s *search) count(limit float64) int {
	n := 0
	for _, r := range s.found {
		if r.penalty < limit {
			n++
		}
	}
	return n
}

// take ends a search, and hands out its best positions in no order. There may be fewer than were wanted.
func (s *search) take() []engine.Game {
	slices.SortStableFunc(s.found, func(a, b rated) int { return cmp.Compare(a.penalty, b.penalty) })
	var best []engine.Game
	for _, r := range s.found[:min(len(s.found), s.want)] {
		best, s.dealt[r.key] = append(best, r.Game), true
	}
	s.shuffle(best)
	return best
}

func (d *dealer) shuffle(games []engine.Game) {
	d.rng.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
}

// orDefault falls back on the default board, for rules that have none of the kind that was looked for.
func (d *dealer) orDefault(games []engine.Game) ([]engine.Game, error) {
	if d.err != nil || len(games) > 0 {
		return games, d.err
	}
	usual, err := engine.NewGame(d.rules, DefaultBoard(d.rules, engine.First))
	return []engine.Game{usual}, err
}

// takeBoard is the heaps of the best opening.
func (s *search) takeBoard() ([]int, error) {
	best, err := s.orDefault(s.take())
	if err != nil {
		return nil, err
	}
	return best[0].Start(), nil
}

// playAtRandom plays one or two rounds. It reports whether they left as many heaps, with none grown.
func (c *candidate) playAtRandom(rng *rand.Rand) bool {
	largest, heaps := slices.Max(c.Position.Heaps), len(c.Position.Heaps)
	for turns := 2 + 2*rng.IntN(2); turns > 0; {
		if _, over := c.Winner(); over {
			return false
		}
		next, err := c.Do(c.strategy.Choose(c.State, engine.Easy, engine.Smallest, rng))
		if err != nil {
			return false
		}
		if next.Mover != c.Mover {
			turns--
		}
		c.Game = next
	}
	return len(c.Position.Heaps) == heaps && slices.Max(c.Position.Heaps) <= largest
}
