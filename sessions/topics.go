package sessions

import (
	"context"
	"time"

	"nimbot/sessions/internal/sqldb"
)

var topicRecord = record{
	tables: []table{
		{name: "topics", memberRows: `host = $1`},
		{name: "answers", memberRows: `player = $1`},
	},
	forget: []string{
		`DELETE FROM answers WHERE player = $1`,
		`DELETE FROM answers WHERE topic IN (SELECT id FROM topics WHERE host = $1 AND private)`,
		`DELETE FROM topics WHERE host = $1 AND private`,
		`UPDATE topics SET host = '' WHERE host = $1`,
	},
	expiries: []expiry{{
		life:   30 * day,
		find:   `SELECT id FROM topics WHERE host_acted < $1`,
		delete: []string{`DELETE FROM answers WHERE topic = $1`, `DELETE FROM topics WHERE id = $1`},
	}},
}

// Topic is a position that a message is about, kept because it won't fit in the ids of the message's
// controls. Explanations and the rules of a member's own variant need no more. Puzzle and Draft build on it.
type Topic struct {
	ID    string
	Guild string
	Host  string // empty once they have been forgotten
	Setup
	HostActed time.Time
}

// NewTopic is a topic that has not been saved.
func NewTopic(guild, host string, setup Setup, now time.Time) *Topic {
	return &Topic{ID: newID(now), Guild: guild, Host: host, Setup: setup, HostActed: now}
}

const topicColumns = setupColumns + `, id, guild, host, host_acted`

// scanRow reads topicColumns, and any that follow them.
func (t *Topic) scanRow(row sqldb.Row, more ...any) error {
	return t.scan(row, append([]any{&t.ID, &t.Guild, &t.Host, (*moment)(&t.HostActed)}, more...)...)
}

func scanTopic(row sqldb.Row) (*Topic, error) {
	t := &Topic{}
	return t, t.scanRow(row)
}

// Topics, drafts and puzzles share one table.
var insertTopic = sqldb.Insert("topics", puzzleColumns+`, draft, sizes`) + ` ON CONFLICT DO NOTHING`

// topicRow has the columns that only a draft or a puzzle sets, beside the topic's own.
type topicRow struct {
	*Topic
	PuzzleDetails
	isDraft bool
}

func (s *Store) addTopicRow(ctx context.Context, r topicRow) error {
	return s.commit(ctx, "", func(tx *sqldb.Tx) {
		tx.Require(insertTopic, append(r.values(), r.ID, r.Guild, r.Host, moment(r.HostActed),
			string(r.Day), r.Revealed, int(r.Difficulty), r.Typed, r.Channel, r.isDraft, sizes(r.Play))...)
	})
}

// AddTopic stores a new topic.
func (s *Store) AddTopic(ctx context.Context, t *Topic) error {
	return s.addTopicRow(ctx, topicRow{Topic: t})
}

// UpdateTopic stores when the host last acted.
func (s *Store) UpdateTopic(ctx context.Context, t *Topic) error {
	return s.commit(ctx, "", func(tx *sqldb.Tx) {
		tx.Exec(`UPDATE topics SET host_acted = $2 WHERE id = $1`, t.ID, moment(t.HostActed))
	})
}

// Topic finds a topic by its id, or returns ErrNotFound.
func (s *Store) Topic(ctx context.Context, id string) (*Topic, error) {
	return sqldb.One(ctx, s.db, scanTopic, `SELECT `+topicColumns+` FROM topics WHERE id = $1`, id)
}

// Draft is a game that will begin once its host agrees to give up a running one.
type Draft struct{ *Topic }

// AddDraft stores a new draft.
func (s *Store) AddDraft(ctx context.Context, d Draft) error {
	return s.addTopicRow(ctx, topicRow{Topic: d.Topic, isDraft: true})
}

// Draft finds a draft by its id, or returns ErrNotFound.
func (s *Store) Draft(ctx context.Context, id string) (Draft, error) {
	t, err := sqldb.One(ctx, s.db, scanTopic, `SELECT `+topicColumns+` FROM topics WHERE id = $1 AND draft`, id)
	return Draft{t}, err
}
