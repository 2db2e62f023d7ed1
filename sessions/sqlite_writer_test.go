package sessions

import (
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func TestTurnsShareACommitEvenOnOneCore(t *testing.T) {
	f := open(t, sqlitePath(t))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	committedBefore := make([]int, 50) // the games that each turn finds, which are the same throughout a batch
	var turns sync.WaitGroup
	for i := range committedBefore {
		turns.Go(func() {
			f.ok(f.commit(t.Context(), "", func(tx *txn) {
				committedBefore[i] = f.count("games")
				f.draft(Solo, strconv.Itoa(i), "").save(tx)
			}))
		})
	}
	turns.Wait()
	slices.Sort(committedBefore)
	if commits := len(slices.Compact(committedBefore)); commits > 5 {
		t.Errorf("50 turns took %d commits", commits)
	}
	equal(f, f.count("games"), 50)
}

func TestALookUpNeitherWaitsForACommitNorSeesIntoIt(t *testing.T) {
	t.Parallel()
	f := open(t, sqlitePath(t))
	g := f.begin(Solo, "a", "")
	f.ok(f.commit(t.Context(), "", func(tx *txn) {
		tx.exec(`DELETE FROM seats`)
		tx.flush()
		running := must(f.Running(t.Context(), g.Channel, "a"))
		equal(f, running != nil && running.ID == g.ID, true)
	}))
	equal(f, must(f.Running(t.Context(), g.Channel, "a")) == nil, true)
}
