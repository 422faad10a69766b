package drako

import (
	"slices"

	"tablee/internal/game"
)

const (
	warPoints    = -2 // DRA-51
	tamersNeeded = 2  // DRA-52
	maxTamed     = 3  // DRA-53
)

// dragonWorth is what each dragon is worth, by how many there are (DRA-53).
func dragonWorth(dragons int) int { return [...]int{0, 3, 5, 6}[min(dragons, 3)] }

// Tally is a kingdom's score, part by part (DRA-100).
type Tally struct {
	Elves   int `json:"elves"`
	Dwarves int `json:"dwarves"`
	Humans  int `json:"humans"`
	Goblins int `json:"goblins"`
	Dragons int `json:"dragons"`
	Legends int `json:"legends"`
	Wars    int `json:"wars"`
}

func (t Tally) total() int {
	return t.Elves + t.Dwarves + t.Humans + t.Goblins + t.Dragons + t.Legends + t.Wars
}

// standing is what decides the game: the total, then the parts from highest to
// lowest (DRA-62).
func (t Tally) standing() [8]int {
	standing := [8]int{t.total(), t.Elves, t.Dwarves, t.Humans, t.Goblins, t.Dragons, t.Legends, t.Wars}
	slices.Sort(standing[1:])
	slices.Reverse(standing[1:])
	return standing
}

// tally scores the face-up pieces and the legends held (DRA-50 to DRA-54).
func (k *kingdom) tally(points *legendPoints) (t Tally) {
	var harmony [Goblin + 1]int
	for p := range k.tribes().all() {
		tribe, seen := k.cards[p], k.sees(p)
		for terrain := Plain; terrain <= Swamp; terrain++ {
			harmony[tribe] += tribe.face().harmony[terrain] * (seen & k.of[terrain]).len()
		}
		t.Wars += warPoints * k.warsOf(tribe, seen).len()
	}
	t.Elves, t.Dwarves, t.Humans, t.Goblins = harmony[Elf], harmony[Dwarf], harmony[Human], harmony[Goblin]

	dragons, tamed := k.of[Dragon].len(), k.tamedDragons()
	t.Dragons = dragonWorth(dragons) * (tamed - (dragons - tamed))
	for legend := range k.legends.all() {
		t.Legends += int(points[legend])
	}
	return t
}

// tamedDragons counts the dragons that score as tamed (DRA-53).
func (k *kingdom) tamedDragons() (tamed int) {
	for p := range k.of[Dragon].all() {
		if k.tamersOf(p) != 0 {
			tamed = min(tamed+1, maxTamed)
		}
	}
	return tamed
}

// warsOf gives the enemies that a tribe sees, counting each war from one end
// only: that of the tribe listed first. Goblins come last, so a war that only the
// other end can see is counted too (DRA-51).
func (k *kingdom) warsOf(tribe Card, seen pieces) (enemies pieces) {
	for _, enemy := range tribe.face().enemies {
		if enemy > tribe {
			enemies |= k.of[enemy]
		}
	}
	return seen & enemies
}

// tamersOf gives the pieces that tame a dragon; it is wild if there are none (DRA-52).
func (k *kingdom) tamersOf(dragon piece) (tamers pieces) {
	seen := k.sees(dragon)
	for tribe := Human; tribe < Goblin; tribe++ {
		if alike := seen & k.of[tribe]; alike.len() >= tamersNeeded {
			tamers |= alike
		}
	}
	return tamers
}

func (s *State) tally(seat game.Seat) Tally { return s.kingdoms[seat].tally(&s.points) }

// Score implements [game.Rules].
func (s *State) Score(seat game.Seat) int { return s.tally(seat).total() }

// Scores implements [game.Rules].
func (s *State) Scores() []int { return game.ScoresOf(s, s.players) }

// Winners implements [game.Rules] (DRA-62).
func (s *State) Winners() game.Seats {
	if s.decision != Over {
		return 0
	}
	standings := s.standings()
	return game.Leaders(standings[:s.players], compareStandings)
}

// Places implements [game.Rules] (DRA-62).
func (s *State) Places() []int {
	standings := s.standings()
	return game.Rank(standings[:s.players], compareStandings)
}

func (s *State) standings() (standings [maxPlayers][8]int) {
	for seat := range s.players {
		standings[seat] = s.tally(seat).standing()
	}
	return standings
}

func compareStandings(a, b [8]int) int { return slices.Compare(a[:], b[:]) }
