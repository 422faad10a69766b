package cli

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/ai/train"
	"tablee/internal/game"
)

// The most that training may ask for: ten rounds' games are held in memory, at up to 4 KB each.
const maxRounds, maxRoundGames = 1000, 50_000

const checkpointSuffix = ".checkpoint"

type trainFlags struct {
	out                             string
	rounds, games, iterations, jobs int
	seed                            int64
}

func trainCommand(library game.Library) *cobra.Command {
	var flags trainFlags
	cmd := &cobra.Command{
		Use:   "train GAME --out FILE",
		Short: "Improve a game's evaluation by self-play",
		Long: `Improve the weights with which the bots judge a game, from games that they play against themselves.
It starts from the weights in FILE, or else the built-in ones. Every eight rounds, and after the last, the new ones play
the best so far, and FILE gets whichever win. Until new weights win the last match, the run is kept in FILE.checkpoint,
and the same command goes on from there.
A seed gives the same weights whatever --jobs is.`,
		Example: fmt.Sprintf("  tablee train %s --out internal/games/%[1]s/data/weights.bin", library[0].Info.ID),
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := flags.config(cmd, library, game.ID(args[0]))
			if err != nil {
				return err
			}
			return runTraining(cmd, config, flags.out)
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

func runTraining(cmd *cobra.Command, config train.Config, out string) error {
	from, err := readCheckpoint(config.Game, out)
	if err != nil {
		return err
	}
	// A checkpoint outlasts a run that did not win its last match. The next run adds as many rounds again.
	config.Plan.Rounds *= from.Rounds/max(config.Plan.Rounds, 1) + 1
	bar := newProgress(cmd, (config.Plan.Rounds-from.Rounds)*config.Plan.Games, "games")
	defer bar.finish()
	var last train.Round
	config.OnGame = bar.step
	config.OnRound = func(round train.Round) error {
		if err := saveCheckpoint(round.Checkpoint, out); err != nil {
			return err
		}
		bar.clear()
		last = round
		line := fmt.Sprintf("round %d of %d: error %.3f points over %d games",
			round.Rounds, config.Plan.Rounds, round.Error, len(round.Episodes))
		if match := round.Match; match != nil {
			line += fmt.Sprintf("; won %.1f%% of %d games against the best: %s", 100*match.Bots[0].WinRate, match.Finished, match.Verdict)
		}
		return printText(cmd, line+"\n")
	}
	if err := train.Run(cmd.Context(), config, from); err != nil || !bytes.Equal(last.Latest, last.Best) {
		return err
	}
	return os.Remove(out + checkpointSuffix)
}

// readCheckpoint reads the checkpoint beside a file of weights. With none, training starts from that file, or from the built-in
// weights if it is missing or empty. Any other file is refused, since training would replace it.
func readCheckpoint(g *game.Definition, out string) (from train.Checkpoint, err error) {
	text, err := os.ReadFile(out + checkpointSuffix)
	if err == nil && gob.NewDecoder(bytes.NewReader(text)).Decode(&from) != nil {
		err = badUsage("%s is not a checkpoint: delete it to start again", game.Quote(out+checkpointSuffix))
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return from, err
	}
	spec, err := train.SpecOf(g)
	if err != nil {
		return from, err
	}
	weights, err := os.ReadFile(out)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return from, err
	}
	if len(weights) == 0 {
		weights = eval.Embedded(spec).Encode(spec)
	} else if _, err := eval.Decode(spec, weights); err != nil {
		return from, badUsage("%s holds no weights that this version can train for %s: move it, or give --out another file",
			game.Quote(out), g.Info.ID)
	}
	return train.Checkpoint{Latest: weights, Best: weights}, nil
}

func saveCheckpoint(checkpoint train.Checkpoint, out string) error {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(checkpoint); err != nil {
		return err
	}
	return errors.Join(replaceFile(out, checkpoint.Best), replaceFile(out+checkpointSuffix, encoded.Bytes()))
}

// replaceFile leaves the old file whole if it is interrupted.
func replaceFile(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
