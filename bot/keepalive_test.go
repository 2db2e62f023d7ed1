package bot

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"time"
)

// dial opens a connection to the bot's HTTP address, until the test ends.
func (f *fixture) dial() net.Conn {
	f.Helper()
	conn, err := net.Dial("tcp", f.opts.HTTPAddr)
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { conn.Close() })
	return conn
}

// keepsAlive makes a request on conn, and reports whether the bot will take another there.
func (f *fixture) keepsAlive(conn net.Conn) bool {
	f.Helper()
	fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: bot\r\n\r\n")
	resp, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		f.Fatal(err)
	}
	defer resp.Body.Close()
	return !resp.Close
}

func TestIdleClientsCannotLockDiscordOut(t *testing.T) {
	f := prepare(t, nil).overHTTP()
	f.opts.limits.connections, f.opts.limits.keptAlive = 3, 2
	f.start()
	var kept []net.Conn
	keepsAnother := func() bool {
		conn := f.dial()
		if !f.keepsAlive(conn) {
			return false
		}
		kept = append(kept, conn)
		return true
	}
	f.eventually("a first idle connection", keepsAnother)
	f.eventually("a second", keepsAnother)
	for range 10 {
		equal(t, "a third", keepsAnother(), false)
	}
	equal(t, "reply", f.must(f.member.Run("board")).Text, "first")

	kept[0].Close()
	f.eventually("room for another", keepsAnother)
}

func TestAConnectionPastTheLimitWaitsForRoom(t *testing.T) {
	f := prepare(t, nil).overHTTP()
	f.opts.limits.connections, f.opts.limits.keptAlive = 1, 0
	f.opts.timing.quiet = 300 * time.Millisecond
	silent := f.start().dial()
	equal(t, "kept alive", f.keepsAlive(f.dial()), false)

	// The silent one must have timed out first, so its end is already there to be read.
	if err := silent.SetReadDeadline(time.Now().Add(f.opts.timing.quiet / 3)); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("both were open at once: %v", err)
	}
}
