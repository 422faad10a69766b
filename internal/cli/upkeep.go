package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/store"
)

const changesData = "changes-data"

// namesDatabase, as a command's annotations, makes it say which database it is about to change.
var namesDatabase = map[string]string{changesData: "yes"}

// withStore completes a command that works on a database, which a server may be using.
func withStore(cmd *cobra.Command, run func(db *store.Store, args []string) error) *cobra.Command {
	var location store.Location
	addLocationFlags(cmd.Flags(), &location)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readLocation(cmd, &location); err != nil {
			return err
		}
		db, err := store.Attach(cmd.Context(), location)
		if err != nil {
			return err
		}
		if cmd.Annotations[changesData] != "" {
			err = printText(cmd, fmt.Sprintf("Database: %s\n", location))
		}
		if err == nil {
			err = run(db, args)
		}
		return errors.Join(err, db.Close())
	}
	return cmd
}

// withTables lets a command append steps. Whatever they make due is left to the server.
func withTables(cmd *cobra.Command, library game.Library, db *store.Store, use func(*live.Tables) error) error {
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	features, err := app.New(cmd.Context(), app.Config{Games: library, Stores: db.Features(), Log: log, Seeds: live.FreshSeeds})
	if err != nil {
		return err
	}
	defer features.Close()
	return use(features.Tables)
}

// printRows aligns cells in columns.
func printRows(cmd *cobra.Command, rows [][]string) error {
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range rows {
		if _, err := fmt.Fprintln(out, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	return out.Flush()
}

const minuteLayout = "2006-01-02 15:04"

// daysAgo reads an age such as "90d".
func daysAgo(flag, text string) (time.Time, error) {
	digits, _ := strings.CutSuffix(strings.ToLower(strings.TrimSpace(text)), "d")
	days, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return time.Time{}, badUsage("--%s takes a number of days, such as 90d, not %s", flag, game.Quote(text))
	}
	return time.Now().AddDate(0, 0, -int(days)), nil
}
