package twister

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

var (
	botGames = flag.Int("bot-games", 12, "how many games the bots' tests play")
	botLevel = flag.String("bot", "normal:20", "the bot that they test")
)

// playedByBots plays one seeded game, and counts the actions of each seat.
func playedByBots(t *testing.T, options game.Options, seed game.SeedNumber, names ...string) (*State, []map[Verb]int) {
	t.Helper()
	match, err := game.Library{Definition()}.Start(game.Setup{Game: "twister", Players: len(names), Options: options}, seed.Seed())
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

func TestNormalBeatsRandomOnPoints(t *testing.T) {
	wins, onPoints, used := 0.0, 0, map[Verb]int{}
	for n := range game.SeedNumber(*botGames) {
		names, seat := []string{"random", "random"}, game.Seat(n%2)
		names[seat] = *botLevel
		s, actions := playedByBots(t, nil, n, names...)
		if wins += s.Winners().Share(seat); s.ending() == "target" {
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

// botTurn has the expert play the rest of Blue's turn, and everyone's answers in it.
func botTurn(g *fixture) (played string) {
	player := must(bot.Parse("expert:3000")).Player(game.Seed{})
	for turn := g.turn; g.turn == turn && g.decision != Over; {
		seat := g.ToAct().First()
		plan := player.Choose(g.t.Context(), g.State, seat)
		played += game.Names(g.State, plan.Moves()) + "; "
		for _, m := range plan.Moves() {
			g.Apply(seat, m, nil)
		}
	}
	return played
}

func TestTheBotUsesEachPowerWhereItPlainlyPays(t *testing.T) {
	// The last row of the board, shut in by a wall above and on the west. Its only way out is the end of Yellow's
	// starting line, where Yellow's spare character would stand in the way, so that one is drawn at the other end.
	corridor := func(x int, row string) string {
		return fmt.Sprintf("         %s\n%d,10  .|%s\n21,1  z", strings.Repeat("- ", len(row)/2+1), x-1, row)
	}
	const guard = ", z yellow-mekanork"
	for _, c := range []struct {
		drawing, legend, wanted string
		with                    []clause
	}{
		{"18,3  a . .", "a blue-goblin", "step e; step e; step e", []clause{withAP(1)}},
		{"17,3  a t . .", "a blue-thief, t blue-treasure", "step e blue-treasure", []clause{withAP(1)}},
		{corridor(18, "a O ."), "a blue-cleric" + guard, "jump", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(17, "a ^ C ."), "a blue-acrobat" + guard, "vault", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(19, "a#."), "a blue-warrior" + guard, "break-portcullis", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(19, "a#."), "a blue-thief" + guard, "portcullis blue-thief", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(19, "a#."), "a blue-goblin blue-key" + guard, "portcullis blue-goblin", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(19, "a|."), "a blue-wall-walker" + guard, "cross-wall", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(19, "a|."), "a blue-golem" + guard, "break-wall", []clause{withAP(2), nobodyElse(Yellow)}},
		{corridor(18, "a C ."), "a blue-goblin blue-rope" + guard, "step e blue-rope; step e", []clause{withAP(1), nobodyElse(Yellow)}},
		{
			corridor(18, "a R ."), "a blue-goblin blue-fire-shield" + guard, "step e blue-fire-shield; step e",
			[]clause{withAP(1), nobodyElse(Yellow)},
		},
		{"11,3  a", "a blue-troll blue-seven-league-boots", "boots", []clause{withAP(1)}},
		{"6,3  a", "a blue-goblin blue-speed-potion", "potion", []clause{withAP(1)}},
		{"11,3  a", "a blue-troll blue-teleportation-ring", "teleport", []clause{withAP(2)}},
		{"2,2  a b", "a blue-cleric, b blue-warrior*", "heal", nil},
		{"2,2  a", "a blue-troll*", "regenerate", nil},
		{"2,2  a F", "a blue-warrior*", "drink", nil},
		{"2,2  a . . b", "a blue-red-dragon, b yellow-goblin", "breathe", nil},
		{"2,2  a . . . . . b", "a blue-wizard blue-fireball-wand, b yellow-troll", "fireball", []clause{withAP(1)}},
		{"2,2  a b", "a blue-warrior, b yellow-goblin*", "attack", []clause{withAP(1)}},
		{"2,2  a b O", "a blue-cleric blue-repulsion-ring, b yellow-troll", "repel", []clause{withAP(1)}},
		{"2,2  a b", "a blue-pickpocket, b yellow-troll yellow-rope on pit", "steal", []clause{withAP(1)}},
		{"1,2  a . b R", "a blue-wizard blue-charm-scroll, b yellow-troll", "charm", []clause{withAP(1)}},
		{"11,3  a . . . . . . ~", "a blue-wizard blue-elemental-scroll", "summon", []clause{withAP(2)}},
		{"12,2  a", "a blue-wizard blue-inversion-scroll", "invert", []clause{withAP(2)}},
		{"19,2  a", "a blue-wizard blue-reconstruction-scroll", "recover blue-treasure", []clause{withAP(2), inDiscard("blue-treasure")}},
		{"16,1  ^ t ^ . a\n16,2  . ^", "a blue-telekineticist, t blue-treasure", "levitate", []clause{withAP(2), noJumpCard()}},
		{"      - - - - -\n1,10  a . . . b|.", "a blue-illusionist, b yellow-goblin", "conjure", []clause{withAP(1)}},
		{"2,2  a . b c", "a blue-prophet blue-confusion-scroll, b blue-troll, c yellow-goblin", "confuse", []clause{withAP(1)}},
		{
			"1,1  a L", "a blue-wizard", "search",
			[]clause{altered(func(s *State) { s.tiles[firstSlot].scrolls[0] = CharmScroll.of(neutral) }), withAP(1)},
		},
		{"2,2  a T", "a blue-troll", "take-potion", nil},
		{"2,2  a", "a blue-prophet", "look", []clause{faceDownIn("c1", "")}},
	} {
		g := given(t, c.drawing, c.legend, c.with...)
		if played := botTurn(g); !strings.Contains(played, c.wanted) {
			t.Errorf("with %s it plays %q, and not %q", c.legend, played, c.wanted)
		} else if strings.HasSuffix(c.legend, guard) && g.Score(Blue) == 0 {
			t.Errorf("with %s it plays %q, and does not escape", c.legend, played)
		}
	}
}

func TestEasyNeverWastesItsFirstTurn(t *testing.T) {
	for n := range game.SeedNumber(12) {
		s := must(game.Library{Definition()}.Start(game.Setup{Game: "twister", Players: 2}, n.Seed())).State.(*State)
		player := must(bot.Parse("easy")).Player(n.Seed())
		for s.turn <= 1 {
			seat := s.ToAct().First()
			plan := player.Choose(t.Context(), s, seat)
			for _, m := range plan.Moves() {
				s.Apply(seat, m, nil)
			}
		}
		if s.faceUp == 0 {
			t.Errorf("seed %d: it revealed no room", n)
		}
	}
}

func TestTheExpertsSetUpCannotBeCountedOn(t *testing.T) {
	const games = 100
	for _, army := range []string{"base", "free"} {
		choices, nthHidden := map[string]int{}, map[string]int{}
		for n := range game.SeedNumber(games) {
			s := must(game.Library{Definition()}.Start(game.Setup{Game: "twister", Players: 2, Options: withArmy(army)}, n.Seed())).State
			player, hidden := must(bot.Parse("expert")).Player(n.Seed()), 0
			for s.Turn().Number == 0 {
				seat := s.ToAct().First()
				plan := player.Choose(t.Context(), s, seat)
				m := plan.Moves()[0]
				if words := strings.Fields(s.Name(m)); seat == Blue && move(m).verb() == hide {
					nthHidden[fmt.Sprint(words[1], " is hidden in turn ", hidden)]++
					hidden++
				} else if seat == Blue && move(m).verb() == start {
					choices[s.Name(m)]++
				}
				s.Apply(seat, m, nil)
			}
		}
		for most, counts := range map[int]map[string]int{85: choices, 40: nthHidden} {
			for choice, count := range counts {
				if count > most {
					t.Errorf("army=%s: %s in %d games of %d", army, choice, count, games)
				}
			}
		}
	}
}
