package drako

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// saved is format version 1 of a state. Decks and the discard are listed top first.
type saved struct {
	Decision   Decision   `json:"decision"`
	Turn       game.Seat  `json:"turn"`
	TurnNumber int        `json:"turn_number"`
	Asked      game.Seat  `json:"asked"`
	Hand       Card       `json:"hand,omitempty"`
	Offers     game.Seats `json:"offers,omitempty"`
	Claimed    bool       `json:"claimed,omitempty"`
	Advanced   bool       `json:"advanced,omitempty"`
	IdleTurns  int        `json:"idle_turns"`
	Closing    bool       `json:"closing,omitempty"`

	Deck        gamekit.List[Card]   `json:"deck"`
	Reshuffled  bool                 `json:"reshuffled,omitempty"`
	Discard     gamekit.List[Card]   `json:"discard"`
	LegendDeck  gamekit.List[Legend] `json:"legend_deck"`
	River       gamekit.List[Legend] `json:"river"`
	HousePoints map[Legend]uint8     `json:"house_points,omitempty"`
	Kingdoms    []savedKingdom       `json:"kingdoms"`
	Generator   gamekit.Rand         `json:"generator"`
}

type savedKingdom struct {
	Cells     map[Cell]savedCell   `json:"cells"`
	ToArrange gamekit.List[Card]   `json:"to_arrange,omitempty"`
	Legends   gamekit.List[Legend] `json:"legends,omitempty"`
}

type savedCell struct {
	Laid
	FaceDown bool `json:"face_down,omitempty"`
	Covered  bool `json:"covered,omitempty"`
}

// Save implements [game.State].
func (s *State) Save() any {
	out := saved{
		Decision: s.decision, Turn: s.turn, TurnNumber: s.turnNumber, Asked: s.asked, Hand: s.hand, Offers: s.offers,
		Claimed: s.claimed, Advanced: s.advanced, IdleTurns: s.idleTurns, Closing: s.closing,
		Deck: s.deck.TopFirst(), Reshuffled: s.reshuffled, Discard: s.discard.TopFirst(),
		LegendDeck: s.legendDeck.TopFirst(), River: s.river.TopFirst(), HousePoints: map[Legend]uint8{}, Generator: s.rng,
	}
	for legend := range (newLegends & s.legendsInBox()).all() {
		out.HousePoints[legend] = s.points[legend]
	}
	for seat := range s.players {
		k := &s.kingdoms[seat]
		entry := savedKingdom{Cells: map[Cell]savedCell{}, Legends: slices.Collect(k.legends.all())}
		if !k.arranged() {
			entry.ToArrange = slices.Clone(k.toArrange[:])
		}
		for cell := range (k.faceUp | k.faceDown()).all() {
			entry.Cells[cell] = savedCell{
				Laid: Laid{k.cards[cell], k.corners[cell]}, FaceDown: !k.faceUp.has(cell), Covered: k.covered.has(cell),
			}
		}
		out.Kingdoms = append(out.Kingdoms, entry)
	}
	return out
}

func loadGame(setup game.Setup, _ game.Version, data json.RawMessage) (game.State, error) {
	var in saved
	if err := game.Decode(data, &in); err != nil {
		return nil, err
	}
	s, err := emptyState(setup)
	if err != nil {
		return nil, err
	}
	s.decision, s.turn, s.turnNumber, s.asked, s.hand, s.offers = in.Decision, in.Turn, in.TurnNumber, in.Asked, in.Hand, in.Offers
	s.claimed, s.advanced, s.idleTurns = in.Claimed, in.Advanced, in.IdleTurns
	s.closing, s.reshuffled, s.rng = in.Closing, in.Reshuffled, in.Generator
	err = errors.Join(s.deck.Fill("deck", in.Deck), s.discard.Fill("discard", in.Discard),
		s.legendDeck.Fill("legend_deck", in.LegendDeck), s.river.Fill("river", in.River))
	if err != nil {
		return nil, err
	}
	for legend, points := range in.HousePoints {
		if !(newLegends & s.legendsInBox()).has(legend) {
			return nil, errors.New("house_points may name only the new legends, and only with their module on (DRA-46)")
		}
		s.points[legend] = points
	}
	if len(in.Kingdoms) != setup.Players {
		return nil, fmt.Errorf("there are %d kingdoms for %d players", len(in.Kingdoms), setup.Players)
	}
	for seat, entry := range in.Kingdoms {
		if err := s.kingdoms[seat].load(entry); err != nil {
			return nil, fmt.Errorf("kingdom %d: %w", seat, err)
		}
	}
	if err := s.Check(); err != nil {
		return nil, err
	}
	return s, nil
}

func (k *kingdom) load(in savedKingdom) error {
	if len(in.ToArrange) != 0 && (len(in.ToArrange) != len(k.toArrange) || slices.Contains(in.ToArrange, noCard)) {
		return errors.New("four cards are to be arranged, or none (DRA-13)")
	}
	copy(k.toArrange[:], in.ToArrange)
	for _, legend := range in.Legends {
		if legend == noLegend || k.legends.has(legend) {
			return errors.New("its list of legends has a gap or a repeat")
		}
		k.legends |= legend.bit()
	}
	for cell := range cellCount {
		if err := k.loadCell(cell, in.Cells[cell]); err != nil {
			return fmt.Errorf("%s %w", cell, err)
		}
	}
	return nil
}

func (k *kingdom) loadCell(cell Cell, in savedCell) error {
	switch waiting := !k.arranged() && startingSquare.has(cell); {
	case waiting && in == savedCell{}:
		return nil
	case waiting || in.Card == noCard || in.Card == Spider:
		return errors.New("must hold one card, never a spider, unless it is still to be arranged (DRA-6, DRA-80)")
	case in.FaceDown && (startingSquare.has(cell) || in.Covered || in.Corner != noCorner):
		return errors.New("cannot be face down: it is in the starting square, covered or turned")
	case in.Corner != noCorner && !in.Card.isMixed():
		return errors.New("has a corner, and is no mixed terrain (DRA-72)")
	case in.Covered && (k.covered != 0 || in.Card == Dragon || in.Card.isMixed() && in.Corner == noCorner):
		return errors.New("cannot be covered: a kingdom has one spider at most, and never on a dragon (DRA-82, DRA-85)")
	case in.FaceDown:
		k.cards[cell] = in.Card
		return nil
	}
	if k.lay(cell, in.Card, in.Corner); in.Covered {
		k.cover(cell)
	}
	return nil
}
