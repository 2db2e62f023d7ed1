package sessions

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresConnections = 10
	connectTimeout      = 10 * time.Second
	deadlockDetected    = "40P01"
	adminShutdown       = "57P01"
)

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The driver's error quotes the URL, which holds the password.
		return nil, errors.New("DATABASE_URL is not a valid PostgreSQL URL: write postgres://user:password@host/database, " +
			"with any special character in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(limitIdleTransactions))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	// An advisory lock lets one instance migrate while others that start with it wait.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(ctx, goose.DialectPostgres, db, goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("opening the PostgreSQL database: %w", err), db.Close())
	}
	return &Store{reader: newStatements(db), writer: postgresWriter{db}}, nil
}

// limitIdleTransactions has the server free the locks of an instance whose
// machine dies in mid-transaction. It would otherwise hold them for hours, and
// those who wait for them would take every connection of the other instances.
func limitIdleTransactions(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '2s'`)
	return err
}

// reconnecting repeats work for as long as it may just have drawn a dead connection from the pool.
func reconnecting(ctx context.Context, work func() error) error {
	err := work()
	for try := 0; try < postgresConnections && ctx.Err() == nil && disconnected(err); try++ {
		err = work()
	}
	return err
}

func disconnected(err error) bool {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code == adminShutdown
	}
	return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.As(err, new(*net.OpError))
}

// postgresWriter gives each write its own transaction: the server groups commits by itself.
type postgresWriter struct{ db *sql.DB }

func (w postgresWriter) write(ctx context.Context, work func(*txn)) error {
	inDoubt := false
	err := reconnecting(ctx, func() error {
		return w.transact(ctx, func(tx *txn) {
			work(tx)
			inDoubt = inDoubt || tx.err == nil
		})
	})
	if inDoubt && errors.Is(err, ErrRepeated) {
		return nil // the receipt is that of an earlier try, of which only the answer to COMMIT was lost
	}
	return err
}

func (w postgresWriter) transact(ctx context.Context, work func(*txn)) error {
	conn, err := w.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// A commit outlasts the caller's context: one that is cut off may or may not have happened.
	patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*connectTimeout)
	defer cancel()
	begun, err := conn.BeginTx(patient, nil)
	if err != nil {
		return err
	}
	tx := &txn{run: func(query string, args ...any) (sql.Result, error) { return begun.ExecContext(ctx, query, args...) }}
	if tx.guard(work); tx.err == nil {
		return begun.Commit()
	}
	_ = begun.Rollback() // if this fails the connection is dropped, which rolls back too
	if failure, ok := errors.AsType[*pgconn.PgError](tx.err); ok && failure.Code == deadlockDetected {
		return ErrConflict
	}
	return tx.err
}

// close leaves the pool to the reader, which shares it.
func (postgresWriter) close() error { return nil }
