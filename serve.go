package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"nimbot/bot"
	"nimbot/commands"
	"nimbot/internal/config"
	"nimbot/sessions"
)

// startLog makes the log, and tells it of settings that probably don't do what was meant.
func startLog(cfg config.Config) *slog.Logger {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.LogLevel}))
	for _, warning := range cfg.Warnings {
		log.Warn(warning)
	}
	return log
}

type serve struct {
	Linger bool `help:"If the token is rejected, wait to be stopped: Docker restarts after any exit."`
}

func (serve) Help() string { return "Settings come from the environment and .env." }

func (s serve) Run(ctx context.Context, cfg config.Config) error {
	if err := cfg.RequireToken(); err != nil {
		return err
	}
	log := startLog(cfg)
	log.Info("starting nimbot", "version", buildVersion())
	for name, value := range cfg.Proxy {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	err := runBot(ctx, cfg, log)
	if s.Linger && errors.Is(err, bot.ErrWrongToken) {
		log.Error("not trying again; correct the token and restart", "error", err)
		<-ctx.Done()
	}
	return err
}

func runBot(ctx context.Context, cfg config.Config, log *slog.Logger) error {
	store, err := sessions.OpenWith(ctx, cfg.Database, sessions.Options{Now: time.Now, Log: log})
	if errors.Is(err, context.Canceled) {
		return nil // told to stop while starting
	}
	if err != nil {
		return err
	}
	defer store.Close()

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error {
		store.KeepSwept(ctx, log)
		return nil
	})
	tasks.Go(func() error {
		return bot.Run(ctx, bot.Options{
			Token: cfg.Token, GuildID: cfg.GuildID, APIURL: cfg.APIURL,
			HTTPAddr: cfg.HTTPAddr, NoMetrics: cfg.NoMetrics, PublicKey: cfg.PublicKey,
			Logger: log, Out: os.Stdout,
		}, commands.New(store), store)
	})
	return tasks.Wait()
}
