package abyss

import "tablee/internal/game"

const slaverPearls = 2

var (
	shipMaster = lordNamed("ship-master")
	landlord   = lordNamed("landlord")
)

func init() {
	lordPowers[lordNamed("trader")] = power{resolve: gainsPearls(3)}
	lordPowers[lordNamed("peddler")] = power{resolve: gainsPearls(2)}
	lordPowers[lordNamed("shopkeeper")] = power{resolve: gainsPearls(1)}
	lordPowers[landlord] = power{resolve: gainsPearls(1)}
	lordPowers[lordNamed("slaver")] = power{resolve: asks(Slaver), usable: func(s *State, t task) bool {
		return !s.seats[t.seat].hand.empty()
	}}

	steps[Slaver] = step{rule: "ABY-51", moves: (*State).discardMoves, answer: slaver}
}

func slaver(s *State, t task, m move) {
	s.discardOne(t, m)
	s.gain(t.seat, Pearls, slaverPearls, by(t.card))
}

// payShipMaster gives a pearl for each race sent to the council (ABY-28).
func (s *State) payShipMaster(seat game.Seat, sent races) {
	if s.seats[seat].has(shipMaster) {
		s.gain(seat, Pearls, sent.len(), by(shipMaster))
	}
}
