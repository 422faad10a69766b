package abyss

import (
	"cmp"
	"math/bits"

	"tablee/internal/game"
)

const (
	krakenPoints  = -5 // KRA-51
	scourgePoints = 5  // LEV-51
)

// Tally is a score, part by part (ABY-94).
type Tally struct {
	Lords     int `json:"lords"`
	Outcasts  int `json:"outcasts"`
	Locations int `json:"locations"`
	Allies    int `json:"allies"`
	Monsters  int `json:"monsters"`
	Nebulis   int `json:"nebulis"`
	Kraken    int `json:"kraken"`
	Wounds    int `json:"wounds"`
	Scourge   int `json:"scourge"`
}

func (t Tally) total() int {
	return t.Lords + t.Outcasts + t.Locations + t.Allies + t.Monsters + t.Nebulis + t.Kraken + t.Wounds + t.Scourge
}

// federation is a player's federated cards of one race.
type federation struct{ count, lowest, highest int }

// holdings is all that one player scores, in a game or on a sheet.
type holdings struct {
	lords     Cards
	allies    [Squid + 1]federation
	locations Locations
	others    Locations // the opponents'
	loot      [locationCount]lootSet
	outcasts  int
	monsters  int
	nebulis   int
	wounds    int
	kraken    bool
	scourge   bool
}

// tally is ABY-83.
func (h *holdings) tally() Tally {
	t := Tally{Outcasts: h.outcasts, Monsters: h.monsters, Nebulis: -h.nebulis, Wounds: -h.wounds}
	for lord := range h.lords.all() {
		t.Lords += lordFaces[lord].points
	}
	for location := range h.locations.all() {
		t.Locations += h.worth(location)
	}
	for _, f := range h.allies {
		t.Allies += f.highest
	}
	if h.kraken {
		t.Kraken = krakenPoints
	}
	if h.scourge {
		t.Scourge = scourgePoints
	}
	return t
}

// worth is what a tile scores on these holdings (ABY-76, ABY-77).
func (h *holdings) worth(location Location) int {
	face, n := location.face(), 0
	switch face.counts {
	case countsNothing:
	case countsMirror:
		for other := range (h.others &^ location.bit()).all() {
			n = max(n, h.worth(other))
		}
	case countsNebulis:
		n = h.nebulis
	case countsLoot:
		n = h.loot[location].points()
	case countsAllies:
		for race, f := range h.allies {
			if face.race == noRace || face.race == Race(race) {
				n += f.count
			}
		}
	case countsLowestAllies:
		for _, f := range h.allies {
			n += f.lowest
		}
	default:
		n = h.measureLords(face)
	}
	return face.base + face.per*n
}

func (h *holdings) measureLords(tile *locationFace) (n int) {
	var guilds uint8
	for lord := range h.lords.all() {
		switch face := &lordFaces[lord]; tile.counts {
		case countsLords:
			if tile.guild == 0 || tile.guild == face.guild {
				n++
			}
		case countsGuilds:
			guilds |= 1 << face.guild
			n = bits.OnesCount8(guilds)
		case countsLowestLord:
			n = min(cmp.Or(n, face.points), face.points)
		case countsHighestLord:
			n = max(n, face.points)
		case countsLordsWithKey:
			n += face.keys
		default:
			n += 1 - face.keys
		}
	}
	return n
}

// holdingsOf leaves out the monster tokens, which are secret.
func (s *State) holdingsOf(seat game.Seat) holdings {
	p := &s.seats[seat]
	h := holdings{
		lords: p.owned.onlyLords(), locations: p.locations, loot: s.loot.on, outcasts: s.outcastPoints(seat),
		nebulis: p.goods[Nebulis], wounds: p.goods[Wounds], kraken: s.figure.Holder.Has(seat), scourge: s.border.Scourge.Has(seat),
	}
	for race := Jellyfish; race <= Squid; race++ {
		h.allies[race] = federation{p.federated.countOf(race), p.federated.lowest(race).value(), p.federated.highest(race).value()}
	}
	for other := range s.opponents(seat).All() {
		h.others |= s.seats[other].locations
	}
	return h
}

// shownScore is the running score, without monster tokens (ABY-6).
func (s *State) shownScore(seat game.Seat) int {
	h := s.holdingsOf(seat)
	return h.tally().total()
}

// finalTally counts the seat's monster tokens too, which are face down until the end.
func finalTally(state game.State, side int) game.Tally {
	s := state.(*State)
	h := s.holdingsOf(game.Seat(side))
	h.monsters = s.seats[side].tokens.points()
	return h.tally().parts()
}

// Score implements [game.Rules].
func (s *State) Score(seat game.Seat) int { return s.shownScore(seat) + s.seats[seat].tokens.points() }

// Scores implements [game.Rules].
func (s *State) Scores() []int { return game.ScoresOf(s, s.players) }

// standing is the score, then the tie-breaks (ABY-84, DEP-52).
type standing struct{ score, pearls, bestCard int }

func (a standing) compare(b standing) int {
	return cmp.Or(a.score-b.score, a.pearls-b.pearls, a.bestCard-b.bestCard)
}

func (s *State) standing(seat game.Seat) standing {
	best := 0
	for card := range s.seats[seat].owned.all() {
		best = max(best, s.face(card).points)
	}
	return standing{score: s.Score(seat), pearls: s.seats[seat].goods[Pearls], bestCard: best}
}

// Winners implements [game.Rules].
func (s *State) Winners() game.Seats {
	if s.agenda.size > 0 {
		return 0
	}
	standings := s.standings()
	return game.Leaders(standings[:s.players], standing.compare)
}

// Places implements [game.Rules].
func (s *State) Places() []int {
	standings := s.standings()
	return game.Rank(standings[:s.players], standing.compare)
}

func (s *State) standings() (standings [maxPlayers]standing) {
	for seat := range s.players {
		standings[seat] = s.standing(seat)
	}
	return standings
}
