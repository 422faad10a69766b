package drako

import "tablee/internal/game"

// standing is how a seat is placed in the race for a legend. Among seats that lack as many cards, the next to play is first.
type standing int

const (
	behind standing = iota
	levelAndLater
	levelAndFirst
	ahead
	standings = int(iota)
)

// legendRace gives the fewest cards that a seat lacks for a legend, how many seats lack no more, and the first of them.
type legendRace struct {
	fewest, seats uint8
	first         game.Seat
}

func (r *legendRace) standingOf(seat game.Seat, lacks uint8) standing {
	switch {
	case lacks > r.fewest:
		return behind
	case seat != r.first:
		return levelAndLater
	case r.seats > 1:
		return levelAndFirst
	}
	return ahead
}

// legendOffer is the legends that are still to be claimed.
type legendOffer struct {
	river, deck Legends
	// races is filled in for the legends of the river.
	races [lastLegend + 1]legendRace
}

func (s *State) legendOffer(river Legends, extractors *[maxPlayers]extractor) legendOffer {
	offer := legendOffer{river: river, deck: legendSet(s.legendDeck.List())}
	for legend := range offer.river.all() {
		race := legendRace{fewest: maxLacked + 1}
		for wait := range s.players {
			seat := (s.turn + wait) % s.players
			if lacks := extractors[seat].table.lacks[legend]; lacks < race.fewest {
				race = legendRace{fewest: lacks, seats: 1, first: seat}
			} else if lacks == race.fewest {
				race.seats++
			}
		}
		offer.races[legend] = race
	}
	return offer
}

// addRiver describes each legend on offer, and the points of those that a draw would meet.
func (p *extractor) addRiver(seat game.Seat, offer *legendOffer) {
	var drawn [standings]float32
	for legend := range offer.river.all() {
		lacks, race, points := p.table.lacks[legend], &offer.races[legend], float32(p.s.points[legend])
		standing := race.standingOf(seat, lacks)
		p.Put(p.race, (int(lacks)*standings+int(standing))*stages+p.stage, float64(points)/6)
		p.Put(p.riverLegend, (int(legend-firstLegend)*lackedCounts+int(lacks))*2+p.stage/2, float64(points)/6)
		for kind := range p.table.metBy[legend].all() {
			drawn[standing] += points * p.odds.deck[kind]
		}
	}
	for standing, points := range drawn {
		p.Put(p.legendDraw, (standing*2+p.onTurn)*stages+p.stage, float64(points))
	}
}

// addLegendDeck describes the legends that may yet enter the river.
func (p *extractor) addLegendDeck(deck Legends) {
	var points [lackedCounts]int
	for legend := range deck.all() {
		points[p.table.lacks[legend]] += int(p.s.points[legend])
	}
	for lacks, sum := range points[:maxLacked] {
		p.Put(p.legendDeck, lacks*stages+p.stage, float64(sum)/float64(p.s.legendDeck.Len()+2))
	}
}

func (p *extractor) addClaims(river Legends) {
	var best [2]uint8
	for legend := range p.k.met(river).all() {
		points := p.s.points[legend]
		best = [2]uint8{max(best[0], points), max(best[1], min(best[0], points))}
	}
	for i, points := range best {
		p.Put(p.claims, 2*i+p.onTurn, float64(points)/3)
	}
}
