package sessions

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"nimbot/engine"
)

// Count is the votes for one act.
type Count struct {
	Act   engine.Act
	Votes int
}

// Vote casts or changes a member's vote. Votes don't conflict with each other,
// but each makes a Save of the game as read before it fail, so a vote that has
// been accepted is never left out of a tally.
func (s *Store) Vote(ctx context.Context, receipt string, g *Game, member string, act engine.Act) error {
	now := moment(s.now())
	return s.commit(ctx, receipt, func(tx *txn) {
		tx.require(`UPDATE games SET version = version + 1, updated = $3,
			host_acted = CASE WHEN host = $4 THEN $3 ELSE host_acted END WHERE id = $1 AND revision = $2`, g.ID, g.Revision, now, member)
		tx.exec(`INSERT INTO votes (game, player, act, version) VALUES ($1, $2, $3, (SELECT version FROM games WHERE id = $1))
			ON CONFLICT (game, player) DO UPDATE SET act = excluded.act, version = excluded.version WHERE votes.act <> excluded.act`,
			g.ID, member, act.String())
	})
}

// Votes counts the open vote: most votes first and, on a tie, the earliest.
func (s *Store) Votes(ctx context.Context, g *Game) ([]Count, error) {
	return all(ctx, s.reader, func(row scanner) (c Count, err error) {
		var act string
		if err = row.Scan(&act, &c.Votes); err == nil {
			c, err = parseCount(act, c.Votes)
		}
		return c, err
	}, `SELECT act, COUNT(*) FROM votes WHERE game = $1 GROUP BY act ORDER BY COUNT(*) DESC, MIN(version)`, g.ID)
}

func formatTally(tally []Count) string {
	entries := make([]string, len(tally))
	for i, c := range tally {
		entries[i] = c.Act.String() + "=" + strconv.Itoa(c.Votes)
	}
	return strings.Join(entries, ",")
}

func parseTally(text string) ([]Count, error) {
	var tally []Count
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		act, number, _ := strings.Cut(entry, "=")
		votes, _ := strconv.Atoi(number)
		c, err := parseCount(act, votes)
		if err != nil {
			return nil, err
		}
		tally = append(tally, c)
	}
	return tally, nil
}

func parseCount(text string, votes int) (Count, error) {
	act, err := engine.ParseAct(text)
	if err != nil || votes < 1 {
		return Count{}, fmt.Errorf("a stored vote is damaged: %q", text)
	}
	return Count{act, votes}, nil
}
