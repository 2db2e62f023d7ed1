package call

import (
	"context"
	"slices"

	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/render"
)

// Question is a position put to a member, who answers with a move and gets a
// verdict. Lessons, puzzles and assignments are all made of them.
type Question struct {
	Play     engine.Game
	AnswerTo Target
	// MayBeBalanced offers "No move wins" as an answer.
	MayBeBalanced bool
	// Working is what has been worked out about the heaps, to show beneath them.
	Working phrase.Phrase
}

// noMoveAnswer marks the control that answers that no move wins.
const noMoveAnswer = "-"

// Screen shows the position under a lead, with the controls that follow path and
// the screen's own buttons. Back and "No move wins" leave room for three.
func (q Question) Screen(pictures *render.Painter, lead phrase.Phrase, path []int, own ...ui.Button) ui.Screen {
	st := q.Play.State
	if q.MayBeBalanced {
		own = slices.Insert(own, 0, q.AnswerTo.control(nil, noMoveAnswer).Button(ui.NoMoveLabel(), chat.Primary))
	}
	prompt, rows := Picker{State: st, To: q.AnswerTo}.Step(path, own...)
	return ui.Screen{
		Text:    phrase.Lines(lead, ui.HeapsLines(st), q.Working, prompt),
		Picture: pictures.Position(st.Rules, st.Position),
		Rows:    rows,
		Private: true,
	}
}

// Attempt is what a member has answered so far. A whole one with no act says that no move wins.
type Attempt struct {
	Picked
	Right   bool
	Verdict phrase.Phrase // whether it was right, what was answered, and why
	After   move.Position // what the answer leads to
}

// Judge reads the caller's answer. Until it is whole, ask again with its path.
func (q Question) Judge(ctx context.Context, c *Caller, solver Solver) (Attempt, error) {
	s, err := solver.Strategy(ctx, q.Play)
	if err != nil {
		return Attempt{}, err
	}
	st := q.Play.State
	if q.MayBeBalanced && ui.Fields[pickFields](c.Tapped).Answer == noMoveAnswer {
		return JudgeNoMove(s, st), nil
	}
	pick, err := ReadPick(c, st)
	if err != nil || !pick.Whole {
		return Attempt{Picked: pick}, err
	}
	j := s.Judge(st, pick.Act)
	verdict := phrase.Sentences(VerdictLabel(j.Right), st.Did(pick.Act, move.You()), j.Why)
	return Attempt{Picked: pick, Right: j.Right, Verdict: verdict, After: j.After}, nil
}

// Hint helps without giving the move. It names the heap or, where that would leave no choice, the method.
func (q Question) Hint(ctx context.Context, solver Solver) (phrase.Phrase, error) {
	s, err := solver.Strategy(ctx, q.Play)
	if err != nil {
		return phrase.Phrase{}, err
	}
	st := q.Play.State
	heap := s.Advise(st).Act.Move.Heap
	choices := slices.DeleteFunc(slices.Clone(st.Legal()), func(span move.Span) bool { return span.Heap != heap })
	if nudge, _ := s.Hint(st); !nudge.IsZero() && choices.Len() > 1 {
		return nudge, nil
	}
	return st.Rules.HowToWin(), nil
}

// JudgeNoMove judges the answer that no move wins.
func JudgeNoMove(s *engine.Strategy, st engine.State) Attempt {
	right := s.Leader(st) != st.Actor()
	why := phrase.New("There is a move that wins here.")
	if right {
		why = phrase.New("This board is balanced: whatever you do, your opponent can still win.")
	}
	return Attempt{
		Picked:  Picked{Whole: true},
		Right:   right,
		Verdict: phrase.Sentences(VerdictLabel(right), why),
		After:   st.Position,
	}
}

// VerdictLabel says whether an answer was right.
func VerdictLabel(right bool) phrase.Phrase {
	if right {
		return ui.Bold(phrase.New("Correct!"))
	}
	return ui.Bold(phrase.New("Not that one."))
}

// ReadQuestion reads a typed position, and makes sure that answers to it can be judged.
func ReadQuestion(rules engine.Rules, text string, languages []phrase.Language) (engine.Game, error) {
	heaps, err := variants.ParseHeaps(text, languages...)
	if err != nil {
		return engine.Game{}, err
	}
	return engine.NewGame(rules, heaps)
}

// TryAgain is the verdict on a wrong answer, above the question asked again.
func TryAgain(a Attempt) phrase.Phrase {
	return phrase.Lines(a.Verdict, phrase.New("Here is the board again. Have another try."))
}

// TaskLine tells a member what a question asks of them.
func TaskLine(mayBeBalanced bool) phrase.Phrase {
	if mayBeBalanced {
		return phrase.New("It is your turn. Find a winning move, if there is one.")
	}
	return phrase.New("It is your turn. Find a winning move: one that lets you win whatever your opponent does.")
}
