package commands

import (
	"context"
	"fmt"
)

var leaderboardCommand = command{
	Spec:   Spec{Name: "leaderboard", Description: "This server's best: variants mastered, then wins against people"},
	run:    leaderboard,
	public: always,
}

// leaderboardLength has room for a whole class within one message.
const leaderboardLength = 25

func leaderboard(ctx context.Context, c *call) (Reply, error) {
	if c.Guild == "" {
		return Reply{}, refuse("A leaderboard belongs to a server. Here, `/nim stats` shows your own results.")
	}
	top, err := c.store.Leaderboard(ctx, c.Guild, leaderboardLength)
	if err != nil {
		return Reply{}, err
	}
	text := []string{bold("Nim leaderboard") + " · variants mastered, then wins against people"}
	rank := 0
	for i, s := range top {
		if i == 0 || s.Mastered != top[i-1].Mastered || s.Wins != top[i-1].Wins {
			rank = i + 1
		}
		text = append(text, fmt.Sprintf("**%d** %s · %d mastered, %s", rank, mention(s.Member), s.Mastered, counted(s.Wins, "win")))
	}
	if len(top) == 0 {
		text = append(text, "Nobody is on it yet. Beat the bot with `/nim start`, or a friend with `/nim challenge`.")
	}
	return Reply{Post: &Message{Text: lines(append(text, small(masteryRule))...)}}, nil
}
