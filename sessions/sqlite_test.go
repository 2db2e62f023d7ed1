package sessions

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"modernc.org/sqlite"
)

func wantError(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestSQLiteIsDurable(t *testing.T) {
	f := open(t, sqlitePath(t))
	writer := f.db.(*sqliteFile).writer.conn
	equal(f, must(one(t.Context(), writer, scalar[string], "PRAGMA journal_mode")), "wal")
	equal(f, must(one(t.Context(), writer, scalar[int], "PRAGMA synchronous")), 2) // FULL
	if runtime.GOOS == "linux" {
		equal(f, sqlite.FdatasyncEnabled(), true)
	}
}

func TestFilesThatAreNotOursAreLeftAlone(t *testing.T) {
	t.Parallel()
	ours, theirs := sqlitePath(t), sqlitePath(t)
	if err := must(Open(t.Context(), ours, time.Now)).Close(); err != nil {
		t.Fatal(err)
	}
	corrupt := must(os.ReadFile(ours))
	copy(corrupt[4*4096:], bytes.Repeat([]byte{0xab}, 4096))
	other := must(connectSQLite(theirs, waiting))
	must(other.Exec("CREATE TABLE recipes (name TEXT)"))
	other.Close()

	for _, c := range []struct {
		content []byte
		want    string
	}{
		{[]byte(strings.Repeat("my notes\n", 100)), "damaged or is not a database"},
		{corrupt, "damaged or is not a database"},
		{must(os.ReadFile(theirs)), "belongs to another program"},
	} {
		path := sqlitePath(t)
		if err := os.WriteFile(path, c.content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Open(t.Context(), path, time.Now)
		wantError(t, err, c.want)
		if !bytes.Equal(must(os.ReadFile(path)), c.content) {
			t.Errorf("%s: the file was changed", c.want)
		}
	}
	_, err := Open(t.Context(), filepath.Join(t.TempDir(), "missing", "nimbot.db"), time.Now)
	wantError(t, err, "check that the folder exists")
	_, err = Open(t.Context(), t.TempDir(), time.Now)
	wantError(t, err, "it is a folder")
}

func TestALockedDatabaseSaysSoAndRecovers(t *testing.T) {
	t.Parallel()
	f := open(t, sqlitePath(t))
	g := f.begin(Solo, "a", "")
	other := must(connectSQLite(f.url, writing))
	defer other.Close()
	lock := must(other.Begin())
	opened := make(chan error)
	go func() {
		_, err := Open(t.Context(), f.url, time.Now)
		opened <- err
	}()
	wantError(t, f.Save(t.Context(), "", f.play(f.reload(g), "1:1")), "has the database locked")
	wantError(t, f.Ping(t.Context()), "has the database locked")
	wantError(t, <-opened, "has the database locked")
	f.ok(lock.Rollback())
	f.ok(f.Ping(t.Context()))
	equal(f, f.save(f.play(g, "2:2")).Play.Log(), f.reload(g).Play.Log())
}

func TestAFullDiskSaysSoAndLosesNothing(t *testing.T) {
	t.Parallel()
	f := open(t, sqlitePath(t))
	writer := f.db.(*sqliteFile).writer.conn
	limit := func(pages int) {
		must(one(t.Context(), writer, scalar[int], fmt.Sprint("PRAGMA max_page_count = ", pages)))
	}
	limit(1) // as many as the file has now
	saved := 0
	var err error
	for ; err == nil && saved < 1000; saved++ {
		err = f.Save(t.Context(), "", f.draft(Solo, fmt.Sprint(saved), ""))
	}
	wantError(t, err, "the disk is full")
	equal(f, []int{f.count("games"), f.count("seats")}, []int{saved - 1, saved - 1})
	limit(1 << 20)
	f.begin(Solo, "later", "")
}

func TestOnlyItsOwnerCanReadANewDatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such mode")
	}
	f := open(t, sqlitePath(t))
	f.begin(Solo, "a", "")
	for _, suffix := range []string{"", "-wal"} {
		equal(f, must(os.Stat(f.url+suffix)).Mode().Perm(), 0o600)
	}
}

func TestACheckThatRunsOutOfTimeIsNoFailure(t *testing.T) {
	f := open(t, sqlitePath(t))
	f.ok(checkPages(t.Context(), f.db, 0))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, checkPages(cancelled, f.db, time.Minute), "canceled")
}

func TestBackupRefusals(t *testing.T) {
	f := open(t, sqlitePath(t))
	target := filepath.Join(t.TempDir(), "copy.db")
	wantError(t, Backup(t.Context(), f.url, f.url), "never overwrites")
	wantError(t, Backup(t.Context(), f.url+"x", target), "no database to copy")
	wantError(t, Backup(t.Context(), "postgres://127.0.0.1/db", target), "pg_dump")
	equal(f, len(must(os.ReadDir(filepath.Dir(target)))), 0)
}

func TestABackupOfADamagedFileSaysSoAndLeavesNothing(t *testing.T) {
	path := sqlitePath(t)
	if err := must(Open(t.Context(), path, time.Now)).Close(); err != nil {
		t.Fatal(err)
	}
	corrupt := must(os.ReadFile(path))
	copy(corrupt[3*4096:], bytes.Repeat([]byte{0xab}, 4096)) // the first page of games
	if err := os.WriteFile(path, corrupt, 0o600); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	wantError(t, Backup(t.Context(), path, filepath.Join(folder, "copy.db")), "damaged")
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
