package config

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

var (
	postgresScheme = regexp.MustCompile(`(?i)^postgres(ql)?://`)
	// As in SQLAlchemy, sqlite:///x is in the working folder and sqlite:////x at the root.
	sqliteScheme  = regexp.MustCompile(`(?i)^((jdbc:)?sqlite3?(\+\w+)?:(///?)?|file:(//(localhost)?)?)`)
	windowsDrive  = regexp.MustCompile(`^/?([A-Za-z]:[/\\])`)
	fileExtension = regexp.MustCompile(`(?i)\.(db|sqlite)3?$`)

	// A path is printed and is made into a file, so it must not be a mistyped connection string.
	notAPath = regexp.MustCompile(
		`(?i)://|:.*@|(password|pwd|dbname)\s*=|^postgres(ql)?(:|//|.*@)|^<.*>$|^[^/\\]*:\d+/`)
	// Such as localhost:5432 or host=db. These are paths only with a fileExtension.
	unlikeAPath = regexp.MustCompile(`^[^/\\]*[:=@]`)
)

func parseDatabase(text string) (string, error) {
	if scheme := postgresScheme.FindString(text); scheme != "" {
		return parsePostgresURL(strings.ToLower(scheme) + text[len(scheme):])
	}
	path, options := text, ""
	var err error
	if scheme := sqliteScheme.FindString(text); scheme != "" {
		path, options, _ = strings.Cut(text[len(scheme):], "?")
		path, err = url.PathUnescape(path)
		path = windowsDrive.ReplaceAllString(path, "$1")
	}
	switch rest := windowsDrive.ReplaceAllString(path, "/"); {
	case err == nil && path == "" || path == ":memory:" || strings.Contains(options, "mode=memory"):
		return "", errors.New("must name a file: a database in memory would lose every game at a restart")
	case err != nil || notAPath.MatchString(rest) || unlikeAPath.MatchString(rest) && !fileExtension.MatchString(rest):
		return "", errors.New("must be a file's path such as nimbot.db, or a URL such as " +
			"postgres://user:password@host/database")
	}
	return path, nil
}

// An unescaped / ? or # ends the host early, and the password would
// then be printed as part of the host or of the database's name.
func parsePostgresURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || strings.Contains(u.EscapedPath()+u.Fragment, "@") ||
		u.Path == "" && strings.Contains(u.RawQuery, "@") {
		return "", errors.New("is not a valid URL: check the port, " +
			"and percent-encode any space or / ? # % in the password")
	}
	return text, nil
}
