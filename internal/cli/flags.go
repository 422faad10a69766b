package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tablee/internal/game"
	"tablee/internal/store"
)

// addLocationFlags adds the two flags that say where the database is.
func addLocationFlags(flags *pflag.FlagSet, location *store.Location) {
	flags.StringVar(&location.Folder, "data", defaultDataFolder(), "the `DIR` that holds the database")
	flags.StringVar(&location.URL, "database", "", "the postgres:// `URL` of a database to use instead, which several servers may share")
}

// readLocation completes the two flags from the environment. A typed --data wins over TABLEE_DATABASE,
// but for the copy command, which reads the folder and writes to the database.
func readLocation(cmd *cobra.Command, location *store.Location) error {
	flags := cmd.Flags()
	if err := cmp.Or(readVariable(flags.Lookup("data")), readVariable(flags.Lookup("database"))); err != nil {
		return err
	}
	if flags.Changed("data") && !flags.Changed("database") && location.URL != "" && cmd.Name() != "copy" {
		location.URL = ""
		cmd.PrintErrln("--data is given, so TABLEE_DATABASE is ignored.")
	}
	if location.Folder == "" && location.URL == "" {
		return badUsage("there is no folder for the database: give one with --data")
	}
	return nil
}

// withLocation completes a command that takes those two flags.
func withLocation(cmd *cobra.Command, run func(location store.Location, args []string) error) *cobra.Command {
	var location store.Location
	addLocationFlags(cmd.Flags(), &location)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readLocation(cmd, &location); err != nil {
			return err
		}
		return run(location, args)
	}
	return cmd
}

// readEnvironment gives each flag that was not typed its TABLEE_ variable's value.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) { err = cmp.Or(err, readVariable(flag)) })
	return err
}

func readVariable(flag *pflag.Flag) error {
	name := "TABLEE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
	value, takes := os.Getenv(name), "a value such as "+flag.DefValue
	if flag.Value.Type() == "bool" {
		value, takes = cmp.Or(map[string]string{"on": "true", "off": "false"}[strings.ToLower(value)], value), "on, off, true or false"
	}
	if value != "" && !flag.Changed && flag.Value.Set(value) != nil {
		return badUsage("%s cannot be %s: it takes %s", name, game.Quote(value), takes)
	}
	return nil
}

// defaultDataFolder is where the system keeps a user's application data, or
// empty for a user with no home.
func defaultDataFolder() string {
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; base == "" {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, "tablee")
}
