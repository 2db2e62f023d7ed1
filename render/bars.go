package render

import (
	"image"
	"strconv"

	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/render/sprite"
)

// Bar is one line of a bar chart. Its label is digits and symbols.
type Bar struct {
	Label  string
	Value  int
	Marked bool // it is green, and has a star
}

// Bars draws a bar chart, from the top down.
func Bars(bars []Bar, alt phrase.Phrase) Image {
	return Image{PNG: paint(barChart(bars)), Alt: alt}
}

// Voted draws a vote's tally above the board that it led to, as Board would. The
// picture is never taller than it is wide, so a long tally loses its last bars.
func Voted(g engine.Game, near engine.Player, bars []Bar, alt phrase.Phrase) Image {
	below, described := gameScene(g, againstBot(near), partial)
	fit := max((tallest-tallyGap-below.height())/tallyLine, 3)
	s := voted{tally: bars[:min(len(bars), fit)], below: below}
	return Image{PNG: paint(s), Alt: phrase.Sentences(alt, described)}
}

type voted struct {
	tally barChart
	below scene
}

const (
	tallest   = width - 2*margin
	tallyLine = 44
	tallyGap  = 20
)

func (v voted) height() int {
	return min(len(v.tally)*tallyLine+tallyGap+v.below.height(), tallest)
}

func (v voted) draw(c *canvas, area image.Rectangle) {
	tally, area := cutTop(area, len(v.tally)*tallyLine)
	gap, below := cutTop(area, tallyGap)
	v.tally.draw(c, tally)
	c.fill(around(middle(gap), gap.Dx(), 2), dim)
	v.below.draw(c, below)
}

type barChart []Bar

func (b barChart) height() int { return min(max(300, 34*len(b)), 76*len(b)) }

func (b barChart) draw(c *canvas, area image.Rectangle) {
	if len(b) == 0 {
		return
	}
	lineHeight := area.Dy() / len(b)
	size := min(lineHeight*2/3, 36)
	most, labelWidth := 1, 0
	for _, bar := range b {
		most = max(most, bar.Value)
		labelWidth = max(labelWidth, textWidth(bar.Label, size))
	}
	labelWidth = min(labelWidth, area.Dx()/3)
	valueWidth := textWidth(sprite.Star+" "+strconv.Itoa(most), size) + 24
	for _, bar := range b {
		var line image.Rectangle
		line, area = cutTop(area, lineHeight)
		label, track := cutLeft(shrink(line, 0, lineHeight/10), labelWidth+20)
		c.label(bar.Label, shrink(label, 8, 0), size, white)
		c.box(track, 8, panel)

		colour, value := blue, strconv.Itoa(bar.Value)
		if bar.Marked {
			colour, value = green, value+" "+sprite.Star
		}
		filled, rest := cutLeft(track, divideUp(bar.Value*(track.Dx()-valueWidth), most))
		c.box(filled, 8, colour)
		number, _ := cutLeft(rest, textWidth(value, size)+24)
		c.label(value, number, size, white)
	}
}
