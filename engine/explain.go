package engine

import (
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Account says who wins a position, and why. It reads in the order of its fields.
type Account struct {
	Lost    bool
	Verdict phrase.Phrase   // who wins
	Balance phrase.Phrase   // says what "balanced" means, by this position; zero once the game is over
	Diagram diagram.Diagram // the trick, in this position
	Gist    phrase.Phrase   // how to read the Diagram, and what it shows
	// TableKey goes with the Diagram's Bundles when they are written as a table
	// of digits, and names binary and XOR. It is zero for other diagrams.
	TableKey phrase.Phrase
	Score    phrase.Phrase // what the outcome turns on, in a line such as "XOR: 3"
	Winning  move.Moves
	Pages    []Page
}

// Page is one idea of an Account.
type Page struct {
	Title   phrase.Phrase
	Text    phrase.Phrase
	Diagram diagram.Diagram
	Board   move.Position // what to draw when there is no Diagram
	Detail  bool          // for a walk-through only: a summary reads well without it
}

// SolvedPosition is a position that has a legal move, with what the strategy knows of it.
type SolvedPosition struct {
	move.Position
	Rules   Rules // without a cap that no heap meets
	Lost    bool
	Winning move.Moves
	Oracle  Oracle
}

// Reason is a variant's own account of a position.
type Reason struct {
	Diagram  diagram.Diagram
	Rows     phrase.Phrase // how to read the gist's numbers, if they are not the heaps as they stand
	Gist     phrase.Phrase
	Caption  phrase.Phrase // the Diagram in a sentence or two with no term, for a Short; often zero
	Score    phrase.Phrase
	Working  diagram.Diagram // what is behind the score, if not the diagram
	Pages    []Page
	Move     move.Move     // the winning move that the pages arrive at; the first, by default
	NoEscape phrase.Phrase // why no move escapes from a balanced position of this kind
	// ShowsPlay is set when the pages go on to the winning move and its replies, so that none are added.
	ShowsPlay bool
}

// WithRule gives a reason a page that states a rule, and then applies it by the gist.
func (why Reason) WithRule(title, rule phrase.Phrase) Reason {
	why.Pages = append(why.Pages, Page{Title: title, Text: phrase.Lines(rule, why.Gist), Diagram: why.Diagram})
	return why
}

// Reason is the variant's own account of p, before any move is played out.
func (s *Strategy) Reason(p move.Position) Reason {
	if len(s.rules.Legal(p)) == 0 {
		return overReason(s.rules)
	}
	st := s.solvedPosition(p)
	explain := SearchReason
	if f := s.rules.FormulaFor(p.Heaps); f != nil {
		explain = f.Reason
	} else if own := s.rules.Variant.Theory.ExplainSearch; own != nil {
		explain = own
	}
	why := explain(st)
	if why.Move.IsZero() && !st.Lost {
		why.Move = st.Winning.Earliest()
	}
	return why
}

func (s *Strategy) solvedPosition(p move.Position) SolvedPosition {
	return SolvedPosition{
		Position: p, Rules: s.rules.WithoutIdleCap(p.Heaps), Lost: s.Lost(p), Winning: s.Winning(p), Oracle: s.oracle,
	}
}

// Proof is pages that say why the strategy works, on the board p. Most variants have none.
func (s *Strategy) Proof(p move.Position) []Page {
	prove := s.rules.Variant.Theory.Proof
	if prove == nil || len(s.rules.Legal(p)) == 0 {
		return nil
	}
	return prove(s.solvedPosition(p))
}

func overReason(r Rules) Reason {
	why := Reason{
		Score: phrase.New("No move is left"),
		Gist:  phrase.New("There is no legal move, so whoever moves now loses."),
	}
	if r.Misere {
		why.Gist = phrase.New("There is no legal move, so whoever moves now wins.")
	}
	return why.WithRule(why.Score, phrase.Phrase{})
}

// Score is the number, or the pattern, that decides p, with its working.
func (s *Strategy) Score(p move.Position) (phrase.Phrase, diagram.Diagram) {
	why := s.Reason(p)
	working := why.Working
	if working.Bundles == nil {
		working = why.Diagram
	}
	return why.Score, working.InDigits()
}

// Account explains p in the variant's own terms, then shows the play.
func (s *Strategy) Account(p move.Position) Account {
	why := s.Reason(p)
	a := Account{
		Lost: s.Lost(p), Diagram: why.Diagram, Gist: phrase.Sentences(why.Rows, why.Gist), Score: why.Score,
		Winning: s.Winning(p), Pages: why.Pages,
	}
	for i := range a.Pages {
		if a.Pages[i].Board.Heaps == nil {
			a.Pages[i].Board = p
		}
	}
	if bundles := a.Diagram.Bundles; bundles != nil {
		a.TableKey = bundles.TableKey()
	}
	over := len(s.rules.Legal(p)) == 0
	a.Verdict = verdictPhrase(a.Lost, over)
	if over {
		return a
	}
	a.Balance = balancePhrase(a.Lost)
	if why.ShowsPlay {
		return a
	}
	if !a.Lost {
		page := s.winningPage(p, why.Move)
		a.Pages, p = append(a.Pages, page), page.Board
	}
	a.Pages = append(a.Pages, s.noEscapePages(p)...)
	return a
}

func verdictPhrase(lost, over bool) phrase.Phrase {
	switch {
	case over && lost:
		return phrase.New("The game is over: whoever moved last has won.")
	case over:
		return phrase.New("The game is over: whoever moved last has lost.")
	case lost:
		return phrase.New("Whoever moves now loses, against best play.")
	}
	return phrase.New("Whoever moves now wins, with best play.")
}

func balancePhrase(lost bool) phrase.Phrase {
	if lost {
		return phrase.New("A board where the next player loses is called balanced.")
	}
	return phrase.New("They can move to a balanced board, where the next player loses.")
}

// SearchReason says that a search decided, and gives what it found.
func SearchReason(st SolvedPosition) Reason {
	why := Reason{
		Score:    phrase.New("By search, whoever moves now wins"),
		Gist:     phrase.New("I searched every way the game can go. The marked heaps have a winning move."),
		NoEscape: phrase.New("My search found a winning answer to every move from here."),
	}
	if st.Lost {
		why.Score = phrase.New("By search, whoever moves now loses")
		why.Gist = phrase.New("I searched every way the game can go. " +
			"After every move from here, the other player can win.")
	} else {
		why.Diagram = diagram.OfMarks(st.Position, st.Winning.Heaps(),
			phrase.New("The marked heaps have a winning move."))
	}
	why.Pages = []Page{{
		Title:   phrase.New("Try every move"),
		Diagram: why.Diagram,
		Text: phrase.Lines(
			phrase.New("I searched every way the game can go, working back from the end. "+
				"A move wins if it leaves a balanced board."),
			phrase.New("Possible moves here: {legal}. Of those, winning moves: {wins}.",
				phrase.Int("legal", st.Rules.Legal(st.Position).Len()), phrase.Int("wins", st.Winning.Len()))),
	}}
	return why
}
