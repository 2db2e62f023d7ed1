package sessions

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const day = 24 * time.Hour

// How long things last after they were last touched.
const (
	idleLife      = 7 * day
	challengeLife = day
	closedLife    = 30 * day
	topicLife     = 30 * day
	identifyLife  = 2 * day
	receiptLife   = time.Hour // an interaction can be answered for 15 minutes
)

const (
	sweepEvery = 10 * time.Minute
	// sweepBatch bounds one transaction, so that no turn waits long behind it.
	sweepBatch = 200
)

// KeepSwept sweeps now and at intervals, until the context ends.
func (s *Store) KeepSwept(ctx context.Context, log *slog.Logger) {
	for {
		if err := s.sweep(ctx); err != nil && ctx.Err() == nil {
			log.Error("sweeping old games failed; it will be tried again", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepEvery):
		}
	}
}

// sweep closes idle games and stale challenges, and deletes what has outlived its use.
func (s *Store) sweep(ctx context.Context) error {
	now := s.now()
	ago := func(d time.Duration) moment { return moment(now.Add(-d)) }
	const unfinished = `SELECT id FROM games WHERE status <> 'finished' AND updated < $1 AND status = `
	expire := func(tx *txn, id string) {
		// The conditions are checked again: the game may have been played since it was listed.
		if tx.exec(`UPDATE games SET status = 'closed', ending = $2, updated = $3, revision = revision + 1, version = version + 1
			WHERE id = $1 AND (status = 'running' AND updated < $4 OR status = 'pending' AND updated < $5)`,
			id, string(Expired), moment(now), ago(idleLife), ago(challengeLife)) > 0 {
			tx.exec(`DELETE FROM seats WHERE game = $1 AND channel = (SELECT channel FROM games WHERE id = $1)`, id)
			tx.exec(`DELETE FROM votes WHERE game = $1`, id)
		}
	}
	return errors.Join(
		s.inBatches(ctx, unfinished+`'running'`, ago(idleLife), expire),
		s.inBatches(ctx, unfinished+`'pending'`, ago(challengeLife), expire),
		s.inBatches(ctx, unfinished+`'closed'`, ago(closedLife), deleting(`games WHERE id`)),
		s.inBatches(ctx, `SELECT id FROM topics WHERE host_acted < $1`, ago(topicLife), deleting(`answers WHERE topic`, `topics WHERE id`)),
		s.inBatches(ctx, `SELECT id FROM receipts WHERE created < $1`, ago(receiptLife), deleting(`receipts WHERE id`)),
		s.commit(ctx, "", func(tx *txn) { tx.exec(`DELETE FROM identifies WHERE created < $1`, ago(identifyLife)) }),
	)
}

func deleting(targets ...string) func(*txn, string) {
	return func(tx *txn, id string) {
		for _, target := range targets {
			tx.exec(`DELETE FROM `+target+` = $1`, id)
		}
	}
}

// inBatches deals with every id that a query finds. The search runs outside
// the transaction, where it holds up no turn.
func (s *Store) inBatches(ctx context.Context, query string, before moment, deal func(*txn, string)) error {
	for {
		ids, err := all(ctx, s.reader, scalar[string], query+` LIMIT $2`, before, sweepBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.commit(ctx, "", func(tx *txn) {
			for _, id := range ids {
				deal(tx, id)
			}
		})
		if err != nil {
			return err
		}
	}
}
