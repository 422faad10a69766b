package abyss

import (
	"tablee/internal/game"
	"tablee/internal/sheet"
)

// PadDetail is what a player's score rests on.
type PadDetail struct {
	Locations    []PadTile     `json:"locations"`
	Allies       []PadAlly     `json:"allies" doc:"The highest federated ally of each race."`
	Outcasts     []OutcastFace `json:"outcasts" doc:"Every outcast of the box, which a sheet may name."`
	OutcastBonus int           `json:"outcast_bonus" doc:"What the powers of its named outcasts add."`
}

// PadTile is a location and what it scores.
type PadTile struct {
	Location Location `json:"location"`
	Points   int      `json:"points"`
}

// PadAlly is an ally that scores.
type PadAlly struct {
	Race  Race `json:"race"`
	Value int  `json:"value"`
}

// scorePad follows ABY-96.
func scorePad(sheets [][]byte, boxed game.Content) (game.Pad, error) {
	if err := sheet.CheckPad(sheets, maxPlayers); err != nil {
		return game.Pad{}, err
	}
	cards, err := boxedOutcasts(boxed)
	if err != nil {
		return game.Pad{}, err
	}
	sides := make([]sheetReader, len(sheets))
	for seat, typed := range sheets {
		sides[seat].outcastCards = cards
		err := sides[seat].read(typed)
		for other := 0; err == nil && other < seat; other++ {
			err = sides[seat].checkNoneShared(&sides[other], other)
		}
		if err != nil {
			return game.Pad{}, sheet.OnPad(seat, err)
		}
	}
	pad := game.Pad{Finished: true}
	standings := make([]standing, len(sides))
	for seat := range sides {
		r := &sides[seat]
		for other := range sides {
			if other != seat {
				r.addOpponent(&sides[other].holdings)
			}
		}
		tally := r.tally()
		standings[seat] = standing{score: tally.total(), pearls: r.pearls, bestCard: r.bestCard()}
		pad.Add(tally.parts(), []int{r.pearls, r.bestCard()}, r.padDetail())
		pad.Finished = pad.Finished && (r.lords.len() > 0 || tally.total() != 0)
	}
	pad.Rank(game.Rank(standings, standing.compare))
	return pad, nil
}

// addOpponent records an opponent's locations and their loot, for the City of Mirrors (ABY-77).
func (h *holdings) addOpponent(opponent *holdings) {
	h.others |= opponent.locations
	for location := range opponent.locations.all() {
		h.loot[location] = opponent.loot[location]
	}
}

func (r *sheetReader) bestCard() int {
	best := r.bestOutcast
	for lord := range r.lords.all() {
		best = max(best, lordFaces[lord].points)
	}
	return best
}

func (r *sheetReader) padDetail() PadDetail {
	detail := PadDetail{Locations: []PadTile{}, Allies: []PadAlly{}, Outcasts: r.outcastCards.faces(), OutcastBonus: r.endBonus()}
	for location := range r.locations.all() {
		detail.Locations = append(detail.Locations, PadTile{Location: location, Points: r.worth(location)})
	}
	for race, f := range r.allies {
		if f.count > 0 {
			detail.Allies = append(detail.Allies, PadAlly{Race: Race(race), Value: f.highest})
		}
	}
	return detail
}

// checkNoneShared refuses what the box holds once, and another player has too.
func (r *sheetReader) checkNoneShared(other *sheetReader, seat int) error {
	taken := func(what any) error { return sheet.Errorf(0, "%v is on sheet %d too", what, seat+1).Of("taken") }
	for lord := range r.lords.all() {
		if other.lords.has(lord) {
			return taken(lordFaces[lord].named.ID)
		}
	}
	for card := range r.named.all() {
		if other.named.has(card) {
			return taken(r.outcastCards.card(card).named.ID)
		}
	}
	for location := range (r.locations & other.locations).all() {
		return taken(location)
	}
	switch {
	case r.kraken && other.kraken:
		return taken("the Kraken figure")
	case r.scourge && other.scourge:
		return taken("the Scourge")
	}
	return nil
}
