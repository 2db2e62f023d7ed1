package game

import (
	"context"
	"slices"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	voteVerb  ui.Verb = "vote"
	closeVerb ui.Verb = "close"
)

var secondsOption = call.Option{
	Name:        "seconds",
	Description: phrase.New("How many seconds each vote lasts. After that, any voter can close it"),
	Type:        chat.Integer, Min: 10, Max: 600,
}

// GroupCommand is /nim group.
var GroupCommand = call.Command{
	Name:        "group",
	Description: phrase.New("The whole channel votes on moves against the bot"),
	Purpose:     call.Playing,
	Options:     slices.Concat(call.BotGameOptions, []call.Option{secondsOption}),
	Run:         group,
	Public:      call.AlwaysPublic,
	Guard:       call.Guard{Asking: refuseOpenVote},
	Controls: call.Controls{
		voteVerb:  OnGame(openBallot),
		closeVerb: OnGame(closeVote),
	},
}

func group(ctx context.Context, c *call.Call) (ui.Response, error) {
	if err := c.Posting.RequirePublic(); err != nil {
		return ui.Response{}, err
	}
	return startAgainstBot(ctx, c, sessions.Group)
}

func voteButton(g *sessions.Game) ui.Button {
	// Translators: a button that opens a member's ballot.
	return gameControl(voteVerb, g).Button(phrase.New("Vote"), chat.Primary).WithEmoji("🗳️")
}

func groupRows(g *sessions.Game) []ui.Row {
	closeIt := gameControl(closeVerb, g).Button(phrase.New("Close vote"), chat.Plain).WithEmoji("🔒")
	return []ui.Row{ui.Buttons(voteButton(g)), ui.Buttons(closeIt, explainButton(g), undoButton(g), resignButton(g))}
}

// howToJoinGroup is for a member who has tapped one of the host's buttons.
func howToJoinGroup(g *sessions.Game) phrase.Phrase {
	if g.Status != sessions.Running {
		return phrase.New("Use `/nim start` for a game of your own.")
	}
	return phrase.New("Tap {button} to choose a move.", quote(g, voteButton(g)))
}

// openBallot gives a voter a private copy of the board. It also rewrites the
// public one, which renews the token that edits its count.
func openBallot(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Status != sessions.Running && c.OnPrivate {
		return c.ReplyPrivately(EndedScreen(g)), nil
	}
	own := ballot(c, g, phrase.Phrase{}, nil)
	if c.OnPrivate {
		return ui.Response{Update: &own}, nil
	}
	shared, err := boardScreen(ctx, c, g, nil)
	reply := ui.Response{Update: &shared, Rebuild: latestBoard(c, g)}
	if g.Status == sessions.Running {
		reply.Then = []ui.Screen{own}
	}
	return reply, err
}

func latestBoard(c *call.Call, g *sessions.Game) ui.Builder {
	return func(ctx context.Context) (ui.Screen, error) {
		latest, err := c.Store.Game(ctx, g.ID)
		if err != nil {
			return ui.Screen{}, err
		}
		return boardScreen(ctx, c, latest, nil)
	}
}

// ballot is a board for one voter.
func ballot(c *call.Call, g *sessions.Game, news phrase.Phrase, path []int) ui.Screen {
	prompt, rows := moveControls(g, path, gameControl(voteVerb, g).Button(phrase.New("Refresh"), chat.Plain))
	return ui.Screen{
		Text: phrase.Lines(ui.Bold(phrase.New("Your secret vote")), narrate(g), heapsOf(g), news, prompt,
			deadlineLine(g)),
		Picture: boardPicture(c, g, poll{}),
		Rows:    rows,
		Private: true,
	}
}

// vote answers privately, so that the shared board shows how many have voted and never how.
func vote(ctx context.Context, c *call.Call, g *sessions.Game) (ui.Response, error) {
	if g.Status != sessions.Running {
		return c.ReplyPrivately(ui.Screen{Text: phrase.New("This game is over, so your vote was not counted.")}), nil
	}
	if isStale(c, g) {
		news := phrase.New("Voting on that move had closed, so your vote was not counted. Here is the board now.")
		return c.ReplyPrivately(ballot(c, g, ui.Bold(news), nil)), nil
	}
	pick, err := readMove(&c.Caller, g)
	if err != nil {
		return ui.Response{}, err
	}
	if !pick.Whole {
		return c.ReplyPrivately(ballot(c, g, phrase.Phrase{}, pick.Path)), nil
	}
	if err := c.Store.Vote(ctx, c.ID, g, c.User, pick.Act); err != nil {
		return ui.Response{}, err
	}
	news := phrase.New("**Your vote is in:** {move}. You can change it until the vote closes.",
		phrase.Of("move", pick.Act.Label()))
	reply := c.ReplyPrivately(ballot(c, g, news, nil))
	reply.Changed = []ui.Change{{Subject: g.ID, Language: call.LanguageOf(g.Setup), Latest: latestBoard(c, g)}}
	return reply, nil
}

// voteWithheldFor is how long after the last vote its position is still withheld. An idle game lasts for days.
const voteWithheldFor = time.Hour

// refuseOpenVote keeps the position that a channel is voting on from all in that channel but the host.
func refuseOpenVote(ctx context.Context, c *call.Call, play engine.Game) error {
	g, err := c.Store.Running(ctx, c.Channel, sessions.Everyone)
	if g == nil || g.Host == c.User || c.Now.Sub(g.Updated) >= voteWithheldFor || !call.SamePosition(g.Play, play) {
		return err
	}
	return phrase.Refuse("This channel is voting on that board. Try again once the vote has closed.")
}
