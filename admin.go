package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"nimbot/bot"
	"nimbot/internal/config"
	"nimbot/sessions"
)

// adminCommands are for whoever hosts the bot. They read the same settings as the bot does.
type adminCommands struct {
	Health  health  `cmd:"" help:"Exit 0 if the bot at HTTP_ADDR or PORT is healthy."`
	Backup  backup  `cmd:"" help:"Copy the database to a SQLite file, even while the bot runs."`
	Restore restore `cmd:"" help:"Load a backup into SQLite, or into an empty PostgreSQL database."`
	Export  export  `cmd:"" help:"Print all that is stored about a member, as JSON."`
	Forget  forget  `cmd:"" help:"Delete all that is stored about a member, as /nim forget does."`
}

// untilStopped ends a context at Ctrl-C or SIGTERM, so that a command can clean up.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

type health struct{}

func (health) Run(ctx context.Context, cfg config.Config) error {
	return bot.Health(ctx, cfg.HTTPAddr)
}

type backup struct {
	File string `arg:"" help:"Where to write the copy. It must not exist yet."`
}

func (b backup) Run(ctx context.Context, cfg config.Config) error {
	startLog(cfg)
	if b.File == "-" {
		return errors.New("a backup goes to a file, not to standard output; give a name such as games.db")
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	done, err := sessions.Backup(ctx, cfg.Database, b.File)
	if err != nil {
		return err
	}
	fmt.Printf("Copied %s to %s (%s).\n", done.Database, b.File, summary(done))
	return nil
}

func summary(done sessions.Transfer) string {
	rows := 0
	for _, count := range done.Rows {
		rows += count
	}
	return fmt.Sprintf("games: %d, rows in all: %d", done.Rows["games"], rows)
}

type restore struct {
	File string `arg:"" help:"A file that \"nimbot backup\" wrote, or - for standard input."`
}

func (r restore) Run(ctx context.Context, cfg config.Config) error {
	startLog(cfg)
	file, source := r.File, r.File
	if file == "-" {
		saved, err := saveInput()
		defer os.RemoveAll(saved)
		if err != nil {
			return fmt.Errorf("saving standard input in the working folder: %w", err)
		}
		file, source = filepath.Join(saved, inputFile), "standard input"
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	done, err := sessions.Restore(ctx, cfg.Database, file)
	if err == nil {
		fmt.Printf("Restored %s into %s (%s).\n", source, done.Database, summary(done))
	}
	if done.Kept != "" {
		fmt.Printf("The previous database is kept as %s.\n", done.Kept)
		fmt.Printf("The bot deletes that file after %.0f days, unless you rename it.\n", sessions.CopyLife.Hours()/24)
	}
	return err
}

const inputFile = "standard-input"

// saveInput puts standard input in a new folder, since SQLite reads only files.
// That is in the working folder, because a container may have no other to write to.
func saveInput() (folder string, err error) {
	folder, err = os.MkdirTemp(".", "restore.*.partial")
	if err != nil {
		return "", err
	}
	file, err := os.Create(filepath.Join(folder, inputFile))
	if err != nil {
		return folder, err
	}
	_, err = io.Copy(file, os.Stdin)
	return folder, errors.Join(err, file.Close())
}

// memberArgument is the member whose request a command serves.
type memberArgument struct {
	UserID string `arg:"" help:"The member's id. In Discord: turn on Developer Mode, right-click them, Copy User ID."`
}

// withData opens the database, which must exist, and reads what it holds about the member.
func (m memberArgument) withData(
	ctx context.Context, cfg config.Config, use func(*sessions.Store, sessions.MemberData) error,
) error {
	if id, err := strconv.ParseUint(m.UserID, 10, 64); err != nil || id == 0 || strconv.FormatUint(id, 10) != m.UserID {
		return errors.New("a member's id is all digits, and is not their name: " +
			"in Discord, turn on Developer Mode, right-click them and choose Copy User ID")
	}
	options := sessions.Options{Now: time.Now, Log: startLog(cfg), MustExist: true}
	store, err := sessions.OpenWith(ctx, cfg.Database, options)
	if err != nil {
		return err
	}
	data, err := store.Export(ctx, m.UserID)
	if err == nil {
		err = use(store, data)
	}
	return errors.Join(err, store.Close())
}

type export struct{ memberArgument }

func (e export) Run(ctx context.Context, cfg config.Config) error {
	return e.withData(ctx, cfg, func(_ *sessions.Store, data sessions.MemberData) error {
		out := json.NewEncoder(os.Stdout)
		out.SetIndent("", "  ")
		return out.Encode(data)
	})
}

type forget struct{ memberArgument }

func (f forget) Run(ctx context.Context, cfg config.Config) error {
	return f.withData(ctx, cfg, func(store *sessions.Store, data sessions.MemberData) error {
		// Even if the database holds nothing, a kept copy may.
		if err := store.Forget(ctx, "", f.UserID); err != nil {
			return err
		}
		if len(data.Tables) == 0 {
			fmt.Printf("The database held nothing about %s.\n", f.UserID)
		} else {
			fmt.Printf("Deleted what was stored about %s. Your own backups still hold it.\n", f.UserID)
		}
		return nil
	})
}
