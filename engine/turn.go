package engine

import (
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Turn is a shape of turn: the steps by which a move comes to stand.
type Turn interface {
	// answers is what the actor must choose among in place of a move, if anything.
	answers(s State) []move.Answer
	// check refuses an act that the actor may not do.
	check(s State, a move.Act) error
	// stood is the move that a legal act puts on the board, or zero if the turn goes on.
	stood(s State, a move.Act) move.Move
	// advance is the state after an act that put no move on the board.
	advance(s State, a move.Act) State

	// won judges a position by its numbers of legal and winning moves, of which there is at least one legal.
	won(r Rules, legal, wins int) bool
	// bestAnswer chooses among the answers, and is empty if there are none.
	bestAnswer(strategy *Strategy, s State) move.Answer

	prompt(s State) phrase.Phrase
	did(s State, a move.Act, actor move.Voice) phrase.Phrase
	hint(strategy *Strategy, s State) (heapOnly, full phrase.Phrase)
	judge(strategy *Strategy, s State, a move.Act) Judgement
	// threat says how the reader's opponent wins from a position that is theirs to move from.
	threat(strategy *Strategy, p move.Position) phrase.Phrase
	// caveat is what an explanation must add about a position's winning moves, given
	// the one that it chose, or zero if the position is lost.
	caveat(wins move.Moves, chosen move.Move) phrase.Phrase
}

func (r Rules) turn() Turn {
	if own := r.Variant.Moves.Turn; own != nil {
		return own
	}
	return singleTurn{}
}

// IsWon judges a position by its numbers of legal and winning moves.
func (r Rules) IsWon(legal, wins int) bool {
	if legal == 0 {
		return r.Misere
	}
	return r.turn().won(r, legal, wins)
}
