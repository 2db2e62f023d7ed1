package sessions

import (
	"testing"
	"time"

	"nimbot/sessions/internal/sqldb"
)

func TestEveryEndingFreesTheSeatsAndClosesTheVote(t *testing.T) {
	closing := func(why Ending) func(*fixture, *Game) {
		return func(f *fixture, g *Game) {
			g.Close(why, f.Now())
			f.save(g)
		}
	}
	endings := map[Ending]func(*fixture, *Game){
		PlayedOut: func(f *fixture, g *Game) { f.win(g) },
		Resigned: func(f *fixture, g *Game) {
			g.Resign(g.HostSeat, f.Now())
			f.save(g)
		},
		Replaced:  closing(Replaced),
		Moderated: closing(Moderated),
		Expired: func(f *fixture, _ *Game) {
			f.pass(idleLife + time.Hour)
			f.ok(f.Sweep(f.Context()))
		},
		Forgotten: func(f *fixture, g *Game) { f.ok(f.Forget(f.Context(), "", g.Guest)) },
	}
	withStore(t, func(f *fixture) {
		for why, end := range endings {
			games := []*Game{f.begin(Duel, "a", "b")}
			if why != Forgotten { // a group game outlives its host
				group := f.begin(Group, "a", "")
				f.ok(f.Vote(f.Context(), "", group, "c", act("1:1")))
				games = append(games, group)
			}
			for _, g := range games {
				stale := f.reload(g)
				end(f, f.reload(g))
				ended := f.reload(g)
				equal(f, ended.Ending, why)
				equal(f, ended.Revision > g.Revision, true)
				f.fails(f.Save(f.Context(), "", stale), ErrConflict)
				if why == Expired {
					break // the sweep has ended both
				}
			}
			equal(f, []int{f.count("seats"), f.count("votes")}, []int{0, 0})
		}
	})
}

func TestADamagedGameHoldsUpNeitherForgetNorTheSweep(t *testing.T) {
	withStore(t, func(f *fixture) {
		f.begin(Solo, "gone", "")
		f.begin(Solo, "idle", "")
		f.exec("UPDATE games SET log = 'nonsense'")
		f.ok(f.Forget(f.Context(), "", "gone"))
		f.pass(8 * day)
		f.ok(f.Sweep(f.Context()))
		equal(f, []int{f.count("games"), f.count("games WHERE status = 'closed'"), f.count("seats")}, []int{1, 1, 0})
	})
}

func TestAGamePlayedSinceTheSweepListedItStaysOpen(t *testing.T) {
	withStore(t, func(f *fixture) {
		g := f.begin(Solo, "a", "")
		listed := must(sqldb.One(f.Context(), f.db, scanHeader, selectHeaders))
		f.save(f.play(g, "1:1"))
		f.ok(f.commit(f.Context(), "", func(tx *sqldb.Tx) { listed.close(tx, Expired, f.Now()) }))
		equal(f, must(f.Running(f.Context(), "c", "a")).ID, g.ID)
	})
}

func TestSweep(t *testing.T) {
	withStore(t, func(f *fixture) {
		finished, idle := f.win(f.begin(Solo, "a", "")), f.begin(Group, "a", "")
		f.ok(f.Vote(f.Context(), "vote", idle, "a", act("1:1")))
		f.save(NewGame(Duel, here, "b", setup(), f.Now()))
		f.ok(f.AddTopic(f.Context(), NewTopic("g", "a", setup(), f.Now())))
		f.ok(f.RecordIdentify(f.Context(), f.Now()))
		tables := []string{"games WHERE status = 'closed'", "seats", "votes", "receipts", "identifies", "topics"}
		for _, after := range []struct {
			wait time.Duration
			want []int // rows in each of tables
		}{
			{time.Minute, []int{0, 1, 1, 1, 1, 1}},
			{6 * day, []int{1, 1, 1, 0, 0, 1}},
			{2 * day, []int{2, 0, 0, 0, 0, 1}},
			{31 * day, []int{0, 0, 0, 0, 0, 0}},
		} {
			f.pass(after.wait)
			f.ok(f.Sweep(f.Context()))
			var got []int
			for _, table := range tables {
				got = append(got, f.count(table))
			}
			equal(f, got, after.want)
		}
		equal(f, f.reload(finished).Status, Finished)
		equal(f, must(f.Stats(f.Context(), "g", "a")).Perfect, WinLoss{Won: 1})
	})
}

func TestAnIdleGameIsClosedWhenReadBeforeTheSweep(t *testing.T) {
	withStore(t, func(f *fixture) {
		g := f.begin(Solo, "a", "")
		f.pass(8 * day)
		equal(f, must(f.Running(f.Context(), "c", "a")) == nil, true)
		equal(f, f.reload(g).Ending, Expired)
		f.begin(Solo, "a", "")
	})
}
