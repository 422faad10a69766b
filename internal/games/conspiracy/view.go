package conspiracy

import "tablee/internal/game"

// View is what a seat or a spectator may see (CON-9).
type View struct {
	Turn     Side     `json:"turn"`
	Decision Decision `json:"decision"`

	LordDeck   int         `json:"lord_deck"`
	Guilds     []GuildView `json:"guilds"`
	DrawnLords []Lord      `json:"drawn_lords"`
	Waiting    Pile        `json:"waiting" doc:"Lords taken from a pile and not yet placed."`

	LocationDeck int       `json:"location_deck"`
	Display      Locations `json:"display"`
	Offered      Locations `json:"offered" doc:"Locations drawn; in a search, the deck, for the searcher alone."`

	Chambers    []ChamberView `json:"chambers" doc:"By side: the seats, then the legendary opponent."`
	PearlMaster *Side         `json:"pearl_master,omitempty"`
	Force       *Force        `json:"force,omitempty"`
	Ender       *Side         `json:"ender,omitempty" doc:"Who filled a chamber first; the last round is on."`
	Solo        *SoloView     `json:"solo,omitempty"`
}

// GuildView is the lords of one colour that nobody has recruited.
type GuildView struct {
	Colour Colour         `json:"colour"`
	Pile   Pile           `json:"pile"`
	InDeck [rankCount]int `json:"in_deck" doc:"How many of each value, rising, the deck holds: whatever is not face up."`
}

// ChamberView is one side's chamber and running score.
type ChamberView struct {
	Slots     []SlotView `json:"slots" doc:"The filled slots, from slot 1."`
	OpenKeys  Slots      `json:"open_keys"`
	Coalition Slots      `json:"coalition"`
	Pearls    int        `json:"pearls"`
	Score     Tally      `json:"score"`
	Total     int        `json:"total"`
}

// SlotView is a lord, and any location that lies on it.
type SlotView struct {
	Lord     Lord     `json:"lord"`
	Location Location `json:"location,omitempty"`
	FaceDown bool     `json:"face_down,omitempty" doc:"The location is the opponent's, and is named only at the end."`
	Worth    int      `json:"worth,omitempty" doc:"What the location scores as things stand."`
}

// SoloView is the legendary opponent and the Replay token.
type SoloView struct {
	Opponent   Opponent  `json:"opponent"`
	Fired      Condition `json:"fired,omitempty" doc:"The condition by which it took its latest lords."`
	HasReplay  bool      `json:"has_replay"`
	ExtraTurns int       `json:"extra_turns"`
}

// View implements [game.Knowledge].
func (s *State) View(seat game.Seat) any {
	view := View{
		Turn:         s.turn,
		Decision:     s.decision,
		Guilds:       make([]GuildView, 0, colourCount),
		Chambers:     make([]ChamberView, 0, s.sides),
		LordDeck:     s.lordDeck.Len(),
		DrawnLords:   append([]Lord{}, s.drawnLords.List()...),
		Waiting:      s.waiting,
		LocationDeck: s.locationDeck.Len(),
		Display:      s.display,
		Offered:      s.drawnLocations,
		PearlMaster:  s.pearlMaster.orNil(),
		Force:        s.force.orNil(),
		Ender:        s.ender.orNil(),
	}
	if seat == s.decider() {
		view.Offered = s.offeredLocations()
	}
	inDeck := s.lordsInDeck()
	for colour := range colourCount {
		guild := GuildView{Colour: colour, Pile: s.piles[colour]}
		for r := range rankCount {
			guild.InDeck[r] = int(inDeck[lordOf(colour, r)])
		}
		view.Guilds = append(view.Guilds, guild)
	}
	for side := range s.sides {
		view.Chambers = append(view.Chambers, s.chamberView(side))
	}
	if s.solo() {
		view.Solo = &SoloView{Opponent: s.opponent, Fired: s.metCondition, HasReplay: s.replay.held, ExtraTurns: int(s.replay.owed)}
	}
	return view
}

func (s *State) chamberView(side Side) ChamberView {
	c, tally := &s.chambers[side], s.tally(side)
	view := ChamberView{
		Slots: make([]SlotView, 0, c.filled), OpenKeys: c.openKeys(), Coalition: c.coalition(),
		Pearls: int(c.pearls), Score: tally, Total: tally.total(),
	}
	for slot := range slotsUpTo(c.filled).all() {
		seen := SlotView{Lord: c.lords[slot]}
		switch location := c.locations[slot]; {
		case c.faceUp.has(location):
			seen.Location, seen.Worth = location, c.worth(location)
		case location != noLocation:
			seen.FaceDown, seen.Worth = true, faceDownPoints
			if s.decision == Over {
				seen.Location = location
			}
		}
		view.Slots = append(view.Slots, seen)
	}
	return view
}

func (s Side) orNil() *Side {
	if s == nobody {
		return nil
	}
	return &s
}

func (f Force) orNil() *Force {
	if f.Draw == 0 {
		return nil
	}
	return &f
}

// fullView is a view with nothing hidden but the decks.
func fullView(state game.State, _ game.Seat) any {
	s := state.(*State)
	view := s.View(s.decider()).(View)
	for side, chamber := range view.Chambers {
		i := 0
		for slot := range slotsUpTo(s.chambers[side].filled).all() {
			chamber.Slots[i].Location = s.chambers[side].locations[slot]
			i++
		}
	}
	return view
}

// automa names the legendary opponent of a solo game.
func automa(state game.State) game.Automa {
	s := state.(*State)
	if !s.solo() {
		return game.Automa{}
	}
	return game.Automa{Option: optionOpponent, Value: s.opponent.String()}
}
