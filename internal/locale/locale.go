// Package locale turns phrases into text in a member's language, from the
// catalogues that are embedded in the binary.
package locale

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"nimbot/internal/phrase"
)

//go:embed catalogues/*.json
var catalogues embed.FS

// English is the tag of the language that phrases are written in.
const English = "en"

// Tags lists the languages, by the names of their catalogues.
func Tags() []string { return slices.Clone(tags()) }

var tags = sync.OnceValue(func() []string {
	files, _ := fs.Glob(catalogues, "catalogues/*.json") // the pattern is well formed
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".json")
	}
	return files
})

// Tag is the language that serves one of Discord's locales: "es" for "es-419",
// and English for any that has no catalogue.
func Tag(locale string) string {
	base, _, _ := strings.Cut(locale, "-")
	switch {
	case locale == Pseudo || slices.Contains(tags(), locale):
		return locale
	case slices.Contains(tags(), base):
		return base
	}
	return English
}

// For is the language that serves a locale or a tag.
func For(locale string) phrase.Language {
	switch tag := Tag(locale); tag {
	case English:
		return phrase.English{}
	case Pseudo:
		return pseudo{}
	default:
		return loaders()[tag]()
	}
}

// loaders read each catalogue when it is first needed.
var loaders = sync.OnceValue(func() map[string]func() phrase.Language {
	loaders := map[string]func() phrase.Language{}
	for _, tag := range tags() {
		loaders[tag] = sync.OnceValue(func() phrase.Language { return Load(tag) })
	}
	return loaders
})

// Load reads the catalogue of one of the Tags afresh. Unlike For it keeps nothing,
// so a language that no member speaks takes no memory.
func Load(tag string) phrase.Language {
	loaded, err := load(catalogues, tag)
	if err != nil {
		panic(err) // the file is embedded, and the tests load it
	}
	return loaded
}
