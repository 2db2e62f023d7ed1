package sessions

import (
	"cmp"
	"math/rand/v2"
	"time"

	"nimbot/engine"
	"nimbot/engine/move"
)

// Kind is who plays whom.
type Kind string

// The kinds of game.
const (
	Solo  Kind = "solo"  // the host against the bot
	Duel  Kind = "duel"  // the host against a guest
	Group Kind = "group" // the channel against the bot
)

// Status is where a game is in its life.
type Status string

// The statuses.
const (
	Pending  Status = "pending" // a challenge; it holds no seat
	Running  Status = "running"
	Finished Status = "finished" // with a result
	Closed   Status = "closed"   // without one
)

// Ending is why a game is finished or closed.
type Ending string

// The endings. The first two give a result.
const (
	PlayedOut Ending = "played"
	Resigned  Ending = "resigned"
	Replaced  Ending = "replaced"
	Moderated Ending = "moderated"
	Declined  Ending = "declined"
	Cancelled Ending = "cancelled"
	Expired   Ending = "expired"
	Forgotten Ending = "forgotten"
	TooLong   Ending = "too long"
)

// MaxMoves is the length at which a game closes without a result. Every read replays
// the whole game, so this bounds a turn's cost. A longer game that is stored still opens.
const MaxMoves = 10_000

// Place is where a game is played. Guild is empty in a DM.
type Place struct{ Guild, Channel string }

// Audience names those who share an assignment or a race: a server or, outside one, a chat.
func (p Place) Audience() string { return cmp.Or(p.Guild, p.Channel) }

// Game is one game, or the challenge that precedes it.
type Game struct {
	ID string
	Place
	Setup
	Kind  Kind
	Host  string // who started it; empty once they have been forgotten
	Guest string // a duel's other player; empty in an open challenge

	GuestChooses bool // whoever accepts the challenge picks who starts

	Status   Status
	Ending   Ending
	HostWon  bool
	Revision int     // rises with each step of play, so that an old control can be told from a new one
	Nudged   bool    // at this revision
	Hinted   bool    // likewise
	Tally    []Count // the vote that led to this revision
	Replaces string  // the running game that the host of a challenge has agreed to give up
	Rematch  string  // the game that followed this one

	Started, Updated      time.Time
	turnBegan             time.Time // when the game reached this revision
	hostActed, guestActed time.Time

	stored stored
}

// stored is the game as the database had it.
type stored struct {
	version  int // 0 for a game that has never been saved
	revision int
	status   Status
}

// NewGame is a pending game that has not been saved.
func NewGame(kind Kind, place Place, host string, setup Setup, now time.Time) *Game {
	return &Game{
		ID: newID(now), Place: place, Setup: setup, Kind: kind, Host: host,
		Status: Pending, Started: now, Updated: now, turnBegan: now, hostActed: now, guestActed: now,
	}
}

// Begin sets a pending game running. Saving it takes its players' seats.
func (g *Game) Begin(now time.Time) {
	g.Status, g.Started, g.hostActed, g.guestActed = Running, now, now, now
	g.step(now)
}

// IsOpenChallenge reports that anyone may accept the game.
func (g *Game) IsOpenChallenge() bool { return g.Status == Pending && g.Guest == "" }

// HasTwoMembers is false of an open challenge, of a game against the bot, and once a player has been forgotten.
func (g *Game) HasTwoMembers() bool { return g.Host != "" && g.Guest != "" }

// Player is the member on one side: empty for the bot.
func (g *Game) Player(side engine.Player) string {
	if side == g.HostSeat {
		return g.Host
	}
	return g.Guest
}

// Side is the side that a member plays in a solo game or a duel.
func (g *Game) Side(member string) (side engine.Player, playing bool) {
	if member == g.Host {
		return g.HostSeat, true
	}
	return g.HostSeat.Other(), member == g.Guest
}

// Winner is the side that won a finished game.
func (g *Game) Winner() engine.Player {
	if g.HostWon {
		return g.HostSeat
	}
	return g.HostSeat.Other()
}

// Attend notes that a member has just used one of the game's controls.
func (g *Game) Attend(member string, now time.Time) {
	switch member {
	case g.Host:
		g.hostActed = now
	case g.Guest:
		g.guestActed = now
	}
}

// HostActed is when the host last used one of the game's controls.
func (g *Game) HostActed() time.Time { return g.hostActed }

func (g *Game) lastActed(member string) time.Time {
	if member == g.Host {
		return g.hostActed
	}
	return g.guestActed
}

// Act plays a step for whoever must act, or says why the rules forbid it.
func (g *Game) Act(act move.Act, now time.Time) error {
	play, err := g.Play.Do(act)
	if err != nil {
		return err
	}
	g.Play = play
	g.step(now)
	if winner, over := play.Winner(); over {
		g.finish(PlayedOut, winner)
	} else if play.Len() >= MaxMoves {
		g.Status, g.Ending = Closed, TooLong
	}
	return nil
}

// Respond has the bot act for as long as the game waits for it.
func (g *Game) Respond(s *engine.Strategy, rng *rand.Rand, now time.Time) error {
	for g.Kind != Duel && g.Status == Running && g.Play.Actor() != g.HostSeat {
		if err := g.Act(s.Choose(g.Play.State, g.Level, g.Style, rng), now); err != nil {
			return err
		}
	}
	return nil
}

// Undo takes back the host's last step and the bot's reply, if there is one.
func (g *Game) Undo(now time.Time) bool {
	play, ok := g.Play.Undo(g.HostSeat)
	if ok {
		g.ReturnTo(play, now)
	}
	return ok
}

// ReturnTo puts the game back to an earlier point of its play, which counts as help.
func (g *Game) ReturnTo(earlier engine.Game, now time.Time) {
	g.Play, g.Assisted, g.Tally = earlier, true, nil
	g.step(now)
}

// Resign finishes the game as a loss for one side.
func (g *Game) Resign(side engine.Player, now time.Time) {
	g.Tally = nil
	g.step(now)
	g.finish(Resigned, side.Other())
}

// Close ends a game or a challenge without a result.
func (g *Game) Close(why Ending, now time.Time) {
	g.step(now)
	g.Status, g.Ending = Closed, why
}

func (g *Game) step(now time.Time) {
	g.Revision++
	g.Updated, g.turnBegan, g.Nudged, g.Hinted = now, now, false, false
}

func (g *Game) finish(how Ending, winner engine.Player) {
	g.Status, g.Ending, g.HostWon = Finished, how, winner == g.HostSeat
}

// seats are the places in its channel that a running game holds.
func (g *Game) seats() []string {
	switch g.Kind {
	case Group:
		return []string{Everyone}
	case Duel:
		return []string{g.Host, g.Guest}
	}
	return []string{g.Host}
}

// Everyone stands for the player of a channel's group game.
const Everyone = ""
