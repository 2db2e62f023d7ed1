package commands

import (
	"context"
	"errors"
	"fmt"

	"nimbot/sessions"
)

const (
	replaceVerb verb = "replace"
	keepVerb    verb = "keep"
)

// occupant is the running game that holds a seat which g needs, or nil. If that
// is g itself, another tap has begun it since it was read.
func (c *call) occupant(ctx context.Context, player string, g *sessions.Game) (*sessions.Game, error) {
	running, err := c.store.Running(ctx, c.Channel, player)
	if running != nil && running.ID == g.ID {
		return nil, sessions.ErrConflict
	}
	return running, err
}

// makeWay ends a running game for a new one. Leaving a person's game is
// resigning it, or any loss could be dodged.
func (c *call) makeWay(running *sessions.Game, member string) {
	if side, _ := running.Side(member); running.Kind == sessions.Duel {
		running.Resign(side, c.now)
	} else {
		running.Close(sessions.Replaced, c.now)
	}
}

// walkOut announces the result of a duel that has made way.
func walkOut(g *sessions.Game) Message {
	winner := mention(g.Player(g.Winner()))
	return Message{
		Text: fmt.Sprintf("%s left the game against %s for a new one, so %s wins it.", mention(g.Player(g.Winner().Other())), winner, winner),
		Rows: []Row{buttons(gameControl(reviewVerb, g).button("Review", Plain))},
	}
}

// replaceQuestion asks before a running game is given up. yes is told which game was agreed to.
func (c *call) replaceQuestion(running *sessions.Game, yes control, label string) Message {
	text := fmt.Sprintf("You have a game of %s running here. The new game would end it, with no result.", running.Play.Rules.Title())
	switch running.Kind {
	case sessions.Group:
		text = "A group game is running here. The new one would end it for everyone."
	case sessions.Duel:
		side, _ := running.Side(c.User)
		text = fmt.Sprintf("You have a game against %s running here. The new game would resign it.", mention(running.Player(side.Other())))
	}
	return Message{Text: text, Private: true, Rows: []Row{buttons(
		yes.about(running.ID).button(label, Danger), control{verb: keepVerb}.button("Keep playing", Plain),
	)}}
}

// askToReplace stores a game that has yet to begin, and asks. Saving the games
// that led to it finds out if the running one is only an earlier tap's rematch.
func (c *call) askToReplace(ctx context.Context, g, running *sessions.Game, sources []*sessions.Game) (Reply, error) {
	if err := c.store.Save(ctx, "", sources...); err != nil {
		return Reply{}, err
	}
	draft := sessions.NewTopic(c.Guild, c.User, g.Setup, c.now)
	yes := control{verb: replaceVerb, key: draft.ID, numbers: []int{choose(g.Kind == sessions.Group, 1, 0)}}
	question := c.replaceQuestion(running, yes, "Start new game")
	return Reply{Post: &question}, c.store.AddTopic(ctx, draft)
}

func confirmReplace(ctx context.Context, c *call) (Reply, error) {
	// The game takes its draft's id, so a second yes finds it begun.
	switch begun, err := c.game(ctx); {
	case err == nil:
		return c.show(ctx, begun)
	case !errors.Is(err, sessions.ErrNotFound):
		return Reply{}, err
	}
	draft, err := c.topic(ctx)
	if err != nil {
		return Reply{}, err
	}
	if draft.Host != c.User || draft.Level == "" { // someone else's, or a puzzle or an explanation
		return Reply{}, errUnknown
	}
	g := c.newGame(choose(c.control.number(0) == 1, sessions.Group, sessions.Solo), draft.Setup)
	g.ID = draft.ID
	return c.begin(ctx, c.show, g, c.control.detail)
}

func keep(_ context.Context, c *call) (Reply, error) {
	return c.privately(Message{Text: "Nothing has changed. `/nim board` brings a running game back into view."}), nil
}
