package storesuite

import (
	"reflect"

	"tablee/internal/cardboard"
)

func savedOnce(s store) {
	ctx := s.Context()
	first := cardboard.SavedGame{Key: "k", Game: "toy", Played: Epoch.UTC(), Players: []cardboard.SavedPlayer{{Name: "Zoé", Place: 1}}}
	for _, saved := range []cardboard.SavedGame{first, {Key: "k", Game: "again"}, {Key: "k2"}} {
		s.check(s.Cardboard.Save(ctx, "ana", saved))
	}
	s.check(s.Cardboard.Delete(ctx, "ben", "k"))
	s.check(s.Cardboard.Delete(ctx, "ana", "k2"))
	own, others := must(s.Cardboard.List(ctx, "ana")), must(s.Cardboard.List(ctx, "an"))
	if !reflect.DeepEqual(own, []cardboard.SavedGame{first}) || len(others) != 0 {
		s.Errorf("Ana has %+v, and another guest %+v", own, others)
	}
}
