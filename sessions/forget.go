package sessions

import "context"

// Forget deletes all that is stored about a member, in every server. What they
// shared with others stays, without their id, so others' totals still add up.
func (s *Store) Forget(ctx context.Context, receipt, member string) error {
	const open = `kind <> 'group' AND status IN ('pending', 'running')`
	now := moment(s.now())
	return s.commit(ctx, receipt, func(tx *txn) {
		// One statement both closes a game and drops the id. On PostgreSQL a game
		// could begin between two, and would run on with nobody in a seat.
		for _, seat := range []string{"host", "guest"} {
			tx.exec(`UPDATE games SET `+seat+` = '', version = version + 1,
				revision = CASE WHEN `+open+` THEN revision + 1 ELSE revision END,
				status = CASE WHEN `+open+` THEN 'closed' ELSE status END,
				ending = CASE WHEN `+open+` THEN $2 ELSE ending END,
				updated = CASE WHEN `+open+` THEN $3 ELSE updated END
				WHERE `+seat+` = $1 AND `+seat+` <> ''`, member, string(Forgotten), now)
		}
		tx.exec(`DELETE FROM seats WHERE (channel, game) IN (SELECT channel, id FROM games WHERE status <> 'finished' AND ending = $1)`, string(Forgotten))
		tx.exec(`DELETE FROM games WHERE host = '' AND guest = '' AND kind <> 'group'`)
		for _, statement := range []string{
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
