package locale

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"nimbot/internal/phrase"
)

func TestTagServesEachOfDiscordsLocales(t *testing.T) {
	for discord, want := range map[string]string{
		"en-US": "en", "en-GB": "en", "es-ES": "es", "es-419": "es", "pt-BR": "pt-BR",
		"fr": "fr", "de": "de", "ru": "ru", "ja": "ja",
		"fi": "en", "zh-CN": "en", "": "en", "../en": "en",
	} {
		if got := Tag(discord); got != want {
			t.Errorf("%q is served by %q, want %q", discord, got, want)
		}
	}
}

func TestEveryTranslationInAFileIsFound(t *testing.T) {
	for _, tag := range Tags() {
		data, err := catalogues.ReadFile("catalogues/" + tag + ".json")
		if err != nil {
			t.Fatal(err)
		}
		var entries map[string]json.RawMessage
		if err := json.Unmarshal(data, &entries); err != nil || len(entries) == 0 {
			t.Fatalf("%s has %d entries: %v", tag, len(entries), err)
		}
		language := Load(tag)
		for english, entry := range entries {
			if got, want := language.Pattern(english), otherForm(t, entry); want != "" && got != want {
				t.Errorf("%s gives %q for %q, want %q", tag, got, english, want)
			}
		}
	}
}

func otherForm(t *testing.T, entry json.RawMessage) string {
	var forms struct{ Other string }
	if json.Unmarshal(entry, &forms.Other) != nil && json.Unmarshal(entry, &forms) != nil {
		t.Fatalf("%s is neither a pattern nor plural forms", entry)
	}
	return forms.Other
}

func catalogueOf(t *testing.T, tag, entries string) *catalogue {
	c, err := load(fstest.MapFS{"catalogues/" + tag + ".json": {Data: []byte(entries)}}, tag)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func votes(n int) phrase.Phrase { return phrase.Plural(n, "{count} vote", "{count} votes") }

// Weblate writes Russian without "other", which only fractions take.
func TestRussianHasThreeFormsForWholeNumbers(t *testing.T) {
	russian := catalogueOf(t, "ru", `{"{count} votes": {"one": "голос", "few": "голоса", "many": "голосов"}}`)
	for n, want := range map[int]string{1: "голос", 21: "голос", 2: "голоса", 5: "голосов", 11: "голосов"} {
		if got := votes(n).In(russian); got != want {
			t.Errorf("%d gives %q, want %q", n, got, want)
		}
	}
}

func TestWhatAPartialCatalogueLacksStaysEnglish(t *testing.T) {
	italian := catalogueOf(t, "it", `{
		"Hint": {"description": "A button.", "other": "Aiuto"}, "Start ## a place": "Partenza", "Undo": "",
		"Resign": {"description": "A button.", "other": ""}, "{count} votes": {"one": "", "many": "", "other": ""}}`)
	all := phrase.Join(" ", phrase.New("Hint"), phrase.New("Start ## a place"), phrase.New("Start"),
		phrase.New("Undo"), phrase.New("Resign"), phrase.New("Value ## of a heap"), votes(1), votes(2))
	if got, want := all.In(italian), "Aiuto Partenza Start Undo Resign Value 1 vote 2 votes"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThePseudoLanguageWidensWordsButNotArguments(t *testing.T) {
	if got := phrase.New("Hi, {name}!", phrase.Text("name", "Bo")).In(For(Pseudo)); got != "Ｈｉ, Bo!" {
		t.Errorf("got %q", got)
	}
}
