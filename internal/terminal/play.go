package terminal

import (
	"bufio"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"nimbot/engine"
)

// Play is the play command.
type Play struct {
	Heaps []string `arg:"" optional:"" help:"The sizes of the heaps, or \"random\". A small board that you can win by default."`
	ruleFlags
	First    bool          `short:"f" help:"The computer moves first."`
	Level    engine.Level  `default:"perfect" enum:"easy,medium,perfect" help:"How well the computer plays: ${enum}."`
	Largest  bool          `short:"l" xor:"style" help:"The computer takes the most it can (the default)."`
	Smallest bool          `short:"s" xor:"style" help:"The computer takes the fewest it can."`
	Style    *engine.Style `xor:"style" enum:"largest,smallest,tricky" placeholder:"STYLE" help:"How the computer picks its move: ${enum}."`
	Color    bool          `short:"c" aliases:"colour" help:"Colour the output, even when it is piped."`
	Verbose  int           `short:"v" type:"counter" help:"Show the heaps (-v), their XOR (-vv), the binary table (-vvv) and the winning moves (-vvvv)."`
}

// Run plays one game, until it ends or the input does.
func (p *Play) Run(ctx context.Context, console Console) error {
	rules, err := p.rules()
	if err != nil {
		return err
	}
	m := match{
		out: console.Out, lines: bufio.NewReader(console.In), echo: !console.typed(), colour: p.Color || console.showsColour(),
		show: p.Verbose, level: p.Level, style: p.style(), rng: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
	}
	if p.First && slices.Contains(p.Heaps, "me") {
		return errors.New("--first takes no value: it makes the computer start, and without it you do")
	}
	if p.First {
		m.human = engine.Second
	}
	text := strings.Join(p.Heaps, " ")
	heaps, _, err := engine.ChooseBoard(rules, text, m.human, m.rng)
	if err != nil {
		return err
	}
	if m.game, err = engine.NewGame(rules, heaps); err != nil {
		return err
	}
	if m.strategy, err = engine.NewSolver().Solve(ctx, rules, heaps); err != nil {
		return err
	}
	// A piped game prints its moves alone, unless there is news in how it starts.
	asTyped := text == engine.FormatHeaps(m.game.Start())
	if console.typed() || !asTyped || !rules.Variant.Familiar() {
		m.introduce()
	}
	return m.run()
}

func (p *Play) style() engine.Style {
	switch {
	case p.Style != nil:
		return *p.Style
	case p.Smallest:
		return engine.Smallest
	}
	return engine.Largest
}
