package commands

import (
	"context"
	"fmt"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	reviewVerb verb = "review"
	retryVerb  verb = "retry"
	whyVerb    verb = "why"
)

// review looks at a finished game from the loser's side. A group game's is for
// the whole channel; any other is for whoever asks.
func review(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if g.Status != sessions.Finished {
		return c.show(ctx, g)
	}
	helps, err := c.replayOf(ctx, g)
	if err != nil {
		return Reply{}, err
	}
	s, err := c.strategy(ctx, g.Play)
	if err != nil {
		return Reply{}, err
	}
	loser := g.Winner().Other()
	r := s.Review(g.Play, loser)
	account, turningPoint := verdict(g, r, s.Advise(g.Play.State))
	canRetry := turningPoint >= 0
	if g.Kind != sessions.Duel && g.HostWon { // the bot's mistake is not the player's to mend
		own := s.Review(g.Play, g.HostSeat)
		if canRetry = own.Thrown >= 0; canRetry {
			account, turningPoint = lines(account, fmt.Sprintf("Move %d was a slip too: %s", own.Thrown+1, mistake(g, own))), own.Thrown
		}
	}
	m := Message{
		Text:    lines(bold("Review · "+g.Play.Rules.Title()+" from "+engine.FormatHeaps(g.Play.Start())), account, footer(g)),
		Picture: picture(render.Timeline(r, laneNames(g))),
		Private: g.Kind != sessions.Group || c.admit(g) != nil,
	}
	at := func(v verb) control { return control{verb: v, key: g.ID, numbers: []int{max(0, turningPoint)}} }
	row := buttons(at(whyVerb).button("Explain", Plain))
	if canRetry {
		row.Buttons = append([]Button{at(retryVerb).button("Try again from here", Primary)}, row.Buttons...)
	}
	m.Rows = []Row{row}
	return Reply{Post: &m}, c.store.Save(ctx, c.ID, helps...)
}

// replayOf is the caller's running game, marked as assisted, if it has the same
// start as one under review.
func (c *call) replayOf(ctx context.Context, g *sessions.Game) ([]*sessions.Game, error) {
	own, err := c.store.Running(ctx, c.Channel, c.User)
	switch {
	case own == nil || own.Play.Rules != g.Play.Rules || !sameHeaps(own.Play.Start(), g.Play.Start()):
		return nil, err
	case own.Kind == sessions.Duel:
		return nil, errNoHelp
	}
	own.Assisted = true
	return []*sessions.Game{own}, nil
}

// verdict says how the loser lost, and how many events to replay for a second
// chance, or -1 if there never was one.
func verdict(g *sessions.Game, r engine.Review, atEnd engine.Advice) (text string, turningPoint int) {
	v, loser, events := voice{g}, g.Winner().Other(), g.Play.Events()
	name := v.name(loser)
	if r.Leaders[0] != loser {
		text = fmt.Sprintf("Against best play, the game was lost from the start for %s. ", choose(name == "I", "me", name))
	}
	switch {
	case r.Leaders[len(events)] == loser:
		text += sentence("%s resigned while winning.", name)
		if g.Play.Actor() == loser {
			text += " The way on was to " + actWords(atEnd.Act) + "."
		}
		return text, len(events)
	case r.Thrown < 0:
		return text + sentence("%s never let the win slip.", v.name(loser.Other())), -1
	}
	return text + fmt.Sprintf("Move %d threw the game: %s", r.Thrown+1, mistake(g, r)), r.Thrown
}

// mistake tells the act that a review points at, and what would have won.
func mistake(g *sessions.Game, r engine.Review) string {
	e := g.Play.Events()[r.Thrown]
	did := "took " + e.Move.Words()
	switch {
	case e.Answer != "":
		did = choose(e.Answer == engine.Allow, "allowed", "vetoed") + " taking " + e.Before.Proposal.Words()
	case e.Before.MustPropose():
		did = "proposed taking " + e.Move.Words()
	}
	better := actWords(r.Better)
	if e.Before.MustPropose() {
		better += "; had that been vetoed, a second winning move was waiting"
	}
	return fmt.Sprintf("facing %s, %s %s. The win was to %s.", engine.FormatHeaps(e.Before.Position.Heaps), voice{g}.name(e.Before.Actor()), did, better)
}

// laneNames label the picture, which can't show a mention.
func laneNames(g *sessions.Game) (names [2]string) {
	if g.Kind == sessions.Duel {
		return [2]string{"First player", "Second player"}
	}
	names[g.HostSeat], names[g.HostSeat.Other()] = choose(g.Kind == sessions.Group, "The channel", "You"), "The bot"
	return names
}

// retry plays on against the bot from a point in a finished game. Of two
// people's sides, it takes the loser's.
func retry(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	setup, kind := g.Setup, sessions.Solo
	setup.Play, setup.Assisted = g.Play.Rewind(max(0, c.control.number(0))), true
	if g.Kind == sessions.Duel {
		setup.HostSeat = g.Winner().Other()
	}
	if _, over := setup.Play.Winner(); over || g.Status != sessions.Finished {
		return Reply{}, errUnknown
	}
	if setup.Show == sessions.ShowHidden {
		setup.Show = sessions.ShowBoard // the start is no use to someone who joins in the middle
	}
	if g.Kind == sessions.Group && !c.OnPrivate && c.admit(g) == nil {
		kind = sessions.Group
	} else if g.Kind != sessions.Solo || g.Host != c.User {
		setup.Private = true
	}
	return c.begin(ctx, c.post, c.newGame(kind, setup), "")
}

// explainThrow explains the position that a review points at.
func explainThrow(ctx context.Context, c *call, g *sessions.Game) (Reply, error) {
	if g.Status != sessions.Finished {
		return Reply{}, errUnknown
	}
	return c.explainAside(ctx, g.Play.Rewind(max(0, c.control.number(0))), c.OnPrivate || c.admit(g) != nil)
}
