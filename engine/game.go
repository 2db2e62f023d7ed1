package engine

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Game is a contest so far. It is passed by value, and playing on from a copy
// leaves the original as it was. A step costs the same however many came before.
type Game struct {
	State
	start  []int
	latest *link // nil if nothing has happened since the start
}

// link is an event in a list that runs backwards, which copies of a game share.
type link struct {
	Event
	previous *link
	number   int // counted from 1
}

// NewGame starts a game. It refuses a board that has no legal move or that is
// too large to be solved exactly.
func NewGame(r Rules, heaps []int) (Game, error) {
	g, err := Replay(r, heaps, "")
	if err != nil {
		return Game{}, err
	}
	if _, over := g.Winner(); over {
		return Game{}, &phrase.Refusal{Reason: phrase.Sentences(
			phrase.New("There is no legal move from {heaps}.", move.HeapsArg(heaps)), r.MoveRule(), r.tryBoard())}
	}
	if err := r.checkPlayable(g.Position.Heaps); err != nil {
		return Game{}, err
	}
	return g, nil
}

// Replay plays a game from its starting heaps and its acts, as people type them,
// with commas between. Stored games are for [Restore].
func Replay(r Rules, heaps []int, log string, languages ...phrase.Language) (Game, error) {
	return replay(r, heaps, log, func(s State, text string) (move.Act, error) { return s.Read(text, languages...) })
}

// reader reads an act that is to be made in a state.
type reader func(State, string) (move.Act, error)

func replay(r Rules, heaps []int, log string, read reader) (Game, error) {
	start, err := r.Start(heaps)
	if err != nil {
		return Game{}, err
	}
	g := Game{State: State{Rules: r, Position: start}, start: start.Heaps}
	if log == "" {
		return g, nil
	}
	for text := range strings.SplitSeq(log, ",") {
		a, err := read(g.State, text)
		if err == nil {
			g, err = g.Do(a)
		}
		if err != nil {
			return Game{}, fmt.Errorf("step %d: %w", g.Len()+1, err)
		}
	}
	return g, nil
}

// Do returns the game after the actor's act, or says why it isn't allowed.
func (g Game) Do(a move.Act) (Game, error) {
	if err := g.Check(a); err != nil {
		return g, err
	}
	g.latest = &link{Event: Event{g.Resolve(a), g.State}, previous: g.latest, number: g.Len() + 1}
	g.State = g.After(a)
	return g, nil
}

// Len is the number of events.
func (g Game) Len() int {
	if g.latest == nil {
		return 0
	}
	return g.latest.number
}

// Backward yields each event, latest first, with the game as it stood before it.
func (g Game) Backward() iter.Seq2[Event, Game] {
	return func(yield func(Event, Game) bool) {
		for earlier := g; earlier.latest != nil; {
			e := earlier.latest.Event
			earlier.State, earlier.latest = e.Before, earlier.latest.previous
			if !yield(e, earlier) {
				return
			}
		}
	}
}

// Events is every step of play so far.
func (g Game) Events() []Event {
	events := make([]Event, 0, g.Len())
	for e := range g.Backward() {
		events = append(events, e)
	}
	slices.Reverse(events)
	return events
}

// Start is the board that the game began on.
func (g Game) Start() []int {
	if g.start == nil {
		return g.Rewind(0).Position.Heaps
	}
	return g.start
}

// Rewind returns the game as it stood after n events.
func (g Game) Rewind(n int) Game {
	if n >= g.Len() {
		return g
	}
	for _, earlier := range g.Backward() {
		g = earlier
		if g.Len() == n {
			break
		}
	}
	return g
}

// Undo takes back p's latest act and all that followed it.
func (g Game) Undo(p Player) (undone Game, ok bool) {
	for _, earlier := range g.Backward() {
		if earlier.Actor() == p {
			return earlier, true
		}
	}
	return g, false
}

// Log writes the acts with commas between them: "1:1,4:7".
func (g Game) Log() string {
	var parts []string
	for l := g.latest; l != nil; l = l.previous {
		parts = append(parts, l.String())
	}
	slices.Reverse(parts)
	return strings.Join(parts, ",")
}
