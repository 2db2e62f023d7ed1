package sessions

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const versionTable = "nimbot_version"

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, append(options, goose.WithTableName(versionTable))...)
	if err != nil {
		return err
	}
	version, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if err := checkVersion(version); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// checkVersion refuses a schema that this build doesn't know. Migrations are numbered from 1 without gaps.
func checkVersion(version int64) error {
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > int64(len(known)) {
		return fmt.Errorf("it comes from a newer version of nimbot (schema %d; this one knows up to %d); upgrade nimbot, or restore an older backup",
			version, len(known))
	}
	return err
}
