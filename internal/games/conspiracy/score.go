package conspiracy

import (
	"cmp"
	"fmt"

	"tablee/internal/game"
)

const (
	coalitionPoints   = 3 // for each lord of the coalition (CON-33)
	pearlMasterPoints = 5 // CON-34
	faceDownPoints    = 5 // for each location of a legendary opponent (CON-52)
)

// Tally is a chamber's score, part by part (CON-60).
type Tally struct {
	Lords         int `json:"lords"`
	Locations     int `json:"locations"`
	Coalition     int `json:"coalition"`
	PearlMaster   int `json:"pearl_master"`
	OpponentBonus int `json:"opponent_bonus"`
}

func (t Tally) total() int {
	return t.Lords + t.Locations + t.Coalition + t.PearlMaster + t.OpponentBonus
}

// unit counts something in a chamber. It takes the chamber by value so that
// scoring a scratch copy leaves that copy on the stack.
type unit func(c chamber) int

// locationUnits are what locations multiply, by their name in locations.tsv.
func locationUnits() map[string]unit {
	units := map[string]unit{
		"none":        func(chamber) int { return 0 },
		"silver-key":  func(c chamber) int { return c.byRank[silver].len() },
		"gold-key":    func(c chamber) int { return c.byRank[gold].len() },
		"pearl-pair":  pearlPairs,
		"location":    func(c chamber) int { return c.faceUp.len() },
		"lord-0-or-6": func(c chamber) int { return (c.byRank[zero] | c.byRank[six]).len() },
	}
	for colour := range colourCount {
		units["top-value-"+colour.String()] = func(c chamber) int { return c.topValue(c.byColour[colour]) }
		units["lord-"+colour.String()] = func(c chamber) int { return c.byColour[colour].len() }
	}
	for r := range rankCount { // CON-35
		units[fmt.Sprint("alliance-lord-", r.value())] = func(c chamber) int { return c.byRank[r].largestGroup().len() }
	}
	return units
}

// opponentBonuses are the opponents' end bonuses, by their name in
// opponents.tsv (CON-38, CON-57).
func opponentBonuses() map[string]unit {
	return map[string]unit{
		"none":        func(chamber) int { return 0 },
		"red-lords":   func(c chamber) int { return 1 + 2*c.byColour[Red].len() },
		"pearl-pairs": pearlPairs,
		"top-lord":    func(c chamber) int { return c.topValue(slotsUpTo(lastSlot)) },
		"locations":   func(c chamber) int { return c.withLocation.len() },
	}
}

func pearlPairs(c chamber) int { return int(c.pearls) / 2 }

// worth is what a face-up location scores in this chamber (CON-32).
func (c *chamber) worth(location Location) int {
	card := location.card()
	if card.perUnit == 0 {
		return card.base
	}
	return card.base + card.perUnit*card.units(*c)
}

// tally scores the chamber of a player, or of a legendary opponent.
func (c *chamber) tally(pearlMaster bool, of Opponent) Tally {
	return c.tallyWith(c.coalition().len(), pearlMaster, of)
}

// tallyWith is for a caller that knows the size of the coalition, which is half of the work.
func (c *chamber) tallyWith(coalition int, pearlMaster bool, of Opponent) Tally {
	t := Tally{Coalition: coalitionPoints * coalition}
	for _, slots := range c.byColour { // CON-31
		t.Lords += c.topValue(slots)
	}
	for location := range c.faceUp.all() {
		t.Locations += c.worth(location)
	}
	if pearlMaster {
		t.PearlMaster = pearlMasterPoints
	}
	if of != noOpponent {
		t.Locations = faceDownPoints * c.withLocation.len()
		t.OpponentBonus = of.card().bonus(*c)
	}
	return t
}

func (s *State) tally(side Side) Tally {
	return s.chambers[side].tally(s.pearlMaster == side, s.opponentAt(side))
}

// Score implements [game.Rules].
func (s *State) Score(seat game.Seat) int { return s.tally(Side(seat)).total() }

// Scores implements [game.Rules]. In solo the opponent's comes second.
func (s *State) Scores() []int {
	scores := make([]int, s.sides)
	for side := range s.sides {
		scores[side] = s.tally(side).total()
	}
	return scores
}

// Winners implements [game.Rules] (CON-36, CON-58).
func (s *State) Winners() game.Seats {
	if s.decision != Over {
		return 0
	}
	standings := s.standings()
	winners := game.Leaders(standings[:s.sides], cmp.Compare)
	if s.solo() {
		winners &= game.Only(game.Seat(human))
	}
	return winners
}

// Places implements [game.Rules].
func (s *State) Places() []int {
	standings := s.standings()
	return game.Rank(standings[:s.sides], cmp.Compare)
}

// standings packs each side's total above its tie-break. Players compare pearls (CON-36).
// A solo player wins a tie as Pearl Master, and loses it otherwise (CON-58).
func (s *State) standings() (standings [maxSides]int) {
	for side := range s.sides {
		tieBreak := int(s.chambers[side].pearls)
		if s.solo() {
			tieBreak = 0
			if (side == human) == (s.pearlMaster == human) {
				tieBreak = 1
			}
		}
		standings[side] = s.tally(side).total()<<8 | tieBreak
	}
	return standings
}
