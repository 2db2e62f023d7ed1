package game

import (
	"context"
	"errors"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const replaceVerb ui.Verb = "replace"

// ReplaceControls answer the question of whether a new game may end a running one.
var ReplaceControls = call.Controls{
	replaceVerb: confirmReplace,
	ui.KeepVerb: keep,
}

func startNewLabel() phrase.Phrase { return phrase.New("Start new game") }

// replaceQuestion asks a member before their running game is given up.
func replaceQuestion(running *sessions.Game, asked string, yes ui.Control, label phrase.Phrase) ui.Screen {
	return ui.Screen{
		Text:    replaceWarning(running, asked),
		Rows:    []ui.Row{ui.Buttons(yes.Button(label, chat.Danger), ui.KeepPlayingButton())},
		Private: true,
	}
}

func replaceWarning(running *sessions.Game, asked string) phrase.Phrase {
	switch running.Kind {
	case sessions.Group:
		return phrase.New("A group game is running here. Starting a new one ends it for everyone.")
	case sessions.Duel:
		side, _ := running.Side(asked)
		return phrase.New("You have a game against {opponent} running here. "+
			"Starting a new one counts as resigning.", ui.Member("opponent", running.Player(side.Other())))
	}
	return phrase.New("You have a game running here: {game}. Starting a new one ends it, with no result.",
		phrase.Of("game", running.Play.Rules.Name()))
}

// replaceFields are those of the yes to a new game, whose key is the new game's draft.
type replaceFields struct {
	Group  bool   // the new game is the channel's
	GiveUp string // the running game that it ends
}

// askToReplace stores a game that has yet to begin, and asks. It saves the games that
// led to it, which conflicts if the running game is an earlier tap's rematch of them.
func askToReplace(
	ctx context.Context, c *call.Call, g, running *sessions.Game, sources []*sessions.Game,
) (ui.Response, error) {
	if err := c.Store.Save(ctx, "", sources...); err != nil {
		return ui.Response{}, err
	}
	draft := sessions.Draft{Topic: c.NewTopic(g.Setup)}
	fields := replaceFields{Group: g.Kind == sessions.Group, GiveUp: running.ID}
	yes := ui.Control{Verb: replaceVerb, Key: draft.ID}.With(fields)
	asking := replaceQuestion(running, c.User, yes, startNewLabel())
	return ui.Response{Post: &asking}, c.Store.AddDraft(ctx, draft)
}

func confirmReplace(ctx context.Context, c *call.Call) (ui.Response, error) {
	// The game takes its draft's id, so a second yes finds it begun.
	begun, err := findGame(ctx, c)
	if err == nil {
		return announceBoard(ctx, c, begun)
	}
	if !errors.Is(err, sessions.ErrNotFound) {
		return ui.Response{}, err
	}
	draft, err := c.Store.Draft(ctx, c.Tapped.Key)
	if err != nil {
		return ui.Response{}, err
	}
	if draft.Host != c.User || !c.MayOpen(draft.Topic) {
		return ui.Response{}, call.ErrUnknown
	}
	fields := ui.Fields[replaceFields](c.Tapped)
	kind := sessions.Solo
	if fields.Group {
		kind = sessions.Group
	}
	g := NewGame(c, kind, draft.Setup)
	g.ID = draft.ID
	return Begin(ctx, c, announceBoard, g, fields.GiveUp)
}

func keep(_ context.Context, c *call.Call) (ui.Response, error) {
	text := phrase.New("Nothing has changed. If you have a game running, `/nim board` shows it.")
	return c.ReplyPrivately(ui.Screen{Text: text}), nil
}
