package sessions

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync"

	"golang.org/x/sync/semaphore"
)

// statements prepares each query once. Compiling costs SQLite more than running.
type statements struct {
	db       *sql.DB
	mu       sync.RWMutex
	prepared map[string]*sql.Stmt

	// With slots, a context can end a query's wait for a connection, but not the
	// query. For SQLite, watching a context costs more than the query does.
	slots *semaphore.Weighted
}

func newStatements(db *sql.DB) *statements {
	return &statements{db: db, prepared: map[string]*sql.Stmt{}}
}

func (s *statements) get(ctx context.Context, query string) (*sql.Stmt, error) {
	s.mu.RLock()
	stmt, ok := s.prepared[query]
	s.mu.RUnlock()
	if ok {
		return stmt, nil
	}
	stmt, err := s.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if first, ok := s.prepared[query]; ok {
		return first, stmt.Close()
	}
	s.prepared[query] = stmt
	return stmt, nil
}

func (s *statements) exec(ctx context.Context, query string, args ...any) (sql.Result, error) {
	stmt, err := s.get(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.ExecContext(ctx, args...)
}

func (s *statements) close() error { return s.db.Close() }

// all reads every row of a query.
func all[T any](ctx context.Context, s *statements, scan func(scanner) (T, error), query string, args ...any) (found []T, err error) {
	err = reconnecting(ctx, func() (err error) {
		found, err = readRows(ctx, s, scan, query, args)
		return err
	})
	return found, err
}

func readRows[T any](ctx context.Context, s *statements, scan func(scanner) (T, error), query string, args []any) ([]T, error) {
	if s.slots != nil {
		if err := s.slots.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer s.slots.Release(1)
		ctx = context.WithoutCancel(ctx)
	}
	stmt, err := s.get(ctx, query)
	if err != nil {
		return nil, diagnose(err)
	}
	rows, err := stmt.QueryContext(ctx, args...)
	if err != nil {
		return nil, diagnose(err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		found = append(found, value)
	}
	return found, diagnose(rows.Err())
}

// one reads the only row of a query, or returns ErrNotFound.
func one[T any](ctx context.Context, s *statements, scan func(scanner) (T, error), query string, args ...any) (value T, err error) {
	found, err := all(ctx, s, scan, query, args...)
	if len(found) == 0 {
		return value, cmp.Or(err, ErrNotFound)
	}
	return found[0], err
}

func scalar[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// txn runs statements until one fails and skips the rest, so that a
// transaction reads as a plain list.
type txn struct {
	run func(query string, args ...any) (sql.Result, error)
	err error
}

// exec returns the number of rows changed.
func (tx *txn) exec(query string, args ...any) int64 {
	if tx.err != nil {
		return 0
	}
	result, err := tx.run(query, args...)
	if err != nil {
		tx.fail(err)
		return 0
	}
	changed, err := result.RowsAffected()
	tx.fail(err)
	return changed
}

// require is exec for a statement that changes no row if another writer came first.
func (tx *txn) require(query string, args ...any) {
	if tx.exec(query, args...) == 0 {
		tx.fail(ErrConflict)
	}
}

func (tx *txn) fail(err error) { tx.err = cmp.Or(tx.err, err) }

// lostRace reports a failure that leaves the database itself in good order.
func lostRace(err error) bool { return errors.Is(err, ErrConflict) || errors.Is(err, ErrRepeated) }
