package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tablee/internal/store"
)

// moving completes a command that moves a whole database, and says what it moved.
func moving(cmd *cobra.Command, move func(ctx context.Context, place store.Place, args []string) (census store.Census, from, to any, err error)) *cobra.Command {
	var place store.Place
	addPlaceFlags(cmd.Flags(), &place)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readPlace(cmd.Flags(), &place); err != nil {
			return err
		}
		if slices.Contains(args, "-") {
			return badUsage("a backup is a file, and cannot go through standard input or output")
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		census, from, to, err := move(ctx, place, args)
		if err != nil {
			return err
		}
		return printText(cmd, fmt.Sprintf("Wrote %s from %s to %s.\n", census, from, to))
	}
	return cmd
}

func backupCommand() *cobra.Command {
	return moving(&cobra.Command{
		Use:   "backup FILE",
		Short: "Write the whole database to a new file, even while it is being served",
		Long: `Write the whole database, as it stands at one moment, to a new SQLite file.
The server may be running. The file holds the secrets of games in progress, so keep it private.`,
		Example: "  tablee backup tablee-$(date +%F).db",
		Args:    cobra.ExactArgs(1),
	}, func(ctx context.Context, place store.Place, args []string) (store.Census, any, any, error) {
		census, err := store.Backup(ctx, place, args[0])
		return census, place, args[0], err
	})
}

func restoreCommand() *cobra.Command {
	return moving(&cobra.Command{
		Use:     "restore FILE",
		Short:   "Fill an empty data folder or PostgreSQL database from a backup",
		Example: "  tablee restore tablee-2026-12-25.db --data ./restored",
		Args:    cobra.ExactArgs(1),
	}, func(ctx context.Context, place store.Place, args []string) (store.Census, any, any, error) {
		census, err := store.Restore(ctx, args[0], place)
		return census, args[0], place, err
	})
}

func copyCommand() *cobra.Command {
	return moving(&cobra.Command{
		Use:     "copy --database URL",
		Short:   "Copy a data folder into an empty PostgreSQL database",
		Long:    "Copy a data folder into an empty PostgreSQL database. Stop its server first. The folder is left as it is.",
		Example: "  tablee copy --data /var/lib/tablee --database postgres://tablee@db.example.org/tablee",
		Args:    cobra.NoArgs,
	}, func(ctx context.Context, place store.Place, _ []string) (store.Census, any, any, error) {
		if place.URL == "" {
			return store.Census{}, nil, nil, badUsage("give the PostgreSQL database to copy into with --database")
		}
		census, err := store.Copy(ctx, place.Folder, place)
		return census, place.Folder, place, err
	})
}
