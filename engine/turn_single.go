package engine

import (
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// singleTurn is one move, which stands at once.
type singleTurn struct{}

func (singleTurn) answers(State) []move.Answer { return nil }

func (singleTurn) check(s State, a move.Act) error {
	if a.Answer != "" {
		return phrase.Refuse("There is nothing to allow or veto. Make a move, such as {example}.",
			phrase.Text("example", s.Rules.Example().String()))
	}
	if allows := s.Rules.Variant.Moves.Allows; allows != nil && allows(s.Position, a.Move) {
		return nil
	}
	if legal := s.Legal(); !legal.Contains(a.Move) {
		return move.Illegal(s.Rules.objection(s.Position, a.Move, legal), legal)
	}
	return nil
}

func (singleTurn) stood(_ State, a move.Act) move.Move { return a.Move }

func (singleTurn) advance(s State, _ move.Act) State { return s }

func (singleTurn) won(_ Rules, _, wins int) bool { return wins > 0 }

func (singleTurn) bestAnswer(*Strategy, State) move.Answer { return "" }

func (singleTurn) prompt(State) phrase.Phrase { return phrase.Phrase{} }

func (singleTurn) did(s State, a move.Act, actor move.Voice) phrase.Phrase {
	return a.Move.Did(s.Position, actor)
}

func (singleTurn) hint(strategy *Strategy, s State) (heapOnly, full phrase.Phrase) {
	advice := strategy.Advise(s)
	if !advice.Wins {
		return heapOnly, phrase.New(
			"No move wins here against perfect play. Keep going, and hope that the other player makes a mistake.")
	}
	m := advice.Act.Move
	if len(s.Legal().Heaps()) > 1 {
		heapOnly = lookAt(s.Position, m)
	}
	return heapOnly, phrase.Sentences(Instruction(s.Position, m), strategy.outcome(s.Position.After(m)))
}

// lookAt points to the heap of a winning move.
func lookAt(p move.Position, m move.Move) phrase.Phrase {
	switch pins, numbered := p.Pins(m.Heap); {
	case m.Down:
		return phrase.New("There is a winning move. Look at step {step}.", phrase.Int("step", m.Heap))
	case numbered && pins.Len() == 1:
		return phrase.New("There is a winning move. Look at pin {pin}.", phrase.Int("pin", pins.First))
	case numbered:
		return phrase.New("There is a winning move. Look at pins {first} to {last}.",
			phrase.Int("first", pins.First), phrase.Int("last", pins.Last))
	}
	return phrase.New("There is a winning move. Look at heap {heap}.", phrase.Int("heap", m.Heap))
}

func (singleTurn) judge(strategy *Strategy, s State, a move.Act) Judgement {
	after := s.Position.After(a.Move)
	return Judgement{Right: strategy.Lost(after), Why: strategy.outcome(after), After: after}
}

func (singleTurn) threat(strategy *Strategy, p move.Position) phrase.Phrase {
	return strategy.Winning(p).Earliest().Threat()
}

func (singleTurn) caveat(move.Moves, move.Move) phrase.Phrase { return phrase.Phrase{} }
