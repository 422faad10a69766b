package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// theft is the token that the Hunter last stole, which its victim remembers.
type theft struct {
	Thief  game.Seat `json:"thief"`
	Victim game.Seat `json:"victim"`
	Token  Token     `json:"token"`
}

// Resample implements [game.Knowledge]. Every exploration card is shown as it leaves the deck, so a player with a good
// memory knows the council, the discard and the hands. Only a hand that has been robbed holds unknown cards (ABY-6).
func (s *State) Resample(viewer game.Seat, seed game.Seed) {
	s.rng = gamekit.NewRand(seed)
	if t := s.agenda.top(); t.step == Pay && t.seat != viewer { // a payment is secret until it is done
		s.agenda.tasks[s.agenda.size-1], s.picked = task{step: Turn, seat: t.seat}, Allies{}
	}
	s.redealHands(viewer)
	s.redealTokens(viewer)
	var seen [deckCount]Card
	for deck := range deckCount {
		if s.topSeen[deck].Has(viewer) {
			seen[deck] = s.decks[deck].Pop()
		}
	}
	s.shuffleHidden()
	for deck, card := range seen {
		if card != noCard {
			s.decks[deck].Push(card)
		}
	}
}

func (s *State) shuffleHidden() {
	gamekit.Reshuffle(&s.rng, s.deck.list())
	for deck := range deckCount {
		s.decks[deck].Reshuffle(&s.rng)
	}
	for pile := range pileCount {
		s.piles[pile].Reshuffle(&s.rng)
	}
	s.locationDeck.Reshuffle(&s.rng)
	s.loot.deck.Reshuffle(&s.rng)
	s.border.deck.Reshuffle(&s.rng)
}

func (s *State) redealHands(viewer game.Seat) {
	var pool Allies
	for seat := range s.opponents(viewer).All() {
		if p := &s.seats[seat]; p.hand != p.known {
			pool.addAll(p.hand.without(p.known))
		}
	}
	for seat := range s.opponents(viewer).All() {
		p := &s.seats[seat]
		unknown := p.hand.len() - p.known.len()
		p.hand = p.known
		for range unknown {
			p.hand.add(pool.takeRandom(&s.rng))
		}
	}
}

func (s *State) redealTokens(viewer game.Seat) {
	if s.agenda.size == 0 { // they have been shown
		return
	}
	if s.theft.Victim != viewer {
		s.theft = theft{}
	}
	var held [maxPlayers][pileCount]int
	for seat := range s.opponents(viewer).All() {
		tokens, kept := &s.seats[seat].tokens, Tokens{}
		if s.theft.Token != noToken && s.theft.Thief == seat {
			tokens[s.theft.Token]--
			kept[s.theft.Token]++
		}
		for token := range tokens.all() {
			s.piles[token.pile()].Push(token)
			held[seat][token.pile()]++
		}
		*tokens = kept
	}
	for pile := range pileCount {
		s.piles[pile].Reshuffle(&s.rng)
		for seat := range s.players {
			for range held[seat][pile] {
				s.seats[seat].tokens[s.piles[pile].Pop()]++
			}
		}
	}
}
