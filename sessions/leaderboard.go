package sessions

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"nimbot/sessions/internal/sqldb"
)

// Scores is what ranks a member, the most important first.
type Scores struct {
	Mastered   int // variants
	FirstTries int // daily puzzles solved at the first try
	Beaten     int // different people, on boards that the bot drew
	BestRace   int // the score of a race that others could see; only in a week's leaderboard
}

func (m Scores) counts() []int { return []int{m.Mastered, m.FirstTries, m.Beaten, m.BestRace} }

// Rank is a line of a leaderboard. Members with equal scores share a place.
type Rank struct {
	Place  int // from 1; 0 for a member with no score
	Member string
	Scores
}

// Leaderboard is a server's best members, and the rank of one member who need not be among them.
type Leaderboard struct {
	Top []Rank
	Own Rank
}

const (
	selectScores = `SELECT player, mastered, first_tries, beaten, 0 FROM members `
	topOfGuild   = selectScores + `WHERE guild = $1
		ORDER BY mastered DESC, first_tries DESC, beaten DESC, player LIMIT $2`
	countAbove = `SELECT COUNT(*) FROM members WHERE guild = $1 AND (mastered, first_tries, beaten) > ($2, $3, $4)`
)

// Leaderboard ranks up to n of a server's members by all that they have ever done.
func (s *Store) Leaderboard(ctx context.Context, guild, member string, n int) (Leaderboard, error) {
	top, err := sqldb.All(ctx, s.db, scanRank, topOfGuild, guild, n)
	if err != nil {
		return Leaderboard{}, err
	}
	// Filtering here keeps the query from walking past every member who has none.
	board := Leaderboard{Top: placed(slices.DeleteFunc(top, func(r Rank) bool { return r.Scores == Scores{} }))}
	board.Own, err = s.rank(ctx, guild, member)
	return board, err
}

func (s *Store) rank(ctx context.Context, guild, member string) (Rank, error) {
	own, err := sqldb.One(ctx, s.db, scanRank, selectScores+`WHERE player = $1 AND guild = $2`, member, guild)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return Rank{}, err
	}
	if own.Scores == (Scores{}) {
		return Rank{Member: member}, nil
	}
	above, err := sqldb.One(ctx, s.db, sqldb.Scalar[int], countAbove, guild, own.Mastered, own.FirstTries, own.Beaten)
	own.Place = above + 1
	return own, err
}

// recentScores counts what was earned in server $1 since $2. Each source gives a row for each point.
const recentScores = `SELECT player,
		COUNT(*) FILTER (WHERE kind = 'mastery'),
		COUNT(*) FILTER (WHERE kind = 'first-try'),
		COUNT(*) FILTER (WHERE kind = 'victory'),
		MAX(score)
	FROM (
		SELECT player, kind, 0 AS score FROM feats
			WHERE guild = $1 AND earned >= $2 AND kind IN ('mastery', 'first-try')
		UNION ALL SELECT player, 'victory', 0 FROM victories WHERE guild = $1 AND earned >= $2
		UNION ALL SELECT player, kind, score FROM assignments JOIN worksheets ON assignment = assignments.id
			WHERE asked_in = $1 AND kind = 'race' AND NOT private AND last_used >= $2 AND started >= $2 AND score > 0
	) AS deeds GROUP BY player`

// LeaderboardSince ranks up to n of a server's members by what they have done since a time.
// A test passed again counts, and so does a person beaten again.
func (s *Store) LeaderboardSince(
	ctx context.Context, guild, member string, n int, since time.Time,
) (Leaderboard, error) {
	all, err := sqldb.All(ctx, s.db, scanRank, recentScores, guild, moment(since))
	slices.SortFunc(all, func(a, b Rank) int {
		return cmp.Or(slices.Compare(b.counts(), a.counts()), cmp.Compare(a.Member, b.Member))
	})
	board := Leaderboard{Top: placed(all)[:min(n, len(all))], Own: Rank{Member: member}}
	if i := slices.IndexFunc(all, func(r Rank) bool { return r.Member == member }); i >= 0 {
		board.Own = all[i]
	}
	return board, err
}

// placed numbers ranks that are in order.
func placed(ranks []Rank) []Rank {
	for i := range ranks {
		ranks[i].Place = i + 1
		if i > 0 && ranks[i].Scores == ranks[i-1].Scores {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return ranks
}

func scanRank(row sqldb.Row) (Rank, error) {
	var r Rank
	err := row.Scan(&r.Member, &r.Mastered, &r.FirstTries, &r.Beaten, &r.BestRace)
	return r, err
}
