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
	reader *statements
	writer writer
	now    func() time.Time

	failing atomic.Bool // the last write failed
}

// writer runs work as one durable transaction.
type writer interface {
	write(ctx context.Context, work func(*txn)) error
	close() error
}

// Open opens a SQLite file or a postgres:// URL, creating and migrating its
// tables. It changes nothing in a database that is damaged, is another
// program's, or comes from a newer version. now is the clock.
func Open(ctx context.Context, url string, now func() time.Time) (*Store, error) {
	open := openSQLite
	if isPostgres(url) {
		open = openPostgres
	}
	s, err := open(ctx, url)
	if err != nil {
		return nil, err
	}
	s.now = now
	return s, nil
}

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// Now is the time by the store's clock.
func (s *Store) Now() time.Time { return s.now() }

// Ping checks that the database can be read and, if a write has failed, that it can be written again.
func (s *Store) Ping(ctx context.Context) error {
	if s.failing.Load() {
		return s.commit(ctx, "ping-"+newID(s.now()), func(*txn) {})
	}
	_, err := s.CommandGuild(ctx)
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error { return errors.Join(s.writer.close(), s.reader.close()) }

// commit runs work in a transaction, once only for each receipt that isn't empty.
func (s *Store) commit(ctx context.Context, receipt string, work func(*txn)) error {
	now := moment(s.now())
	err := s.writer.write(ctx, func(tx *txn) {
		if receipt != "" && tx.exec(`INSERT INTO receipts (id, created) VALUES ($1, $2) ON CONFLICT DO NOTHING`, receipt, now) == 0 {
			tx.fail(ErrRepeated)
		}
		work(tx)
	})
	s.failing.Store(err != nil && !lostRace(err))
	return diagnose(err)
}
