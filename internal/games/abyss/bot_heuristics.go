package abyss

import "tablee/internal/game"

// heuristics implements [game.TreeHeuristics]. It has no state.
type heuristics struct{}

// Heuristics implements [game.Searchable].
func (*State) Heuristics() game.Heuristics { return heuristics{} }

func (heuristics) EvalSpec() *game.EvalSpec { return evalSpec }

// Candidates offers whole payments: the cheapest for each ally that could be federated.
func (heuristics) Candidates(state game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	s := state.(*State)
	t := s.agenda.top()
	if t.step != Pay {
		return buf
	}
	for _, way := range s.cheapestPayments(seat, t.card) {
		if plan, fits := s.withPayment(game.Plan{}, way); fits {
			buf = append(buf, plan)
		}
	}
	return buf
}

func (heuristics) IsQuiet(state game.State) bool {
	s := state.(*State)
	return s.agenda.size == 0 || s.agenda.top().step == Turn
}

// InfoSetKey hashes the cards in view, and all that the payment of the seat to act depends on.
func (heuristics) InfoSetKey(state game.State) (key game.Hash) {
	s := state.(*State)
	t := s.agenda.top()
	var track, court uint64
	for _, ally := range s.track {
		track = track<<8 | uint64(ally)
	}
	for _, card := range s.court {
		court = court<<8 | uint64(card)
	}
	p := &s.seats[t.seat]
	key = key.With(track<<16 | uint64(t.card)<<8 | uint64(t.step)).With(court<<16 | uint64(s.purse(t.seat))<<8 | uint64(s.threat))
	for race := range p.hand {
		key = key.With(uint64(p.hand[race])<<32 | uint64(s.laid[race]^s.picked[race]))
	}
	for seat := range s.players {
		key = key.With(s.seats[seat].active().lords).With(s.seats[seat].active().outcasts<<32 | uint64(s.seats[seat].locations))
	}
	return key.With(uint64(s.available)<<32 | uint64(s.drawn)).With(uint64(s.border.Fight.Power)<<8 | uint64(s.loot.on[t.place].points()))
}
