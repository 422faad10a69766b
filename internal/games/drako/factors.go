package drako

import "tablee/internal/game"

// factors is [game.Definition.Factors].
func factors(state game.State, seat game.Seat) (f game.Factors) {
	s := state.(*State)
	k, tally := &s.kingdoms[seat], s.tally(seat)
	dragons, tamed := k.of[Dragon].len(), k.tamedDragons()
	f.Add(game.FactorID{Kind: "harmony"}, tally.Elves+tally.Dwarves+tally.Humans+tally.Goblins, 1)
	f.Add(game.FactorID{Kind: "wars"}, tally.Wars/warPoints, warPoints)
	f.Add(game.FactorID{Kind: "tamed-dragons"}, tamed, float64(dragonWorth(dragons)))
	f.Add(game.FactorID{Kind: "wild-dragons"}, dragons-tamed, -float64(dragonWorth(dragons)))
	f.AddIf(k.covered != 0, game.FactorID{Kind: "spider"}, -2)
	met := k.met(s.riverSet())
	for legend := range (k.legends | met).all() {
		points := float64(s.points[legend])
		f.AddIf(k.legends.has(legend), game.FactorID{Kind: "legend-held", Subject: legend.String()}, points)
		f.Add(game.FactorID{Kind: "legend-met", Subject: legend.String()}, 1, 0.8*points)
	}
	f.Add(game.FactorID{Kind: "discard"}, s.gainFromDiscard(seat), -0.4)
	return f
}

// gainFromDiscard is the most that an opponent who is starting a turn would gain by taking the top of the discard.
func (s *State) gainFromDiscard(seat game.Seat) (most int) {
	if s.decision != TurnStart || s.turn == seat {
		return 0
	}
	before := s.Score(s.turn)
	for _, m := range s.takeMoves(nil) {
		after := s.preview(s.turn, move(m))
		most = max(most, after.tally(&s.points).total()-before)
	}
	return most
}
