package engine

import (
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// VetoTurn is a proposal and its answer. After a veto the mover plays any other
// move, which stands. It serves moves that take from one heap.
type VetoTurn struct{}

// MustPropose reports whether the mover's next move will await an answer.
func (s State) MustPropose() bool { return s.Rules.turn() == VetoTurn{} && !s.MidTurn() }

// MidTurn reports whether the turn has begun, with no move standing yet.
func (s State) MidTurn() bool { return !s.Proposal.IsZero() || !s.Vetoed.IsZero() }

// Pending is the move that awaits an answer and the one that was vetoed. Either may be zero.
func (s State) Pending() (proposed, vetoed move.Move) { return s.Proposal, s.Vetoed }

func (VetoTurn) answers(s State) []move.Answer {
	if s.Proposal.IsZero() {
		return nil
	}
	return []move.Answer{move.Allow, move.Veto}
}

func (VetoTurn) check(s State, a move.Act) error {
	switch {
	case !s.Proposal.IsZero() && a.Answer.Valid():
		return nil
	case !s.Proposal.IsZero():
		return phrase.Refuse(
			"They want to take {count} from heap {heap} ({notation}). First allow or veto that move.",
			phrase.Int("count", s.Proposal.Count), phrase.Int("heap", s.Proposal.Heap),
			phrase.Text("notation", s.Proposal.String()))
	case !s.Vetoed.IsZero() && a == move.Act{Move: s.Vetoed}:
		return move.Illegal(phrase.New("That move was vetoed, so play another."), s.Legal())
	}
	return singleTurn{}.check(s, a)
}

func (VetoTurn) stood(s State, a move.Act) move.Move {
	switch {
	case a.Answer == move.Allow:
		return s.Proposal
	case a.Answer == move.Veto || s.MustPropose():
		return move.Move{}
	}
	return a.Move
}

func (VetoTurn) advance(s State, a move.Act) State {
	if a.Answer == move.Veto {
		s.Proposal, s.Vetoed = move.Move{}, s.Proposal
	} else {
		s.Proposal = a.Move
	}
	return s
}

// won asks for two winning moves. A lone legal move in misère play is the
// exception: vetoing it would hand the mover the game.
func (VetoTurn) won(r Rules, legal, wins int) bool {
	return wins >= 2 || r.Misere && legal == 1 && wins == 1
}

// bestAnswer vetoes even when both answers lose, so that the mover must find a second winning move.
func (VetoTurn) bestAnswer(strategy *Strategy, s State) move.Answer {
	if s.Proposal.IsZero() {
		return ""
	}
	winner, over := s.After(move.Act{Answer: move.Veto}).Winner()
	if over && winner == s.Actor() || !over && strategy.Lost(s.Position.After(s.Proposal)) {
		return move.Veto
	}
	return move.Allow
}

func (VetoTurn) prompt(s State) phrase.Phrase {
	switch {
	case !s.Proposal.IsZero():
		return phrase.New("Allow it or veto it?")
	case !s.Vetoed.IsZero():
		return phrase.New("The next move can't be vetoed.")
	}
	return phrase.New("Propose what to take.")
}

func (VetoTurn) did(s State, a move.Act, actor move.Voice) phrase.Phrase {
	switch {
	case a.Answer == move.Allow:
		return move.Allowed(actor)
	case a.Answer == move.Veto:
		return move.Vetoed(actor)
	case s.MustPropose():
		return move.Proposed(a.Move, actor)
	}
	return singleTurn{}.did(s, a, actor)
}

func (t VetoTurn) hint(strategy *Strategy, s State) (heapOnly, full phrase.Phrase) {
	advice := strategy.Advise(s)
	switch {
	case !s.Proposal.IsZero():
		return heapOnly, t.answerHint(strategy, s, advice.Wins)
	case advice.WillBeVetoed:
		return heapOnly, phrase.Sentences(onlyWinIsVetoed(advice.Act.Move),
			phrase.New("Propose it anyway and hope."))
	}
	heapOnly, full = singleTurn{}.hint(strategy, s)
	if advice.Wins && s.MustPropose() {
		full = phrase.Sentences(full, t.caveat(strategy.WinningNow(s), advice.Act.Move))
	}
	return heapOnly, full
}

func (VetoTurn) caveat(wins move.Moves, chosen move.Move) phrase.Phrase {
	other := wins.Without(chosen).Earliest()
	switch {
	case other.IsZero():
		return phrase.Phrase{}
	case chosen.IsZero():
		return onlyWinIsVetoed(other)
	}
	return phrase.New("If that move is vetoed, this one wins too: {move}.",
		phrase.Of("move", move.Act{Move: other}.Label()))
}

func onlyWinIsVetoed(m move.Move) phrase.Phrase {
	return phrase.New("Only one move would win: {move}. But the other player can veto it.",
		phrase.Of("move", move.Act{Move: m}.Label()))
}

func (t VetoTurn) answerHint(strategy *Strategy, s State, wins bool) phrase.Phrase {
	best := move.Act{Answer: t.bestAnswer(strategy, s)}
	advice := phrase.New("Allow it.")
	if best.Answer == move.Veto {
		advice = phrase.New("Veto it.")
	}
	if !wins {
		return phrase.Sentences(advice,
			phrase.New("Neither answer wins against perfect play. Make the other player find the winning move."))
	}
	return phrase.Sentences(advice, t.judge(strategy, s, best).Why)
}

func (t VetoTurn) judge(strategy *Strategy, s State, a move.Act) Judgement {
	next := s.After(a)
	j := Judgement{Right: strategy.Leader(next) == s.Actor(), After: next.Position}
	winner, over := next.Winner()
	switch {
	case over:
		j.Why = gameEnds(winner == s.Actor())
	case a.Answer == move.Allow && j.Right:
		j.Why = phrase.New("That leaves you {heaps}, and you can win from there.", move.HeapsArg(next.Position.Heaps))
	case a.Answer == move.Allow:
		j.Why = phrase.New("That leaves you {heaps}, which is balanced. You move next, so you lose against best play.",
			move.HeapsArg(next.Position.Heaps))
	case a.Answer == move.Veto && j.Right:
		j.Why = phrase.New("They have no other move that wins.")
	case a.Answer == move.Veto:
		j.Why = strategy.WinningNow(next).Earliest().Threat()
	default:
		j.After = s.Position.After(a.Move)
		j.Why = strategy.outcome(j.After)
		if !j.Right && strategy.Lost(j.After) {
			j.Why = phrase.New("That is your only move that would win, so they will veto it.")
		}
	}
	return j
}

func (VetoTurn) threat(strategy *Strategy, p move.Position) phrase.Phrase {
	wins := strategy.Winning(p).First(2)
	if len(wins) == 1 {
		return singleTurn{}.threat(strategy, p)
	}
	return phrase.New("Your opponent could then win with either of two moves: {first}; {second}. "+
		"You can veto only one.",
		phrase.Of("first", move.Act{Move: wins[0]}.Label()), phrase.Of("second", move.Act{Move: wins[1]}.Label()))
}
