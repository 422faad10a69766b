package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tablee/internal/ai/sim"
	"tablee/internal/game"
)

func printReport(cmd *cobra.Command, setup game.Setup, report sim.Report) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%d of %d games finished: %d decisions in %.2f CPU seconds\n", setup, report.Finished, report.Games,
		report.Decisions, report.CPUSeconds)
	fmt.Fprintf(&text, "a game lasts %.1f turns on average, from %d to %d\n\n", report.Turns.Mean, report.Turns.Shortest,
		report.Turns.Longest)
	const heads = "wins\t95% interval\tmean score"
	rows := "bot\t" + heads + "\titerations a decision\n"
	for _, b := range report.Bots {
		iterations := "-"
		if b.Iterations > 0 {
			iterations = fmt.Sprintf("%.0f", b.Iterations)
		}
		rows += fmt.Sprintf("%s\t%s\t%s\n", b.Name, cellsOf(&b.Performance), iterations)
	}
	rows += "\nseat\t" + heads + "\n"
	for seat := range report.Seats {
		rows += fmt.Sprintf("%d\t%s\n", seat, cellsOf(&report.Seats[seat]))
	}
	if len(report.Facts) > 0 {
		rows += "\nat the end\tgames\t" + heads + "\n"
	}
	for _, fact := range report.Facts {
		rows += fmt.Sprintf("%s\t%.1f%%\t%s\n", fact.Fact, 100*fact.Rate, cellsOf(fact.Seats))
	}
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	_, err := columns.Write([]byte(rows))
	return errors.Join(err, columns.Flush(), printText(cmd, text.String()))
}

func cellsOf(f *sim.Performance) string {
	if f == nil {
		return "-\t-\t-"
	}
	return fmt.Sprintf("%.1f%%\t%.1f%% to %.1f%%\t%.1f", 100*f.WinRate, 100*f.CI95[0], 100*f.CI95[1], f.MeanScore)
}
