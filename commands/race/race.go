// Package race is /nim race: runners solve the same boards against the clock.
package race

import (
	"cmp"
	"context"
	"errors"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/deal"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	joinVerb   ui.Verb = "join-race"
	answerVerb ui.Verb = "race-answer"
	resultVerb ui.Verb = "race-result"
	reviewVerb ui.Verb = "race-review"
	finishVerb ui.Verb = "finish-race"
	againVerb  ui.Verb = "race-again"
)

const (
	usualMinutes = 2
	mostMisses   = 3
	openFor      = 24 * time.Hour

	// A race has more boards than anyone could solve in its time.
	boardsAMinute = 60
	mostBoards    = 200
)

var minutesOption = call.Option{
	Name:        "minutes",
	Description: phrase.New("How many minutes each run lasts (default: 2)"),
	// The token of a runner's Join, which edits the standings, lasts 15 minutes.
	Type: chat.Integer, Min: 1, Max: 10,
}

// Command is /nim race.
var Command = call.Command{
	Name:        "race",
	Description: phrase.New("Solve as many boards as you can against the clock"),
	Purpose:     call.Playing,
	Options: []call.Option{
		call.VariantOption, call.MisereOption, call.MaxOption, minutesOption, call.PrivateOption,
	},
	Run:    startRace,
	Public: func(o call.Options) bool { return !o.Flag(call.PrivateOption.Name) },
	Controls: call.Controls{
		joinVerb:   quiz.OnSet(sessions.Race, join),
		finishVerb: quiz.OnSet(sessions.Race, finish),
		againVerb:  quiz.OnSet(sessions.Race, raceAgain),
		answerVerb: quiz.OnWork(sessions.Race, answer),
		resultVerb: quiz.OnWork(sessions.Race, showRun),
		reviewVerb: quiz.OnWork(sessions.Race, review),
	},
}

func startRace(ctx context.Context, c *call.Call) (ui.Response, error) {
	rules, rulesErr := c.Options.Rules()
	minutes, minutesErr := c.Options.Number(minutesOption)
	if err := cmp.Or(rulesErr, minutesErr); err != nil {
		return ui.Response{}, err
	}
	return post(ctx, c, newRace(c, rules, cmp.Or(minutes, usualMinutes), c.Options.Flag(call.PrivateOption.Name)))
}

func newRace(c *call.Call, rules engine.Rules, minutes int, private bool) *sessions.QuestionSet {
	race := sessions.NewQuestionSet(sessions.Race, c.Place(), c.User, rules, c.Now)
	race.Minutes, race.Private, race.Language = minutes, private || c.ForcedPrivate, c.PublicLanguage()
	race.Shared, race.Length = true, min(minutes*boardsAMinute, mostBoards)
	return race
}

// post draws a race's boards, stores them and puts up its card.
func post(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Response, error) {
	if !isSolo(c, race) {
		if err := c.Posting.RequirePublic(); err != nil {
			return ui.Response{}, err
		}
	}
	boards, err := deal.Race(ctx, c.Solver.Solver, race.Rules, race.Length, c.Rand())
	if err != nil {
		return ui.Response{}, err
	}
	race.Length = len(boards)
	return ui.Response{Post: new(card(race, nil, c.Now))}, c.Store.AddQuestionSet(ctx, c.ID, race, boards)
}

// isSolo reports that nobody else can join.
func isSolo(c *call.Call, race *sessions.QuestionSet) bool { return race.Private || !c.InSharedChat() }

func isOver(race *sessions.QuestionSet, now time.Time) bool {
	return race.Closed || now.Sub(race.Created) >= openFor
}

func finish(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Response, error) {
	if !isOver(race, c.Now) {
		if c.User != race.Host && !c.Moderator {
			return ui.Response{}, phrase.Refuse("Only {host} or a moderator can finish this race. "+
				"It also ends by itself after a day.", ui.Member("host", race.Host))
		}
		if err := c.Store.SetClosed(ctx, race, true); err != nil {
			return ui.Response{}, err
		}
	}
	return updateCard(ctx, c, race)
}

// raceAgain posts one new race however many runners tap it. The others are shown that race.
func raceAgain(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Response, error) {
	if c.ForcedPrivate && !race.Private { // the caller's race will be private, so it can't be everyone's next
		return post(ctx, c, newRace(c, race.Rules, race.Minutes, true))
	}
	next, err := c.Store.NextRace(ctx, race)
	if errors.Is(err, sessions.ErrNotFound) {
		next = newRace(c, race.Rules, race.Minutes, race.Private)
		next.Follows = race.ID
		return post(ctx, c, next)
	}
	if err != nil {
		return ui.Response{}, err
	}
	if isOver(next, c.Now) {
		return raceAgain(ctx, c, next)
	}
	s, err := latestCard(c, next)(ctx)
	s.AddPrivateNote(phrase.New("The next race is already open. You can join it here."))
	return ui.Response{Post: &s}, err
}
