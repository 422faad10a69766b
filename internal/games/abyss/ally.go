package abyss

import (
	"math/bits"
	"slices"
	"strings"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Race is the people of an ally. Krakens are a sixth, and monsters have none.
type Race uint8

// The races, in council order (ABY-2).
const (
	noRace Race = iota
	Jellyfish
	Crab
	Seahorse
	Shellfish
	Squid
	Kraken
)

// races is a set of races.
type races uint8

const fiveRaces races = 1<<Kraken - 1<<Jellyfish

func (r Race) bit() races { return 1 << r & fiveRaces }
func (r races) len() int  { return bits.OnesCount8(uint8(r)) }

// Ally is a kind of exploration card: an ally, or the monster.
type Ally uint8

const noAlly Ally = 0

type allyFace struct {
	race    Race
	value   int
	nebulis int    // KRA-8
	bonus   string // LEV-21
	run     uint32 // its bits in a set of [Allies], one for each copy
}

const copyOfSuffix = "-extra" // a row that only adds copies of another

var (
	allyRows = rowsOf("allies.tsv")
	allyEnum = gamekit.EnumOf[Ally]("ally", sheet.Column(slices.DeleteFunc(slices.Clone(allyRows), func(r sheet.Row) bool {
		return strings.HasSuffix(r["id"], copyOfSuffix)
	}), "id"))
	monster = allyEnum.Must("monster")

	allyFaces, allyAtBit, firstCopies = layOutAllies()
)

func allyOfRow(row sheet.Row) Ally {
	return named(allyEnum, strings.TrimSuffix(row["id"], copyOfSuffix))
}

// layOutAllies gives each card its bit: within a race, a band for each value,
// whose last bit is for the card with a fight bonus.
func layOutAllies() (faces [64]allyFace, at [Kraken + 1][32]Ally, firsts Allies) {
	for _, row := range allyRows {
		ally := allyOfRow(row)
		face := &faces[ally]
		face.race, face.value, face.nebulis = named(raceEnum, row["race"]), row.Int("value"), row.Int("nebulis")
		bit := bandWidth * max(face.value-1, 0)
		if face.bonus = strings.Trim(row["fight_bonus"], "-"); face.bonus != "" {
			bit += bandWidth - 1
		}
		firsts[face.race] |= 1 << bit
		for range row.Int("count") {
			for at[face.race][bit] != noAlly {
				bit++
			}
			at[face.race][bit] = ally
			face.run |= 1 << bit
		}
	}
	return faces, at, firsts
}

func (a Ally) face() *allyFace { return &allyFaces[a] }
func (a Ally) race() Race      { return a.face().race }
func (a Ally) value() int      { return a.face().value }

// explorationDeck is like [gamekit.Deck], which is too small for every expansion at once.
type explorationDeck struct {
	cards [102]Ally
	size  uint8
}

func (d *explorationDeck) list() []Ally { return d.cards[:d.size] }

func (d *explorationDeck) push(ally Ally) {
	d.cards[d.size] = ally
	d.size++
}

// reshuffle makes the discard the new deck (ABY-29).
func (s *State) reshuffle() {
	for ally := range s.discard.all() {
		s.deck.push(ally)
	}
	s.discard = Allies{}
	gamekit.Shuffle(&s.rng, s.deck.list())
	emit(s, Reshuffled{Count: int(s.deck.size)})
}

// draw turns up the top exploration card.
func (s *State) draw() (ally Ally) {
	if s.markRevealing(); s.deck.size == 0 {
		s.reshuffle()
	}
	s.deck.size--
	ally, s.deck.cards[s.deck.size] = s.deck.cards[s.deck.size], noAlly
	return ally
}

func (s *State) anyCardLeft() bool { return s.deck.size > 0 || !s.discard.empty() }

// anyAllyLeft reports whether the deck and the discard hold more than monsters.
func (s *State) anyAllyLeft() bool {
	monsters := s.ruleset.allies.count(monster) - s.laid.count(monster)
	for _, card := range s.track {
		if card == monster {
			monsters--
		}
	}
	return int(s.deck.size)+s.discard.len() > monsters
}
