package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/live"
	"tablee/internal/sheet"
	"tablee/internal/store"
	"tablee/internal/table"
)

func guestsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "guests [NAME]", Short: "List the guests of a database, or those whose name holds some text", Args: cobra.MaximumNArgs(1),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print them as JSON")
	return withStore(cmd, func(db *store.Store, args []string) error {
		guests, err := db.ListGuests(cmd.Context())
		if err != nil {
			return err
		}
		wanted := sheet.Fold(strings.Join(args, ""))
		guests = slices.DeleteFunc(guests, func(g store.GuestSummary) bool { return !strings.Contains(sheet.Fold(g.Name), wanted) })
		if asJSON {
			return printJSON(cmd, append([]store.GuestSummary{}, guests...))
		}
		var rows strings.Builder
		for _, g := range guests {
			fmt.Fprintf(&rows, "%s\t%s\t%d\t%d\t%s\n", g.ID, g.Created.Local().Format(minuteLayout), g.Tables, g.Devices, g.Name)
		}
		return printColumns(cmd, "GUEST\tSINCE\tTABLES\tDEVICES\tNAME\n"+rows.String(), 2)
	})
}

func forgetCommand(library game.Library) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "forget GUEST",
		Short: "Delete a guest's data for good",
		Long: `Delete a guest's name, devices, keys, box, messages, and the tables that they shared with nobody.
Other people keep the games that they played with the guest, whose seat has no name there.
A bot takes that seat in any game under way. GUEST is an id from "tablee guests". The server may be running.`,
		Args: cobra.ExactArgs(1), Annotations: changesData,
	}
	return withStore(cmd, func(db *store.Store, args []string) error {
		ctx, guest := cmd.Context(), table.GuestID(args[0])
		deleted, err := db.Forget(ctx, guest)
		if errors.Is(err, dberr.ErrConflict) {
			return noSuchGuest(args[0])
		}
		if err != nil {
			return err
		}
		shared, err := db.FindIDs(ctx, store.Filter{Guest: guest})
		err = errors.Join(err, withTables(cmd, library, db, func(tables *live.Tables) (err error) {
			for _, id := range shared {
				err = errors.Join(err, history.Withdraw(ctx, tables, id, guest))
			}
			return err
		}))
		report := fmt.Sprintf("The guest is forgotten. Tables deleted: %d; kept for others: %d\n", deleted, len(shared))
		return errors.Join(err, printText(cmd, report), db.EraseDeleted(ctx))
	})
}

func noSuchGuest(id string) error {
	return badUsage("there is no guest %s; `tablee guests` lists their ids", game.Quote(id))
}
