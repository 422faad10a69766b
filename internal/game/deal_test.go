package game_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
)

// These values are promised to every later release.
func TestCodesKeepTheirSeeds(t *testing.T) {
	for deal, want := range map[game.Deal]game.Seed{
		"04hmasw9nf6yzzpwqac7cn1j210h": {0x0123456789abcdef, 0xfedcba9876543210},
		"duel-20270131":                {0xf52a285837422ba6, 0x4fbfde21b0fec27e},
	} {
		if parsed, err := game.ParseDeal("duel", string(deal)); err != nil || parsed != deal || deal.Seed() != want {
			t.Errorf("%s reads as %s (%v), with the seed %#x", deal, parsed, err, deal.Seed())
		}
	}
}

func TestEverySeedHasACodeThatSurvivesBeingTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := game.Seed{rapid.Uint64().Draw(t, "high"), rapid.Uint64().Draw(t, "low")}
		code, cut := string(game.DealOf(seed)), rapid.IntRange(0, 28).Draw(t, "cut")
		typed := strings.NewReplacer("0", "O", "1", "l").Replace(strings.ToUpper(code[:cut] + " - " + code[cut:] + "\n"))
		if deal, err := game.ParseDeal("duel", typed); err != nil || deal.Seed() != seed {
			t.Fatalf("%q reads as %s: %v", typed, deal, err)
		}
	})
}

func TestBadCodesAreRefused(t *testing.T) {
	good := string(game.DealOf(game.Seed{1, 2}))
	for text, want := range map[string]game.Code{
		"": "bad-deal", good[1:]: "bad-deal", good + "0": "bad-deal", "z" + good[1:]: "bad-deal", "u" + good[1:]: "bad-deal",
		"duel-20270230": "bad-deal", "duel-2027": "bad-deal", "chess-20270131": "deal-game",
	} {
		_, err := game.ParseDeal("duel", text)
		if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != want {
			t.Errorf("%q gives %v, and not %s", text, err, want)
		}
	}
}

func FuzzDeal(f *testing.F) {
	f.Add(string(game.DealOf(game.Seed{1, 2})))
	f.Add("Duel-20270131")
	f.Fuzz(func(t *testing.T, text string) {
		deal, err := game.ParseDeal("duel", text)
		if err != nil {
			return
		}
		if _, day := deal.Daily(); deal != game.DealOf(deal.Seed()) && deal != game.DailyDeal("duel", day) {
			t.Fatalf("%q is accepted as %q, which is no code's usual spelling", text, deal)
		}
	})
}

func FuzzDay(f *testing.F) {
	f.Add("2028-02-29")
	f.Fuzz(func(t *testing.T, text string) {
		day, err := game.ParseDay(text)
		if _, back := game.DailyDeal("duel", day).Daily(); err == nil && (back != day || game.DayOf(day.End().Add(-1)) != day) {
			t.Fatalf("%q is accepted as %q, whose deal is of %q", text, day, back)
		}
	})
}
