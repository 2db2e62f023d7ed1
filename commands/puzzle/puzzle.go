package puzzle

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine/deal"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	answerVerb  ui.Verb = "answer"
	guessVerb   ui.Verb = "guess"
	revealVerb  ui.Verb = "reveal"
	anotherVerb ui.Verb = "another"
	shareVerb   ui.Verb = "share"
	hintVerb    ui.Verb = "puzzle-hint"
	dailyVerb   ui.Verb = "daily"
)

// Command is /nim puzzle.
var Command = call.Command{
	Name:        "puzzle",
	Description: phrase.New("Find the winning move in today's puzzle, a new one or your own"),
	Purpose:     call.Learning,
	Options: []call.Option{
		call.VariantOption, call.DifficultyOption, call.MisereOption, call.MaxOption,
		{Name: "heaps", Description: phrase.New("Your own board for others to solve, like `3 4 5`")},
	},
	Run:    postPuzzle,
	Public: func(o call.Options) bool { return len(o.Given) > 0 },
	Guard:  guard,
	Controls: call.Controls{
		answerVerb:  onPuzzle(openPuzzle),
		guessVerb:   onPuzzle(guess),
		revealVerb:  onPuzzle(reveal),
		anotherVerb: onPuzzle(anotherPuzzle),
		shareVerb:   onPuzzle(share),
		hintVerb:    onPuzzle(hint),
		dailyVerb:   openDaily,
	},
}

// onPuzzle finds the tapped puzzle for a handler.
func onPuzzle(handle func(context.Context, *call.Call, *sessions.Puzzle) (ui.Response, error)) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		p, err := c.Store.Puzzle(ctx, c.Tapped.Key)
		if err != nil {
			return ui.Response{}, err
		}
		if !c.MayOpen(p.Topic) {
			return ui.Response{}, sessions.ErrNotFound
		}
		return handle(ctx, c, p)
	}
}

func postPuzzle(ctx context.Context, c *call.Call) (ui.Response, error) {
	if len(c.Options.Given) == 0 {
		return postDaily(ctx, c)
	}
	p, err := hostedPuzzle(ctx, c)
	if err != nil {
		return ui.Response{}, err
	}
	card, err := puzzleCard(ctx, c, p)
	if err != nil {
		return ui.Response{}, err
	}
	return ui.Response{Post: &card}, c.Store.AddPuzzle(ctx, p)
}

func hostedPuzzle(ctx context.Context, c *call.Call) (*sessions.Puzzle, error) {
	rules, err := c.Options.Rules()
	if err != nil {
		return nil, err
	}
	p := &sessions.Puzzle{Topic: c.NewTopic(sessions.Setup{Private: c.Posting.KeepsPrivate()})}
	if !p.Private && !c.Posting.IsFlooding() {
		p.Channel = c.Channel
	}
	p.Difficulty, err = call.ReadDifficulty(c.Options, "heaps")
	if err != nil {
		return nil, err
	}
	p.Typed = c.Options.Has("heaps")
	if !p.Typed {
		p.Play, err = deal.Exercise(ctx, c.Solver.Solver, rules, p.Difficulty, c.Rand())
		return p, err
	}
	p.Play, err = call.ReadQuestion(rules, c.Options.Text("heaps"), c.Options.Languages)
	if err != nil {
		return nil, err
	}
	return p, c.RequireNotAsked(ctx, p.Play) // its host could reveal it
}

// anotherPuzzle is for the caller alone, by the same rules as the one that they have done.
func anotherPuzzle(ctx context.Context, c *call.Call, done *sessions.Puzzle) (ui.Response, error) {
	play, err := deal.Exercise(ctx, c.Solver.Solver, done.Play.Rules, done.Difficulty, c.Rand())
	if err != nil {
		return ui.Response{}, err
	}
	p := &sessions.Puzzle{Topic: c.NewTopic(sessions.Setup{Play: play, Private: true})}
	p.Difficulty = done.Difficulty
	own := privateCopy(c, p, phrase.Phrase{}, nil)
	reply := c.ReplyPrivately(own)
	if done.IsDaily() {
		reply = ui.Response{Post: &own} // Share stays where it is
	}
	return reply, c.Store.AddPuzzle(ctx, p)
}

func puzzleButton(v ui.Verb, p *sessions.Puzzle, label phrase.Phrase, tone chat.Tone) ui.Button {
	return ui.Control{Verb: v, Key: p.ID}.Button(label, tone)
}

func answerButton(p *sessions.Puzzle) ui.Button {
	// Translators: a button that opens a private copy of the puzzle, to answer it.
	return puzzleButton(answerVerb, p, phrase.New("Answer"), chat.Primary).WithEmoji("✏️")
}

func anotherButton(p *sessions.Puzzle) ui.Button {
	return puzzleButton(anotherVerb, p, phrase.New("Another puzzle"), chat.Primary)
}

func revealButton(p *sessions.Puzzle) ui.Button {
	// Translators: a button that shows the answer to a puzzle.
	return puzzleButton(revealVerb, p, phrase.New("Reveal"), chat.Plain).WithEmoji("👀")
}
