package engine

import (
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Short is an explanation for the middle of a game: about 300 characters, with no term to learn.
type Short struct {
	Verdict phrase.Phrase
	Text    phrase.Phrase   // the move, and how to read the Diagram
	Diagram diagram.Diagram // empty where one sentence can't explain it
	Move    move.Move       // the winning move, if there is one
}

// mostHeapsRepeated is the most heaps that a Short lists.
const mostHeapsRepeated = 6

// Short says who wins from a state, and by which act.
func (s *Strategy) Short(st State) Short {
	p := st.Position
	if len(s.rules.Legal(p)) == 0 {
		return Short{Verdict: verdictPhrase(s.Lost(p), true)}
	}
	if _, over := st.Winner(); over {
		return Short{Verdict: gameIsOver()}
	}
	advice := s.Advise(st)
	if st.AwaitsAnswer() {
		return shortAnswer(advice)
	}
	short := Short{Verdict: verdictPhrase(!advice.Wins, false), Move: advice.Act.Move}
	var caption phrase.Phrase
	if !st.MidTurn() {
		why := s.Reason(p)
		short.Move = why.Move
		if caption = why.Caption; !caption.IsZero() {
			short.Diagram = why.Diagram
		}
	}
	switch {
	case advice.Wins:
		short.Text = s.shortWin(st, short.Move)
	case advice.WillBeVetoed:
		short.Text = phrase.New("Only one move would win, and the other player will veto it.")
	default:
		short.Text = phrase.New("No move wins here. Whatever the move, the other player can still win.")
	}
	short.Text = phrase.Lines(short.Text, caption)
	return short
}

func (s *Strategy) shortWin(st State, m move.Move) phrase.Phrase {
	text := phrase.New("Winning move: {move}.", moveArg(st.Position, m))
	after := st.Position.After(m)
	if len(after.Heaps) <= mostHeapsRepeated && len(s.rules.Legal(after)) > 0 {
		text = phrase.Sentences(text,
			phrase.New("That leaves {heaps}, where the next player loses.", move.HeapsArg(after.Heaps)))
	}
	if !st.MustPropose() {
		return text
	}
	if other := s.WinningNow(st).Without(m).Earliest(); !other.IsZero() {
		text = phrase.Sentences(text, phrase.New("If that move is vetoed, this one wins too: {move}.",
			moveArg(st.Position, other)))
	}
	return text
}

func shortAnswer(advice Advice) Short {
	if !advice.Wins {
		return Short{
			Verdict: phrase.New("The player who proposed this move wins, with best play."),
			Text:    phrase.New("Allowing the move loses, and so does a veto."),
		}
	}
	return Short{
		Verdict: phrase.New("The player who must answer wins, with best play."),
		Text:    phrase.New("Winning answer: {answer}.", phrase.Of("answer", advice.Act.Label())),
	}
}
