package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"nimbot/internal/testkit/discordtest"
)

// binary builds nimbot on first use.
var binary func() (path string, err error)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // many of these mostly wait; the command line is parsed later, and wins
	dir, err := os.MkdirTemp("", "nimbot-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = sync.OnceValues(func() (string, error) {
		path := filepath.Join(dir, "nimbot.exe") // Windows needs the suffix, and no other system minds it
		if out, err := exec.Command("go", "build", "-ldflags=-s", "-o", path, "nimbot").CombinedOutput(); err != nil {
			return "", fmt.Errorf("go build: %w\n%s", err, out)
		}
		return path, nil
	})
	m.Run()
}

// launch runs the real binary beside the world's database. It may print no token.
func (w *world) launch(env ...string) *discordtest.Process {
	w.t.Helper()
	path, err := binary()
	check(w.t, err)
	p, err := w.Launch(path, filepath.Dir(w.database), append(env, "LOG_LEVEL=debug")...)
	check(w.t, err)
	w.t.Cleanup(func() {
		p.Kill()
		out := p.Output()
		if strings.Contains(out, discordtest.Token) || strings.Contains(out, discordtest.InteractionTokenPrefix) {
			w.t.Errorf("a token was printed:\n%s", out)
		}
	})
	return p
}

// serve launches the binary and waits until it takes interactions.
func (w *world) serve(env ...string) *discordtest.Process {
	w.t.Helper()
	p := w.launch(env...)
	check(w.t, p.WaitReady(timeout(w.t)))
	return p
}

// tool runs a subcommand of the binary beside the world's database.
func (w *world) tool(env string, args ...string) (output string, err error) {
	w.t.Helper()
	path, err := binary()
	check(w.t, err)
	cmd := exec.CommandContext(timeout(w.t), path, args...)
	cmd.Dir, cmd.Env = filepath.Dir(w.database), []string{env}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// fails waits for a process to stop with an error that gives the cause.
func (w *world) fails(p *discordtest.Process, status int, causes ...string) {
	w.t.Helper()
	code, err := p.Wait(timeout(w.t))
	check(w.t, err)
	for _, cause := range causes {
		if code != status || !strings.Contains(p.Output(), cause) {
			w.t.Errorf("want status %d and %q, got %d and:\n%s", status, cause, code, p.Output())
		}
	}
}

func (w *world) freeAddr() string {
	addr, err := discordtest.FreeAddr()
	check(w.t, err)
	return addr
}
