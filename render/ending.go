package render

import (
	"image"

	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/render/sprite"
)

// Ending draws a game against the bot that stopped early. The member plays near.
func Ending(g engine.Game, near engine.Player, won bool) Image {
	winner := near
	if !won {
		winner = near.Other()
	}
	s, alt := endingScene(g, againstBot(near), winner)
	return Image{PNG: paint(s), Alt: alt}
}

// DuelEnding draws a game between two people that stopped early.
func DuelEnding(g engine.Game, winner engine.Player) Image {
	s, alt := endingScene(g, twoMembers, winner)
	return Image{PNG: paint(s), Alt: alt}
}

// ending is a banner above the last board.
type ending struct {
	winner token
	board  scene
}

const bannerHeight = 190

func endingScene(g engine.Game, by tokens, winner engine.Player) (scene, phrase.Phrase) {
	s := ending{winner: by[winner], board: positionScene(g.State, lastMoves(g, by), by, partial)}
	return s, describeEnding(g.Position, s.winner)
}

func (e ending) height() int { return bannerHeight + e.board.height() }

func (e ending) draw(c *canvas, area image.Rectangle) {
	banner, rest := cutTop(area, bannerHeight)
	banner.Max.Y -= 12
	if e.winner == bot {
		drawDefeat(c, banner)
	} else {
		drawVictory(c, banner, e.winner)
	}
	e.board.draw(c, rest)
}

// confetti is placed from the top middle of a banner, and mirrored.
var confetti = []struct {
	x, y, size  int
	left, right ink
}{
	{112, 16, 26, gold, white},
	{176, 12, 14, green, red},
	{250, 22, 22, blue, green},
	{100, 120, 14, red, blue},
	{78, 156, 18, white, gold},
	{178, 128, 14, gold, green},
	{254, 150, 18, green, gold},
}

func drawVictory(c *canvas, area image.Rectangle, winner token) {
	centre := middle(area)
	c.write(sprite.Trophy, centre, area.Dy()-8, gold)
	cup := centre.Sub(image.Pt(0, 30))
	c.dot(cup, 68, background)
	winner.draw(c, cup, 56)
	for _, piece := range confetti {
		c.write(sprite.Star, image.Pt(centre.X-piece.x, area.Min.Y+piece.y), piece.size, piece.left)
		c.write(sprite.Star, image.Pt(centre.X+piece.x, area.Min.Y+piece.y), piece.size, piece.right)
	}
	for _, side := range []int{-1, 1} {
		drawBurning(c, image.Pt(centre.X+side*142, area.Min.Y+80), area.Max.Y)
		drawBurning(c, image.Pt(centre.X+side*214, area.Min.Y+104), area.Max.Y)
	}
}

func drawBurning(c *canvas, head image.Point, bottom int) {
	c.match(rect(head.X-12, head.Y-14, 24, bottom-head.Y+14), normalPiece)
	c.write(sprite.Flame, head.Sub(image.Pt(0, 20)), 72, orange)
	c.write(sprite.Flame, head.Sub(image.Pt(0, 9)), 42, gold)
}

// drawDefeat crowns the bot, between matches that have gone out.
func drawDefeat(c *canvas, area image.Rectangle) {
	centre := middle(area)
	c.write(sprite.Robot, centre.Add(image.Pt(0, 32)), 136, orange)
	c.fill(around(centre.Sub(image.Pt(0, 20)), 30, 44), background) // the crown takes the aerial's place
	c.write(sprite.Crown, centre.Sub(image.Pt(0, 38)), 80, gold)
	burnt := pieceStyle{body: muted, shade: dim, head: dim}
	for _, side := range []int{-1, 1} {
		for _, at := range []image.Point{{142, 74}, {214, 104}} {
			x, top := centre.X+side*at.X, area.Min.Y+at.Y
			c.match(rect(x-12, top, 24, area.Max.Y-top), burnt)
			c.write(sprite.Smoke, image.Pt(x, top-38), 64, dim)
		}
	}
}
