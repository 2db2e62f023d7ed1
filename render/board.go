package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/render/sprite"
)

// board is heaps in rows, in as many columns as they need. Numbered pins go below them.
type board struct {
	rows   []row
	pins   pinRows
	stairs bool // heap 1 is at the bottom
	format format
	// leastPlaces keeps the scale of another board that has a longer row.
	leastPlaces int
}

// format is how much room a board takes.
type format uint8

const (
	full    format = iota
	small          // for boards that seldom repeat, since encoding costs by the pixel
	partial        // it leaves room in its picture for something else
)

// played is a move and the token of whoever made it.
type played struct {
	move move.Move
	by   token
}

// positionScene draws a position with the moves that led to it, oldest first.
func positionScene(st engine.State, moves []played, by tokens, f format) scene {
	if st.Rules.Look(st.Position, 1) == engine.Queen {
		return newQueenBoard(st.Position, moves, f)
	}
	b := newBoard(st.Rules, st.Position)
	b.format = f
	b.showMoves(moves)
	proposed, vetoed := st.Pending()
	b.showPlanned(played{proposed, by[st.Mover]}, "?")
	b.showPlanned(played{vetoed, by[st.Mover]}, sprite.Cross)
	return b
}

func bareBoard(heaps []int) board {
	rows := make([]row, len(heaps))
	for i, size := range heaps {
		rows[i] = row{heap: i + 1, size: size}
	}
	return board{rows: rows}
}

func newBoard(r engine.Rules, p move.Position) board {
	b := bareBoard(p.Heaps)
	for i, badge := range r.Badges(p) {
		b.rows[i].badge = badge
	}
	for i := range b.rows {
		b.rows[i].pins = r.Look(p, i+1) == engine.Pins
	}
	for _, heap := range closedHeaps(r, p) {
		b.rows[heap-1].closed = true
	}
	b.pins, b.stairs = newPinRows(p, r.Badges(p)), r.Look(p, 1) == engine.Steps
	return b
}

// heaps is the board without the rows that are drawn as numbered pins.
func (b board) heaps() board {
	if b.pins != nil {
		b.rows, b.pins = slices.DeleteFunc(slices.Clone(b.rows), func(r row) bool { return r.pins }), nil
	}
	return b
}

// closedHeaps lists the heaps that have matches, of which none may be taken now.
func closedHeaps(r engine.Rules, p move.Position) []int {
	open := r.Legal(p).Heaps()
	var closed []int
	for i, size := range p.Heaps {
		if size > 0 && !slices.Contains(open, i+1) {
			closed = append(closed, i+1)
		}
	}
	return closed
}

// showMoves marks what moves did, working back from the latest.
func (b board) showMoves(moves []played) {
	newest := len(b.rows) - 1 // each split made what was then the last heap
	for _, p := range slices.Backward(moves) {
		b.pins.mark(p)
		for _, change := range p.move.Changes() {
			r := &b.rows[change.Heap-1]
			r.highlightAdded(change.Added, tag{p.by, "+" + strconv.Itoa(change.Added)})
			if change.Taken > 0 {
				r.gone = append(r.gone, run{change.Taken, tag{p.by, minus(change.Taken)}})
			}
			if change.SplitOff > 0 {
				cut := tag{p.by, sprite.Scissors + strconv.Itoa(change.SplitOff)}
				r.gone = append(r.gone, run{change.SplitOff, cut})
				b.rows[newest].highlightAdded(change.SplitOff, cut)
				newest--
			}
		}
	}
}

// highlightAdded marks the matches that a move added, less those that later moves took.
func (r *row) highlightAdded(count int, t tag) {
	left := count - (r.places() - r.size)
	if left > 0 && r.highlight.count == 0 {
		r.highlight = run{left, t}
	}
}

// showPlanned highlights the matches that a move would remove.
func (b board) showPlanned(p played, suffix string) {
	b.pins.mark(p)
	for _, change := range p.move.Changes() {
		text := ""
		if change.Taken > 0 {
			text = minus(change.Taken)
		}
		if change.SplitOff > 0 {
			text = strings.TrimSpace(text + " " + sprite.Scissors + strconv.Itoa(change.SplitOff))
		}
		if text != "" {
			b.rows[change.Heap-1].highlight = run{change.Taken + change.SplitOff, tag{p.by, text + suffix}}
		}
	}
}

func minus(n int) string { return "−" + strconv.Itoa(n) }

const rowGap = 6

func (b board) columns() int {
	switch {
	case len(b.rows) > 26:
		return 3
	case len(b.rows) > 10:
		return 2
	}
	return 1
}

// places is the length of the longest row.
func (b board) places() int {
	places := max(b.leastPlaces, 1)
	for _, r := range b.rows {
		places = max(places, r.places())
	}
	return places
}

func (b board) lines() int { return divideUp(len(b.rows), b.columns()) }

// pictureWidth is less than a diagram's where it can be, as a board has no fine detail.
func (b board) pictureWidth() int {
	switch {
	case b.columns() > 1 || b.pins != nil:
		return width
	case b.format == small:
		return 360
	}
	return 480
}

func (b board) height() int { return b.heaps().rowsHeight() + b.pins.height() - rowGap }

func (b board) rowsHeight() int {
	if len(b.rows) == 0 {
		return 0
	}
	return b.lines() * b.lineHeight()
}

func (b board) lineHeight() int {
	switch {
	case b.columns() > 1:
		return min(50, 1000/b.lines())
	case b.format == partial:
		return min(max(216/b.lines(), 54), 100)
	case b.format == small:
		return min(max(166/b.lines(), 41), 144)
	}
	return min(max(226/b.lines(), 56), 180)
}

// cell is where a row goes. The rows run down one column and then the next.
func (b board) cell(area image.Rectangle, i int) image.Rectangle {
	lines := b.lines()
	if b.stairs {
		i = len(b.rows) - 1 - i
	}
	across, down := (area.Dx()+rowGap)/b.columns(), (area.Dy()+rowGap)/lines
	return rect(area.Min.X+i/lines*across, area.Min.Y+i%lines*down, across-rowGap, down-rowGap)
}

func (b board) draw(c *canvas, area image.Rectangle) {
	if b.pins != nil {
		heaps, pins := cutTop(area, b.heaps().rowsHeight())
		b.pins.draw(c, pins)
		b, area = b.heaps(), shrink(heaps, 0, rowGap/2).Sub(image.Pt(0, rowGap/2))
	}
	if len(b.rows) == 0 {
		return
	}
	layout := layOut(b.rows, b.places(), b.cell(area, 0).Size())
	for i, r := range b.rows {
		r.draw(c, b.cell(area, i), layout)
	}
}
