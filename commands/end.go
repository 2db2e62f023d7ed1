package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/sessions"
)

const endAllVerb verb = "end-all"

var endCommand = command{
	Spec: Spec{Name: "end", Description: "Moderators: end a member's game, or every game in this channel", Options: []OptionSpec{
		{Name: "user", Description: "Whose game to end (default: everyone's)", Type: User},
	}},
	run:      end,
	controls: map[verb]handler{endAllVerb: endAll},
}

const errNotModerator = engine.Refusal("Ending games takes the Manage Messages permission. To end your own, use `/nim resign`.")

func end(ctx context.Context, c *call) (Reply, error) {
	if !c.Moderator {
		return Reply{}, errNotModerator
	}
	if member := c.text("user"); member != "" {
		return c.endOne(ctx, member)
	}
	open, err := c.store.Open(ctx, c.Channel)
	switch {
	case err != nil:
		return Reply{}, err
	case len(open) == 0:
		return Reply{}, refuse("No game is running in this channel.")
	}
	return whisper(
		fmt.Sprintf("End every game and challenge in this channel (%d now), with no result?", len(open)),
		buttons(control{verb: endAllVerb}.button("End all games", Danger), control{verb: keepVerb}.button("Keep playing", Plain)),
	), nil
}

func (c *call) endOne(ctx context.Context, member string) (Reply, error) {
	g, err := c.store.Running(ctx, c.Channel, member)
	if g == nil && err == nil {
		g, err = c.store.Running(ctx, c.Channel, sessions.Everyone)
	}
	if err != nil {
		return Reply{}, err
	}
	if g == nil || g.Kind == sessions.Group && g.Host != member {
		return Reply{}, refuse("%s has no game running in this channel.", mention(member))
	}
	g.Close(sessions.Moderated, c.now)
	return whisper(fmt.Sprintf("Ended %s's game, with no result.", mention(member))), c.store.Save(ctx, c.ID, g)
}

func endAll(ctx context.Context, c *call) (Reply, error) {
	if !c.Moderator {
		return Reply{}, errNotModerator
	}
	open, err := c.store.Open(ctx, c.Channel)
	if err != nil {
		return Reply{}, err
	}
	for _, g := range open {
		g.Close(sessions.Moderated, c.now)
	}
	return c.privately(Message{Text: fmt.Sprintf("Ended %s, with no result.", counted(len(open), "game"))}), c.store.Save(ctx, c.ID, open...)
}
