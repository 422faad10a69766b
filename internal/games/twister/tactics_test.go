package twister

import (
	"flag"
	"slices"
	"testing"

	"tablee/internal/bot"
	"tablee/internal/game"
)

var (
	botGames = flag.Int("bot-games", 12, "how many games the bots' tests play")
	botLevel = flag.String("bot", "normal:20", "the bot that they test")
)

// playedByBots plays one seeded game, and counts the actions of each seat.
func playedByBots(t *testing.T, options game.Options, seed game.SeedNumber, names ...string) (*State, []map[Verb]int) {
	t.Helper()
	match, err := game.Library{Game{}}.Start(game.Setup{Game: "twister", Players: len(names), Options: options}, seed.Seed())
	if err != nil {
		t.Fatal(err)
	}
	s := match.State.(*State)
	var players []*bot.Player
	var used []map[Verb]int
	for i, name := range names {
		b, err := bot.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		players, used = append(players, b.Player(seed.Seed().Branch(uint64(i)))), append(used, map[Verb]int{})
	}
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		plan := players[seat].Choose(t.Context(), s, seat)
		for _, m := range plan.Moves() {
			if !slices.Contains(s.Moves(seat, nil), m) {
				t.Fatalf("seed %d: %s plays the illegal %q", seed, names[seat], game.Names(s, plan.Moves()))
			}
			used[seat][move(m).verb()]++
			s.Apply(seat, m, nil)
		}
	}
	return s, used
}

// With -bot normal -bot-games 100 -v, this gives the figures of docs/bots.md.
func TestNormalBeatsRandomOnPoints(t *testing.T) {
	wins, onPoints, used := 0.0, 0, map[Verb]int{}
	for n := range game.SeedNumber(*botGames) {
		names, seat := []string{"random", "random"}, game.Seat(n%2)
		names[seat] = *botLevel
		s, actions := playedByBots(t, nil, n, names...)
		if wins += game.WinShare(s, seat); s.ending() == "target" {
			onPoints++
		}
		for verb, times := range actions[seat] {
			used[verb] += times
		}
	}
	t.Logf("%v wins in %d games, of which %d ended on points; %v", wins, *botGames, onPoints, used)
	if played := float64(*botGames); wins < 0.95*played || float64(onPoints) < 0.8*played {
		t.Error("too few")
	}
	for _, verb := range []Verb{Reveal, Rotate, Attack, Jump} {
		if used[verb] == 0 {
			t.Errorf("it never chose to %s", verb)
		}
	}
}
