package sessions

import (
	"context"
	"errors"
	"slices"

	"nimbot/sessions/internal/sqldb"
)

// WinLoss is results against one kind of opponent.
type WinLoss struct{ Won, Lost int }

// Stats is what one member has done in one server.
type Stats struct {
	Easy, Medium, Perfect, People WinLoss
	Puzzles                       int      // of every kind
	Dailies                       int      // daily puzzles solved
	FirstTries                    int      // daily puzzles solved at the first try
	Beaten                        int      // different people, on boards that the bot drew
	Mastered                      []string // names of variants
	Recent                        []*Game  // newest first
}

// Stats reads a member's totals in a server or, for an empty guild, in DMs.
func (s *Store) Stats(ctx context.Context, guild, member string) (Stats, error) {
	return s.stats(ctx, guild, member, `kind <> 'group'`)
}

// PublicStats is as much of a member's Stats as others may see: mastery, daily puzzles and games against people.
func (s *Store) PublicStats(ctx context.Context, guild, member string) (Stats, error) {
	all, err := s.stats(ctx, guild, member, `kind = 'duel'`)
	return Stats{
		People: all.People, Dailies: all.Dailies, FirstTries: all.FirstTries, Beaten: all.Beaten,
		Mastered: all.Mastered, Recent: all.Recent,
	}, err
}

// stats lists, of the games that the member hosted, those that meet a condition.
func (s *Store) stats(ctx context.Context, guild, member, hosted string) (Stats, error) {
	stats, err := sqldb.One(ctx, s.db, scanTotals, `SELECT easy_won, easy_lost, medium_won, medium_lost,
		perfect_won, perfect_lost, people_won, people_lost, puzzles, first_tries, beaten,
		(SELECT COUNT(*) FROM feats WHERE player = $1 AND guild = $2 AND kind = '`+dailyFeat+`')
		FROM members WHERE player = $1 AND guild = $2`, member, guild)
	if errors.Is(err, ErrNotFound) {
		return Stats{}, nil
	}
	if err != nil {
		return Stats{}, err
	}
	stats.Mastered, err = s.Masteries(ctx, guild, member)
	if err != nil {
		return Stats{}, err
	}
	stats.Recent, err = s.recentlyFinished(ctx, guild, member, hosted)
	return stats, err
}

func scanTotals(row sqldb.Row) (Stats, error) {
	var t Stats
	err := row.Scan(&t.Easy.Won, &t.Easy.Lost, &t.Medium.Won, &t.Medium.Lost, &t.Perfect.Won, &t.Perfect.Lost,
		&t.People.Won, &t.People.Lost, &t.Puzzles, &t.FirstTries, &t.Beaten, &t.Dailies)
	return t, err
}

const recentGames = 5

// recentlyFinished asks once for each seat, so that each query reads a few rows of one index.
func (s *Store) recentlyFinished(ctx context.Context, guild, member, hosted string) ([]*Game, error) {
	var recent []*Game
	for _, seat := range []string{`host = $1 AND ` + hosted, `guest = $1 AND guest <> ''`} {
		games, err := sqldb.All(ctx, s.db, scanGame,
			selectGames+`WHERE `+seat+` AND guild = $2 AND status = 'finished' ORDER BY started DESC LIMIT $3`,
			member, guild, recentGames)
		if err != nil {
			return nil, err
		}
		recent = append(recent, games...)
	}
	slices.SortFunc(recent, func(a, b *Game) int { return b.Started.Compare(a.Started) })
	return recent[:min(len(recent), recentGames)], nil
}
