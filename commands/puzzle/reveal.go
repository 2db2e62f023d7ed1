package puzzle

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/explain"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// reveal ends a hosted puzzle for everyone, and a day's puzzle for the caller alone.
func reveal(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Response, error) {
	switch {
	case p.Revealed:
		return updateCard(ctx, c, p)
	case p.IsDaily():
		return revealDaily(ctx, c, p)
	case c.User != p.Host && !c.Moderator && c.Now.Before(secretUntil(p)):
		// Translators: {when} is a time from now, such as "in 5 hours".
		return ui.Response{}, phrase.Refuse("That button is for the host, {host}, or a moderator. "+
			"Everyone else can use it {when}. Tap {button} to try the puzzle yourself.",
			ui.Member("host", p.Host), phrase.Of("when", ui.Timestamp(secretUntil(p), ui.Relative)),
			phrase.Of("button", call.Quote(answerButton(p), call.LanguageOf(p.Setup))))
	}
	whyPrivate, err := c.ShowAnswer(ctx, p.Play)
	if err != nil {
		return ui.Response{}, err
	}
	if !whyPrivate.IsZero() {
		s, err := solution(ctx, c, p, whyPrivate)
		return c.ReplyPrivately(s), err
	}
	if c.User == p.Host {
		p.HostActed = c.Now
	}
	if err := c.Store.Reveal(ctx, p); err != nil {
		return ui.Response{}, err
	}
	reply, err := updateCard(ctx, c, p)
	if c.OnPrivate && !p.Private { // a copy in a DM, below its card
		reply.Changed = []ui.Change{ui.ChangeTo(*reply.Update)}
	}
	return reply, err
}

// solution is a puzzle's explanation, under a note.
func solution(ctx context.Context, c *call.Call, p *sessions.Puzzle, note phrase.Phrase) (ui.Screen, error) {
	s, err := explain.Summary(ctx, c, p.Topic)
	if err != nil {
		return ui.Screen{}, err
	}
	head := phrase.Lines(ui.Bold(puzzleTitle(p)), note)
	s.Text, s.Brief = phrase.Lines(head, s.Text), phrase.Lines(head, s.Brief)
	s.Rows[0].Buttons = append(s.Rows[0].Buttons, anotherButton(p))
	return s, nil
}
