package engine

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// maxTyped bounds what is read of any typed text, in bytes.
const maxTyped = 2000

const beyondAnyHeap = 1000 * MaxSize

// token is a number or a word, with the punctuation and spaces before it.
type token struct {
	lead   string
	text   string
	number bool
	value  int // at most beyondAnyHeap
}

// plain folds what keyboards produce into lower-case ASCII where it can. It
// returns -1 for invisible marks.
func plain(r rune) rune {
	switch {
	case r < unicode.MaxASCII && !unicode.IsSpace(r):
	case unicode.IsSpace(r) || r == '\u200b':
		return ' '
	case r >= '！' && r <= '～':
		r -= '！' - '!'
	case unicode.IsDigit(r):
		zero := r // Unicode keeps digits in runs that start at a zero
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case unicode.Is(unicode.Pd, r) || r == '−' || r == 'ー':
		return '-'
	case r == '、' || r == '،' || r == '・':
		return ','
	case r == '。':
		return '.'
	case unicode.In(r, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf):
		return '\''
	case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Me):
		return -1
	}
	return unicode.ToLower(r)
}

const punctuation = " ,;/|-+&:.!?=()[]{}<>'\"`*#"

// scan splits text into tokens, refusing numbers that aren't plainly whole and positive.
func scan(text string) ([]token, error) {
	if len(text) > maxTyped {
		return nil, Refusal("That is too long to read.")
	}
	var tokens []token
	for text = strings.Map(plain, text); text != ""; {
		rest := strings.TrimLeft(text, punctuation)
		t := token{lead: text[:len(text)-len(rest)]}
		if rest == "" {
			break
		}
		text = strings.TrimLeft(rest, "0123456789")
		if t.number = text != rest; !t.number {
			text = strings.TrimLeftFunc(rest, unicode.IsLetter)
		}
		if text == rest || strings.Contains(t.lead, "<#") || strings.Contains(t.lead, "<:") { // a channel or an emoji, with its id
			return nil, Refusal("That has a symbol that I can't read.")
		}
		t.text = rest[:len(rest)-len(text)]
		if t.number {
			if err := t.read(len(tokens) > 0 && tokens[len(tokens)-1].number); err != nil {
				return nil, err
			}
		}
		tokens = append(tokens, t)
	}
	return tokens, nil
}

func (t *token) read(afterNumber bool) error {
	switch {
	case strings.HasSuffix(t.lead, "-") && (!afterNumber || t.lead != "-"):
		return Refusal("Numbers can't be negative.")
	case strings.HasSuffix(t.lead, "."):
		return Refusal("Numbers must be whole, with no decimal point.")
	case afterNumber && strings.TrimSpace(t.lead) == "*":
		return Refusal("I don't multiply numbers.")
	}
	value, err := strconv.Atoi(t.text)
	t.value = either(err != nil, beyondAnyHeap, min(value, beyondAnyHeap))
	return nil
}

var unsafeToQuote = regexp.MustCompile(`[^\pL\pN]+`)

// quote makes typed text safe to echo: letters and digits can't ping, link or mark up.
func quote(text string) string {
	letters := []rune(strings.TrimSpace(unsafeToQuote.ReplaceAllString(text, " ")))
	return "“" + string(letters[:min(len(letters), 20)]) + "”"
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

var (
	heapWords    = wordSet("heap pile row stack")
	heapsWords   = wordSet("heaps piles rows stacks")
	counterWords = wordSet("counter counters match matches stick sticks stone stones coin coins object objects token tokens")
	// fillers may stand anywhere among the numbers, since they change nothing.
	fillers = wordSet("and then a an the of with for as me now game please thanks thank you ok")
)
