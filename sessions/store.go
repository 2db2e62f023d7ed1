// Package sessions is everything that is stored, in SQLite or PostgreSQL: games and their
// results, puzzles, assignments, races, the course and servers' settings. It also makes backups.
//
// Nothing that matters lives in memory. A caller reads a game, works out what
// happens next, and saves it; the save fails with [ErrConflict] if anything
// else wrote the game in between.
package sessions

import (
	"context"
	"embed"
	"io/fs"
	"log/slog"
	"sync/atomic"
	"time"

	"nimbot/sessions/internal/sqldb"
)

// The errors that callers act on. Any other means that the database failed.
var (
	// ErrNotFound means that nothing has that id, or not any longer.
	ErrNotFound = sqldb.ErrNotFound
	// ErrConflict means that what was read has changed since: read it again and retry.
	ErrConflict = sqldb.ErrConflict
	// ErrRepeated means that the interaction has already had its effect.
	ErrRepeated = sqldb.ErrRepeated
)

//go:embed migrations/*.sql
var migrationFolder embed.FS

var migrations, _ = fs.Sub(migrationFolder, "migrations") // which fails only for a malformed name

// Store is the database. It is safe for concurrent use, also by several processes.
type Store struct {
	db  sqldb.DB
	now func() time.Time
	log *slog.Logger

	lastWriteFailed atomic.Bool
}

// Options say how a database is opened.
type Options struct {
	Now func() time.Time
	// Log is told which database is opened, how it is migrated, and of failures in its upkeep.
	Log *slog.Logger
	// MustExist refuses to make a new database.
	MustExist bool
}

// Open is OpenWith a clock and no log.
func Open(ctx context.Context, url string, now func() time.Time) (*Store, error) {
	return OpenWith(ctx, url, Options{Now: now, Log: slog.New(slog.DiscardHandler)})
}

// OpenWith opens a SQLite file or a postgres:// URL, creating and migrating its tables. It
// changes nothing in a database that is damaged, is another program's, or comes from a newer version.
func OpenWith(ctx context.Context, url string, options Options) (*Store, error) {
	db, err := sqldb.Open(ctx, url,
		sqldb.Options{Migrations: migrations, Log: options.Log, MustExist: options.MustExist})
	if err != nil {
		return nil, err
	}
	return &Store{db: db, now: options.Now, log: options.Log}, nil
}

// Now is the time by the store's clock.
func (s *Store) Now() time.Time { return s.now() }

// Ping checks that the database can be read and, if a write has failed, that it can be
// written again.
func (s *Store) Ping(ctx context.Context) error {
	if s.lastWriteFailed.Load() {
		return s.commit(ctx, "ping-"+newID(s.now()), func(*sqldb.Tx) {})
	}
	_, err := s.CommandGuild(ctx)
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error { return s.db.Close() }

// commit runs work in a transaction, once only for each receipt that isn't empty.
func (s *Store) commit(ctx context.Context, receipt string, work func(*sqldb.Tx)) error {
	now := s.now()
	err := s.db.Write(ctx, func(tx *sqldb.Tx) {
		if receipt != "" {
			addReceipt(tx, receipt, now)
		}
		work(tx)
	})
	s.lastWriteFailed.Store(err != nil && !sqldb.LostRace(err))
	return err
}

// A receipt is the id of an interaction that has had its effect.
var receiptRecord = record{
	tables: []table{{name: "receipts"}},
	expiries: []expiry{{
		life:   time.Hour, // an interaction can be answered for 15 minutes
		find:   `SELECT id FROM receipts WHERE created < $1`,
		delete: []string{`DELETE FROM receipts WHERE id = $1`},
	}},
}

func addReceipt(tx *sqldb.Tx, id string, now time.Time) {
	tx.RequireOr(ErrRepeated,
		`INSERT INTO receipts (id, created) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, moment(now))
}
