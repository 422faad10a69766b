package storesuite

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"tablee/internal/box"
	"tablee/internal/chat"
	"tablee/internal/dberr"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/review"
	"tablee/internal/study"
)

func leases(s store) {
	ctx, one := s.Context(), s.create("one")
	job, later := jobs.Job{Kind: jobs.BotMove, Table: one.ID, Seq: 2, Due: Epoch, Client: "home"}, Epoch.Add(time.Second)
	edited := one
	edited.Edits++
	s.check(s.appendStep(&one, job))
	s.wantConflict("a stale change", s.appendStep(&edited, jobs.Job{Kind: jobs.Pack, Table: one.ID}))
	s.check(s.Jobs.Reschedule(ctx, job, later))
	s.wantConflict("a second lease", s.Jobs.Reschedule(ctx, job, later))
	if job.Due = later; must(s.Jobs.Next(ctx, jobs.BotMove)) != job {
		s.Errorf("got %+v", must(s.Jobs.Next(ctx, jobs.BotMove)))
	}
	_, otherClients := s.Jobs.Next(ctx, jobs.BotMove, "other", "home")
	if _, packing := s.Jobs.Next(ctx, jobs.Pack); !errors.Is(otherClients, dberr.ErrNotFound) || !errors.Is(packing, dberr.ErrNotFound) {
		s.Errorf("got %v and %v", otherClients, packing)
	}
}

func heartbeats(s store) {
	first, next := must(s.Uptime.Heartbeat(s.Context())), live.Heartbeat{Uptime: 7, At: Epoch, Until: Epoch.Add(time.Second)}
	s.check(s.Uptime.SetHeartbeat(s.Context(), first, next))
	s.wantConflict("a stale heartbeat", s.Uptime.SetHeartbeat(s.Context(), first, live.Heartbeat{Uptime: 9, At: Epoch, Until: Epoch}))
	if got := must(s.Uptime.Heartbeat(s.Context())); got != next {
		s.Errorf("got %+v", got)
	}
}

func orders(s store) {
	ctx, job := s.Context(), jobs.Job{Kind: jobs.Orders, Table: s.create("one").ID, Due: Epoch}
	s.check(s.Orders.SetOrders(ctx, 0, []byte(`{"a":1}`), []byte(`{}`), job))
	s.wantConflict("stale orders", s.Orders.SetOrders(ctx, 0, []byte(`{"a":2}`), []byte(`{}`), job))
	own, others := must(s.Orders.Orders(ctx, job.Table, 0)), must(s.Orders.Orders(ctx, job.Table, 1))
	if string(own) != `{"a":1}` || string(others) != `{}` || must(s.Jobs.Next(ctx, jobs.Orders)) != job {
		s.Errorf("got %s and %s", own, others)
	}
}

func reviews(s store) {
	ctx, job := s.Context(), jobs.Job{Kind: jobs.Review, Table: s.create("one").ID, Due: Epoch}
	s.check(s.Reviews.Queue(ctx, job))
	for was, want := range map[review.Status]review.Status{review.Done: review.Done, review.Failed: review.Queued} {
		s.check(s.Reviews.SetReview(ctx, job.Table, review.Review{Status: was}))
		s.check(s.Reviews.Queue(ctx, job))
		if got := must(s.Reviews.Review(ctx, job.Table)); got.Status != want {
			s.Errorf("a review that was %s is %s", was, got.Status)
		}
	}
}

func chatLimits(s store) {
	id := s.create("one").ID
	for i, circle := range []chat.Circle{chat.Spectators, chat.Spectators, chat.Players} {
		_, err := s.Chat.AddMessage(s.Context(), id, chat.Message{Circle: circle, Guest: "ana"}, 1)
		if errors.Is(err, dberr.ErrConflict) != (i == 1) {
			s.Errorf("message %d: %v", i, err)
		}
	}
}

func repeatedMessage(s store) {
	id := s.create("one").ID
	for _, text := range []string{"first", "second"} {
		sent := chat.Message{Circle: chat.Players, Guest: "ana", Text: text, Key: "k"}
		if got, err := s.Chat.AddMessage(s.Context(), id, sent, 1); err != nil || got.ID != 1 || got.Text != "first" {
			s.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func boxRevisions(s store) {
	first, second := box.Box{{Game: "toy", Name: "a", Text: "é\t1\n"}}, box.Box{{Game: "toy", Name: "b", Text: "2\n"}}
	s.check(s.Boxes.SetBox(s.Context(), "ana", first, 0))
	s.wantConflict("a stale change", s.Boxes.SetBox(s.Context(), "ana", second, 0))
	s.check(s.Boxes.SetBox(s.Context(), "ana", slices.Concat(first, second), 1))
	got, revision, err := s.Boxes.Box(s.Context(), "ana")
	if err != nil || revision != 2 || !slices.Equal(got, slices.Concat(first, second)) {
		s.Errorf("got %v at revision %d: %v", got, revision, err)
	}
}

func studyRevisions(s store) {
	ctx, summary := s.Context(), study.StudySummary{ID: "one", Game: "toy", Title: "Été", Steps: 2, Size: 3, Revision: 1, Updated: Epoch}
	saved := study.Saved{StudySummary: summary, Owner: "ana", Packed: []byte{0x1f, 0, 0xff}}
	s.check(s.Studies.SetStudy(ctx, saved))
	s.wantConflict("a second first revision", s.Studies.SetStudy(ctx, saved))
	saved.Revision, saved.Packed = 2, []byte{1, 2, 3}
	s.check(s.Studies.SetStudy(ctx, saved))
	s.wantConflict("a stale change", s.Studies.SetStudy(ctx, saved))
	got, list := must(s.Studies.Study(ctx, "one")), must(s.Studies.StudiesOf(ctx, "ana"))
	if got.Updated = got.Updated.In(Epoch.Location()); !reflect.DeepEqual(got, saved) || len(list) != 1 || list[0].Size != 3 {
		s.Errorf("got %+v, listed as %+v", got, list)
	}
	if others := must(s.Studies.StudiesOf(ctx, "ben")); len(others) != 0 {
		s.Errorf("another guest has %+v", others)
	}
	s.check(s.Studies.DeleteStudy(ctx, "one"))
	saved.Revision = 3
	s.wantConflict("a change to a deleted study", s.Studies.SetStudy(ctx, saved))
	if _, err := s.Studies.Study(ctx, "one"); !errors.Is(err, dberr.ErrNotFound) {
		s.Errorf("a deleted study gives %v", err)
	}
}
