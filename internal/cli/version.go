package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/store"
)

// release is the name that `make release` gives the build.
var release string

type version struct {
	Version   string                   `json:"version"`
	Commit    string                   `json:"commit,omitempty"`
	Go        string                   `json:"go"`
	Platform  string                   `json:"platform"`
	Database  int                      `json:"database"`
	Record    int                      `json:"record"`
	Positions map[game.ID]game.Version `json:"positions"`
}

func versionCommand(library game.Library) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "version", Short: "Print this program's version, and those of the formats that it writes", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			v := version{
				Version: cmp.Or(release, "development"), Commit: commit(), Go: runtime.Version(),
				Platform: runtime.GOOS + "/" + runtime.GOARCH,
				Database: store.Schema(), Record: record.Version, Positions: map[game.ID]game.Version{},
			}
			var positions []string
			for _, info := range library.Infos() {
				v.Positions[info.ID], positions = info.Version, append(positions, fmt.Sprintf("%s %d", info.ID, info.Version))
			}
			if asJSON {
				return printJSON(cmd, v)
			}
			return printText(cmd, fmt.Sprintf("tablee %s (%s)\nFormats: database %d, record %d, positions: %s\n",
				v.Version, strings.TrimSpace(fmt.Sprintf("%.12s %s %s", v.Commit, v.Go, v.Platform)), v.Database, v.Record,
				strings.Join(positions, ", ")))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print them as JSON")
	return cmd
}

func commit() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return ""
}
