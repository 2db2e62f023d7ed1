package terminal

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"nimbot/engine"
	"nimbot/internal/render"
)

// Solve is the solve command.
type Solve struct {
	Heaps []string `arg:"" help:"The sizes of the heaps."`
	ruleFlags
	After []string `sep:"none" placeholder:"MOVES" help:"Moves already played from these heaps, such as 1:1,4:7."`
	JSON  bool     `help:"Print the heaps, the outcome (P or N) and the first 1,000 winning moves as JSON."`
}

const mostJSONMoves = 1000

type solution struct {
	Heaps        []int    `json:"heaps"`
	Outcome      string   `json:"outcome"`
	WinningMoves []string `json:"winning_moves"`
}

// Run explains the position.
func (s *Solve) Run(ctx context.Context, console Console) error {
	rules, err := s.rules()
	if err != nil {
		return err
	}
	p, err := s.position(rules)
	if err != nil {
		return err
	}
	strategy, err := engine.NewSolver().SolveFrom(ctx, rules, p)
	if err != nil {
		return err
	}
	if s.JSON {
		return json.NewEncoder(console.Out).Encode(solve(strategy, p))
	}
	e := strategy.Explain(p)
	lines := []string{
		render.Heading(rules), render.Heaps(p.Heaps), render.FigureText(e.Measure.Figure, nil),
		e.Measure.Text, e.Verdict, render.WinningMoves(e.Winning, e.Lost),
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	_, err = fmt.Fprintf(console.Out, "%s\n\n%s\n", strings.Join(lines, "\n"), strings.Join(render.Why(e), "\n"))
	return err
}

func (s *Solve) position(rules engine.Rules) (engine.Position, error) {
	heaps, err := engine.ParseHeaps(strings.Join(s.Heaps, " "))
	if err != nil {
		return engine.Position{}, err
	}
	p, err := rules.Start(heaps)
	if err != nil {
		return p, err
	}
	for i, text := range strings.FieldsFunc(strings.Join(s.After, ","), func(r rune) bool { return strings.ContainsRune(",;，", r) }) {
		st := engine.State{Rules: rules, Position: p}
		act, err := st.Read(text)
		if err == nil {
			err = st.Check(act)
		}
		if err != nil {
			return p, fmt.Errorf("move %d of --after, which takes commas between its moves: %w", i+1, err)
		}
		p = p.After(act.Move)
	}
	return p, nil
}

func solve(strategy *engine.Strategy, p engine.Position) solution {
	s := solution{Heaps: p.Heaps, Outcome: "N", WinningMoves: []string{}}
	if strategy.Lost(p) {
		s.Outcome = "P"
	}
	for _, m := range strategy.Winning(p).First(mostJSONMoves) {
		s.WinningMoves = append(s.WinningMoves, m.String())
	}
	return s
}
