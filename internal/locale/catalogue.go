package locale

import (
	"cmp"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"nimbot/internal/phrase"
)

// catalogue is a translation, keyed by the English. What it lacks stays English.
// Only plurals go through go-i18n, which takes over a kilobyte to load each phrase.
type catalogue struct {
	entries map[string]entry
	plurals *i18n.Localizer
}

// entry is a translation, which the file gives as one pattern or as a pattern for each plural form.
type entry struct {
	pattern string
	forms   *i18n.Message
}

func (e *entry) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() == '"' {
		return json.UnmarshalDecode(in, &e.pattern)
	}
	e.forms = new(i18n.Message)
	err := json.UnmarshalDecode(in, e.forms, json.MatchCaseInsensitiveNames(true))
	e.pattern = e.forms.Other
	return err
}

func load(files fs.FS, tag string) (*catalogue, error) {
	data, err := fs.ReadFile(files, "catalogues/"+tag+".json")
	if err != nil {
		return nil, err
	}
	var entries map[string]entry
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, err
	}
	var plurals []*i18n.Message
	for english, e := range entries {
		if e.forms != nil {
			e.forms.ID = english
			plurals = append(plurals, e.forms)
		}
	}
	bundle := i18n.NewBundle(language.MustParse(tag))
	err = bundle.AddMessages(language.MustParse(tag), plurals...)
	return &catalogue{entries, i18n.NewLocalizer(bundle, tag)}, err
}

func (c *catalogue) Pattern(english string) string {
	return cmp.Or(c.entries[english].pattern, phrase.WithoutContext(english))
}

func (c *catalogue) PluralPattern(one, other string, count int) string {
	// The error only says that the catalogue lacks this form.
	pattern, _ := c.plurals.Localize(&i18n.LocalizeConfig{
		MessageID: other, PluralCount: count, TemplateParser: template.IdentityParser{},
	})
	return cmp.Or(pattern, c.entries[other].pattern, phrase.English{}.PluralPattern(one, other, count))
}
