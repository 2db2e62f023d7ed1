package sessions

import (
	"context"
	"errors"
)

// A server's settings name no member, and last until they are changed.
var serverRecord = record{tables: []string{"servers"}}

// Server is a server's settings. The zero Server is the defaults.
type Server struct {
	Private  bool   // what a member does alone is private
	NoPings  bool   // challenges and nudges notify nobody
	Language string // of public messages; empty leaves it to whoever starts one
}

// Server reads a server's settings.
func (s *Store) Server(ctx context.Context, guild string) (Server, error) {
	server, err := one(ctx, s.db.byKey(), scanServer,
		`SELECT private, no_pings, language FROM servers WHERE guild = $1`, guild)
	if errors.Is(err, ErrNotFound) {
		return Server{}, nil
	}
	return server, err
}

func scanServer(row scanner) (Server, error) {
	var server Server
	err := row.Scan(&server.Private, &server.NoPings, &server.Language)
	return server, err
}

// SetServer replaces a server's settings.
func (s *Store) SetServer(ctx context.Context, receipt, guild string, server Server) error {
	return s.commit(ctx, receipt, func(tx *txn) {
		if server == (Server{}) {
			tx.exec(`DELETE FROM servers WHERE guild = $1`, guild)
			return
		}
		tx.exec(`INSERT INTO servers (guild, private, no_pings, language) VALUES ($1, $2, $3, $4)
			ON CONFLICT (guild) DO UPDATE
			SET private = excluded.private, no_pings = excluded.no_pings, language = excluded.language`,
			guild, server.Private, server.NoPings, server.Language)
	})
}
