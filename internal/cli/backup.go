package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tablee/internal/store"
)

// transferFunc moves a whole database, and says from where to where.
type transferFunc func(ctx context.Context, location store.Location, args []string) (counts store.Counts, from, to any, err error)

// withTransfer completes a command that moves a whole database, and says what it moved.
func withTransfer(cmd *cobra.Command, move transferFunc) *cobra.Command {
	var location store.Location
	addLocationFlags(cmd.Flags(), &location)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readLocation(cmd, &location); err != nil {
			return err
		}
		if slices.Contains(args, "-") {
			return badUsage("a backup is a file, and cannot go through standard input or output")
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		counts, from, to, err := move(ctx, location, args)
		if err != nil {
			return err
		}
		return printText(cmd, fmt.Sprintf("Wrote %s from %s to %s.\n", counts, from, to))
	}
	return cmd
}

func backupCommand() *cobra.Command {
	return withTransfer(&cobra.Command{
		Use:   "backup FILE",
		Short: "Write the whole database to a new file, even while it is being served",
		Long: `Write the whole database, as it stands at one moment, to a new SQLite file.
The server may be running. The file holds the secrets of games in progress, so keep it private.`,
		Example: "  tablee backup tablee-$(date +%F).db",
		Args:    cobra.ExactArgs(1),
	}, func(ctx context.Context, location store.Location, args []string) (store.Counts, any, any, error) {
		counts, err := store.Backup(ctx, location, args[0])
		return counts, location, args[0], err
	})
}

func restoreCommand() *cobra.Command {
	return withTransfer(&cobra.Command{
		Use:     "restore FILE",
		Short:   "Fill an empty data folder or PostgreSQL database from a backup",
		Example: "  tablee restore tablee-2026-12-25.db --data ./restored",
		Args:    cobra.ExactArgs(1),
	}, func(ctx context.Context, location store.Location, args []string) (store.Counts, any, any, error) {
		counts, err := store.Restore(ctx, args[0], location)
		return counts, args[0], location, err
	})
}

func copyCommand() *cobra.Command {
	return withTransfer(&cobra.Command{
		Use:   "copy --database URL",
		Short: "Copy a data folder into an empty PostgreSQL database",
		Long: `Copy a data folder into an empty PostgreSQL database. Stop its server first.
The folder keeps its data but is marked as retired, so that no later backup takes it for the real one.`,
		Example: "  tablee copy --data /var/lib/tablee --database postgres://tablee@db.example.org/tablee",
		Args:    cobra.NoArgs,
	}, func(ctx context.Context, location store.Location, _ []string) (store.Counts, any, any, error) {
		if location.URL == "" {
			return store.Counts{}, nil, nil, badUsage("give the PostgreSQL database to copy into with --database")
		}
		counts, err := store.Copy(ctx, location.Folder, location)
		return counts, location.Folder, location, err
	})
}
