package engine

import "nimbot/engine/move"

// Strategy is perfect knowledge of one board and of every position that it can
// lead to. It is safe for concurrent use.
type Strategy struct {
	rules  Rules
	oracle Oracle
}

// Oracle knows the outcome of each such position, by a formula or by search.
type Oracle interface {
	Lost(p move.Position) bool
	Winning(p move.Position) move.Moves
	// TriesEveryMove reports that winning costs a look-up for each legal move.
	TriesEveryMove() bool
}

// Lost reports whether whoever moves from p loses against best play.
func (s *Strategy) Lost(p move.Position) bool { return s.oracle.Lost(p) }

// Winning is every move that leads to a lost position. Where moves can be
// vetoed, a position may have one and still be lost.
func (s *Strategy) Winning(p move.Position) move.Moves { return s.oracle.Winning(p) }

// Leader is who wins from this state against best play.
func (s *Strategy) Leader(st State) Player {
	if winner, over := st.Winner(); over {
		return winner
	}
	if s.actorWins(st) {
		return st.Actor()
	}
	return st.Actor().Other()
}

func (s *Strategy) actorWins(st State) bool {
	if !st.MidTurn() {
		return !s.Lost(st.Position)
	}
	if answer := st.Rules.turn().bestAnswer(s, st); answer != "" {
		return s.Leader(st.After(move.Act{Answer: answer})) == st.Actor()
	}
	return len(s.WinningNow(st)) > 0
}

// WinningNow is the winning moves that the mover may still play this turn.
func (s *Strategy) WinningNow(st State) move.Moves {
	return s.Winning(st.Position).Without(st.Vetoed)
}

// Advice is what a hint may say to the player who must act.
type Advice struct {
	Wins bool // the actor wins with best play, starting with Act
	Act  move.Act

	// WillBeVetoed is set when Act is the one winning move of a lost position: a
	// perfect opponent will veto it.
	WillBeVetoed bool
}

// Advise finds a winning act. Without one, Act is zero unless it WillBeVetoed.
func (s *Strategy) Advise(st State) Advice {
	wins := s.Leader(st) == st.Actor()
	if answer := st.Rules.turn().bestAnswer(s, st); answer != "" {
		if !wins {
			return Advice{}
		}
		return Advice{Wins: true, Act: move.Act{Answer: answer}}
	}
	moves := s.WinningNow(st)
	if len(moves) == 0 {
		return Advice{}
	}
	return Advice{Wins: wins, Act: move.Act{Move: moves.Earliest()}, WillBeVetoed: !wins}
}

// CanGoWrong reports that whoever moves wins, but not with every move.
func (s *Strategy) CanGoWrong(p move.Position) bool {
	return !s.Lost(p) && s.Winning(p).Len() < s.rules.Legal(p).Len()
}

// ActsOf is the answers if one is awaited, and otherwise the moves.
func ActsOf(st State, moves move.Moves) []move.Act {
	var acts []move.Act
	if st.AwaitsAnswer() {
		for _, answer := range st.Rules.turn().answers(st) {
			acts = append(acts, move.Act{Answer: answer})
		}
		return acts
	}
	for m := range moves.All() {
		acts = append(acts, move.Act{Move: m})
	}
	return acts
}
