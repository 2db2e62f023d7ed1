package bot

import (
	"hash/maphash"
	"time"

	"golang.org/x/time/rate"
)

const (
	floodBurst = 60
	floodRate  = 5 // a second

	generation = 8192
)

// gate spots repeated deliveries and floods. It is not safe for concurrent use.
type gate struct {
	interactions recent[struct{}]
	members      recent[*rate.Limiter]
}

// repeated reports whether this interaction has been here before.
func (g *gate) repeated(id string) bool {
	_, seen := g.interactions.get(id)
	g.interactions.put(id, struct{}{})
	return seen
}

// flooding counts an interaction against its member's allowance.
func (g *gate) flooding(member string, now time.Time) bool {
	limiter, ok := g.members.get(member)
	if !ok {
		limiter = rate.NewLimiter(floodRate, floodBurst)
	}
	g.members.put(member, limiter)
	return !limiter.AllowN(now, 1)
}

// recent is a map that remembers at least the last generation of keys put in
// it, and at most two. It keeps their hashes, which are smaller than ids.
type recent[V any] struct {
	young, old map[uint64]V
}

var seed = maphash.MakeSeed()

func (r *recent[V]) get(key string) (V, bool) {
	hash := maphash.String(seed, key)
	v, ok := r.young[hash]
	if !ok {
		v, ok = r.old[hash]
	}
	return v, ok
}

func (r *recent[V]) put(key string, v V) {
	if r.young == nil || len(r.young) >= generation {
		r.young, r.old = make(map[uint64]V), r.young
	}
	r.young[maphash.String(seed, key)] = v
}
