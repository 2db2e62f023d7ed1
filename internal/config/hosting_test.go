package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestDatabaseAsHostingServicesPassIt(t *testing.T) {
	for given, want := range map[string]string{
		"games.db # my games":         "games.db",
		"games.db\t#mine # really":    "games.db",
		`"my #games.db" # mine`:       "my #games.db",
		`'my #games.db'`:              "my #games.db",
		"/srv/Server #1/nim.db":       "/srv/Server #1/nim.db",
		"# none":                      "nimbot.db",
		"sqlite:///main.sqlite":       "main.sqlite",
		"sqlite://main.sqlite":        "main.sqlite",
		"sqlite:main.sqlite":          "main.sqlite",
		"sqlite:/data/nim.db":         "/data/nim.db",
		"sqlite:////data/nim.db":      "/data/nim.db",
		"sqlite+aiosqlite:///nim.db":  "nim.db",
		"file:nim.db":                 "nim.db",
		"file:./nim.db?cache=shared":  "./nim.db",
		"file:///data/my%20games.db":  "/data/my games.db",
		"file:///C:/nim/nim.db":       "C:/nim/nim.db",
		"/C:/nim.db":                  "/C:/nim.db",
		"Postgres://nim@db/nim # new": "postgres://nim@db/nim",
	} {
		c, err := load(t, nil, variables{"DATABASE_URL": given})
		if err != nil || c.Database != want {
			t.Errorf("%s: got %q, %v; want %s", given, c.Database, err, want)
		}
	}
}

func TestUnexpandedReferencesAreRefused(t *testing.T) {
	for _, given := range []string{
		"${{Postgres.DATABASE_URL}}", "${db.DATABASE_URL}", "$DATABASE_URL", "$db", "$(DB)", "%DB%",
		"{{ .Values.db }}", "/data/$NAME.db", `%APPDATA%\nim.db`, "sqlite:///${DATA}/nim.db",
		"postgres://nim:${PASSWORD}@db/nim", "postgres://nim:x@$HOST/nim",
	} {
		_, err := load(t, nil, variables{"DATABASE_URL": given})
		want := "DATABASE_URL (from the environment) holds a reference"
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", given, err)
		}
	}
}

func TestADatabaseUnderAMistakenNameIsRefused(t *testing.T) {
	for _, name := range []string{
		"${{Postgres.DATABASE_URL}}", "games.db # my games", `"games.db" # mine`, "# none",
		"file:nim.db", "sqlite:nim.db", ":memory:", "localhost:5432",
	} {
		if c, err := load(t, folder{name: "games", "games.db": "others"}, variables{"DATABASE_URL": name}); err == nil {
			t.Errorf("%s gives %q", name, c.Database)
		}
	}
	if c, err := load(t, folder{"Ben's.db": "games"}, variables{"DATABASE_URL": "Ben’s.db"}); err == nil {
		t.Errorf("a curly apostrophe gives %q", c.Database)
	}
	c, err := load(t, folder{"games.db": "games"}, variables{"DATABASE_URL": "games.db"})
	if err != nil || len(c.Warnings) != 0 {
		t.Errorf("a well-named database gives %q, %v", c.Warnings, err)
	}
}

func TestAConnectionStringNeverBecomesAFile(t *testing.T) {
	for _, given := range []string{
		"localhost:5432", "10.0.0.1:5432/nim", "[::1]:5432", "db:5432/nim.db",
		"host=db dbname=nim", "host=/run dbname=a.db",
		"Server=db;Uid=nim;Pwd=hunter2", "postgres//nim:hunter2@db", "postgres//db/nim", "//nim:hunter2@db/nim",
		"nim:hunter2@db", "nim@db/nim", "postgresql;//nim:hunter2@db/nim", "jdbc:postgresql://db/nim?password=hunter2",
		"psql postgres://nim:hunter2@db/nim", "DATABASE_URL=postgres://nim:hunter2@db/nim", "postgres/nim/hunter2@db",
	} {
		_, err := load(t, nil, variables{"DATABASE_URL": given})
		if got := fmt.Sprint(err); !strings.Contains(got, "a file's path") || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %v", given, err)
		}
	}
	for _, path := range []string{
		`C:\Users\me@home\nim`, "/home/me@corp/nim", "bot@2.db", "12:30.sqlite", "postgres/nim",
	} {
		if c, err := load(t, nil, variables{"DATABASE_URL": path}); err != nil || c.Database != path {
			t.Errorf("%s: got %q, %v", path, c.Database, err)
		}
	}
}

func TestSecretsInFiles(t *testing.T) {
	const database = "postgres://nim:pa$s@db/nim"
	files := folder{"token": "\ufeff" + token + "\r\n", "url": database + "\n", "empty": "\n", "two": "a.db\nb.db"}
	c, err := load(t, files, variables{"DISCORD_TOKEN_FILE": "token", "DATABASE_URL_FILE": "url"})
	if err != nil || c.Token != token || c.Database != database {
		t.Errorf("got %+v, %v", c, err)
	}
	for want, given := range map[string]variables{
		"both set":      {"DISCORD_TOKEN_FILE": "token", "DISCORD_TOKEN": token},
		"can't be read": {"DISCORD_TOKEN_FILE": token},
		"value alone":   {"DATABASE_URL_FILE": "empty"},
		"on one line":   {"DATABASE_URL_FILE": "two"},
		"DATABASE_URL_FILE (from the environment) looks like a bot token": {"DATABASE_URL_FILE": "token"},
	} {
		_, err := load(t, files, given)
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, token) {
			t.Errorf("got %v, want %q and no token", err, want)
		}
	}
}

func TestEachKeyThatNothingReadsIsNamedOnce(t *testing.T) {
	text := "DATABSE_URL=hunter2\nLOG_LEVEL=info\nTOKEN=hunter2\nDISCORD_TOKEN=a\n" +
		"GUILD_ID=1\naGVsbG8hunter2==\nNO_PROXY=db"
	c, err := load(t, folder{".env": text}, nil)
	var named []string
	for _, warning := range c.Warnings {
		name, _, _ := strings.Cut(warning, " is not")
		named = append(named, name)
	}
	want := []string{
		"GUILD_ID (.env line 5)", "a name (.env line 6)", "DATABSE_URL (.env line 1)", "TOKEN (.env line 3)",
	}
	if err != nil || !slices.Equal(named, want) || strings.Contains(fmt.Sprint(c.Warnings), "hunter2") {
		t.Errorf("got %q, %v", c.Warnings, err)
	}
}

func TestAProxyInTheFileGivesWayToTheEnvironments(t *testing.T) {
	file := folder{".env": "https_proxy=socks5h://me:pa$s@proxy:1080\nHTTP_PROXY=http://proxy\nNO_PROXY=db"}
	c, err := load(t, file, variables{"http_proxy": "http://other", "NO_PROXY": "other"})
	want := map[string]string{"HTTPS_PROXY": "socks5h://me:pa$s@proxy:1080"}
	if err != nil || !maps.Equal(c.Proxy, want) {
		t.Errorf("got %v, %v", c.Proxy, err)
	}
}

func TestPortStandsInForHTTPAddr(t *testing.T) {
	c, err := load(t, nil, variables{"PORT": "8080", "DISCORD_PUBLIC_KEY": strings.Repeat("0", 64)})
	if err != nil || c.HTTPAddr != ":8080" || !c.NoMetrics {
		t.Errorf("PORT alone gives %+v, %v", c, err)
	}
	c, err = load(t, folder{".env": "HTTP_ADDR=:9090"}, variables{"PORT": "not read"})
	if err != nil || c.HTTPAddr != ":9090" || c.NoMetrics {
		t.Errorf("both give %+v, %v", c, err)
	}
}

func TestPortOutranksTheImagesAddress(t *testing.T) {
	c, err := load(t, nil, variables{"DEFAULT_HTTP_ADDR": ":8080"})
	if err != nil || c.HTTPAddr != ":8080" || c.NoMetrics {
		t.Errorf("the image alone gives %+v, %v", c, err)
	}
	c, err = load(t, nil, variables{"DEFAULT_HTTP_ADDR": ":8080", "PORT": "10000"})
	if err != nil || c.HTTPAddr != ":10000" || !c.NoMetrics {
		t.Errorf("with PORT it gives %+v, %v", c, err)
	}
}

func TestAMissingTokenNamesTheLikelyCause(t *testing.T) {
	for _, c := range []struct {
		files folder
		env   variables
		want  string
	}{
		{nil, variables{"BOT_TOKEN": token}, "BOT_TOKEN (from the environment) is not read"},
		{folder{".env": "TOKEN=" + token}, nil, "TOKEN (.env line 1) is not read"},
		{nil, variables{"GUILD_ID": token}, "rename it DISCORD_GUILD_ID"},
		{folder{".env": "DISCORD_TOKEN=", ".env.txt": "DISCORD_TOKEN=" + token}, nil, ".env.txt is not read"},
	} {
		config, err := load(t, c.files, c.env)
		got := fmt.Sprint(config.RequireToken())
		if err != nil || !strings.Contains(got, c.want) || strings.Contains(got, token) {
			t.Errorf("got %v, %q; want %q and no token", err, got, c.want)
		}
	}
}

func TestAnotherNameIsNoConcernOnceOursIsSet(t *testing.T) {
	c, err := load(t, nil, variables{"DISCORD_TOKEN": token, "TOKEN": "another program's"})
	if err != nil || len(c.Warnings) != 0 {
		t.Errorf("got %q, %v", c.Warnings, err)
	}
}
