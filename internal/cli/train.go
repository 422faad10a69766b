package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/train"
	"tablee/internal/game"
)

// The most that training may ask for: one round's games are held in memory, three rounds deep.
const maxRounds, maxRoundGames = 1000, 50_000

type trainFlags struct {
	out                             string
	rounds, games, iterations, jobs int
	seed                            int64
}

func trainCommand(library game.Library) *cobra.Command {
	var flags trainFlags
	cmd := &cobra.Command{
		Use:   "train GAME --out FILE",
		Short: "Fit a game's evaluation from self-play",
		Long: `Fit the weights with which the bots judge a game, from games that they play against themselves.
It starts from the game's guesses, and a seed gives the same weights whatever --jobs is.
With no other flag it makes the weights that are built in. The file is rewritten after each round.`,
		Example: fmt.Sprintf("  tablee train %s --out internal/games/%[1]s/data/weights.bin", library[0].Info.ID),
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := flags.config(cmd, library, game.ID(args[0]))
			if err != nil {
				return err
			}
			bar := newProgress(cmd, config.Plan.Rounds*config.Plan.Games, "games")
			defer bar.finish()
			config.OnGame = bar.step
			config.OnRound = func(round train.Round) error {
				if err := os.WriteFile(flags.out, round.Weights, 0o644); err != nil {
					return err
				}
				bar.clear()
				return printText(cmd, fmt.Sprintf("round %d of %d: %d positions, error %.2f points\n", round.Number, config.Plan.Rounds,
					round.Positions, round.Error))
			}
			return train.Run(cmd.Context(), config)
		},
	}
	f := cmd.Flags()
	f.StringVar(&flags.out, "out", "", "the `FILE` to write the weights to")
	f.IntVar(&flags.rounds, "rounds", 0, "how many times to play and fit (default: the game's own)")
	f.IntVar(&flags.games, "games", 0, "the games of a round (default: the game's own)")
	f.IntVar(&flags.iterations, "iterations", 0, "the players' budget (default: the game's own)")
	f.Int64Var(&flags.seed, "seed", 1, "the seed, an integer below 2^53")
	f.IntVar(&flags.jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	return cmd
}

func (f trainFlags) config(cmd *cobra.Command, library game.Library, id game.ID) (config train.Config, err error) {
	config = train.Config{Seed: game.SeedNumber(f.seed)}
	if config.Game, err = library.Find(id); err != nil {
		return config, err
	}
	spec, err := train.SpecOf(config.Game)
	if err != nil {
		return config, err
	}
	config.Plan, config.Jobs = spec.Training, f.jobs
	for _, flag := range []struct {
		name        string
		given, most int
		into        *int
	}{
		{"rounds", f.rounds, maxRounds, &config.Plan.Rounds},
		{"games", f.games, maxRoundGames, &config.Plan.Games},
		{"iterations", f.iterations, bot.MaxBudget.Iterations, &config.Plan.Iterations},
		{"jobs", f.jobs, maxJobs, &config.Jobs},
	} {
		if !cmd.Flags().Changed(flag.name) {
			continue
		}
		if *flag.into = flag.given; flag.given < 1 || flag.given > flag.most {
			return config, badUsage("--%s must be from 1 to %d, not %d", flag.name, flag.most, flag.given)
		}
	}
	if f.out == "" {
		return config, badUsage("--out must name the file to write the weights to")
	}
	if folder, err := os.Stat(filepath.Dir(f.out)); err != nil || !folder.IsDir() {
		return config, badUsage("--out lies in %s, which is no folder", game.Quote(filepath.Dir(f.out)))
	}
	return config, config.Seed.Check()
}
