package quiz

import (
	"context"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/explain"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

type reviewFields struct {
	Miss  int  // from 0
	Steps bool // open that miss's walk-through
}

// ReviewButton leads to a verb whose handler calls Review. There is none if nothing was missed.
func (w Work) ReviewButton(review ui.Verb) []ui.Button {
	if w.Misses() == 0 {
		return nil
	}
	return []ui.Button{ui.Control{Verb: review, Key: w.ID}.Button(phrase.New("Review"), chat.Primary).WithEmoji("🔍")}
}

// Review shows one miss with the right answer and why. After the last, it leads to the member's result.
func (w Work) Review(ctx context.Context, c *call.Call, result ui.Control) (ui.Response, error) {
	questions, err := c.Store.Questions(ctx, w.Set, w.ID)
	if err != nil {
		return ui.Response{}, err
	}
	misses := slices.DeleteFunc(questions, func(q sessions.Question) bool { return q.Right || q.Number >= w.Answered })
	at := ui.Fields[reviewFields](c.Tapped)
	if at.Miss >= len(misses) {
		return ui.Response{}, call.ErrUnknown
	}
	q := misses[at.Miss]
	if at.Steps {
		s, err := WalkThrough(ctx, c, q.Play, true)
		return ui.Response{Post: &s}, err
	}
	s, err := explainMiss(ctx, c, q, phrase.New("Miss {miss} of {misses}",
		phrase.Int("miss", at.Miss+1), phrase.Int("misses", len(misses))))
	turnTo := func(miss int) ui.Control { return c.Tapped.With(reviewFields{Miss: miss}) }
	steps := c.Tapped.With(reviewFields{Miss: at.Miss, Steps: true})
	s.Rows = []ui.Row{ui.Buttons(append(ui.PageButtons(at.Miss, len(misses), turnTo),
		steps.Button(phrase.New("Step by step"), chat.Plain), MyScoreButton(result))...)}
	return c.ReplyPrivately(s), err
}

// MyScoreButton shows a member their result.
func MyScoreButton(result ui.Control) ui.Button {
	return result.Button(phrase.New("My score"), chat.Plain).WithEmoji("🏅")
}

func explainMiss(ctx context.Context, c *call.Call, q sessions.Question, title phrase.Phrase) (ui.Screen, error) {
	strategy, err := c.Solver.Strategy(ctx, q.Play)
	if err != nil {
		return ui.Screen{}, err
	}
	note, err := c.ShowAnswer(ctx, q.Play)
	if err != nil {
		return ui.Screen{}, err
	}
	st := q.Play.State
	given := phrase.New("Your answer: {answer}.", phrase.Of("answer", AnswerLabel(q.Response)))
	if !q.NoMove() {
		given = phrase.Sentences(given, strategy.Judge(st, q.Act).Why)
	}
	short := strategy.Short(st)
	right := short.Text
	if q.Balanced {
		right = phrase.New("The right answer was **No move wins**. After any move, the other player can win.")
		if !st.MidTurn() {
			right = phrase.Lines(right, strategy.Reason(st.Position).Caption)
		}
	}
	question := phrase.New("Question {number}", phrase.Int("number", q.Number+1))
	s := ui.Screen{
		Text: phrase.Lines(ui.Bold(ui.Dotted(title, question)), ui.HeapsLines(st),
			ui.Enclose("❌ ", given, ""), ui.Enclose("✅ ", right, ""), ui.Small(st.Rules.Heading())),
		Picture: c.Pictures.Short(st, short),
	}
	s.AddPrivateNote(note)
	return s, nil
}

// WalkThrough is the first step of a question's explanation.
func WalkThrough(ctx context.Context, c *call.Call, play engine.Game, private bool) (ui.Screen, error) {
	whyPrivate, err := c.ShowAnswer(ctx, play)
	if err != nil {
		return ui.Screen{}, err
	}
	t := c.NewTopic(sessions.Setup{Play: play, Private: private || !whyPrivate.IsZero()})
	s, err := explain.Page(ctx, c, t, 1)
	if err != nil {
		return ui.Screen{}, err
	}
	s.AddPrivateNote(whyPrivate)
	return s, c.Store.AddTopic(ctx, t)
}
