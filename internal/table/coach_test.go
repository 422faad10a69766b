package table_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// another makes a second table on the same service.
func (r *room) another(asked table.Request) *room {
	r.t.Helper()
	asked.Game = "duel"
	created, err := r.Create(r.t.Context(), ana, asked)
	check(r.t, err)
	return &room{Service: r.Service, t: r.t, id: created.ID}
}

func codeOf(err error) game.Code {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Code
	}
	return ""
}

// finish plays a duel out, which Ben wins.
func (r *room) finish() *room {
	for range 3 {
		r.move(ana, "pick 1; lock")
		r.move(ben, "pick 2; lock")
	}
	return r
}

func (r *room) awaitReview(wanted func(table.Review) bool) (review table.Review) {
	r.t.Helper()
	eventually(r.t, "the review got there", func() bool {
		var err error
		review, err = r.Review(r.t.Context(), r.id)
		check(r.t, err)
		return wanted(review)
	})
	return review
}

func isDone(review table.Review) bool { return review.Status == table.Done }

func TestHintsNeedNoOtherPersonOrTheTablesLeave(t *testing.T) {
	r := newDuel(t)
	for name, c := range map[string]struct {
		asked table.Request
		want  game.Code
	}{
		"against a bot":    {table.Request{Seats: []string{"me", "bot:easy"}}, ""},
		"on one device":    {table.Request{Seats: []string{"me", "me:Zoé"}}, table.CodeNoHints},
		"with a friend":    {table.Request{Seats: []string{"me", "open"}}, table.CodeNoHints},
		"where it allowed": {table.Request{Seats: []string{"me", "open"}, Hints: true}, ""},
	} {
		at := r.another(c.asked).restarted()
		_, _ = at.Join(t.Context(), at.id, ben) // refused where no seat is open
		hints, err := at.Hint(t.Context(), at.id, as(ana))
		if codeOf(err) != c.want || at.get(chloe).Hints != (c.want == "") {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if err == nil {
			at.at(2)(at.tryMove(ana, hints.Seq, hints.Suggestions[0].Move))
		}
	}
}

// holdHint starts a hint that lasts until it is released, and tells how many cores it got.
func (r *room) holdHint() (cores int, release func() table.Hints) {
	got, held, done := make(chan int), make(chan struct{}), make(chan table.Hints)
	r.Coach.Hint = func(_ context.Context, _ game.State, _ game.Seat, cores int, _ game.Seed) []coach.Suggestion {
		got <- cores
		<-held
		return []coach.Suggestion{{Move: "pick 3; lock", Chance: 0.5}}
	}
	go func() {
		hints, _ := r.Hint(r.t.Context(), r.id, as(ana))
		done <- hints
	}()
	return <-got, func() table.Hints { close(held); return <-done }
}

func TestASearchBorrowsIdleWorkersUnlessATableIsDue(t *testing.T) {
	r := newDuel(t).another(table.Request{Seats: []string{"me", "me"}, Hints: true})
	cores, release := r.holdHint()
	parts := release().Suggestions[0].Parts
	if cores != 2 || len(parts) != 2 || parts[0].Move != "pick 3" || parts[0].Final || !parts[1].Final {
		t.Errorf("an idle pool of 2 gave %d cores, and %+v", cores, parts)
	}

	bots := r.another(table.Request{Seats: []string{"bot:easy", "bot:expert:5ms"}})
	cores, release = r.holdHint()
	defer release()
	if cores != 1 {
		t.Errorf("with a bot due, the hint took %d cores", cores)
	}
	r.runBots()
	bots.watchUntil(chloe, 0, isOver)
}

func TestAReviewSpellsOutMistakesAtTheirOwnSteps(t *testing.T) {
	r := newDuel(t)
	r.move(ana, "pick 3")
	r.at(3)(r.tryUndo(ana, 2))
	if _, err := r.AskReview(t.Context(), r.id); codeOf(err) != table.CodeNotFinished {
		t.Errorf("reviewing a game that is on: %v", err)
	}
	r.finish().awaitReview(func(review table.Review) bool { return review.Status == table.NotAsked })
	r.Coach.Study = func(_ context.Context, _ game.Library, rec *record.Record, _ coach.Progress) (coach.Review, error) {
		return coach.Review{
			Curve:    []coach.Point{{Seq: 1}, {Seq: rec.Steps[len(rec.Steps)-1].Seq}},
			Mistakes: []coach.Mistake{{Seq: 2, Played: rec.Steps[1].Move, Better: "pick 3", Cost: 0.4}},
		}, rec.Verify(r.Games)
	}
	_, err := r.AskReview(t.Context(), r.id)
	check(t, err)
	r.runBots()
	got := r.restarted().awaitReview(isDone)
	if m := got.Mistakes[0]; got.Curve[1].Seq != 9 || m.Seq != 4 || m.Played.Move != "pick 1; lock" || len(m.Played.Parts) != 2 || m.View == nil {
		t.Errorf("got %+v", got)
	}
	if again, err := r.AskReview(t.Context(), r.id); err != nil || !isDone(again) {
		t.Errorf("asking again gave %+v, %v", again, err)
	}
}

func TestAReviewWaitsForLiveGamesAndSurvivesARestart(t *testing.T) {
	t.Parallel()
	r := newDuel(t).finish()
	_, release := r.another(table.Request{Seats: []string{"me", "me"}, Hints: true}).holdHint()
	paced := make(chan struct{})
	r.Coach.Study = func(ctx context.Context, _ game.Library, _ *record.Record, pace coach.Progress) (coach.Review, error) {
		err := pace(1, 4)
		close(paced)
		<-ctx.Done()
		return coach.Review{}, errors.Join(err, ctx.Err())
	}
	_, err := r.AskReview(t.Context(), r.id)
	check(t, err)
	running, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { r.Run(running); close(stopped) }()
	r.awaitReview(func(review table.Review) bool { return review.Status == table.Running && review.Percent == 25 })
	select {
	case <-paced:
		t.Error("the review went on while a hint had the pool")
	default:
	}
	release()
	<-paced
	stop()
	<-stopped

	r.Coach.Study = nil
	r = r.restarted()
	r.runBots()
	if got := r.awaitReview(isDone); !slices.ContainsFunc(got.Curve, func(p coach.Point) bool { return p.Seq == 7 && p.Chances[1] > p.Chances[0] }) {
		t.Errorf("the curve does not end with Ben ahead: %+v", got.Curve)
	}
}

func TestAReviewThatPanicsFailsAndMayBeAskedAgain(t *testing.T) {
	r := newDuel(t).finish()
	studies := 0
	r.Coach.Study = func(context.Context, game.Library, *record.Record, coach.Progress) (coach.Review, error) {
		if studies++; studies == 1 {
			panic("the coach is lost")
		}
		return coach.Review{}, nil
	}
	r.runBots()
	for _, want := range []table.ReviewStatus{table.Failed, table.Done} {
		_, err := r.AskReview(t.Context(), r.id)
		check(t, err)
		r.awaitReview(func(review table.Review) bool { return review.Status == want })
	}
}
