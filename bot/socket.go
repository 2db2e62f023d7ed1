package bot

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The first byte of a WebSocket frame that is a whole message (RFC 6455, 5.2).
const (
	textFrame  = 0x80 | websocket.TextMessage
	closeFrame = 0x80 | websocket.CloseMessage
)

const (
	opReconnect      = 7
	opInvalidSession = 9

	interactionEvent    = "INTERACTION_CREATE"
	rawInteractionEvent = "interaction_create"
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is invalid")
	errSilent         = errors.New("the gateway is silent")
	errAbandoned      = errors.New("heartbeats went unanswered")
)

// socket is the connection under a discordgo session. discordgo has no hooks
// for the frames that it mishandles, so the socket watches them go by:
//
//   - At op 7, op 9 or a close frame it ends the connection and keeps the cause,
//     before discordgo can deadlock, identify unasked or lose the code.
//   - It withholds discordgo's close frame, which would void the resume.
//   - In a silence it has discordgo send an extra heartbeat, and so finds a dead
//     connection in seconds where discordgo takes five intervals of 41 s.
type socket struct {
	net.Conn
	url   *url.URL
	quiet time.Duration

	// Only the reader touches these.
	in       *bufio.Reader
	upgraded bool   // the HTTP response is over, and frames follow
	pending  []byte // to be read before anything more from in
	passing  uint64 // bytes of the current frame still to be read from in
	probed   bool

	established atomic.Bool
	leaving     atomic.Bool
	once        sync.Once
	done        chan struct{}
	cause       error // set before done is closed
}

// dial does its own TLS, so that the socket sees plain frames.
func dial(ctx context.Context, address string, quiet time.Duration) (*socket, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u.Path = strings.TrimSuffix(u.Path, "/") + "/"
	dialer := &net.Dialer{Timeout: quiet}
	connect, port := dialer.DialContext, "80"
	if u.Scheme == "wss" {
		connect, port = (&tls.Dialer{NetDialer: dialer}).DialContext, "443"
	}
	conn, err := connect(ctx, "tcp", net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), port)))
	if err != nil {
		return nil, err
	}
	return &socket{Conn: conn, url: u, quiet: quiet, in: bufio.NewReader(conn), done: make(chan struct{})}, nil
}

// attach makes the session's next Open use this socket and its address.
func (s *socket) attach(session *discordgo.Session) {
	session.Lock()
	defer session.Unlock()
	session.Client = &http.Client{Transport: gatewayAddress(s.url.String())}
	connect := func(context.Context, string, string) (net.Conn, error) { return s, nil }
	session.Dialer = &websocket.Dialer{
		NetDialContext:    connect,
		NetDialTLSContext: connect,
		// A session keeps its first address for good. This is the one hook that
		// sees the request, and so can send a resume to resume_gateway_url.
		Proxy: func(r *http.Request) (*url.URL, error) {
			r.Host, r.URL.Host, r.URL.Path = s.url.Host, s.url.Host, s.url.Path
			return nil, nil
		},
	}
}

// gatewayAddress answers the one REST call that Open makes, which would
// otherwise go to discord.com whatever DISCORD_API_URL says.
type gatewayAddress string

func (a gatewayAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body := jsonBody(discordgo.GatewayBotResponse{URL: string(a)})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body.data))}, nil
}

// cut closes the connection without a close frame, which leaves its session
// resumable. It returns the first cause that it was given.
func (s *socket) cut(cause error) error {
	s.once.Do(func() {
		s.cause = cause
		close(s.done)
		s.Close()
	})
	return s.cause
}

// leave ends the session too, so that Discord shows the bot offline at once.
func (s *socket) leave(session *discordgo.Session) {
	s.leaving.Store(true)
	go session.Close() // sleeps for a second after writing its close frame
	select {
	case <-s.done:
	case <-time.After(time.Second):
		_ = s.cut(errSilent)
	}
}

func (s *socket) Write(p []byte) (n int, err error) {
	closing := len(p) > 0 && p[0] == closeFrame
	if !closing || s.leaving.Load() {
		n, err = s.Conn.Write(p)
	}
	if closing || err != nil {
		return n, s.cut(cmp.Or(err, errAbandoned))
	}
	return n, nil
}

func (s *socket) Read(p []byte) (n int, err error) {
	if len(s.pending) == 0 && s.passing == 0 {
		if err := s.advance(); err != nil {
			return 0, s.cut(err)
		}
	}
	if len(s.pending) > 0 {
		n = copy(p, s.pending)
		s.pending = s.pending[n:]
		return n, nil
	}
	n, err = s.in.Read(p[:min(uint64(len(p)), s.passing)])
	s.passing -= uint64(n)
	if err != nil {
		return n, s.cut(err)
	}
	return n, nil
}

// advance waits for the next header line or frame, and decides what is read next.
func (s *socket) advance() error {
	_ = s.SetReadDeadline(time.Now().Add(s.quiet)) // a closed socket fails the read too
	_, err := s.in.Peek(1)
	switch silent := errors.Is(err, os.ErrDeadlineExceeded); {
	case silent && s.established.Load() && !s.probed:
		const heartbeatRequest = `{"op":1}`
		s.pending, s.probed = append([]byte{textFrame, byte(len(heartbeatRequest))}, heartbeatRequest...), true
		return nil
	case silent:
		return errSilent
	case err != nil:
		return err
	}
	s.probed = false
	_ = s.SetReadDeadline(time.Now().Add(s.quiet))
	if s.upgraded {
		return s.nextFrame()
	}
	s.pending, err = s.in.ReadSlice('\n')
	s.upgraded = len(bytes.TrimSpace(s.pending)) == 0
	return err
}

func (s *socket) nextFrame() error {
	head, err := s.in.Peek(2)
	if err != nil {
		return err
	}
	// Lengths from 126 up follow the first two bytes. A server masks nothing.
	kind, size, start := head[0], uint64(head[1]&0x7f), 2
	switch size {
	case 126:
		start += 2
	case 127:
		start += 8
	}
	if head, err = s.in.Peek(start + int(min(size, 126))); err != nil {
		return err
	}
	payload := head[start:]
	if start > 2 {
		size = 0
		for _, b := range head[2:start] {
			size = size<<8 | uint64(b)
		}
	}
	s.passing = uint64(start) + size
	switch kind {
	case closeFrame:
		return closeError(payload)
	case textFrame:
		return inspect(payload)
	}
	return nil
}

func closeError(payload []byte) error {
	if len(payload) < 2 {
		return &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	}
	return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload))}
}

// inspect looks at a message's first 126 bytes, which hold all of an
// op 7 or an op 9, and an event's name.
func inspect(payload []byte) error {
	// Under a name that it does not know, discordgo passes an event on undecoded,
	// which saves most of the cost of receiving it.
	const key = `"t":"`
	if i := bytes.Index(payload, []byte(key+interactionEvent+`"`)); i >= 0 {
		copy(payload[i+len(key):], rawInteractionEvent)
		return nil
	}
	var e discordgo.Event
	_ = json.Unmarshal(payload, &e) // the start of a longer message is neither
	switch {
	case e.Operation == opReconnect:
		return errReconnect
	case e.Operation == opInvalidSession && string(e.RawData) == "true":
		return fmt.Errorf("%w by op 9", errReconnect)
	case e.Operation == opInvalidSession:
		return errInvalidSession
	}
	return nil
}
