package engine

import (
	linked "container/list"
	"context"
	"sync"
)

// cacheBytes bounds the tables that a Solver keeps. With the 8 MB of scratch
// space that the one heavy build needs, all tables stay well within 64 MB.
const cacheBytes = 32 << 20

// Solver makes strategies, and keeps the most recently used tables so that
// later moves reuse them. It is safe for concurrent use.
type Solver struct {
	// heavy admits one large build at a time, so that a burst of big boards
	// takes one core and leaves the rest to other games.
	heavy chan struct{}

	mu     sync.Mutex
	tables map[tableKey]*linked.Element
	recent linked.List // of cachedTable, most recently used first
	bytes  int
}

type tableKey struct {
	rules Rules
	heaps string
}

type cachedTable struct {
	key   tableKey
	table *table
}

// NewSolver returns a Solver that has no tables yet.
func NewSolver() *Solver {
	return &Solver{heavy: make(chan struct{}, 1), tables: map[tableKey]*linked.Element{}}
}

// Solve returns the strategy for a starting board, or a Refusal that says what
// is wrong with it. It waits only if the board needs a large new table.
func (s *Solver) Solve(ctx context.Context, r Rules, heaps []int) (*Strategy, error) {
	start, err := r.Start(heaps)
	if err != nil {
		return nil, err
	}
	return s.SolveFrom(ctx, r, start)
}

// SolveFrom is Solve for a position that legal play has reached.
func (s *Solver) SolveFrom(ctx context.Context, r Rules, p Position) (*Strategy, error) {
	if r.formulaFor(p.Heaps) != nil {
		return &Strategy{rules: r}, nil
	}
	t, err := s.table(ctx, r, p.Heaps)
	if err != nil {
		return nil, err
	}
	return &Strategy{rules: r, table: t}, nil
}

func (s *Solver) table(ctx context.Context, r Rules, heaps []int) (*table, error) {
	key := tableKey{r, FormatHeaps(heaps)}
	if t := s.cached(key); t != nil {
		return t, nil
	}
	plan, ok := planTable(r, heaps)
	if !ok {
		return nil, checkSolvable(r, heaps)
	}
	if plan.heavy {
		select {
		case s.heavy <- struct{}{}:
			defer func() { <-s.heavy }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if t := s.cached(key); t != nil {
			return t, nil
		}
	}
	t := plan.build()
	s.keep(key, t)
	return t, nil
}

func (s *Solver) cached(key tableKey) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	e, ok := s.tables[key]
	if !ok {
		return nil
	}
	s.recent.MoveToFront(e)
	return e.Value.(cachedTable).table
}

func (s *Solver) keep(key tableKey, t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := s.tables[key]; ok {
		return
	}
	s.tables[key] = s.recent.PushFront(cachedTable{key, t})
	for s.bytes += t.bytes(); s.bytes > cacheBytes; {
		oldest := s.recent.Remove(s.recent.Back()).(cachedTable)
		delete(s.tables, oldest.key)
		s.bytes -= oldest.table.bytes()
	}
}

// solveSmall is the strategy for a board that is known to be small and valid.
func solveSmall(r Rules, heaps []int) *Strategy {
	if r.formulaFor(heaps) != nil {
		return &Strategy{rules: r}
	}
	return &Strategy{rules: r, table: sweepGrid(r, heaps)}
}
