package commands

import (
	"context"
	"fmt"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const leaderboardVerb ui.Verb = "leaderboard"

var leaderboardCommand = call.Command{
	Name:        "leaderboard",
	Description: phrase.New("This server's best players, of all time and of this week"),
	Purpose:     call.Results,
	Run:         postLeaderboard,
	Public:      call.AlwaysPublic,
	Controls:    call.Controls{leaderboardVerb: switchLeaderboard},
}

// leaderboardLength has room for a whole class within one message.
const leaderboardLength = 25

// leaderboardFields say which leaderboard to show.
type leaderboardFields struct {
	Language string // that the message began in
	ThisWeek bool
}

// scoreColumn is one of the counts in a line. Its symbol keeps the line short in every language.
type scoreColumn struct {
	symbol  string
	meaning phrase.Phrase
	count   func(sessions.Scores) int
}

const masteredSymbol = "🏅"

// scoreColumns are in the order in which they rank members.
var scoreColumns = []scoreColumn{
	{masteredSymbol, phrase.New("Variants mastered with `/nim test`"),
		func(m sessions.Scores) int { return m.Mastered }},
	{"🧩", phrase.New("Daily puzzles solved at the first try with `/nim puzzle`"),
		func(m sessions.Scores) int { return m.FirstTries }},
	{"🤝", phrase.New("People beaten with `/nim challenge`, on boards that I chose"),
		func(m sessions.Scores) int { return m.Beaten }},
}

var weeklyColumns = append(slices.Clip(scoreColumns), scoreColumn{
	"🏁", phrase.New("Best score with `/nim race`"), func(m sessions.Scores) int { return m.BestRace },
})

func postLeaderboard(ctx context.Context, c *call.Call) (ui.Response, error) {
	s, err := leaderboard(ctx, c, leaderboardFields{Language: c.PublicLanguage()})
	return ui.Response{Post: &s}, err
}

func switchLeaderboard(ctx context.Context, c *call.Call) (ui.Response, error) {
	s, err := leaderboard(ctx, c, ui.Fields[leaderboardFields](c.Tapped))
	return ui.Response{Update: &s}, err
}

func leaderboard(ctx context.Context, c *call.Call, shown leaderboardFields) (ui.Screen, error) {
	if !c.InInstalledServer() {
		return ui.Screen{}, phrase.Refuse("A leaderboard belongs to a server that has added me. " +
			"Here, `/nim stats` shows your own results.")
	}
	board, err := readLeaderboard(ctx, c, shown.ThisWeek)
	if err != nil {
		return ui.Screen{}, err
	}
	// Translators: "All time" and "This week" are buttons that switch between two leaderboards.
	title, otherLabel := phrase.New("Nim leaderboard"), phrase.New("This week")
	columns := scoreColumns
	if shown.ThisWeek {
		columns = weeklyColumns
		title, otherLabel = phrase.New("Nim leaderboard: this week, since Monday"), phrase.New("All time")
	}
	other := ui.Control{Verb: leaderboardVerb}.With(leaderboardFields{shown.Language, !shown.ThisWeek})
	ranking := phrase.Lines(ui.Bold(title), rankLines(board.Top, columns), ownPlace(board, columns))
	s := ui.Screen{
		Text:     phrase.Lines(ranking, scoresKey(columns)),
		Brief:    ranking,
		Rows:     []ui.Row{ui.Buttons(other.Button(otherLabel, chat.Primary))},
		Audience: ui.TheChannel,
		Language: shown.Language,
	}
	for _, rank := range board.Top {
		s.Named = append(s.Named, rank.Member)
	}
	if !slices.Contains(s.Named, c.User) {
		s.Named = append(s.Named, c.User)
	}
	return s, nil
}

func readLeaderboard(ctx context.Context, c *call.Call, thisWeek bool) (sessions.Leaderboard, error) {
	if !thisWeek {
		return c.Store.Leaderboard(ctx, c.Guild, c.User, leaderboardLength)
	}
	zone := c.Server.Zone
	return c.Store.LeaderboardSince(ctx, c.Guild, c.User, leaderboardLength, zone.Start(zone.Date(c.Now).Monday()))
}

func rankLines(top []sessions.Rank, columns []scoreColumn) phrase.Phrase {
	if len(top) == 0 {
		return phrase.New("Nobody is on it yet. Be the first!")
	}
	var lines []phrase.Phrase
	for _, rank := range top {
		lines = append(lines, rankLine(rank, columns))
	}
	return phrase.Lines(lines...)
}

// ownPlace names the asker, since everyone reads the message.
func ownPlace(board sessions.Leaderboard, columns []scoreColumn) phrase.Phrase {
	own := board.Own
	switch {
	case len(board.Top) == 0:
		return phrase.Phrase{}
	case own.Place == 0:
		return phrase.New("{player}, you are not on it yet.", ui.Member("player", own.Member))
	}
	place := phrase.New("{player}, you are in place {place}.",
		ui.Member("player", own.Member), phrase.Int("place", own.Place))
	if slices.Contains(board.Top, own) {
		return place
	}
	return phrase.Lines(phrase.Verbatim("⋮"), rankLine(own, columns), place)
}

func rankLine(r sessions.Rank, columns []scoreColumn) phrase.Phrase {
	parts := []phrase.Phrase{phrase.Join(" ", ui.Bold(phrase.Number(r.Place)), ui.Mention(r.Member))}
	for _, column := range columns {
		if count := column.count(r.Scores); count > 0 {
			parts = append(parts, phrase.Verbatim(fmt.Sprintf("%s %d", column.symbol, count)))
		}
	}
	return ui.Dotted(parts...)
}

func scoresKey(columns []scoreColumn) phrase.Phrase {
	var lines []phrase.Phrase
	for _, column := range columns {
		lines = append(lines, ui.Small(withSymbol(column.symbol, column.meaning)))
	}
	order := phrase.New("The first of these counts most. The others settle ties.")
	return phrase.Lines(append(lines, ui.Small(order))...)
}

func withSymbol(symbol string, p phrase.Phrase) phrase.Phrase { return ui.Enclose(symbol+" ", p, "") }
