package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"nimbot/engine"
	"nimbot/sessions"
)

// The options of a game. Where there are choices, the first is the default.
var (
	heapsOption   = OptionSpec{Name: "heaps", Description: "The sizes of the heaps, like 3 4 5, or random"}
	variantOption = OptionSpec{Name: "variant", Description: "Which rules to play by (default: classic)", Autocomplete: true}
	misereOption  = OptionSpec{Name: "misere", Description: "The last move loses", Type: Boolean}
	maxOption     = OptionSpec{Name: "max", Description: "The most counters you may take from a heap in one move", Type: Integer, Min: 1, Max: engine.MaxSize}
	privateOption = OptionSpec{Name: "private", Description: "Only you see it", Type: Boolean}
	firstOption   = OptionSpec{Name: "first", Description: "Who starts (default: me, the player)", Choices: choices("me", "bot")}
	levelOption   = OptionSpec{
		Name: "level", Description: "How well the bot plays (default: perfect)",
		Choices: choices(engine.Perfect, engine.Medium, engine.Easy),
	}
	styleOption = OptionSpec{
		Name: "style", Description: "How the bot picks among its best moves (default: tricky)",
		Choices: choices(engine.Tricky, engine.Largest, engine.Smallest),
	}
	showOption = OptionSpec{
		Name: "show", Description: "How much the board tells you; hidden is a memory game (default: board)",
		Choices: choices(sessions.ShowBoard, sessions.ShowHidden, sessions.ShowXOR, sessions.ShowBinary, sessions.ShowMoves),
	}

	botGameOptions = []OptionSpec{heapsOption, variantOption, misereOption, maxOption, firstOption, levelOption, styleOption, showOption}
)

func choices[T ~string](values ...T) []Choice {
	all := make([]Choice, len(values))
	for i, v := range values {
		all[i] = Choice{Label: string(v), Value: string(v)}
	}
	return all
}

// choice reads an option that has fixed choices.
func (r Request) choice(spec OptionSpec) (string, error) {
	value := cmp.Or(r.text(spec.Name), spec.Choices[0].Value)
	var values []string
	for _, c := range spec.Choices {
		values = append(values, c.Value)
	}
	if !slices.Contains(values, value) {
		return "", refuse("`%s` must be one of: %s.", spec.Name, strings.Join(values, ", "))
	}
	return value, nil
}

// rules reads variant, misere and max.
func (r Request) rules() (engine.Rules, error) {
	v, err := engine.FindVariant(r.text("variant"))
	if err != nil {
		return engine.Rules{}, err
	}
	rules := engine.Rules{Variant: v, Misere: r.flag("misere")}
	if text := r.text("max"); text != "" {
		if rules.Max, err = strconv.Atoi(text); err != nil || rules.Max < 1 {
			return rules, refuse("`max` must be a whole number, 1 or more.")
		}
	}
	return rules, rules.Validate()
}

// setup reads the options of a new game.
func (c *call) setup() (sessions.Setup, error) {
	rules, err := c.rules()
	if err != nil {
		return sessions.Setup{}, err
	}
	return c.setupFor(rules)
}

func (c *call) setupFor(rules engine.Rules) (sessions.Setup, error) {
	first, firstErr := c.choice(firstOption)
	level, levelErr := c.choice(levelOption)
	style, styleErr := c.choice(styleOption)
	show, showErr := c.choice(showOption)
	s := sessions.Setup{
		Level: engine.Level(level), Style: engine.Style(style), Show: sessions.Show(show),
		Private: c.flag("private"), HostSeat: choose(first == "bot", engine.Second, engine.First),
	}
	heaps, standard, heapsErr := engine.ChooseBoard(rules, c.text("heaps"), s.HostSeat, c.rng)
	err := cmp.Or(firstErr, levelErr, styleErr, showErr, heapsErr)
	if err == nil {
		s.Standard = standard
		s.Play, err = engine.NewGame(rules, heaps)
	}
	return s, err
}

func suggestVariants(typed string) Reply {
	var reply Reply
	for _, v := range engine.SuggestVariants(typed) {
		reply.Suggestions = append(reply.Suggestions, Choice{Label: v.Label(), Value: v.Name()})
	}
	return reply
}
