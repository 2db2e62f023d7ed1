package config

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

const tokenName = "DISCORD_TOKEN"

var (
	tokenShape = regexp.MustCompile(`[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}`)
	// People paste a token with the header's prefix, or between a tutorial's brackets.
	pastedToken = regexp.MustCompile(`^(?i:bot\s+)?["']?<?([\w.+/=-]+)>?["']?$`)
	// A password may hold "$X", so that form counts only after a URL's last @.
	reference = regexp.MustCompile(`\$\{|\{\{|^\$|^%\w+%|\$[A-Z_(][^@]*$`)
	// A file's name with one of these looks like another's. A folder may have an apostrophe.
	lookalike     = regexp.MustCompile(`[\p{C}\x{a0}“”„«»‘‚＝]|’[^/\\]*$`)
	versionSuffix = regexp.MustCompile(`(?i)/v\d+$`)
	hostAndPort   = regexp.MustCompile(`^(?:([\w.-]*|\[[\w.:%-]+\]):)?(\d+)$`)
)

// checkText refuses what is wrong whichever setting it is given for.
func checkText(e entry, token string) error {
	// A very short token is a placeholder, and may occur in a path by chance.
	holdsToken := tokenShape.MatchString(e.value) || len(token) >= 16 && strings.Contains(e.value, token)
	switch {
	case holdsToken && !strings.HasPrefix(strings.ToUpper(e.name), tokenName):
		return errors.New("looks like a bot token, which belongs in " + tokenName)
	case reference.MatchString(e.value):
		return errors.New("holds a reference to another variable, which nothing has expanded: " +
			"check the name that it refers to, or give the value itself")
	case lookalike.MatchString(e.value):
		return errors.New("has a curly quote or an invisible character: type it again, in place of pasting it")
	case strings.Contains(e.value, "\ufffd"):
		return errors.New("has a letter in an older encoding: save the file as UTF-8")
	}
	return nil
}

func parseToken(text string) (string, error) {
	if match := pastedToken.FindStringSubmatch(text); match != nil {
		return match[1], nil
	}
	return "", errors.New("has a space or another character that no token has: " +
		"copy it again from the application's Bot page")
}

func parseGuildID(text string) (string, error) {
	if id, err := strconv.ParseUint(text, 10, 64); err == nil && id > 0 {
		return strconv.FormatUint(id, 10), nil
	}
	return "", errors.New("must be a server's id, which is all digits: " +
		"turn on Developer Mode, right-click the server and choose Copy Server ID")
}

func parseAPIURL(text string) (string, error) {
	text = strings.TrimRight(text, "/")
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" ||
		strings.ContainsAny(text, "@?#") || versionSuffix.MatchString(u.Path) {
		return "", errors.New("must be an http or https URL such as https://discord.com/api, " +
			"with no password, query or version such as /v10")
	}
	return text, nil
}

func parseAddress(text string) (string, error) {
	if match := hostAndPort.FindStringSubmatch(text); match != nil {
		if _, err := strconv.ParseUint(match[2], 10, 16); err == nil {
			return match[1] + ":" + match[2], nil
		}
	}
	return "", errors.New("must be a number up to 65535, or a host and such a port, as in 127.0.0.1:8080")
}

func parsePublicKey(text string) ([]byte, error) {
	if key, err := hex.DecodeString(text); err == nil && len(key) == ed25519.PublicKeySize {
		return key, nil
	}
	return nil, errors.New("must be the 64 hexadecimal digits of the Public Key " +
		"on the application's General Information page")
}

func parseLogLevel(text string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(strings.Replace(strings.ToLower(text), "warning", "warn", 1))) != nil {
		err = errors.New("must be debug, info, warn or error") // slog's own error quotes the text
	}
	return level, err
}
