package abyss

import (
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Leviathan is one of the twenty cards.
type Leviathan uint8

const noLeviathan Leviathan = 0

// Space is a space of the border, named by the dice that lead to it (LEV-4).
type Space uint8

const spaceCount Space = 9

// Penalty is what a leviathan's attack costs (LEV-15).
type Penalty uint8

const (
	costsWounds Penalty = iota
	costsPearls
	costsAllies
	costsLord
)

// LeviathanFace is what is printed on a leviathan (LEV-6).
type LeviathanFace struct {
	ID          Leviathan  `json:"id"`
	Name        game.Label `json:"name"`
	Races       []Race     `json:"races"`
	Resistances []int      `json:"resistances"`
	Rewards     []int      `json:"rewards"`
	Penalty     Penalty    `json:"penalty"`
	Count       int        `json:"count"`
}

var (
	leviathanRows  = rowsOf("leviathans.tsv")
	leviathanEnum  = gamekit.EnumOf[Leviathan]("leviathan", sheet.Column(leviathanRows, "id"))
	leviathanFaces = readLeviathans()
)

func readLeviathans() (faces []LeviathanFace) {
	numbers := func(list string) (all []int) {
		for cell := range strings.SplitSeq(list, ",") {
			all = append(all, sheet.Row{"n": cell}.Int("n"))
		}
		return all
	}
	for i, row := range leviathanRows {
		face := LeviathanFace{
			ID: Leviathan(i + 1), Name: row.Label(), Resistances: numbers(row["resistances"]), Rewards: numbers(row["rewards"]),
			Penalty: named(penaltyEnum, row["penalty"]), Count: row.Int("penalty_count"),
		}
		for id := range strings.SplitSeq(row["races"], ",") {
			face.Races = append(face.Races, named(raceEnum, id))
		}
		faces = append(faces, face)
	}
	return faces
}

func (l Leviathan) face() *LeviathanFace { return &leviathanFaces[l-1] }

// Lair is a space of the border, and the leviathan on it, if any.
type Lair struct {
	Leviathan Leviathan `json:"leviathan,omitempty"`
	Beaten    int       `json:"beaten,omitempty" doc:"Its health steps that are gone."`
}

// Fight is a fight under way.
type Fight struct {
	Foe   Leviathan `json:"foe,omitempty" doc:"Absent while any leviathan may be picked."`
	Power int       `json:"power,omitempty" doc:"Of the attack that is about to strike."`
	Kills int       `json:"kills,omitempty"`
}

// borderFacts is the part of the border that is saved as it stands.
type borderFacts struct {
	Spaces   [spaceCount]Lair `json:"spaces"`
	Incoming Leviathan        `json:"incoming,omitempty"`
	Fight    Fight            `json:"fight,omitzero"`
	Kills    [maxPlayers]int  `json:"kills"`
	Scourge  game.Seats       `json:"scourge,omitempty"`
	Gone     int              `json:"gone"` // killed or replaced
	Shortage bool             `json:"shortage,omitempty"`
}

type border struct {
	borderFacts
	deck gamekit.Deck[Leviathan]
}

func (b *border) lairOf(leviathan Leviathan) *Lair {
	for i := range b.Spaces {
		if b.Spaces[i].Leviathan == leviathan {
			return &b.Spaces[i]
		}
	}
	return nil
}

func (b *border) count() (n int) {
	for _, lair := range b.Spaces {
		if lair.Leviathan != noLeviathan {
			n++
		}
	}
	return n
}

func init() {
	steps[LoseAllies] = step{rule: "LEV-15", moves: loseAllyMoves, answer: loseAlly, run: loseWholeHand}
	steps[LoseLord] = step{rule: "LEV-15", moves: otherFreeLordMoves, answer: func(s *State, t task, m move) {
		s.discardLord(t.seat, m.card())
	}, ask: ifSeveral}
}

// setUpBorder is LEV-2 and LEV-4. There is no threat track.
func setUpBorder(s *State, first game.Seat) {
	s.threat = 0
	for seat := range s.players {
		s.discard.remove(startingAlly)
		s.seats[seat].receive(startingAlly)
	}
	for _, face := range leviathanFaces {
		s.border.deck.Push(face.ID)
	}
	s.border.deck.Shuffle(&s.rng)
	s.addLeviathan(first)
}

func (s *State) roll() int {
	s.markRevealing()
	return 1 + s.rng.IntN(6)
}

// addLeviathan rolls a space for the top leviathan, whose occupant attacks and leaves (LEV-14).
func (s *State) addLeviathan(seat game.Seat) {
	if s.border.deck.Len() == 0 {
		return
	}
	dice := [2]int{s.roll(), s.roll()}
	space := Space(min(max(dice[0]+dice[1], 3), 11) - 3)
	occupant, leviathan := s.border.Spaces[space].Leviathan, s.border.deck.Pop()
	s.border.Spaces[space] = Lair{Leviathan: leviathan}
	emit(s, LeviathanAdded{Seat: seat, Leviathan: leviathan, Space: space, Dice: dice, Attacker: occupant})
	if occupant == noLeviathan {
		return
	}
	s.border.Gone++
	switch face := occupant.face(); face.Penalty {
	case costsWounds:
		s.gain(seat, Wounds, face.Count, because(forLeviathan))
	case costsPearls:
		s.lose(seat, Pearls, face.Count, because(forLeviathan))
	case costsAllies:
		s.thenTimes(task{step: LoseAllies, seat: seat}, face.Count)
		s.examineFigure(seat)
	case costsLord:
		s.then(task{step: LoseLord, seat: seat})
	}
}

func loseAllyMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.seats[t.seat].hand.len() <= int(t.n) {
		return buf
	}
	return s.discardMoves(t, buf)
}

func loseAlly(s *State, t task, m move) {
	s.loseToLeviathan(t.seat, singleAlly(m.ally()))
	s.thenTimes(t, int(t.n)-1)
}

func loseWholeHand(s *State, t task) { s.loseToLeviathan(t.seat, s.seats[t.seat].hand) }

func (s *State) loseToLeviathan(seat game.Seat, allies Allies) {
	s.discardFromHand(seat, allies, because(forLeviathan))
	s.useKrakens(seat, allies) // LEV-60
}
