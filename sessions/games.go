package sessions

import (
	"context"
	"errors"
	"time"
)

const gameColumns = setupColumns + `, id, guild, channel, kind, host, guest, status, ending, host_won, revision, version,
	nudged, hinted, tally, replaces, rematch, started, updated, host_acted, guest_acted`

func scanGame(row scanner) (*Game, error) {
	g := &Game{}
	var tally string
	err := g.scan(row, &g.ID, &g.Guild, &g.Channel, &g.Kind, &g.Host, &g.Guest, &g.Status, &g.Ending, &g.HostWon,
		&g.Revision, &g.stored.version, &g.Nudged, &g.Hinted, &tally, &g.Replaces, &g.Rematch,
		(*moment)(&g.Started), (*moment)(&g.Updated), (*moment)(&g.hostActed), (*moment)(&g.guestActed))
	if err != nil {
		return nil, err
	}
	g.stored.revision, g.stored.status = g.Revision, g.Status
	g.Tally, err = parseTally(tally)
	return g, err
}

// Game finds a game by its id, or returns ErrNotFound.
func (s *Store) Game(ctx context.Context, id string) (*Game, error) {
	return s.game(ctx, `SELECT `+gameColumns+` FROM games WHERE id = $1`, id)
}

// Running is the game that a player, or Everyone, has in a channel. It is nil if there is none.
func (s *Store) Running(ctx context.Context, channel, player string) (*Game, error) {
	g, err := s.game(ctx, `SELECT `+gameColumns+` FROM games WHERE id = (SELECT game FROM seats WHERE channel = $1 AND player = $2)`, channel, player)
	if errors.Is(err, ErrNotFound) || err == nil && g.Status != Running {
		return nil, nil
	}
	return g, err
}

// Current is the game that a member's typed commands go to, or nil: the group
// game while one runs, unless they have started or played their own since it began.
func (s *Store) Current(ctx context.Context, channel, member string) (*Game, error) {
	own, err := s.Running(ctx, channel, member)
	if err != nil {
		return nil, err
	}
	group, err := s.Running(ctx, channel, Everyone)
	if group == nil {
		return own, err
	}
	if own != nil && (own.Host == member && own.hostActed.After(group.Started) || own.Guest == member && own.guestActed.After(group.Started)) {
		return own, nil
	}
	return group, nil
}

// game reads one game, first closing it if the sweep is yet to.
func (s *Store) game(ctx context.Context, query string, args ...any) (*Game, error) {
	g, err := one(ctx, s.reader, scanGame, query, args...)
	if err != nil || !g.overdue(s.now()) {
		return g, err
	}
	g.Close(Expired, s.now())
	return g, s.Save(ctx, "", g)
}

// Open lists a channel's running games and pending challenges.
func (s *Store) Open(ctx context.Context, channel string) ([]*Game, error) {
	return all(ctx, s.reader, scanGame,
		`SELECT `+gameColumns+` FROM games WHERE channel = $1 AND status <> 'finished' AND status <> 'closed' ORDER BY id`, channel)
}

// Save writes games in order, all or none, with the receipt of the interaction
// that changed them. It takes and frees seats, and records results.
func (s *Store) Save(ctx context.Context, receipt string, games ...*Game) error {
	if len(games) == 0 {
		return nil
	}
	err := s.commit(ctx, receipt, func(tx *txn) {
		for _, g := range games {
			g.save(tx)
		}
	})
	if err != nil {
		return err
	}
	for _, g := range games {
		g.stored = stored{g.stored.version + 1, g.Revision, g.Status}
	}
	return nil
}

var insertGame = insert("games", gameColumns) + ` ON CONFLICT DO NOTHING`

func (g *Game) save(tx *txn) {
	if g.stored.version == 0 {
		tx.require(insertGame, append(g.values(), g.ID, g.Guild, g.Channel, string(g.Kind), g.Host, g.Guest, string(g.Status),
			string(g.Ending), g.HostWon, g.Revision, 1, g.Nudged, g.Hinted, formatTally(g.Tally), g.Replaces, g.Rematch,
			moment(g.Started), moment(g.Updated), moment(g.hostActed), moment(g.guestActed))...)
	} else {
		tx.require(`UPDATE games SET version = version + 1, log = $3, revision = $4, assisted = $5, nudged = $6, tally = $7,
			replaces = $8, rematch = $9, updated = $10, host_acted = $11, guest_acted = $12, hinted = $13 WHERE id = $1 AND version = $2`,
			g.ID, g.stored.version, g.Play.Log(), g.Revision, g.Assisted, g.Nudged, formatTally(g.Tally),
			g.Replaces, g.Rematch, moment(g.Updated), moment(g.hostActed), moment(g.guestActed), g.Hinted)
	}
	if g.Kind == Group && g.Revision != g.stored.revision {
		tx.exec(`DELETE FROM votes WHERE game = $1`, g.ID)
	}
	if g.Status != g.stored.status {
		g.saveStatus(tx)
	}
}

func (g *Game) saveStatus(tx *txn) {
	if g.stored.version > 0 {
		tx.exec(`UPDATE games SET status = $2, ending = $3, host_won = $4, guest = $5, started = $6 WHERE id = $1`,
			g.ID, string(g.Status), string(g.Ending), g.HostWon, g.Guest, moment(g.Started))
	}
	for _, player := range g.seats() {
		switch {
		case g.Status == Running:
			tx.require(`INSERT INTO seats (channel, player, game) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.Channel, player, g.ID)
		case g.stored.status == Running:
			tx.exec(`DELETE FROM seats WHERE channel = $1 AND player = $2 AND game = $3`, g.Channel, player, g.ID)
		}
	}
	if g.Status == Finished {
		g.saveResult(tx)
	}
}

func (g *Game) overdue(now time.Time) bool {
	idle := now.Sub(g.Updated)
	return g.Status == Running && idle > idleLife || g.Status == Pending && idle > challengeLife
}
