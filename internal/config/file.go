package config

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	envFile     = ".env"
	notepadFile = ".env.txt" // what Notepad makes of that name
)

var (
	lineEnd = regexp.MustCompile(`\r\n|\r|\n`)
	// godotenv starts the note after a bare value at the last #, and not the first.
	noteAfterBareValue = regexp.MustCompile(`^([^"']*?[\s=])#.*`)
	quoted             = regexp.MustCompile(`^(?:["“„«](.*)["”“»]|['‘‚](.*)['’‘]|\x60(.*)\x60)$`)
	// Any other key may be a secret that has an = in it.
	printableKey = regexp.MustCompile(`^([A-Z][A-Z0-9_]{0,39}|[A-Za-z_]{1,24})$`)

	// godotenv reads $ as a variable and \ as an escape, which silently changes
	// passwords and Windows paths. They pass through it as control characters.
	hide   = strings.NewReplacer(`$`, "\x01", `\`, "\x02")
	reveal = strings.NewReplacer("\x01", `$`, "\x02", `\`)
)

// isFile is false of a folder, which Docker makes when asked to mount a file that is missing.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	return string(text), err
}

func readEnvFile() (map[string]entry, error) {
	name := envFile
	if !isFile(name) {
		name = notepadFile
	}
	if !isFile(name) {
		return nil, nil
	}
	text, err := readText(name)
	if err != nil {
		return nil, fmt.Errorf("reading the settings: %w", err)
	}
	if strings.ContainsRune(text, 0) {
		return nil, fmt.Errorf("%s has NUL bytes, so some of it is UTF-16, as PowerShell's >> writes: "+
			"save it again as UTF-8", name)
	}

	// godotenv's own message quotes the file, so it gets a line at a time and we give the number.
	entries := map[string]entry{}
	for i, line := range lineEnd.Split(text, -1) {
		origin := fmt.Sprintf("%s line %d", name, i+1)
		parsed, err := godotenv.Unmarshal(hide.Replace(noteAfterBareValue.ReplaceAllString(trim(line), "$1")) + "\n")
		if err != nil || len(parsed) > 1 {
			return nil, badLine(origin)
		}
		for key, value := range parsed {
			if key == "" || strings.Contains(key, " ") {
				return nil, badLine(origin)
			}
			e := entry{"a name", unquote(reveal.Replace(value)), origin}
			if printableKey.MatchString(key) {
				e.name = key
			}
			// A blank left over from .env.example must not undo a line added above it.
			if key = strings.ToUpper(key); e.value != "" || entries[key].value == "" {
				entries[key] = e
			}
		}
	}
	return entries, nil
}

func badLine(origin string) error {
	return fmt.Errorf("%s is not NAME=value: keep each setting on one line, as in %s=…, "+
		"close any quote around its value, and start a note with #", origin, tokenName)
}

// trim removes the spaces and invisible characters that come with pasted text.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cf) })
}

// unquote also removes one pair of quotes, which Docker's --env-file and cmd.exe's set leave in a value.
func unquote(s string) string { return trim(quoted.ReplaceAllString(trim(s), "$1$2$3")) }
