package conspiracy

import "tablee/internal/game"

// factors is [game.Definition.Factors].
func factors(state game.State, seat game.Seat) (f game.Factors) {
	s, side := state.(*State), Side(seat)
	c, tally := &s.chambers[side], s.tally(side)
	f.AddIf(s.pearlMaster == side, game.FactorID{Kind: "pearl-master"}, pearlMasterPoints)
	f.Add(game.FactorID{Kind: "coalition"}, c.coalition().len(), coalitionPoints)
	f.Add(game.FactorID{Kind: "lord-points"}, tally.Lords, 1)
	f.Add(game.FactorID{Kind: "location-points"}, tally.Locations, 1)
	locations := game.FactorID{Kind: "locations"}
	f.Add(locations, c.withLocation.len(), 4)
	f.AddPrice(game.FactorID{Kind: "open-keys"}, c.openKeys().len(), 1.2, locations)
	f.Add(game.FactorID{Kind: "pearls"}, int(c.pearls), 0.6)
	f.Add(game.FactorID{Kind: "lords"}, int(c.filled), 0.9)
	if s.solo() {
		f.AddIf(s.replay.held, game.FactorID{Kind: "replay"}, 3)
		f.Add(game.FactorID{Kind: "opponent-points"}, s.tally(legend).total(), -1)
		return f
	}
	largest := 0
	for _, pile := range s.piles {
		largest = max(largest, int(pile.size))
	}
	f.Add(game.FactorID{Kind: "largest-pile"}, largest, -0.8)
	return f
}
