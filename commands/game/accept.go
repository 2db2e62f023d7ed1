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

// acceptFields are the answers that an Accept control has gathered so far.
type acceptFields struct {
	Revision   int
	GuestWaits bool // the guest has chosen to move second
	SideChosen bool
	GiveUp     string // the running game that the caller has agreed to give up
}

func acceptControl(g *sessions.Game, answers acceptFields) ui.Control {
	answers.Revision = g.Revision
	return ui.Control{Verb: acceptVerb, Key: g.ID}.With(answers)
}

// accept takes a challenge through its questions: who starts, and whether its
// host and its guest give up the games that they are in.
func accept(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	hosts, err := runningInSeat(ctx, c, g.Host, g)
	switch {
	case err != nil:
		return ui.Response{}, err
	case c.User == g.Host:
		return hostAgrees(ctx, c, g, hosts)
	case !g.IsOpenChallenge() && c.User != g.Guest:
		return ui.Response{}, phrase.Refuse("This challenge is for {guest}. Use `/nim challenge` to start your own.",
			ui.Member("guest", g.Guest))
	case hosts != nil && hosts.ID != g.Replaces:
		return ui.Response{}, phrase.Refuse("{host} is still in another game. You can accept once it ends.",
			ui.Member("host", g.Host))
	}
	answers := ui.Fields[acceptFields](c.Tapped)
	if g.GuestChooses {
		if !answers.SideChosen {
			return askWhoStarts(ctx, c, g)
		}
		g.HostSeat = engine.Second
		if answers.GuestWaits {
			g.HostSeat = engine.First
		}
	}
	own, err := runningInSeat(ctx, c, c.User, g)
	if err != nil {
		return ui.Response{}, err
	}
	if own != nil && own.ID != answers.GiveUp {
		answers.GiveUp = own.ID
		return c.ReplyPrivately(replaceQuestion(own, c.User, acceptControl(g, answers), startNewLabel())), nil
	}
	var ended []*sessions.Game
	if hosts != nil {
		endForNewGame(c, hosts, g.Host)
		ended = append(ended, hosts)
	}
	if own != nil && (hosts == nil || own.ID != hosts.ID) {
		endForNewGame(c, own, c.User)
		ended = append(ended, own)
	}
	g.Guest = c.User
	g.Begin(c.Now)
	reply, err := save(ctx, c, showBoard, g, ended...)
	if c.OnPrivate { // so the invitation still stands, above the new board
		accepted := phrase.New("{guest} has accepted {host}'s challenge.",
			ui.Member("guest", g.Guest), ui.Member("host", g.Host))
		reply.Changed = append(reply.Changed, ui.ChangeTo(screenOf(g, accepted)))
	}
	return reply, err
}

// askWhoStarts keeps the challenge for the caller while they study the board.
func askWhoStarts(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	g.Guest = c.User
	side := func(waits bool) ui.Control {
		return acceptControl(g, acceptFields{SideChosen: true, GuestWaits: waits})
	}
	question := phrase.New("{guest}, look at the board and choose who starts: you or {host}. "+
		"With the right choice and no mistakes, you will win.",
		ui.Member("guest", g.Guest), ui.Member("host", g.Host))
	s := pendingBoard(c, g, question,
		side(false).Button(phrase.New("I start"), chat.Primary).WithEmoji("🙋"),
		side(true).Button(phrase.New("My opponent starts"), chat.Primary).WithEmoji("👉"))
	return ui.Response{Update: &s}, c.Store.Save(ctx, c.ID, g)
}

// hostAgrees is the host's own Accept: their consent to replace their running game when the time comes.
func hostAgrees(ctx context.Context, c *call.Call, g, running *sessions.Game) (ui.Response, error) {
	if running == nil || running.ID == g.Replaces {
		return ui.Response{}, phrase.Refuse("This is your own challenge, so someone else must accept it. "+
			"Tap {button} to take it back.", quote(g, cancelButton(g)))
	}
	if running.ID != ui.Fields[acceptFields](c.Tapped).GiveUp {
		return c.ReplyPrivately(hostQuestion(g, running)), nil
	}
	g.Replaces = running.ID
	agreed := phrase.New("Agreed. You can keep playing until someone accepts your challenge.")
	return c.ReplyPrivately(ui.Screen{Text: agreed}), c.Store.Save(ctx, c.ID, g)
}

func hostQuestion(g, running *sessions.Game) ui.Screen {
	yes := acceptControl(g, acceptFields{GiveUp: running.ID})
	s := replaceQuestion(running, g.Host, yes, phrase.New("End it when they accept"))
	s.Text = phrase.Sentences(s.Text,
		phrase.New("Nobody can accept your challenge until you agree to this or finish that game."))
	return s
}
