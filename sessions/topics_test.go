package sessions

import (
	"testing"
)

func TestPuzzleAnswers(t *testing.T) {
	withStore(t, func(f *fixture) {
		var topic *Puzzle
		for range 2 { // the same day's puzzle, posted twice
			topic = &Puzzle{Topic: NewTopic("g", "host", setup(), f.Now())}
			topic.Day = "2026-01-01"
			f.ok(f.AddPuzzle(f.Context(), topic))
			for _, try := range []string{"a+", "a+", "a-", "b-", "b+", "c-"} {
				f.ok(f.Answer(f.Context(), "", topic, try[:1], try[1] == '+', f.today()))
			}
		}
		equal(f, must(f.Solvers(f.Context(), topic)), Solvers{Tried: 3, Solved: 2, FirstTry: 1})
		equal(f, must(f.Stats(f.Context(), "g", "a")).Puzzles, 1)
		f.ok(f.Reveal(f.Context(), topic))
		f.ok(f.UpdateTopic(f.Context(), topic.Topic)) // a late write can't take a reveal back
		f.fails(f.Answer(f.Context(), "", topic, "c", true, f.today()), ErrConflict)
	})
}

func TestOnlyADraftIsFoundAsADraft(t *testing.T) {
	withStore(t, func(f *fixture) {
		topic, draft := NewTopic("g", "host", setup(), f.Now()), Draft{NewTopic("g", "host", setup(), f.Now())}
		f.ok(f.AddTopic(f.Context(), topic))
		f.ok(f.AddDraft(f.Context(), draft))
		equal(f, must(f.Draft(f.Context(), draft.ID)).ID, draft.ID)
		_, err := f.Draft(f.Context(), topic.ID)
		f.fails(err, ErrNotFound)
	})
}
