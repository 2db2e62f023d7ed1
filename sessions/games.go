package sessions

import (
	"context"
	"errors"
	"time"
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
	tables: []string{"games", "seats"},
	forget: []string{
		// Locking first means that, of two opponents forgotten at once, the second sees the first gone.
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
	nudged, hinted, tally, replaces, rematch, started, updated, host_acted, guest_acted, checkpoint`

const selectGames = `SELECT ` + gameColumns + ` FROM games `

func scanGame(row scanner) (*Game, error) {
	g := &Game{}
	var play storedPlay
	var tally string
	err := row.Scan(append(g.targets(&play),
		&g.ID, &g.Guild, &g.Channel, &g.Kind, &g.Host, &g.Guest, &g.Status, &g.Ending, &g.HostWon,
		&g.Revision, &g.stored.version, &g.Nudged, &g.Hinted, &tally, &g.Replaces, &g.Rematch,
		(*moment)(&g.Started), (*moment)(&g.Updated), (*moment)(&g.hostActed), (*moment)(&g.guestActed),
		&play.checkpoint)...)
	if err != nil {
		return nil, err
	}
	g.Play, err = play.restore()
	if err != nil {
		return nil, err
	}
	g.stored.revision, g.stored.status = g.Revision, g.Status
	g.Tally, err = decodeTally(tally)
	return g, err
}

// Game finds a game by its id, or returns ErrNotFound.
func (s *Store) Game(ctx context.Context, id string) (*Game, error) {
	g, err := one(ctx, s.db.byKey(), scanGame, selectGames+`WHERE id = $1`, id)
	if err != nil {
		return nil, err
	}
	return g, s.closeIfOverdue(ctx, g)
}

// Running is the game that a player, or Everyone, has in a channel. It is nil if there is none.
func (s *Store) Running(ctx context.Context, channel, player string) (*Game, error) {
	g, err := one(ctx, s.db.byKey(), scanGame,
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
	seated, err := all(ctx, s.db, scanGame,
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
