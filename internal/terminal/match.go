package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"
	"unicode"

	"nimbot/engine"
	"nimbot/internal/render"
)

// What each -v adds.
const (
	showHeaps = iota + 1
	showMeasure
	showTable
	showMoves
)

// ANSI colours.
const (
	red    = 31
	green  = 32
	yellow = 33
	cyan   = 36
)

// match is a game against the computer, as a dialogue of lines.
type match struct {
	out    io.Writer
	lines  *bufio.Reader
	echo   bool // input is piped, so nobody has seen it
	colour bool
	show   int

	game     engine.Game
	strategy *engine.Strategy
	human    engine.Player
	level    engine.Level
	style    engine.Style
	rng      *rand.Rand
}

func (m *match) introduce() {
	rules := m.game.Rules
	m.say(render.Heading(rules))
	m.say(rules.Rule())
	m.say(fmt.Sprintf("Type a move such as %s, ? for a hint, or q to quit.", rules.Example()))
	if m.show < showHeaps {
		m.say("You start from " + engine.FormatHeaps(m.game.Start()) + ". Keep count yourself, or add -v to see the heaps.")
	}
}

func (m *match) run() error {
	began := time.Now()
	for {
		if winner, over := m.game.Winner(); over {
			who := "I"
			if winner == m.human {
				who = "YOU"
			}
			m.say(m.paint(yellow, who+" WIN AFTER "+render.Clock(time.Since(began))))
			return nil
		}
		if m.game.Proposal.IsZero() && m.game.Vetoed.IsZero() {
			m.showPosition()
		}
		act, err := m.nextAct()
		if errors.Is(err, io.EOF) {
			m.say("")
			return nil
		}
		if err == nil {
			m.game, err = m.game.Do(act)
		}
		if err != nil {
			return err
		}
	}
}

func (m *match) showPosition() {
	p := m.game.Position
	if m.show >= showHeaps {
		m.say(render.Heaps(p.Heaps))
		if openings := render.Openings(m.game.State); openings != "" {
			m.say(openings)
		}
	}
	if m.show >= showMeasure {
		measure := m.strategy.Measure(p)
		if m.show >= showTable {
			m.say(render.FigureText(measure.Figure, func(digit string) string { return m.paint(red, digit) }))
		}
		m.say(measure.Text)
	}
	if m.show >= showMoves {
		m.say(render.WinningMoves(m.strategy.Winning(p), m.strategy.Lost(p)))
	}
}

func (m *match) nextAct() (engine.Act, error) {
	if m.game.Actor() == m.human {
		return m.ask()
	}
	act := m.strategy.Choose(m.game.State, m.level, m.style, m.rng)
	switch {
	case act.Answer != "":
		m.say(m.paint(cyan, "I "+strings.ToUpper(act.String())) + " " + m.game.Proposal.String())
	case m.game.MustPropose():
		m.say(m.paint(cyan, "I PROPOSE ") + notation + act.String())
	default:
		m.say(m.paint(cyan, "MY MOVE   ") + notation + act.String())
	}
	return act, nil
}

const notation = " ([Heap]:[Count]) "

// ask prompts until it has a legal act.
func (m *match) ask() (engine.Act, error) {
	prompt := m.paint(green, "YOUR MOVE?") + notation
	if !m.game.Proposal.IsZero() {
		prompt = m.paint(green, "ALLOW OR VETO?") + " ([A]llow/[V]eto) "
	}
	for {
		fmt.Fprint(m.out, prompt)
		line, err := m.readLine()
		if err != nil {
			return engine.Act{}, err
		}
		switch strings.ToLower(line) {
		case "q", "quit", "exit":
			return engine.Act{}, io.EOF
		case "?", "？", "hint", "help":
			m.say(render.Hint(m.strategy.Advise(m.game.State)))
			continue
		}
		act, err := m.game.Read(line)
		if err == nil {
			err = m.game.Check(act)
		}
		if err == nil {
			return act, nil
		}
		m.say(m.paint(red, render.Refusal(err, m.show < showHeaps)))
	}
}

func (m *match) readLine() (string, error) {
	line, err := m.lines.ReadString('\n')
	if line == "" {
		return "", err
	}
	line = strings.TrimSpace(line)
	if m.echo {
		m.say(fmt.Sprintf("%.200s", strings.Join(strings.FieldsFunc(line, unicode.IsControl), " ")))
	}
	return line, nil
}

func (m *match) say(line string) { fmt.Fprintln(m.out, line) }

func (m *match) paint(colour int, text string) string {
	if !m.colour {
		return text
	}
	return fmt.Sprintf("\x1b[%dm%s\x1b[0m", colour, text)
}
