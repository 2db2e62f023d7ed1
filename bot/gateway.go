package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// gateway keeps every shard connected.
type gateway struct {
	log        *slog.Logger
	timing     timing
	token      string
	api        *api
	dispatcher *dispatcher
	metrics    *metrics
	budget     budget

	url    string
	shards int
	up     atomic.Int64

	// Shards in one bucket identify in turn. Each channel holds the time of its
	// bucket's last identify, and is empty while a shard has the turn.
	buckets []chan time.Time
}

func newGateway(ctx context.Context, opts Options, api *api, store Store, d *dispatcher, m *metrics) (*gateway, error) {
	spent, err := store.Identifies(ctx, time.Now().Add(-day))
	if err != nil {
		return nil, fmt.Errorf("read the identify budget: %w", err)
	}
	g := &gateway{
		log: opts.Logger, timing: opts.timing, token: opts.Token, api: api, dispatcher: d, metrics: m,
		budget: budget{log: opts.Logger, store: store, spent: spent},
	}
	plan, err := g.ask(ctx)
	if err != nil {
		return nil, err
	}
	g.url, g.shards = plan.URL, max(plan.Shards, 1)
	for range max(plan.SessionStartLimit.MaxConcurrency, 1) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		g.buckets = append(g.buckets, bucket)
	}
	return g, nil
}

// ask fetches the gateway's address and limits.
func (g *gateway) ask(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	plan, err := get[discordgo.GatewayBotResponse](ctx, g.api, "/gateway/bot")
	if failure(err).status == http.StatusUnauthorized {
		return plan, ErrWrongToken
	} else if err != nil {
		return plan, fmt.Errorf("ask for the gateway: %w", err)
	}
	g.budget.setLimit(plan.SessionStartLimit, time.Now())
	return plan, nil
}

// run returns when ctx ends, or when Discord rejects a shard for good.
func (g *gateway) run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	shards := make([]*shard, g.shards)
	for id := range shards {
		// Discord wants each bucket's shards started in order.
		if previous := id - len(g.buckets); previous >= 0 {
			select {
			case <-shards[previous].started:
			case <-ctx.Done():
				return group.Wait()
			}
		}
		shards[id] = newShard(g, id)
		group.Go(func() error { return shards[id].run(ctx) })
	}
	return group.Wait()
}

func (g *gateway) connected() bool { return g.up.Load() == int64(g.shards) }

func (g *gateway) addConnected(n int64) {
	g.up.Add(n)
	g.metrics.shards.Add(float64(n))
}

// inTurn calls identify once the shard's bucket and the budget allow it.
func (g *gateway) inTurn(ctx context.Context, shard int, identify func() error) error {
	bucket := g.buckets[shard%len(g.buckets)]
	var last time.Time
	select {
	case last = <-bucket:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { bucket <- last }()

	if g.budget.stale(time.Now()) {
		if _, err := g.ask(ctx); err != nil {
			return err
		}
	}
	delay := g.budget.delay(time.Now())
	if delay > 0 {
		g.log.Warn("too many gateway identifies today, so waiting: is the bot in a restart loop?", "shard", shard, "wait", delay.Round(time.Second))
	}
	if err := sleep(ctx, max(delay, g.timing.identify-time.Since(last))); err != nil {
		return err
	}
	err := identify()
	last = time.Now()
	return err
}

func (g *gateway) receive(data []byte) {
	in, err := decode(data)
	if err != nil {
		g.log.Warn("unreadable interaction", "error", err)
	} else if in.Type != discordgo.InteractionPing {
		_, _ = g.dispatcher.accept(in) // refused only during shutdown, with nobody to tell
	}
}
