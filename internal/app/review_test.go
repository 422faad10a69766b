package app_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/review"
	"tablee/internal/table"
)

func (n *node) review() review.Review { return must(n.Coach.Review(n.t.Context(), n.id)) }

// holdHint starts a hint that lasts until it is released, and tells how many cores it got.
func (n *node) holdHint() (cores int, release func() review.Hints) {
	got, held, done := make(chan int), make(chan struct{}), make(chan review.Hints)
	n.Coach.Suggest = func(_ context.Context, _ game.Match, _ game.Seat, cores int, _ game.Seed) []coach.Suggestion {
		got <- cores
		<-held
		return []coach.Suggestion{{Move: "pick 3; lock", Chance: 0.5}}
	}
	at := n.open(table.Request{Seats: []string{"me", "me"}, Hints: true})
	go func() { done <- must(n.Coach.Hint(n.t.Context(), at.id, as(ana))) }()
	return <-got, func() review.Hints { close(held); return <-done }
}

func TestAHintMarksItsSeatAndMakesNoMoveStale(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Seats: []string{"me", "open"}, Hints: true})
		n.Coach.Suggest = func(context.Context, game.Match, game.Seat, int, game.Seed) []coach.Suggestion { return nil }
		must(n.Coach.Hint(t.Context(), n.id, as(ben)))
		n.another().at(2, move(ana, 1, "pick 1; lock"))
		n.at(3, move(ben, 1, "pick 2; lock"))
		result, counted := n.finish().view(ana).Result, n.results(ben)[0]
		imported := must(n.importing(chloe, n.record())).view(chloe)
		if result.Hinted != game.Only(1) || imported.Marks.Hinted != game.Only(1) || counted.Assisted != 1 || counted.Best != nil {
			t.Errorf("got %+v, which counts as %+v and is imported as %+v", result, counted, imported.Marks)
		}
	})
}

func TestASearchBorrowsIdleCoresUnlessABotIsDue(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		cores, release := n.holdHint()
		parts := release().Suggestions[0].Parts
		if cores != 2 || len(parts) != 2 || parts[0].Move != "pick 3" || parts[0].Final || !parts[1].Final {
			t.Errorf("an idle pool of 2 gave %d cores, and %+v", cores, parts)
		}
		n.seating("me", "bot:easy")
		cores, release = n.holdHint()
		if release(); cores != 1 {
			t.Errorf("with a bot due, the hint took %d cores", cores)
		}
	})
}

func TestAReviewSpellsOutMistakesAtTheirOwnSteps(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.move(ana, "pick 3")
		n.at(3, table.Undo{Caller: as(ana), Seen: 2})
		if code := refusal(n.Coach.Ask(t.Context(), n.id, "")); code != "not-finished" || n.finish().review().Status != review.NotAsked {
			t.Errorf("reviewing a game that is on: %q", code)
		}
		n.Coach.Study = func(_ context.Context, games game.Library, rec *record.Record, _ coach.Progress) (coach.Review, error) {
			line := rec.MainLine()
			before := must(games.Load(*line[0].Position)).State
			return coach.Review{
				Curve:    []coach.Point{{Seq: 1, Chances: []coach.Chance{0.6}}, {Seq: line[len(line)-1].Seq, Chances: []coach.Chance{0}}},
				Mistakes: []coach.Mistake{{Seq: line[1].Seq, Before: before, Played: line[1].Move, Better: "pick 3", Cost: 0.4}},
			}, nil
		}
		must(n.Coach.Ask(t.Context(), n.id, ""))
		n.run()
		pass(time.Second)
		got := must(n.another().Coach.Ask(t.Context(), n.id, ""))
		if m := got.Mistakes[0]; got.Curve[1].Seq != 9 || m.Seq != 4 || m.Played.Move != "pick 1; lock" || len(m.Played.Parts) != 2 ||
			m.View == nil || len(got.Falls) != 1 || got.Falls[0].Drop != 0.6 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAReviewWaitsForLiveGamesAndSurvivesARestart(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel().finish()
		_, release := n.holdHint()
		working := false
		n.Coach.Study = func(ctx context.Context, _ game.Library, _ *record.Record, progress coach.Progress) (coach.Review, error) {
			err := progress(1, 4)
			working = true
			<-ctx.Done()
			return coach.Review{}, errors.Join(err, ctx.Err())
		}
		must(n.Coach.Ask(t.Context(), n.id, ""))
		stop := n.run()
		if pass(time.Second); working || n.review().Percent != 25 {
			t.Errorf("while a hint has the cores, the review is %+v", n.review())
		}
		if release(); n.review().Status != review.Running {
			t.Errorf("got %+v", n.review())
		}
		pass(time.Minute)
		stop()

		n = n.another()
		n.run()
		pass(time.Second)
		if got := n.review(); !slices.ContainsFunc(got.Curve,
			func(p coach.Point) bool { return p.Seq == 7 && p.Chances[1] > p.Chances[0] }) {
			t.Errorf("the curve does not end with Ben ahead: %+v", got)
		}
	})
}

func TestAReviewAdvancesBesideGamesBetweenBots(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.another(func(c *app.Config) {
			seeds := c.Seeds
			c.Cores, c.Seeds = 1, func(key []byte) game.Seed { time.Sleep(time.Second); return seeds(key) } // so that bots take time
		}).duel().finish()
		bots := []*node{n.seating("bot:random", "bot:random"), n.seating("bot:random", "bot:random")}
		n.Coach.Study = func(_ context.Context, _ game.Library, _ *record.Record, progress coach.Progress) (coach.Review, error) {
			return coach.Review{}, progress(1, 2)
		}
		n.run()
		pass(time.Second)
		must(n.Coach.Ask(t.Context(), n.id, ""))
		if pass(10 * time.Second); n.review().Status != review.Done || bots[0].snapshot().Status == table.Over ||
			bots[1].snapshot().Seq < 2 {
			t.Errorf("the review is %+v, and the bots are at step %d", n.review(), bots[1].snapshot().Seq)
		}
	})
}

func TestAReviewThatPanicsFailsAndMayBeAskedAgain(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel().finish()
		studies := 0
		n.Coach.Study = func(context.Context, game.Library, *record.Record, coach.Progress) (coach.Review, error) {
			if studies++; studies == 1 {
				panic("the coach is lost")
			}
			return coach.Review{}, nil
		}
		n.run()
		for _, want := range []review.Status{review.Failed, review.Done} {
			must(n.Coach.Ask(t.Context(), n.id, ""))
			if pass(time.Second); n.review().Status != want {
				t.Errorf("got %+v, want %s", n.review(), want)
			}
		}
	})
}

func TestABotAndAHintThatPeopleWaitForGoAheadOfGamesBetweenBots(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.another(func(c *app.Config) { c.Cores = 1 })
		_, release := n.holdHint()
		n.run()
		bots := n.seating("bot:random", "bot:random")
		pass(time.Second)
		n = n.seating("me", "bot:random")
		pass(time.Second)
		var atHint [2]record.Seq
		n.Coach.Suggest = func(context.Context, game.Match, game.Seat, int, game.Seed) []coach.Suggestion {
			atHint = [2]record.Seq{bots.snapshot().Seq, n.snapshot().Seq}
			return nil
		}
		go func() { must(n.Coach.Hint(t.Context(), n.id, as(ana))) }()
		pass(time.Second / 2)

		release()
		if pass(time.Second); atHint != [2]record.Seq{1, 2} {
			t.Errorf("when the hint got the core, the bots' table and Ana's were at steps %v", atHint)
		}
		if bots.snapshot().Status != table.Over {
			t.Error("the game between bots stands still")
		}
	})
}
