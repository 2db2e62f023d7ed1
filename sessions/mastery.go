package sessions

import (
	"context"

	"nimbot/sessions/internal/sqldb"
)

// Passed reports whether the game is a test that its host has won.
func (g *Game) Passed() bool {
	return g.Test && g.Kind == Solo && g.Status == Finished && g.HostWon && !g.Assisted
}

// Mastered reports whether the game proves mastery of its variant: it is a passed
// test, and not of a rule that a member made up, of which there is no end.
func (g *Game) Mastered() bool { return g.Passed() && g.Play.Rules.Variant.Named() }

// runningTests is written as in the index games_running_tests, or SQLite would not use that.
const runningTests = selectGames + `WHERE host = $1 AND test AND status = 'running'`

// RunningTests lists the tests that a member is taking, in every server and channel.
func (s *Store) RunningTests(ctx context.Context, member string) ([]*Game, error) {
	tests, err := sqldb.All(ctx, s.db, scanGame, runningTests, member)
	if err != nil {
		return nil, err
	}
	var running []*Game
	for _, g := range tests {
		if err := s.closeIfOverdue(ctx, g); err != nil {
			return nil, err
		}
		if g.Status == Running {
			running = append(running, g)
		}
	}
	return running, nil
}

// Masteries names the variants that a member has mastered in a server or, for an empty guild, in DMs.
func (s *Store) Masteries(ctx context.Context, guild, member string) ([]string, error) {
	// A partial index depends on the kind. Were it a parameter, SQLite would compile the query for each use.
	return sqldb.All(ctx, s.db, sqldb.Scalar[string],
		`SELECT name FROM feats WHERE player = $1 AND guild = $2 AND kind = '`+masteryFeat+`' ORDER BY name`,
		member, guild)
}
