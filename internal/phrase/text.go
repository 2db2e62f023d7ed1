package phrase

import (
	"strconv"
	"strings"
)

// Language gives its own pattern for each English one, with the same names in braces.
// It must be comparable, since it is used as a key.
type Language interface {
	Pattern(english string) string
	PluralPattern(one, other string, count int) string
}

// English is the language that phrases are written in.
type English struct{}

// Pattern is the English itself.
func (English) Pattern(english string) string { return WithoutContext(english) }

// WithoutContext is a phrase's English without the " ## " and the meaning that may follow it.
func WithoutContext(english string) string {
	shown, _, _ := strings.Cut(english, " ## ")
	return shown
}

// PluralPattern picks between English's two forms.
func (English) PluralPattern(one, other string, count int) string {
	if count == 1 {
		return one
	}
	return other
}

// String is p in English, for the terminal and for logs.
func (p Phrase) String() string { return p.In(English{}) }

// In is p as text in a language.
func (p Phrase) In(language Language) string {
	var text strings.Builder
	text.Grow(len(p.text))
	p.write(&text, language)
	return text.String()
}

func (p *Phrase) write(text *strings.Builder, language Language) {
	switch p.kind {
	case patternKind:
		p.fill(text, language.Pattern(p.text), language)
	case pluralKind:
		p.fill(text, language.PluralPattern(p.plural.one, p.text, p.plural.count), language)
	case verbatimKind:
		text.WriteString(p.text)
	case joinedKind:
		for i := range p.args {
			if i > 0 {
				text.WriteString(p.text)
			}
			p.args[i].value.write(text, language)
		}
	}
}

// fill writes a pattern with its arguments. Braces around anything else stay as they are.
func (p *Phrase) fill(text *strings.Builder, pattern string, language Language) {
	for {
		before, rest, found := strings.Cut(pattern, "{")
		text.WriteString(before)
		if !found {
			return
		}
		name, after, closed := strings.Cut(rest, "}")
		if closed && p.writeArg(text, name, language) {
			pattern = after
		} else {
			text.WriteByte('{')
			pattern = rest
		}
	}
}

func (p *Phrase) writeArg(text *strings.Builder, name string, language Language) (found bool) {
	if p.kind == pluralKind && name == "count" {
		text.WriteString(strconv.Itoa(p.plural.count))
		return true
	}
	for i := range p.args {
		if p.args[i].name == name {
			p.args[i].value.write(text, language)
			return true
		}
	}
	return false
}
