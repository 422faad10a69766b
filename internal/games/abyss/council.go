package abyss

import "tablee/internal/game"

func init() {
	steps[TakeStack] = step{
		rule: "ABY-31", ask: ifSeveral,
		moves: func(s *State, t task, buf []game.Move) []game.Move {
			return forEach(buf, toCouncil, s.stacksOpenTo(t.seat))
		},
		answer: func(s *State, t task, m move) { s.takeStack(t.seat, m.race()) },
	}
}

// stacksOpenTo gives the stacks that a seat may take.
func (s *State) stacksOpenTo(seat game.Seat) (open races) {
	for race := Jellyfish; race <= Squid; race++ {
		if !s.council[race].empty() {
			open |= 1 << race
		}
	}
	return open &^ Race(s.sentinels.barred(seat, InCouncil)).bit()
}

// councilAction is the council action (ABY-30, ABY-31).
func (s *State) councilAction(seat game.Seat, race Race) {
	s.takeStack(seat, race)
	if s.seats[seat].has(alchemist) {
		s.then(task{step: TakeStack, seat: seat, card: alchemist})
	}
	s.runHooks(onCouncil, seat)
}

// takeStack shows a stack only to the player who takes it (ABY-6).
func (s *State) takeStack(seat game.Seat, race Race) {
	stack := s.emptyStack(race)
	s.seats[seat].hand.addAll(stack)
	s.seats[seat].known.addAll(stack)
	public := StackTaken{Seat: seat, Race: race, Count: stack.len()}
	secret := public
	secret.Allies = stack
	emitPrivate(s, game.Only(seat), secret, public)
}

func (s *State) emptyStack(race Race) (stack Allies) {
	s.recall(InCouncil, uint8(race))
	stack, s.council[race] = s.council[race], Allies{}
	return stack
}
