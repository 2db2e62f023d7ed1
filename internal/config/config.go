// Package config reads the bot's settings from the environment and from .env.
//
// No error quotes a value or a line of the file, because any of them may hold
// a secret that was pasted into the wrong place.
package config

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"strings"
)

// Config is the bot's settings, checked and with their defaults filled in.
type Config struct {
	Token       string // without "Bot "; may be empty, see RequireToken
	GuildID     string
	DatabaseURL string // a file's path, or a URL that starts postgres:// or postgresql://
	APIURL      string // without a version or a trailing slash
	HTTPAddr    string
	PublicKey   ed25519.PublicKey // nil unless interactions arrive over HTTP
	LogLevel    slog.Level
}

const tokenName = "DISCORD_TOKEN"

// The token comes first, so that the others can be searched for it.
var settings = []struct {
	name     string
	fallback string
	set      func(*Config, string) error
}{
	{tokenName, "", (*Config).setToken},
	{"DISCORD_GUILD_ID", "", (*Config).setGuildID},
	{"DATABASE_URL", "nimbot.db", (*Config).setDatabaseURL},
	{"DISCORD_API_URL", "https://discord.com/api", (*Config).setAPIURL},
	{"HTTP_ADDR", "", (*Config).setHTTPAddr},
	{"DISCORD_PUBLIC_KEY", "", (*Config).setPublicKey},
	{"LOG_LEVEL", "info", (*Config).setLogLevel},
}

// Load reads the settings from getenv and, for those that are unset or empty
// there, from the .env file in dir. Neither the file nor a token is required.
func Load(dir string, getenv func(string) string) (Config, error) {
	file, err := readFile(dir)
	if err != nil {
		return Config{}, err
	}
	var c Config
	var problems []error
	for _, s := range settings {
		e := entry{value: unquote(tidy(getenv(s.name))), origin: "from the environment"}
		if e.value == "" {
			e = file[s.name]
		}
		value := cmp.Or(e.value, s.fallback)
		switch {
		case value == "":
			continue
		case s.name != tokenName && c.holdsToken(e.value):
			err = errors.New("looks like a bot token, which belongs in " + tokenName)
		default:
			err = s.set(&c, value)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s (%s) %w", s.name, e.origin, err))
		}
	}
	if len(problems) > 0 {
		return Config{}, errors.Join(problems...)
	}
	if c.PublicKey != nil && c.HTTPAddr == "" {
		return Config{}, errors.New("DISCORD_PUBLIC_KEY is set but HTTP_ADDR is not: " +
			"set HTTP_ADDR (such as :8080) to take interactions over HTTP, or remove the key to use the gateway")
	}
	return c, nil
}

// RequireToken returns nil if there is a token, and otherwise an error that
// says how to get one.
func (c Config) RequireToken() error {
	if c.Token != "" {
		return nil
	}
	return errors.New(`DISCORD_TOKEN is not set. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Copy .env.example to .env, in the folder where you run nimbot, and paste
     the token after DISCORD_TOKEN=

Meanwhile, play in the terminal:

  nimbot play 2 3 5 7    (from the source: go run . play 2 3 5 7)`)
}

func (c *Config) holdsToken(value string) bool {
	// A very short token is a placeholder, and may occur in a path by chance.
	return tokenShape.MatchString(value) || len(c.Token) >= 16 && strings.Contains(value, c.Token)
}
