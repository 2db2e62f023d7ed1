package engine

import (
	"slices"

	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Did tells an act that was made in this state: "You took 2 from heap 1."
func (s State) Did(a move.Act, actor move.Voice) phrase.Phrase {
	return s.Rules.turn().did(s, s.Resolve(a), actor)
}

// Prompt is what is particular about the next step, or zero where "Your move." says it all.
func (s State) Prompt() phrase.Phrase { return s.Rules.turn().prompt(s) }

// Story tells the last two moves, and how far the present turn has come.
func (g Game) Story(voices [2]move.Voice) phrase.Phrase {
	var told []phrase.Phrase
	moves := 0
	for e := range g.Backward() {
		if m := e.Stood(); !m.IsZero() {
			told = append(told, m.Did(e.Before.Position, voices[e.Before.Mover]))
			moves++
		} else if moves == 0 {
			told = append(told, e.Before.Did(e.Act, voices[e.Before.Actor()]))
		}
		if moves == 2 {
			break
		}
	}
	slices.Reverse(told)
	return phrase.Sentences(told...)
}

// LastMove says why the game ended, or is zero if it has not.
func (g Game) LastMove(voices [2]move.Voice) phrase.Phrase {
	if _, over := g.Winner(); !over {
		return phrase.Phrase{}
	}
	cleared := slices.Max(g.Position.Heaps) == 0 && g.Rules.Look(g.Position, max(g.Position.Last.Heap, 1)) != Pins
	switch {
	case cleared && g.Rules.Misere:
		return move.LostByLastMatch(voices[g.Mover.Other()])
	case cleared:
		return move.WonByLastMatch(voices[g.Mover.Other()])
	case g.Rules.Misere:
		return move.WonWithNoMove(voices[g.Mover])
	}
	return move.LostWithNoMove(voices[g.Mover])
}
