package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tablee/internal/store"
)

// transfer moves a whole database until it is interrupted, and says what it moved.
func transfer[From, To any](cmd *cobra.Command, move func(context.Context, From, To) (store.Counts, error), from From, to To) error {
	if slices.Contains(cmd.Flags().Args(), "-") {
		return badUsage("a backup is a file, and cannot go through standard input or output")
	}
	ctx, stop := untilStopped(cmd.Context())
	defer stop()
	counts, err := move(ctx, from, to)
	if err != nil {
		return err
	}
	return printText(cmd, fmt.Sprintf("Wrote %s from %v to %v.\n", counts, from, to))
}

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write the whole database to a new file, even while it is being served",
		Long: `Write the whole database, as it stands at one moment, to a new SQLite file.
The server may be running. The file holds the secrets of games in progress, so keep it private.`,
		Example: "  tablee backup tablee-$(date +%F).db",
		Args:    cobra.ExactArgs(1),
	}
	return withLocation(cmd, func(location store.Location, args []string) error {
		return transfer(cmd, store.Backup, location, args[0])
	})
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Fill an empty data folder or PostgreSQL database from a backup",
		Example: "  tablee restore tablee-2026-12-25.db --data ./restored",
		Args:    cobra.ExactArgs(1),
	}
	return withLocation(cmd, func(location store.Location, args []string) error {
		return transfer(cmd, store.Restore, args[0], location)
	})
}

func copyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "copy --database URL",
		Short: "Copy a data folder into an empty PostgreSQL database",
		Long: `Copy a data folder into an empty PostgreSQL database. Stop its server first.
The folder keeps its data but is marked as retired, so that no later backup takes it for the real one.`,
		Example: "  tablee copy --data /var/lib/tablee --database postgres://tablee@db.example.org/tablee",
		Args:    cobra.NoArgs,
	}
	return withLocation(cmd, func(location store.Location, _ []string) error {
		if location.URL == "" {
			return badUsage("give the PostgreSQL database to copy into with --database")
		}
		return transfer(cmd, store.Copy, location.Folder, location)
	})
}
