package engine

import "nimbot/engine/move"

// Review is a game seen with perfect knowledge.
type Review struct {
	// Thrown is the index of the last event by which the player gave up a won
	// game, or -1 if they never did.
	Thrown int
	// Event is that event, and Better is what would have kept the win in its place.
	Event  Event
	Better move.Act
}

// Review looks for the act by which a player threw the game. It needs no memory for a long one.
func (s *Strategy) Review(g Game, player Player) Review {
	leaderAfter := s.Leader(g.State)
	for e, earlier := range g.Backward() {
		leaderBefore := s.Leader(e.Before)
		if leaderBefore == player && leaderAfter != player {
			return Review{Thrown: earlier.Len(), Event: e, Better: s.Advise(e.Before).Act}
		}
		leaderAfter = leaderBefore
	}
	return Review{Thrown: -1}
}
