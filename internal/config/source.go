package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// entry is a variable and, for messages, where it was found. It prints without its value.
type entry struct{ name, value, origin string }

func (e entry) String() string { return e.name + " (" + e.origin + ")" }

// source is the environment, over the file. It gathers what is wrong with them.
type source struct {
	getenv   func(string) string
	file     map[string]entry
	asked    []string // the names that have been looked up
	token    string   // which no other setting may hold
	problems []error
	warnings []string
}

// Docker's --env-file and systemd leave a note in the value. "Server #1" is not one.
var valueAndNote = regexp.MustCompile(`^(?:("[^"]*"|'[^']*'|[^"'#].*?)\s+)?#(?:\D.*)?$`)

// lookup is the zero entry if a variable is empty. It then warns of any name that other bots give it.
func (s *source) lookup(name string, mistaken ...string) entry {
	s.asked = append(s.asked, name)
	if value := unquote(valueAndNote.ReplaceAllString(trim(s.getenv(name)), "$1")); value != "" {
		return entry{name, value, "from the environment"}
	}
	if s.file[name].value != "" {
		return s.file[name]
	}
	for _, other := range mistaken {
		if e := s.lookup(other); e.value != "" {
			s.warnings = append(s.warnings,
				fmt.Sprintf("%s is not read: if it is meant for nimbot, rename it %s", e, name))
		}
	}
	return entry{}
}

// secret is given directly, or in the file that NAME_FILE names.
func (s *source) secret(name string, mistaken ...string) entry {
	path := s.lookup(name + "_FILE")
	if path.value == "" {
		return s.lookup(name, mistaken...)
	}
	text, err := readText(path.value)
	switch direct := s.lookup(name); {
	case direct.value != "":
		err = fmt.Errorf("and %s are both set: remove one", direct)
	case err != nil: // unwrapped, since it quotes the path, which may be the secret itself
		err = fmt.Errorf("names a file that can't be read: %w", errors.Unwrap(err))
	case unquote(text) == "" || strings.Contains(trim(text), "\n"):
		err = errors.New("must name a file that holds the value alone, on one line")
	default:
		return entry{path.name, unquote(text), path.origin}
	}
	s.problems = append(s.problems, fmt.Errorf("%s %w", path, err))
	return entry{}
}

// parse is an entry's meaning, or the default if it is empty.
func parse[T any](s *source, e entry, read func(string) (T, error), byDefault T) T {
	if e.value == "" {
		return byDefault
	}
	value, err := read(e.value)
	if err = cmp.Or(checkText(e, s.token), err); err != nil {
		s.problems = append(s.problems, fmt.Errorf("%s %w", e, err))
	}
	return value
}

// proxy is the variables that Go's HTTP client reads, if the file sets them and the environment doesn't.
func (s *source) proxy() map[string]string {
	proxy := map[string]string{}
	for _, name := range []string{"HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"} {
		if e := s.lookup(name); e.value != "" && s.getenv(name)+s.getenv(strings.ToLower(name)) == "" {
			proxy[name] = e.value
		}
	}
	return proxy
}

// unread warns of what was written down but never looked up.
func (s *source) unread() (warnings []string) {
	for _, name := range slices.Sorted(maps.Keys(s.file)) {
		if !slices.Contains(s.asked, name) {
			warnings = append(warnings,
				fmt.Sprintf("%s is not a nimbot setting: check its spelling against .env.example", s.file[name]))
		}
	}
	if isFile(envFile) && isFile(notepadFile) {
		warnings = append(warnings, ".env.txt is not read, because .env is beside it: move your settings into .env")
	}
	return warnings
}
