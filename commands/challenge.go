package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	acceptVerb  verb = "accept"
	declineVerb verb = "decline"
	cancelVerb  verb = "cancel"
	nudgeVerb   verb = "nudge"
)

var challengeCommand = command{
	Spec: Spec{Name: "challenge", Description: "Play against another member", Options: []OptionSpec{
		{Name: "opponent", Description: "Whom to challenge (default: whoever accepts first)", Type: User},
		heapsOption, variantOption, misereOption, maxOption, showOption,
	}},
	run:    challenge,
	public: always,
	controls: map[verb]handler{
		acceptVerb:  onGame(pending(accept)),
		declineVerb: onGame(pending(decline)),
		cancelVerb:  onGame(pending(cancel)),
		nudgeVerb:   onGame(inPlay(nudge)),
	},
}

func challenge(ctx context.Context, c *call) (Reply, error) {
	opponent, named := c.option("opponent")
	switch {
	case named && opponent.Value == c.Self:
		return start(sessions.Solo)(ctx, c)
	case opponent.Value == c.User:
		return Reply{}, refuse("You can't challenge yourself. Name someone else, or use `/nim start` to play me.")
	case opponent.IsBot:
		return Reply{}, refuse("That is another bot, and it can't accept. Name a person, or use `/nim start` to play me.")
	case c.Guild == "":
		return Reply{}, refuse("Nobody else can see this chat. Challenge someone in a server, or use `/nim start` to play me.")
	}
	setup, err := c.setup()
	if err != nil {
		return Reply{}, err
	}
	g := c.newGame(sessions.Duel, setup)
	g.Guest = opponent.Value
	return c.issue(ctx, g)
}

// issue posts a challenge, and asks its host about any game that stands in its way.
func (c *call) issue(ctx context.Context, g *sessions.Game, others ...*sessions.Game) (Reply, error) {
	running, err := c.store.Running(ctx, c.Channel, c.User)
	if err != nil {
		return Reply{}, err
	}
	m := c.challengeView(g)
	if g.Guest != "" {
		m.Ping = []string{g.Guest}
	}
	reply := Reply{Post: &m}
	if running != nil {
		reply.Then = []Message{c.hostQuestion(g, running)}
	}
	return reply, c.store.Save(ctx, c.ID, append(others, g)...)
}

func (c *call) hostQuestion(g, running *sessions.Game) Message {
	m := c.replaceQuestion(running, gameControl(acceptVerb, g), "Replace it when accepted")
	m.Text += " Your challenge can't start until you agree, or finish that game."
	return m
}

func (c *call) challengeView(g *sessions.Game) Message {
	rules := g.Play.Rules
	invitation := fmt.Sprintf("%s challenges anyone: tap **Accept** to play.", mention(g.Host))
	row := buttons(gameControl(acceptVerb, g).button("Accept", Success))
	if g.Guest != "" {
		invitation = fmt.Sprintf("%s, you are challenged by %s.", mention(g.Guest), mention(g.Host))
		row.Buttons = append(row.Buttons, gameControl(declineVerb, g).button("Decline", Plain))
	}
	row.Buttons = append(row.Buttons, gameControl(cancelVerb, g).button("Cancel", Plain))
	m, heaps := Message{Rows: []Row{row}}, "This is a memory game: the heaps will be hidden."
	if g.Show != sessions.ShowHidden {
		heaps, m.Picture = render.Heaps(g.Play.Start()), picture(c.pictures.Board(g.Play.State))
	}
	m.Text = lines(bold(render.Heading(rules)), invitation+" "+mention(g.Player(engine.First))+" moves first.", rules.Rule(), heaps)
	return m
}

// pending lets a handler see only a challenge that is still open.
func pending(handle gameHandler) gameHandler {
	return func(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
		if g.Status == sessions.Pending {
			return handle(ctx, c, g)
		}
		if _, playing := g.Side(c.User); !playing && g.Status != sessions.Closed {
			return Reply{}, refuse("%s has already accepted this challenge. Use `/nim challenge` for one of your own.", mention(g.Guest))
		}
		return c.show(ctx, g)
	}
}

func accept(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	hosts, err := c.occupant(ctx, g.Host, g)
	switch {
	case err != nil:
		return Reply{}, err
	case c.User == g.Host:
		return c.hostAgrees(ctx, g, hosts)
	case g.Guest != "" && c.User != g.Guest:
		return Reply{}, refuse("This challenge is for %s. Use `/nim challenge` for one of your own.", mention(g.Guest))
	case hosts != nil && hosts.ID != g.Replaces:
		return Reply{}, refuse("%s is in another game here. Once they finish it, or tap **Accept** themselves to give it up, you can accept.", mention(g.Host))
	}
	own, err := c.occupant(ctx, c.User, g)
	if err != nil {
		return Reply{}, err
	}
	var ended []*sessions.Game
	if hosts != nil {
		c.makeWay(hosts, g.Host)
		ended = append(ended, hosts)
	}
	if own != nil && own.ID != c.control.detail {
		question := c.replaceQuestion(own, gameControl(acceptVerb, g), "Start new game")
		return Reply{Post: &question}, nil
	}
	if own != nil && (hosts == nil || own.ID != hosts.ID) {
		c.makeWay(own, c.User)
		ended = append(ended, own)
	}
	g.Guest = c.User
	g.Begin(c.now)
	return c.save(ctx, c.show, g, ended...)
}

// hostAgrees is the host's own Accept: leave to replace their running game when the time comes.
func (c *call) hostAgrees(ctx context.Context, g, running *sessions.Game) (Reply, error) {
	switch {
	case running == nil || running.ID == g.Replaces:
		return Reply{}, refuse("This is your own challenge, and it is waiting for an opponent. Tap **Cancel** to withdraw it.")
	case running.ID != c.control.detail:
		return c.privately(c.hostQuestion(g, running)), nil
	}
	g.Replaces = running.ID
	return c.privately(Message{Text: "Agreed. You can play on until your challenge is accepted."}), c.store.Save(ctx, c.ID, g)
}

func decline(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if c.User != g.Guest {
		return Reply{}, refuse("Only %s can decline this challenge.", mention(g.Guest))
	}
	g.Close(sessions.Declined, c.now)
	return c.save(ctx, c.show, g)
}

func cancel(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if c.User != g.Host && !c.Moderator {
		return Reply{}, refuse("Only %s or a moderator can cancel this challenge.", mention(g.Host))
	}
	g.Close(sessions.Cancelled, c.now)
	return c.save(ctx, c.show, g)
}

func nudge(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	actor := g.Player(g.Play.Actor())
	switch {
	case actor == c.User:
		return Reply{}, refuse("It is your own turn, so there is nobody to nudge.")
	case g.Nudged:
		return Reply{}, refuse("%s has already been nudged this turn.", mention(actor))
	}
	g.Nudged = true
	text := fmt.Sprintf("%s, it is your turn against %s. `/nim board` brings the game back into view.", mention(actor), mention(c.User))
	return Reply{Post: &Message{Text: text, Ping: []string{actor}}}, c.store.Save(ctx, c.ID, g)
}
