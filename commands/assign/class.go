package assign

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	classVerb      ui.Verb = "class"
	pickReportVerb ui.Verb = "pick-report"
	gradebookVerb  ui.Verb = "gradebook"
)

const assignmentsOnAPage = 8

// ClassCommand is /nim class.
var ClassCommand = call.Command{
	Name:        "class",
	Description: phrase.New("List the assignments, with their reports and a gradebook"),
	Purpose:     call.Teaching,
	Run:         forClass(listAssignments),
	Controls: call.Controls{
		classVerb:      forClass(listAssignments),
		gradebookVerb:  forClass(sendGradebook),
		pickReportVerb: pickReport,
	},
}

// classAssignments is a class with its assignments, newest first. It has at least one.
type classAssignments struct {
	class       sessions.Class
	assignments []*sessions.Turnout
}

// titles names each assignment, by its id. Of several with one title, the later ones are numbered.
func (r classAssignments) titles() map[string]string {
	titles, uses := map[string]string{}, map[string]int{}
	for _, a := range slices.Backward(r.assignments) {
		title := cmp.Or(a.Title, "Nim "+a.Created.UTC().Format(time.DateOnly)) // which suits every language
		if uses[title]++; uses[title] > 1 {
			title += " #" + strconv.Itoa(uses[title])
		}
		titles[a.ID] = title
	}
	return titles
}

// forClass reads the record of a moderator's server or, outside one, of the caller's own assignments.
func forClass(handle func(context.Context, *call.Call, classAssignments) (ui.Response, error)) call.Handler {
	return func(ctx context.Context, c *call.Call) (ui.Response, error) {
		if c.InInstalledServer() && !c.Moderator {
			return ui.Response{}, phrase.Refuse("Only moderators can see the class's marks. " +
				"You need the Manage Messages permission. In a DM with me, `/nim class` lists " +
				"assignments that you set.")
		}
		class := sessions.Class{Guild: c.Guild, Host: c.User}
		assignments, err := c.Store.Assignments(ctx, class)
		if err != nil {
			return ui.Response{}, err
		}
		if len(assignments) == 0 {
			return ui.Response{}, phrase.Refuse("There are no assignments yet. Set one with `/nim assign`.")
		}
		return handle(ctx, c, classAssignments{class, assignments})
	}
}

type classFields struct {
	Page int // from 0
}

func listAssignments(_ context.Context, c *call.Call, r classAssignments) (ui.Response, error) {
	pages := (len(r.assignments) + assignmentsOnAPage - 1) / assignmentsOnAPage
	page := min(ui.Fields[classFields](c.Tapped).Page, pages-1)
	first, titles := page*assignmentsOnAPage, r.titles()
	lines := []phrase.Phrase{ui.Bold(phrase.New("Assignments, newest first"))}
	menu := &ui.Menu{Control: ui.Control{Verb: pickReportVerb}, Placeholder: phrase.New("Open a report")}
	for i, a := range r.assignments[first:min(first+assignmentsOnAPage, len(r.assignments))] {
		number := phrase.Verbatim(strconv.Itoa(first+i+1) + ")")
		title := titles[a.ID]
		lines = append(lines,
			phrase.Join(" ", number, phrase.Verbatim(inert(title))),
			ui.Small(phrase.Sentences(turnoutLabel(a), stateLabel(a))))
		menu.Choices = append(menu.Choices, ui.Choice{
			Label: phrase.Join(" ", number, phrase.Verbatim(title)), Value: a.ID, Description: turnoutLabel(a),
		})
	}
	turnTo := func(page int) ui.Control { return ui.Control{Verb: classVerb}.With(classFields{Page: page}) }
	gradebook := ui.Control{Verb: gradebookVerb}.Button(gradebookLabel(), chat.Primary)
	return c.ReplyPrivately(ui.Screen{
		Text: phrase.Lines(phrase.Lines(lines...), ui.Small(pageLine(page, pages))),
		Rows: []ui.Row{{Menu: menu}, ui.Buttons(append(ui.PageButtons(page, pages, turnTo), gradebook)...)},
	}), nil
}

func turnoutLabel(a *sessions.Turnout) phrase.Phrase {
	// Translators: two counts of students.
	return phrase.New("Began: {started}. Finished: {finished}.",
		phrase.Int("started", a.Started), phrase.Int("finished", a.Finished))
}

func stateLabel(a *sessions.Turnout) phrase.Phrase {
	switch {
	case a.Closed:
		// Translators: said of an assignment.
		return phrase.New("Closed")
	case a.Due.IsZero():
		return phrase.Phrase{}
	}
	return phrase.New("Due: {date}", phrase.Of("date", ui.Timestamp(a.Due, ui.DateOnly)))
}

// pickReport posts a report below the list, which stays for the next one.
func pickReport(ctx context.Context, c *call.Call) (ui.Response, error) {
	c.Tapped.Key, c.OnPrivate = c.Value, false
	return forTeacher(openReport)(ctx, c)
}
