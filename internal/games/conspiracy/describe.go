package conspiracy

import "tablee/internal/game"

// Detail is what a board needs to show a move or a plan.
type Detail struct {
	Verb Verb `json:"verb" doc:"What the move, or the plan's first move, does."`
	Side Side `json:"side" doc:"The side that it is played for."`

	Count    int      `json:"count,omitempty"`
	Colour   *Colour  `json:"colour,omitempty"`
	Lord     Lord     `json:"lord,omitempty"`
	Location Location `json:"location,omitempty"`
	Slots    Slots    `json:"slots,omitempty"`

	Lords       []Lord `json:"lords,omitempty" doc:"Those counted in the points: the one chosen, then all that fit, in suggested order."`
	Suggested   bool   `json:"suggested,omitempty" doc:"This lord comes next in the suggested order."`
	Locations   int    `json:"locations,omitempty" doc:"How many locations those lords earn."`
	PearlMaster bool   `json:"pearl_master,omitempty" doc:"It takes the Pearl Master token."`
	Replay      bool   `json:"replay,omitempty" doc:"It earns the Replay token."`
	Fills       bool   `json:"fills,omitempty" doc:"It fills the chamber."`
}

// Describe implements [game.Notation].
func (s *State) Describe(_ game.Seat, moves []game.Move) game.Description {
	m := move(moves[0])
	detail := Detail{Verb: m.verb(), Side: s.turn}
	k := s.preview(s.turn)
	before := k
	suggest := func(pile Pile, first Lord) []Lord {
		suggested := s.suggestOrder(pile, first)
		return suggested.list()
	}

	switch m.verb() {
	case drawLords, drawLocations:
		detail.Count = m.count()
	case takePile:
		detail.Colour, detail.Lords = new(m.colour()), suggest(s.piles[m.colour()], noLord)
	case keepLord:
		detail.Lord, detail.Lords = m.lord(), []Lord{m.lord()}
	case placeLord:
		detail.Lord, detail.Lords = m.lord(), suggest(s.waiting, m.lord())
		detail.Suggested = moves[0] == s.suggestedPlacement()
	case swapLords:
		a, b := m.slots()
		detail.Slots = a.bit() | b.bit()
		k.swap(a, b)
		detail.Replay = k.swappedNewZone(a, b)
	case takeLocation, keepLocation:
		detail.Location = m.location()
		k.take(m.location())
	}
	for _, lord := range detail.Lords {
		k.place(lord)
		detail.Replay = detail.Replay || k.placedNewZone()
	}

	detail.Replay = detail.Replay && s.mayEarnReplay()
	detail.Locations = k.earned
	detail.PearlMaster = k.pearlMaster && !before.pearlMaster
	detail.Fills = k.full() && !before.full()
	return game.Description{Points: k.total() - before.total(), Detail: detail}
}
