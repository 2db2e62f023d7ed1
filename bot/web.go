package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/net/netutil"
)

const (
	maxBody     = 1 << 20
	largestPing = 1 << 10
	maxSkew     = 5 * time.Minute
)

// web is what the bot serves at HTTP_ADDR.
type web struct {
	log        *slog.Logger
	timing     timing
	key        ed25519.PublicKey // nil with a gateway
	gateway    *gateway          // nil with a key
	dispatcher *dispatcher
	store      Store
	metrics    *metrics
	noMetrics  bool
}

func (w *web) serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", w.health)
	if !w.noMetrics {
		page := promhttp.HandlerFor(w.metrics.registry, promhttp.HandlerOpts{DisableCompression: true})
		mux.Handle("GET /metrics", page)
	}
	if w.key != nil {
		mux.HandleFunc("POST /interactions", w.interaction)
	}
	limits := w.dispatcher.capacity.limits
	kept := keepAlive{most: limits.keptAlive}
	server := &http.Server{
		Handler:        kept.closingSpares(mux),
		ConnState:      kept.count,
		ReadTimeout:    w.timing.quiet,
		WriteTimeout:   15 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(w.log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	w.log.Info("listening", "address", listener.Addr().String(), "interactions", w.key != nil)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, limits.connections)) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve HTTP: %w", err)
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), w.timing.drain)
	defer cancel()
	_ = server.Shutdown(ctx) // Close ends whatever is left
	return nil
}

// interaction answers through the callback route and then with 202, because
// Discord has refused larger pictures sent in the response itself.
func (w *web) interaction(rw http.ResponseWriter, r *http.Request) {
	// Discord tests the endpoint with pings, so those are always read.
	if r.ContentLength > largestPing && w.dispatcher.dropsUnread() {
		overloaded(rw)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(rw, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(rw, "the body is over 1 MB", http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(rw, "the body did not arrive in time", http.StatusRequestTimeout)
		return
	}
	in, err := decode(body)
	// Checking a signature is the dearest part of dropping an interaction.
	if err == nil && w.dispatcher.dropsUnverified(in) {
		overloaded(rw)
		return
	}
	if !verify(w.key, r.Header, body) {
		http.Error(rw, "bad signature or timestamp", http.StatusUnauthorized)
		return
	}
	if err != nil {
		w.log.Warn("unreadable interaction", "error", err)
		http.Error(rw, "unreadable interaction", http.StatusBadRequest)
		return
	}
	if in.Type == discordgo.InteractionPing {
		rw.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(rw, `{"type":%d}`, discordgo.InteractionResponsePong)
		return
	}
	acknowledged, err := w.dispatcher.accept(in)
	if errors.Is(err, errOverloaded) {
		overloaded(rw)
		return
	} else if err != nil {
		http.Error(rw, err.Error(), http.StatusServiceUnavailable)
		return
	}
	select {
	case <-acknowledged:
	case <-r.Context().Done():
	}
	rw.WriteHeader(http.StatusAccepted)
}

// overloaded sends no body. A client that left one unread would close the
// connection, and a new one for each request costs more than the request.
func overloaded(rw http.ResponseWriter) { rw.WriteHeader(http.StatusServiceUnavailable) }

// verify stands in for discordgo's, which accepts a request of any age.
func verify(key ed25519.PublicKey, header http.Header, body []byte) bool {
	stamp := header.Get("X-Signature-Timestamp")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil || time.Since(time.Unix(seconds, 0)).Abs() > maxSkew {
		return false
	}
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && ed25519.Verify(key, append([]byte(stamp), body...), signature)
}
