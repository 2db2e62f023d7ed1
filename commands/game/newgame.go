package game

import (
	"context"
	"slices"
	"strconv"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	newRuleVerb    ui.Verb = "new-rule"    // the menu of featured rules
	newVariantVerb ui.Verb = "new-variant" // a menu of all the variants
	newSizeVerb    ui.Verb = "new-size"
	newLevelVerb   ui.Verb = "new-level"
	newSoloVerb    ui.Verb = "new-solo"
	newDuelVerb    ui.Verb = "new-duel"
)

// newGameControls set up a game by taps. Each carries every choice so far, so nothing is stored until it starts.
var newGameControls = call.Controls{
	ui.NewGameVerb: openNewGame,
	newRuleVerb:    onChoices(pickFeatured),
	newVariantVerb: onChoices(showChoices),
	newSizeVerb:    onChoices(showChoices),
	newLevelVerb:   onChoices(showChoices),
	newSoloVerb:    onChoices(startChosenSolo),
	newDuelVerb:    onChoices(startChosenDuel),
}

// choices are a new game's options. They begin as ui.RulesFields do.
type choices struct {
	Variant string
	Misere  bool
	Max     int
	Large   bool
	Level   int  // an index into levels
	Private bool // New game was tapped on a private message
	Menu    int  // keeps apart the ids of the menus that share a long list
}

var levels = []struct {
	level engine.Level
	label phrase.Phrase
}{
	{engine.Easy, phrase.New("Easy bot")},
	{engine.Medium, phrase.New("Medium bot")},
	{engine.Perfect, phrase.New("Perfect bot")},
}

var featuredRules = []struct {
	meaning phrase.Phrase
	rules   engine.Rules
}{
	{phrase.New("The last match wins"), variants.Classic()},
	{phrase.New("The last match loses"), engine.Rules{Variant: variants.Nim, Misere: true}},
	{phrase.New("Take 3 at most"), engine.Rules{Variant: variants.Nim, Max: 3}},
	{phrase.New("Take up to twice the last move"), engine.Rules{Variant: variants.Fibonacci}},
	{phrase.New("Move a queen to the corner"), engine.Rules{Variant: variants.Wythoff}},
	{phrase.New("Knock down one or two pins"), engine.Rules{Variant: variants.Kayles}},
}

// moreRules is the value of the featured menu's last entry.
const moreRules = "more"

func (ch choices) withRules(r engine.Rules) choices {
	ch.Variant, ch.Misere, ch.Max = r.Variant.Name(), r.Misere, r.Max
	return ch
}

func (ch choices) control(v ui.Verb) ui.Control { return ui.Control{Verb: v}.With(ch) }

type choicesHandler func(context.Context, *call.Call, choices, engine.Rules) (ui.Response, error)

func onChoices(handle choicesHandler) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		ch := ui.Fields[choices](c.Tapped)
		if c.Tapped.Verb == newVariantVerb {
			ch.Variant, ch.Misere, ch.Max = c.Value, false, 0
		}
		variant, err := variants.Decode(ch.Variant)
		rules := engine.Rules{Variant: variant, Misere: ch.Misere, Max: ch.Max}
		if err != nil || !variant.Named() || rules.Validate() != nil || ch.Level >= len(levels) {
			return ui.Response{}, call.ErrUnknown
		}
		return handle(ctx, c, ch, rules)
	}
}

func openNewGame(_ context.Context, c *call.Call) (ui.Response, error) {
	rules := variants.Classic()
	s := choicesScreen(c, choices{Private: c.OnPrivate}.withRules(rules), rules)
	return ui.Response{Post: &s}, nil
}

func showChoices(_ context.Context, c *call.Call, ch choices, rules engine.Rules) (ui.Response, error) {
	return c.ReplyPrivately(choicesScreen(c, ch, rules)), nil
}

func pickFeatured(ctx context.Context, c *call.Call, ch choices, _ engine.Rules) (ui.Response, error) {
	if c.Value == moreRules {
		return c.ReplyPrivately(allRulesScreen(ch)), nil
	}
	i, err := strconv.Atoi(c.Value)
	if err != nil || i < 0 || i >= len(featuredRules) {
		return ui.Response{}, call.ErrUnknown
	}
	rules := featuredRules[i].rules
	return showChoices(ctx, c, ch.withRules(rules), rules)
}

func choicesScreen(c *call.Call, ch choices, rules engine.Rules) ui.Screen {
	menu := &ui.Menu{Control: ch.control(newRuleVerb), Placeholder: phrase.New("Choose another rule")}
	for i, featured := range featuredRules {
		menu.Choices = append(menu.Choices,
			ui.Choice{Label: featured.meaning, Value: strconv.Itoa(i), Description: featured.rules.Name()})
	}
	menu.Choices = append(menu.Choices, ui.Choice{Label: phrase.New("More rules…"), Value: moreRules})

	small, large := ch, ch
	small.Large, large.Large = false, true
	sizeRow := ui.Buttons(
		optionButton(small.control(newSizeVerb), phrase.New("Small board"), !ch.Large),
		optionButton(large.control(newSizeVerb), phrase.New("Large board"), ch.Large))
	var levelRow ui.Row
	for i, l := range levels {
		other := ch
		other.Level = i
		levelRow.Buttons = append(levelRow.Buttons, optionButton(other.control(newLevelVerb), l.label, i == ch.Level))
	}
	startRow := ui.Buttons(ch.control(newSoloVerb).Button(phrase.New("Play the bot"), chat.Success).WithEmoji("🤖"))
	if c.InSharedChat() {
		startRow.Buttons = append(startRow.Buttons,
			ch.control(newDuelVerb).Button(phrase.New("Play a friend"), chat.Success).WithEmoji("🤝"))
	}
	return ui.Screen{
		Text:    phrase.Lines(newGameTitle(), rules.Heading(), rules.MoveRule()),
		Rows:    []ui.Row{{Menu: menu}, sizeRow, levelRow, startRow},
		Private: true,
	}
}

func newGameTitle() phrase.Phrase { return ui.Bold(ui.NewGameButton().Label) }

// optionButton is one of a row of alternatives. The chosen one has a tick as well as a colour.
func optionButton(control ui.Control, label phrase.Phrase, chosen bool) ui.Button {
	if chosen {
		return control.Button(label, chat.Primary).WithEmoji("✅")
	}
	return control.Button(label, chat.Plain)
}

func allRulesScreen(ch choices) ui.Screen {
	s := ui.Screen{Text: phrase.Lines(newGameTitle(), phrase.New("Each variant is Nim with a different rule."))}
	placeholder := phrase.New("Choose a variant")
	for part := range slices.Chunk(variants.All(), ui.MaxChoices) {
		ch.Menu = len(s.Rows)
		menu := &ui.Menu{Control: ch.control(newVariantVerb), Placeholder: placeholder}
		for _, v := range part {
			menu.Choices = append(menu.Choices,
				ui.Choice{Label: ui.VariantName(v), Value: v.Name(), Description: v.Summary()})
		}
		s.Rows, placeholder = append(s.Rows, ui.Row{Menu: menu}), phrase.New("More variants")
	}
	s.Rows = append(s.Rows, ui.Buttons(ch.control(newSizeVerb).Button(ui.BackLabel(), chat.Plain)))
	return s
}

// setup is the chosen game, on a board that its host can win.
func (ch choices) setup(ctx context.Context, c *call.Call, rules engine.Rules) (sessions.Setup, error) {
	setup := sessions.Setup{
		Level: levels[ch.Level].level, Style: engine.Tricky, Show: sessions.ShowBoard, Standard: true, Large: ch.Large,
	}
	var err error
	setup.Play, err = drawAgainstBot(ctx, c, rules, setup, nil)
	return setup, err
}

func startChosenSolo(ctx context.Context, c *call.Call, ch choices, rules engine.Rules) (ui.Response, error) {
	setup, err := ch.setup(ctx, c, rules)
	if err != nil {
		return ui.Response{}, err
	}
	setup.Private = ch.Private
	return Begin(ctx, c, announceBoard, NewGame(c, sessions.Solo, setup), "")
}

// startChosenDuel posts an open challenge, which draws its own board.
func startChosenDuel(ctx context.Context, c *call.Call, ch choices, rules engine.Rules) (ui.Response, error) {
	setup, err := ch.setup(ctx, c, rules)
	if err != nil {
		return ui.Response{}, err
	}
	setup.Level = engine.Perfect // as in any challenge, for "Try again from here"
	return postChallenge(ctx, c, NewGame(c, sessions.Duel, setup))
}
