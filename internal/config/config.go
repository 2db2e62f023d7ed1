// Package config reads the bot's settings from the environment and from .env.
//
// No error or warning quotes a value or a line of the file, because any of them
// may hold a secret that was pasted into the wrong place.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
)

// Config is the bot's settings, checked and with their defaults filled in.
type Config struct {
	Token     string // may be empty; see RequireToken
	GuildID   string
	Database  string // a file's path, or a URL that starts postgres:// or postgresql://
	APIURL    string // without a version or a trailing slash
	HTTPAddr  string
	NoMetrics bool   // HTTPAddr is a hosting service's PORT, which is public
	PublicKey []byte // nil if interactions use the gateway
	LogLevel  slog.Level
	Proxy     map[string]string // the proxy variables that only .env sets, for the caller to export
	Warnings  []string          // about settings that probably don't do what was meant
}

// Load reads the settings from getenv and, for those that are unset or empty
// there, from .env in the working folder. Neither the file nor a token is required.
func Load(getenv func(string) string) (Config, error) {
	file, err := readEnvFile()
	if err != nil {
		return Config{}, err
	}
	s := &source{getenv: getenv, file: file}
	token := s.secret(tokenName, "BOT_TOKEN", "TOKEN", "DISCORD_BOT_TOKEN")
	database := s.secret("DATABASE_URL", "DATABASE_URI", "DB_URL", "POSTGRES_URL")
	// The Docker image sets the last, so that a hosting service's PORT outranks it.
	address := cmp.Or(s.lookup("HTTP_ADDR"), s.lookup("PORT"), s.lookup("DEFAULT_HTTP_ADDR"))
	s.token = token.value
	c := Config{
		Token:     parse(s, token, parseToken, ""),
		GuildID:   parse(s, s.lookup("DISCORD_GUILD_ID", "GUILD_ID", "SERVER_ID", "DISCORD_GUILD"), parseGuildID, ""),
		Database:  parse(s, database, parseDatabase, "nimbot.db"),
		APIURL:    parse(s, s.lookup("DISCORD_API_URL"), parseAPIURL, "https://discord.com/api"),
		HTTPAddr:  parse(s, address, parseAddress, ""),
		NoMetrics: address.name == "PORT",
		PublicKey: parse(s, s.lookup("DISCORD_PUBLIC_KEY", "PUBLIC_KEY"), parsePublicKey, nil),
		LogLevel:  parse(s, s.lookup("LOG_LEVEL"), parseLogLevel, slog.LevelInfo),
		Proxy:     s.proxy(),
	}
	c.Warnings = slices.Concat(s.warnings, s.unread())
	if _, options, _ := strings.Cut(database.value, "?"); options != "" && sqliteScheme.MatchString(database.value) {
		c.Warnings = append(c.Warnings, database.String()+" has SQLite options after its ?, which are not read")
	}
	switch literal := cmp.Or(unquote(getenv("DATABASE_URL")), file["DATABASE_URL"].value); {
	case len(s.problems) > 0:
		return Config{}, errors.Join(s.problems...)
	case literal != c.Database && isFile(literal): // going on would start an empty database beside it
		return Config{}, errors.New("a file has the whole of DATABASE_URL as its name, " +
			"with its scheme, quotes or note: with the bot stopped, give that file and its -wal file a plain name, " +
			"and set DATABASE_URL to that name")
	case c.PublicKey != nil && c.HTTPAddr == "":
		return Config{}, errors.New("DISCORD_PUBLIC_KEY is set but HTTP_ADDR is not: set HTTP_ADDR " +
			"(such as :8080) to take interactions over HTTP, or remove the key to use the gateway")
	}
	return c, nil
}

// RequireToken returns nil if there is a token, and otherwise an error that
// gives the warnings, which may be the cause, and says how to get one.
func (c Config) RequireToken() error {
	if c.Token != "" {
		return nil
	}
	var causes strings.Builder
	for _, warning := range c.Warnings {
		causes.WriteString(warning + ".\n")
	}
	return fmt.Errorf(`DISCORD_TOKEN is not set.
%s
To get a token:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Copy .env.example to .env, in the folder where you run nimbot, and paste
     the token after DISCORD_TOKEN=

These need no token. From the source, type "go run ." in place of "nimbot".

  nimbot try             the whole bot, in your browser
  nimbot play 2 3 5 7    a game in the terminal`, causes.String())
}
