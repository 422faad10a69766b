package abyss

// addCourt describes the cards that the seat could recruit, now or soon.
func (p *extractor) addCourt() {
	const nearly = 3 // points of value
	s, funds := p.s, resourcesOf(&p.p.hand, p.s.purse(p.seat))
	richer := funds
	richer.extra += nearly
	var best, next, tileGain float64
	var reach pointsInReach
	var lacking [6]float64
	within, near, atCourt, key := 0, false, 0, false
	for card := range s.recruitable(p.seat).all() {
		face := s.face(card)
		if atCourt++; !funds.coversRaces(face.races) {
			lacking[3+min(face.races-p.p.hand.races().len(), 2)]++
			continue
		}
		switch needed := s.requirementFor(p.seat, card); {
		case !richer.canComplete(needed, 0):
			if face.required == noRace || p.p.hand.countOf(face.required) > 0 {
				lacking[1]++
			} else {
				lacking[2]++
			}
		case funds.canComplete(needed, 0):
			gain := s.cardEstimate(card) - valueWorth*float64(needed.total)
			forTiles := p.tileGain(card)
			reach.add(p, card, forTiles, needed.total)
			if gain > best && card.isLord() {
				tileGain = forTiles
			}
			within, best, next, key = within+1, max(best, gain), max(next, min(best, gain)), key || face.keys > 0
			if card.isLord() {
				p.Put(cardInReachFeature, 2*int(card)+p.onTurn, 0.5)
			}
		default:
			near = true
			lacking[0]++
		}
	}
	p.Put(affordFeature, 2*p.stage+p.onTurn, best/5)
	p.Put(nextCardFeature, 2*p.stage+p.onTurn, next/5)
	p.Put(tileGainFeature, p.stage, tileGain/3)
	p.MarkIf(key, keyInReachFeature, 2*min(p.p.keys(), keysNeeded-1)+p.onTurn)
	p.MarkIf(within > 0, affordMoreFeature, within-1)
	p.MarkIf(near, nearlyFeature, within)
	p.MarkIf(within > 0 && p.onTurn == 1, courtFeature, atCourt)
	p.MarkIf(p.onTurn == 1, courtSizeFeature, atCourt)
	for i, cards := range lacking {
		p.Put(shortfallFeature, i*stages+p.stage, cards/3)
	}
	if within > 0 {
		p.addPointsInReach(&reach)
	}
}

// pointsInReach is what the cards that a seat could recruit now would score at once, which is all that counts near the end.
type pointsInReach struct {
	// printed is the most that one bears. best and next count their locations too.
	printed, best, next float64
	// location is the worth of the one that a card would earn, or 0 if none does.
	location float64
	// cheapest is the lowest cost, or 0 while there is no card.
	cheapest int
}

func (r *pointsInReach) add(p *extractor, card Card, forTiles float64, cost int) {
	face := p.s.face(card)
	points := float64(face.points) + forTiles
	if face.isAmbassador() || p.p.keys()+face.keys >= keysNeeded || !card.isLord() && p.p.free.outcasts != 0 {
		if r.location == 0 {
			r.location = max(drawnWorth, float64(p.bestAvailable()))
		}
		points += r.location
	}
	r.printed, r.best, r.next = max(r.printed, float64(face.points)), max(r.best, points), max(r.next, min(r.best, points))
	if r.cheapest == 0 || cost < r.cheapest {
		r.cheapest = cost
	}
}

func (p *extractor) addPointsInReach(r *pointsInReach) {
	const plenty = 12
	phase := p.stage
	if p.s.ending != notEnding {
		phase = stages
	}
	left := min(p.p.hand.worth()+p.s.purse(p.seat)-r.cheapest, plenty)
	earnsLocation := min(r.location, 1)
	for i, value := range [reachInputs]float64{r.printed / 6, r.best / 10, r.next / 10, earnsLocation, float64(left) / 8} {
		p.Put(pointsInReachFeature, (2*phase+p.onTurn)*reachInputs+i, value)
	}
}

// tileGain is what one more lord would add to the seat's locations. An outcast adds nothing.
func (p *extractor) tileGain(lord Card) float64 {
	if !lord.isLord() {
		return 0
	}
	gain, lords := 0, p.h.lords
	for location := range p.h.locations.all() {
		gain -= p.h.worth(location)
		p.h.lords.lords |= 1 << lord
		gain += p.h.worth(location)
		p.h.lords = lords
	}
	return float64(gain)
}
