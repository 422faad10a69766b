package abyss

import (
	"slices"

	"tablee/internal/game"
)

const (
	refillAt     = 2 // ABY-46
	refillPearls = 2
)

// Deck is one of the decks from which the court is dealt.
type Deck uint8

// The decks.
const (
	LordDeck Deck = iota
	OutcastDeck
	deckCount
)

func init() {
	steps[TendCourt] = step{run: (*State).updateCourt}
}

// emptySlot gives the slot that the next card goes to, or -1 (ABY-45).
func (s *State) emptySlot() int {
	slot := courtSize - 1
	for slot >= 0 && s.court[slot] != noCard {
		slot--
	}
	return slot
}

func (s *State) canDeal(deck Deck) bool { return s.decks[deck].Len() > 0 && s.emptySlot() >= 0 }

func (s *State) takeTop(deck Deck) Card {
	s.topSeen[deck] = 0
	s.markRevealing()
	return s.decks[deck].Pop()
}

func (s *State) dealTo(slot int, deck Deck) {
	s.court[slot] = s.takeTop(deck)
	emit(s, CardDealt{Card: s.name(s.court[slot]), Slot: slot + 1})
}

func (s *State) deal(deck Deck) { s.dealTo(s.emptySlot(), deck) }

func (s *State) fillCourt() {
	for s.canDeal(LordDeck) {
		s.deal(LordDeck)
	}
}

func (s *State) plotMoves(seat game.Seat, buf []game.Move) []game.Move {
	for deck := range deckCount {
		if s.seats[seat].goods[Pearls] > 0 && s.canDeal(deck) {
			buf = append(buf, moveOf(toPlot, deck))
		}
	}
	return buf
}

// plot pays a pearl for one more card at court (ABY-11, DEP-10).
func (s *State) plot(seat game.Seat, deck Deck) {
	s.lose(seat, Pearls, 1, because(forPlot))
	s.deal(deck)
}

// courtOpenTo gives the cards of the court that a seat may take.
func (s *State) courtOpenTo(seat game.Seat) (open Cards) {
	for _, card := range s.court {
		open.add(card)
	}
	open.remove(Card(s.sentinels.barred(seat, InCourt)))
	return open
}

// vacate takes a card from the court, and returns its slot.
func (s *State) vacate(card Card) int {
	slot := slices.Index(s.court[:], card)
	s.court[slot] = noCard
	s.recall(InCourt, uint8(card))
	return slot
}

// takeCard takes a card from the court or from the top of its deck, on its way to a player.
func (s *State) takeCard(seat game.Seat, card Card) {
	atCourt := slices.Contains(s.court[:], card)
	switch {
	case atCourt:
		s.vacate(card)
		s.thisTurn.vacated = true
	case card.isLord():
		s.takeTop(LordDeck)
	default:
		s.takeTop(OutcastDeck)
	}
	s.arriving = card
	emit(s, CardSummoned{Seat: seat, Card: s.name(card), FromDeck: !atCourt})
}

// updateCourt slides the court, and refills it if it is down to two cards (ABY-46, ABY-47).
func (s *State) updateCourt(t task) {
	if !s.thisTurn.vacated { // DEP-74
		return
	}
	s.thisTurn.vacated = false
	old, left := s.court, 0
	s.court = [courtSize]Card{}
	for _, card := range slices.Backward(old[:]) {
		if card != noCard {
			left++
			s.court[courtSize-left] = card
		}
	}
	if s.court != old {
		emit(s, CourtSlid{})
	}
	if left <= refillAt {
		s.gain(t.seat, Pearls, refillPearls, because(forRefill))
		s.runHooks(beforeRefill, t.seat)
		s.fillCourt()
		s.refillFellShort = s.refillFellShort || s.emptySlot() >= 0
	}
}
