package assign

import (
	"cmp"
	"context"
	"time"
	"unicode/utf8"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	workVerb      ui.Verb = "work"
	questionVerb  ui.Verb = "question"
	respondVerb   ui.Verb = "respond"
	reviewVerb    ui.Verb = "review-work"
	reportVerb    ui.Verb = "report"
	showClassVerb ui.Verb = "show-class"
	repostVerb    ui.Verb = "repost-work"
	closeWorkVerb ui.Verb = "close-work"
	askDeleteVerb ui.Verb = "ask-delete"
	deleteVerb    ui.Verb = "delete-work"
)

const (
	usualQuestions = 5
	mostQuestions  = 20
	longestTitle   = 60 // characters
)

var (
	countOption = call.Option{
		Name:        "count",
		Description: phrase.New("How many questions each student gets (default: 5)"),
		Type:        chat.Integer, Min: 1, Max: mostQuestions,
	}
	positionsOption = call.Option{
		Name:        "positions",
		Description: phrase.New("Your own questions, the same for everyone, like `3 4 5 | 2 2 | 1 6 7`"),
	}
	titleOption = call.Option{Name: "title", Description: phrase.New("A name for it, like `Week 3`")}
	daysOption  = call.Option{
		Name:        "days",
		Description: phrase.New("How many days until it is due"),
		Type:        chat.Integer, Min: 1, Max: 180,
	}
)

// Command is /nim assign.
var Command = call.Command{
	Name:        "assign",
	Description: phrase.New("Set questions that each student answers in private, and get a report"),
	Purpose:     call.Teaching,
	Options: []call.Option{
		call.VariantOption, call.MisereOption, call.MaxOption, call.DifficultyOption, countOption, positionsOption,
		titleOption, daysOption,
	},
	Run:    postAssignment,
	Public: call.AlwaysPublic,
	Guard:  call.Guard{Asking: refuseUnanswered},
	Controls: call.Controls{
		workVerb:      quiz.OnSet(sessions.Assignment, startWork),
		questionVerb:  quiz.OnWork(sessions.Assignment, nextQuestion),
		respondVerb:   quiz.OnWork(sessions.Assignment, respond),
		reviewVerb:    quiz.OnWork(sessions.Assignment, review),
		reportVerb:    forTeacher(openReport),
		showClassVerb: forTeacher(showClass),
		repostVerb:    forTeacher(repostCard),
		closeWorkVerb: forTeacher(closeAssignment),
		askDeleteVerb: forTeacher(askToDelete),
		deleteVerb:    forTeacher(deleteAssignment),
	},
}

func postAssignment(ctx context.Context, c *call.Call) (ui.Response, error) {
	if c.InServer && !c.Moderator {
		return ui.Response{}, phrase.Refuse("Only moderators can set an assignment in a server, because it " +
			"collects names and scores. You need the Manage Messages permission. Anyone can use `/nim race`.")
	}
	if err := c.Posting.RequirePublic(); err != nil {
		return ui.Response{}, err
	}
	a, positions, err := readAssignment(c)
	if err != nil {
		return ui.Response{}, err
	}
	return ui.Response{Post: new(card(a)), Then: echoPositions(a, positions)},
		c.Store.AddQuestionSet(ctx, c.ID, a, positions)
}

// readAssignment reads the command's options. There are positions only if the teacher typed them.
func readAssignment(c *call.Call) (*sessions.QuestionSet, []engine.Game, error) {
	rules, rulesErr := c.Options.Rules()
	difficulty, difficultyErr := call.ReadDifficulty(c.Options, positionsOption.Name)
	count, countErr := c.Options.Number(countOption)
	days, daysErr := c.Options.Number(daysOption)
	title, titleErr := readTitle(c.Options)
	if err := cmp.Or(rulesErr, difficultyErr, countErr, daysErr, titleErr); err != nil {
		return nil, nil, inAssignsOptions(err)
	}
	a := sessions.NewQuestionSet(sessions.Assignment, c.Place(), c.User, rules, c.Now)
	a.Title, a.Difficulty, a.Length, a.Language = title, difficulty, cmp.Or(count, usualQuestions), c.PublicLanguage()
	if days > 0 {
		a.Due = c.Now.Add(time.Duration(days) * 24 * time.Hour)
	}
	if !c.Options.Has(positionsOption.Name) {
		return a, nil, nil
	}
	positions, err := readPositions(rules, c.Options.Text(positionsOption.Name), c.Options.Languages)
	if err != nil {
		return nil, nil, err
	}
	if count != 0 && count != len(positions) {
		return nil, nil, call.ChooseOneOption(positionsOption.Name, countOption.Name)
	}
	a.Shared, a.Length = true, len(positions)
	return a, positions, nil
}

func readTitle(o call.Options) (string, error) {
	title := oneLine(o.Text(titleOption.Name))
	if length := utf8.RuneCountInString(title); length > longestTitle {
		return "", phrase.Refuse("A title can have at most {most} characters. Yours has {given}.",
			phrase.Int("most", longestTitle), phrase.Int("given", length))
	}
	return title, nil
}

// forTeacher has no exception for an idle host, since students' names and scores lie behind it.
func forTeacher(handle quiz.SetHandler) call.Handler {
	return quiz.OnSet(sessions.Assignment,
		func(ctx context.Context, c *call.Call, a *sessions.QuestionSet) (ui.Response, error) {
			if c.User != a.Host && !c.Moderator {
				return ui.Response{}, &phrase.Refusal{Reason: whoseReport(a)}
			}
			return handle(ctx, c, a)
		})
}
