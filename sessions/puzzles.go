package sessions

import (
	"context"

	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/internal/calendar"
	"nimbot/sessions/internal/sqldb"
)

// Puzzle is a topic that members answer: one that a member hosts, or a copy of the day's.
type Puzzle struct {
	*Topic
	PuzzleDetails
}

// PuzzleDetails are what a puzzle adds to its topic.
type PuzzleDetails struct {
	Day        calendar.Date // the date, if this is the day's puzzle
	Revealed   bool
	Difficulty deal.Difficulty
	Typed      bool   // its host chose the position, which may be balanced
	Channel    string // the one that has its card, if it has a public one
}

// IsDaily reports that the puzzle is a copy of the day's.
func (p *Puzzle) IsDaily() bool { return p.Day != "" }

const (
	puzzleColumns = topicColumns + `, day, revealed, difficulty, typed, asked_in`
	selectPuzzles = `SELECT ` + puzzleColumns + ` FROM topics `
)

func scanPuzzle(row sqldb.Row) (*Puzzle, error) {
	p := &Puzzle{Topic: &Topic{}}
	return p, p.scanRow(row, &p.Day, &p.Revealed, &p.Difficulty, &p.Typed, &p.Channel)
}

// AddPuzzle stores a new puzzle. It fails with ErrConflict if that would be a channel's second card of a day's puzzle.
func (s *Store) AddPuzzle(ctx context.Context, p *Puzzle) error {
	return s.addTopicRow(ctx, topicRow{Topic: p.Topic, PuzzleDetails: p.PuzzleDetails})
}

// Reveal ends a puzzle for everyone, and stores when its host last acted.
func (s *Store) Reveal(ctx context.Context, p *Puzzle) error {
	p.Revealed = true
	return s.commit(ctx, "", func(tx *sqldb.Tx) {
		tx.Exec(`UPDATE topics SET host_acted = $2, revealed = TRUE WHERE id = $1`, p.ID, moment(p.HostActed))
	})
}

// Puzzle finds a puzzle by its id, or returns ErrNotFound.
func (s *Store) Puzzle(ctx context.Context, id string) (*Puzzle, error) {
	return sqldb.One(ctx, s.db, scanPuzzle, selectPuzzles+`WHERE id = $1`, id)
}

// DayCard finds the card of a date's puzzle in a channel, or returns ErrNotFound.
func (s *Store) DayCard(ctx context.Context, channel string, date calendar.Date) (*Puzzle, error) {
	return sqldb.One(ctx, s.db, scanPuzzle, selectPuzzles+`
		WHERE asked_in = $1 AND day = $2 AND asked_in <> '' AND day <> ''`, channel, string(date))
}

// UnrevealedPuzzles finds the hosted puzzles in a channel that have the same heaps as a game,
// under any rules and in any order.
func (s *Store) UnrevealedPuzzles(ctx context.Context, channel string, play engine.Game) ([]*Puzzle, error) {
	return sqldb.All(ctx, s.db, scanPuzzle, selectPuzzles+`
		WHERE asked_in = $1 AND sizes = $2 AND asked_in <> '' AND day = '' AND NOT revealed`, channel, sizes(play))
}

// Answer records a try at a puzzle, made where the date is today.
// It fails with ErrConflict once the puzzle is revealed.
func (s *Store) Answer(
	ctx context.Context, receipt string, p *Puzzle, member string, right bool, today calendar.Date,
) error {
	now := s.now()
	return s.commit(ctx, receipt, func(tx *sqldb.Tx) {
		// A write that changes nothing, so that a reveal waits for this answer or the reverse.
		tx.Require(`UPDATE topics SET revealed = FALSE WHERE id = $1 AND NOT revealed`, p.ID)
		counted := tx.Changes(`INSERT INTO answers (topic, player, tries, solved) VALUES ($1, $2, 1, $3)
			ON CONFLICT (topic, player) DO UPDATE SET tries = answers.tries + 1, solved = excluded.solved
			WHERE NOT answers.solved`, p.ID, member, right)
		switch {
		case p.IsDaily():
			answerDay(tx, p, member, right, today, now)
		case counted && right:
			addOne(tx, member, p.Guild, "puzzles")
		}
	})
}

// Solvers is how a puzzle has gone.
type Solvers struct{ Tried, Solved, FirstTry int }

// Solvers counts the members who have answered a puzzle.
func (s *Store) Solvers(ctx context.Context, p *Puzzle) (Solvers, error) {
	return sqldb.One(ctx, s.db, scanSolvers, `SELECT
		COUNT(*), COUNT(*) FILTER (WHERE solved), COUNT(*) FILTER (WHERE solved AND tries = 1)
		FROM answers WHERE topic = $1`, p.ID)
}

func scanSolvers(row sqldb.Row) (Solvers, error) {
	var n Solvers
	err := row.Scan(&n.Tried, &n.Solved, &n.FirstTry)
	return n, err
}
