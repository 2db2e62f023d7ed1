package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/semaphore"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Pragmas go in the connection string, so that every connection of a pool has them.
const (
	// waiting lets a lock be waited for, but not past an interaction's first deadline.
	waiting  = "_pragma=busy_timeout(2000)"
	readOnly = waiting + "&mode=ro"
	// A reader's cache is dropped by each commit, so a large one would be waste.
	reading = waiting + "&mode=rw&_pragma=query_only(1)&_pragma=cache_size(-256)"
	writing = waiting + "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)&_pragma=journal_size_limit(16777216)"
)

const sqliteReaders = 4

func connectSQLite(path, parameters string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A file URL keeps a ? or # in the path from being read as syntax.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: parameters}
	return sql.Open("sqlite", address.String())
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// Two processes that start together on a new file trip over each other's
	// set-up, for which SQLite has no lock. The loser finds it done.
	err := prepareSQLite(ctx, path)
	for try := 0; try < 2 && errors.As(err, new(*sqlite.Error)); try++ {
		time.Sleep(100 * time.Millisecond)
		err = prepareSQLite(ctx, path)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database %s: %w", path, diagnose(err))
	}
	writer, err := connectSQLite(path, writing)
	if err != nil {
		return nil, err
	}
	reader, err := connectSQLite(path, reading)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	reader.SetMaxOpenConns(sqliteReaders)
	reader.SetMaxIdleConns(sqliteReaders)
	reads := newStatements(reader)
	reads.slots = semaphore.NewWeighted(sqliteReaders)
	return &Store{reader: reads, writer: newBatcher(writer)}, nil
}

func prepareSQLite(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errors.New("it is a folder; set DATABASE_URL to a file in it, such as " + filepath.Join(path, "nimbot.db"))
	}
	// SQLite would make the file readable by everyone. If it can't be made, SQLite will say why.
	if created, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		created.Close()
	} else if errors.Is(err, fs.ErrExist) {
		if err := inspectSQLite(ctx, path); err != nil {
			return err
		}
	}
	db, err := connectSQLite(path, writing)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := migrate(ctx, goose.DialectSQLite3, db); err != nil {
		return err
	}
	// Taking the write lock now turns a locked file into an error at start-up.
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	return tx.Rollback()
}

// inspectSQLite makes sure, without writing, that a file is sound and is ours to change.
func inspectSQLite(ctx context.Context, path string) error {
	db, err := connectSQLite(path, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	read := newStatements(db)
	if err := checkPages(ctx, read, checkTime); err != nil {
		return err
	}
	tables, err := all(ctx, read, scalar[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if err != nil || len(tables) == 0 {
		return err
	}
	if !slices.Contains(tables, versionTable) {
		return errors.New("it belongs to another program; set DATABASE_URL to a file of nimbot's own")
	}
	version, err := one(ctx, read, scalar[int64], `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
	if err != nil {
		return err
	}
	return checkVersion(version)
}

// checkTime keeps start-up short however large the file grows. Damage that the
// check doesn't reach is reported when it is read.
const checkTime = 3 * time.Second

func checkPages(ctx context.Context, read *statements, limit time.Duration) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	verdict, err := one(limited, read, scalar[string], `PRAGMA quick_check(1)`)
	switch {
	case err == nil && verdict != "ok":
		return fmt.Errorf("%s: %s", damaged, verdict)
	case limited.Err() != nil:
		return ctx.Err()
	}
	return err
}

const damaged = "the file is damaged or is not a database; move it away with its -wal and -shm files, then restore a backup or start afresh"

// diagnosis is a failure of the database with what an admin can do about it.
type diagnosis struct {
	advice string
	cause  error
}

func (d diagnosis) Error() string { return d.advice + ": " + d.cause.Error() }
func (d diagnosis) Unwrap() error { return d.cause }

// diagnose puts SQLite's failures into an admin's words.
func diagnose(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok || errors.As(err, new(diagnosis)) {
		return err
	}
	switch failure.Code() & 0xff { // the rest is an extended code
	case sqlite3.SQLITE_FULL:
		return diagnosis{"the disk is full; free some space", err}
	case sqlite3.SQLITE_IOERR:
		return diagnosis{"the disk refused a read or a write; it may be full or failing", err}
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return diagnosis{"another program has the database locked; close it", err}
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return diagnosis{damaged, err}
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM:
		return diagnosis{"check that the folder exists and that this user may write there", err}
	}
	return err
}
