package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/ai/sim"
	"tablee/internal/game"
)

const (
	maxJobs = 1024
	// maxMargin is in percentage points.
	maxMargin = 25
)

var verdicts = map[sim.Verdict]string{
	sim.Stronger:    "the first bot is stronger\n",
	sim.NotStronger: "the first bot is not stronger by that margin\n",
	sim.Undecided:   "the match is undecided: give it more --games\n",
}

type simFlags struct {
	bots, options, content []string
	games, jobs            int
	seed                   int64
	sprt                   float64
	check, paired, luck    bool
	asJSON                 bool
}

func simCommand(library game.Library) *cobra.Command {
	var flags simFlags
	example := library[0].Info.ID
	cmd := &cobra.Command{
		Use:   "sim GAME --bots A,B[,…]",
		Short: "Play bots against each other",
		Long: `Play bots against each other, one seat for each bot, rotating through the seats.

The bots are easy, normal and expert, and the yardsticks random, greedy and ismcts.
One that searches takes a budget: expert:2000 is iterations, and expert:100ms is time
for each decision. With iterations, a seed gives the same result whatever --jobs is.
BOT@PROGRAM is a bot of another release: ` + "`PROGRAM engine`" + ` is asked for its moves.
` + "`tablee games` lists the games and their options.",
		Example: fmt.Sprintf("  tablee sim %s --bots normal,greedy --games 200\n"+
			"  tablee sim %[1]s --bots random,random,random --games 10000 --check", example),
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := flags.config(cmd, library, game.ID(args[0]))
			if err != nil {
				return err
			}
			bar := newProgress(cmd, config.Games, "games")
			config.Progress = bar.step
			report, err := sim.Run(cmd.Context(), config)
			bar.finish()
			if flags.asJSON {
				return errors.Join(err, printJSON(cmd, report))
			}
			if report.Finished == 0 {
				return err
			}
			return errors.Join(err, printReport(cmd, config.Setup, report))
		},
	}
	f := cmd.Flags()
	f.StringSliceVar(&flags.bots, "bots", []string{"random", "random"}, "the bots, one for each seat")
	f.StringArrayVar(&flags.options, "option", nil, "a game option, as `K=V`; may be repeated")
	f.StringArrayVar(&flags.content, "content", nil, "a `FILE` of your own rooms, cards or scenario, or a whole box; may be repeated")
	f.IntVar(&flags.games, "games", 100, "how many games to play")
	f.Int64Var(&flags.seed, "seed", 1, "the seed, an integer below 2^53")
	f.IntVar(&flags.jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	f.BoolVar(&flags.paired, "paired", false, "play each deal with every bot in every seat, so that its luck cancels out")
	f.BoolVar(&flags.luck, "luck", false, "also give each bot's wins less its luck with the cards, which has a narrower interval")
	f.Float64Var(&flags.sprt, "sprt", 0, "stop once it is clear whether the first bot wins so many percentage `POINTS` over an even share")
	f.BoolVar(&flags.check, "check", false, "check conservation and liveness after every move, and the whole game contract at every 64th")
	f.BoolVar(&flags.asJSON, "json", false, "print JSON")
	return cmd
}

func (f simFlags) config(cmd *cobra.Command, library game.Library, id game.ID) (config sim.Config, err error) {
	config = sim.Config{
		Games: f.games, Seed: game.SeedNumber(f.seed), Jobs: f.jobs, Check: f.check, Paired: f.paired, Luck: f.luck, Margin: f.sprt / 100,
	}
	if f.games < 1 {
		return config, badUsage("--games must be at least 1, not %d", f.games)
	}
	if f.jobs < 1 || f.jobs > maxJobs {
		return config, badUsage("--jobs must be from 1 to %d, not %d", maxJobs, f.jobs)
	}
	if f.paired && f.games%max(len(f.bots), 1) != 0 {
		return config, badUsage("--paired plays each deal %d times, so --games must be a multiple of that, not %d", len(f.bots),
			f.games)
	}
	if cmd.Flags().Changed("sprt") && (len(f.bots) < 2 || !(f.sprt > 0 && f.sprt <= maxMargin)) {
		return config, badUsage("--sprt needs two bots or more, and a margin above 0 and up to %d points, such as 2", maxMargin)
	}
	options := game.Options{}
	for _, pair := range f.options {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return config, badUsage("--option takes K=V, not %s", game.Quote(pair))
		}
		if earlier, twice := options[game.OptionID(key)]; twice && earlier != value {
			return config, badUsage("the option %s is given two values", game.Quote(key))
		}
		options[game.OptionID(key)] = value
	}
	asked := game.Setup{Game: id, Players: len(f.bots), Options: options}
	if asked.Content, err = readContent(cmd, library, asked, f.content); err != nil {
		return config, err
	}
	// A throwaway deal refuses a faulty file before any game is reported.
	match, err := library.Start(asked, game.Seed{})
	if err != nil {
		return config, err
	}
	config.Game, config.Setup = match.Game, match.Setup
	for _, name := range f.bots {
		entrant, err := sim.ParseEntrant(name)
		if err != nil {
			return config, err
		}
		config.Entrants = append(config.Entrants, entrant)
	}
	if f.luck && config.Deals() < sim.MinLuckDeals {
		return config, badUsage("--luck needs at least %d deals, and these --games give %d", sim.MinLuckDeals, config.Deals())
	}
	return config, config.Seed.Check()
}

func printReport(cmd *cobra.Command, setup game.Setup, report sim.Report) error {
	summary := fmt.Sprintf("%s\n%d of %d games finished: %d decisions in %.2f CPU seconds\n", setup, report.Finished, report.Games,
		report.Decisions, report.CPUSeconds)
	summary += verdicts[report.Verdict]
	summary += fmt.Sprintf("a game lasts %.1f turns on average, from %d to %d\n\n", report.Turns.Mean, report.Turns.Shortest,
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
	if report.Bots[0].LuckAdjusted != nil {
		rows += "\nless its luck\twins\t95% interval\n"
		for _, b := range report.Bots {
			rows += fmt.Sprintf("%s\t%s\n", b.Name, shareCells(b.LuckAdjusted.WinRate, b.LuckAdjusted.CI95))
		}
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
	return errors.Join(printText(cmd, summary), printColumns(cmd, rows, 3))
}

func cellsOf(p *sim.Performance) string {
	if p == nil {
		return "-\t-\t-"
	}
	return fmt.Sprintf("%s\t%.1f", shareCells(p.WinRate, p.CI95), p.MeanScore)
}

func shareCells(share float64, interval [2]float64) string {
	return fmt.Sprintf("%.1f%%\t%.1f%% to %.1f%%", 100*share, 100*interval[0], 100*interval[1])
}
