package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/server"
	"tablee/internal/store"
	"tablee/internal/table"
)

func linkCommand() *cobra.Command {
	var publicURL string
	cmd := &cobra.Command{
		Use:   "link GUEST",
		Short: "Print a one-use link that signs a guest in again",
		Long: `Print a link that signs one browser in as a guest, with all their seats. It works once, within a day.
Whoever opens it becomes that guest, so send it to them alone. GUEST is an id from "tablee guests". The server may be running.`,
		Args: cobra.ExactArgs(1),
	}
	cmd.Flags().StringVar(&publicURL, "public-url", "", "the `URL` of the server (default: the one that its invitations last used)")
	return withStore(cmd, func(db *store.Store, args []string) error {
		err := readVariable(cmd.Flags().Lookup("public-url"))
		if err == nil && publicURL == "" {
			publicURL, err = db.ServerURL(cmd.Context())
		}
		if errors.Is(err, dberr.ErrNotFound) {
			return badUsage("no server has run on this database yet: give its address with --public-url")
		} else if err != nil {
			return err
		}
		address, err := server.ParseAddress(publicURL)
		if err != nil {
			return err
		}
		accounts := account.Accounts{Store: db.Features().Accounts}
		issued, err := accounts.IssueKey(cmd.Context(), table.GuestID(args[0]), account.OperatorLink, "")
		if refusal, ok := errors.AsType[*game.Error](err); ok && refusal.Code == account.CodeNoGuest {
			return noSuchGuest(args[0])
		} else if err != nil {
			return err
		}
		cmd.PrintErrf("This link works once, until %s:\n", issued.Expires.Local().Format(minuteLayout))
		return printText(cmd, address.URL+issued.Key.Path()+"\n")
	})
}
