package abyss

import (
	"sync"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// expansions lists what may be added to the base game (ABY-1). An id is both an
// option and a value of the data files' column "set".
var expansions = [...]struct {
	id  game.OptionID
	add func(*box)
}{
	{optionProfundis, addProfundis},
	{"kraken", addKraken},
	{"leviathan", addLeviathan},
}

// moment is a point of the base rules at which an expansion may do something.
// The steps that it adds come after those that the base rules have added so far.
type moment uint8

const (
	settingUp       moment = iota // the decks are shuffled, but for the allies, which lie in the discard
	turnBeginning                 // step 1, after the Landlord
	exploring                     // the action is chosen, and its steps are on the agenda
	consulting                    // likewise
	recruiting                    // likewise
	trackClearing                 // before the track goes to the council
	alliesSpending                // the cards laid as a payment are about to be discarded
	paymentEnding                 // a whole purchase or recruitment is paid for
	lordRecruited                 // before its power resolves
	refilling                     // before the lords are dealt
	windfall                      // a gain of 2 pearls or more
	handsLimiting                 // step 6, after the Commander
	turnEnding                    // step 7, after the base game's triggers
	handsDiscarding               // the end, before the last federation
	momentCount
)

type hook func(s *State, seat game.Seat)

// box is the components and the rules of one choice of expansions. All the games
// with that choice share it.
type box struct {
	sets       []string
	seats      int
	allies     Allies
	lords      Cards
	locations  Locations
	tokens     Tokens
	loot       [lootCount]int
	leviathans int

	// The rules that an expansion may replace.
	meetMonster Step
	earnTokens  Step
	canReveal   func(*State) bool
	charge      func(*State, bill)

	hooks [momentCount][]hook
}

func (b *box) on(m moment, h hook) { b.hooks[m] = append(b.hooks[m], h) }

// adds makes a hook that adds a step for the seat concerned.
func adds(next Step) hook {
	return func(s *State, seat game.Seat) { s.then(task{step: next, seat: seat}) }
}

// at lets the expansions act.
func (s *State) at(m moment, seat game.Seat) {
	for _, h := range s.box.hooks[m] {
		h(s, seat)
	}
}

// pack adds the components of a set.
func (b *box) pack(set string) {
	b.sets = append(b.sets, set)
	for _, row := range allyRows {
		for range row.Int("count") {
			if row["set"] == set {
				b.allies.add(allyOfRow(row))
			}
		}
	}
	for i, row := range lordRows {
		if row["set"] == set {
			b.lords.add(Card(i + 1))
		}
	}
	for i, row := range locationRows {
		if row["set"] == set {
			b.locations |= Location(i + 1).bit()
		}
	}
	for i, row := range tokenRows {
		if row["set"] == set {
			b.tokens[i+1] = uint8(row.Int("count"))
		}
	}
}

var boxes = sync.OnceValue(func() (all [1 << len(expansions)]*box) {
	for chosen := range all {
		b := &box{seats: 4, meetMonster: MeetMonster, earnTokens: DrawTokens, canReveal: (*State).anyCardLeft, charge: (*State).payInPearls}
		b.pack("base")
		for i := range gamekit.Members[int](uint8(chosen)) {
			b.pack(string(expansions[i].id))
			expansions[i].add(b)
		}
		all[chosen] = b
	}
	return all
})

func boxFor(options game.Options) *box {
	chosen := 0
	for i, e := range expansions {
		if options.On(e.id) {
			chosen |= 1 << i
		}
	}
	return boxes()[chosen]
}
