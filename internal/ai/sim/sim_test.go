package sim

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
)

func configOf(t *testing.T, g *game.Definition, count int, bots ...string) Config {
	t.Helper()
	setup, err := g.Info.Setup(len(bots), nil)
	config := Config{Game: g, Setup: setup, Games: count, Seed: 1, Jobs: 2}
	for _, name := range bots {
		b, parseErr := bot.Parse(name)
		err = errors.Join(err, parseErr)
		config.Entrants = append(config.Entrants, Entrant{Name: name, Bot: b})
	}
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func reportOf(t *testing.T, config Config) Report {
	t.Helper()
	report, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	report.CPUSeconds = 0
	return report
}

func TestNeitherJobsNorCheckingChangeTheReport(t *testing.T) {
	config := configOf(t, games.All()[0], 12, "easy", "greedy", "random")
	want := reportOf(t, config)
	config.Jobs, config.Check = 5, true
	if got := reportOf(t, config); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDecisionsCountOnlyRealChoicesAndSharedWinsAddUp(t *testing.T) {
	report := reportOf(t, configOf(t, duel.Definition(), 200, "random", "random"))
	if report.Finished != 200 || report.Decisions != 200*6 {
		t.Errorf("got %+v, want six picks a game and no lock counted", report)
	}
	if sum := report.Bots[0].WinRate + report.Bots[1].WinRate; math.Abs(sum-1) > 1e-9 {
		t.Errorf("the win rates add up to %v", sum)
	}
}

func TestACheckedRunReportsABrokenGame(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, flaw := range []duel.Flaw{duel.LosesPrize, duel.ViewLeaks} {
		config := configOf(t, duel.Flawed(flaw), 200, "random", "random")
		config.Check = true
		report, err := Run(t.Context(), config)
		if _, ok := errors.AsType[*gametest.Failure](err); !ok || report.Finished == report.Games {
			t.Errorf("%s: got %+v, %v", flaw, report, err)
		}
	}
}

func TestWilson(t *testing.T) {
	if got := Wilson(0.5, 100); math.Abs(got[0]-0.4038) > 1e-4 || math.Abs(got[1]-0.5962) > 1e-4 {
		t.Errorf("got %v", got)
	}
}

func TestLuckLeavesTheGamesAloneAndExplainsMuchOfWhoWon(t *testing.T) {
	conspiracy, _ := games.All().Find("conspiracy")
	// Much weaker bots decide their games by their mistakes, which are not luck.
	config := configOf(t, conspiracy, 40, "expert:100", "expert:100")
	plain := reportOf(t, config)
	config.Luck = true
	report := reportOf(t, config)
	first := report.Bots[0].LuckAdjusted
	if raw := plain.Bots[0].CI95; first.CI95[1]-first.CI95[0] > 0.9*(raw[1]-raw[0]) {
		t.Errorf("the interval is %v, and %v with the luck left in", first.CI95, raw)
	}
	if report.Bots[0].LuckAdjusted, report.Bots[1].LuckAdjusted = nil, nil; !reflect.DeepEqual(report, plain) {
		t.Errorf("got %+v, want %+v", report, plain)
	}
}

func TestAnEstimateHasStudentsInterval(t *testing.T) {
	var deals dealShares
	for _, share := range []float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1} {
		deals.add(share)
	}
	// With nine degrees of freedom, t is 2.262.
	if got := deals.estimate(); math.Abs(got.CI95[0]-0.3334) > 1e-3 || math.Abs(got.CI95[1]-0.7666) > 1e-3 {
		t.Errorf("got %+v", got)
	}
}

func TestTheReportGivesSeatsLengthEffortAndFacts(t *testing.T) {
	abyss, _ := games.All().Find("abyss")
	config := configOf(t, abyss, 4, "expert:5", "random")
	config.Setup, _ = abyss.Info.Setup(2, game.Options{"de-profundis": "on"})
	report := reportOf(t, config)
	if report.Bots[0].WinRate != 1 || report.Seats[0].WinRate != 0.5 || report.Seats[1].WinRate != 0.5 {
		t.Errorf("the expert should win every game, half of them from each seat: %+v", report)
	}
	if report.Bots[0].Iterations != 5 || report.Bots[1].Iterations != 0 {
		t.Errorf("got the efforts %+v", report.Bots)
	}
	if turns := report.Turns; turns.Shortest < 14 || float64(turns.Shortest) > turns.Mean || turns.Mean > float64(turns.Longest) {
		t.Errorf("got the length %+v", turns)
	}
	if len(report.Facts) == 0 || !strings.HasPrefix(report.Facts[0].Fact, "owns ") || report.Facts[0].Seats == nil {
		t.Errorf("got the facts %+v", report.Facts)
	}
}

func FuzzParseEntrant(f *testing.F) {
	f.Add("normal:20ms@./old/tablee")
	f.Add("expert:20")
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := ParseEntrant(text); err == nil && (e.Bot.Name == "") == (e.Program == "" || e.Asked == "") {
			t.Errorf("%q gives %+v", text, e)
		}
	})
}
