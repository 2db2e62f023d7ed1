package assign

import (
	"cmp"
	"strings"
	"unicode"
)

// oneLine is typed text without the characters that would break its line or reverse its direction.
func oneLine(typed string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return ' '
		}
		return r
	}, typed))
}

// inert shows a line of text as code, in which Discord finds no markup, link or mention.
func inert(line string) string { return "`" + strings.ReplaceAll(line, "`", "ˋ") + "`" }

func shownName(name string) string { return cmp.Or(oneLine(name), "?") }

func nameKey(name string) string { return strings.ToLower(shownName(name)) }

// tellApart takes and gives names by student. A name that two share gains the end of each one's
// Discord id, which is the same in every report.
func tellApart(names map[string]string) map[string]string {
	const digits = 6
	uses := map[string]int{}
	for _, name := range names {
		uses[nameKey(name)]++
	}
	distinct := make(map[string]string, len(names))
	for student, name := range names {
		distinct[student] = shownName(name)
		if uses[nameKey(name)] > 1 {
			distinct[student] += " #" + student[max(0, len(student)-digits):]
		}
	}
	return distinct
}
