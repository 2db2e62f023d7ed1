// Package sessions keeps games by channel, with their seats, turns, votes and
// results, in SQLite or PostgreSQL.
//
// Nothing that matters lives in memory. A caller reads a game, works out what
// happens next, and saves it; the save fails with [ErrConflict] if anything
// else wrote the game in between.
package sessions

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"
)

// The errors that callers act on. Any other means that the database failed.
var (
	// ErrNotFound means that nothing has that id, or not any longer.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that what was read has changed since: read it again and retry.
	ErrConflict = errors.New("changed by another interaction")
	// ErrRepeated means that the interaction has already had its effect.
	ErrRepeated = errors.New("interaction already handled")
)

// Store is the database. It is safe for concurrent use, also by several processes.
type Store struct {
	db  database
	now func() time.Time

	lastWriteFailed atomic.Bool
}

// database is SQLite or PostgreSQL. Both take the same SQL.
type database interface {
	reader
	// byKey reads with queries that fetch one row by its key, and so are soon over.
	byKey() reader
	// write runs work as one durable transaction. It may run work more than once.
	write(ctx context.Context, work func(*txn)) error
	close() error
}

// Open opens a SQLite file or a postgres:// URL, creating and migrating its
// tables. It changes nothing in a database that is damaged, is another
// program's, or comes from a newer version. now is the clock.
func Open(ctx context.Context, url string, now func() time.Time) (*Store, error) {
	connect := openSQLite
	if isPostgres(url) {
		connect = openPostgres
	}
	db, err := connect(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{db: db, now: now}, nil
}

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// Now is the time by the store's clock.
func (s *Store) Now() time.Time { return s.now() }

// Ping checks that the database can be read and, if a write has failed, that it can be
// written again.
func (s *Store) Ping(ctx context.Context) error {
	if s.lastWriteFailed.Load() {
		return s.commit(ctx, "ping-"+newID(s.now()), func(*txn) {})
	}
	_, err := s.CommandGuild(ctx)
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error { return s.db.close() }

// commit runs work in a transaction, once only for each receipt that isn't empty.
func (s *Store) commit(ctx context.Context, receipt string, work func(*txn)) error {
	now := s.now()
	err := s.db.write(ctx, func(tx *txn) {
		if receipt != "" {
			addReceipt(tx, receipt, now)
		}
		work(tx)
	})
	s.lastWriteFailed.Store(err != nil && !lostRace(err))
	return err
}

// lostRace reports a failure that leaves the database itself in good order.
func lostRace(err error) bool {
	return errors.Is(err, ErrConflict) || errors.Is(err, ErrRepeated)
}
