package assign

import (
	"context"
	"slices"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

const (
	// mostWorst is how many questions a report picks out.
	mostWorst = 3
	// mostAnswersUnasked is the size of the largest file that a report opens with.
	mostAnswersUnasked = 5000
)

// report is how an assignment has gone. It is made from totals, so it stays small for any class.
type report struct {
	*sessions.QuestionSet
	students []*sessions.Worksheet // those who have answered, as the report lists them
	names    map[string]string     // by student, and no two alike
	idle     int                   // started, and never answered
	marks    []marks
	worst    []marks
}

func readReport(ctx context.Context, store *sessions.Store, a *sessions.QuestionSet) (report, error) {
	// Mistakes are read first, so that no question has more of them than it has answers.
	mistakes, err := store.Mistakes(ctx, a)
	if err != nil {
		return report{}, err
	}
	started, err := store.Students(ctx, a)
	if err != nil {
		return report{}, err
	}
	r := report{QuestionSet: a}
	r.students = slices.DeleteFunc(started, func(w *sessions.Worksheet) bool { return w.Answered == 0 })
	r.idle = len(started) - len(r.students)
	r.sortStudents()
	names := map[string]string{}
	for _, w := range r.students {
		names[w.Member] = w.Name
	}
	r.names = tellApart(names)
	r.marks = markQuestions(a, r.students, mistakes)
	r.worst = worstOf(r.marks, mostWorst)
	for i, m := range r.worst {
		q, err := store.Question(ctx, a, m.mistakes[0].Worksheet, m.number)
		if err != nil {
			return report{}, err
		}
		r.worst[i].example = q.Play
	}
	return r, nil
}

type reportFields struct {
	Page   int  // from 0
	Turned bool // the teacher is turning or refreshing its pages
	File   bool // the teacher has asked for the file
}

func openReport(ctx context.Context, c *call.Call, a *sessions.QuestionSet) (ui.Response, error) {
	s, err := reportPage(ctx, c, a, ui.Fields[reportFields](c.Tapped))
	return c.ReplyPrivately(s), err
}

func reportPage(ctx context.Context, c *call.Call, a *sessions.QuestionSet, at reportFields) (ui.Screen, error) {
	r, err := readReport(ctx, c.Store, a)
	if err != nil {
		return ui.Screen{}, err
	}
	pages := studentPages(r.studentLines())
	at.Page = min(at.Page, len(pages)-1)
	// A large class's file is slow to make, so it comes only when it is asked for.
	hasFile := at.File || len(pages) == 1 || !at.Turned && len(r.students)*a.Length <= mostAnswersUnasked
	s := ui.Screen{Rows: append([]ui.Row{pageTurner(a, at, len(pages), hasFile)}, r.teacherRows(c)...)}
	var caption phrase.Phrase
	if len(r.students) > 0 {
		s.Picture = marksChart(r.marks)
		caption = phrase.Sentences(pageLine(at.Page, len(pages)),
			phrase.New("The chart shows how many students got each question wrong."))
	}
	if len(r.students) > 0 && hasFile {
		if s.File, err = r.resultsFile(ctx, c); err != nil {
			return ui.Screen{}, err
		}
		caption = phrase.Sentences(caption, phrase.New("The file has every student's answers."))
	}
	head := phrase.Lines(ui.Bold(ui.Dotted(reportLabel(), typedTitle(a), a.Rules.Name())), r.turnout(), r.status())
	foot := ui.Paragraphs(studentList(pages[at.Page]), ui.Small(caption))
	s.Text = ui.Paragraphs(head, worstSection(r.worst), foot)
	s.Brief = ui.Paragraphs(head, worstSection(r.worst[:min(len(r.worst), 1)]), foot)
	return s, nil
}

func (r report) finished(w *sessions.Worksheet) bool { return w.Answered == r.Length }

func (r report) turnout() phrase.Phrase {
	finished := 0
	for _, w := range r.students {
		if r.finished(w) {
			finished++
		}
	}
	lines := []phrase.Phrase{phrase.New("Nobody has answered yet.")}
	if len(r.students) > 0 {
		lines = []phrase.Phrase{
			phrase.Plural(len(r.students), "{count} student has answered.", "{count} students have answered."),
			phrase.Plural(finished, "{count} student has finished.", "{count} students have finished."),
		}
	}
	if r.idle > 0 {
		lines = append(lines, phrase.Plural(r.idle,
			"{count} student began and never answered.", "{count} students began and never answered."))
	}
	return phrase.Sentences(append(lines, withdrawnLine(r.Withdrawn))...)
}

// withdrawnLine is nothing if no worksheet was withdrawn.
func withdrawnLine(worksheets int) phrase.Phrase {
	if worksheets == 0 {
		return phrase.Phrase{}
	}
	return phrase.Plural(worksheets,
		"{count} worksheet was withdrawn with `/nim forget`. Its student may have started again.",
		"{count} worksheets were withdrawn with `/nim forget`. Their students may have started again.")
}

func (r report) status() phrase.Phrase {
	state := phrase.Sentences(phrase.New("This assignment is open."), dueLine(r.QuestionSet))
	if r.Closed {
		state = closedLine()
	}
	return ui.Small(phrase.Sentences(state, phrase.New("I keep it until {date}. Each new answer moves that date.",
		phrase.Of("date", ui.Timestamp(r.Expires(), ui.DateOnly)))))
}

func worstSection(worst []marks) phrase.Phrase {
	var lines []phrase.Phrase
	for _, m := range worst {
		lines = append(lines, m.lines())
	}
	return section(phrase.New("Hardest questions, and their commonest wrong answers"), lines)
}

// pageLine is nothing if there is only one page.
func pageLine(page, pages int) phrase.Phrase {
	if pages == 1 {
		return phrase.Phrase{}
	}
	return phrase.New("Page {page} of {pages}.", phrase.Int("page", page+1), phrase.Int("pages", pages))
}

func pageTurner(a *sessions.QuestionSet, at reportFields, pages int, hasFile bool) ui.Row {
	turnTo := func(page int) ui.Control { return control(reportVerb, a).With(reportFields{Page: page, Turned: true}) }
	buttons := append(ui.PageButtons(at.Page, pages, turnTo), turnTo(at.Page).Button(phrase.New("Refresh"), chat.Plain))
	if !hasFile {
		withFile := control(reportVerb, a).With(reportFields{Page: at.Page, File: true})
		buttons = append(buttons, withFile.Button(phrase.New("Get the file"), chat.Plain))
	}
	return ui.Buttons(buttons...)
}

func (r report) teacherRows(c *call.Call) []ui.Row {
	var posts []ui.Button
	if quiz.IsHere(c, r.QuestionSet) {
		if len(r.worst) > 0 {
			posts = append(posts, showClassButton(r.QuestionSet, r.worst[0]))
		}
		posts = append(posts, control(repostVerb, r.QuestionSet).Button(phrase.New("Post the card again"), chat.Plain))
	}
	closeLabel := phrase.New("Close assignment")
	if r.Closed {
		closeLabel = phrase.New("Reopen assignment")
	}
	return []ui.Row{ui.Buttons(posts...), ui.Buttons(
		control(closeWorkVerb, r.QuestionSet).With(cardFields{Closed: !r.Closed}).Button(closeLabel, chat.Plain),
		control(askDeleteVerb, r.QuestionSet).Button(deleteLabel(), chat.Danger),
	)}
}
