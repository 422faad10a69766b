package abyss

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Changing bytes seldom makes an agenda that loads, so this changes its tasks instead.
func TestAnyAgendaThatLoadsCanBePlayedToTheEnd(t *testing.T) {
	rng := gamekit.NewRand(game.Seed{})
	for n := range 4000 {
		setup := setupOf(3, everySet[:1+n%3]...)
		state, _ := Definition().New(setup, rng.Seed())
		s := state.(*State)
		for moves := rng.IntN(250); moves > 0 && s.ending == notEnding; moves-- {
			s.Apply(s.agenda.top().seat, gamekit.Pick(&rng, s.Moves(s.agenda.top().seat, nil)), nil)
		}
		at := 1 + rng.IntN(s.agenda.size)
		copy(s.agenda.tasks[at+1:], s.agenda.tasks[at:s.agenda.size])
		s.agenda.size++
		s.agenda.tasks[at] = task{
			step: Step(rng.IntN(int(stepCount))), seat: game.Seat(rng.IntN(3)), card: Card(rng.IntN(int(firstOutcast) + 10)),
			n: uint8(rng.IntN(5)), others: game.Seats(rng.IntN(8)), place: Location(rng.IntN(int(locationCount))),
		}
		odd := s.agenda.tasks[at]
		for err := s.Check(); err == nil && s.agenda.size > 0; {
			s.Apply(s.agenda.top().seat, gamekit.Pick(&rng, s.Moves(s.agenda.top().seat, nil)), nil)
			if s.agenda.size > 0 && s.thisTurn == (turnFacts{}) && s.agenda.top().step == Turn && rng.IntN(4) == 0 {
				s.agenda.size = 0 // an ordinary turn has begun
			} else if err = s.Check(); err != nil {
				t.Errorf("with %s: %v", odd.step, err)
			}
		}
	}
}
