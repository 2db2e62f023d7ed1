package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Step is one idea of an explanation.
type Step struct {
	Title  string
	Text   string
	Figure Figure
	Board  Position // what to draw when there is no Figure
	Detail bool     // for a walk-through only: a summary reads well without it
}

// Measure is what a variant's outcome turns on, in this position's numbers.
type Measure struct {
	Text   string // one line, such as "XOR: 3"
	Figure Figure // the working behind it: a Sum or a Table
}

// Explanation says who wins a position, and why.
type Explanation struct {
	Lost    bool
	Verdict string // who wins, in a sentence
	Winning Moves
	Measure Measure
	Steps   []Step
}

// reason is a variant's own account of a position that has a legal move.
type reason struct {
	measure Measure
	steps   []Step
	move    Move   // the winning move that the steps arrive at, if they name one
	trap    string // why no move escapes from a lost position
}

// endingOtherwise adds how misère play departs from the reason at the end.
func (why reason) endingOtherwise(how string) reason {
	why.steps = append(why.steps, Step{Title: "Misère changes the ending", Text: how})
	why.trap += " In misère that holds until the ending, where the other player leaves an odd number of 1s instead."
	return why
}

// oneStep is a reason that needs only one idea.
func oneStep(m Measure, title, text, trap string) reason {
	return reason{measure: m, steps: []Step{{Title: title, Text: text, Figure: m.Figure}}, trap: trap}
}

// Measure is the number, or the pattern, that decides p.
func (s *Strategy) Measure(p Position) Measure { return s.reason(p).measure }

// Explain accounts for p in the variant's own terms, then shows the play.
func (s *Strategy) Explain(p Position) Explanation {
	why := s.reason(p)
	e := Explanation{Lost: s.Lost(p), Winning: s.Winning(p), Measure: why.measure, Steps: why.steps}
	e.Verdict = capital(fate(e.Lost)) + either(e.Lost, ", against best play.", ", with best play.")
	for i, step := range e.Steps {
		if step.Board.Heaps == nil {
			e.Steps[i].Board = p
		}
	}
	if len(s.rules.Legal(p)) == 0 {
		e.Verdict = "The game is over: whoever moved last has " + either(e.Lost, "won.", "lost.")
		return e
	}
	trapped := p
	if !e.Lost {
		wins := e.Winning.First(2)
		if !why.move.IsZero() {
			wins = []Move{why.move}
		}
		trapped = p.After(wins[0])
		e.Steps = append(e.Steps, s.moveStep(wins, trapped))
	}
	if step, ok := s.trapStep(trapped); ok {
		e.Steps = append(e.Steps, step)
	}
	return e
}

func (s *Strategy) reason(p Position) reason {
	if len(s.rules.Legal(p)) == 0 {
		return oneStep(Measure{Text: "No move is left"}, "No move is left",
			fmt.Sprintf("There is no legal move, so %s.", fate(!s.rules.Misere)), "")
	}
	if f := s.rules.formulaFor(p.Heaps); f != nil {
		return f.reason(s.rules.on(p.Heaps), p)
	}
	return s.tableReason(p)
}

// tableReason admits that no formula applies, and gives what the table knows.
func (s *Strategy) tableReason(p Position) reason {
	wins, lost := s.Winning(p), s.Lost(p)
	perHeap := make([]int, len(p.Heaps)+1)
	for _, span := range wins {
		perHeap[span.Heap] += span.size()
	}
	legal := s.rules.Legal(p)
	text := "No formula covers all of this game, so I solved every position in a table, working back from the end. "
	if open := legal.Heaps(); len(open) < len(nonEmpty(p.Heaps)) {
		text += fmt.Sprintf("Only %s %s open. ", nameHeaps(open, "and"), either(len(open) == 1, "is", "are"))
	}
	leave := strconv.Itoa(wins.Len()) + " leave"
	if wins.Len() < 2 {
		leave = either(wins.Len() == 0, "none", "1") + " leaves"
	}
	text += fmt.Sprintf("Of %s here, %s the opponent a lost position, and %s.", count(legal.Len(), "legal move"), leave, fate(lost))
	figure := heapTable(p.Heaps, func(heap int) string { return either(perHeap[heap] > 0, count(perHeap[heap], "winning move"), "") })
	why := oneStep(Measure{"No formula here; the table says that " + fate(lost), figure}, "A table decides", text, "The table has an answer to every move.")
	if remark := s.rules.Variant.remark; remark != nil {
		if own := remark(s.rules.on(p.Heaps), p); own != nil {
			why.steps = append(own.steps, why.steps...)
			if own.measure.Text != "" {
				why.measure = own.measure
			}
		}
	}
	if !lost {
		why.steps = append(why.steps, s.lineStep(p, wins.First(1)[0]))
	}
	return why
}

// maxLine is the most moves of a sample game that an explanation shows.
const maxLine = 8

// lineStep plays on from a winning move, with the loser taking all it can.
func (s *Strategy) lineStep(p Position, m Move) Step {
	t := &Table{Head: []string{"Who", "Move"}}
	var moves []string
	for winner := true; !m.IsZero() && len(moves) < maxLine; winner = !winner {
		moves = append(moves, m.String())
		t.Rows = append(t.Rows, TableRow{Cells: []string{either(winner, "winner", "loser"), m.String()}, Marked: winner})
		p = p.After(m)
		if winner {
			m = s.losing(p).extreme(Largest)
		} else {
			m = s.Winning(p).extreme(Largest)
		}
	}
	return Step{
		Title:  "A line of play",
		Text:   "One way it goes: " + strings.Join(moves, ", ") + either(m.IsZero(), ", and the game is won.", ", and so on."),
		Figure: Figure{Table: t},
	}
}

// losing is the moves that can stand in a lost position: not the one that would be vetoed.
func (s *Strategy) losing(p Position) Moves {
	legal := s.rules.Legal(p)
	for _, m := range s.Winning(p).First(1) {
		legal = legal.without(m)
	}
	return legal
}

// moveStep plays the first of the winning moves.
func (s *Strategy) moveStep(wins []Move, after Position) Step {
	text := fmt.Sprintf("Take %s. That leaves %s, where whoever moves loses.", wins[0].Words(), FormatHeaps(after.Heaps))
	if s.rules.formulaFor(after.Heaps) != nil {
		text += " " + s.Measure(after).Text + "."
	}
	if s.rules.Variant.proposes && len(wins) > 1 {
		text += " If it is vetoed, take " + wins[1].Words() + " instead."
	}
	return Step{Title: "The move", Text: text, Board: after, Detail: true}
}

// trapStep shows, from a lost position, one try and its answer.
func (s *Strategy) trapStep(p Position) (Step, bool) {
	try := s.losing(p).extreme(Smallest)
	if try.IsZero() {
		return Step{}, false
	}
	tried := p.After(try)
	text := fmt.Sprintf("%s Say the player facing %s takes %s. ", s.reason(p).trap, FormatHeaps(p.Heaps), try.Words())
	if answer := s.Winning(tried).extreme(Smallest); answer.IsZero() {
		text += "That was the last move, so they lose."
	} else {
		text += fmt.Sprintf("The other takes %s and leaves %s, lost again for the player to move.",
			answer.Words(), FormatHeaps(tried.After(answer).Heaps))
	}
	step := Step{Title: "Why no reply escapes", Text: text, Board: tried, Detail: true}
	if figure := s.Measure(tried).Figure; figure.Sum != nil {
		step.Figure = figure
	}
	return step, true
}

// onesReason serves many variants once every heap is 1: no choice matters any more.
func onesReason(r Rules, p Position) reason {
	ones := sized(p.Heaps, 1)
	n := ones.count()
	return oneStep(
		Measure{fmt.Sprintf("Heaps of 1: %d (%s), and nothing else", n, parity(n)), markHeaps(p.Heaps, ones, "single")},
		"Count the heaps",
		fmt.Sprintf("Only heaps of 1 are left, so each move takes one heap. With %d, an %s number, whoever moves now %s the last one, and %s.",
			n, parity(n), either(n%2 == 1, "takes", "does not get"), either((n%2 == 0) != r.Misere, "loses", "wins")),
		"Every move takes exactly one heap, so nobody can change who gets the last.")
}

// flipping gives a variant's reason the misère endgame that flip describes.
func flipping(own func(Rules, Position) reason) func(Rules, Position) reason {
	return func(r Rules, p Position) reason {
		if noneAbove1(p.Heaps) {
			return onesReason(r, p)
		}
		if r.Misere {
			return own(r, p).endingOtherwise(misereTip)
		}
		return own(r, p)
	}
}

const misereTip = "Misère changes only the ending: when your move leaves no heap above 1, leave an odd number of heaps."

// Tip says how to win under valid rules.
func (r Rules) Tip() string {
	v := r.Variant
	if v.formula != nil && v.formula.covers(r, v.shown[0]) || r.Max == 0 && !r.Misere {
		return v.tip(r)
	}
	return "No formula is known for every board with these flags, so look for a pattern in the picture. Without the flags: " + v.tip(Rules{Variant: v})
}

// says is a tip that holds whatever the flags.
func says(tip string) func(Rules) string { return func(Rules) string { return tip } }

// saysFlipped is a tip for a variant whose misère play is described by flip.
func saysFlipped(tip string) func(Rules) string {
	return func(r Rules) string { return tip + either(r.Misere, " "+misereTip, "") }
}
