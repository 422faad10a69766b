package bot

import (
	"context"
	"runtime"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
)

var background = context.Background()

// midgame plays a two-player game to the first real choice in a quiet state, in or after a turn. The expert plays both
// sides; if that game is over too soon, the next deal serves.
func midgame(g *game.Definition, turn int) (s game.State, seat game.Seat) {
	for deal := game.SeedNumber(0); s == nil || s.Turn().Number < turn; deal++ {
		s = widestChoice(g, deal.Seed(), turn)
	}
	return s, s.ToAct().First()
}

func widestChoice(g *game.Definition, seed game.Seed, turn int) game.State {
	match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, seed)
	s, player := match.State, must("expert:1").Player(seed)
	widest, most := s.Clone(), 0 // it serves in a game that never offers more than 4 options
	for seat := s.ToAct().First(); seat != game.Spectator && most <= 4; seat = s.ToAct().First() {
		if player.evaluator(s).heuristics.IsQuiet(s) && s.Turn().Number >= turn {
			if n := len(player.Candidates(s, seat)); n > most {
				widest, most = s.Clone(), n
			}
		}
		plan := player.Choose(background, s, seat)
		play(s, seat, &plan)
	}
	return widest
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// The collector lets the heap grow to twice what is live, so 32 MB live is 64 MB in all.
func TestTheLargestSearchFitsIn64MB(t *testing.T) {
	for _, g := range []*game.Definition{games.All()[0], find("twister")} {
		s, seat := midgame(g, 7)
		before := liveHeap()
		player := must("expert:1m").Player(game.Seed{}).WithCores(100)
		candidates := player.Candidates(s, seat)
		// The cores' searches are alike, so one is run to its limit, and stands for each.
		switch mind := player.searchers[0].(type) {
		case *treeSearch:
			for mind.rate(player.known, seat, candidates, trackBudget(background, Budget{Iterations: 1})); !mind.tree.full(); {
				mind.iterate(player.known, seat)
			}
			nodes := len(mind.tree.nodes)
			if mind.iterate(player.known, seat); len(mind.tree.nodes) != nodes {
				t.Error("a full tree grows")
			}
		case *planner:
			mind.rate(player.known, seat, candidates, trackBudget(background, MaxBudget))
			for layer := range mind.own.layers {
				for i := range widestBeam {
					mind.own.stateAt(layer, i)
				}
			}
		}
		clear(player.searchers[1:])
		clear(player.evaluators[1:])
		used := (liveHeap() - before) * int64(len(player.searchers))
		runtime.KeepAlive(player)
		if t.Logf("%s: %d MB on %d cores", g.Info.ID, used>>20, len(player.searchers)); used > 32<<20 || used < 1<<20 {
			t.Errorf("%s: %d MB are live", g.Info.ID, used>>20)
		}
	}
}

func find(id game.ID) *game.Definition {
	g, _ := games.All().Find(id)
	return g
}

func TestSeveralCoresShareATimedSearchOnly(t *testing.T) {
	for _, g := range games.All() {
		s, seat := midgame(g, 3)
		for name, want := range map[string]int{"expert:20ms": 3, "expert:50": 1} {
			player := must(name).Player(game.Seed{}).WithCores(3)
			plan := player.Choose(t.Context(), s, seat)
			if _, err := game.Play(s, seat, game.Names(s, plan.Moves())); err != nil {
				t.Fatal(err)
			}
			busy := 0
			for _, ev := range player.evaluators {
				busy += min(ev.evaluations, 1)
			}
			if busy != want {
				t.Errorf("%s, %s: %d cores searched, want %d", g.Info.ID, name, busy, want)
			}
		}
	}
}

func TestNoSearchIsMadeWithoutARealChoice(t *testing.T) {
	forced := 0
	for _, g := range games.All() {
		match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, game.Seed{})
		s, player := match.State, must("expert:1").Player(game.Seed{})
		for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
			only, before := len(player.Candidates(s, seat)) == 1, player.Effort()
			plan := player.Choose(t.Context(), s, seat)
			if play(s, seat, &plan); only {
				if forced++; player.Effort() != before {
					t.Fatalf("%s: it searched for its only option", g.Info.ID)
				}
			}
		}
	}
	if forced == 0 {
		t.Error("no decision was forced")
	}
}

// BenchmarkExpert is the time that the expert takes over a decision in the middle of a game.
func BenchmarkExpert(b *testing.B) {
	for _, g := range games.All() {
		b.Run(string(g.Info.ID), func(b *testing.B) {
			s, seat := midgame(g, 7)
			iterations := 0
			for b.Loop() {
				player := must("expert").Player(game.Seed{}).WithCores(runtime.GOMAXPROCS(0))
				player.Choose(b.Context(), s, seat)
				iterations += player.Effort().Iterations
			}
			b.ReportMetric(float64(iterations)/float64(b.N), "iterations/op")
		})
	}
}
