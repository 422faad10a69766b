package abyss

import (
	"math/bits"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// extractor sets the features of one seat.
type extractor struct {
	*game.SideFeatures
	s    *State
	seat game.Seat
	p    *player
	h    *holdings
	// stage says how near the end is, and onTurn is 1 for the seat that is to play.
	stage, onTurn int
}

func (heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	var all [maxPlayers]holdings
	most := 0
	for seat := range s.players {
		all[seat], most = s.holdingsOf(seat), max(most, s.seats[seat].owned.len())
		into.AddSide(all[seat].tally().total() + s.seats[seat].tokens.points())
	}
	for seat := game.Seat(0); seat < s.players && s.agenda.size > 0; seat++ {
		p := extractor{
			SideFeatures: &into.Sides[seat], s: s, seat: seat, p: &s.seats[seat], h: &all[seat], stage: min(max(most-1, 0)/2, stages-2),
		}
		if s.ending != notEnding || most >= lastCard-1 {
			p.stage = stages - 1
		}
		if seat == s.turn {
			p.onTurn = 1
		}
		if p.addStanding(into.Sides) {
			p.addHand()
			p.addCourt()
			p.addCouncil()
			p.addCards()
			p.addLocations(all[:s.players])
		}
		p.addExpansions()
	}
}

// addStanding compares the seat with its rivals, and reports whether it has a turn to come.
func (p *extractor) addStanding(sides []game.SideFeatures) bool {
	s, rivalOwned, rivalScore, federable := p.s, 0, float32(-100), 0.0
	for other := range s.opponents(p.seat).All() {
		rivalOwned, rivalScore = max(rivalOwned, s.seats[other].owned.len()), max(rivalScore, sides[other].Score)
	}
	for race := range gamekit.Members[Race](p.p.hand.races()) {
		federable += s.federationGain(p.seat, p.p.hand.lowest(race))
	}
	p.Mark(turnOrderFeature, game.TurnOrderIndex(s.players, p.seat, s.turn))
	p.Put(leadFeature, p.stage, float64(p.Score-rivalScore)/30)
	if s.ending != notEnding {
		wait := func(seat game.Seat) game.Seat { return (seat + s.players - s.turn) % s.players }
		if p.onTurn == 0 && wait(p.seat) >= wait(s.ender) {
			p.Mark(lastRoundFeature, 0)
			p.Put(federableFeature, stages, federable/2)
			return false
		}
		p.Mark(lastRoundFeature, 1)
	}
	p.Put(federableFeature, p.stage, federable/4)
	p.Mark(ownedFeature, 2*min(p.p.owned.len(), lastCard)+p.onTurn)
	p.Mark(rivalOwnedFeature, rivalOwned)
	return true
}

func (p *extractor) addHand() {
	hand, longest := &p.p.hand, 0
	var byHighest [6]float64
	for race := Jellyfish; race <= Squid; race++ {
		longest = max(longest, hand.worthOf(race))
		byHighest[p.h.allies[race].highest]++
		p.Mark(raceFeature, int(race-Jellyfish)*5+min((hand.worthOf(race)+2)/3, 4))
		p.Put(federatedFeature, int(race-Jellyfish), float64(p.h.allies[race].count)/2)
	}
	for highest, n := range byHighest {
		p.Put(highestFederatedFeature, highest, n/3)
	}
	worth, pearls := hand.worth(), p.p.goods[Pearls]
	p.Put(handFeature, p.stage, float64(worth)/10)
	p.Put(surplusFeature, p.stage, float64(max(worth-fullHandValue, 0))/10)
	p.Put(cardsFeature, p.stage, float64(hand.len())/4)
	p.Mark(racesFeature, hand.races().len())
	p.Mark(longestRaceFeature, longest/2)
	p.Put(pearlsFeature, p.stage, float64(min(pearls, 12))/4)
	p.Mark(fewPearlsFeature, pearls)
	p.MarkIf(p.onTurn == 0, pearlsAheadFeature, pearls)
}

// addCouncil describes what the seat could take instead.
func (p *extractor) addCouncil() {
	stack, ofNewRace := 0, 0
	for race := Jellyfish; race <= Squid; race++ {
		worth := p.s.council[race].worthOf(race) + p.s.council[race].countOf(race)
		if stack = max(stack, worth); p.p.hand.countOf(race) == 0 {
			ofNewRace = max(ofNewRace, worth)
		}
	}
	p.Put(stackFeature, 2*p.stage+p.onTurn, float64(max(stack-4, 0))/6)
	p.Put(openingStackFeature, p.onTurn, float64(max(ofNewRace-4, 0))/6)
	p.MarkIf(p.onTurn == 1, threatFeature, p.s.threat)
}

func (p *extractor) addCards() {
	keys := p.p.keys()
	p.Put(keyWorthFeature, p.stage, float64(keys))
	p.Mark(keysFeature, min(keys, keysNeeded)*stages+p.stage)
	for card := range p.p.active().all() {
		switch timing := p.s.face(card).timing; {
		case timing == Never || timing == Once || timing == AtEnd:
		case card.isLord():
			p.Mark(powersFeature, p.stage)
			p.Put(lordFeature, int(card), float64(stages-p.stage)/stages)
		default:
			p.Mark(effectFeature, 2*int(p.s.outcast(card).effect)+p.stage/2)
		}
	}
	var guilds [8]float64
	for lord := range p.h.lords.all() {
		guilds[lordFaces[lord].guild]++
	}
	for guild, lords := range guilds {
		p.Put(guildFeature, guild, lords/2)
	}
	p.Put(outcastFeature, p.stage, float64(p.p.free.onlyOutcasts().len()))
}

func (p *extractor) addLocations(all []holdings) {
	s := p.s
	for location := range p.p.locations.all() {
		p.Put(locationFeature, int(location), float64(stages-p.stage)/stages)
	}
	p.Put(tilesFeature, p.stage, float64(p.h.locationCount()))
	p.Put(onOfferFeature, p.p.keys(), max(float64(p.bestAvailable())-drawnWorth+1, 0)/4)
	var loss, gain int
	for other := range s.opponents(p.seat).All() {
		if s.seats[other].free.outcasts != 0 {
			loss = p.bestUnprotected(p.seat, p.h)
		}
		if p.p.free.outcasts != 0 {
			gain = max(gain, p.bestUnprotected(other, &all[p.seat]))
		}
	}
	p.Put(exposedFeature, 0, float64(loss)/10)
	p.Put(exposedFeature, 1, float64(gain)/10)
}

// bestAvailable is the most that a location on offer would score for the seat.
func (p *extractor) bestAvailable() (points int) {
	for location := range p.s.available.all() {
		points = max(points, p.h.worth(location))
	}
	return points
}

func (h *holdings) locationCount() int { return bits.OnesCount32(uint32(h.locations)) }

// bestUnprotected is the most that a seat's unprotected tile scores on some holdings.
func (p *extractor) bestUnprotected(owner game.Seat, on *holdings) (points int) {
	for location := range p.s.seats[owner].locations.all() {
		if !p.s.protected(owner, location) {
			points = max(points, on.worth(location))
		}
	}
	return points
}

func (p *extractor) addExpansions() {
	s := p.s
	p.Put(nebulisFeature, 3*p.stage, float64(p.p.goods[Nebulis])/3)
	p.MarkIf(p.h.kraken, nebulisFeature, 3*p.stage+1)
	p.Put(nebulisFeature, 3*p.stage+2, float64(nebulisOf(p.p.hand))/3)
	if s.ruleset.leviathans == 0 {
		return
	}
	rivalKills := 0
	for other := range s.opponents(p.seat).All() {
		rivalKills = max(rivalKills, s.border.Kills[other])
	}
	p.Put(borderFeature, 0, float64(p.p.tokens.from(LeviathanPile).len())/3)
	p.Put(borderFeature, 1, float64(min(max(s.border.Kills[p.seat]-rivalKills, -2), 2))/2)
	p.MarkIf(p.h.scourge, borderFeature, 2)
	p.Put(borderFeature, 3, float64(p.onTurn*s.border.count())/3)
	p.Put(borderFeature, 4, float64(p.p.hand.worthOf(Crab))/5)
}
