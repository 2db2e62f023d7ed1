package sessions

import (
	"context"
	"time"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/sessions/internal/sqldb"
)

// Question is a position in a QuestionSet and, once it is answered, the first answer.
type Question struct {
	Number int // from 0
	Play   engine.Game
	Response
}

// Response is an answer, as it was judged. A zero move.Act says that no move wins.
type Response struct {
	Act      move.Act
	Right    bool
	Balanced bool // the right answer is that no move wins

	// These are zero in answers that were stored in format 4.
	Solution move.Act
	At       time.Time
}

// NoMove reports that the answer given was that no move wins.
func (r Response) NoMove() bool { return r.Act == move.Act{} }

const questionColumns = `number, heaps, log, answer, correct, balanced, solution, answered_at`

func (set *QuestionSet) putQuestion(tx *sqldb.Tx, worksheet string, q Question) {
	tx.Exec(sqldb.Insert("questions", questionColumns+`, worksheet, assignment, sizes`)+`
		ON CONFLICT (worksheet, number) DO UPDATE SET answer = excluded.answer, correct = excluded.correct,
			balanced = excluded.balanced, solution = excluded.solution, answered_at = excluded.answered_at`,
		q.Number, move.FormatHeaps(q.Play.Start()), q.Play.Log(), encodeAnswer(q.Act), q.Right, q.Balanced,
		encodeAnswer(q.Solution), optionalMoment(q.At), worksheet, set.ID, sizes(q.Play))
}

// scanQuestion reads a row of questionColumns.
func (set *QuestionSet) scanQuestion(row sqldb.Row) (Question, error) {
	var q Question
	var heaps, log string
	err := row.Scan(&q.Number, &heaps, &log, (*storedAnswer)(&q.Act), &q.Right, &q.Balanced,
		(*storedAnswer)(&q.Solution), (*optionalMoment)(&q.At))
	if err != nil {
		return Question{}, err
	}
	if q.Play, err = restorePlay(set.Rules, heaps, log); err != nil {
		return Question{}, err
	}
	q.Act, q.Solution = q.Play.Resolve(q.Act), q.Play.Resolve(q.Solution)
	return q, nil
}

func encodeAnswer(act move.Act) string {
	if act == (move.Act{}) {
		return ""
	}
	return act.String()
}

// storedAnswer scans what encodeAnswer wrote.
type storedAnswer move.Act

func (a *storedAnswer) Scan(value any) error {
	text, _ := value.(string)
	if text == "" {
		*a = storedAnswer{}
		return nil
	}
	act, err := move.DecodeAct(text)
	if err != nil {
		return damage("answer", err)
	}
	*a = storedAnswer(act)
	return nil
}

// Question is one of a worksheet's own or, failing that, of its set's. It returns ErrNotFound past the last.
func (s *Store) Question(ctx context.Context, set *QuestionSet, worksheet string, number int) (Question, error) {
	return sqldb.One(ctx, s.db, set.scanQuestion, `SELECT `+questionColumns+` FROM questions
		WHERE worksheet IN ($1, $2) AND number = $3 ORDER BY worksheet = $2 LIMIT 1`, worksheet, set.ID, number)
}

// Questions is all of a worksheet's own or, given the set's id, all that the set shares.
func (s *Store) Questions(ctx context.Context, set *QuestionSet, worksheet string) ([]Question, error) {
	return sqldb.All(ctx, s.db, set.scanQuestion,
		`SELECT `+questionColumns+` FROM questions WHERE worksheet = $1 ORDER BY number`, worksheet)
}

// Dealt is the positions that an assignment's latest students have been given.
type Dealt struct{ keys []string }

// Dealt reads only a classroom's worth of worksheets, so that its cost doesn't grow with the class.
func (s *Store) Dealt(ctx context.Context, set *QuestionSet) (Dealt, error) {
	keys, err := sqldb.All(ctx, s.db, sqldb.Scalar[string], `SELECT sizes FROM questions WHERE worksheet IN
		(SELECT id FROM worksheets WHERE assignment = $1 ORDER BY started DESC LIMIT 30)`, set.ID)
	return Dealt{keys}, err
}

// Len is the number of questions that have been dealt.
func (d Dealt) Len() int { return len(d.keys) }

// Times is how often a position has been dealt, with its heaps in any order.
func (d Dealt) Times(play engine.Game) int {
	wanted, times := sizes(play), 0
	for _, key := range d.keys {
		if key == wanted {
			times++
		}
	}
	return times
}

// Unanswered finds the questions with a game's heaps, under any rules and in any order, that
// a student has yet to answer in the open assignments which they have started in a place.
func (s *Store) Unanswered(ctx context.Context, place Place, student string, play engine.Game) ([]engine.Game, error) {
	scan := func(row sqldb.Row) (engine.Game, error) {
		var stored storedPlay
		if err := row.Scan(&stored.variant, &stored.misere, &stored.maxTake, &stored.heaps, &stored.log); err != nil {
			return engine.Game{}, err
		}
		return stored.restore()
	}
	return sqldb.All(ctx, s.db, scan, `SELECT variant, misere, max_take, heaps, log FROM worksheets
		JOIN assignments ON assignments.id = worksheets.assignment JOIN questions ON worksheet = worksheets.id
		WHERE player = $1 AND host <> $1 AND asked_in = $2 AND NOT closed AND number >= answered AND sizes = $3`,
		student, place.Audience(), sizes(play))
}

// sizes is the key under which a position is found.
func sizes(play engine.Game) string { return move.FormatHeaps(move.SortedSizes(play.Position.Heaps)) }
