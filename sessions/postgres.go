package sessions

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	commitTimeout    = 30 * time.Second
	deadlockDetected = "40P01"
	adminShutdown    = "57P01"
)

// postgres gives each write its own transaction: the server groups commits by
// itself. Nothing is left on a connection between transactions, since a pooler
// such as PgBouncer may lend it to another client.
type postgres struct {
	pool *pgxpool.Pool
	size int
}

func openPostgres(ctx context.Context, url string) (database, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, config.ConnConfig); err != nil {
		return nil, fmt.Errorf("opening the PostgreSQL database: %w", err)
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	return postgres{pool: pool, size: int(config.MaxConns)}, nil
}

// migratePostgres lets one instance migrate while others that start with it wait.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	locker, err := lock.NewPostgresTableLocker(
		lock.WithTableName(lockTable), lock.WithTableLockTimeout(time.Second, 300))
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	return migrate(ctx, goose.DialectPostgres, db, goose.WithLocker(locker))
}

const lockTable = "nimbot_lock"

func (p postgres) close() error {
	p.pool.Close()
	return nil
}

func (p postgres) byKey() reader { return p }

func (p postgres) read(ctx context.Context, query string, args []any, use func(rows) error) error {
	return p.reconnecting(ctx, func() error {
		result, err := p.pool.Query(ctx, query, args...)
		if err != nil {
			return err
		}
		defer result.Close()
		return use(result)
	})
}

func (p postgres) write(ctx context.Context, work func(*txn)) error {
	commitSent := false
	err := p.reconnecting(ctx, func() error {
		// The pool drops a connection that is released inside a transaction, which rolls that back.
		return p.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
			if err := runUncommitted(ctx, conn, work); err != nil {
				return errors.Join(err, finish(ctx, conn, "ROLLBACK"))
			}
			commitSent = true
			return finish(ctx, conn, "COMMIT")
		})
	})
	if commitSent && errors.Is(err, ErrRepeated) {
		return nil // the receipt is that of an earlier try, of which only the answer to COMMIT was lost
	}
	if hasCode(err, deadlockDetected) {
		return ErrConflict
	}
	return err
}

func runUncommitted(ctx context.Context, conn *pgxpool.Conn, work func(*txn)) error {
	tx := &txn{send: func(statements []statement) (int64, error) { return sendBatch(ctx, conn, statements) }}
	tx.exec(`BEGIN`)
	// The server then frees the locks of an instance whose machine dies. It would otherwise hold
	// them for hours, and those who wait would take every connection of the other instances.
	tx.exec(`SET LOCAL idle_in_transaction_session_timeout = '2s'`)
	return tx.run(work)
}

func sendBatch(ctx context.Context, conn *pgxpool.Conn, statements []statement) (int64, error) {
	var changed int64
	var unmet error
	batch := &pgx.Batch{}
	for _, s := range statements {
		batch.Queue(s.query, s.args...).Exec(func(tag pgconn.CommandTag) error {
			changed = tag.RowsAffected()
			if changed == 0 && unmet == nil {
				unmet = s.ifUnchanged
			}
			return nil
		})
	}
	err := conn.SendBatch(ctx, batch).Close()
	if unmet != nil {
		return 0, unmet // whatever failed after it would not have been run by SQLite
	}
	if err != nil {
		return 0, err
	}
	return changed, nil
}

// finish outlasts the caller's context: a commit that is cut off may or may not have happened.
func finish(ctx context.Context, conn *pgxpool.Conn, verb string) error {
	patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	_, err := conn.Exec(patient, verb)
	return err
}

// reconnecting repeats work for as long as it may just have drawn a dead connection from the pool.
func (p postgres) reconnecting(ctx context.Context, work func() error) error {
	err := work()
	for try := 0; try < p.size && ctx.Err() == nil && disconnected(err); try++ {
		err = work()
	}
	return err
}

func disconnected(err error) bool {
	return hasCode(err, adminShutdown) ||
		errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, pgconn.ErrConnClosed) ||
		errors.As(err, new(*net.OpError))
}

func hasCode(err error, code string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == code
}
