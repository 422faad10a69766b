package drako

import (
	"slices"

	"tablee/internal/game"
)

// View is what anyone may see: no seat knows more than a spectator (DRA-26).
type View struct {
	Decision Decision   `json:"decision"`
	Turn     game.Seat  `json:"turn" doc:"-1 while the starting squares are being arranged."`
	ToAct    game.Seats `json:"to_act"`
	Hand     Card       `json:"hand,omitempty" doc:"The card just drawn, or a spider taken."`
	Offers   game.Seats `json:"offers"`
	Claimed  bool       `json:"claimed" doc:"A legend has been claimed this turn."`
	Closing  bool       `json:"closing" doc:"Play is over, and the last cards are being turned up."`

	Deck     int    `json:"deck"`
	InDeck   []Card `json:"in_deck" doc:"The cards known to be in the deck, in no telling order."`
	Unplaced []Card `json:"unplaced" doc:"The cards that are face down or make up the rest of the deck, in no telling order."`
	Discard  []Card `json:"discard" doc:"Top first."`

	LegendDeck int           `json:"legend_deck"`
	River      []LegendView  `json:"river"`
	Kingdoms   []KingdomView `json:"kingdoms"`
	IdleTurns  int           `json:"idle_turns"`
	IdleLimit  int           `json:"idle_limit"`
}

// LegendView is a legend, and what it is worth in this game.
type LegendView struct {
	Legend Legend     `json:"legend"`
	Points int        `json:"points"`
	Own    bool       `json:"own,omitempty" doc:"Its value comes from an owner's file, and not from our house ruling."`
	MetBy  game.Seats `json:"met_by" doc:"In the river, the seats whose kingdoms meet its condition."`
}

// KingdomView is one player's kingdom and running score.
type KingdomView struct {
	Cells     []CellView   `json:"cells" doc:"All sixteen, in reading order."`
	ToArrange []Card       `json:"to_arrange" doc:"The starting cards, until they are laid."`
	Links     []Link       `json:"links"`
	Legends   []LegendView `json:"legends"`
	Score     Tally        `json:"score"`
	Total     int          `json:"total"`
}

// CellView is a cell. It names its card only if that is face up.
type CellView struct {
	Cell     Cell   `json:"cell"`
	FaceDown bool   `json:"face_down,omitempty"`
	Card     Card   `json:"card,omitempty"`
	Corner   Corner `json:"corner,omitempty"`
	Covered  bool   `json:"covered,omitempty"`
	Tamed    bool   `json:"tamed,omitempty"`
}

// View implements [game.Knowledge].
func (s *State) View(game.Seat) any {
	unplaced := s.unplaced()
	inDeck := slices.DeleteFunc(s.deck.TopFirst(), func(card Card) bool { return !s.knownInDeck(card) })
	view := View{
		Decision: s.decision, Turn: s.Turn().Seat, ToAct: s.ToAct(), Hand: s.hand, Offers: s.offers, Claimed: s.claimed, Closing: s.closing,
		Deck: s.deck.Len(), InDeck: inDeck, Unplaced: unplaced.TopFirst(), Discard: s.discard.TopFirst(),
		LegendDeck: s.legendDeck.Len(), River: []LegendView{}, IdleTurns: s.idleTurns, IdleLimit: s.idleLimit(),
	}
	slices.Sort(view.InDeck)
	slices.Sort(view.Unplaced)
	for _, legend := range s.river.List() {
		seen := s.legendView(legend)
		for seat := range s.players {
			if s.kingdoms[seat].metLegends.has(legend) {
				seen.MetBy |= game.Only(seat)
			}
		}
		view.River = append(view.River, seen)
	}
	for seat := range s.players {
		view.Kingdoms = append(view.Kingdoms, s.kingdomView(&s.kingdoms[seat]))
	}
	return view
}

func (s *State) legendView(legend Legend) LegendView {
	return LegendView{Legend: legend, Points: int(s.points[legend]), Own: s.ownPoints.has(legend)}
}

func (s *State) kingdomView(k *kingdom) KingdomView {
	tally := k.tally(&s.points)
	view := KingdomView{ToArrange: []Card{}, Links: k.links(), Legends: []LegendView{}, Score: tally, Total: tally.total()}
	if !k.arranged() {
		view.ToArrange = slices.Clone(k.toArrange[:])
	}
	for cell := range cellCount {
		seen := CellView{Cell: cell, FaceDown: k.faceDown().has(cell)}
		if k.faceUp.has(cell) {
			seen.Card, seen.Corner, seen.Covered = k.cards[cell], k.corners[cell], k.covered.has(cell)
			seen.Tamed = seen.Card == Dragon && k.tamersOf(piece(cell)) != 0
		}
		view.Cells = append(view.Cells, seen)
	}
	for legend := range k.legends.all() {
		view.Legends = append(view.Legends, s.legendView(legend))
	}
	return view
}

// fullView is a view with nothing hidden but the decks.
func fullView(state game.State, _ game.Seat) any {
	s := state.(*State)
	view := s.View(game.Spectator).(View)
	for seat, kingdom := range view.Kingdoms {
		for i, cell := range kingdom.Cells {
			if cell.FaceDown {
				kingdom.Cells[i].Card = s.kingdoms[seat].cards[cell.Cell]
			}
		}
	}
	return view
}
