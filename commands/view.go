package commands

import (
	"context"
	"fmt"
	"slices"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

// view is a game's whole message. path is the part of a move chosen so far.
func (c *call) view(ctx context.Context, g *sessions.Game, path []int) (Message, error) {
	if g.Status == sessions.Pending {
		return c.challengeView(g), nil
	}
	heading := bold(render.Heading(g.Play.Rules))
	if g.Status == sessions.Closed {
		return Message{Text: lines(heading, closing(g.Ending)), Private: g.Private}, nil
	}
	heaps, drawn := c.position(g)
	m := Message{Private: g.Private, Picture: drawn, Rows: boardRows(g, path)}
	table, measure, err := c.analysis(ctx, g)
	compose := func(table string) string {
		return lines(heading, ruleLine(g), tallyLine(g.Tally), narrate(g), heaps, table, measure, pickerPrompt(g.Play.State, path), footer(g))
	}
	if m.Text = compose(table); !fits(m.Text) {
		m.Text = compose("")
	}
	return m, err
}

// position is the heaps in words and as a picture, as far as the game shows them.
func (c *call) position(g *sessions.Game) (string, *Picture) {
	if g.Show == sessions.ShowHidden {
		return memorise(g), nil
	}
	return render.Heaps(g.Play.Position.Heaps), picture(c.pictures.Board(g.Play.State, render.Recent(g.Play)...))
}

// opening reports that a member has yet to make a first move.
func opening(g *sessions.Game) bool {
	_, hostMoved := g.Play.Undo(g.HostSeat)
	_, guestMoved := g.Play.Undo(g.HostSeat.Other())
	return !hostMoved || g.Kind == sessions.Duel && !guestMoved
}

// ruleLine stays on the board, except that plain Nim's is needed only once.
func ruleLine(g *sessions.Game) string {
	rules := g.Play.Rules
	if g.Status != sessions.Running || !opening(g) && rules.Max == 0 && rules.Variant.Familiar() {
		return ""
	}
	return rules.Rule()
}

// memorise gives a memory game's start, once, to players who may not have typed it.
func memorise(g *sessions.Game) string {
	switch {
	case g.Status != sessions.Running:
		return ""
	case opening(g) && (g.Standard || g.Private || g.Kind != sessions.Solo):
		return "Remember the start, as it is hidden once you move: " + bold(engine.FormatHeaps(g.Play.Start()))
	}
	return "The heaps are hidden: keep count in your head."
}

// analysis is what the levels of show above the board add.
func (c *call) analysis(ctx context.Context, g *sessions.Game) (table, measure string, err error) {
	if g.Status != sessions.Running || !g.Show.Includes(sessions.ShowXOR) {
		return "", "", nil
	}
	s, err := c.strategy(ctx, g.Play)
	if err != nil {
		return "", "", err
	}
	p := g.Play.Position
	m := s.Measure(p)
	if g.Show.Includes(sessions.ShowBinary) {
		table = codeBlock(render.FigureText(m.Figure, nil))
	}
	switch {
	case !g.Show.Includes(sessions.ShowMoves):
		return table, m.Text, nil
	case midTurn(g.Play.State):
		return table, lines(m.Text, render.Hint(s.Advise(g.Play.State))), nil
	}
	return table, lines(m.Text, render.WinningMoves(s.Winning(p), s.Lost(p))), nil
}

// midTurn reports that a move has been proposed or vetoed, so the position alone doesn't tell all.
func midTurn(st engine.State) bool { return !st.Proposal.IsZero() || !st.Vetoed.IsZero() }

func footer(g *sessions.Game) string {
	switch g.Kind {
	case sessions.Duel:
		return small(mention(g.Host) + " against " + mention(g.Guest))
	case sessions.Group:
		secrecy := choose(g.Status == sessions.Running, ". Votes are secret until the host closes them.", "")
		return small(fmt.Sprintf("Everyone against the %s bot, hosted by %s%s", g.Level, mention(g.Host), secrecy))
	}
	return small(fmt.Sprintf("%s against the %s bot", mention(g.Host), g.Level))
}

func boardRows(g *sessions.Game, path []int) []Row {
	if g.Status == sessions.Finished {
		return []Row{afterButtons(g)}
	}
	rows := moveRows(g, path)
	controls := playButtons(g)
	if len(path) == 0 {
		return append(rows, controls)
	}
	// A half-made move has a row with Back, which has room for all but Undo.
	last := &rows[len(rows)-1]
	last.Buttons = append(last.Buttons, slices.DeleteFunc(controls.Buttons, func(b Button) bool { return b.ID == gameControl(undoVerb, g).id() })...)
	return rows
}

func playButtons(g *sessions.Game) Row {
	button := func(v verb, label string) Button { return gameControl(v, g).button(label, Plain) }
	undo, resign := button(undoVerb, "Undo"), gameControl(resignVerb, g).button("Resign", Danger)
	undo.Disabled = opening(g)
	switch g.Kind {
	case sessions.Duel:
		return buttons(button(nudgeVerb, "Nudge"), resign)
	case sessions.Group:
		closeVote := gameControl(closeVerb, g).button("Close vote", Primary)
		return buttons(closeVote, button(countVerb, "Count"), button(explainVerb, "Explain"), undo, resign)
	}
	return offerCopy(g, button(hintVerb, "Hint"), button(explainVerb, "Explain"), undo, resign)
}

func moveRows(g *sessions.Game, path []int) []Row {
	move := gameControl(moveVerb, g)
	switch {
	case !g.Play.Proposal.IsZero():
		return []Row{buttons(move.about(string(engine.Allow)).button("Allow", Success), move.about(string(engine.Veto)).button("Veto", Danger))}
	case g.Show == sessions.ShowHidden:
		return []Row{buttons(typeButton(typeMoveVerb, move, g.Play.Rules, "Move"))}
	}
	return picker{g.Play.State, move}.rows(path)
}
