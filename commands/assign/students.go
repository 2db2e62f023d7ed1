package assign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// studentListChars is the part of a report's message that is for names. The rest is for its summary.
const studentListChars = 750

// sortStudents puts those who have finished first, and each group in the order of its names.
func (r report) sortStudents() {
	group := func(w *sessions.Worksheet) int {
		if r.finished(w) {
			return 0
		}
		return 1
	}
	keys := make(map[string]string, len(r.students))
	for _, w := range r.students {
		keys[w.Member] = nameKey(w.Name)
	}
	slices.SortFunc(r.students, func(a, b *sessions.Worksheet) int {
		return cmp.Or(cmp.Compare(group(a), group(b)), cmp.Compare(keys[a.Member], keys[b.Member]),
			cmp.Compare(a.Member, b.Member))
	})
}

// studentLine is one student's line in a report.
type studentLine struct {
	text     phrase.Phrase
	finished bool
}

// studentLines put the name after the score, where right-to-left letters can't reorder it.
func (r report) studentLines() []studentLine {
	lines := make([]studentLine, len(r.students))
	for i, w := range r.students {
		score := fmt.Sprintf("%d/%d %s", w.Score, w.Answered, inert(r.names[w.Member]))
		parts := []phrase.Phrase{phrase.Verbatim(score)}
		if r.names[w.Member] != shownName(w.Name) {
			parts = append(parts, ui.Mention(w.Member))
		}
		if w.Late > 0 {
			// Translators: after a student's name, who answered after the due date.
			parts = append(parts, phrase.New("(late)"))
		}
		lines[i] = studentLine{phrase.Join(" ", parts...), r.finished(w)}
	}
	return lines
}

// studentPages splits a class into pages that each fit a message. There is always one.
func studentPages(lines []studentLine) [][]studentLine {
	var pages [][]studentLine
	var page strings.Builder
	first := 0
	for i, line := range lines {
		text := line.text.String() + "\n"
		if !ui.Fits(page.String()+text, studentListChars) {
			pages, first = append(pages, lines[first:i]), i
			page.Reset()
		}
		page.WriteString(text)
	}
	return append(pages, lines[first:])
}

func studentList(page []studentLine) phrase.Phrase {
	var finished, unfinished []phrase.Phrase
	for _, line := range page {
		if line.finished {
			finished = append(finished, line.text)
		} else {
			unfinished = append(unfinished, line.text)
		}
	}
	return phrase.Lines(
		section(phrase.New("Students who have finished"), finished),
		section(phrase.New("Students who have not finished (right answers / answers so far)"), unfinished),
	)
}

// section is nothing if it has no lines.
func section(heading phrase.Phrase, lines []phrase.Phrase) phrase.Phrase {
	if len(lines) == 0 {
		return phrase.Phrase{}
	}
	return phrase.Lines(ui.Bold(heading), phrase.Lines(lines...))
}
