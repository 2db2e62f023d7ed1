package sessions

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"nimbot/internal/calendar"
	"nimbot/sessions/internal/sqldb"
)

// answerToday answers a new copy of the day's puzzle, once for each verdict.
func (f *fixture) answerToday(guild, member string, verdicts ...bool) *Puzzle {
	f.Helper()
	t := &Puzzle{Topic: NewTopic(guild, "host", setup(), f.Now()), PuzzleDetails: PuzzleDetails{Day: f.today()}}
	f.ok(f.AddPuzzle(f.Context(), t))
	for _, right := range verdicts {
		f.ok(f.Answer(f.Context(), "", t, member, right, f.today()))
	}
	return t
}

func (f *fixture) today() calendar.Date { return calendar.Zone{}.Date(f.Now()) }

func (f *fixture) days(member string) DayResults { return must(f.DayResults(f.Context(), member)) }

func (f *fixture) streak(member string) int { return f.days(member).Streak(f.today()) }

func TestADayHasOneResultInAllServers(t *testing.T) {
	withStore(t, func(f *fixture) {
		today := f.today()
		f.answerToday("", "quick", true, false)
		f.answerToday("", "slow", false)
		f.ok(f.GiveUpDay(f.Context(), "peeker", today))
		f.ok(f.GiveUpDay(f.Context(), "quick", today))
		for _, member := range []string{"quick", "slow", "peeker"} {
			f.answerToday("g", member, true, true)
		}
		yesterdays := f.answerToday("g", "")
		f.pass(day)
		f.ok(f.Answer(f.Context(), "", yesterdays, "late", true, f.today()))

		for member, want := range map[string]struct {
			DayResult
			puzzles, firstTries, streak int
		}{
			"quick":  {DayResult{Solved, 1}, 1, 1, 1},
			"slow":   {DayResult{Solved, 2}, 1, 0, 1},
			"peeker": {DayResult{GivenUp, 0}, 0, 0, 0},
			"late":   {DayResult{SolvedLate, 1}, 1, 0, 0},
		} {
			stats := must(f.Stats(f.Context(), "g", member))
			equal(f, f.days(member).On(today), want.DayResult)
			equal(f, []int{stats.Puzzles, stats.FirstTries, f.streak(member)},
				[]int{want.puzzles, want.firstTries, want.streak})
		}
		equal(f, must(f.DaySolvers(f.Context(), "g", today)), 3)

		f.pass(30 * day)
		f.ok(f.Sweep(f.Context()))
		equal(f, f.count("days"), 2)
	})
}

func TestAStreakLastsUntilADayIsMissedOrGivenUp(t *testing.T) {
	withStore(t, func(f *fixture) {
		for range 3 {
			f.answerToday("g", "a", true)
			f.answerToday("g", "b", true)
			f.pass(day)
		}
		f.answerToday("g", "a", false)
		f.ok(f.GiveUpDay(f.Context(), "b", f.today()))
		equal(f, []int{f.streak("a"), f.streak("b")}, []int{3, 0})
		f.pass(day)
		equal(f, f.streak("a"), 0)
	})
}

func TestReleasedAnswersCountTowardsAStreak(t *testing.T) {
	onBoth(t, func(t *testing.T, url string) {
		if !sqldb.IsPostgres(url) {
			url = filepath.Join(t.TempDir(), "released.db") // a name that needs no escaping
		}
		withReleasedRows(t, url, 1,
			releasedPuzzle("old", "2025-12-31"), releasedPuzzle("old copy", "2025-12-31"),
			releasedPuzzle("open", "2026-01-01"),
			`INSERT INTO answers VALUES ('old', 'b', 2, TRUE), ('old copy', 'b', 1, TRUE), ('open', 'b', 1, FALSE)`,
			`INSERT INTO feats VALUES ('b', 'g', 'daily', '2025-12-30'), ('b', 'other', 'daily', '2025-12-30'),
				('b', 'g', 'daily', '2025-12-31')`)

		f := open(t, url)
		equal(f, f.days("b").On("2025-12-31"), DayResult{Solved, 2})
		f.ok(f.Answer(f.Context(), "", must(f.Puzzle(f.Context(), "open")), "b", true, f.today()))
		equal(f, f.days("b").On("2026-01-01"), DayResult{Solved, 2})
		equal(f, f.streak("b"), 3)
		drawnAnew := DailyPuzzle{Day: "2026-01-01", Play: classic(8, 9), Ends: f.Now().Add(day)}
		equal(f, must(f.KeepDailyPuzzle(f.Context(), drawnAnew)).Play.Start(), []int{3, 4, 5})
	})
}

func TestADatesPuzzleIsKeptAsFirstDrawnUntilItsLatestEnd(t *testing.T) {
	withStore(t, func(f *fixture) {
		for i, hours := range []time.Duration{2, 5, 1} {
			drawn := DailyPuzzle{Day: f.today(), Play: classic(8, 9+i), Ends: f.Now().Add(hours * time.Hour)}
			equal(f, must(f.KeepDailyPuzzle(f.Context(), drawn)).Play.Start(), []int{8, 9})
		}
		f.pass(4 * time.Hour)
		equal(f, len(must(f.OpenDailyPuzzles(f.Context()))), 1)
		f.pass(2 * time.Hour)
		equal(f, len(must(f.OpenDailyPuzzles(f.Context()))), 0)
		f.pass(30 * day)
		f.ok(f.Sweep(f.Context()))
		equal(f, f.count("daily_puzzles"), 0)
	})
}

func TestATestPassedBeforeTheUpgradeCountsInItsWeek(t *testing.T) {
	url := filepath.Join(t.TempDir(), "released.db")
	withReleasedRows(t, url, 4, releasedDuel("test", "a", "", true, true),
		`INSERT INTO feats VALUES ('a', 'g', 'mastery', 'classic')`)
	db := must(sql.Open("sqlite", url))
	must(db.ExecContext(t.Context(), `UPDATE games SET kind = 'solo', test = TRUE, updated = 5`))
	db.Close()

	f := open(t, url)
	equal(f, f.rankingSince(time.UnixMicro(5)), []Rank{{1, "a", Scores{Mastered: 1}}})
	equal(f, len(f.rankingSince(time.UnixMicro(6))), 0)
}
