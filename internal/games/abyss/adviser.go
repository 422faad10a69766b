package abyss

import "tablee/internal/game"

// adviser is the [game.Lookout] of every match.
type adviser struct{}

// Adviser implements [game.Advice].
func (*State) Adviser() game.Adviser { return adviser{} }

func (adviser) Lore() *game.Lore { return lore }

// Options offers a payment whole: the cheapest for each ally that it could federate.
func (adviser) Options(state game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	s := state.(*State)
	t := s.agenda.top()
	if t.step != Pay {
		return buf
	}
	for _, way := range s.cheapestPayments(seat, t.card) {
		if plan, fits := s.paying(game.Plan{}, way); fits {
			buf = append(buf, plan)
		}
	}
	return buf
}

func (adviser) AtRest(state game.State) bool {
	s := state.(*State)
	return s.agenda.size == 0 || s.agenda.top().step == Turn
}

// Sight digests the cards in view, and all that the payment of the seat to act depends on.
func (adviser) Sight(state game.State) (sight game.Digest) {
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
	sight = sight.With(track<<16 | uint64(t.card)<<8 | uint64(t.step)).With(court<<16 | uint64(s.purse(t.seat))<<8 | uint64(s.threat))
	for race := range p.hand {
		sight = sight.With(uint64(p.hand[race])<<32 | uint64(s.laid[race]^s.picked[race]))
	}
	for seat := range s.players {
		sight = sight.With(s.seats[seat].active().lords).With(s.seats[seat].active().outcasts<<32 | uint64(s.seats[seat].locations))
	}
	return sight.With(uint64(s.available)<<32 | uint64(s.drawn)).With(uint64(s.border.Fight.Power)<<8 | uint64(s.loot.on[t.place].points()))
}

// facts gives the outcasts that a seat has recruited.
func facts(state game.State, seat game.Seat) (facts []string) {
	s := state.(*State)
	if seat == game.Spectator {
		return nil
	}
	for _, id := range s.ids(s.seats[seat].owned.onlyOutcasts()) {
		facts = append(facts, "owns "+string(id))
	}
	return facts
}
