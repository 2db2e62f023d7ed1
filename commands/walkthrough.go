package commands

import (
	"context"
	"fmt"

	"nimbot/internal/render"
	"nimbot/sessions"
)

const pageVerb verb = "page"

// pageControl turns to a page of a topic's explanation. Page 0 is the summary.
func pageControl(t *sessions.Topic, page int) control {
	return control{verb: pageVerb, key: t.ID, numbers: []int{page}}
}

func turnPage(ctx context.Context, c *call) (Reply, error) {
	t, err := c.topic(ctx)
	if err != nil {
		return Reply{}, err
	}
	page := max(0, c.control.number(0))
	if !c.OnPrivate {
		if refusal := c.presides(t.Host, t.HostActed, "You can read it at your own pace instead."); refusal != nil {
			return whisper(refusal.Error(), buttons(pageControl(t, max(1, page)).button("Read it privately", Primary))), nil //nolint:nilerr // the refusal is the reply
		}
	}
	m, err := c.page(ctx, t, page)
	if err != nil {
		return Reply{}, err
	}
	m.Private = c.OnPrivate
	return Reply{Update: &m}, c.attend(ctx, t)
}

// attend keeps a topic its host's for as long as they use it.
func (c *call) attend(ctx context.Context, t *sessions.Topic) error {
	if c.User != t.Host {
		return nil
	}
	t.HostActed = c.now
	return c.store.UpdateTopic(ctx, t)
}

func (c *call) page(ctx context.Context, t *sessions.Topic, page int) (Message, error) {
	switch {
	case page == 0 && t.Revealed:
		return c.puzzleView(ctx, t)
	case page == 0:
		return c.summary(ctx, t, "")
	}
	s, err := c.strategy(ctx, t.Play)
	if err != nil {
		return Message{}, err
	}
	rules, steps := t.Play.Rules, s.Explain(t.Play.Position).Steps
	page = min(page, len(steps))
	step := steps[page-1]
	next := pageControl(t, page+1).button("Next", Primary)
	next.Disabled = page == len(steps)
	return Message{
		Text: lines(
			bold(fmt.Sprintf("Step %d of %d · %s", page, len(steps), step.Title)), step.Text,
			render.Heaps(step.Board.Heaps), small(render.Heading(rules)),
		),
		Picture: picture(c.pictures.Step(rules, step)),
		Rows:    []Row{buttons(pageControl(t, page-1).button("Back", Plain), next)},
	}, nil
}
