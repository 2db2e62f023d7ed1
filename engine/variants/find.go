package variants

import (
	"errors"
	"slices"
	"strings"

	"nimbot/engine"
	"nimbot/engine/internal/grundy"
	"nimbot/engine/internal/typed"
	"nimbot/internal/phrase"
)

// ParseHeaps reads heap sizes as people type them, in English or one of the languages: with any
// usual separator, in brackets or in a sentence. It refuses what could mean more than one thing.
func ParseHeaps(text string, languages ...phrase.Language) ([]int, error) {
	heaps, err := typed.Heaps(text, finder(languages), languages...)
	if err != nil {
		return nil, err
	}
	if err := engine.CheckHeaps(heaps); err != nil {
		return nil, err
	}
	return heaps, nil
}

// SplitPositions splits "3 4 5 | 2 2" into texts for [ParseHeaps]. Under rules that are usually
// played on one heap, it refuses "15, 25, 30", which may be one position or three.
func SplitPositions(text string, r engine.Rules, languages ...phrase.Language) ([]string, error) {
	return typed.Positions(text, r.Max > 0 || playedOnOneHeap(r.Variant), languages...)
}

func playedOnOneHeap(v *engine.Variant) bool { return len(v.Theory.Boards[0]) == 1 }

func finder(languages []phrase.Language) typed.Variants {
	return func(text string) (name string, oneHeap bool) {
		v, err := lookUp(text, languages)
		if err != nil {
			return "", false
		}
		return v.Key, playedOnOneHeap(v)
	}
}

// otherNames are those that books use, by their typed.Stem.
var otherNames = map[string]*engine.Variant{"greedy": Large, "whinihansfibonacci": Whinihan}

// coinGameAdvice says which variant a game with coins is, and how to set it up. It is zero for any other name.
func coinGameAdvice(name string) phrase.Phrase {
	switch typed.Stem(name) {
	case "nimble":
		return phrase.New("Nimble is plain Nim in disguise, so choose the variant “classic”. " +
			"Each coin is a heap. Its size is the number of squares to the left of that coin.")
	case "silverdollar":
		return phrase.New("The Silver Dollar game is the variant “sorted”. " +
			"Each coin is a heap. Its size is the number of empty squares to the left of that coin. " +
			"You can also play it as “staircase”. Then the gap just left of each coin is a step, " +
			"and the gap furthest to the right is step 1.")
	}
	return phrase.Phrase{}
}

// Find looks a variant up by its name, or by its title in English or one of the languages, or makes
// one of a heap rule, such as "take 1 3 4", "0.137" or "classic + kayles". No name means classic Nim.
func Find(name string, languages ...phrase.Language) (*engine.Variant, error) {
	name = withoutSummary(name)
	if name == "" {
		return Nim, nil
	}
	v, err := lookUp(name, languages)
	if err == nil {
		return v, nil
	}
	if pointer := coinGameAdvice(name); !pointer.IsZero() {
		return nil, &phrase.Refusal{Reason: pointer}
	}
	if misplaced := typed.NotAVariant(name, finder(languages), languages...); misplaced != nil {
		return nil, misplaced
	}
	if !errors.Is(err, grundy.ErrNotARule) {
		return nil, err
	}
	names := make([]phrase.Phrase, len(all))
	for i, v := range all {
		names[i] = phrase.Verbatim(v.Key)
	}
	return nil, &phrase.Refusal{Reason: phrase.Sentences(
		phrase.New("There is no variant called {name}. Choose {names}.",
			phrase.Of("name", typed.Quote(name)), phrase.Of("names", phrase.Or(names...))),
		phrase.New("Or type a rule of your own, such as “{example}”.", phrase.Text("example", grundy.ExampleAmounts)))}
}

// lookUp fails as grundy.Parse does.
func lookUp(name string, languages []phrase.Language) (*engine.Variant, error) {
	key, stem := typed.Key(name), typed.Stem(name)
	isSum := strings.Contains(typed.Fold(name), "+") // "kayles + nim" has the stem of "Kayles Nim"
	if v := otherNames[stem]; v != nil && !isSum {
		return v, nil
	}
	for _, v := range all {
		if stem == typed.Stem(v.Key) && !isSum || slices.Contains(keys(v.Words.Title, languages), key) {
			return v, nil
		}
	}
	sum, err := grundy.Parse(name, languages...)
	if err == nil {
		return variantOf(sum), nil
	}
	if v := customCalled(name, languages); v != nil {
		return v, nil
	}
	return nil, err
}

// customCalled finds the member's own rule whose title or summary a text is. Either has the
// rule itself between quotation marks, or else at the end, somewhere after a colon.
func customCalled(text string, languages []phrase.Language) *engine.Variant {
	const furthestStart = 80 // bytes
	key, text := typed.Key(text), typed.Fold(text)
	if !strings.ContainsAny(text, `:'"`) {
		return nil
	}
	if end := strings.LastIndexAny(text, `'"`); end > 0 && strings.ContainsAny(text[:end], `'"`) {
		text = text[:end]
	}
	for i, r := range text[:min(len(text), furthestStart)] {
		if !strings.ContainsRune(` :'"`, r) {
			continue
		}
		if sum, err := grundy.Parse(text[i+1:], languages...); err == nil {
			v := variantOf(sum)
			if slices.Contains(slices.Concat(keys(v.Words.Title, languages), keys(v.Words.Summary, languages)), key) {
				return v
			}
		}
	}
	return nil
}

// keys are a phrase's typed.Key in English and in each language.
func keys(p phrase.Phrase, languages []phrase.Language) []string {
	all := []string{typed.Key(p.String())}
	for _, language := range languages {
		all = append(all, typed.Key(p.In(language)))
	}
	return all
}

// withoutSummary reads a suggestion's label, which Discord may send in place of
// its value: a name, then a summary in any language.
func withoutSummary(text string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(text), " · ")
	return name
}

// Suggest lists the variants whose name, title or summary holds the text, whatever its accents, best first.
// The variant that the text spells comes before them, and examples of members' own rules among them.
func Suggest(text string, languages ...phrase.Language) []*engine.Variant {
	text = withoutSummary(text)
	key := typed.Key(text)
	if text == "" {
		return firstSuggestions()
	}
	holdsKey := func(words string) bool { return strings.Contains(words, key) }
	var named, others []*engine.Variant
	if v, err := lookUp(text, languages); err == nil {
		named = append(named, v)
	}
	for _, v := range slices.Concat(all, CustomExamples()) {
		switch {
		case len(named) > 0 && named[0].Key == v.Key:
		case strings.HasPrefix(typed.Key(v.Key), key):
			named = append(named, v)
		case slices.ContainsFunc(keys(phrase.Lines(v.Words.Title, v.Words.Summary), languages), holdsKey):
			others = append(others, v)
		}
	}
	return append(named, others...)
}

// firstSuggestions fill Discord's 25 places, and end with an example. The rest appear as a member types.
func firstSuggestions() []*engine.Variant {
	rarer := func(v *engine.Variant) bool { return v == Half || v == Divisors || v == Aliquot }
	return append(slices.DeleteFunc(All(), rarer), CustomExamples()[0])
}
