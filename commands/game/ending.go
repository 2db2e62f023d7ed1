package game

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/learn/progress"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/render"
	"nimbot/sessions"
)

// ending is what a finished game's board has beyond the result.
type ending struct {
	banner  phrase.Phrase // above all else
	text    phrase.Phrase
	picture render.Image // in place of the board's, if there is one
	buttons []ui.Button  // the likeliest next step first
}

func readEnding(ctx context.Context, c *call.Call, g *sessions.Game) (ending, error) {
	if g.Kind == sessions.Duel {
		score, err := scoreLine(ctx, c, g)
		learn := ui.LearnRulesButton(g.Play.Rules, chat.Plain)
		return ending{text: score, buttons: []ui.Button{rematchButton(g, chat.Primary), reviewButton(g), learn}}, err
	}
	var standing progress.Standing
	var credit phrase.Phrase
	var err error
	if g.Kind == sessions.Group { // a channel has learnt nothing that is on record
		standing.Learner = &sessions.Learner{}
		credit, err = groupCredit(ctx, c, g)
	} else {
		standing, err = progress.Read(ctx, c.Store, g.Guild, g.Host)
	}
	switch {
	case err != nil:
		return ending{}, err
	case g.Passed():
		return passedEnding(g, standing), nil
	case g.HostWon:
		buttons := []ui.Button{afterWinButton(g, standing), rematchButton(g, chat.Plain), reviewButton(g)}
		return ending{text: credit, buttons: buttons}, nil
	}
	lost := lostEnding(g, standing)
	lost.text = phrase.Lines(credit, lost.text)
	return lost, nil
}

func (e ending) rows(g *sessions.Game) []ui.Row {
	return []ui.Row{ui.Buttons(e.buttons...), ui.Buttons(withCopy(g, ui.NewGameButton())...)}
}

func afterWinButton(g *sessions.Game, standing progress.Standing) ui.Button {
	switch {
	case g.Level != engine.Perfect:
		// Translators: a button that starts a game against a stronger bot.
		return gameControl(harderVerb, g).Button(phrase.New("Harder"), chat.Primary).WithEmoji("🔼")
	case standing.HasMastered(g.Play.Rules.Variant) && !g.Play.Rules.Misere:
		return ui.NextStepButton()
	}
	return gameControl(sameTestVerb, g).Button(ui.TestYourselfLabel(), chat.Primary)
}

// lostEnding leads to the review for a member who knows how to win this game, and otherwise to a lesson.
func lostEnding(g *sessions.Game, standing progress.Standing) ending {
	rules := g.Play.Rules
	hasFlags := rules.Misere || rules.Max > 0
	isPlainNim := rules.Variant.Familiar() && !hasFlags
	e := ending{
		text:    phrase.New("Tap **Learn** to see how to win this game."),
		buttons: []ui.Button{ui.LearnRulesButton(rules, chat.Primary), reviewButton(g)},
	}
	switch {
	case isPlainNim && standing.KnowsTrick(), !hasFlags && standing.HasMastered(rules.Variant):
		review := reviewButton(g)
		review.Tone = chat.Primary
		e.text = phrase.New("You know how to win this game. Tap **Review** to see what happened this time.")
		e.buttons = []ui.Button{review, ui.LearnRulesButton(rules, chat.Plain)}
	case isPlainNim:
		e.text = phrase.New("There is a trick to Nim. Tap **Learn**, and I will teach you.")
	}
	if g.Test {
		e.text = phrase.New("Not passed this time. **Review** shows where it went wrong. " +
			"**Learn** shows how to win. **Rematch** is a new test on a fresh board.")
	}
	if _, ok := easierSetup(g.Setup); ok {
		// Translators: a button that starts a game against a weaker bot.
		easier := gameControl(easierVerb, g).Button(phrase.New("Easier"), chat.Plain).WithEmoji("🔽")
		e.buttons = append(e.buttons, easier)
	}
	e.buttons = append(e.buttons, rematchButton(g, chat.Plain))
	return e
}

// EndedScreen stands in for a game that is over, on messages that would otherwise look live.
func EndedScreen(g *sessions.Game) ui.Screen {
	heading := ui.Bold(g.Play.Rules.Heading())
	if g.Status == sessions.Finished {
		s := screenOf(g, phrase.Lines(heading, result(g)))
		s.Rows = []ui.Row{ui.Buttons(reviewButton(g), ui.NewGameButton())}
		return s
	}
	s := screenOf(g, phrase.Lines(heading, phrase.Sentences(whyClosed(g.Ending), phrase.New("There is no result."))))
	s.Rows = []ui.Row{ui.Buttons(ui.NewGameButton())}
	return s
}

func whyClosed(why sessions.Ending) phrase.Phrase {
	switch why {
	case sessions.Replaced:
		return phrase.New("A newer game replaced this one. `/nim board` shows the new game.")
	case sessions.Moderated:
		return phrase.New("A moderator ended this game.")
	case sessions.Declined:
		return phrase.New("The challenge was declined.")
	case sessions.Cancelled:
		return phrase.New("The challenge was cancelled.")
	case sessions.Forgotten:
		return phrase.New("A player left this game.")
	case sessions.TooLong:
		return phrase.New("A game can have at most {limit} moves, so this game has stopped.",
			phrase.Int("limit", sessions.MaxMoves))
	}
	return phrase.New("Nobody played for a long time, so this game has closed.")
}

// forfeitScreen announces the result of a duel that a new game has replaced.
func forfeitScreen(g *sessions.Game) ui.Screen {
	return ui.Screen{
		Text:     phrase.New("{loser} left to start another game, so {winner} wins.", sidesOfResult(g)...),
		Rows:     []ui.Row{ui.Buttons(reviewButton(g), ui.NewGameButton())},
		Audience: ui.OtherPlayers,
		Language: call.LanguageOf(g.Setup),
	}
}
