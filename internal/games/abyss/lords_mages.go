package abyss

import "tablee/internal/game"

var (
	shaman        = lordNamed("shaman")
	alchemist     = lordNamed("alchemist")
	masterOfMagic = lordNamed("master-of-magic")
)

func init() {
	lordPowers[lordNamed("invoker")] = power{resolve: func(s *State, _ task) { s.thisTurn.extraTurn = true }} // ABY-58
	lordPowers[lordNamed("apprentice")] = power{resolve: asks(TakeStack)}
	lordPowers[lordNamed("oracle")] = power{resolve: asks(Oracle), usable: func(s *State, t task) bool {
		return s.stacksOpenTo(t.seat) != 0
	}}
	lordPowers[lordNamed("illusionist")] = power{resolve: asks(Illusionist)}

	steps[Oracle] = step{rule: "ABY-51", moves: oracleMoves, answer: oracle}
	steps[Illusionist] = step{rule: "ABY-61", moves: illusionistMoves, answer: illusionistOffers, exit: toDecline}
	steps[IllusionistTake] = step{rule: "ABY-61", moves: illusionistTakeMoves, answer: illusionistTrades}
}

func oracleMoves(s *State, t task, buf []game.Move) []game.Move {
	return forEach(buf, toStack, s.stacksOpenTo(t.seat))
}

// oracle discards a stack unseen.
func oracle(s *State, t task, m move) {
	stack := s.emptyStack(m.race())
	s.discard.addAll(stack)
	emit(s, StackDiscarded{Seat: t.seat, Race: m.race(), Count: stack.len()})
}

func illusionistMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.locationsOpenTo(t.seat) == 0 {
		return buf
	}
	return forEach(buf, toGiveUp, s.seats[t.seat].locations)
}

func illusionistOffers(s *State, t task, m move) {
	t.place = m.location()
	s.then(t.as(IllusionistTake))
}

func illusionistTakeMoves(s *State, t task, buf []game.Move) []game.Move {
	if !s.seats[t.seat].locations.has(t.place) {
		return buf
	}
	return forEach(buf, toControl, s.locationsOpenTo(t.seat))
}

// illusionistTrades makes the old tile available, and takes another over the same cards (ABY-61).
func illusionistTrades(s *State, t task, m move) {
	s.available |= t.place.bit()
	s.exchange(t.seat, t.place, m.location())
}
