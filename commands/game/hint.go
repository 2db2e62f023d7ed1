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

const (
	hintVerb     ui.Verb = "hint"
	hintMoveVerb ui.Verb = "hint-move"
	goBackVerb   ui.Verb = "go-back"
)

// HintCommand is /nim hint.
var HintCommand = call.Command{
	Name:        "hint",
	Description: phrase.New("Get a private hint: first which heap, then the move"),
	Purpose:     call.DuringGame,
	Run:         OnGame(WithHelp(hint)),
	Controls: call.Controls{
		hintVerb:     OnGame(WithHelp(hint)),
		hintMoveVerb: OnGame(onHelpMessage(hint)),
		goBackVerb:   OnGame(onHelpMessage(goBack)),
	},
}

func hintButton(g *sessions.Game) ui.Button {
	return gameControl(hintVerb, g).Button(phrase.New("Hint"), chat.Plain).WithEmoji("💡")
}

// onHelpMessage is WithHelp for a button on a private hint or explanation.
// That message is not a board, so a stale tap must not replace it with one.
func onHelpMessage(handle Handler) Handler {
	return func(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
		if isStale(c, g) || g.Status != sessions.Running {
			text := phrase.New("The game has moved on since you asked. `/nim board` shows it as it is now.")
			return c.ReplyPrivately(ui.Screen{Text: text}), nil
		}
		return WithHelp(handle)(ctx, c, g)
	}
}

// hint names the heap. Asked again before the next move, it gives the move.
func hint(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	s, err := c.Solver.Strategy(ctx, g.Play)
	if err != nil {
		return ui.Response{}, err
	}
	cost, err := c.ShowAnswer(ctx, g.Play)
	if err != nil {
		return ui.Response{}, err
	}
	heapOnly, full := s.Hint(g.Play.State)
	shown := ui.Screen{Text: full, Private: true}
	switch {
	case s.Leader(g.Play.State) != g.HostSeat:
		shown = lostHint(s, g, full)
	case !heapOnly.IsZero() && !g.Hinted && cost.IsZero(): // a hint that costs a puzzle gives its whole answer
		more := gameControl(hintMoveVerb, g).Button(phrase.New("Show the move"), chat.Primary)
		shown.Text, shown.Rows = heapOnly, []ui.Row{ui.Buttons(more)}
	}
	shown.AddPrivateNote(cost)
	reply := ui.Response{Post: &shown}
	if c.Tapped.Verb == hintMoveVerb {
		reply = c.ReplyPrivately(shown)
	}
	g.Hinted = true
	return reply, c.Store.Save(ctx, c.ID, g)
}

// lostHint is for a position that can't be won. Playing on is advice only against a bot that makes mistakes.
func lostHint(s *engine.Strategy, g *sessions.Game, playOn phrase.Phrase) ui.Screen {
	verdict := playOn
	if g.Level == engine.Perfect {
		verdict = phrase.New("No move wins here, and I make no mistakes.")
	}
	advice := phrase.New("You had no winning move earlier, either. Tap **New game** for a board that you can win.")
	button := ui.NewGameButton()
	if back, ok := GoBackButton(s, g); ok {
		advice, button = phrase.New("Tap **Go back** to return to the last board that you could win."), back
	}
	return ui.Screen{Text: phrase.Lines(verdict, advice), Rows: []ui.Row{ui.Buttons(button)}, Private: true}
}

// GoBackButton is offered in a game against the bot that was once won, and is now lost.
func GoBackButton(s *engine.Strategy, g *sessions.Game) (b ui.Button, offered bool) {
	_, offered = lastWinnable(s, g)
	// Translators: a button that takes back moves, up to the last position that the player could win.
	return gameControl(goBackVerb, g).Button(phrase.New("Go back"), chat.Primary).WithEmoji("⏪"), offered
}

func lastWinnable(s *engine.Strategy, g *sessions.Game) (play engine.Game, found bool) {
	if s.Leader(g.Play.State) == g.HostSeat {
		return play, false
	}
	thrown := s.Review(g.Play, g.HostSeat).Thrown
	if thrown < 0 {
		return play, false
	}
	return g.Play.Rewind(thrown), true
}

func goBack(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	s, err := c.Solver.Strategy(ctx, g.Play)
	if err != nil {
		return ui.Response{}, err
	}
	earlier, found := lastWinnable(s, g)
	if !found {
		return ui.Response{}, call.ErrUnknown
	}
	g.ReturnTo(earlier, c.Now)
	return save(ctx, c, announceBoard, g)
}

// ExplainVerb explains the position of a running game.
const ExplainVerb ui.Verb = "explain"

func explainButton(g *sessions.Game) ui.Button {
	return gameControl(ExplainVerb, g).Button(ui.ExplainLabel(), chat.Plain).WithEmoji("📖")
}
