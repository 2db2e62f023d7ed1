package render

import (
	"image"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/render/sprite"
)

// MoveMade draws a legal move being made: the board before it, and after.
func MoveMade(st engine.State, m move.Move) Image {
	after := st.Position.After(m)
	alt := describeMove(st.Position, m)
	moves := []played{{move: m}}
	if st.Rules.Look(st.Position, 1) == engine.Queen {
		return Image{PNG: paint(newQueenBoard(after, moves, full)), Alt: alt}
	}
	s := beforeAndAfter{before: newBoard(st.Rules, st.Position), after: newBoard(st.Rules, after)}
	s.before.showPlanned(moves[0], "")
	s.after.showMoves(moves)
	shareRoom(&s.before, &s.after)
	return Image{PNG: paint(s), Alt: alt}
}

type beforeAndAfter struct{ before, after board }

const arrowHeight = 52

func (s beforeAndAfter) height() int { return s.before.height() + arrowHeight + s.after.height() }

func (s beforeAndAfter) draw(c *canvas, area image.Rectangle) {
	before, area := cutTop(area, s.before.height())
	arrow, after := cutTop(area, arrowHeight)
	places := max(s.before.places(), s.after.places())
	s.before.leastPlaces, s.after.leastPlaces = places, places
	s.before.draw(c, before)
	c.write(sprite.Downward, middle(arrow), 40, gold)
	s.after.draw(c, after)
}

// Slip draws the act that threw a game away above the one that would have won it.
func Slip(st engine.State, played, better move.Act) Image {
	alt := describeSlip(st.Position, played, better)
	if st.Rules.Look(st.Position, 1) == engine.Queen {
		return Image{PNG: paint(slipOfQueen(st.Position, played.Move, better.Move)), Alt: alt}
	}
	s := slip{wrong: boardAfter(st, played), right: boardAfter(st, better)}
	shareRoom(&s.wrong, &s.right)
	return Image{PNG: paint(s), Alt: alt}
}

// boardAfter shows an act's move as made, even if it was only proposed.
func boardAfter(st engine.State, a move.Act) board {
	m := a.Move
	if m.IsZero() {
		m = engine.Event{Act: a, Before: st}.Stood()
	}
	if m.IsZero() {
		refused, _ := st.Pending()
		b := newBoard(st.Rules, st.Position)
		b.showPlanned(played{move: refused}, sprite.Cross)
		return b
	}
	b := newBoard(st.Rules, st.Position.After(m))
	b.showMoves([]played{{move: m}})
	return b
}

type slip struct{ wrong, right board }

const (
	mostSharedRows = 7
	slipPadding    = 10
)

// shareRoom fits two boards in one picture. Large ones keep only the rows that a move touches.
func shareRoom(a, b *board) {
	a.format, b.format = partial, partial
	if len(a.rows) <= mostSharedRows || a.pins != nil {
		return
	}
	var touched []int
	for _, r := range slices.Concat(a.rows, b.rows) {
		if len(r.gone) > 0 || r.highlight.count > 0 {
			touched = append(touched, r.heap)
		}
	}
	untouched := func(r row) bool { return !slices.Contains(touched, r.heap) }
	a.rows, b.rows = slices.DeleteFunc(a.rows, untouched), slices.DeleteFunc(b.rows, untouched)
}

func (s slip) height() int { return s.wrong.height() + s.right.height() + 5*slipPadding }

func (s slip) draw(c *canvas, area image.Rectangle) {
	wrong, area := cutTop(area, s.wrong.height()+2*slipPadding)
	_, right := cutTop(area, slipPadding)
	places := max(s.wrong.places(), s.right.places())
	s.wrong.leastPlaces, s.right.leastPlaces = places, places
	drawWithVerdict(c, wrong, s.wrong, sprite.Cross, red)
	drawWithVerdict(c, right, s.right, sprite.Tick, green)
}

func drawWithVerdict(c *canvas, area image.Rectangle, b board, verdict string, colour ink) {
	c.frame(area, 20, colour, background)
	side, rest := cutLeft(shrink(area, slipPadding, slipPadding), 66)
	c.symbolDisc(verdict, middle(side).Sub(image.Pt(3, 0)), 54, colour)
	b.draw(c, rest)
}
