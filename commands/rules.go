package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	rulesVerb verb = "rules"
	playVerb  verb = "play"
)

var rulesCommand = command{
	Spec:   Spec{Name: "rules", Description: "The rules of a variant, and how to win it", Options: []OptionSpec{variantOption, misereOption, maxOption}},
	run:    rulesTyped,
	public: func(r Request) bool { return r.text("variant") != "" },
	controls: map[verb]handler{
		rulesVerb: rulesPicked,
		playVerb:  playRules,
	},
}

// rulesControl carries a variant's name and its flags.
func rulesControl(v verb, r engine.Rules) control {
	return control{verb: v, detail: r.Variant.Name(), numbers: []int{choose(r.Misere, 1, 0), r.Max}}
}

func (c *call) controlRules(variant string) (engine.Rules, error) {
	v, err := engine.FindVariant(variant)
	if err != nil {
		return engine.Rules{}, err
	}
	r := engine.Rules{Variant: v, Misere: c.control.number(0) == 1, Max: c.control.number(1)}
	return r, r.Validate()
}

func playButton(r engine.Rules) Button { return rulesControl(playVerb, r).button("Play", Success) }

func rulesTyped(ctx context.Context, c *call) (Reply, error) {
	r, err := c.rules()
	if err != nil {
		return Reply{}, err
	}
	if c.text("variant") != "" {
		m, err := c.rulesPage(ctx, r)
		return Reply{Post: &m}, err
	}
	list := []string{bold("The variants of Nim"), "Choose one for its rule, an example and how to win."}
	for _, v := range engine.Variants() {
		list = append(list, "- "+bold(v.Name())+": "+v.Blurb())
	}
	return whisper(lines(list...), variantMenu(r)), nil
}

// variantMenu offers the variants that take the same flags.
func variantMenu(r engine.Rules) Row {
	menu := &Menu{ID: rulesControl(rulesVerb, r).id(), Placeholder: "Choose a variant"}
	for _, v := range engine.Variants() {
		if (engine.Rules{Variant: v, Misere: r.Misere, Max: r.Max}).Validate() == nil {
			menu.Choices = append(menu.Choices, Choice{Label: v.Name(), Value: v.Name(), Description: v.Blurb()})
		}
	}
	return Row{Menu: menu}
}

func rulesPicked(ctx context.Context, c *call) (Reply, error) {
	r, err := c.controlRules(c.Value)
	if err != nil {
		return Reply{}, err
	}
	m, err := c.rulesPage(ctx, r)
	m.Rows = append([]Row{variantMenu(r)}, m.Rows...)
	return c.privately(m), err
}

func (c *call) rulesPage(ctx context.Context, r engine.Rules) (Message, error) {
	example, err := c.example(ctx, r)
	return Message{
		Text: lines(bold(render.Heading(r)), r.Rule(), example, "How to win: ||"+r.Tip()+"||",
			small("The dots in the picture are positions to leave to your opponent.")),
		Picture: picture(render.Chart(r.Chart())),
		Rows:    []Row{buttons(playButton(r))},
	}, err
}

// exampleSteps is how much of a game the worked example shows.
const exampleSteps = 5

// example opens a game on the default board between two perfect players.
func (c *call) example(ctx context.Context, r engine.Rules) (string, error) {
	play, err := engine.NewGame(r, engine.DefaultBoard(r, engine.First))
	if err != nil {
		return "", err
	}
	s, err := c.strategy(ctx, play)
	if err != nil {
		return "", err
	}
	told := []string{fmt.Sprintf("A game from %s might go:", engine.FormatHeaps(play.Start()))}
	names := [2]string{"A", "B"}
	for range exampleSteps {
		act := s.Choose(play.State, engine.Perfect, engine.Smallest, c.rng)
		e := engine.Event{Act: act, Before: play.State}
		if play, err = play.Do(act); err != nil {
			return "", err
		}
		did := choose(e.Before.MustPropose(), "proposes taking ", "takes ") + act.Move.Words()
		if act.Answer != "" {
			did = choose(act.Answer == engine.Allow, "allows it", "vetoes it")
		}
		if !e.Stood().IsZero() {
			did += ", leaving " + engine.FormatHeaps(play.Position.Heaps)
		}
		told = append(told, "- "+names[e.Before.Actor()]+" "+did+".")
		if winner, over := play.Winner(); over {
			return lines(append(told, fmt.Sprintf("- %s has no move, so %s wins.", names[play.Mover], names[winner]))...), nil
		}
	}
	return lines(append(told, "- And so on, until "+names[s.Leader(play.State)]+" wins.")...), nil
}

func playRules(ctx context.Context, c *call) (Reply, error) {
	r, err := c.controlRules(c.control.detail)
	if err != nil {
		return Reply{}, err
	}
	setup, err := c.setupFor(r)
	if err != nil {
		return Reply{}, err
	}
	setup.Private = c.OnPrivate
	return c.begin(ctx, c.post, c.newGame(sessions.Solo, setup), "")
}
