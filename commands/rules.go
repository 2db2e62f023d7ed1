package commands

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/game"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/render"
	"nimbot/sessions"
)

const (
	rulesVerb ui.Verb = "rules"
	mapVerb   ui.Verb = "map"
)

var rulesCommand = call.Command{
	Name:        "rules",
	Description: phrase.New("The rules of Nim or of a game like it, and how to win"),
	Purpose:     call.Learning,
	Options:     []call.Option{call.VariantOption, call.MisereOption, call.MaxOption},
	Run:         rulesTyped,
	Public:      func(o call.Options) bool { return o.Has("variant") },
	Controls: call.Controls{
		rulesVerb:       rulesPicked,
		mapVerb:         showMap,
		ui.PlayVerb:     playAt(engine.Perfect),
		ui.PlayEasyVerb: playAt(engine.Easy),
	},
}

// tappedRules are those of a RulesControl, or of the topic that stands in for a rule too long for one.
func tappedRules(ctx context.Context, c *call.Call) (engine.Rules, error) {
	if isInTopic := c.Tapped.Key != ""; isInTopic {
		t, err := call.FindTopic(ctx, c)
		if err != nil {
			return engine.Rules{}, err
		}
		return t.Play.Rules, nil
	}
	return call.TappedRules(c)
}

func rulesTyped(ctx context.Context, c *call.Call) (ui.Response, error) {
	r, err := c.Options.Rules()
	if err != nil {
		return ui.Response{}, err
	}
	if !c.Options.Has("variant") {
		return ui.PrivateReply(variantList(), variantMenus(r)...), nil
	}
	s, err := rulesPage(ctx, c, r)
	return ui.Response{Post: &s}, err
}

func variantList() phrase.Phrase {
	lines := []phrase.Phrase{
		phrase.New("A **variant** is Nim with a different rule. Choose one to see an example, and how to win."),
	}
	group := ""
	for _, v := range variants.All() {
		if heading := v.Group(); heading.String() != group {
			group = heading.String()
			lines = append(lines, ui.Bold(heading))
		}
		lines = append(lines, ui.Bullet(ui.Dotted(ui.Code(v.Name()), v.Summary())))
	}
	return phrase.Lines(append(lines, phrase.New("Or invent a rule: `/nim rules variant:take 1 3 4`."))...)
}

// variantMenus offer the variants that take the same flags: Nim's own in one menu, and the other games in a second.
func variantMenus(r engine.Rules) []ui.Row {
	var rows []ui.Row
	for _, v := range variants.All() {
		flagged := engine.Rules{Variant: v, Misere: r.Misere, Max: r.Max}
		if flagged.Validate() != nil {
			continue
		}
		if len(rows) == 0 {
			rows = append(rows, variantMenu(flagged, phrase.New("Choose a variant")))
		} else if len(rows) == 1 && !v.Words.Group.IsZero() {
			rows = append(rows, variantMenu(flagged, phrase.New("Or choose another game")))
		}
		menu := rows[len(rows)-1].Menu
		menu.Choices = append(menu.Choices,
			ui.Choice{Label: phrase.Verbatim(v.Name()), Value: v.Name(), Description: v.Summary()})
	}
	return rows
}

func variantMenu(first engine.Rules, placeholder phrase.Phrase) ui.Row {
	return ui.Row{Menu: &ui.Menu{Control: ui.RulesControl(rulesVerb, first), Placeholder: placeholder}}
}

func rulesPicked(ctx context.Context, c *call.Call) (ui.Response, error) {
	r, err := tappedRules(ctx, c)
	if err != nil {
		return ui.Response{}, err
	}
	s, err := rulesPage(ctx, c, r)
	s.Rows = append(variantMenus(r), s.Rows...)
	return c.ReplyPrivately(s), err
}

func rulesPage(ctx context.Context, c *call.Call, r engine.Rules) (ui.Screen, error) {
	play, err := engine.NewGame(r, deal.ExampleBoard(r))
	if err != nil {
		return ui.Screen{}, err
	}
	strategy, err := c.Solver.Strategy(ctx, play)
	if err != nil {
		return ui.Screen{}, err
	}
	example, err := playExample(strategy, play, c.Rand())
	if err != nil {
		return ui.Screen{}, err
	}
	playControl, mapControl := ui.RulesControl(ui.PlayVerb, r), ui.RulesControl(mapVerb, r)
	if !r.Variant.Named() {
		t := c.NewTopic(sessions.Setup{Play: play})
		if err := c.Store.AddTopic(ctx, t); err != nil {
			return ui.Screen{}, err
		}
		playControl, mapControl = ui.Control{Verb: ui.PlayVerb, Key: t.ID}, ui.Control{Verb: mapVerb, Key: t.ID}
	}
	rule := phrase.Lines(ui.Bold(r.Heading()), r.MoveRule(), r.Remarks(play.Position))
	tip := phrase.New("How to win (tap to see): {tip}", phrase.Of("tip", ui.Spoiler(r.HowToWin())))
	return ui.Screen{
		Text:    phrase.Lines(rule, example.text, tip, ui.Small(r.Variant.Origin())),
		Brief:   phrase.Lines(rule, tip),
		Picture: example.picture,
		Rows: []ui.Row{ui.Buttons(
			playControl.Button(ui.PlayLabel(), chat.Success),
			mapControl.Button(phrase.New("Map of balanced boards"), chat.Plain),
		)},
	}, nil
}

func showMap(ctx context.Context, c *call.Call) (ui.Response, error) {
	r, err := tappedRules(ctx, c)
	if err != nil {
		return ui.Response{}, err
	}
	if err := game.RequireUntested(ctx, c, r); err != nil {
		return ui.Response{}, err
	}
	chart := r.Chart()
	text := phrase.Lines(ui.Bold(r.Heading()), render.MapKey(chart))
	return ui.Response{Post: &ui.Screen{Text: text, Picture: render.Map(chart), Private: true}}, nil
}

func playAt(level engine.Level) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		r, err := tappedRules(ctx, c)
		if err != nil {
			return ui.Response{}, err
		}
		setup, err := c.Options.SetupFor(r, c.Rand())
		if err != nil {
			return ui.Response{}, err
		}
		setup.Level, setup.Private = level, c.OnPrivate
		return game.Begin(ctx, c, game.PostBoard, game.NewGame(c, sessions.Solo, setup), "")
	}
}
