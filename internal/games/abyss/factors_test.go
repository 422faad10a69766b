package abyss

import (
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func TestEachFactorIsWhatTheViewShows(t *testing.T) {
	setups := []game.Setup{setupOf(3, "kraken", "de-profundis"), setupOf(2, "leviathan"), setupOf(4, "kraken", "leviathan")}
	setups = slices.Repeat(setups, 4) // wounds are rare
	err := gametest.CompareFactors(Definition(), setups, 13, func(state game.State, seat game.Seat) gametest.FactorCounts {
		s := state.(*State)
		own := s.View(seat).(View).Players[seat]
		want := gametest.FactorCounts{
			{Kind: "location-points"}: own.Score.Locations, {Kind: "federated-points"}: own.Score.Allies, {Kind: "keys"}: own.Keys,
			{Kind: "locations"}: len(own.Locations), {Kind: "pearls"}: own.Pearls, {Kind: "hand-size"}: own.HandSize,
			{Kind: "monster-tokens"}: own.Tokens.Base + own.Tokens.Leviathan, {Kind: "nebulis"}: own.Nebulis, {Kind: "wounds"}: own.Wounds,
			{Kind: "kraken"}: -own.Score.Kraken / 5, {Kind: "scourge"}: own.Score.Scourge / 5,
		}
		for ally := range own.Hand.all() {
			want[game.FactorID{Kind: "hand-value"}] += ally.value()
		}
		owned := slices.Concat(own.Free, own.Buried)
		for _, tile := range own.Locations {
			owned = append(owned, tile.Under...)
		}
		for _, id := range owned {
			want[game.FactorID{Kind: "card", Subject: string(id)}] = 1
			if card, _ := s.findCard(id); card.isLord() && slices.Contains(own.Free, id) && !slices.Contains(own.Disabled, id) {
				want[game.FactorID{Kind: "keys"}] += s.face(card).keys
			}
		}
		return want
	})
	if err != nil {
		t.Fatal(err)
	}
}
