package conspiracy

import "tablee/internal/game"

// anyTwoKeys reports whether a side's keys need not match (CON-28, CON-54).
func (s *State) anyTwoKeys(side Side) bool {
	return s.chambers[side].has(anyKeys) || s.opponentAt(side).card().power == anyKeys
}

// locationsAvailable counts the locations that a side could take (CON-22, CON-29).
func (s *State) locationsAvailable(side Side) int {
	if s.chambers[side].has(deckChoice) {
		return s.locationDeck.Len()
	}
	return s.locationDeck.Len() + s.display.len()
}

// useKeys takes a location if the key just placed completes a pair (CON-19).
func (p *play) useKeys() {
	switch {
	case !p.active().keysPair(p.anyTwoKeys(p.turn)):
	case p.locationsAvailable(p.turn) == 0:
		game.Emit(p.log, LocationMissed{Side: p.turn})
	case p.legendOnTurn():
		p.legendTakesLocation()
	case p.active().has(deckChoice):
		p.decision, p.finality = SearchLocations, game.Revealing
		p.memory.searched = p.solo()
		game.Emit(p.log, DeckSearched{Side: p.turn})
	default:
		p.decision = LocationSource
	}
}

// drawLocations turns locations up, one of which is to be kept (CON-20).
func (p *play) drawLocations(count int) {
	p.finality = game.Revealing
	for range count {
		p.drawnLocations.add(p.locationDeck.Pop())
	}
	p.memory.recalled &^= p.drawnLocations
	game.Emit(p.log, LocationsDrawn{Side: p.turn, Locations: p.drawnLocations})
	if count == 1 {
		p.keepDrawnLocation(p.drawnLocations.first())
	} else {
		p.decision = KeepLocation
	}
}

func (p *play) keepDrawnLocation(kept Location) {
	p.drawnLocations.remove(kept)
	if p.drawnLocations != 0 {
		game.Emit(p.log, LocationsRejected{Side: p.turn, Locations: p.drawnLocations})
	}
	p.display |= p.drawnLocations
	p.drawnLocations = 0
	p.addLocation(kept, false)
}

func (p *play) takeFromDisplay(location Location) {
	p.display.remove(location)
	p.addLocation(location, false)
}

// keepSearched takes a location out of the deck and shuffles the rest (CON-29).
func (p *play) keepSearched(location Location) {
	p.finality = game.Revealing
	p.locationDeck.Remove(location)
	p.locationDeck.Shuffle(&p.rng)
	p.memory.recalled.remove(location)
	p.addLocation(location, true)
}

// addLocation lays a location on the lord just placed, then gives its pearls and
// applies its power (CON-21, CON-23). The lasting powers, any-keys and
// deck-choice, are read from the chamber by useKeys.
func (p *play) addLocation(location Location, searched bool) {
	p.active().addLocation(location)
	game.Emit(p.log, LocationTaken{Side: p.turn, Location: location, Slot: p.active().filled, Searched: searched})
	p.gainedPearls(location.card().pearls)
	switch location.card().power {
	case forceOne:
		p.imposeForce(1)
	case forceTwo:
		p.imposeForce(2)
	case recallLords:
		p.recallLords()
	case recallLocations:
		p.recallLocations()
	}
}

// imposeForce replaces any earlier force (CON-24, CON-25).
func (p *play) imposeForce(draw uint8) {
	p.force = Force{Owner: p.turn, Draw: draw}
	game.Emit(p.log, ForceImposed{Side: p.turn, Draw: int(draw)})
}

// recallLords shuffles the five piles into the lord deck (CON-26).
func (p *play) recallLords() {
	before := p.lordDeck.Len()
	for colour := range p.piles {
		for lord := range p.piles[colour].all() {
			p.lordDeck.Push(lord)
		}
		p.piles[colour] = Pile{}
	}
	if recalled := p.lordDeck.Len() - before; recalled > 0 {
		p.finality = game.Revealing
		p.lordDeck.Shuffle(&p.rng)
		game.Emit(p.log, LordsRecalled{Count: recalled})
	}
}

// recallLocations shuffles the display into the location deck (CON-27).
func (p *play) recallLocations() {
	if p.display == 0 {
		return
	}
	p.finality = game.Revealing
	for location := range p.display.all() {
		p.locationDeck.Push(location)
	}
	p.locationDeck.Shuffle(&p.rng)
	game.Emit(p.log, LocationsRecalled{Count: p.display.len()})
	if p.solo() {
		p.memory.recalled |= p.display
	}
	p.display = 0
}
