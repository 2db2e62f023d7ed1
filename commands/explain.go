package commands

import (
	"context"
	"errors"
	"slices"
	"strings"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const explainVerb verb = "explain"

var explainCommand = command{
	Spec: Spec{Name: "explain", Description: "Show who wins a position and why", Options: []OptionSpec{
		{Name: "heaps", Description: "A position, like 3 4 5 (default: your game)"}, variantOption, misereOption, maxOption, privateOption,
	}},
	run:    explainTyped,
	public: func(r Request) bool { return r.text("heaps") != "" && !r.flag("private") },
	controls: map[verb]handler{
		explainVerb: onGame(helped(explainGame)),
		pageVerb:    turnPage,
	},
}

func explainTyped(ctx context.Context, c *call) (Reply, error) {
	if !slices.ContainsFunc(c.Options, func(o Option) bool { return o.Name != "private" }) {
		return explainCurrent(ctx, c)
	}
	rules, err := c.rules()
	if err != nil {
		return Reply{}, err
	}
	if c.text("heaps") == "" {
		g, err := c.store.Current(ctx, c.Channel, c.User)
		if err != nil {
			return Reply{}, err
		}
		if g != nil && (c.text("variant") == "" || rules.Variant == g.Play.Rules.Variant && c.admit(g) == nil) {
			return helped(explainWithFlags(rules))(ctx, c, g)
		}
	}
	heaps, _, err := engine.ChooseBoard(rules, c.text("heaps"), engine.First, c.rng)
	if err != nil {
		return Reply{}, err
	}
	play, err := engine.Replay(rules, heaps, "")
	if err != nil {
		return Reply{}, err
	}
	return c.explainAside(ctx, play, c.flag("private"))
}

// explainAside explains a position other than the caller's game. It could be
// the same one in all but name, so it counts as help in that game too.
func (c *call) explainAside(ctx context.Context, play engine.Game, private bool) (Reply, error) {
	own, err := c.store.Running(ctx, c.Channel, c.User)
	switch {
	case err != nil:
		return Reply{}, err
	case own == nil:
		return c.explain(ctx, play, private)
	case own.Kind == sessions.Duel && sameHeaps(own.Play.Position.Heaps, play.Position.Heaps):
		return Reply{}, errNoHelp
	}
	own.Assisted = true
	return c.explain(ctx, play, private, own)
}

func explainCurrent(ctx context.Context, c *call) (Reply, error) {
	reply, err := onGame(helped(explainGame))(ctx, c)
	if errors.Is(err, errNoGame) {
		return Reply{}, refuse("You have no game running here to explain. Give a position, as in `/nim explain heaps:3 4 5`, or use `/nim start`.")
	}
	return reply, err
}

func sameHeaps(a, b []int) bool {
	sizes := func(heaps []int) []int {
		return slices.DeleteFunc(slices.Sorted(slices.Values(heaps)), func(h int) bool { return h == 0 })
	}
	return slices.Equal(sizes(a), sizes(b))
}

func explainGame(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	return c.explain(ctx, g.Play, c.secret(g), g)
}

// explainWithFlags explains a game's heaps as if the flags that were given applied.
func explainWithFlags(given engine.Rules) gameHandler {
	return func(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
		rules := g.Play.Rules
		if c.text("misere") != "" {
			rules.Misere = given.Misere
		}
		if given.Max > 0 {
			rules.Max = given.Max
		}
		if rules == g.Play.Rules {
			return explainGame(ctx, c, g)
		}
		play, err := underRules(g.Play, rules)
		if err != nil {
			return Reply{}, err
		}
		return c.explain(ctx, play, c.secret(g), g)
	}
}

// underRules is a game's position with other flags.
func underRules(play engine.Game, rules engine.Rules) (engine.Game, error) {
	if same, err := engine.Replay(rules, play.Start(), play.Log()); err == nil {
		return same, nil
	}
	// A new cap forbids an earlier move. The heaps alone will do, unless the last move closed some.
	fresh, err := engine.Replay(rules, play.Position.Heaps, "")
	if err == nil && !slices.Equal(fresh.Legal().Heaps(), rules.Legal(play.Position).Heaps()) {
		err = refuse("This game has had a move above that `max`, and which heaps are open depends on its moves. Leave `max` out, or give `heaps` too.")
	}
	return fresh, err
}

func (c *call) secret(g *sessions.Game) bool {
	return g.Private || g.Show == sessions.ShowHidden || c.flag("private")
}

// explain posts the summary of a position, saving the games that it helps.
func (c *call) explain(ctx context.Context, play engine.Game, private bool, helps ...*sessions.Game) (Reply, error) {
	t := sessions.NewTopic(c.Guild, c.User, sessions.Setup{Play: play, Private: private}, c.now)
	m, err := c.summary(ctx, t, "")
	if err == nil {
		err = c.store.AddTopic(ctx, t) // first, so that its failure leaves the games unchanged
	}
	if err != nil {
		return Reply{}, err
	}
	return Reply{Post: &m}, c.store.Save(ctx, c.ID, helps...)
}

// summary is the whole explanation in one message, under an optional first line.
func (c *call) summary(ctx context.Context, t *sessions.Topic, lead string) (Message, error) {
	s, err := c.strategy(ctx, t.Play)
	if err != nil {
		return Message{}, err
	}
	st := t.Play.State
	e := s.Explain(st.Position)
	if midTurn(st) {
		lead = lines(lead, "Right now: "+render.Hint(s.Advise(st))+" What follows is about the start of this turn.")
	}
	facts := lines(bold(render.Heading(st.Rules)), lead, render.Heaps(st.Position.Heaps), codeBlock(render.FigureText(e.Measure.Figure, nil)),
		bold(e.Verdict), render.WinningMoves(e.Winning, e.Lost))
	m := Message{Private: t.Private, Rows: []Row{buttons(pageControl(t, 1).button("Step by step", Primary))}}
	// On the largest boards the last paragraphs give way. Step by step has them all.
	for why := render.Why(e); ; why = why[:len(why)-1] {
		if m.Text = facts + "\n\n" + strings.Join(why, "\n"); fits(m.Text) || len(why) == 0 {
			break
		}
	}
	step := engine.Step{Board: st.Position}
	if e.Measure.Figure.Sum != nil {
		step.Figure = e.Measure.Figure
	}
	m.Picture = picture(c.pictures.Step(st.Rules, step))
	return m, nil
}
