package commands

import (
	"context"
	"fmt"
	"strings"

	"nimbot/engine"
	"nimbot/sessions"
)

const (
	closeVerb verb = "close"
	countVerb verb = "count"
)

var groupCommand = command{
	Spec:   Spec{Name: "group", Description: "The whole channel votes on moves against the bot", Options: botGameOptions},
	run:    start(sessions.Group),
	public: always,
	controls: map[verb]handler{
		closeVerb: onGame(inPlay(closeVote)),
		countVerb: onGame(inPlay(countVotes)),
	},
}

// vote answers only privately, so that no vote can overwrite the shared board or be seen on it.
func vote(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	switch {
	case g.Status != sessions.Running:
		return Reply{}, refuse("This game is over, so that vote was not counted.")
	case c.stale(g):
		return c.privately(c.ballot(g, "That vote has closed, so yours was not counted. Here is the game as it stands.", nil)), nil
	}
	act, path, err := c.pickIn(g)
	if err != nil {
		return Reply{}, err
	}
	if act == (engine.Act{}) {
		return c.privately(c.ballot(g, bold("Your vote"), path)), nil
	}
	text := fmt.Sprintf("Your vote is in: %s. Vote again to change it.", actWords(act))
	return c.privately(Message{Text: text}), c.store.Vote(ctx, c.ID, g, c.User, act)
}

// ballot is a board for one voter, with nothing on it but the move controls.
func (c *call) ballot(g *sessions.Game, lead string, path []int) Message {
	heaps, drawn := c.position(g)
	return Message{Text: lines(lead, narrate(g), heaps, pickerPrompt(g.Play.State, path)), Picture: drawn, Rows: moveRows(g, path)}
}

func actWords(act engine.Act) string {
	if act.Answer != "" {
		return string(act.Answer)
	}
	return "take " + act.Move.Words()
}

func closeVote(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	tally, err := c.store.Votes(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	if len(tally) == 0 {
		// Unless another Close took the votes since the game was read: saving finds that out.
		return whisper("Nobody has voted yet, so there is nothing to play."), c.store.Save(ctx, "", g)
	}
	g.Tally = tally
	return c.play(ctx, g, tally[0].Act)
}

func countVotes(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	tally, err := c.store.Votes(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	return whisper(counted(total(tally), "vote") + " so far."), c.store.Save(ctx, "", g)
}

func total(tally []sessions.Count) int {
	n := 0
	for _, c := range tally {
		n += c.Votes
	}
	return n
}

// mostTallied is how many moves a tally names before it lumps the rest together.
const mostTallied = 8

func tallyLine(tally []sessions.Count) string {
	if len(tally) == 0 {
		return ""
	}
	var entries []string
	for _, c := range tally[:min(len(tally), mostTallied)] {
		entries = append(entries, fmt.Sprintf("%d for %s", c.Votes, c.Act))
	}
	if len(tally) > mostTallied {
		entries = append(entries, fmt.Sprintf("%d for other moves", total(tally[mostTallied:])))
	}
	tie := choose(len(tally) > 1 && tally[0].Votes == tally[1].Votes, " The earliest vote broke the tie.", "")
	return fmt.Sprintf("Tally of %s: %s.%s", counted(total(tally), "vote"), strings.Join(entries, ", "), tie)
}
