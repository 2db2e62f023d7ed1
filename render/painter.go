package render

import (
	"fmt"
	"slices"

	"github.com/maypok86/otter/v2"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
	"nimbot/render/sprite"
)

const pictureBytes = 2 << 20

// Painter draws the pictures that come up again and again, and keeps the latest.
// It is safe for concurrent use.
type Painter struct {
	pictures *otter.Cache[string, []byte]
}

// NewPainter returns a Painter that has drawn nothing yet.
func NewPainter() *Painter {
	return &Painter{pictures: otter.Must(&otter.Options[string, []byte]{
		MaximumWeight: pictureBytes,
		Weigher:       func(key string, png []byte) uint32 { return uint32(len(key) + cap(png)) },
	})}
}

func (p *Painter) image(s scene, alt phrase.Phrase) Image {
	key := fmt.Sprintf("%T%v", s, s)
	png, found := p.pictures.GetIfPresent(key)
	if !found {
		png = paint(s)
		p.pictures.Set(key, png)
	}
	return Image{PNG: png, Alt: alt}
}

// Board draws a game against the bot, with its last two moves. A finished
// game is the member's win or their loss.
func (p *Painter) Board(g engine.Game, member engine.Player) Image {
	return p.game(g, againstBot(member))
}

// Duel draws a game between two people, each of whom has a Token.
func (p *Painter) Duel(g engine.Game) Image { return p.game(g, twoMembers) }

// A game that starts with over largeGame matches seldom meets a board that another
// game has, until it is down to its endgame.
const largeGame, endgame = 30, 4

func (p *Painter) game(g engine.Game, by tokens) Image {
	if total(g.Start()) <= largeGame {
		return p.image(gameScene(g, by, full))
	}
	s, alt := gameScene(g, by, small)
	if total(g.Position.Heaps) <= endgame {
		return p.image(s, alt)
	}
	return Image{PNG: paint(s), Alt: alt}
}

func total(heaps []int) (matches int) {
	for _, size := range heaps {
		matches += size
	}
	return matches
}

func gameScene(g engine.Game, by tokens, f format) (scene, phrase.Phrase) {
	if winner, over := g.Winner(); over {
		return endingScene(g, by, winner)
	}
	s := positionScene(g.State, lastMoves(g, by), by, f)
	return s, describePosition(g.Rules, g.Position)
}

// Position draws a position with no history.
func (p *Painter) Position(r engine.Rules, position move.Position) Image {
	s := positionScene(engine.State{Rules: r, Position: position}, nil, tokens{}, full)
	return p.image(s, describePosition(r, position))
}

// Page draws a page's diagram or, if it has none, its board.
func (p *Painter) Page(r engine.Rules, page engine.Page) Image {
	switch d := page.Diagram; {
	case d.Bundles != nil:
		return p.image(bundlesScene(*d.Bundles), describeBundles(*d.Bundles))
	case d.Marks != nil:
		return p.image(markedBoard(*d.Marks), describeMarks(*d.Marks))
	case len(d.Splits) > 0:
		return p.image(splits(d.Splits), describeSplits(d.Splits))
	case d.Pairs != nil:
		return p.image(pairs(*d.Pairs), describePairs(*d.Pairs))
	case d.Strip != nil:
		return p.image(strip(*d.Strip), describeStrip(*d.Strip))
	case d.Values != nil:
		return p.image(valuedBoard{bareBoard(d.Values.Heaps), d.Values.Values}, describeValues(*d.Values))
	case d.NumberLine != nil:
		return p.image(numberLine(*d.NumberLine), describeNumberLine(*d.NumberLine))
	case d.Played != nil:
		return MoveMade(engine.State{Rules: r, Position: d.Played.Before}, d.Played.Move)
	case d.Squares != nil:
		return p.image(explainedQueenBoard(*d.Squares), describeSquares(*d.Squares))
	}
	return p.Position(r, page.Board)
}

// Short draws a short explanation's diagram or, if it has none, its move being made.
func (p *Painter) Short(st engine.State, short engine.Short) Image {
	if short.Diagram.IsZero() && !short.Move.IsZero() {
		return MoveMade(st, short.Move)
	}
	return p.Page(st.Rules, engine.Page{Diagram: short.Diagram, Board: st.Position})
}

func markedBoard(m diagram.Marks) board {
	b := bareBoard(m.Heaps)
	b.stairs = m.Stairs
	for _, heap := range m.Marked {
		b.rows[heap-1].starred = true
		b.rows[heap-1].badge = sprite.Star
	}
	return b
}

// lastMoves is the last two moves that stood, oldest first.
func lastMoves(g engine.Game, by tokens) []played {
	moves := make([]played, 0, 2)
	for e := range g.Backward() {
		if m := e.Stood(); !m.IsZero() {
			moves = slices.Insert(moves, 0, played{m, by[e.Before.Mover]})
		}
		if len(moves) == 2 {
			break
		}
	}
	return moves
}
