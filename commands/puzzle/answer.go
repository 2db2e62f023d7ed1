package puzzle

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

func puzzleQuestion(p *sessions.Puzzle) call.Question {
	return call.Question{Play: p.Play, AnswerTo: call.Target{Verb: guessVerb, Key: p.ID}, MayBeBalanced: p.Typed}
}

// privateCopy is where a member answers a puzzle.
func privateCopy(c *call.Call, p *sessions.Puzzle, note phrase.Phrase, path []int, buttons ...ui.Button) ui.Screen {
	if p.IsDaily() || p.Private || !c.InSharedChat() {
		buttons = append(buttons, revealButton(p))
	}
	return puzzleQuestion(p).Screen(c.Pictures, phrase.Lines(puzzleHeader(p), note), path, buttons...)
}

// firstCopy is the private copy as a member opens it.
func firstCopy(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Screen, error) {
	status, err := dayStatus(ctx, c, p)
	if status.solved {
		status.text = phrase.Lines(phrase.New("You have already solved this puzzle."), status.text)
	}
	return privateCopy(c, p, status.text, nil, status.buttons(p)...), err
}

func openPuzzle(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Response, error) {
	if p.Revealed {
		return updateCard(ctx, c, p)
	}
	own, err := firstCopy(ctx, c, p)
	if err != nil || c.OnPrivate {
		return ui.Response{Update: &own}, err
	}
	return updateCard(ctx, c, p, own)
}

func guess(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Response, error) {
	if p.Revealed {
		text := phrase.New("The answer to this puzzle has been revealed, so answers no longer count.")
		return c.ReplyPrivately(ui.Screen{Text: text, Rows: []ui.Row{ui.Buttons(anotherButton(p))}}), nil
	}
	a, err := puzzleQuestion(p).Judge(ctx, &c.Caller, c.Solver)
	if err != nil {
		return ui.Response{}, err
	}
	if !a.Whole {
		return c.ReplyPrivately(privateCopy(c, p, phrase.Phrase{}, a.Path)), nil
	}
	if p.Typed {
		note, err := call.GuardOwnQuestion(ctx, c, p.Host, p.Play)
		if err != nil {
			return ui.Response{}, err
		}
		a.Verdict = phrase.Lines(a.Verdict, ui.Small(note))
	}
	if err := c.Store.Answer(ctx, c.ID, p, c.User, a.Right, today(c)); err != nil {
		return ui.Response{}, err
	}
	if a.Right {
		return congratulate(ctx, c, p, a)
	}
	hint := puzzleButton(hintVerb, p, phrase.New("Hint"), chat.Plain).WithEmoji("💡")
	return c.ReplyPrivately(privateCopy(c, p, call.TryAgain(a), nil, hint, learnButton(p))), nil
}

// hint is offered only after a wrong answer, so the first try is always the member's own.
func hint(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Response, error) {
	if err := c.RequireNotTested(ctx, p.Play); err != nil {
		return ui.Response{}, err
	}
	text, err := puzzleQuestion(p).Hint(ctx, c.Solver)
	return c.ReplyPrivately(privateCopy(c, p, text, nil, learnButton(p))), err
}

func learnButton(p *sessions.Puzzle) ui.Button { return ui.LearnRulesButton(p.Play.Rules, chat.Plain) }

// congratulate tells the solver, and brings the public count up to date.
func congratulate(ctx context.Context, c *call.Call, p *sessions.Puzzle, a call.Attempt) (ui.Response, error) {
	status, err := dayStatus(ctx, c, p)
	reply := c.ReplyPrivately(ui.Screen{
		Text:    phrase.Lines(ui.Bold(puzzleTitle(p)), a.Verdict, status.text),
		Picture: c.Pictures.Position(p.Play.Rules, a.After),
		Rows:    []ui.Row{ui.Buttons(append(status.buttons(p), anotherButton(p))...)},
	})
	if !p.Private {
		reply.Changed = []ui.Change{
			{Subject: cardSubject(p), Language: call.LanguageOf(p.Setup), Latest: latestCard(c, p)},
		}
	}
	return reply, err
}
