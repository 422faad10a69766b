package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// progress is a bar that shows on a terminal only. One that cannot be drawn stops nothing.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(cmd *cobra.Command, total int, what string) progress {
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetVisibility(isTerminal(cmd.ErrOrStderr())),
		progressbar.OptionSetWriter(cmd.ErrOrStderr()), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())}
}

func (p progress) step()   { _ = p.bar.Add(1) }
func (p progress) clear()  { _ = p.bar.Clear() }
func (p progress) finish() { _ = p.bar.Finish() }
