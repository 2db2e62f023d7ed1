package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// batcher is SQLite's one writer. Whatever arrives while a commit waits for the
// disk goes into the next, so many turns share one sync and each is still
// durable before it is answered.
type batcher struct {
	conn    *statements // of a pool with a single connection
	jobs    chan *job
	closing chan struct{}
	closed  chan struct{}
}

type job struct {
	work func(*txn)
	err  error
	done chan struct{}
}

// maxBatch bounds how long the first job of a batch waits for the rest.
const maxBatch = 128

func newBatcher(db *sql.DB) *batcher {
	db.SetMaxOpenConns(1)
	b := &batcher{conn: newStatements(db), jobs: make(chan *job), closing: make(chan struct{}), closed: make(chan struct{})}
	go b.run()
	return b
}

// write gives up only while it is queued, so an error always means that nothing was written.
func (b *batcher) write(ctx context.Context, work func(*txn)) error {
	j := &job{work: work, done: make(chan struct{})}
	select {
	case b.jobs <- j:
		<-j.done
		return j.err
	case <-ctx.Done():
		return ctx.Err()
	case <-b.closing:
		return errors.New("the database is closed")
	}
}

func (b *batcher) close() error {
	close(b.closing)
	<-b.closed
	return b.conn.close()
}

func (b *batcher) run() {
	defer close(b.closed)
	for {
		select {
		case <-b.closing:
			return
		case j := <-b.jobs:
			batch, err := b.commit(j)
			for _, j := range batch {
				if err != nil {
					j.err = err
				}
				close(j.done)
			}
		}
	}
}

// commit runs a job and all that queue up behind it. A job that loses a race
// is rolled back alone; a failure of the database fails them all.
func (b *batcher) commit(first *job) (batch []*job, err error) {
	outer := b.txn()
	outer.exec(`BEGIN IMMEDIATE`)
	for j := first; j != nil; j = b.waiting(len(batch)) {
		batch = append(batch, j)
		outer.exec(`SAVEPOINT job`)
		if outer.err != nil {
			continue
		}
		tx := b.txn()
		tx.guard(j.work)
		if j.err = tx.err; lostRace(tx.err) {
			outer.exec(`ROLLBACK TO job`)
		} else {
			outer.fail(tx.err)
		}
		outer.exec(`RELEASE job`)
	}
	if outer.exec(`COMMIT`); outer.err != nil {
		b.txn().exec(`ROLLBACK`) // fails harmlessly where SQLite has rolled back by itself
	}
	return batch, outer.err
}

func (b *batcher) waiting(taken int) *job {
	if taken == maxBatch {
		return nil
	}
	select {
	case j := <-b.jobs:
		return j
	default:
		return nil
	}
}

func (b *batcher) txn() *txn {
	return &txn{run: func(query string, args ...any) (sql.Result, error) {
		return b.conn.exec(context.Background(), query, args...)
	}}
}

// guard turns a panic into a failure, since no handler's recover covers the writer's goroutine.
func (tx *txn) guard(work func(*txn)) {
	defer func() {
		if r := recover(); r != nil {
			tx.fail(fmt.Errorf("panic in a transaction: %v", r))
		}
	}()
	work(tx)
}
