package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	typeMoveVerb ui.Verb = "type-move"
	undoVerb     ui.Verb = "undo"
)

// MoveCommand is /nim move.
var MoveCommand = call.Command{
	Name:        call.MoveCommandName,
	Description: phrase.New("Type a move instead of tapping it"),
	Purpose:     call.DuringGame,
	Options: []call.Option{{
		Name:        "move",
		Description: phrase.New("The heap, then how many to take: `3:2` takes 2 from heap 3"),
		Required:    true,
	}},
	Run: OnGame(playMove),
	Controls: call.Controls{
		ui.MoveVerb:  OnGame(playMove),
		typeMoveVerb: call.AskMove(ui.MoveVerb),
		undoVerb:     OnGame(WithHelp(undo)),
	},
}

// moveControls let a member make a game's next move. Taps would give a memory
// game's sizes away, so its moves are typed.
func moveControls(g *sessions.Game, path []int, own ...ui.Button) (prompt phrase.Phrase, rows []ui.Row) {
	if g.Show != sessions.ShowHidden || g.Play.AwaitsAnswer() {
		to := call.Target{Verb: ui.MoveVerb, Key: g.ID, Turn: g.Revision}
		return call.Picker{State: g.Play.State, To: to}.Step(path, own...)
	}
	fields := call.TypeMoveFields{
		Turn: g.Revision, Example: g.Play.Rules.Example().String(), HasPins: g.Play.Position.HasPins(),
	}
	// Translators: a button that opens a box in which to type a move.
	typeIt := ui.Control{Verb: typeMoveVerb, Key: g.ID}.With(fields).Button(phrase.New("Move"), chat.Primary)
	return prompt, []ui.Row{ui.Buttons(typeIt.WithEmoji("✏️")), ui.Buttons(own...)}
}

func playMove(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Kind == sessions.Group {
		return vote(ctx, c, g)
	}
	return inPlay(takeTurn)(ctx, c, g)
}

func takeTurn(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if actor := g.Player(g.Play.Actor()); actor != c.User {
		return ui.Response{}, phrase.Refuse("It is {player}'s turn. If they seem to be away, tap {button}.",
			ui.Member("player", actor), quote(g, nudgeButton(g)))
	}
	pick, err := readMove(&c.Caller, g)
	if err != nil {
		return ui.Response{}, err
	}
	if !pick.Whole {
		s, err := boardScreen(ctx, c, g, pick.Path)
		return ui.Response{Update: &s}, err
	}
	return playTurn(ctx, c, showBoard, g, pick.Act)
}

// readMove is ReadPick, with refusals that keep a memory game's sizes secret.
func readMove(c *call.Caller, g *sessions.Game) (call.Picked, error) {
	pick, err := call.ReadPick(c, g.Play.State)
	if err != nil && g.Show == sessions.ShowHidden {
		return call.Picked{}, move.WithoutSizes(err)
	}
	return pick, err
}

func undoButton(g *sessions.Game) ui.Button {
	// Translators: a button that takes back a move. It must differ from "Cancel", "Back" and "Go back".
	b := gameControl(undoVerb, g).Button(phrase.New("Undo"), chat.Plain).WithEmoji("↩️")
	b.Disabled = isOpening(g)
	return b
}

func undo(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if !g.Undo(c.Now) {
		return ui.Response{}, phrase.Refuse("You have not moved yet, so there is nothing to take back.")
	}
	return save(ctx, c, showBoard, g)
}
