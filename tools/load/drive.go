package main

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// schedule is a number of actions at an even rate.
type schedule struct {
	rate    int // a second
	actions int
}

func lasting(d time.Duration, rate int) schedule {
	return schedule{rate, int(d * time.Duration(rate) / time.Second)}
}

// drive has players act on one schedule after another, whoever has been idle
// longest first. It does not wait for one answer before the next action, so a
// slow bot meets a growing queue, as it would on Discord.
func drive[P any](ctx context.Context, players []P, act func(P) error, schedules ...schedule) error {
	idle := make(chan P, len(players))
	for _, p := range players {
		idle <- p
	}
	// A worker stays for later actions, since growing a new stack for each would take CPU from the bot.
	due := make(chan P)
	work := func(p P) error {
		for more := true; more; p, more = <-due {
			err := act(p)
			idle <- p
			if err != nil {
				return err
			}
		}
		return nil
	}
	group, running := errgroup.WithContext(ctx)
	for _, s := range schedules {
		began := time.Now()
		for i := 0; i < s.actions && running.Err() == nil; i++ {
			time.Sleep(time.Until(began.Add(time.Duration(i) * time.Second / time.Duration(s.rate))))
			p := <-idle
			select {
			case due <- p:
			default:
				group.Go(func() error { return work(p) })
			}
		}
	}
	close(due)
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

// each has every player act once, as fast as the bot answers.
func each[P any](ctx context.Context, players []P, atOnce int, act func(P) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := 0; i < len(players) && running.Err() == nil; i++ {
		group.Go(func() error { return act(players[i]) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}
