package sessions

import (
	"context"
	"errors"
	"time"

	"nimbot/sessions/internal/sqldb"
)

// How long a game lasts after it was last touched.
const (
	idleLife      = 7 * day
	challengeLife = day
	closedLife    = 30 * day
)

// Forget has closed the member's games by the time that these run. One that is
// open has begun since, and must keep its players.
var gameRecord = record{
	tables: []table{
		{name: "games", memberRows: `host = $1 OR guest = $1 AND guest <> ''`},
		{name: "seats", memberRows: `player = $1`},
	},
	forget: []string{
		// A copy of the game that was read before this can no longer be saved.
		`UPDATE games SET version = version + 1 WHERE host = $1 OR guest = $1 AND guest <> ''`,
		`UPDATE games SET host = '' WHERE host = $1 AND kind = 'group'`,
		`DELETE FROM games WHERE host = $1 AND guest = '' AND NOT ` + isOpen,
		// The || keeps SQLite from searching by host, among the games of all who are forgotten.
		`DELETE FROM games WHERE guest = $1 AND guest <> '' AND host || '' = '' AND NOT ` + isOpen,
		`UPDATE games SET host = '' WHERE host = $1 AND NOT ` + isOpen,
		`UPDATE games SET guest = '' WHERE guest = $1 AND guest <> '' AND NOT ` + isOpen,
	},
	expiries: []expiry{{
		life:   closedLife,
		find:   `SELECT id FROM games WHERE status = 'closed' AND updated < $1`,
		delete: []string{`DELETE FROM games WHERE id = $1`},
	}},
}

const gameColumns = setupColumns + `,
	id, guild, channel, kind, host, guest, status, ending, host_won, revision, version,
	nudged, hinted, tally, replaces, rematch, started, updated, host_acted, guest_acted, turn_began, guest_chooses`

const selectGames = `SELECT ` + gameColumns + ` FROM games `

func scanGame(row sqldb.Row) (*Game, error) {
	g := &Game{}
	var tally string
	err := g.scan(row,
		&g.ID, &g.Guild, &g.Channel, &g.Kind, &g.Host, &g.Guest, &g.Status, &g.Ending, &g.HostWon,
		&g.Revision, &g.stored.version, &g.Nudged, &g.Hinted, &tally, &g.Replaces, &g.Rematch,
		(*moment)(&g.Started), (*moment)(&g.Updated), (*moment)(&g.hostActed), (*moment)(&g.guestActed),
		(*moment)(&g.turnBegan), &g.GuestChooses)
	if err != nil {
		return nil, err
	}
	g.stored.revision, g.stored.status = g.Revision, g.Status
	g.Tally, err = decodeTally(tally)
	return g, err
}

// Game finds a game by its id, or returns ErrNotFound.
func (s *Store) Game(ctx context.Context, id string) (*Game, error) {
	g, err := sqldb.One(ctx, s.db, scanGame, selectGames+`WHERE id = $1`, id)
	if err != nil {
		return nil, err
	}
	return g, s.closeIfOverdue(ctx, g)
}

// Running is the game that a player, or Everyone, has in a channel. It is nil if there is none.
func (s *Store) Running(ctx context.Context, channel, player string) (*Game, error) {
	g, err := sqldb.One(ctx, s.db, scanGame,
		selectGames+`WHERE id = (SELECT game FROM seats WHERE channel = $1 AND player = $2)`, channel, player)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if err := s.closeIfOverdue(ctx, g); err != nil || g.Status != Running {
		return nil, err
	}
	return g, nil
}

// Current is the game that a member's typed commands go to, or nil: the group
// game while one runs, unless they have started or played their own since it began.
func (s *Store) Current(ctx context.Context, channel, member string) (*Game, error) {
	seated, err := sqldb.All(ctx, s.db, scanGame,
		selectGames+`WHERE id IN (SELECT game FROM seats WHERE channel = $1 AND player IN ($2, $3))`,
		channel, member, Everyone)
	if err != nil {
		return nil, err
	}
	var own, group *Game
	for _, g := range seated {
		if err := s.closeIfOverdue(ctx, g); err != nil {
			return nil, err
		}
		if g.Status != Running {
			continue
		}
		if g.Kind == Group {
			group = g
		} else {
			own = g
		}
	}
	if group == nil || own != nil && own.lastActed(member).After(group.Started) {
		return own, nil
	}
	return group, nil
}

// closeIfOverdue does what the sweep is yet to.
func (s *Store) closeIfOverdue(ctx context.Context, g *Game) error {
	now := s.now()
	if !g.overdue(now) {
		return nil
	}
	g.Close(Expired, now)
	return s.Save(ctx, "", g)
}

func (g *Game) overdue(now time.Time) bool {
	idle := now.Sub(g.Updated)
	return g.Status == Running && idle > idleLife || g.Status == Pending && idle > challengeLife
}

// isOpen is written as in the partial indexes, or SQLite would not use those.
const isOpen = `status IN ('pending', 'running')`

// isOpenForMember avoids isOpen, so that the search is among the games of $1 alone.
const isOpenForMember = `(host = $1 OR guest = $1 AND guest <> '')
	AND kind <> 'group' AND status <> 'finished' AND status <> 'closed'`

// Open lists a channel's running games and pending challenges.
func (s *Store) Open(ctx context.Context, channel string) ([]*Game, error) {
	return sqldb.All(ctx, s.db, scanGame, selectGames+`WHERE channel = $1 AND `+isOpen+` ORDER BY id`, channel)
}

// OpenOf lists a member's running games and pending challenges everywhere: those that Forget closes.
func (s *Store) OpenOf(ctx context.Context, member string) ([]*Game, error) {
	return sqldb.All(ctx, s.db, scanGame, selectGames+`WHERE `+isOpenForMember+` ORDER BY started`, member)
}

// HasUnacceptedChallenge reports whether g's host has, since a time, sent its guest
// another challenge in the same server that never became a game.
func (s *Store) HasUnacceptedChallenge(ctx context.Context, g *Game, since time.Time) (bool, error) {
	// A challenge that was closed at revision 1 was never accepted.
	return sqldb.One(ctx, s.db, sqldb.Scalar[bool], `SELECT EXISTS (SELECT 1 FROM games
		WHERE host = $1 AND guild = $2 AND started >= $3 AND guest = $4 AND id <> $5 AND kind = 'duel'
		AND (status = 'pending' OR status = 'closed' AND revision = 1))`,
		g.Host, g.Guild, moment(since), g.Guest, g.ID)
}
