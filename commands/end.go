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
	open, err := c.store.Open(ctx, c.Channel)
	switch {
	case err != nil:
		return Reply{}, err
	case c.text("user") != "":
		return c.endOne(ctx, open, c.text("user"))
	case len(open) == 0:
		return Reply{}, refuse("No game is running in this channel.")
	}
	return whisper(
		fmt.Sprintf("End every game and challenge in this channel (%d now), with no result?", len(open)),
		buttons(control{verb: endAllVerb}.button("End all games", Danger), control{verb: keepVerb}.button("Keep playing", Plain)),
	), nil
}

// endOne closes a member's game and challenges or, if they have none, the group game that they host.
func (c *call) endOne(ctx context.Context, open []*sessions.Game, member string) (Reply, error) {
	var theirs, hosted []*sessions.Game
	for _, g := range open {
		switch {
		case g.Host == member && g.Kind == sessions.Group:
			hosted = append(hosted, g)
		case g.Host == member || g.Guest == member && g.Status == sessions.Running:
			theirs = append(theirs, g)
		}
	}
	if theirs == nil {
		theirs = hosted
	}
	if theirs == nil {
		return Reply{}, refuse("%s has no game running in this channel.", mention(member))
	}
	return whisper(fmt.Sprintf("Ended %s's game, with no result.", mention(member))), c.moderate(ctx, theirs)
}

func (c *call) moderate(ctx context.Context, games []*sessions.Game) error {
	for _, g := range games {
		g.Close(sessions.Moderated, c.now)
	}
	return c.store.Save(ctx, c.ID, games...)
}

func endAll(ctx context.Context, c *call) (Reply, error) {
	if !c.Moderator {
		return Reply{}, errNotModerator
	}
	open, err := c.store.Open(ctx, c.Channel)
	if err != nil {
		return Reply{}, err
	}
	return c.privately(Message{Text: fmt.Sprintf("Ended %s, with no result.", counted(len(open), "game"))}), c.moderate(ctx, open)
}
