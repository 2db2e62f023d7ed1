package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"nimbot/bot/internal/wire"

	"github.com/gorilla/websocket"
)

const (
	maxFrame  = 16 << 20
	closeWait = time.Second
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is invalid")
	errNoHello        = errors.New("the gateway did not begin with Hello")
	errSilent         = errors.New("a heartbeat went unanswered")
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

// frame is a message from the gateway.
type frame struct {
	Op       opcode          `json:"op"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

type hello struct {
	Interval float64 `json:"heartbeat_interval"` // in milliseconds
}

// connection is one WebSocket to the gateway. One goroutine reads it.
type connection struct {
	ws          *websocket.Conn
	peerTimeout time.Duration
	sequence    *atomic.Int64 // of the session's last event

	writing sync.Mutex
	acked   atomic.Bool

	// alive ends with the reason why the connection was dropped.
	alive context.Context
	end   context.CancelCauseFunc
}

func (g *gateway) dial(ctx context.Context, address string, sequence *atomic.Int64) (*connection, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u = u.JoinPath("/")
	u.RawQuery = "v=" + apiVersion + "&encoding=json"
	dialer, err := g.dialerFor(*u)
	if err != nil {
		return nil, err
	}
	ws, resp, err := dialer.DialContext(ctx, u.String(), nil) //nolint:bodyclose // the dialer does
	switch {
	case resp != nil && resp.StatusCode == http.StatusTooManyRequests:
		return nil, g.api.ban.begin(resp.Header)
	case resp != nil && err != nil:
		return nil, fmt.Errorf("%w: %s", err, resp.Status)
	case err != nil:
		return nil, err
	}
	ws.SetReadLimit(maxFrame)
	c := &connection{ws: ws, peerTimeout: g.timing.peerTimeout, sequence: sequence}
	c.alive, c.end = context.WithCancelCause(context.WithoutCancel(ctx))
	return c, nil
}

// drop closes the connection without a close frame, which leaves its session resumable.
func (c *connection) drop(cause error) {
	c.end(cause)
	c.ws.Close()
}

// closeSession ends the session too, so that Discord shows the bot offline at once.
func (c *connection) closeSession() {
	time.AfterFunc(closeWait, func() { c.drop(context.Canceled) })
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.ws.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(closeWait)) // the drop follows anyway
}

// send drops the connection if it fails, so the reader reports the error.
func send[T any](c *connection, op opcode, data T) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.ws.SetWriteDeadline(time.Now().Add(c.peerTimeout)) // never fails
	err := c.ws.WriteJSON(struct {
		Op   opcode `json:"op"`
		Data T      `json:"d"`
	}{op, data})
	if err != nil && !errors.Is(err, websocket.ErrCloseSent) {
		c.drop(err)
	}
}

// next returns the next Hello or event, and deals with the frames before it.
func (c *connection) next() (frame, error) {
	for {
		var f frame
		_, message, err := c.ws.NextReader()
		if err == nil {
			err = wire.Read(message, &f)
		}
		if err != nil {
			c.drop(err)
			return f, context.Cause(c.alive)
		}
		switch f.Op {
		case opHello:
			return f, nil
		case opDispatch:
			c.sequence.Store(f.Sequence)
			return f, nil
		case opHeartbeat:
			c.heartbeat()
		case opHeartbeatAck:
			c.acked.Store(true)
		case opReconnect:
			return f, errReconnect
		case opInvalidSession:
			if string(f.Data) == "true" {
				return f, fmt.Errorf("%w by op 9", errReconnect)
			}
			return f, errInvalidSession
		}
	}
}

// awaitHello waits for Hello, and keeps the connection alive from then on.
func (c *connection) awaitHello() error {
	defer time.AfterFunc(c.peerTimeout, func() { c.drop(errNoHello) }).Stop()
	f, err := c.next()
	if err != nil {
		return err
	}
	var greeting hello
	if f.Op != opHello || json.Unmarshal(f.Data, &greeting) != nil || greeting.Interval < 1 {
		return errNoHello
	}
	go c.keepAlive(time.Duration(greeting.Interval * float64(time.Millisecond)))
	return nil
}

func (c *connection) keepAlive(interval time.Duration) {
	ackTimeout := min(interval, 2*c.peerTimeout)
	for wait := rand.N(interval); sleep(c.alive, wait) == nil; wait = interval - ackTimeout {
		c.acked.Store(false)
		c.heartbeat()
		if sleep(c.alive, ackTimeout) == nil && !c.acked.Load() {
			c.drop(errSilent)
		}
	}
}

func (c *connection) heartbeat() {
	var last *int64
	if sequence := c.sequence.Load(); sequence > 0 {
		last = &sequence
	}
	send(c, opHeartbeat, last)
}
