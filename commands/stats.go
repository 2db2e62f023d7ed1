package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"nimbot/engine"
	"nimbot/sessions"
)

var statsCommand = command{
	Spec: Spec{Name: "stats", Description: "Results, puzzles solved and variants mastered", Options: []OptionSpec{
		{Name: "user", Description: "Whose stats (default: yours)", Type: User},
	}},
	run: stats,
}

const masteryRule = "To master a variant, beat the perfect bot on a default or random board with no hint, explanation, undo or retry, and `show` no higher than `board`. A game that can't be lost doesn't count."

func stats(ctx context.Context, c *call) (Reply, error) {
	member := cmp.Or(c.text("user"), c.User)
	if c.Guild == "" && member != c.User {
		return Reply{}, refuse("In a DM I show only your own stats. Ask in a server that you share.")
	}
	s, err := c.store.Stats(ctx, c.Guild, member)
	if err != nil {
		return Reply{}, err
	}
	record := func(against string, r sessions.Record) string {
		return fmt.Sprintf("Against %s: %d won, %d lost", against, r.Won, r.Lost)
	}
	text := []string{
		bold("Nim stats") + " for " + mention(member) + choose(c.Guild == "", " in DMs", " in this server"),
		record("the easy bot", s.Easy), record("the medium bot", s.Medium), record("the perfect bot", s.Perfect), record("people", s.People),
		fmt.Sprintf("Puzzles solved: %d", s.Puzzles),
		fmt.Sprintf("Variants mastered (%d of %d): %s", len(s.Mastered), len(engine.Variants()), cmp.Or(strings.Join(s.Mastered, ", "), "none yet")),
		choose(len(s.Recent) > 0, bold("Recent games"), "No finished games yet."),
	}
	for _, g := range s.Recent {
		side, _ := g.Side(member)
		opponent := choose(g.Kind == sessions.Duel, mention(g.Player(side.Other())), "the "+string(g.Level)+" bot")
		text = append(text, fmt.Sprintf("- %s %s against %s, <t:%d:R>", choose(side == g.Winner(), "Won", "Lost"), g.Play.Rules.Title(), opponent, g.Updated.Unix()))
	}
	return whisper(lines(append(text, small(masteryRule))...)), nil
}
