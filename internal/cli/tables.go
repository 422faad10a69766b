package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/store"
	"tablee/internal/table"
)

// listedTable is a line of `tablee tables`.
type listedTable struct {
	ID      table.ID     `json:"id"`
	Game    game.ID      `json:"game"`
	Status  table.Status `json:"status"`
	Stopped bool         `json:"stopped"`
	Seq     record.Seq   `json:"seq"`
	Updated time.Time    `json:"updated"`
	Seats   []string     `json:"seats"`
}

func tablesCommand(library game.Library) *cobra.Command {
	var (
		filter store.Filter
		idle   string
		limit  int
		asJSON bool
	)
	cmd := &cobra.Command{Use: "tables", Short: "List the latest tables of a database, unfinished ones first", Args: cobra.NoArgs}
	f := cmd.Flags()
	f.StringVar((*string)(&filter.Status), "status", "", "only those that are waiting, playing, stopped or over")
	f.StringVar((*string)(&filter.Guest), "guest", "", "only those of the guest with this `ID`")
	f.StringVar(&idle, "older-than", "", "only those with no step in so many `DAYS`, such as 7d")
	f.IntVar(&limit, "limit", 100, "how many to list")
	f.BoolVar(&asJSON, "json", false, "print them as JSON")
	return withStore(cmd, func(db *store.Store, _ []string) (err error) {
		statuses := []string{"waiting", "playing", "stopped", "over"}
		if filter.Status != "" && !slices.Contains(statuses, string(filter.Status)) {
			return badUsage("%s is not a status", game.Quote(string(filter.Status))).Among(statuses)
		}
		if filter.Stopped = filter.Status == "stopped"; filter.Stopped {
			filter.Status = ""
			if err := withTables(cmd, library, db, func(tables *live.Tables) error { return stopDamaged(cmd, db, tables) }); err != nil {
				return err
			}
		}
		if limit < 1 {
			return badUsage("--limit is at least 1, not %d", limit)
		}
		if idle != "" {
			if filter.Before, err = daysAgo(idle); err != nil {
				return err
			}
		}
		found, err := db.Find(cmd.Context(), filter, limit)
		if err != nil {
			return err
		}
		if len(found) == 0 && filter.Guest != "" {
			cmd.PrintErrln("No table matches. --guest takes an id, which `tablee guests NAME` finds.")
		}
		return printTables(cmd, found, asJSON)
	})
}

// stopDamaged loads every game under way, which stops any that is damaged, as a server does once someone opens it.
func stopDamaged(cmd *cobra.Command, db *store.Store, tables *live.Tables) error {
	ids, err := db.FindIDs(cmd.Context(), store.Filter{Status: table.Playing})
	for _, id := range ids {
		if _, err := tables.Get(cmd.Context(), id); err != nil {
			cmd.PrintErrln(err)
		}
	}
	return err
}

func printTables(cmd *cobra.Command, tables []table.Table, asJSON bool) error {
	list, rows := []listedTable{}, "TABLE\tGAME\tSTATUS\tSTEP\tUPDATED\tSEATS\n"
	for _, t := range tables {
		t.Stopped = t.Summary("").Stopped
		line := listedTable{ID: t.ID, Game: t.Setup.Game, Status: t.Status, Stopped: t.Stopped, Seq: t.Seq, Updated: t.Updated.UTC()}
		for _, o := range t.Seats {
			names := map[table.SeatKind]string{table.Open: "open", table.Bot: "bot:" + o.Bot, table.Human: cmp.Or(o.Name, "no name")}
			line.Seats = append(line.Seats, names[o.Kind])
		}
		status := string(t.Status)
		if t.Stopped {
			status = "stopped"
		}
		list = append(list, line)
		rows += fmt.Sprintf("%s\t%s\t%s\t%d\t%s\t%s\n", t.ID, line.Game, status, t.Seq, t.Updated.Format(minuteLayout),
			strings.Join(line.Seats, ", "))
	}
	if asJSON {
		return printJSON(cmd, list)
	}
	return printColumns(cmd, rows, 2)
}

func rewindCommand(library game.Library) *cobra.Command {
	var to int
	cmd := &cobra.Command{
		Use:   "rewind TABLE",
		Short: "Take a stuck or stopped table back, and let it play on",
		Long: `Take a table back to just before its latest move, or to a step, and let it play on.
Nothing is erased: the rewind is one more step, which the players see in the log.
TABLE is an id or an invitation's link. The server may be running.`,
		Args: cobra.ExactArgs(1), Annotations: changesData,
	}
	cmd.Flags().IntVar(&to, "to", 0, "the `STEP` whose position to restore")
	return withStore(cmd, func(db *store.Store, args []string) error {
		if cmd.Flags().Changed("to") && to < 1 {
			return badUsage("steps count from 1, so --to cannot be %d", to)
		}
		id := table.ID(args[0][strings.LastIndex(args[0], "/")+1:])
		return withTables(cmd, library, db, func(tables *live.Tables) error {
			s, err := tables.Apply(cmd.Context(), id, table.Rewind{To: record.Seq(to)})
			if err != nil {
				return err
			}
			return printText(cmd, fmt.Sprintf("Step %d restores the position of step %d.\n", s.Seq, s.Step.Undoes-1))
		})
	})
}

func pruneCommand() *cobra.Command {
	var age string
	var unfinished, dryRun bool
	cmd := &cobra.Command{
		Use:   "prune --older-than DAYS",
		Short: "Delete old tables for good",
		Long: `Delete the finished tables that ended more than so many days ago, with their chat and reviews.
They then no longer count in their players' history or results. The server may be running.`,
		Example: "  tablee prune --older-than 365d --dry-run",
		Args:    cobra.NoArgs, Annotations: changesData,
	}
	f := cmd.Flags()
	f.StringVar(&age, "older-than", "", "how many `DAYS` a table has had no step, such as 365d")
	f.BoolVar(&unfinished, "unfinished", false, "delete unfinished tables too")
	f.BoolVar(&dryRun, "dry-run", false, "only count them")
	_ = cmd.MarkFlagRequired("older-than") // the flag exists
	return withStore(cmd, func(db *store.Store, _ []string) (err error) {
		filter := store.Filter{Status: table.Over}
		if unfinished {
			filter.Status = ""
		}
		if filter.Before, err = daysAgo(age); err != nil {
			return err
		}
		ids, err := db.FindIDs(cmd.Context(), filter)
		if err != nil {
			return err
		}
		if dryRun {
			return printText(cmd, fmt.Sprintf("Tables that would be deleted: %d\n", len(ids)))
		}
		deleted, err := db.Delete(cmd.Context(), ids, filter.Before)
		return errors.Join(err, printText(cmd, fmt.Sprintf("Tables deleted: %d\n", deleted)), db.EraseDeleted(cmd.Context()))
	})
}
