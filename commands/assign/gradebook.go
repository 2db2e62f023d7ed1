package assign

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
)

func gradebookLabel() phrase.Phrase { return phrase.New("Gradebook") }

// sendGradebook makes a file with a row for each student, and a column for each assignment, oldest first.
func sendGradebook(ctx context.Context, c *call.Call, r classAssignments) (ui.Response, error) {
	grades, err := c.Store.Grades(ctx, r.class)
	if err != nil {
		return ui.Response{}, err
	}
	type cell struct{ student, assignment string }
	names, scores := map[string]string{}, map[cell]phrase.Phrase{}
	for _, g := range grades {
		names[g.Student], scores[cell{g.Student, g.Assignment}] = g.Name, phrase.Number(g.Score)
	}
	names = tellApart(names)

	sheet := newSpreadsheet(c)
	headings := []phrase.Phrase{nameHeading(), mentionHeading()}
	titles, withdrawn := r.titles(), 0
	for _, a := range slices.Backward(r.assignments) {
		withdrawn += a.Withdrawn
		// Translators: the heading of a column of scores.
		headings = append(headings, phrase.New("{title} (out of {questions})",
			phrase.Of("title", textCell(titles[a.ID])), phrase.Int("questions", a.Length)))
	}
	sheet.addRow(headings)
	byName := func(a, b string) int { return cmp.Compare(nameKey(names[a]), nameKey(names[b])) }
	for _, student := range slices.SortedFunc(maps.Keys(names), byName) {
		row := []phrase.Phrase{textCell(names[student]), ui.Mention(student)}
		for _, a := range slices.Backward(r.assignments) {
			row = append(row, scores[cell{student, a.ID}])
		}
		sheet.addRow(row)
	}
	return ui.Response{Post: &ui.Screen{
		Text: phrase.Lines(ui.Bold(gradebookLabel()), phrase.New("The file has a row for each student and a column "+
			"for each assignment. An empty cell means that the student gave no answer."), withdrawnLine(withdrawn)),
		File:    sheet.file("nim-gradebook-" + c.Now.UTC().Format(time.DateOnly)),
		Private: true,
	}}, nil
}
