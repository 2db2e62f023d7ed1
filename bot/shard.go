package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is given up after this many failures in a row to resume it.
const maxResumes = 3

// fatalCloses are the close codes after which connecting again can't help.
var fatalCloses = map[int]error{
	4004: ErrWrongToken,
	4010: errors.New("the shard is invalid"),
	4011: errors.New("the bot needs more shards; restart it to take the new number"),
	4012: errors.New("the API version is no longer served; upgrade the bot"),
	4013: errors.New("the intents are invalid"),
	4014: errors.New("the intents are not allowed"),
}

var errNoHandshake = errors.New("the handshake did not finish")

// shard supervises one gateway connection, in place of discordgo's own
// reconnect, which can hang, ignores close codes and identifies without limit.
type shard struct {
	*gateway
	id          int
	started     chan struct{} // closed after its first try at identifying
	markStarted func()

	session  *session // nil when there is none to resume
	failures int      // in a row, for the backoff
	resumes  int      // failed in a row
}

// session is a discordgo session, which keeps the id and the sequence number
// for a resume, and the address for one, which it does not.
type session struct {
	*discordgo.Session
	resumeURL atomic.Pointer[string] // nil until READY
}

func newShard(g *gateway, id int) *shard {
	started := make(chan struct{})
	return &shard{gateway: g, id: id, started: started, markStarted: sync.OnceFunc(func() { close(started) })}
}

func (s *shard) run(ctx context.Context) error {
	for {
		sock, err := s.connect(ctx)
		if err == nil {
			err = s.hold(ctx, sock)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatal(err); fatal != nil {
			return fatal
		}
		if !s.resumable(err) {
			s.session = nil
		}
		s.metrics.disconnects.Inc()
		s.log.Warn("gateway disconnected", "shard", s.id, "resume", s.session != nil, "cause", err)
		if s.session != nil {
			s.session.reset(ctx)
		}
		_ = sleep(ctx, backoff(250*time.Millisecond, s.failures)) // connect notices an ended ctx
		s.failures++
	}
}

func fatal(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
		return fmt.Errorf("the gateway closed with code %d: %w", closed.Code, fatalCloses[closed.Code])
	}
	if errors.Is(err, ErrWrongToken) {
		return err
	}
	return nil
}

func (s *shard) resumable(err error) bool {
	ended := errors.Is(err, errInvalidSession) || errors.Is(err, errNoHandshake) || websocket.IsCloseError(err, 4003, 4007, 4009)
	return !ended && s.session != nil && s.session.resumeURL.Load() != nil && s.resumes < maxResumes
}

// connect resumes the session if there is one, and otherwise identifies.
func (s *shard) connect(ctx context.Context) (sock *socket, err error) {
	if s.session != nil {
		s.resumes++
		return s.open(ctx, *s.session.resumeURL.Load(), func() {})
	}
	defer s.markStarted()
	s.session = s.newSession()
	err = s.inTurn(ctx, s.id, func() error {
		// The budget is charged once Discord is reached, so an outage costs nothing.
		sock, err = s.open(ctx, s.url, func() {
			s.budget.spend(ctx, time.Now())
			s.metrics.identifies.Inc()
		})
		return err
	})
	return sock, err
}

func (s *shard) newSession() *session {
	session := &session{Session: newSession("Bot " + s.token)}
	session.ShardID, session.ShardCount = s.id, s.shards
	session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case interactionEvent, rawInteractionEvent:
			s.receive(e.RawData)
		case "READY":
			ready := struct {
				URL string `json:"resume_gateway_url"`
			}{s.url}
			_ = json.Unmarshal(e.RawData, &ready) // without one, the first address serves
			session.resumeURL.Store(&ready.URL)
		}
	})
	return session
}

// open connects the session, within a time limit. It calls dialled before the
// first byte is sent.
func (s *shard) open(ctx context.Context, address string, dialled func()) (*socket, error) {
	sock, err := dial(ctx, address, s.timing.quiet)
	if err != nil {
		return nil, err
	}
	dialled()
	session := s.session
	sock.attach(session.Session)
	opened := make(chan error, 1)
	go func() { opened <- session.Open() }()
	select {
	case err = <-opened:
	case <-time.After(3 * s.timing.quiet):
		// Open may hold the session's lock for ever, so this cause must be seen.
		return nil, errors.Join(errNoHandshake, sock.cut(os.ErrDeadlineExceeded))
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return nil, sock.cut(err)
	}
	sock.established.Store(true)
	return sock, nil
}

// hold returns the reason why an open connection ended.
func (s *shard) hold(ctx context.Context, sock *socket) error {
	s.log.Info("gateway connected", "shard", s.id, "shards", s.shards, "resumed", s.resumes > 0)
	s.addConnected(1)
	defer s.addConnected(-1)
	since := time.Now()
	select {
	case <-sock.done:
	case <-ctx.Done():
		sock.leave(s.session.Session)
	}
	// A connection that keeps failing soon after it opens still backs off a little.
	s.resumes, s.failures = 0, min(s.failures, 3)
	if time.Since(since) > time.Minute {
		s.failures = 0
	}
	return sock.cause
}

// reset readies a session whose socket has been cut for another Open. It takes
// a second, for which discordgo sleeps.
func (s *session) reset(ctx context.Context) {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		s.Close()
	}()
	select {
	case <-closed:
	case <-ctx.Done():
	}
}
