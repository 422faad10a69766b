package store

import (
	"errors"
	"slices"
	"testing"

	"tablee/internal/box"
	"tablee/internal/table"
)

func TestABoxChangesOnlyFromItsLatestRevision(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		check(t, s.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""))
		first, second := box.Box{{Game: "toy", Name: "a", Text: "é\t1\n"}}, box.Box{{Game: "toy", Name: "b", Text: "2\n"}}
		check(t, s.SetBox(t.Context(), "ana", first, 0))
		if err := s.SetBox(t.Context(), "ana", second, 0); !errors.Is(err, table.ErrConflict) {
			t.Errorf("a stale change gave %v", err)
		}
		check(t, s.SetBox(t.Context(), "ana", slices.Concat(first, second), 1))
		got, revision, err := s.Box(t.Context(), "ana")
		if err != nil || revision != 2 || !slices.Equal(got, slices.Concat(first, second)) {
			t.Errorf("got %v at revision %d: %v", got, revision, err)
		}
	})
}
