package sessions

import (
	"context"
	"errors"
	"slices"
)

// The kinds of feat.
const (
	masteryFeat = "mastery"
	dailyFeat   = "daily"
)

// totals names the columns for wins and losses against each kind of opponent.
var totals = map[string][2]string{
	"easy":    {"easy_won", "easy_lost"},
	"medium":  {"medium_won", "medium_lost"},
	"perfect": {"perfect_won", "perfect_lost"},
	"people":  {"people_won", "people_lost"},
}

// saveResult adds a finished game to its players' totals. A group game is nobody's.
func (g *Game) saveResult(tx *txn) {
	if g.Kind == Group {
		return
	}
	columns := totals[string(g.Level)]
	if g.Kind == Duel {
		columns = totals["people"]
	}
	for _, player := range slices.Sorted(slices.Values(g.seats())) {
		column := columns[1]
		if player == g.Player(g.Winner()) {
			column = columns[0]
		}
		addOne(tx, player, g.Guild, column)
	}
	if g.Mastered() && addFeat(tx, g.Host, g.Guild, masteryFeat, g.Play.Rules.Variant.Name()) {
		addOne(tx, g.Host, g.Guild, "mastered")
	}
}

func addOne(tx *txn, player, guild, column string) {
	tx.exec(`INSERT INTO members (player, guild, `+column+`) VALUES ($1, $2, 1)
		ON CONFLICT (player, guild) DO UPDATE SET `+column+` = members.`+column+` + 1`, player, guild)
}

// addFeat reports whether the feat is new.
func addFeat(tx *txn, player, guild, kind, name string) bool {
	return tx.exec(`INSERT INTO feats (player, guild, kind, name) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, player, guild, kind, name) > 0
}

// Record is results against one kind of opponent.
type Record struct{ Won, Lost int }

// Stats is what one member has done in one server.
type Stats struct {
	Easy, Medium, Perfect, People Record
	Puzzles                       int
	Mastered                      []string // names of variants
	Recent                        []*Game  // newest first
}

const recentGames = 5

// Stats reads a member's totals in a server or, for an empty guild, in DMs.
func (s *Store) Stats(ctx context.Context, guild, member string) (Stats, error) {
	stats, err := one(ctx, s.reader, func(row scanner) (t Stats, err error) {
		err = row.Scan(&t.Easy.Won, &t.Easy.Lost, &t.Medium.Won, &t.Medium.Lost, &t.Perfect.Won, &t.Perfect.Lost, &t.People.Won, &t.People.Lost, &t.Puzzles)
		return t, err
	}, `SELECT easy_won, easy_lost, medium_won, medium_lost, perfect_won, perfect_lost, people_won, people_lost, puzzles
		FROM members WHERE player = $1 AND guild = $2`, member, guild)
	if errors.Is(err, ErrNotFound) {
		return Stats{}, nil
	}
	if err != nil {
		return Stats{}, err
	}
	stats.Mastered, err = all(ctx, s.reader, scalar[string],
		`SELECT name FROM feats WHERE player = $1 AND guild = $2 AND kind = $3 ORDER BY name`, member, guild, masteryFeat)
	if err != nil {
		return Stats{}, err
	}
	for _, seat := range []string{`host = $1 AND kind <> 'group'`, `guest = $1 AND guest <> ''`} {
		games, err := all(ctx, s.reader, scanGame, `SELECT `+gameColumns+` FROM games
			WHERE `+seat+` AND guild = $2 AND status = 'finished' ORDER BY started DESC LIMIT $3`, member, guild, recentGames)
		if err != nil {
			return Stats{}, err
		}
		stats.Recent = append(stats.Recent, games...)
	}
	slices.SortFunc(stats.Recent, func(a, b *Game) int { return b.Started.Compare(a.Started) })
	stats.Recent = stats.Recent[:min(len(stats.Recent), recentGames)]
	return stats, nil
}

// Standing is a line of a leaderboard.
type Standing struct {
	Member         string
	Mastered, Wins int // variants, and games against people
}

// Leaderboard ranks a server's top n by variants mastered, then wins against people.
func (s *Store) Leaderboard(ctx context.Context, guild string, n int) ([]Standing, error) {
	top, err := all(ctx, s.reader, func(row scanner) (st Standing, err error) {
		err = row.Scan(&st.Member, &st.Mastered, &st.Wins)
		return st, err
	}, `SELECT player, mastered, people_won FROM members WHERE guild = $1 ORDER BY mastered DESC, people_won DESC, player LIMIT $2`, guild, n)
	// Filtering here keeps the query from walking past every member who has neither.
	return slices.DeleteFunc(top, func(st Standing) bool { return st.Mastered+st.Wins == 0 }), err
}
