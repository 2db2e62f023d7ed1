package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// closeVote plays the move with the most votes.
func closeVote(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Status != sessions.Running || isStale(c, g) {
		return showBoard(ctx, c, g)
	}
	if err := requireMayClose(ctx, c, g); err != nil {
		return ui.Response{}, err
	}
	g.Attend(c.User, c.Now)
	tally, err := c.Store.Votes(ctx, g)
	if err != nil {
		return ui.Response{}, err
	}
	if len(tally) == 0 {
		// If another Close has taken the votes meanwhile, the save conflicts and this tap is tried again.
		text := phrase.New("Nobody has voted yet, so there is no move to play.")
		return ui.PrivateReply(text), c.Store.Save(ctx, "", g)
	}
	g.Tally = tally
	return playTurn(ctx, c, showBoard, g, tally[0].Act)
}

// requireMayClose lets in the host at any time and, once a deadline has passed, anyone who has voted.
func requireMayClose(ctx context.Context, c *call.Call, g *sessions.Game) error {
	deadline, timed := g.VoteDeadline()
	if !timed || c.ControlsGame(g) {
		return requirePlayer(c, g)
	}
	if c.Now.Before(deadline) {
		return phrase.Refuse("The deadline is {when}. Until then, only the host, {host}, "+
			"or a moderator can close the vote.",
			phrase.Of("when", ui.Timestamp(deadline, ui.Relative)), ui.Member("host", g.Host))
	}
	voted, err := c.Store.HasVoted(ctx, g, c.User)
	if err != nil || voted {
		return err
	}
	return phrase.Refuse("Only a voter can close the vote. Tap {button} first.", quote(g, voteButton(g)))
}

// deadlineLine reads well on both sides of the deadline, since nothing rewrites it when that comes.
func deadlineLine(g *sessions.Game) phrase.Phrase {
	deadline, timed := g.VoteDeadline()
	if !timed {
		return phrase.Phrase{}
	}
	// Translators: {when} is "in 30 seconds" or "a minute ago".
	return phrase.New("⏱️ Deadline: {when}. After the deadline, any voter can close the vote.",
		phrase.Of("when", ui.Timestamp(deadline, ui.Relative)))
}

// groupCredit says how often the channel chose a winning move.
func groupCredit(ctx context.Context, c *call.Call, g *sessions.Game) (phrase.Phrase, error) {
	s, err := c.Solver.Strategy(ctx, g.Play)
	if err != nil {
		return phrase.Phrase{}, err
	}
	var turns, right, hopeless int
	for _, e := range g.Play.Events() {
		if e.Before.Actor() != g.HostSeat {
			continue
		}
		turns++
		if s.Leader(e.Before) != g.HostSeat {
			hopeless++
		} else if s.Leader(e.Before.After(e.Act)) == g.HostSeat {
			right++
		}
	}
	if turns == 0 {
		return phrase.Phrase{}, nil
	}
	credit := phrase.Plural(turns, "★ The group chose a winning move on {right} of {count} turn.",
		"★ The group chose a winning move on {right} of {count} turns.", phrase.Int("right", right))
	if hopeless == 0 {
		return credit, nil
	}
	return phrase.Sentences(credit, phrase.Plural(hopeless, "On {count} turn, there was no winning move to find.",
		"On {count} turns, there was no winning move to find.")), nil
}
