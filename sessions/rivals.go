package sessions

import (
	"context"

	"nimbot/sessions/internal/sqldb"
)

// WinLossAgainstGuest is how g's host has done in their other games against its
// guest: in g's server or, outside one, in its chat.
func (s *Store) WinLossAgainstGuest(ctx context.Context, g *Game) (WinLoss, error) {
	// The || keeps SQLite from searching by host, among all their games against the bot.
	return sqldb.One(ctx, s.db, scanWinLoss, `SELECT
		COUNT(*) FILTER (WHERE host_won = (host = $1)), COUNT(*) FILTER (WHERE host_won <> (host = $1)) FROM games
		WHERE guest IN ($1, $2) AND guest <> '' AND host || '' IN ($1, $2)
		AND guild = $3 AND (guild <> '' OR channel = $4) AND status = 'finished' AND id <> $5`,
		g.Host, g.Guest, g.Guild, g.Channel, g.ID)
}

func scanWinLoss(row sqldb.Row) (WinLoss, error) {
	var r WinLoss
	err := row.Scan(&r.Won, &r.Lost)
	return r, err
}
