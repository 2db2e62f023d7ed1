package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"nimbot/engine/move"
	"nimbot/internal/testkit/discordtest"
)

// board is a message that shows a game of classic Nim, picture included.
type board struct {
	message discordtest.Message
	heaps   []int
}

// heapsLine is the line of a board that gives its sizes. Every board here starts with several heaps.
var heapsLine = regexp.MustCompile(`Heap sizes:\** \**([\d ]+)`)

func readBoard(m discordtest.Message) (board, error) {
	line := heapsLine.FindStringSubmatch(m.Text)
	if line == nil || len(m.Pictures) != 1 {
		return board{}, fmt.Errorf("the answer is not a board with a picture:\n%v", m)
	}
	b := board{message: m}
	for field := range strings.FieldsSeq(line[1]) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return board{}, fmt.Errorf("reading the heaps: %w", err)
		}
		b.heaps = append(b.heaps, n)
	}
	return b, nil
}

func (b board) open() bool { return slices.ContainsFunc(b.heaps, func(n int) bool { return n > 0 }) }

// gameID is read from a control's id, which is verb/game/….
func (b board) gameID() string {
	var control string
	if len(b.message.Menus) > 0 {
		control = b.message.Menus[0].ID
	} else if len(b.message.Buttons) > 0 {
		control = b.message.Buttons[0].ID
	}
	_, rest, _ := strings.Cut(control, "/")
	id, _, _ := strings.Cut(rest, "/")
	return id
}

// play makes a move with its button if it has one, and otherwise from its heap's menu.
func (b board) play(member discordtest.Member, played move.Move) (discordtest.Answer, error) {
	take, heap := "Take "+strconv.Itoa(played.Count), strconv.Itoa(played.Heap)
	labels := []string{take, take + " from heap " + heap, heapEmoji(played.Heap) + " −" + strconv.Itoa(played.Count)}
	for _, button := range b.message.Buttons {
		if slices.Contains(labels, button.Label) {
			return member.TapID(b.message, button.ID)
		}
	}
	return member.Pick(b.message, "Heap "+heap, take)
}

// heapEmoji is the keycap that marks a heap's row of buttons.
func heapEmoji(heap int) string {
	if heap == 10 {
		return "🔟"
	}
	return strconv.Itoa(heap) + "\ufe0f\u20e3"
}

// turnBetween returns the player's move and the bot's reply, unless that move
// ended the game. It is an error if no such turn leads from before to after.
func turnBetween(before, after []int, played move.Move) ([]move.Move, error) {
	moves, heaps := []move.Move{played}, slices.Clone(before)
	heaps[played.Heap-1] -= played.Count
	over := slices.Max(heaps) == 0
	for i := range min(len(heaps), len(after)) {
		if after[i] < heaps[i] {
			moves = append(moves, move.Move{Heap: i + 1, Count: heaps[i] - after[i]})
			heaps[i] = after[i]
			break
		}
	}
	if !slices.Equal(heaps, after) || len(moves) == 1 && !over {
		return nil, fmt.Errorf("%w: %v and one reply can't turn %v into %v", errWrongMoves, played, before, after)
	}
	return moves, nil
}
