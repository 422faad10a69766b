package drako

import (
	"slices"

	"tablee/internal/game"
)

// Detail is what a board needs to show a move.
type Detail struct {
	Verb   Verb       `json:"verb"`
	Cell   *Cell      `json:"cell,omitempty"`
	Corner Corner     `json:"corner,omitempty"`
	Legend Legend     `json:"legend,omitempty"`
	Seat   *game.Seat `json:"seat,omitempty" doc:"Whose offer is accepted."`
	Cards  []Laid     `json:"cards,omitempty" doc:"An arrangement: the cards for b2, c2, b3 and c3."`

	Links []Link   `json:"links,omitempty" doc:"The links that the kingdom would gain."`
	Meets []Legend `json:"meets,omitempty" doc:"Legends of the river whose conditions it would come to meet."`
	Gift  int      `json:"gift,omitempty" doc:"What the seat whose offer is accepted would gain."`
	Ends  bool     `json:"ends,omitempty" doc:"It leaves no face-down card, and so ends the game."`
}

// preview returns a seat's kingdom as a move would leave it, as far as is known
// beforehand. An offer is shown as if it were accepted.
func (s *State) preview(seat game.Seat, m move) kingdom {
	k := s.kingdoms[seat]
	switch m.verb() {
	case arrange:
		k.arrange(m.arrangement())
	case take:
		k.lay(m.cell(), s.discard.Top(), m.corner())
	case place:
		k.lay(m.cell(), s.hand, m.corner())
	case explore:
		k.faceUp |= m.cell().bit() // its card is unknown, so it adds no piece
	case orient:
		cell := k.unoriented().first()
		k.lay(cell, k.cards[cell], m.corner())
	case claim:
		k.legends |= m.legend().bit()
	case cover:
		k.cover(m.cell())
	case takeSpider, offer:
		if k.covered != 0 {
			k.uncover()
		}
	}
	return k
}

// Describe implements [game.Notation].
func (s *State) Describe(seat game.Seat, moves []game.Move) game.Description {
	m := move(moves[0])
	before, after := &s.kingdoms[seat], s.preview(seat, m)
	detail := Detail{Verb: m.verb(), Ends: after.faceDown() == 0 && before.faceDown() != 0}
	switch m.verb() {
	case arrange:
		cards := m.arrangement()
		detail.Cards = cards[:]
	case take, place, explore, cover:
		detail.Cell, detail.Corner = new(m.cell()), m.corner()
	case orient:
		detail.Cell, detail.Corner = new(before.unoriented().first()), m.corner()
	case claim:
		detail.Legend = m.legend()
	case accept:
		freed := s.preview(m.seat(), move(moveOf(offer, 0)))
		detail.Seat, detail.Gift = new(m.seat()), freed.tally(&s.points).total()-s.Score(m.seat())
	}

	old := before.links()
	detail.Links = slices.DeleteFunc(after.links(), func(link Link) bool { return slices.ContainsFunc(old, link.sameEnds) })
	if after.faceDown() != 0 { // nothing is claimed after the last card (DRA-41)
		detail.Meets = slices.Collect((after.met(s.riverSet()) &^ before.met(s.riverSet())).all())
	}
	total := after.tally(&s.points).total()
	// Ending the game is fatal to a player who is not ahead.
	fatal := detail.Ends && total <= slices.Max(slices.Delete(s.Scores(), int(seat), int(seat)+1))
	return game.Description{Points: total - s.Score(seat), Fatal: fatal, Detail: detail}
}

func (l Link) sameEnds(other Link) bool {
	return l.Kind == other.Kind && l.Seen == other.Seen && l.Points == other.Points &&
		l.Path[0] == other.Path[0] && l.Path[len(l.Path)-1] == other.Path[len(other.Path)-1]
}
