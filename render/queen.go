package render

import (
	"image"
	"slices"
	"strconv"

	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/render/sprite"
)

// queenBoard is two heaps as a queen on her way to the corner of a chessboard.
type queenBoard struct {
	queen  image.Point // heap 1 across, and heap 2 up
	lost   []image.Point
	paths  []path
	format format
}

// path is a move of the queen's. One that was made starts at its maker's token,
// and one that might be made ends at a verdict.
type path struct {
	from, to image.Point
	by       token
	verdict  string
	colour   ink
}

func squareOf(p move.Position) image.Point { return image.Pt(p.Heaps[0], p.Heaps[1]) }

func newQueenBoard(p move.Position, moves []played, f format) queenBoard {
	b := queenBoard{queen: squareOf(p), format: f}
	to := b.queen
	for _, made := range slices.Backward(moves) {
		before := []int{to.X, to.Y}
		for _, change := range made.move.Changes() {
			before[change.Heap-1] += change.Taken
		}
		from := image.Pt(before[0], before[1])
		b.paths = append(b.paths, path{from: from, to: to, by: made.by, colour: made.by.colour()})
		to = from
	}
	return b
}

func explainedQueenBoard(s diagram.Squares) queenBoard {
	b := queenBoard{queen: image.Pt(s.Queen.Heap1, s.Queen.Heap2)}
	for _, lost := range s.Lost {
		b.lost = append(b.lost, image.Pt(lost.Heap1, lost.Heap2))
	}
	if s.Target != nil {
		target := image.Pt(s.Target.Heap1, s.Target.Heap2)
		b.paths = []path{{from: b.queen, to: target, verdict: sprite.Tick, colour: green}}
	}
	return b
}

func slipOfQueen(p move.Position, wrong, right move.Move) queenBoard {
	queen := squareOf(p)
	return queenBoard{queen: queen, paths: []path{
		{from: queen, to: squareOf(p.After(wrong)), verdict: sprite.Cross, colour: red},
		{from: queen, to: squareOf(p.After(right)), verdict: sprite.Tick, colour: green},
	}}
}

func (b queenBoard) height() int {
	if b.format == partial {
		return 250
	}
	return 390
}

// side counts the squares along an edge.
func (b queenBoard) side() int {
	furthest := max(b.queen.X, b.queen.Y, 5)
	for _, p := range b.paths {
		furthest = max(furthest, p.from.X, p.from.Y)
	}
	return furthest + 1
}

func (b queenBoard) draw(c *canvas, area image.Rectangle) {
	const numbers = 32 // the room for those along an edge
	side := b.side()
	length := area.Dy() - numbers - 10
	chequered := length/side >= 11
	if chequered {
		length -= length % side
	}
	g := grid{area: rect(area.Min.X+numbers, area.Min.Y+10, length, length), columns: side, rows: side}
	piece := max(length/side, 36)
	if chequered {
		b.drawSquares(c, g)
	} else {
		g.area = g.area.Add(image.Pt(-12, 10)).Inset(4)
		c.box(shrink(g.area, -20, -20), 12, panel)
		b.drawLines(c, g)
	}
	for _, lost := range b.lost {
		if lost.X < side && lost.Y < side {
			c.dot(g.centre(lost), max(length/side*3/5, 6), green)
		}
	}
	c.write(sprite.Pennant, g.centre(image.Point{}), piece*3/4, white)
	for _, p := range b.paths {
		c.dottedLine(g.centre(p.from), g.centre(p.to), p.colour)
	}
	for _, p := range b.paths {
		p.drawStart(c, g, piece)
	}
	c.dot(g.centre(b.queen), piece+6, background)
	c.write(sprite.Crown, g.centre(b.queen), piece*7/8, gold)
	for _, p := range b.paths {
		p.drawVerdict(c, g, piece)
	}

	_, key := cutLeft(area, numbers+length+18)
	across, up := cutTop(key, key.Dy()/2)
	drawCoordinate(c, across, "1", "↔", b.queen.X)
	drawCoordinate(c, up, "2", "↕", b.queen.Y)
}

// drawSquares lightens the squares that the queen can move to.
func (b queenBoard) drawSquares(c *canvas, g grid) {
	c.fill(shrink(g.area, -2, -2), dim)
	for x := range g.columns {
		for y := range g.rows {
			square := image.Pt(x, y)
			if (x+y)%2 == 0 {
				c.fill(g.cell(square), panel)
			}
			way := b.queen.Sub(square)
			if min(way.X, way.Y) == 0 || way.X == way.Y && way.X > 0 {
				c.dot(g.centre(square), max(g.cell(square).Dx()/5, 4), wood)
			}
		}
	}
	g.numberColumns(c, b.queen.X)
	g.numberRows(c, func(y int) int { return y }, b.queen.Y)
}

// drawLines shows where the queen can move, on a board whose squares are too small to see.
func (b queenBoard) drawLines(c *canvas, g grid) {
	diagonal := min(b.queen.X, b.queen.Y)
	for _, way := range []image.Point{{b.queen.X, 0}, {0, b.queen.Y}, {diagonal, diagonal}} {
		c.dottedLine(g.centre(b.queen), g.centre(b.queen.Sub(way)), dim)
	}
}

func (p path) drawStart(c *canvas, g grid, size int) {
	if p.by == nobody {
		c.write(sprite.Crown, g.centre(p.from), size*7/8, muted)
		return
	}
	c.dot(g.centre(p.from), size+4, background)
	p.by.draw(c, g.centre(p.from), size-2)
}

// drawVerdict is smaller at the end of a short path, so as not to hide the queen.
func (p path) drawVerdict(c *canvas, g grid, size int) {
	if p.verdict == "" {
		return
	}
	way := g.centre(p.from).Sub(g.centre(p.to))
	c.symbolDisc(p.verdict, g.centre(p.to), min(size, max(way.X, -way.Y, 20)), p.colour)
}

func drawCoordinate(c *canvas, area image.Rectangle, heap, arrow string, size int) {
	card := around(middle(area), min(area.Dx(), 140), min(area.Dy()-6, 116))
	c.box(card, 14, panel)
	name, number := cutTop(shrink(card, 8, 6), card.Dy()/2-4)
	c.heapNumber(heap, middle(name).Sub(image.Pt(24, 0)), 40, white)
	c.write(arrow, middle(name).Add(image.Pt(26, 0)), 36, muted)
	c.label(strconv.Itoa(size), number, 48, white)
}
