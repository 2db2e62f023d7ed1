package commands

import (
	"context"

	"nimbot/engine"
)

var helpCommand = command{
	Spec: Spec{Name: "help", Description: "How to play, and every command"},
	run:  help,
}

func help(_ context.Context, c *call) (Reply, error) {
	text := []string{
		bold("How to play Nim"),
		"There are a few heaps of counters. Players take turns removing any number from one heap, and whoever takes the last counter wins.",
		"Move with the menus under the board, or type the heap and the count: `/nim move move:3:2` takes 2 from heap 3.",
		bold("Commands"),
	}
	for _, cmd := range c.commands {
		text = append(text, "- `/nim "+cmd.Name+"`: "+cmd.Description)
	}
	return whisper(lines(text...), buttons(
		playButton(engine.Classic()), control{verb: lessonVerb}.with(0).button("Learn how to win", Plain),
	)), nil
}
