package commands

import (
	"context"
	"slices"

	"nimbot/sessions"
)

var startCommand = command{
	Spec:   Spec{Name: "start", Description: "Play Nim against the bot", Options: slices.Concat(botGameOptions, []OptionSpec{privateOption})},
	run:    start(sessions.Solo),
	public: func(r Request) bool { return !r.flag("private") },
	controls: map[verb]handler{
		replaceVerb: confirmReplace,
		keepVerb:    keep,
		rematchVerb: onGame(rematch),
		easierVerb:  onGame(easier),
		copyVerb:    onGame(playToo),
		reviewVerb:  onGame(review),
		retryVerb:   onGame(retry),
		whyVerb:     onGame(explainThrow),
	},
}

// start begins a game against the bot from the command's options.
func start(kind sessions.Kind) handler {
	return func(ctx context.Context, c *call) (Reply, error) {
		if kind == sessions.Group && c.Guild == "" {
			return Reply{}, refuse("Nobody else can vote in this chat. Use `/nim group` in a server, or `/nim start` to play me alone.")
		}
		setup, err := c.setup()
		if err != nil {
			return Reply{}, err
		}
		return c.begin(ctx, c.post, c.newGame(kind, setup), "")
	}
}

func (c *call) newGame(kind sessions.Kind, setup sessions.Setup) *sessions.Game {
	return sessions.NewGame(kind, c.place(), c.User, setup, c.now)
}

// begin sets a game against the bot running, along with changes to any other
// games. If it needs the seat of a running game, and that isn't the one agreed
// to, it asks first.
func (c *call) begin(ctx context.Context, present presenter, g *sessions.Game, agreed string, others ...*sessions.Game) (Reply, error) {
	running, err := c.occupant(ctx, choose(g.Kind == sessions.Group, sessions.Everyone, c.User), g)
	if err != nil {
		return Reply{}, err
	}
	if running != nil {
		if running.Kind == sessions.Group {
			if err := c.presides(running.Host, running.HostActed(), "A group game is running here: `/nim board` shows it."); err != nil {
				return Reply{}, err
			}
		}
		if running.ID != agreed {
			return c.askToReplace(ctx, g, running, others)
		}
		c.makeWay(running, c.User)
		others = append(others, running)
	}
	g.Begin(c.now)
	if err := c.respond(ctx, g); err != nil {
		return Reply{}, err
	}
	return c.save(ctx, present, g, others...)
}
