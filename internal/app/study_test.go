package app_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/study"
	"tablee/internal/table"
)

// study gives the table's game as a study, with the ids of its steps.
func (n *node) study(around record.Seq, most int) (whole study.Study, ids []study.StepID) {
	whole, steps, err := n.Studies.OfGame(n.t.Context(), n.id, around, most)
	check(n.t, err)
	for step, err := range steps {
		whole.Steps, ids = append(whole.Steps, must(step, err)), append(ids, step.ID)
	}
	return must(study.Parse(n.t.Context(), n.App.Games, asJSON(whole))), ids
}

func TestAFinishedGameIsAStudyOfTheStepsThatStand(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.move(ana, "pick 3")
		n.at(3, table.Undo{Caller: as(ana), Seen: 2})
		if _, _, err := n.Studies.OfGame(t.Context(), n.id, 0, 0); codeOf(err) != "not-finished" {
			t.Errorf("a game that is on gives %v", err)
		}
		n.finish()
		for _, c := range []struct {
			around record.Seq
			most   int
			want   []study.StepID
		}{
			{0, 0, []study.StepID{1, 4, 5, 6, 7, 8, 9}}, {6, 3, []study.StepID{5, 6, 7}},
			{3, 1, []study.StepID{1}}, {99, 2, []study.StepID{8, 9}},
		} {
			if _, ids := n.study(c.around, c.most); !slices.Equal(ids, c.want) {
				t.Errorf("%d steps around %d: got %v, want %v", c.most, c.around, ids, c.want)
			}
		}
	})
}

func TestAGameInProgressIsAnalysedOnlyWhereHintsAreAndMarksTheSeat(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		if plain := n.duel(); refusal(n.Studies.OfTable(t.Context(), plain.id, as(ana))) != "no-hints" || plain.view(ana).CanAnalyse {
			t.Error("a table without hints can be analysed")
		}
		var seen [][]byte
		for _, secret := range []string{"pick 1; lock", "pick 3; lock"} {
			at := n.open(table.Request{Seats: []string{"me", "open"}, Hints: true})
			at.move(ana, secret)
			if code := refusal(n.Studies.OfTable(t.Context(), at.id, as(chloe))); code != "not-your-seat" || !at.view(ben).CanAnalyse {
				t.Errorf("a spectator gets %q, or Ben is not offered it", code)
			}
			seen = append(seen, asJSON(must(n.Studies.OfTable(t.Context(), at.id, as(ben)))))
			if marks := at.view(ana).Marks; marks.Hinted != game.Only(1) {
				t.Errorf("got %+v", marks)
			}
		}
		if !bytes.Equal(seen[0], seen[1]) {
			t.Errorf("Ben's study tells Ana's choice: %s, and %s", seen[0], seen[1])
		}
	})
}

func TestTheHostsOwnFilesAreNotHandedToAnOpponentDuringTheGame(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		content := game.Content{{Name: "rooms", Text: string(must(os.ReadFile("../games/twister/testdata/81-pairs.txt")))}}
		n = n.open(table.Request{Game: "twister", Seats: []string{"me", "open"}, Hints: true, Content: content})
		if code := refusal(n.Studies.OfTable(t.Context(), n.id, as(ben))); code != "no-hints" || !n.view(ana).CanAnalyse {
			t.Errorf("Ben gets %q, or the host is not offered it", code)
		}
	})
}

func TestAnyoneReadsAStudyAndOnlyItsAuthorChangesIt(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		ctx := t.Context()
		whole, _ := n.duel().finish().study(0, 0)
		id := must(n.Studies.Create(ctx, ana.ID, whole)).ID
		whole.Steps[2].Note = "Why not 3?"
		codes := []game.Code{
			refusal(n.Studies.Replace(ctx, ben.ID, id, 1, whole)), codeOf(n.Studies.Delete(ctx, ben.ID, id)),
			refusal(n.Studies.Replace(ctx, ana.ID, id, 1, whole)), refusal(n.Studies.Replace(ctx, ana.ID, id, 1, whole)),
		}
		var text bytes.Buffer
		check(t, must(n.another().Studies.Get(ctx, id)).Unpack(&text))
		codes = append(codes, codeOf(n.Studies.Delete(ctx, ana.ID, id)), refusal(n.Studies.Get(ctx, id)))
		if want := []game.Code{"not-your-study", "not-your-study", "", "study-changed", "", "no-study"}; !slices.Equal(codes, want) ||
			!bytes.Equal(text.Bytes(), asJSON(whole)) {
			t.Errorf("got %q, and %s", codes, &text)
		}
	})
}

func TestAGuestKeepsOnlySoManyStudies(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		ctx := t.Context()
		whole, _ := n.duel().finish().study(0, 1)
		var last study.StudySummary
		for range study.MaxStudies {
			last = must(n.Studies.Create(ctx, ana.ID, whole))
		}
		if code := refusal(n.Studies.Create(ctx, ana.ID, whole)); code != "too-many-studies" {
			t.Errorf("got %q", code)
		}
		must(n.Studies.Replace(ctx, ana.ID, last.ID, 1, whole))
		must(n.Studies.Create(ctx, ben.ID, whole))
	})
}

func TestASearchForLinesStopsWithItsRequestAndGivesItsCoreBack(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		match := n.duel().snapshot().Match
		n.Coach.Suggest = func(ctx context.Context, _ game.Match, _ game.Seat, _ int, _ game.Seed) []coach.Suggestion {
			<-ctx.Done()
			return nil
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second/10)
		defer cancel()
		start := time.Now()
		if _, err := n.Coach.Lines(ctx, match, 0); !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != time.Second/10 {
			t.Errorf("after %v, got %v", time.Since(start), err)
		}
		if idle := n.Coach.Bots.Cores.Borrow(2); idle != 2 {
			t.Errorf("%d cores are idle", idle)
		}
	})
}
