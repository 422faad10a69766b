package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// factors is [game.Definition.Factors].
func factors(state game.State, seat game.Seat) (f game.Factors) {
	s := state.(*State)
	p, h := &s.seats[seat], s.holdingsOf(seat)
	tally := h.tally()
	for card := range p.owned.all() {
		f.Add(game.FactorID{Kind: "card", Subject: string(s.id(card))}, 1, 1+float64(s.face(card).points))
	}
	f.Add(game.FactorID{Kind: "location-points"}, tally.Locations, 1)
	f.Add(game.FactorID{Kind: "federated-points"}, tally.Allies, 1)
	locations := game.FactorID{Kind: "locations"}
	f.AddPrice(game.FactorID{Kind: "keys"}, p.keys(), 2, locations)
	f.Add(locations, len(gamekit.ListOf(p.locations.all())), 7)
	f.Add(game.FactorID{Kind: "pearls"}, p.goods[Pearls], 0.7)
	f.Add(game.FactorID{Kind: "hand-size"}, p.hand.len(), 0.8)
	f.Add(game.FactorID{Kind: "hand-value"}, p.hand.worth(), 0.4)
	f.Add(game.FactorID{Kind: "monster-tokens"}, p.tokens.len(), 2)
	f.Add(game.FactorID{Kind: "nebulis"}, p.goods[Nebulis], -1)
	f.Add(game.FactorID{Kind: "wounds"}, p.goods[Wounds], -1)
	f.AddIf(h.kraken, game.FactorID{Kind: "kraken"}, krakenPoints)
	f.AddIf(h.scourge, game.FactorID{Kind: "scourge"}, scourgePoints)
	return f
}
