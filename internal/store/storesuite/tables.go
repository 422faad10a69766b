package storesuite

import (
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

func readBack(s store) {
	ctx, want := s.Context(), s.create("one")
	s.check(s.History.Pack(ctx, want.ID)) // which does nothing to a game that is on
	want.Status, want.Result = table.Over, &game.Result{Scores: []int{1, 2}, Winners: []game.Seat{1}}
	stale := want
	s.check(s.appendStep(&want))

	want.Client = "" // which is kept no longer than the game lasts
	for range 2 {
		s.wantConflict("appending step 2 again", s.appendStep(new(stale)))
		got := must(s.Tables.Table(ctx, want.ID))
		steps := must(record.Collect(s.Tables.Steps(ctx, want.ID, 2, 2, live.Positions)))
		events := must(record.Collect(s.Tables.Steps(ctx, want.ID, 1, 2, live.Events)))
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(steps, []table.Step{Step(2)}) ||
			len(events) != 2 || len(events[1].Events) != 1 || events[1].Position != nil {
			s.Errorf("got %+v\n%+v\n%+v", got, steps, events)
		}
		s.check(s.History.Pack(ctx, want.ID))
	}
}

func longGame(s store) {
	const first, last = 100, 140
	ctx, one := s.Context(), s.create("one")
	var want []table.Step
	for one.Seq < last {
		if one.Seq == last-1 {
			one.Status = table.Over
		}
		if s.check(s.appendStep(&one)); one.Seq >= first {
			want = append(want, Step(one.Seq))
		}
	}
	for range 2 {
		if got := must(record.Collect(s.Tables.Steps(ctx, one.ID, first, last, live.Positions))); !reflect.DeepEqual(got, want) {
			s.Errorf("got %+v", got)
		}
		if _, err := record.Collect(s.Tables.Steps(ctx, one.ID, last, last+1, live.Outline)); err == nil {
			s.Error("a step past the last is read")
		}
		s.check(s.History.Pack(ctx, one.ID))
	}
}

func racingSaves(s store) {
	one := s.create("one")
	var racers sync.WaitGroup
	var kept atomic.Int32
	for range 8 {
		racers.Go(func() {
			if err := s.appendStep(new(one)); err == nil {
				kept.Add(1)
			} else {
				s.wantConflict("a lost race", err)
			}
		})
	}
	racers.Wait()
	revisions := must(s.Tables.Revisions(s.Context(), one.ID, "none"))
	if kept.Load() != 1 || len(revisions) != 1 || revisions[one.ID].Seq != 2 {
		s.Errorf("%d were kept, and the revisions are %v", kept.Load(), revisions)
	}
}

func oneRematch(s store) {
	ctx, one := s.Context(), s.create("one")
	rematch := func(id, replaces table.ID) error {
		return s.Tables.Create(ctx, live.Change{Table: Table(id), Step: new(Step(1))}, live.Rematch{Of: one.ID, Replaces: replaces})
	}
	s.check(rematch("two", ""))
	s.wantConflict("a second rematch", rematch("late", ""))
	s.check(rematch("three", "two"))
	if next, late := must(s.History.RematchOf(ctx, one.ID)), must(s.Tables.Revisions(ctx, "late")); next != "three" || len(late) != 0 {
		s.Errorf("the rematch is %q, and the refused one is at %v", next, late)
	}
}

func lists(s store) {
	for i, status := range []table.Status{table.Playing, table.Over, table.Playing, table.Over, table.Over} {
		t := s.create(table.ID(fmt.Sprint(i)))
		t.Status, t.Updated = status, Epoch.Add(time.Duration(i)*time.Second)
		s.check(s.appendStep(&t))
	}
	want := func(ids string, tables []table.Table) {
		s.Helper()
		got := ""
		for _, t := range tables {
			got += string(t.ID)
		}
		if got != ids {
			s.Errorf("got the tables %q, want %q", got, ids)
		}
	}
	want("2043", must(s.History.TablesOf(s.Context(), "ana", 4)))
	want("", must(s.History.TablesOf(s.Context(), "ben", 4)))
	want("43", must(s.History.FinishedOf(s.Context(), "ana", "", 2)))
	want("1", must(s.History.FinishedOf(s.Context(), "ana", "3", 2)))
}
