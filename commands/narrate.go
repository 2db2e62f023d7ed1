package commands

import (
	"fmt"
	"slices"
	"strings"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

// voice names the two sides of a game in sentences.
type voice struct{ *sessions.Game }

// name is a side as the subject in the middle of a sentence.
func (v voice) name(side engine.Player) string {
	switch {
	case v.Kind == sessions.Duel:
		return mention(v.Player(side))
	case side != v.HostSeat:
		return "I"
	case v.Kind == sessions.Group:
		return "the channel"
	}
	return "you"
}

// does is a side with a verb in the present tense.
func (v voice) does(side engine.Player, verb string) string {
	name := v.name(side)
	return name + " " + verb + choose(name == "I" || name == "you", "", "s")
}

func sentence(format string, args ...any) string {
	s := fmt.Sprintf(format, args...)
	return strings.ToUpper(s[:1]) + s[1:]
}

// narrate tells the last two moves, then what happens next or how it ended.
func narrate(g *sessions.Game) string {
	v := voice{g}
	var told []string
	events := g.Play.Events()
	for i := len(events) - 1; i >= 0 && len(told) < 2; i-- {
		if !events[i].Stood().IsZero() {
			told = append([]string{v.move(events[i])}, told...)
		}
	}
	st := g.Play.State
	if !st.Vetoed.IsZero() {
		told = append(told, sentence("%s vetoed taking %s.", v.name(st.Mover.Other()), st.Vetoed.Words()))
	}
	if g.Status == sessions.Finished {
		return strings.Join(append(told, v.result()), " ")
	}
	return strings.Join(append(told, v.prompt()), " ")
}

func (v voice) move(e engine.Event) string {
	mover, other := v.name(e.Before.Mover), v.name(e.Before.Mover.Other())
	switch {
	case e.Answer == engine.Allow:
		return sentence("%s took %s, which %s allowed.", mover, e.Stood().Words(), other)
	case !e.Before.Vetoed.IsZero():
		return sentence("%s vetoed %s, so %s took %s.", other, e.Before.Vetoed, mover, e.Stood().Words())
	}
	return sentence("%s took %s.", mover, e.Stood().Words())
}

func (v voice) prompt() string {
	st := v.Play.State
	turn := "Your move"
	switch v.Kind {
	case sessions.Duel:
		turn = "Your move, " + v.name(st.Actor())
	case sessions.Group:
		turn = "Vote for a move"
	}
	switch {
	case !st.Proposal.IsZero():
		question := choose(v.Kind == sessions.Duel, v.name(st.Actor())+", allow it or veto it?", "Allow it or veto it?")
		return sentence("%s to take %s. ", v.does(st.Mover, "propose"), st.Proposal.Words()) + choose(v.Kind == sessions.Group, "Vote to allow it or veto it.", question)
	case !st.Vetoed.IsZero():
		return turn + ": any other one will stand."
	}
	return turn + "."
}

func (v voice) result() string {
	st, why := v.Play.State, ""
	switch {
	case v.Ending == sessions.Resigned:
		why = sentence("%s resigned. ", v.name(v.Winner().Other()))
	case slices.Max(st.Position.Heaps) > 0:
		why = sentence("%s had no legal move. ", v.name(st.Mover))
	case st.Rules.Misere:
		why = "The last counter loses. "
	}
	text := why + bold(sentence("%s after %s.", v.does(v.Winner(), "win"), render.Clock(v.Updated.Sub(v.Started))))
	if v.Mastered() {
		text += " Beating the perfect bot unaided: you have mastered " + st.Rules.Variant.Title() + "!"
	}
	return text
}

// closing says why a game ended without a result.
func closing(why sessions.Ending) string {
	text := "This game was closed"
	switch why {
	case sessions.Replaced:
		text = "This game made way for a newer one"
	case sessions.Moderated:
		text = "A moderator ended this game"
	case sessions.Declined:
		text = "The challenge was declined"
	case sessions.Cancelled:
		text = "The challenge was cancelled"
	case sessions.Expired:
		text = "This game was left idle, and closed"
	case sessions.Forgotten:
		text = "A player left this game"
	}
	return text + ", so there is no result. Use `/nim start` for a new game, or `/nim board` if you have one."
}
