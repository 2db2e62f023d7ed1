package assign

import (
	"context"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// cardFields are those of Start, Close and Reopen.
type cardFields struct {
	Closed bool // on Start, as the card shows it; on Close and Reopen, as it is to be
}

func control(v ui.Verb, a *sessions.QuestionSet) ui.Control { return ui.Control{Verb: v, Key: a.ID} }

// card is the message that everyone sees.
func card(a *sessions.QuestionSet) ui.Screen {
	how := phrase.Lines(dueLine(a),
		phrase.New("Tap **Start** to answer in private, in your own time. Tap it again to carry on."))
	work := control(workVerb, a).With(cardFields{Closed: a.Closed})
	start := work.Button(phrase.New("Start"), chat.Primary).WithEmoji("✏️")
	if a.Closed {
		how, start = closedLine(), quiz.MyScoreButton(work)
	}
	return ui.Screen{
		Text:     phrase.Lines(ui.RulesHeader(heading(a), a.Rules), how, ui.Small(whoseReport(a))),
		Rows:     []ui.Row{ui.Buttons(start, reportButton(a))},
		Audience: ui.OtherPlayers,
		Language: a.Language,
		Subject:  a.ID,
	}
}

func repostCard(_ context.Context, c *call.Call, a *sessions.QuestionSet) (ui.Response, error) {
	if !quiz.IsHere(c, a) {
		return ui.Response{}, call.ErrUnknown
	}
	return ui.Response{Post: new(card(a))}, c.Posting.RequirePublic()
}

func heading(a *sessions.QuestionSet) phrase.Phrase {
	return ui.Dotted(phrase.New("Assignment"), typedTitle(a),
		phrase.Plural(a.Length, "{count} question", "{count} questions"))
}

// typedTitle is nothing if the teacher gave none.
func typedTitle(a *sessions.QuestionSet) phrase.Phrase {
	if a.Title == "" {
		return phrase.Phrase{}
	}
	return phrase.Verbatim(inert(a.Title))
}

func dueLine(a *sessions.QuestionSet) phrase.Phrase {
	if a.Due.IsZero() {
		return phrase.Phrase{}
	}
	return phrase.New("Due: {date}. Later answers are marked late.",
		phrase.Of("date", ui.Timestamp(a.Due, ui.DateAndTime)))
}

func reportLabel() phrase.Phrase { return phrase.New("Report") }

func reportButton(a *sessions.QuestionSet) ui.Button {
	return control(reportVerb, a).Button(reportLabel(), chat.Plain).WithEmoji("📊")
}

// quoteReport names the button as the card shows it.
func quoteReport(a *sessions.QuestionSet) phrase.Arg {
	return phrase.Of("button", call.Quote(reportButton(a), a.Language))
}

func closedLine() phrase.Phrase {
	return phrase.New("This assignment is closed, so it takes no more answers.")
}

func whoseReport(a *sessions.QuestionSet) phrase.Phrase {
	return phrase.New("{button} is for {host} and moderators.", quoteReport(a), ui.Member("host", a.Host))
}
