package engine

import (
	"slices"

	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Hint advises the actor. heapOnly says where to look, and is zero when there
// is nothing to hold back.
func (s *Strategy) Hint(st State) (heapOnly, full phrase.Phrase) {
	if _, over := st.Winner(); over {
		return heapOnly, gameIsOver()
	}
	return st.Rules.turn().hint(s, st)
}

// Judgement is the verdict on an act, addressed to whoever made it.
type Judgement struct {
	Right bool // the actor now wins with best play
	Why   phrase.Phrase
	After move.Position // for a proposal, as if it were allowed
}

// Judge weighs a legal act.
func (s *Strategy) Judge(st State, a move.Act) Judgement {
	return st.Rules.turn().judge(s, st, st.Resolve(a))
}

// outcome tells the player who has just left p what comes of it.
func (s *Strategy) outcome(p move.Position) phrase.Phrase {
	if len(s.rules.Legal(p)) == 0 || s.Lost(p) {
		return s.rules.Leaves(p)
	}
	return phrase.Sentences(phrase.New("That leaves {heaps}.", move.HeapsArg(p.Heaps)), s.rules.turn().threat(s, p))
}

// Leaves tells the player who has just left p, which is balanced or has no move, what comes of it.
func (r Rules) Leaves(p move.Position) phrase.Phrase {
	if len(r.Legal(p)) == 0 {
		return gameEnds(!r.Misere)
	}
	return phrase.New("That leaves {heaps}, which is balanced: the next player loses.", move.HeapsArg(p.Heaps))
}

func gameEnds(won bool) phrase.Phrase {
	if won {
		return phrase.New("That ends the game, and you win.")
	}
	return phrase.New("That ends the game, and you lose.")
}

func gameIsOver() phrase.Phrase { return phrase.New("The game is over: there is no move left.") }

// Instruction is a move on a board as a sentence.
func Instruction(p move.Position, m move.Move) phrase.Phrase {
	// Translators: {move} is a label such as “Take 2 from heap 1”. This adds the full stop.
	return phrase.New("{move}.", moveArg(p, m))
}

// moveArg is the argument {move}. It names no heap on a board that has only one.
func moveArg(p move.Position, m move.Move) phrase.Arg {
	if len(p.Heaps) == 1 && m == (move.Move{Heap: 1, Count: m.Count}) {
		return phrase.Of("move", phrase.New("Take {count}", phrase.Int("count", m.Count)))
	}
	return phrase.Of("move", move.Act{Move: m}.Label())
}

// How many winning moves are spelled out, and how many are listed in notation.
const (
	mostSpelled = 4
	mostListed  = 20
)

// WinningList names the actor's winning moves or, facing a proposal, the best answer.
func (s *Strategy) WinningList(st State) phrase.Phrase {
	if st.AwaitsAnswer() {
		_, full := s.Hint(st)
		return full
	}
	wins := s.WinningNow(st)
	switch count := wins.Len(); {
	case count == 0:
		return phrase.New("Winning moves: none.")
	case s.Leader(st) != st.Mover:
		return onlyWinIsVetoed(wins.Earliest())
	case count == 1:
		return phrase.New("Winning move: {move}.", phrase.Of("move", listMoves(wins)))
	case count > mostSpelled && !slices.ContainsFunc(wins, isNotGiftAfterFixedTake):
		return listGifts(wins)
	case count > mostListed:
		return phrase.New("Winning moves: {moves}, and {more} more.",
			phrase.Of("moves", listMoves(wins)), phrase.Int("more", count-mostListed))
	}
	return phrase.New("Winning moves: {moves}.", phrase.Of("moves", listMoves(wins)))
}

func isNotGiftAfterFixedTake(s move.Span) bool { return !s.Gift || s.From != s.To }

// listGifts tells in one clause the moves that differ only in how many they add.
func listGifts(wins move.Moves) phrase.Phrase {
	var items []phrase.Phrase
	for _, s := range wins {
		if s.From2 == s.To2 {
			items = append(items, move.Act{Move: s.Move(s.From, s.From2)}.Typeable())
			continue
		}
		items = append(items, phrase.New(
			"Take {count} from heap {heap} and add any number from {least} to {most} to heap {heap2}",
			phrase.Int("count", s.From), phrase.Int("heap", s.Heap),
			phrase.Int("least", s.From2), phrase.Int("most", s.To2), phrase.Int("heap2", s.Heap2)))
	}
	return phrase.New("Winning moves: {moves}.", phrase.Of("moves", phrase.Clauses(items...)))
}

func listMoves(moves move.Moves) phrase.Phrase {
	var items []phrase.Phrase
	if moves.Len() <= mostSpelled {
		for m := range moves.All() {
			items = append(items, move.Act{Move: m}.Typeable())
		}
		return phrase.Clauses(items...)
	}
	for _, m := range moves.First(mostListed) {
		items = append(items, phrase.Verbatim(m.String()))
	}
	return phrase.List(items...)
}
