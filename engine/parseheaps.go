package engine

import (
	"slices"
	"strings"
)

const heapsAdvice = "Give the sizes with spaces between them, like 3 4 5."

// weighty words would change the meaning of a board, so they are never skipped.
var weighty = wordSet("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
	"sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million " +
	"dozen half pair couple twice thrice times minus negative max maximum limit most least misere misère random")

// ParseHeaps reads heap sizes as people type them: with any usual separator,
// in brackets or in a sentence. It refuses what could mean more than one thing.
func ParseHeaps(text string) ([]int, error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, refuse("%v %s", err, heapsAdvice)
	}
	if thousands(tokens) {
		return nil, Refusal("A number written like 1,000 could be one heap or two. Write 1000 for one heap, and put spaces between heaps.")
	}
	var heaps []int
	announced := -1 // as in "3 heaps of 5"
	for i, t := range tokens {
		afterNumber := i > 0 && tokens[i-1].number
		counting := afterNumber && (heapWords[t.text] || heapsWords[t.text])
		switch {
		case t.number && afterNumber && strings.Contains(t.lead, ":"):
			return nil, refuse("A colon between numbers is how moves are written. %s", heapsAdvice)
		case t.number:
			heaps = append(heaps, t.value)
		case counting && len(heaps) == 1 && announced < 0:
			announced, heaps = heaps[0], nil
		case counting && i+1 < len(tokens), heapWords[t.text] && len(heaps) > 0 && i+1 < len(tokens) && tokens[i+1].number:
			return nil, refuse("I can't tell which of those numbers are sizes. %s", heapsAdvice)
		case !skippable(t, len(heaps) == 0) || bounds(tokens[i:]) || afterNumber && t.lead == "":
			return nil, refuse("I can't read %s as a heap. %s", quote(t.text), heapsAdvice)
		}
	}
	if len(heaps) == 1 && announced > 0 {
		if announced > MaxHeaps {
			return nil, tooManyHeaps(announced)
		}
		heaps = slices.Repeat(heaps, announced)
	}
	if announced >= 0 && announced != len(heaps) {
		return nil, refuse("That announces %s but gives %s. %s", count(announced, "heap"), count(len(heaps), "size"), heapsAdvice)
	}
	if err := checkHeaps(heaps); err != nil {
		return nil, err
	}
	return heaps, nil
}

// skippable lets a sentence open with almost any words, but only fillers follow the first number.
func skippable(word token, opening bool) bool {
	if fillers[word.text] || counterWords[word.text] || heapWords[word.text] || heapsWords[word.text] {
		return true
	}
	namesVariant := slices.ContainsFunc(variants, func(v *Variant) bool { return v.name == word.text && !v.familiar })
	return opening && !weighty[word.text] && !namesVariant
}

// bounds spots "up to 3" and "over 3", which give no size, but not "set up 3 4".
func bounds(rest []token) bool {
	return len(rest) > 1 && (rest[0].text == "up" && rest[1].text == "to" || (rest[0].text == "over" || rest[0].text == "under") && rest[1].number)
}

// thousands spots numbers that may have been written in groups of three digits.
func thousands(tokens []token) bool {
	grouped := func(i int) bool { return i < len(tokens) && tokens[i].number && tokens[i].lead == "," }
	for i := 1; i < len(tokens); i++ {
		t, before := tokens[i], tokens[i-1]
		if !t.number || !before.number || len(t.text) != 3 {
			continue
		}
		// 10,100 and 1,234,567 are in doubt, but 3,10,100 and 50,100,150 read as lists.
		opens := i < 2 || !grouped(i-1) || !tokens[i-2].number
		asList := grouped(i+1) && (len(before.text) > 1 || len(tokens[i+1].text) != 3)
		if t.text[0] == '0' || (t.lead == "," || t.lead == "'") && len(before.text) <= 3 && opens && !asList {
			return true
		}
	}
	return false
}
