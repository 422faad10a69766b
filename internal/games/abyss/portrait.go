package abyss

import (
	"math/bits"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// painter puts the traits of one seat in its profile.
type painter struct {
	*game.Profile
	s    *State
	seat game.Seat
	p    *player
	h    *holdings
	// stage says how near the end is, and onTurn is 1 for the seat that is to play.
	stage, onTurn int
}

func (adviser) Portray(state game.State, into *game.Portrait) {
	s := state.(*State)
	var all [maxPlayers]holdings
	most := 0
	for seat := range s.players {
		all[seat], most = s.holdingsOf(seat), max(most, s.seats[seat].owned.len())
		into.Add(all[seat].tally().total() + s.seats[seat].tokens.points())
	}
	for seat := game.Seat(0); seat < s.players && s.agenda.size > 0; seat++ {
		p := painter{Profile: &into.Sides[seat], s: s, seat: seat, p: &s.seats[seat], h: &all[seat], stage: min(max(most-1, 0)/2, stages-2)}
		if s.ending != notEnding || most >= lastCard-1 {
			p.stage = stages - 1
		}
		if seat == s.turn {
			p.onTurn = 1
		}
		if p.race(into.Sides) {
			p.hand()
			p.court()
			p.cards()
			p.tiles(all[:s.players])
		}
		p.expansions()
	}
}

// race paints the seat against its rivals, and reports whether it has a turn to come.
func (p *painter) race(sides []game.Profile) bool {
	s, rivalOwned, rivalScore, federable := p.s, 0, float32(-100), 0.0
	for other := range s.opponents(p.seat).All() {
		rivalOwned, rivalScore = max(rivalOwned, s.seats[other].owned.len()), max(rivalScore, sides[other].Score)
	}
	for race := range gamekit.Members[Race](p.p.hand.races()) {
		federable += s.federationGain(p.seat, p.p.hand.lowest(race))
	}
	p.Mark(seatingTrait, game.Seating(s.players, p.seat, s.turn))
	p.Put(leadTrait, p.stage, float64(p.Score-rivalScore)/30)
	if s.ending != notEnding {
		if wait := func(seat game.Seat) game.Seat { return (seat + s.players - s.turn) % s.players }; p.onTurn == 0 && wait(p.seat) >= wait(s.ender) {
			p.Mark(lastRoundTrait, 0)
			p.Put(federableTrait, stages, federable/2)
			return false
		}
		p.Mark(lastRoundTrait, 1)
	}
	p.Put(federableTrait, p.stage, federable/4)
	p.Mark(ownedTrait, 2*min(p.p.owned.len(), lastCard)+p.onTurn)
	p.Mark(rivalOwnedTrait, rivalOwned)
	return true
}

func (p *painter) hand() {
	hand, longest := &p.p.hand, 0
	var byHighest [6]float64
	for race := Jellyfish; race <= Squid; race++ {
		longest = max(longest, hand.worthOf(race))
		byHighest[p.h.allies[race].highest]++
	}
	for highest, n := range byHighest {
		p.Put(unfederated, highest, n/3)
	}
	worth, pearls := hand.worth(), p.p.goods[Pearls]
	p.Put(handTrait, p.stage, float64(worth)/10)
	p.Put(surplusTrait, p.stage, float64(max(worth-handSated, 0))/10)
	p.Put(cardsTrait, p.stage, float64(hand.len())/4)
	p.Mark(racesTrait, hand.races().len())
	p.Mark(suitTrait, longest/2)
	p.Put(pearlsTrait, p.stage, float64(min(pearls, 12))/4)
	p.Mark(fewPearlsTrait, pearls)
}

// court paints what the seat could do with its next turn.
func (p *painter) court() {
	const nearly = 3 // points of value
	s, means := p.s, meansOf(&p.p.hand, p.s.purse(p.seat))
	richer := means
	richer.extra += nearly
	best, within, near, atCourt := 0.0, 0, false, 0
	for card := range s.recruitable(p.seat).all() {
		if atCourt++; !means.spans(s.face(card).races) {
			continue
		}
		switch terms := s.termsFor(p.seat, card); {
		case !richer.complete(terms, 0):
		case means.complete(terms, 0):
			within, best = within+1, max(best, s.cardPromise(card)-valueWorth*float64(terms.total))
		default:
			near = true
		}
	}
	p.Put(affordTrait, 2*p.stage+p.onTurn, best/5)
	p.MarkIf(within > 0, affordMoreTrait, within-1)
	p.MarkIf(near, nearlyTrait, within)
	p.MarkIf(within > 0 && p.onTurn == 1, courtTrait, atCourt)
	stack := 0
	for race := Jellyfish; race <= Squid; race++ {
		stack = max(stack, s.council[race].worthOf(race)+s.council[race].countOf(race))
	}
	p.Put(stackTrait, 2*p.stage+p.onTurn, float64(max(stack-4, 0))/6)
	p.MarkIf(p.onTurn == 1, threatTrait, s.threat)
}

func (p *painter) cards() {
	keys := p.p.keys()
	p.Put(keyWorthTrait, p.stage, float64(keys))
	p.Mark(keysTrait, min(keys, keysNeeded)*stages+p.stage)
	for card := range p.p.active().all() {
		switch timing := p.s.face(card).timing; {
		case timing == Never || timing == Once || timing == AtEnd:
		case card.isLord():
			p.Mark(powersTrait, p.stage)
			p.Put(lordTrait, int(card), float64(stages-p.stage)/stages)
		default:
			p.Mark(effectTrait, 2*int(p.s.outcast(card).effect)+p.stage/2)
		}
	}
	p.Put(outcastTrait, p.stage, float64(p.p.free.onlyOutcasts().len()))
}

func (p *painter) tiles(all []holdings) {
	s, best := p.s, 0
	for location := range p.p.locations.all() {
		p.Put(locationTrait, int(location), float64(stages-p.stage)/stages)
	}
	p.Put(tilesTrait, p.stage, float64(p.h.locationCount()))
	for location := range s.available.all() {
		best = max(best, p.h.worth(location))
	}
	p.Put(onOfferTrait, p.p.keys(), max(float64(best)-drawnWorth+1, 0)/4)
	var loss, gain int
	for other := range s.opponents(p.seat).All() {
		if s.seats[other].free.outcasts != 0 {
			loss = p.dearest(p.seat, p.h)
		}
		if p.p.free.outcasts != 0 {
			gain = max(gain, p.dearest(other, &all[p.seat]))
		}
	}
	p.Put(exposedTrait, 0, float64(loss)/10)
	p.Put(exposedTrait, 1, float64(gain)/10)
}

func (h *holdings) locationCount() int { return bits.OnesCount32(uint32(h.locations)) }

// dearest is the most that a seat's unprotected tile scores on some holdings.
func (p *painter) dearest(owner game.Seat, on *holdings) (points int) {
	for location := range p.s.seats[owner].locations.all() {
		if !p.s.protected(owner, location) {
			points = max(points, on.worth(location))
		}
	}
	return points
}

func (p *painter) expansions() {
	s := p.s
	p.Put(nebulisTrait, 3*p.stage, float64(p.p.goods[Nebulis])/3)
	p.MarkIf(p.h.kraken, nebulisTrait, 3*p.stage+1)
	p.Put(nebulisTrait, 3*p.stage+2, float64(nebulisOf(p.p.hand))/3)
	if s.box.leviathans == 0 {
		return
	}
	rivalKills := 0
	for other := range s.opponents(p.seat).All() {
		rivalKills = max(rivalKills, s.border.Kills[other])
	}
	p.Put(borderTrait, 0, float64(p.p.tokens.from(LeviathanPile).len())/3)
	p.Put(borderTrait, 1, float64(min(max(s.border.Kills[p.seat]-rivalKills, -2), 2))/2)
	p.MarkIf(p.h.scourge, borderTrait, 2)
	p.Put(borderTrait, 3, float64(p.onTurn*s.border.count())/3)
	p.Put(borderTrait, 4, float64(p.p.hand.worthOf(Crab))/5)
}
