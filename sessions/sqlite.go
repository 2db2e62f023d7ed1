package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"
	"modernc.org/sqlite"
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
	rooted := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	address := url.URL{Scheme: "file", Path: rooted, RawQuery: parameters}
	return sql.Open("sqlite", address.String())
}

// sqliteFile is one writer and a few readers, which WAL mode lets work at once.
type sqliteFile struct {
	writer      *batcher
	readers     *preparedPool
	freeReaders *semaphore.Weighted
}

func openSQLite(ctx context.Context, path string) (database, error) {
	// As durable as fsync, without a second write for the file's timestamps.
	_, _ = sqlite.Fdatasync(true) // macOS and Windows have none, and keep their own sync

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
	readers, err := connectSQLite(path, reading)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &sqliteFile{
		writer:      newBatcher(writer),
		readers:     newPreparedPool(readers, sqliteReaders),
		freeReaders: semaphore.NewWeighted(sqliteReaders),
	}, nil
}

// read lets the context end the wait for a connection, but not the query:
// watching a context costs more than a query does.
func (f *sqliteFile) read(ctx context.Context, query string, args []any, use func(rows) error) error {
	if err := f.freeReaders.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.freeReaders.Release(1)
	return diagnose(f.readers.read(context.WithoutCancel(ctx), query, args, use))
}

func (f *sqliteFile) byKey() reader { return keyedReader{f} }

// keyedReader borrows the writer's connection if it is free, since that one alone
// keeps its cache from one commit to the next.
type keyedReader struct{ file *sqliteFile }

func (r keyedReader) read(ctx context.Context, query string, args []any, use func(rows) error) error {
	writer := r.file.writer
	if ctx.Err() != nil || !writer.borrow() {
		return r.file.read(ctx, query, args, use)
	}
	defer writer.release()
	return diagnose(writer.conn.read(context.WithoutCancel(ctx), query, args, use))
}

func (f *sqliteFile) write(ctx context.Context, work func(*txn)) error {
	return diagnose(f.writer.write(ctx, work))
}

func (f *sqliteFile) close() error { return errors.Join(f.writer.close(), f.readers.close()) }
