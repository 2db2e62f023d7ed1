package assign

import (
	"context"
	"errors"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// startWork also mends a card that could no longer be edited when it was closed or reopened.
func startWork(ctx context.Context, c *call.Call, a *sessions.QuestionSet) (ui.Response, error) {
	own, err := resumeWork(ctx, c, a)
	if shownClosed := ui.Fields[cardFields](c.Tapped).Closed; shownClosed != a.Closed {
		return ui.Response{Update: new(card(a)), Then: []ui.Screen{own}}, err
	}
	return ui.Response{Post: &own}, err
}

// resumeWork is a student's first unanswered question. It deals their positions if they have none.
func resumeWork(ctx context.Context, c *call.Call, a *sessions.QuestionSet) (ui.Screen, error) {
	sheet, err := c.Store.Worksheet(ctx, a, c.User)
	switch {
	case errors.Is(err, sessions.ErrNotFound) && a.Closed:
		return ui.Screen{Text: closedLine(), Private: true}, nil
	case errors.Is(err, sessions.ErrNotFound):
		sheet, err = newWorksheet(ctx, c, a)
	}
	if err != nil {
		return ui.Screen{}, err
	}
	return nextScreen(ctx, c, quiz.Work{Worksheet: sheet, Set: a})
}

func newWorksheet(ctx context.Context, c *call.Call, a *sessions.QuestionSet) (*sessions.Worksheet, error) {
	positions, err := positionsFor(ctx, c, a)
	if err != nil {
		return nil, err
	}
	sheet := sessions.NewWorksheet(c.User, c.Now)
	return sheet, c.Store.AddWorksheet(ctx, a, sheet, positions)
}

func nextQuestion(ctx context.Context, c *call.Call, w quiz.Work) (ui.Response, error) {
	s, err := nextScreen(ctx, c, w)
	return c.ReplyPrivately(s), err
}

// nextScreen is the first unanswered question, or the result.
func nextScreen(ctx context.Context, c *call.Call, w quiz.Work) (ui.Screen, error) {
	if w.Finished() || w.Set.Closed {
		return result(w), nil
	}
	q, err := w.Question(ctx, c, respondVerb, w.Answered)
	if err != nil {
		return ui.Screen{}, err
	}
	return question{w, q, w.Answered}.ask(c, phrase.Phrase{}, nil), nil
}

func nextControl(w quiz.Work) ui.Control { return ui.Control{Verb: questionVerb, Key: w.ID} }

// question is one question of a student's work.
type question struct {
	work quiz.Work
	call.Question
	number int // from 0
}

func (q question) title() phrase.Phrase { return ui.QuestionLabel(q.number+1, q.work.Set.Length) }

func (q question) ask(c *call.Call, news phrase.Phrase, path []int) ui.Screen {
	var own []ui.Button
	if q.number < q.work.Answered {
		own = append(own, nextControl(q.work).Button(ui.NextLabel(), chat.Success))
	}
	lead := phrase.Lines(ui.RulesHeader(q.title(), q.work.Set.Rules), call.TaskLine(true), news)
	return q.Screen(c.Pictures, ui.Paragraphs(notice(q.work), lead), path, own...)
}

// notice stands on every screen before a student's first answer, which is when their name is stored.
func notice(w quiz.Work) phrase.Phrase {
	if w.Answered > 0 {
		return phrase.Phrase{}
	}
	return phrase.Lines(
		phrase.New("**Before you answer:** {host} and moderators will see your name, your score and your "+
			"first answer to each question. Only that first answer is scored.", ui.Member("host", w.Set.Host)),
		ui.Small(phrase.New("I keep your name and answers for a year after the class's last answer. "+
			"`/nim forget` deletes them.")),
	)
}

func result(w quiz.Work) ui.Screen {
	status := phrase.New("You have finished.")
	if !w.Finished() {
		status = closedLine()
	}
	score := phrase.New("Right at the first try: **{score} of {questions}**",
		phrase.Int("score", w.Score), phrase.Int("questions", w.Set.Length))
	var late phrase.Phrase
	if w.Late > 0 {
		late = phrase.Plural(w.Late, "{count} answer came after the due date, so it is marked late.",
			"{count} answers came after the due date, so they are marked late.")
	}
	return ui.Screen{
		Text:    phrase.Lines(ui.Bold(heading(w.Set)), status, score, late),
		Rows:    []ui.Row{ui.Buttons(append(w.ReviewButton(reviewVerb), ui.LearnButton(chat.Plain))...)},
		Private: true,
	}
}

func review(ctx context.Context, c *call.Call, w quiz.Work) (ui.Response, error) {
	return w.Review(ctx, c, nextControl(w))
}

// refuseUnanswered withholds a position from a student who has started an assignment and has yet to answer it.
func refuseUnanswered(ctx context.Context, c *call.Call, play engine.Game) error {
	unanswered, err := c.Store.Unanswered(ctx, c.Place(), c.User, play)
	if slices.ContainsFunc(unanswered, func(asked engine.Game) bool { return call.SamePosition(asked, play) }) {
		return phrase.Refuse("This board is one of your questions in an assignment. Answer it there first.")
	}
	return err
}
