package bot

import (
	"net"
	"net/http"
	"sync/atomic"
)

// keepAlive lets clients keep only so many connections open between requests.
// Idle ones could otherwise fill the listener's limit, and lock Discord out.
type keepAlive struct {
	most int
	open atomic.Int64
}

func (k *keepAlive) count(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		k.open.Add(1)
	case http.StateClosed:
		k.open.Add(-1)
	}
}

// closingSpares ends a connection with its answer while too many are open.
func (k *keepAlive) closingSpares(next http.Handler) http.Handler {
	return http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if k.open.Load() > int64(k.most) {
			rw.Header().Set("Connection", "close")
		}
		next.ServeHTTP(rw, r)
	})
}
