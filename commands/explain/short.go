package explain

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/game"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/render"
	"nimbot/sessions"
)

const showChannelVerb ui.Verb = "show-channel"

// explainTapped is the Explain button. On a member's own game it is short and private.
// On a group game it is for the whole channel.
func explainTapped(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Kind == sessions.Group {
		return explainGame(ctx, c, g)
	}
	strategy, err := c.Solver.Strategy(ctx, g.Play)
	if err != nil {
		return ui.Response{}, err
	}
	cost, err := c.ShowAnswer(ctx, g.Play)
	if err != nil {
		return ui.Response{}, err
	}
	t := c.NewTopic(sessions.Setup{Play: g.Play, Private: true})
	var buttons []ui.Button
	if cost.IsZero() && c.InSharedChat() && !c.Posting.KeepsPrivate() {
		// Translators: a button that posts a private explanation for everyone to see.
		show := ui.Control{Verb: showChannelVerb, Key: t.ID}.Button(phrase.New("Show the channel"), chat.Plain)
		buttons = append(buttons, show)
	}
	if back, offered := game.GoBackButton(strategy, g); offered {
		buttons = append(buttons, back)
	}
	s := shortScreen(c, strategy, t, buttons...)
	s.AddPrivateNote(cost)
	// The topic is stored first, so that its failure leaves the game unchanged.
	if err := c.Store.AddTopic(ctx, t); err != nil {
		return ui.Response{}, err
	}
	return ui.Response{Post: &s}, c.Store.Save(ctx, c.ID, g)
}

// shortScreen is the verdict, the move and the picture.
func shortScreen(c *call.Call, strategy *engine.Strategy, t *sessions.Topic, more ...ui.Button) ui.Screen {
	st := t.Play.State
	short := strategy.Short(st)
	buttons := append([]ui.Button{pageControl(t, 1).Button(phrase.New("Step by step"), chat.Primary)}, more...)
	return ui.Screen{
		Text:     phrase.Lines(ui.Bold(short.Verdict), short.Text, render.HeapsLine(st.Rules, st.Position)),
		Picture:  c.Pictures.Short(st, short),
		Rows:     []ui.Row{ui.Buttons(buttons...)},
		Private:  t.Private,
		Language: call.LanguageOf(t.Setup),
	}
}

// showChannel posts a private explanation for everyone, unless it has become a secret since.
func showChannel(ctx context.Context, c *call.Call) (ui.Response, error) {
	private, err := call.FindTopic(ctx, c)
	if err != nil {
		return ui.Response{}, err
	}
	if private.Host != c.User {
		return ui.Response{}, call.ErrUnknown
	}
	if err := c.RequireNotTested(ctx, private.Play); err != nil {
		return ui.Response{}, err
	}
	secret, err := c.IsSecret(ctx, private.Play)
	if err != nil {
		return ui.Response{}, err
	}
	if secret {
		return ui.Response{}, phrase.Refuse("This board is today's puzzle, so I can't show everyone the answer.")
	}
	strategy, err := c.Solver.Strategy(ctx, private.Play)
	if err != nil {
		return ui.Response{}, err
	}
	t := c.NewTopic(sessions.Setup{Play: private.Play})
	s := shortScreen(c, strategy, t)
	s.Text = phrase.Lines(s.Text, ui.Small(t.Play.Rules.Heading()))
	return ui.Response{Post: &s}, c.Store.AddTopic(ctx, t)
}
