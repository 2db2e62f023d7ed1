package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	resignVerb        ui.Verb = "resign"
	confirmResignVerb ui.Verb = "resign-yes"
)

// ResignCommand is /nim resign.
var ResignCommand = call.Command{
	Name:        "resign",
	Description: phrase.New("Give up your game"),
	Purpose:     call.DuringGame,
	Run:         OnGame(resignTyped),
	Controls:    call.Controls{resignVerb: OnGame(inPlay(resign)), confirmResignVerb: OnGame(confirmResign)},
}

func resignButton(g *sessions.Game) ui.Button {
	// Translators: a button that gives up the game.
	return gameControl(resignVerb, g).Button(phrase.New("Resign"), chat.Danger).WithEmoji("🏳️")
}

// resignTyped asks a voter who also has a game of their own which one they mean.
func resignTyped(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	own, err := ownGameBehindGroup(ctx, c, g)
	if err != nil {
		return ui.Response{}, err
	}
	if own == nil || g.Host == c.User {
		return inPlay(resign)(ctx, c, g)
	}
	which := []ui.Button{gameControl(resignVerb, own).Button(phrase.New("Resign my game"), chat.Danger)}
	if c.ControlsGame(g) {
		which = append(which, gameControl(resignVerb, g).Button(phrase.New("Resign the channel's game"), chat.Danger))
	}
	text := phrase.New("This channel is playing a group game, and you have a game of your own. " +
		"Which one do you want to resign?")
	return ui.PrivateReply(text, ui.Buttons(which...)), nil
}

// resign asks first where an accidental tap would cost a result that matters.
func resign(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	var question phrase.Phrase
	switch side, _ := g.Side(c.User); {
	case g.Kind == sessions.Duel:
		question = phrase.New("Do you want to resign? {opponent} will win this game.",
			ui.Member("opponent", g.Player(side.Other())))
	case g.Test:
		question = phrase.New("Do you want to resign? You won't pass this test, but you can take a new one.")
	default:
		g.Resign(g.HostSeat, c.Now)
		return save(ctx, c, showBoard, g)
	}
	yes := gameControl(confirmResignVerb, g).Button(phrase.New("Yes, resign"), chat.Danger)
	return ui.PrivateReply(question, ui.Buttons(yes, ui.KeepPlayingButton())), nil
}

// confirmResign holds at any revision, since the opponent may move while the question is open.
func confirmResign(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	side, playing := g.Side(c.User)
	if !playing {
		return ui.Response{}, call.ErrUnknown
	}
	if g.Status != sessions.Running {
		return c.ReplyPrivately(EndedScreen(g)), nil
	}
	g.Resign(side, c.Now)
	return save(ctx, c, announceBoard, g)
}
