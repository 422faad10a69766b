package conspiracy

import (
	"tablee/internal/game"
	"tablee/internal/sheet"
)

// PadDetail is what a chamber's score rests on.
type PadDetail struct {
	Best        []Lord        `json:"best" doc:"The best lord of each guild present."`
	Locations   []PadLocation `json:"locations" doc:"Those that lie face up."`
	Coalition   Slots         `json:"coalition"`
	Pearls      int           `json:"pearls"`
	PearlMaster bool          `json:"pearl_master"`
	PearlsTied  bool          `json:"pearls_tied" doc:"It shares the most pearls, so only the table knows whether it holds the token."`
}

// PadLocation is a location and what it scores.
type PadLocation struct {
	Location Location `json:"location"`
	Worth    int      `json:"worth"`
}

// scorePad follows CON-66.
func scorePad(sheets [][]byte, _ game.Content) (game.Pad, error) {
	if err := sheet.CheckPad(sheets, maxSides); err != nil {
		return game.Pad{}, err
	}
	s := &State{sides: Side(len(sheets)), decision: Over, pearlMaster: nobody}
	var claims game.Seats
	for side, typed := range sheets {
		h, err := readSheet(typed, true)
		if err == nil {
			err = s.addSheet(Side(side), h)
		}
		if err != nil {
			return game.Pad{}, sheet.OnPad(side, err)
		}
		if h.pearlMaster {
			claims |= game.Only(game.Seat(side))
		}
	}
	richest := s.mostPearls()
	if richest.Len() == 1 {
		claims = richest
	}
	if claims &= richest; claims.Len() > 1 {
		return game.Pad{}, sheet.OnPad(int(claims.List()[1]),
			sheet.Errorf(0, "the Pearl Master token is on sheet %d too", claims.First()+1).Of("taken"))
	}
	s.pearlMaster = Side(claims.First())

	var pad game.Pad
	pad.Rank(s.Places())
	begun, ended := true, false
	for side := range s.sides {
		c := &s.chambers[side]
		detail := c.padDetail()
		detail.PearlMaster, detail.PearlsTied = s.pearlMaster == side, richest.Len() > 1 && richest.Has(game.Seat(side))
		tieBreak := []int{detail.Pearls}
		if s.solo() { // CON-58 compares no figure
			tieBreak = []int{}
		}
		pad.Add(s.tally(side).parts(), tieBreak, detail)
		begun, ended = begun && c.filled > 0, ended || c.full()
	}
	pad.Finished = begun && ended && (richest == 0 || claims != 0)
	return pad, nil
}

// addSheet gives a side its chamber, unless that needs a card which the sides before it hold.
func (s *State) addSheet(side Side, h *holdings) error {
	if h.opponent != noOpponent {
		if side != legend || s.sides != 2 {
			return sheet.Errorf(h.fields[opponentField][0].Number, "a legendary opponent's sheet is the second of two")
		}
		s.opponent = h.opponent
	}
	s.chambers[side] = h.chamber
	for other := range side {
		for location := range (h.chamber.faceUp & s.chambers[other].faceUp).all() {
			return sheet.Errorf(0, "the location %s is on sheet %d too", location, other+1).Of("taken")
		}
	}
	for slot := range slotsUpTo(h.chamber.filled).all() {
		if lord := h.chamber.lords[slot]; s.copiesInView(lord) > lord.card().copies {
			return sheet.Errorf(h.lineOf(slot), "with the other sheets, one %s too many: the box holds %d", lord, lord.card().copies).
				Of("taken")
		}
	}
	return nil
}

// copiesInView counts the copies of a lord in the chambers and the piles.
func (s *State) copiesInView(lord Lord) int {
	copies := int(s.piles[lord.colour()].counts[lord.rank()])
	for side := range s.sides {
		c := &s.chambers[side]
		copies += (c.byColour[lord.colour()] & c.byRank[lord.rank()]).len()
	}
	return copies
}

// mostPearls gives the sides that have the most pearls, if any has some. The Pearl Master is always one of them (CON-18).
func (s *State) mostPearls() (sides game.Seats) {
	most := uint8(1)
	for side := range s.sides {
		pearls := s.chambers[side].pearls
		if pearls > most {
			most, sides = pearls, 0
		}
		if pearls == most {
			sides |= game.Only(game.Seat(side))
		}
	}
	return sides
}

func (c *chamber) padDetail() PadDetail {
	detail := PadDetail{Best: []Lord{}, Locations: []PadLocation{}, Coalition: c.coalition(), Pearls: int(c.pearls)}
	for _, slots := range c.byColour {
		for slot := range slots.all() {
			if lord := c.lords[slot]; lord.card().value == c.topValue(slots) {
				detail.Best = append(detail.Best, lord)
				break
			}
		}
	}
	for location := range c.faceUp.all() {
		detail.Locations = append(detail.Locations, PadLocation{Location: location, Worth: c.worth(location)})
	}
	return detail
}
