package cli

import (
	"errors"
	"fmt"
	"io"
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

// changesData, as a command's annotations, makes it say which database it is about to change.
var changesData = map[string]string{"changes-data": "yes"}

// withStore completes a command that works on a database, which a server may be using.
func withStore(cmd *cobra.Command, run func(db *store.Store, args []string) error) *cobra.Command {
	return withLocation(cmd, func(location store.Location, args []string) error {
		db, err := store.Attach(cmd.Context(), location)
		if err != nil {
			return err
		}
		if cmd.Annotations["changes-data"] != "" {
			err = printText(cmd, fmt.Sprintf("Database: %s\n", location))
		}
		if err == nil {
			err = run(db, args)
		}
		return errors.Join(err, db.Close())
	})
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

// printColumns aligns lines of tab-separated cells, with a gap between the columns.
func printColumns(cmd *cobra.Command, lines string, gap int) error {
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, gap, ' ', 0)
	_, err := io.WriteString(out, lines)
	return errors.Join(err, out.Flush())
}

const minuteLayout = "2006-01-02 15:04"

// daysAgo reads the age given to --older-than, such as "90d".
func daysAgo(text string) (time.Time, error) {
	days, err := strconv.ParseUint(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "d"), 10, 16)
	if err != nil {
		return time.Time{}, badUsage("--older-than takes a number of days, such as 90d, not %s", game.Quote(text))
	}
	return time.Now().AddDate(0, 0, -int(days)), nil
}
