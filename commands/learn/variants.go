package learn

import (
	"context"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/explain"
	"nimbot/commands/learn/progress"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/render"
)

// A member meets a variant through its rules and a practice game. Its strategy is on a page of its own,
// so that they can look for it themselves first.

// chooseVariant serves a button, which names the variant, and the menu, whose value does.
func chooseVariant(_ context.Context, c *call.Call, _ progress.Standing) (ui.Screen, error) {
	rules, err := call.TappedRules(c)
	if err != nil {
		return ui.Screen{}, err
	}
	return variantScreen(rules.Variant)
}

// variantScreen gives a variant's rules, with a picture of one move.
func variantScreen(v *engine.Variant) (ui.Screen, error) {
	rules := engine.Rules{Variant: v}
	play, err := engine.NewGame(rules, deal.ExampleBoard(rules))
	if err != nil {
		return ui.Screen{}, err
	}
	legal := play.Legal()
	m := legal.At(legal.Len() / 2)
	example := phrase.Sentences(
		phrase.New("Here is one move on the board {heaps}.", move.HeapsArg(play.Start())),
		play.Did(move.Act{Move: m}, move.You()))
	route := progress.Route()
	place := phrase.New("Variant {number} of {all}",
		phrase.Int("number", slices.Index(route, v)+1), phrase.Int("all", len(route)))
	return ui.Screen{
		Text: ui.Paragraphs(
			phrase.Lines(ui.Small(place), ui.Bold(rules.Heading()), rules.MoveRule(), example),
			phrase.New("Play a practice game, with hints if you want them. Pass the test to master this variant.")),
		Picture: render.MoveMade(play.State, m),
		Rows: []ui.Row{ui.Buttons(
			practiceGameButton(rules),
			ui.RulesControl(strategyVerb, rules).Button(phrase.New("How to win"), chat.Plain),
			ui.TestButton(rules, chat.Plain),
			contentsButton(),
		)},
	}, nil
}

func practiceGameButton(rules engine.Rules) ui.Button {
	return ui.RulesControl(ui.PlayVerb, rules).Button(phrase.New("Practice game"), chat.Primary)
}

// learnGame opens the strategy of the game that Learn follows. Plain Nim's is the course, until the trick is known.
func learnGame(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	if !ui.Fields[ui.RulesFields](c.Tapped).NamesVariant() {
		return resumeCourse(ctx, c, s)
	}
	rules, err := call.TappedRules(c)
	if err != nil {
		return ui.Screen{}, err
	}
	if rules.Same(variants.Classic()) && !s.KnowsTrick() {
		return resumeCourse(ctx, c, s)
	}
	return showStrategy(ctx, c, s)
}

// showStrategy says how to win, and applies that to one board.
func showStrategy(ctx context.Context, c *call.Call, s progress.Standing) (ui.Screen, error) {
	rules, err := call.TappedRules(c)
	if err != nil {
		return ui.Screen{}, err
	}
	play, err := engine.NewGame(rules, deal.ExampleBoard(rules))
	if err != nil {
		return ui.Screen{}, err
	}
	if err := c.RequireNotTested(ctx, play); err != nil {
		return ui.Screen{}, err
	}
	var courseOffer phrase.Phrase
	if !s.KnowsTrick() {
		courseOffer = ui.Small(phrase.New("New to these ideas? The lessons teach them one at a time."))
	}
	heading := ui.Bold(phrase.New("How to win: {game}", phrase.Of("game", rules.Name())))
	method := phrase.Lines(heading, rules.HowToWin())
	screen := ui.Screen{
		Text: phrase.Lines(method, courseOffer), Brief: method,
		Rows: []ui.Row{ui.Buttons(practiceGameButton(rules), ui.TestButton(rules, chat.Plain), contentsButton())},
	}
	if secret, err := c.IsSecret(ctx, play); secret || err != nil {
		return screen, err
	}
	strategy, err := c.Solver.Strategy(ctx, play)
	if err != nil {
		return ui.Screen{}, err
	}
	example, picture := workedExample(c.Pictures, strategy, play)
	screen.Text, screen.Picture = phrase.Lines(ui.Paragraphs(method, example), courseOffer), picture
	if rules.Variant.Named() && len(strategy.Proof(play.Position)) > 0 {
		screen.Rows = append(screen.Rows, ui.Buttons(explain.WhyButton(rules, play.Start())))
	}
	return screen, nil
}

func workedExample(pictures *render.Painter, s *engine.Strategy, play engine.Game) (phrase.Phrase, render.Image) {
	why := s.Reason(play.Position)
	winning := move.Act{Move: why.Move} // the one that the gist speaks of
	text := phrase.Sentences(phrase.New("Try it on the board {heaps}.", move.HeapsArg(play.Start())),
		why.Rows, why.Gist)
	if !winning.Move.IsZero() {
		text = phrase.Lines(text,
			phrase.New("A winning move (tap to see): {move}", phrase.Of("move", ui.Spoiler(winning.Label()))))
	}
	return text, pictures.Page(play.Rules, engine.Page{Diagram: why.Diagram, Board: play.Position})
}
