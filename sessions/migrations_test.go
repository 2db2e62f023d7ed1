package sessions

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"nimbot/sessions/internal/sqldb"
)

// withReleasedRows makes a database of a released version, with rows that began in the first.
func withReleasedRows(t *testing.T, url string, version int64, statements ...string) {
	dialect, driver := goose.DialectSQLite3, "sqlite"
	if sqldb.IsPostgres(url) {
		dialect, driver = goose.DialectPostgres, "pgx"
	}
	db := must(sql.Open(driver, url))
	defer db.Close()
	provider := must(goose.NewProvider(dialect, db, migrations,
		goose.WithTableName(sqldb.VersionTable)))
	must(provider.UpTo(t.Context(), 1))
	for _, statement := range statements {
		must(db.ExecContext(t.Context(), statement))
	}
	must(provider.UpTo(t.Context(), version))
}

func releasedDuel(id, host, guest string, hostWon, standard bool) string {
	return fmt.Sprintf(`INSERT INTO games VALUES ('%s', 'g', 'c', 'duel', '%s', 'classic', FALSE, 0, '3 4 5',
		'perfect', 'tricky', 'board', FALSE, 0, %t, FALSE, '', 2, 3, FALSE, FALSE, '', '', '', 0, 0, 0,
		'%s', 'finished', 'resigned', %t, 0)`, id, host, standard, guest, hostWon)
}

func releasedPuzzle(id, date string) string {
	return fmt.Sprintf(`INSERT INTO topics VALUES ('%s', 'g', 'a', 'classic', FALSE, 0, '3 4 5',
		'', '', '', FALSE, 0, FALSE, FALSE, '', '%s', FALSE, 0)`, id, date)
}

func TestReleasedTotalsBecomeScores(t *testing.T) {
	onBoth(t, func(t *testing.T, url string) {
		if !sqldb.IsPostgres(url) {
			url = filepath.Join(t.TempDir(), "released.db") // a name that needs no escaping
		}
		withReleasedRows(t, url, 1,
			`INSERT INTO members (player, guild, people_won, puzzles, mastered)
				VALUES ('a', 'g', 5, 0, 0), ('b', 'g', 0, 4, 0), ('c', 'g', 0, 0, 1)`,
			`INSERT INTO feats VALUES ('c', 'g', 'mastery', 'end')`,
			releasedDuel("won", "a", "b", true, true),
			releasedDuel("won again", "b", "a", false, true),
			releasedDuel("won as guest", "c", "a", false, true),
			releasedDuel("typed heaps", "a", "d", true, false),
			releasedDuel("forgotten loser", "a", "", true, true),
			releasedPuzzle("mon", "2025-12-01"), releasedPuzzle("mon copy", "2025-12-01"),
			releasedPuzzle("tue", "2025-12-02"), releasedPuzzle("tue copy", "2025-12-02"),
			releasedPuzzle("wed", "2025-12-03"), releasedPuzzle("not daily", ""),
			`INSERT INTO answers VALUES ('mon', 'b', 1, TRUE), ('mon copy', 'b', 1, TRUE),
				('tue', 'b', 1, FALSE), ('tue copy', 'b', 1, TRUE), ('wed', 'b', 2, TRUE), ('not daily', 'b', 1, TRUE)`,
			`UPDATE games SET updated = 5 WHERE id = 'won again'`, `UPDATE topics SET host_acted = 5`)

		f := open(t, url)
		want := []Rank{{1, "c", Scores{Mastered: 1}}, {2, "b", Scores{FirstTries: 1}}, {3, "a", Scores{Beaten: 2}}}
		equal(f, f.ranking(), want)
		equal(f, must(f.Masteries(f.Context(), "g", "c")), []string{"end"})
		// Only the last victory and the first try have a time, and the mastery has no test on record.
		recent := []Rank{{1, "b", Scores{FirstTries: 1}}, {2, "a", Scores{Beaten: 1}}}
		equal(f, f.rankingSince(time.UnixMicro(5)), recent)

		f.win(f.begin(Duel, "a", "b"))
		f.firstTry("b", "2025-12-01")
		equal(f, f.ranking(), want)
	})
}
