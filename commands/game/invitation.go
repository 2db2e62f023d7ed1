package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// invitation is a challenge that waits to be accepted.
func invitation(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Screen, error) {
	host := ui.Member("host", g.Host)
	invite := phrase.New("{host} challenges anyone. Tap **Accept** to play.", host)
	if !g.IsOpenChallenge() {
		invite = phrase.New("{guest}, {host} challenges you.", host, ui.Member("guest", g.Guest))
	}
	order := phrase.New("{player} moves first.", ui.Member("player", g.Player(engine.First)))
	if g.GuestChooses {
		order = phrase.New("I chose this board. Whoever accepts chooses who starts.")
	}
	score, err := scoreLine(ctx, c, g)
	yes := gameControl(acceptVerb, g).Button(phrase.New("Accept"), chat.Success).WithEmoji("✅")
	return pendingBoard(c, g, phrase.Lines(phrase.Sentences(invite, order), score), yes), err
}

// pendingBoard shows a challenge's board under a question, with the buttons that say yes and those that say no.
func pendingBoard(c *call.Call, g *sessions.Game, question phrase.Phrase, buttons ...ui.Button) ui.Screen {
	if !g.IsOpenChallenge() {
		buttons = append(buttons, gameControl(declineVerb, g).Button(phrase.New("Decline"), chat.Plain).WithEmoji("❌"))
	}
	rules := g.Play.Rules
	s := screenOf(g, phrase.Lines(ui.Bold(rules.Heading()), question, rules.MoveRule(), startingHeaps(g)))
	s.Rows = []ui.Row{ui.Buttons(append(buttons, cancelButton(g))...)}
	if g.Show != sessions.ShowHidden {
		s.Picture = c.Pictures.Position(rules, g.Play.Position)
	}
	return s
}

func cancelButton(g *sessions.Game) ui.Button {
	return gameControl(cancelVerb, g).Button(ui.CancelLabel(), chat.Plain).WithEmoji("🗑️")
}

func startingHeaps(g *sessions.Game) phrase.Phrase {
	if g.Show == sessions.ShowHidden && !g.GuestChooses {
		return phrase.New("This is a memory game: the heaps will be hidden.")
	}
	return heapsOf(g)
}

// scoreLine is how often each of two people has beaten the other, this game included.
func scoreLine(ctx context.Context, c *call.Call, g *sessions.Game) (phrase.Phrase, error) {
	if !g.HasTwoMembers() {
		return phrase.Phrase{}, nil
	}
	record, err := c.Store.WinLossAgainstGuest(ctx, g)
	switch {
	case g.Status == sessions.Finished && g.HostWon:
		record.Won++
	case g.Status == sessions.Finished:
		record.Lost++
	case record == sessions.WinLoss{}:
		return phrase.Phrase{}, err
	}
	// Translators: how many games each of two people has won against the other.
	return phrase.New("Score: {host} {hostWins} – {guestWins} {guest}",
		ui.Member("host", g.Host), phrase.Int("hostWins", record.Won),
		ui.Member("guest", g.Guest), phrase.Int("guestWins", record.Lost)), err
}
