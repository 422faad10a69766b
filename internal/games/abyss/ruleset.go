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
	add func(*ruleset)
}{
	{optionProfundis, addProfundis},
	{"kraken", addKraken},
	{"leviathan", addLeviathan},
}

// hookPoint is a point in the base rules at which an expansion may act. The steps that a hook adds come after those
// already added.
type hookPoint uint8

const (
	onSetUp               hookPoint = iota // the decks are shuffled, but for the allies, which lie in the discard
	onTurnStart                            // step 1, after the Landlord
	onExplore                              // the action is chosen, and its steps are on the agenda
	onCouncil                              // likewise
	onRecruit                              // likewise
	beforeTrackClears                      // before the track goes to the council
	beforeAlliesSpent                      // the cards laid as a payment are about to be discarded
	afterPayment                           // a whole purchase or recruitment is paid for
	onLordRecruited                        // before its power resolves
	beforeRefill                           // before the lords are dealt
	onPearlGain                            // a gain of 2 pearls or more
	onHandLimit                            // step 6, after the Commander
	onTurnEnd                              // step 7, after the base game's triggers
	beforeFinalFederation                  // the end, before the last federation
	hookPointCount
)

type hook func(s *State, seat game.Seat)

// ruleset is the components and the rules of one choice of expansions. All the games
// with that choice share it.
type ruleset struct {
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

	hooks [hookPointCount][]hook
}

func (b *ruleset) on(m hookPoint, h hook) { b.hooks[m] = append(b.hooks[m], h) }

// addsStep makes a hook that adds a step for the seat concerned.
func addsStep(next Step) hook {
	return func(s *State, seat game.Seat) { s.then(task{step: next, seat: seat}) }
}

// runHooks runs what the expansions have registered at a point.
func (s *State) runHooks(m hookPoint, seat game.Seat) {
	for _, h := range s.ruleset.hooks[m] {
		h(s, seat)
	}
}

// addSet adds the components of a set.
func (b *ruleset) addSet(set string) {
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

var rulesets = sync.OnceValue(func() (all [1 << len(expansions)]*ruleset) {
	for chosen := range all {
		b := &ruleset{
			seats: 4, meetMonster: MeetMonster, earnTokens: DrawTokens, canReveal: (*State).anyCardLeft, charge: (*State).payInPearls,
		}
		b.addSet("base")
		for i := range gamekit.Members[int](uint8(chosen)) {
			b.addSet(string(expansions[i].id))
			expansions[i].add(b)
		}
		all[chosen] = b
	}
	return all
})

func rulesetFor(options game.Options) *ruleset {
	chosen := 0
	for i, e := range expansions {
		if options.On(e.id) {
			chosen |= 1 << i
		}
	}
	return rulesets()[chosen]
}
