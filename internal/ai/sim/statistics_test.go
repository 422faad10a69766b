package sim

import (
	"reflect"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
)

// pairedShare draws a share of two games on one deal, which luck settles half the time.
func pairedShare(rng *gamekit.Rand, mean float64) (share float64) {
	if rng.IntN(2) == 0 {
		return 0.5
	}
	for range 2 {
		if rng.Float64() < 0.5+2*(mean-0.5) {
			share += 0.5
		}
	}
	return share
}

func TestTheSequentialTestIsWrongAboutOnceInTwenty(t *testing.T) {
	const matches, margin = 1000, 0.05
	rng := gamekit.NewRand(game.Seed{}.Branch(1))
	for mean, wrong := range map[float64]Verdict{0.5: Stronger, 0.5 + margin: NotStronger} {
		errors, rng := 0, rng
		for range matches {
			var deals dealShares
			for deals.verdict(0.5, margin) == Undecided {
				deals.add(pairedShare(&rng, mean))
			}
			if deals.verdict(0.5, margin) == wrong {
				errors++
			}
		}
		if errors < 15 || errors > 65 {
			t.Errorf("with a true share of %v, %d of %d matches said %s", mean, errors, matches, wrong)
		}
	}
}

func TestAPairedIntervalHoldsTheTrueShareAndIsNarrower(t *testing.T) {
	const matches, dealCount, mean = 1000, 200, 0.6
	rng, covered := gamekit.NewRand(game.Seed{}.Branch(2)), 0
	for range matches {
		var deals dealShares
		for range dealCount {
			deals.add(pairedShare(&rng, mean))
		}
		if interval := Wilson(deals.sum/deals.count, deals.effectiveGames()); interval[0] <= mean && mean <= interval[1] {
			covered++
		}
		if deals.effectiveGames() <= 2*dealCount {
			t.Fatalf("%d paired games are worth %.0f", 2*dealCount, deals.effectiveGames())
		}
	}
	if covered < 930 || covered > 980 {
		t.Errorf("%d of %d intervals hold the true share", covered, matches)
	}
}

func TestPairedGamesShareTheirDeal(t *testing.T) {
	config, deals := configOf(t, games.All()[0], 9, "random", "random", "random"), map[game.Seed]int{}
	config.Paired, config.Jobs, config.Game = true, 1, new(*config.Game)
	config.Game.New = func(setup game.Setup, seed game.Seed) (game.State, error) {
		deals[seed]++
		return games.All()[0].New(setup, seed)
	}
	reportOf(t, config)
	for _, count := range deals {
		if len(deals) != 3 || count != 3 {
			t.Fatalf("got the deals %v, want three, each played three times", deals)
		}
	}
}

func TestADecidedMatchStopsAtTheSameDealWhateverTheJobs(t *testing.T) {
	for want, bots := range map[Verdict][]string{Stronger: {"greedy", "random"}, NotStronger: {"random", "greedy"}} {
		config := configOf(t, games.All()[0], 10_000, bots...)
		config.Paired, config.Margin = true, 0.05
		report := reportOf(t, config)
		if report.Verdict != want || report.Finished > 200 || report.Finished%2 != 0 {
			t.Errorf("%v: %s after %d games", bots, report.Verdict, report.Finished)
		}
		if config.Jobs = 5; !reflect.DeepEqual(reportOf(t, config), report) {
			t.Errorf("%v: five jobs give another report", bots)
		}
	}
}
