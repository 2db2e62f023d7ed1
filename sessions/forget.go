package sessions

import "context"

// Forget deletes all that is stored about a member, in every server. What they
// shared with others stays, without their id, so others' totals still add up.
func (s *Store) Forget(ctx context.Context, receipt, member string) error {
	const theirs = `(host = $1 OR guest = $1 AND guest <> '')`
	now := moment(s.now())
	return s.commit(ctx, receipt, func(tx *txn) {
		tx.exec(`UPDATE games SET status = 'closed', ending = $2, updated = $3, revision = revision + 1, version = version + 1
			WHERE `+theirs+` AND kind <> 'group' AND status IN ('pending', 'running')`, member, string(Forgotten), now)
		for _, statement := range []string{
			`DELETE FROM seats WHERE (channel, game) IN (SELECT channel, id FROM games WHERE ` + theirs + ` AND status = 'closed')`,
			`DELETE FROM games WHERE ` + theirs + ` AND kind <> 'group' AND (host = '' OR guest = '')`,
			`UPDATE games SET host = '', version = version + 1 WHERE host = $1`,
			`UPDATE games SET guest = '', version = version + 1 WHERE guest = $1 AND guest <> ''`,
			`DELETE FROM topics WHERE host = $1 AND private`,
			`UPDATE topics SET host = '' WHERE host = $1`,
			`DELETE FROM votes WHERE player = $1`,
			`DELETE FROM answers WHERE player = $1`,
			`DELETE FROM feats WHERE player = $1`,
			`DELETE FROM members WHERE player = $1`,
		} {
			tx.exec(statement, member)
		}
	})
}
