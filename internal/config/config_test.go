package config

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var token = strings.Repeat("M", 24) + ".Gabcde." + strings.Repeat("x", 38)

type variables map[string]string

// folder is the files in the working folder, by name.
type folder map[string]string

func load(t *testing.T, files folder, e variables) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(func(name string) string { return e[name] })
}

// defaults lists the settings that hold a value of their own.
var defaults = variables{
	"DISCORD_TOKEN": "", "DISCORD_GUILD_ID": "", "DATABASE_URL": "nimbot.db", "HTTP_ADDR": "", "PORT": "",
	"DISCORD_API_URL": "https://discord.com/api", "DISCORD_PUBLIC_KEY": "", "LOG_LEVEL": "info",
}

func utf16LE(ascii string) string { return strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }

func TestTokenAsPeopleSaveIt(t *testing.T) {
	line := "DISCORD_TOKEN=" + token
	for name, text := range map[string]string{
		"plain":            line,
		"Notepad":          "\ufeff" + line + "\r\n",
		"PowerShell":       "\xff\xfe" + utf16LE(line+"\r\n"),
		"carriage returns": "# note\r" + line + "\r",
		"export":           "export " + line,
		"curly quotes":     "DISCORD_TOKEN=“" + token + "”",
		"Bot prefix":       "DISCORD_TOKEN='Bot " + token + "'",
		"brackets":         "DISCORD_TOKEN=<" + token + ">",
		"invisible":        "\u00a0discord_token = \u200b" + token + "\u2060\t",
		"notes":            line + " # mine # really",
		"blank below":      line + "\nDISCORD_TOKEN= # paste it here",
	} {
		t.Run(name, func(t *testing.T) {
			c, err := load(t, folder{".env": text}, nil)
			if err != nil || c.Token != token {
				t.Errorf("got %q, %v", c.Token, err)
			}
		})
	}
}

func TestNotepadsFileName(t *testing.T) {
	c, err := load(t, folder{".env.txt": "DISCORD_TOKEN=" + token}, nil)
	if err != nil || c.RequireToken() != nil {
		t.Errorf("got %v, %v", err, c.RequireToken())
	}
}

func TestEverySetting(t *testing.T) {
	got, err := load(t, folder{".env": `
DISCORD_TOKEN=` + token + `
DISCORD_GUILD_ID=1
DISCORD_API_URL=http://127.0.0.1:9/api/
HTTP_ADDR=8080
DISCORD_PUBLIC_KEY=` + strings.Repeat("aB", 32) + `
LOG_LEVEL=WARNING`}, variables{"DISCORD_TOKEN": " ", "DISCORD_GUILD_ID": `"42"`})
	if err != nil {
		t.Fatal(err)
	}
	want := Config{
		Token: token, GuildID: "42", Database: "nimbot.db", APIURL: "http://127.0.0.1:9/api",
		HTTPAddr: ":8080", PublicKey: bytes.Repeat([]byte{0xab}, 32), LogLevel: slog.LevelWarn,
		Proxy: map[string]string{},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDefaultsAreThoseOfTheExample(t *testing.T) {
	unset, err := load(t, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if given, err := load(t, nil, defaults); err != nil || !cmp.Equal(unset, given) {
		t.Errorf("got %+v with nothing set, but %+v, %v with the defaults", unset, given, err)
	}
}

func TestAddresses(t *testing.T) {
	for given, want := range map[string]string{
		"8080": ":8080", ":0": ":0", "my-host.lan:80": "my-host.lan:80", "[::1]:80": "[::1]:80",
		"[fe80::1%br-0]:80": "[fe80::1%br-0]:80", "localhost": "", "::1:80": "", "http://localhost:80": "", "host:": "",
	} {
		if c, err := load(t, nil, variables{"HTTP_ADDR": given}); c.HTTPAddr != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v", given, c.HTTPAddr, err)
		}
	}
}

func TestValuesAreLiteral(t *testing.T) {
	for _, value := range []string{
		"postgres://nim:pa$SWORD@db/nim", "postgres://nim:p@$S%C3%A9@db/nim", `C:\new\nim.db`, "games#1.db",
		"/Users/ben/Ben’s bot/nim.db",
	} {
		for _, quote := range []string{"", `"`, "'"} {
			c, err := load(t, folder{".env": "DATABASE_URL=" + quote + value + quote + " # note"}, nil)
			if err != nil || c.Database != value {
				t.Errorf("%s%s: got %q, %v", quote, value, c.Database, err)
			}
		}
	}
}

func TestExampleLoadsAndAsksForAToken(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	for key, value := range defaults {
		if !strings.Contains(string(example), key+"="+value) {
			t.Errorf(".env.example lacks %s=%s", key, value)
		}
	}
	uncommented := regexp.MustCompile(`(?m)^#(\w+=)`).ReplaceAllString(string(example), "$1")
	c, err := load(t, folder{".env": uncommented}, nil)
	if err != nil || len(c.Warnings) > 0 {
		t.Fatal(err, c.Warnings)
	}
	if err := c.RequireToken(); err == nil || !strings.Contains(err.Error(), "nimbot try") {
		t.Errorf("got %v", err)
	}
}

func TestErrorsNameTheCauseAndNoSecret(t *testing.T) {
	cases := map[string]string{
		"\n" + token:                                    "line 2 is not NAME=value",
		`DISCORD_TOKEN="` + token:                       "close any quote",
		`DISCORD_TOKEN="a" ` + token:                    "close any quote",
		"set DISCORD_TOKEN=" + token:                    "line 1 is not NAME=value",
		"A=b\n" + utf16LE("B=hunter2"):                  "UTF-16",
		utf16LE("B=hunter2"):                            "UTF-16",
		"PORT=http":                                     "PORT (.env line 1) must be a number",
		"HTTP_ADDR=:$PORT":                              "reference",
		"DISCORD_TOKEN=${{shared.hunter2}}":             "reference",
		"DATABASE_URL=:memory:":                         "in memory",
		"DATABASE_URL=file:a?mode=memory":               "in memory",
		"DATABASE_URL=sqlite://":                        "in memory",
		"DATABASE_URL=sqlite://nim:hunter2@db/nim":      "a file's path",
		"DATABASE_URL=<your database>":                  "a file's path",
		"DISCORD_TOKEN=hunter2 x":                       "has a space",
		"DISCORD_GUILD_ID=My server":                    "all digits",
		"DISCORD_API_URL=localhost/api":                 "http or https",
		"DISCORD_API_URL=http://localhost/api/v10/":     "version",
		"DISCORD_PUBLIC_KEY=abcd":                       "64 hexadecimal",
		"DISCORD_PUBLIC_KEY=" + strings.Repeat("0", 64): "HTTP_ADDR is not",
		"HTTP_ADDR=:99999":                              "65535",
		"DATABASE_URL=Jos\xe9.db":                       "save the file as UTF-8",
		"DATABASE_URL=nim\u200b.db":                     "invisible character",
		"LOG_LEVEL=loud":                                "debug, info",
		"DATABASE_URL=mysql://nim:hunter2@db/nim":       "postgres://",
		"DATABASE_URL=postgres:/nim:hunter2@db/nim":     "postgres://",
		"DATABASE_URL=host=db password=hunter2":         "postgres://",
		"DATABASE_URL=postgres://nim:1/hunter2@db/nim":  "percent-encode",
		"DATABASE_URL=postgres://nim:hunter2%@db/nim":   "percent-encode",
	}
	for key := range defaults {
		if key != tokenName {
			cases[key+"="+token] = "looks like a bot token"
		}
		if key != "DATABASE_URL" {
			cases[key+"=postgres://nim:hunter2@db/nim"] = key + " (.env line 1)"
		}
	}
	for text, want := range cases {
		_, err := load(t, folder{".env": text}, nil)
		got := fmt.Sprint(err)
		if !strings.Contains(got, want) || strings.Contains(got, token) || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %q, want %q and no secret", text, got, want)
		}
	}
}
