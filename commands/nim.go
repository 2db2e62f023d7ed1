package commands

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

// subcommands is all of /nim, in the order that help lists it.
func subcommands() []command {
	return []command{
		startCommand,
		moveCommand,
		boardCommand,
		hintCommand,
		explainCommand,
		resignCommand,
		challengeCommand,
		groupCommand,
		learnCommand,
		puzzleCommand,
		rulesCommand,
		statsCommand,
		leaderboardCommand,
		endCommand,
		forgetCommand,
		helpCommand,
	}
}

// command declares a subcommand together with all that handles it.
type command struct {
	Spec
	run      handler
	controls map[verb]handler
	// public reports, without reading anything, that a successful reply is for everyone.
	public func(Request) bool
}

// handler answers a call. A Refusal or an IllegalMove goes to the member
// privately; any other error is the bot's own failure.
type handler func(context.Context, *call) (Reply, error)

func always(Request) bool { return true }

// Nim answers interactions. It is safe for concurrent use.
type Nim struct {
	store    *sessions.Store
	solver   *engine.Solver
	pictures render.Cache
	commands []command
	controls map[verb]handler
}

// New returns /nim over a store.
func New(store *sessions.Store) *Nim {
	n := &Nim{store: store, solver: engine.NewSolver(), commands: subcommands(), controls: map[verb]handler{}}
	for _, cmd := range n.commands {
		maps.Copy(n.controls, cmd.controls)
	}
	return n
}

// Spec declares /nim.
func (n *Nim) Spec() Spec {
	spec := Spec{Name: "nim", Description: "Play Nim, and learn how to win it"}
	for _, cmd := range n.commands {
		spec.Subcommands = append(spec.Subcommands, cmd.Spec)
	}
	return spec
}

// MayBePrivate reports whether a slow answer to a command must be deferred privately.
func (n *Nim) MayBePrivate(req Request) bool {
	cmd, ok := n.command(req.Command)
	return !ok || cmd.public == nil || !cmd.public(req)
}

func (n *Nim) command(name string) (command, bool) {
	i := slices.IndexFunc(n.commands, func(cmd command) bool { return cmd.Name == name })
	if i < 0 {
		return command{}, false
	}
	return n.commands[i], true
}

// maxTries bounds the retries of one interaction. Each means that another
// interaction got its write in, so even a class voting at once stays below it.
const maxTries = 200

// Handle answers a request. An error means that the bot failed, not the member.
func (n *Nim) Handle(ctx context.Context, req Request) (Reply, error) {
	for try := 1; ; try++ {
		c := &call{Nim: n, Request: req, now: n.store.Now(), rng: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
		reply, err := c.route(ctx)
		switch {
		case errors.Is(err, sessions.ErrConflict) && try < maxTries:
			continue
		case errors.Is(err, sessions.ErrRepeated):
			return c.repeated(ctx)
		case errors.Is(err, sessions.ErrNotFound):
			return whisper("That is no longer stored. Use `/nim start` for a new game, or run the command again."), nil
		case errors.As(err, new(engine.Refusal)) || errors.As(err, new(*engine.IllegalMove)):
			return whisper(err.Error()), nil
		}
		return reply, err
	}
}

func (c *call) route(ctx context.Context) (Reply, error) {
	switch c.Action {
	case Autocomplete:
		return suggestVariants(c.Value), nil
	case Slash:
		if cmd, ok := c.command(c.Command); ok {
			return cmd.run(ctx, c)
		}
	case Tap, Submit:
		var ok bool
		if c.control, ok = parseControl(c.Control); ok && c.controls[c.control.verb] != nil {
			return c.controls[c.control.verb](ctx, c)
		}
	}
	return Reply{}, errUnknown
}

const errUnknown = engine.Refusal("I don't know that one; it may be from another version of me. `/nim help` lists what I can do.")

// repeated answers an interaction that another process has already carried
// out, in case that one died before it could answer.
func (c *call) repeated(ctx context.Context) (Reply, error) {
	g, err := c.store.Current(ctx, c.Channel, c.User)
	switch {
	case err != nil:
		return Reply{}, err
	case g == nil || g.Kind == sessions.Group:
		return whisper("That is already done."), nil
	}
	return c.post(ctx, g)
}
