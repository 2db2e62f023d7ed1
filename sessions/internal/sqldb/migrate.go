package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

const (
	// VersionTable lists the migrations that a database has had.
	VersionTable = "nimbot_version"
	lockTable    = "nimbot_lock"
)

func isMigrationTable(name string) bool { return name == VersionTable || name == lockTable }

// migrator brings a database up to a version.
type migrator struct {
	dialect goose.Dialect
	db      *sql.DB
	files   fs.FS
	options []goose.ProviderOption
}

func (m migrator) upTo(ctx context.Context, version int64) ([]*goose.MigrationResult, error) {
	options := append([]goose.ProviderOption{goose.WithTableName(VersionTable)}, m.options...)
	provider, err := goose.NewProvider(m.dialect, m.db, m.files, options...)
	if err != nil {
		return nil, err
	}
	return provider.UpTo(ctx, version)
}

// upgrade brings a database from its version to the latest, and logs each step unless the database is new.
func (m migrator) upgrade(ctx context.Context, version int64, log *slog.Logger) error {
	latest := latestVersion(m.files)
	if version == latest {
		return nil
	}
	level := slog.LevelDebug
	if version > 0 {
		level = slog.LevelInfo
	}
	log.Log(ctx, level, "migrating the database", "from", version, "to", latest)
	slow := time.AfterFunc(time.Second, func() {
		log.Warn("still migrating: the database is large, " +
			"or the migration is waiting for a lock that another instance or program holds")
	})
	defer slow.Stop()
	steps, err := m.upTo(ctx, latest)
	for _, step := range steps {
		log.Log(ctx, level, "applied a migration",
			"name", step.Source.Path, "took", step.Duration.Round(time.Millisecond))
	}
	// goose leaves 12 MB of buffers in a pool, which takes two collections to empty. Until
	// then they count as live, and the collector lets the heap grow to three times its need.
	runtime.GC()
	runtime.GC()
	return err
}

func latestVersion(migrations fs.FS) int64 {
	var latest int64
	names, _ := fs.Glob(migrations, "*.sql") // which fails only for a malformed pattern
	for _, name := range names {
		version, _ := goose.NumericComponent(name) // goose itself reports a bad name
		latest = max(latest, version)
	}
	return latest
}

// readVersion is 0 for an empty database, and refuses one that holds only another program's tables.
// listTables is the query for their names.
func readVersion(ctx context.Context, db Reader, listTables string) (int64, error) {
	tables, err := All(ctx, db, Scalar[string], listTables)
	switch {
	case err != nil:
		return 0, err
	case slices.Contains(tables, VersionTable):
		return One(ctx, db, Scalar[int64], `SELECT COALESCE(MAX(version_id), 0) FROM `+VersionTable)
	case len(tables) == 0 || slices.Contains(tables, lockTable):
		return 0, nil
	}
	return 0, fmt.Errorf("it belongs to another program, with tables such as %q; "+
		"nimbot needs a file, a database or a schema of its own", tables[0])
}

// checkVersion refuses a schema that this build doesn't know.
func checkVersion(version int64, migrations fs.FS) error {
	if latest := latestVersion(migrations); version > latest {
		return fmt.Errorf("it comes from a newer version of nimbot (schema %d; this one knows up to %d); "+
			"upgrade nimbot, or restore an older backup", version, latest)
	}
	return nil
}

// checkBeforeOpening refuses a database that is missing or too new, and logs any other.
func (o Options) checkBeforeOpening(name string, version int64) error {
	if version == 0 && o.MustExist {
		return errNoDatabase
	}
	if err := checkVersion(version, o.Migrations); err != nil {
		return err
	}
	o.Log.Info("opening the database", "database", name, "new", version == 0)
	return nil
}
