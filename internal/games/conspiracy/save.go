package conspiracy

import (
	"encoding/json"
	"errors"
	"fmt"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// saved is format version 1 of a state. Decks are listed top first. Pearls are
// left out: they follow from the chambers.
type saved struct {
	Turn       Side     `json:"turn"`
	TurnNumber int      `json:"turn_number"`
	Decision   Decision `json:"decision"`

	LordDeck   gamekit.List[Lord] `json:"lord_deck"`
	Piles      map[Colour]Pile    `json:"piles"`
	DrawnLords gamekit.List[Lord] `json:"drawn_lords,omitempty"`
	Waiting    Pile               `json:"waiting,omitzero"`

	LocationDeck   gamekit.List[Location] `json:"location_deck"`
	Display        Locations              `json:"display"`
	DrawnLocations Locations              `json:"drawn_locations,omitempty"`

	Chambers    [][]savedSlot `json:"chambers"`
	PearlMaster *Side         `json:"pearl_master,omitempty"`
	Force       *Force        `json:"force,omitempty"`
	Ender       *Side         `json:"ender,omitempty"`
	Solo        *savedSolo    `json:"solo,omitempty"`
	Generator   gamekit.Rand  `json:"generator"`
}

type savedSlot struct {
	Lord     Lord     `json:"lord"`
	Location Location `json:"location,omitempty"`
	Unseen   bool     `json:"unseen,omitempty"`
}

type savedSolo struct {
	Opponent   Opponent  `json:"opponent"`
	Fired      Condition `json:"fired,omitempty"`
	HasReplay  bool      `json:"has_replay"`
	ExtraTurns uint8     `json:"extra_turns"`
	Recalled   Locations `json:"recalled,omitempty"`
	Searched   bool      `json:"searched,omitempty"`
}

// Save implements [game.State].
func (s *State) Save() any {
	out := saved{
		Turn: s.turn, TurnNumber: s.turnNumber, Decision: s.decision,
		LordDeck: s.lordDeck.TopFirst(), Piles: map[Colour]Pile{}, DrawnLords: append([]Lord{}, s.drawnLords.List()...), Waiting: s.waiting,
		LocationDeck: s.locationDeck.TopFirst(), Display: s.display, DrawnLocations: s.drawnLocations,
		PearlMaster: s.pearlMaster.orNil(), Force: s.force.orNil(), Ender: s.ender.orNil(), Generator: s.rng,
	}
	for colour, pile := range s.piles {
		out.Piles[Colour(colour)] = pile
	}
	for side := range s.sides {
		c, slots := &s.chambers[side], []savedSlot{}
		for slot := range slotsUpTo(c.filled).all() {
			slots = append(slots, savedSlot{
				Lord: c.lords[slot], Location: c.locations[slot], Unseen: side == legend && s.memory.unseen.has(slot),
			})
		}
		out.Chambers = append(out.Chambers, slots)
	}
	if s.solo() {
		out.Solo = &savedSolo{
			Opponent: s.opponent, Fired: s.metCondition, HasReplay: s.replay.held, ExtraTurns: s.replay.owed,
			Recalled: s.memory.recalled, Searched: s.memory.searched,
		}
	}
	return out
}

func loadGame(setup game.Setup, _ game.Version, data json.RawMessage) (game.State, error) {
	var in saved
	if err := game.Decode(data, &in); err != nil {
		return nil, err
	}
	s := emptyState(setup)
	s.turn, s.turnNumber, s.decision, s.rng = in.Turn, in.TurnNumber, in.Decision, in.Generator
	s.waiting, s.display, s.drawnLocations = in.Waiting, in.Display, in.DrawnLocations
	if in.PearlMaster != nil {
		s.pearlMaster = *in.PearlMaster
	}
	if in.Ender != nil {
		s.ender = *in.Ender
	}
	if in.Force != nil {
		s.force = *in.Force
	}
	for _, load := range []func(*saved) error{s.soloLoader(setup), s.loadCards, s.loadChambers} {
		if err := load(&in); err != nil {
			return nil, err
		}
	}
	if err := s.Check(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *State) soloLoader(setup game.Setup) func(*saved) error {
	return func(in *saved) error {
		solo := in.Solo
		if (setup.Players == 1) != (solo != nil && solo.Opponent != noOpponent) {
			return errors.New("there must be a legendary opponent with one player, and none with more")
		}
		if setup.Players > 1 {
			return nil
		}
		if named, ok := opponentEnum.Find(setup.Options[optionOpponent]); ok && named != solo.Opponent {
			return fmt.Errorf("the opponent is %s, but the option says %s", solo.Opponent, named)
		}
		s.opponent, s.metCondition = solo.Opponent, solo.Fired
		s.replay = replayToken{held: solo.HasReplay, owed: solo.ExtraTurns}
		s.memory = memory{recalled: solo.Recalled, searched: solo.Searched}
		return nil
	}
}

func (s *State) loadCards(in *saved) error {
	for colour := range colourCount {
		if s.piles[colour] = in.Piles[colour]; s.piles[colour].size > 0 && s.piles[colour].colour != colour {
			return fmt.Errorf("the %s pile holds %s lords", colour, s.piles[colour].colour)
		}
	}
	if err := s.drawnLords.Fill("drawn_lords", in.DrawnLords); err != nil {
		return err
	}
	copy(s.drawnLords.List(), in.DrawnLords) // in the order drawn, unlike a deck
	return errors.Join(s.lordDeck.Fill("lord_deck", in.LordDeck), s.locationDeck.Fill("location_deck", in.LocationDeck))
}

func (s *State) loadChambers(in *saved) error {
	if len(in.Chambers) != int(s.sides) {
		return fmt.Errorf("there are %d chambers for %d sides", len(in.Chambers), s.sides)
	}
	for side := range s.sides {
		if len(in.Chambers[side]) > int(lastSlot) {
			return fmt.Errorf("chamber %d holds %d lords, and has %d slots", side, len(in.Chambers[side]), lastSlot)
		}
		for i, slot := range in.Chambers[side] {
			if err := s.loadSlot(side, slot); err != nil {
				return fmt.Errorf("slot %d of chamber %d %w", i+1, side, err)
			}
		}
	}
	return nil
}

func (s *State) loadSlot(side Side, slot savedSlot) error {
	faceDown := s.opponentAt(side) != noOpponent && slot.Location != noLocation
	switch {
	case slot.Lord == noLord:
		return errors.New("has no lord")
	case slot.Location != noLocation && !slot.Lord.hasKey():
		return errors.New("has a location on a lord with no key")
	case slot.Unseen && !faceDown:
		return errors.New("is marked unseen, but has no face-down location")
	}
	c := &s.chambers[side]
	c.add(slot.Lord)
	if faceDown {
		c.addFaceDownLocation(slot.Location)
	} else if slot.Location != noLocation {
		c.addLocation(slot.Location)
	}
	if slot.Unseen {
		s.memory.unseen |= c.filled.bit()
	}
	return nil
}
