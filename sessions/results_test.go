package sessions

import (
	"strings"
	"testing"
	"time"

	"nimbot/internal/calendar"
	"nimbot/sessions/internal/sqldb"
)

func (f *fixture) beginTest(host string) *Game {
	g := f.draft(Solo, host, "")
	g.Test = true
	return f.save(g)
}

func (f *fixture) firstTry(member string, date calendar.Date) {
	f.Helper()
	f.ok(f.commit(f.Context(), "", func(tx *sqldb.Tx) { addFirstTry(tx, member, here.Guild, date, f.Now()) }))
}

func (f *fixture) ranking() []Rank { return must(f.Leaderboard(f.Context(), here.Guild, "", 10)).Top }

func (f *fixture) rankingSince(since time.Time) []Rank {
	return must(f.LeaderboardSince(f.Context(), here.Guild, "", 10, since)).Top
}

func TestResultsAddUpWithinEachServer(t *testing.T) {
	withStore(t, func(f *fixture) {
		for range 6 {
			f.win(f.beginTest("a"))
		}
		f.win(f.begin(Duel, "b", "a"))
		f.win(f.begin(Group, "a", ""))
		abroad := f.draft(Solo, "d", "")
		abroad.Guild, abroad.Test = "elsewhere", true
		f.win(abroad)

		stats := must(f.Stats(f.Context(), "g", "a"))
		equal(f, []Kind{stats.Recent[0].Kind, stats.Recent[recentGames-1].Kind}, []Kind{Duel, Solo})
		stats.Recent = nil
		equal(f, stats, Stats{Perfect: WinLoss{Won: 6}, People: WinLoss{Lost: 1}, Mastered: []string{"classic"}})
		equal(f, must(f.Stats(f.Context(), "g", "d")), Stats{})
		equal(f, f.ranking(), []Rank{{1, "a", Scores{Mastered: 1}}, {2, "b", Scores{Beaten: 1}}})
	})
}

func TestOnlyAPassedTestIsMastery(t *testing.T) {
	withStore(t, func(f *fixture) {
		f.win(f.begin(Solo, "untested", ""))
		helped := f.beginTest("helped")
		helped.Assisted = true
		f.win(helped)
		failed := f.beginTest("failed")
		failed.Resign(failed.HostSeat, f.Now())
		f.save(failed)
		f.win(f.reload(f.beginTest("passed")))

		equal(f, f.ranking(), []Rank{{1, "passed", Scores{Mastered: 1}}})
	})
}

func TestRunningTestsAreFoundFromAnywhereUntilTheyEnd(t *testing.T) {
	withStore(t, func(f *fixture) {
		running := func() int { return len(must(f.RunningTests(f.Context(), "a"))) }
		f.beginTest("b")
		first := f.beginTest("a")
		abroad := f.draft(Solo, "a", "")
		abroad.Place, abroad.Test = Place{Channel: "dm"}, true
		f.save(abroad)
		equal(f, running(), 2)

		f.win(first)
		f.begin(Solo, "a", "")
		equal(f, running(), 1)
		f.pass(idleLife + day)
		equal(f, running(), 0)
	})
}

func TestEachPersonBeatenOnADrawnBoardCountsOnce(t *testing.T) {
	withStore(t, func(f *fixture) {
		f.win(f.begin(Duel, "a", "b"))
		f.win(f.begin(Duel, "a", "b"))
		resigned := f.begin(Duel, "c", "a")
		resigned.Resign(resigned.HostSeat, f.Now())
		f.save(resigned)
		typed := f.draft(Duel, "a", "d")
		typed.Standard = false
		f.win(typed)
		equal(f, f.ranking(), []Rank{{1, "a", Scores{Beaten: 2}}})

		f.ok(f.Forget(f.Context(), "", "b"))
		equal(f, f.count("victories"), 1)
		equal(f, must(f.Stats(f.Context(), "g", "a")).Beaten, 2)
	})
}

func TestRankingIsByMasteryThenFirstTriesThenPeopleBeaten(t *testing.T) {
	withStore(t, func(f *fixture) {
		f.win(f.beginTest("z"))
		for _, date := range []calendar.Date{"2026-01-01", "2026-01-02", "2026-01-02"} {
			f.firstTry("y", date)
		}
		for _, member := range []string{"x", "w", "v"} {
			f.firstTry(member, "2026-01-01")
		}
		f.win(f.begin(Duel, "x", "loser"))
		f.win(f.begin(Duel, "u", "loser"))
		f.win(f.begin(Duel, "u", "z"))

		equal(f, f.ranking(), []Rank{
			{1, "z", Scores{Mastered: 1}},
			{2, "y", Scores{FirstTries: 2}},
			{3, "x", Scores{FirstTries: 1, Beaten: 1}},
			{4, "v", Scores{FirstTries: 1}},
			{4, "w", Scores{FirstTries: 1}},
			{6, "u", Scores{Beaten: 2}},
		})
		equal(f, f.rankingSince(f.Now().Add(-day)), f.ranking())
		for _, own := range append(f.ranking(), Rank{Member: "loser"}, Rank{Member: "stranger"}) {
			want := Leaderboard{Top: f.ranking()[:2], Own: own}
			equal(f, must(f.Leaderboard(f.Context(), here.Guild, own.Member, 2)), want)
			equal(f, must(f.LeaderboardSince(f.Context(), here.Guild, own.Member, 2, f.Now().Add(-day))), want)
		}
	})
}

func TestWhatIsDoneAgainCountsOnceInALaterWeek(t *testing.T) {
	withStore(t, func(f *fixture) {
		f.firstTry("a", "2026-01-01")
		f.win(f.beginTest("gone"))
		for range 2 {
			f.pass(7 * day)
			since := f.Now()
			equal(f, len(f.rankingSince(since)), 0)
			for range 2 {
				f.win(f.beginTest("a"))
				f.win(f.begin(Duel, "a", "b"))
			}
			equal(f, f.rankingSince(since), []Rank{{1, "a", Scores{Mastered: 1, Beaten: 1}}})
		}
		equal(f, f.ranking()[0], Rank{1, "a", Scores{Mastered: 1, FirstTries: 1, Beaten: 1}})
	})
}

func TestAWeeksScoresAreFoundByTheirTime(t *testing.T) {
	plan := open(t, sqlitePath(t)).plan(recentScores)
	if !strings.Contains(plan, "feats_by_time") || !strings.Contains(plan, "victories_by_time") {
		t.Error(plan)
	}
}

func TestRankingAndRunningTestsReadOneIndexEach(t *testing.T) {
	f := open(t, sqlitePath(t))
	for query, index := range map[string]string{topOfGuild: "members_by_rank", runningTests: "games_running_tests"} {
		if plan := f.plan(query); !strings.Contains(plan, index) || strings.Contains(plan, "\n") {
			t.Errorf("%s should read %s alone:\n%s", query, index, plan)
		}
	}
}
