package commands

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

// call is one attempt at answering a request.
type call struct {
	*Nim
	Request
	control control // of a tap or a form
	now     time.Time
	rng     *rand.Rand
}

func (r Request) option(name string) (Option, bool) {
	i := slices.IndexFunc(r.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return r.Options[i], true
}

// text is an option's value, or "" if it was left out.
func (r Request) text(name string) string {
	o, _ := r.option(name)
	return o.Value
}

func (r Request) flag(name string) bool { return r.text(name) == "true" }

func (c *call) place() sessions.Place { return sessions.Place{Guild: c.Guild, Channel: c.Channel} }

func (c *call) strategy(ctx context.Context, play engine.Game) (*engine.Strategy, error) {
	return c.solver.Solve(ctx, play.Rules, play.Start())
}

// whisper is a private message.
func whisper(text string, rows ...Row) Reply {
	return Reply{Post: &Message{Text: text, Rows: rows, Private: true}}
}

// privately replaces the tapped message if only the member sees it, and otherwise posts anew.
func (c *call) privately(m Message) Reply {
	m.Private = true
	if c.OnPrivate {
		return Reply{Update: &m}
	}
	return Reply{Post: &m}
}

func refuse(format string, args ...any) error { return engine.Refusal(fmt.Sprintf(format, args...)) }

func buttons(all ...Button) Row { return Row{Buttons: all} }

func picture(p render.Picture) *Picture { return &Picture{PNG: p.PNG, Alt: p.Alt} }

func mention(member string) string {
	if member == "" {
		return "a former member"
	}
	return "<@" + member + ">"
}

func bold(text string) string { return "**" + text + "**" }

// small sets a line in Discord's small print.
func small(text string) string { return "-# " + text }

func codeBlock(text string) string {
	if text == "" {
		return ""
	}
	return "```\n" + text + "\n```"
}

// lines joins the ones that aren't empty.
func lines(all ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(all), func(line string) bool { return line == "" }), "\n")
}

const maxText = 2000

// fits counts as Discord's strictest check does, in UTF-16 units.
func fits(text string) bool {
	return len(text) <= maxText || len(utf16.Encode([]rune(text))) <= maxText
}

func counted(n int, noun string) string {
	return strconv.Itoa(n) + " " + noun + choose(n == 1, "", "s")
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
