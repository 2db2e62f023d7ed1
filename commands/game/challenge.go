package game

import (
	"context"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	acceptVerb  ui.Verb = "accept"
	declineVerb ui.Verb = "decline"
	cancelVerb  ui.Verb = "cancel"
)

// ChallengeCommand is /nim challenge.
var ChallengeCommand = call.Command{
	Name:        "challenge",
	Description: phrase.New("Play against another member"),
	Purpose:     call.Playing,
	Options: []call.Option{
		{
			Name:        "opponent",
			Description: phrase.New("Who to challenge (default: whoever accepts first)"),
			Type:        chat.User,
		},
		call.HeapsOption, call.VariantOption, call.MisereOption, call.MaxOption, call.ShowOption,
	},
	Run:    challenge,
	Public: call.AlwaysPublic,
	Controls: call.Controls{
		acceptVerb:  OnGame(whilePending(accept)),
		declineVerb: OnGame(whilePending(decline)),
		cancelVerb:  OnGame(whilePending(cancel)),
	},
}

func challenge(ctx context.Context, c *call.Call) (ui.Response, error) {
	opponent, named := c.Options.Find("opponent")
	switch {
	case named && opponent.Value == c.Self:
		return start(ctx, c)
	case opponent.Value == c.User:
		return ui.Response{}, phrase.Refuse("You can't challenge yourself. " +
			"Name someone else, or use `/nim start` to play me.")
	case opponent.IsBot:
		return ui.Response{}, phrase.Refuse("That is another bot, so it can't accept. " +
			"Name a person, or use `/nim start` to play me.")
	}
	setup, err := c.Options.Setup(c.Rand())
	if err != nil {
		return ui.Response{}, err
	}
	if err := guardOpening(ctx, c, sessions.Duel, setup); err != nil {
		return ui.Response{}, err
	}
	g := NewGame(c, sessions.Duel, setup)
	g.Guest = opponent.Value
	return postChallenge(ctx, c, g)
}

// challengeAgain offers the loser or the winner of a duel another, with the sides swapped.
func challengeAgain(ctx context.Context, c *call.Call, finished, next *sessions.Game) (ui.Response, error) {
	side, _ := finished.Side(c.User)
	next.Guest, next.HostSeat = finished.Player(side.Other()), side.Other()
	next.Language = c.PublicLanguage() // it is a new message, and the caller's challenge
	if !next.HasTwoMembers() {
		return ui.Response{}, phrase.Refuse("Your opponent has left. Use `/nim challenge` to find another.")
	}
	return postChallenge(ctx, c, next, finished)
}

// pingPause is how long an unanswered challenge keeps its host from notifying the same member again.
const pingPause = 10 * time.Minute

// postChallenge posts a challenge, and asks its host about any game that stands in its way.
func postChallenge(ctx context.Context, c *call.Call, g *sessions.Game, others ...*sessions.Game) (ui.Response, error) {
	if err := c.Posting.RequirePublic(); err != nil {
		return ui.Response{}, err
	}
	if g.Standard {
		play, err := drawChallenge(ctx, c, g.Setup)
		if err != nil {
			return ui.Response{}, err
		}
		g.Play, g.GuestChooses = play, true
	}
	running, err := c.Store.Running(ctx, c.Channel, c.User)
	if err != nil {
		return ui.Response{}, err
	}
	s, err := invitation(ctx, c, g)
	if err != nil {
		return ui.Response{}, err
	}
	if !g.IsOpenChallenge() {
		alreadyAsked, err := c.Store.HasUnacceptedChallenge(ctx, g, c.Now.Add(-pingPause))
		if err != nil {
			return ui.Response{}, err
		}
		if alreadyAsked {
			s.Named = []string{g.Guest}
		} else {
			s.Ping = []string{g.Guest}
		}
	}
	reply := ui.Response{Post: &s}
	if running != nil {
		reply.Then = []ui.Screen{hostQuestion(g, running)}
	}
	return reply, c.Store.Save(ctx, c.ID, append(others, g)...)
}

// whilePending lets a handler see only a challenge that is still open.
func whilePending(handle Handler) Handler {
	return func(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
		if g.Status == sessions.Pending {
			return handle(ctx, c, g)
		}
		if _, playing := g.Side(c.User); !playing && g.Status != sessions.Closed {
			return ui.Response{}, phrase.Refuse("{guest} has already accepted this challenge. "+
				"Use `/nim challenge` to start your own.", ui.Member("guest", g.Guest))
		}
		return showBoard(ctx, c, g)
	}
}

func decline(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if c.User != g.Guest {
		return ui.Response{}, phrase.Refuse("Only {guest} can decline this challenge.", ui.Member("guest", g.Guest))
	}
	g.Close(sessions.Declined, c.Now)
	return save(ctx, c, showBoard, g)
}

func cancel(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if c.User != g.Host && !c.Moderator {
		return ui.Response{}, phrase.Refuse("Only {host} or a moderator can cancel this challenge.",
			ui.Member("host", g.Host))
	}
	g.Close(sessions.Cancelled, c.Now)
	return save(ctx, c, showBoard, g)
}
