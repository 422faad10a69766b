package store

import (
	"errors"
	"slices"
	"testing"

	"tablee/internal/box"
	"tablee/internal/dberr"
	"tablee/internal/table"
)

func TestABoxChangesOnlyFromItsLatestRevision(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		check(t, s.Features().Accounts.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""))
		first, second := box.Box{{Game: "toy", Name: "a", Text: "é\t1\n"}}, box.Box{{Game: "toy", Name: "b", Text: "2\n"}}
		check(t, s.Features().Boxes.SetBox(t.Context(), "ana", first, 0))
		if err := s.Features().Boxes.SetBox(t.Context(), "ana", second, 0); !errors.Is(err, dberr.ErrConflict) {
			t.Errorf("a stale change gave %v", err)
		}
		check(t, s.Features().Boxes.SetBox(t.Context(), "ana", slices.Concat(first, second), 1))
		got, revision, err := s.Features().Boxes.Box(t.Context(), "ana")
		if err != nil || revision != 2 || !slices.Equal(got, slices.Concat(first, second)) {
			t.Errorf("got %v at revision %d: %v", got, revision, err)
		}
	})
}
