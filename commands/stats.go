package commands

import (
	"cmp"
	"context"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/game"
	"nimbot/commands/learn/progress"
	"nimbot/commands/puzzle"
	"nimbot/commands/race"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

var statsCommand = call.Command{
	Name:        "stats",
	Description: phrase.New("Your results, and what to try next"),
	Purpose:     call.Results,
	Options: []call.Option{
		{Name: "user", Description: phrase.New("Whose stats (default: yours)"), Type: chat.User},
	},
	Run: stats,
}

func stats(ctx context.Context, c *call.Call) (ui.Response, error) {
	if player := cmp.Or(c.Options.Text("user"), c.User); player != c.User {
		return othersStats(ctx, c, player)
	}
	return ownStats(ctx, c)
}

func othersStats(ctx context.Context, c *call.Call, player string) (ui.Response, error) {
	if !c.InInstalledServer() {
		return ui.Response{}, phrase.Refuse("Here I show only your own stats. Ask in a server that you are both in.")
	}
	s, statsErr := c.Store.PublicStats(ctx, c.Guild, player)
	races, racesErr := c.Store.PublicRaceBests(ctx, c.Guild, player)
	note := phrase.New("You see only their public results: mastery, daily puzzles, races and games against people.")
	return statsReply(c, player, s, race.BestsLine(races), ui.Small(note)), cmp.Or(statsErr, racesErr)
}

// ownStats adds what follows a member from server to server, which is for them alone.
func ownStats(ctx context.Context, c *call.Call) (ui.Response, error) {
	s, statsErr := c.Store.Stats(ctx, c.Guild, c.User)
	days, daysErr := c.Store.DayResults(ctx, c.User)
	standing, standingErr := progress.Read(ctx, c.Store, c.Guild, c.User)
	races, racesErr := c.Store.OwnRaceBests(ctx, c.User)
	if err := cmp.Or(statsErr, daysErr, standingErr, racesErr); err != nil {
		return ui.Response{}, err
	}
	everywhere := phrase.Lines(standing.LessonsLine(), puzzle.StreakLine(days.Streak(c.Server.Zone.Date(c.Now))),
		race.BestsLine(races))
	next := standing.Next()
	reply := statsReply(c, c.User, s, everywhere, next.Line())
	if next.Kind != progress.AllDone {
		reply.Post.Rows = []ui.Row{ui.Buttons(ui.NextStepButton())}
	}
	return reply, nil
}

func statsReply(c *call.Call, player string, s sessions.Stats, feats, lastLine phrase.Phrase) ui.Response {
	heading := phrase.New("Nim stats for {player} in this server", ui.Member("player", player))
	if !c.InInstalledServer() {
		heading = phrase.New("Nim stats for {player} in chats, and in servers that haven't added me",
			ui.Member("player", player))
	}
	totals := phrase.Lines(masteredLine(s.Mastered), feats, totalLines(s))
	if totals.IsZero() {
		totals = phrase.New("No results yet.")
	}
	recent, opponents := recentGames(player, s.Recent)
	return ui.Response{Post: &ui.Screen{
		Text:    phrase.Lines(ui.Bold(heading), totals, recent, lastLine),
		Brief:   phrase.Lines(ui.Bold(heading), totals, lastLine),
		Named:   append(opponents, player),
		Private: true,
	}}
}

// totalLines leaves out those that would hold only zeros.
func totalLines(s sessions.Stats) phrase.Phrase {
	var lines []phrase.Phrase
	add := func(count int, line phrase.Phrase) {
		if count > 0 {
			lines = append(lines, line)
		}
	}
	addRecord := func(against phrase.Phrase, r sessions.WinLoss) {
		// Translators: {against} is a label such as "Against people"; {won} and {lost} count games.
		add(r.Won+r.Lost, phrase.New("{against}: {won} won, {lost} lost",
			phrase.Of("against", against), phrase.Int("won", r.Won), phrase.Int("lost", r.Lost)))
	}
	add(s.Dailies, phrase.New("Daily puzzles solved: {count}", phrase.Int("count", s.Dailies)))
	add(s.FirstTries, phrase.New("Daily puzzles solved at the first try: {count}", phrase.Int("count", s.FirstTries)))
	add(s.Puzzles, phrase.New("Puzzles solved in all: {count}", phrase.Int("count", s.Puzzles)))
	addRecord(game.AgainstBot(engine.Easy), s.Easy)
	addRecord(game.AgainstBot(engine.Medium), s.Medium)
	addRecord(game.AgainstBot(engine.Perfect), s.Perfect)
	addRecord(phrase.New("Against people"), s.People)
	add(s.Beaten, phrase.New("Different people beaten on boards that I chose: {count}", phrase.Int("count", s.Beaten)))
	return phrase.Lines(lines...)
}

func masteredLine(mastered []string) phrase.Phrase {
	all := variants.All()
	var names []phrase.Phrase
	for _, v := range all {
		if slices.Contains(mastered, v.Name()) {
			names = append(names, ui.VariantName(v))
		}
	}
	if names == nil {
		return phrase.Phrase{}
	}
	return withSymbol(masteredSymbol, phrase.New("Variants mastered ({count} of {all}): {variants}",
		phrase.Int("count", len(names)), phrase.Int("all", len(all)), phrase.Of("variants", phrase.List(names...))))
}

// recentGames lists a player's games, and the people that it mentions.
func recentGames(player string, games []*sessions.Game) (list phrase.Phrase, opponents []string) {
	if len(games) == 0 {
		return phrase.Phrase{}, nil
	}
	lines := []phrase.Phrase{ui.Bold(phrase.New("Recent games"))}
	for _, g := range games {
		side, _ := g.Side(player)
		opponent := g.Player(side.Other())
		against := game.AgainstBot(g.Level)
		if g.Kind == sessions.Duel {
			against = phrase.New("Against {opponent}", ui.Member("opponent", opponent))
		}
		if opponent != "" && !slices.Contains(opponents, opponent) {
			opponents = append(opponents, opponent)
		}
		when := ui.Timestamp(g.Updated, ui.Relative)
		lines = append(lines, ui.Bullet(ui.Dotted(outcome(g, side), g.Play.Rules.Name(), against, when)))
	}
	return phrase.Lines(lines...), opponents
}

func outcome(g *sessions.Game, side engine.Player) phrase.Phrase {
	switch {
	case g.Mastered():
		return withSymbol(masteredSymbol, ui.Bold(phrase.New("Passed the test")))
	case side == g.Winner():
		// Translators: how a game ended for the player, in a list of their games.
		return phrase.New("Won")
	}
	// Translators: how a game ended for the player, in a list of their games.
	return phrase.New("Lost")
}
