package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// entry is a value and, for error messages, where it was found.
type entry struct{ value, origin string }

// readFile reads .env or, failing that, .env.txt, as Notepad names it.
func readFile(dir string) (map[string]entry, error) {
	for _, name := range []string{".env", ".env.txt"} {
		path := filepath.Join(dir, name)
		// Docker makes a directory when asked to mount a file that is missing.
		if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("read the settings: %w", err)
		}
		text, err := decode(data)
		if err != nil {
			return nil, fmt.Errorf("%s is not text: save it as UTF-8", name)
		}
		return parse(name, text)
	}
	return nil, nil
}

// decode reads UTF-8 and UTF-16, and a mixture of the two: PowerShell's >>
// appends UTF-16 whatever the file holds, which leaves ASCII between NULs.
func decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), data)
	return strings.NewReplacer("\x00", "", "\xff\xfe", "", "\x1a", "", "\r\x00\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data)), err
}

var (
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([A-Za-z_][\w.]*)\s*[=:](.*)$`)
	comment    = regexp.MustCompile(`(^|\s)#.*`)

	// godotenv reads $ as a variable and \ as an escape, which silently changes
	// passwords and Windows paths. They pass through it as control characters,
	// which tidy has removed from the text.
	hide   = strings.NewReplacer(`$`, "\x01", `\`, "\x02")
	reveal = strings.NewReplacer("\x01", `$`, "\x02", `\`)
)

// parse gives godotenv one line at a time, so that an error can name the line
// and leave out godotenv's own message, which quotes it.
func parse(name, text string) (map[string]entry, error) {
	entries := make(map[string]entry)
	for i, line := range strings.Split(text, "\n") {
		origin := fmt.Sprintf("%s line %d", name, i+1)
		line = unquote(tidy(line)) // cmd.exe's echo keeps its quotes
		if line == "" || line[0] == '#' {
			continue
		}
		match := assignment.FindStringSubmatch(line)
		if match == nil {
			return nil, fmt.Errorf("%s is not NAME=value: keep each setting on one line, as in %s=…, and start a note with #", origin, tokenName)
		}
		if strings.ContainsRune(comment.ReplaceAllString(line, ""), unicode.ReplacementChar) {
			return nil, fmt.Errorf("%s has a letter in an older encoding: save the file as UTF-8", origin)
		}
		key, value := strings.ToUpper(match[1]), strings.TrimSpace(match[2])
		if strings.IndexAny(value, `"'`) != 0 {
			value = comment.ReplaceAllString(value, "")
		}
		parsed, err := godotenv.Unmarshal(key + "=" + hide.Replace(value))
		if err != nil || len(parsed) != 1 {
			return nil, fmt.Errorf("%s has a quote that is not closed, or text after the closing quote", origin)
		}
		// A blank left over from .env.example must not undo a line added above it.
		if value = unquote(reveal.Replace(parsed[key])); value != "" {
			entries[key] = entry{value, origin}
		}
	}
	return entries, nil
}

// tidy undoes what word processors, chat programs and web pages do to pasted text.
func tidy(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("“”„«»", r):
			return '"'
		case strings.ContainsRune("‘’‚", r):
			return '\''
		case r == '＝':
			return '='
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Cc):
			return -1
		}
		return r
	}, s))
}

// unquote removes surrounding spaces and one pair of quotes, which Docker's
// --env-file and cmd.exe's set leave in a value.
func unquote(s string) string {
	s = strings.TrimSpace(s)
	if n := len(s); n >= 2 && s[0] == s[n-1] && strings.ContainsAny(s[:1], "\"'`") {
		return strings.TrimSpace(s[1 : n-1])
	}
	return s
}
