// Package cli is the commands of the tablee binary, one file each.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/sheet"
)

// ExitCode is what the process returns.
type ExitCode int

// The exit codes.
const (
	Success  ExitCode = 0
	Failure  ExitCode = 1
	BadInput ExitCode = 2
)

// Run runs a command line, without the program's name. Results go to out,
// progress and errors to errOut.
func Run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) ExitCode {
	root := &cobra.Command{
		Use:   "tablee",
		Short: "Play French board games with friends or against bots",
		Long: "Tablée plays French board games in the browser, with every rule enforced.\n" +
			"It is unofficial. Start with `tablee serve`, and open the address that it prints.",
		SilenceUsage: true, SilenceErrors: true,
	}
	library := games.All()
	started := false
	for _, command := range []*cobra.Command{
		serveCommand(library), siteCommand(library), gamesCommand(library), simCommand(library), trainCommand(library),
		scoreCommand(library), engineCommand(library), replayCommand(library), openAPICommand(library), versionCommand(library),
		backupCommand(), restoreCommand(), copyCommand(), tablesCommand(library), rewindCommand(library), pruneCommand(),
		guestsCommand(), linkCommand(), forgetCommand(library),
	} {
		run := command.RunE
		command.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
		root.AddCommand(command)
	}
	root.SetArgs(append([]string{}, args...)) // never nil, which would mean os.Args
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return Success
	}
	_, _ = fmt.Fprintf(errOut, "tablee: %v\n", err)
	if !started {
		_, _ = fmt.Fprintf(errOut, "Usage: %s\nSee `%s --help`.\n", command.UseLine(), command.CommandPath())
		return BadInput
	}
	_, refused := errors.AsType[*game.Error](err)
	if _, mistyped := errors.AsType[*sheet.Error](err); refused || mistyped {
		return BadInput
	}
	return Failure
}

// badUsage is an error that exits with [BadInput].
func badUsage(format string, args ...any) *game.Error { return game.Errorf("usage", format, args...) }

// untilStopped ends at Ctrl-C or SIGTERM. A second one then ends the process at once.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// readInput reads a file, or standard input for "-". It reads one byte past the
// limit at most, which is enough for the parser to refuse it.
func readInput(cmd *cobra.Command, path string, limit int64) ([]byte, error) {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, badUsage("%v", err)
		}
		defer func() { _ = file.Close() }() // only read
		source = file
	}
	raw, err := io.ReadAll(io.LimitReader(source, limit+1))
	if err != nil {
		return nil, badUsage("%v", err)
	}
	return raw, nil
}

func printJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

func printText(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
