package abyss

import "tablee/internal/game"

// Good is something that a player holds a number of, and that never runs out (ABY-3).
type Good uint8

// The goods. Keys are key tokens.
const (
	Pearls Good = iota
	Keys
	Nebulis
	Wounds
	goodCount
)

// Reason is why something is gained or lost, when no card's power is.
type Reason uint8

const (
	_ Reason = iota
	forPlot
	forRecruitment
	forLastSpace
	forReward
	forRefill
	forLocation
	forKrakens
	forLoot
	forToken
	forMiss
	forBoost
	forLeviathan
	forMartialLaw
	forTheEnd
)

// cause is a reason or a card.
type cause struct {
	reason Reason
	card   Card
}

func because(reason Reason) cause { return cause{reason: reason} }
func by(card Card) cause          { return cause{card: card} }

// gain takes goods from the supply. Each call is one gain (KRA-25).
func (s *State) gain(seat game.Seat, good Good, n int, why cause) {
	s.change(seat, good, n, why)
	s.gained(seat, good, n)
}

// lose returns goods to the supply, or all that the seat has.
func (s *State) lose(seat game.Seat, good Good, n int, why cause) {
	s.change(seat, good, -min(n, s.seats[seat].goods[good]), why)
}

func (s *State) change(seat game.Seat, good Good, n int, why cause) {
	if n != 0 {
		s.seats[seat].goods[good] += n
		emit(s, GoodsChanged{Seat: seat, Good: good, Change: n, Reason: why.reason, Card: s.name(why.card)})
	}
}

// give passes goods on, or all that the giver has, and returns how many. The card is the power at work, if any.
func (s *State) give(from, to game.Seat, good Good, n int, card Card) int {
	if n = min(n, s.seats[from].goods[good]); n > 0 {
		s.seats[from].goods[good] -= n
		s.seats[to].goods[good] += n
		emit(s, GoodsGiven{Seat: from, To: to, Good: good, Count: n, Card: s.name(card)})
	}
	return n
}

// gained runs the hooks that follow one gain.
func (s *State) gained(seat game.Seat, good Good, n int) {
	if good == Pearls && n > 1 {
		s.runHooks(onPearlGain, seat)
	}
}

// bill is pearls owed for an ally, to the seat on turn, or for a card, to the supply.
type bill struct {
	payer  game.Seat
	amount int
	card   Card
}

// purse is the largest bill that a seat can meet.
func (s *State) purse(seat game.Seat) int {
	return s.seats[seat].goods[Pearls] + s.seats[seat].spendableNebulis()
}

func (s *State) payInPearls(b bill) { s.payBill(b, Pearls, b.amount) }

func (s *State) payBill(b bill, good Good, n int) {
	if b.card != noCard {
		s.lose(b.payer, good, n, because(forRecruitment))
		return
	}
	s.gained(s.turn, good, s.give(b.payer, s.turn, good, n, noCard))
}
