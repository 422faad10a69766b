package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

func scoreCommand(library game.Library) *cobra.Command {
	var asJSON bool
	var boxPath string
	help := "Score one player's holdings, typed at a physical table. FILE may be - for standard\n" +
		"input. English and French words both work; case and accents are ignored."
	for _, g := range library {
		if g.Pad != nil {
			help += fmt.Sprintf("\n\nA sheet for %s:\n\n  %s", g.Info.ID, strings.ReplaceAll(g.Pad.SampleSheet, "\n", "\n  "))
		}
	}
	cmd := &cobra.Command{
		Use:   "score GAME FILE",
		Short: "Score a typed sheet",
		Long:  help,
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			tally, err := scoreFile(cmd, library, game.ID(args[0]), args[1], boxPath)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, tally)
			}
			var text strings.Builder
			for _, part := range append(tally, game.Part{Name: "total", Points: tally.Total()}) {
				fmt.Fprintf(&text, "%-16s%4d\n", strings.ReplaceAll(part.Name, "_", " "), part.Points)
			}
			return printText(cmd, text.String())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, `print {"total", "parts"}`)
	cmd.Flags().StringVar(&boxPath, "box", "", "the `FILE` of an exported box, whose cards and values replace Tablée's own")
	return cmd
}

func scoreFile(cmd *cobra.Command, library game.Library, id game.ID, path, boxPath string) (game.Tally, error) {
	g, err := library.Find(id)
	if err != nil {
		return nil, err
	}
	if g.Pad == nil {
		return nil, badUsage("%s has no score sheet", id)
	}
	if path == "-" && boxPath == "-" {
		return nil, badUsage("the sheet and the box cannot both be standard input")
	}
	own, err := readBox(cmd, library, boxPath)
	if err != nil {
		return nil, err
	}
	typed, err := readInput(cmd, path, sheet.MaxSize)
	if err != nil {
		return nil, err
	}
	return g.Pad.ScoreSheet(typed, own.Of(id))
}
