package abyss

import (
	"tablee/internal/game"
)

// Effect is a word of the vocabulary in which outcasts' powers are written (DEP-72).
type Effect uint8

const (
	noEffect Effect = iota
	gainPearls
	stealPearls
	stealAllies
	drawAllies
	monsterTokens
	federateMore
	peek
	discount
	bonus
	lordPower
	effectCount
)

var outcastPowers [effectCount]power

func init() {
	outcastPowers = [effectCount]power{
		gainPearls:    {resolve: func(s *State, t task) { s.gain(t.seat, Pearls, s.outcast(t.card).n, by(t.card)) }},
		stealPearls:   {resolve: steal},
		stealAllies:   {resolve: steal},
		drawAllies:    {resolve: turnUpAllies, usable: canTurnUpAllies},
		monsterTokens: {resolve: func(s *State, t task) { s.earn(t.seat, s.outcast(t.card).n) }},
		federateMore:  {resolve: func(s *State, t task) { s.thenTimes(t.as(FederateMore), s.outcast(t.card).n) }},
		peek:          {resolve: peekAtDeck},
		lordPower:     {resolve: func(s *State, t task) { lordPowers[lordNamed(s.outcast(t.card).arg)].resolve(s, t) }},
	}
	steps[OutcastPower] = step{run: func(s *State, t task) { s.resolve(t.seat, t.card) }}
	steps[Rob] = step{rule: "DEP-72", moves: robMoves, answer: func(s *State, t task, m move) {
		rob(s, t, game.Only(m.seat()))
	}, ask: ifSeveral}
	steps[KeepAllies] = step{rule: "DEP-73", moves: keepMoves, answer: keepAlly, run: keepTheRest, ask: ifSeveral}
	steps[FederateMore] = step{rule: "DEP-72", moves: federateMoreMoves, answer: federateOneMore}
}

// triggerOutcasts resolves a seat's free outcasts of one timing (DEP-71).
func (s *State) triggerOutcasts(seat game.Seat, timing Timing) {
	for card := range s.seats[seat].free.onlyOutcasts().all() {
		if s.face(card).timing == timing {
			s.then(task{step: OutcastPower, seat: seat, card: card})
		}
	}
}

func triggersOpponents(timing Timing) hook {
	return func(s *State, actor game.Seat) {
		for seat := s.after(actor); seat != actor; seat = s.after(seat) {
			s.triggerOutcasts(seat, timing)
		}
	}
}

// effectTotal adds up n over a seat's free outcasts that have an effect with this arg.
func (s *State) effectTotal(seat game.Seat, effect Effect, arg string) (n int) {
	for card := range s.seats[seat].free.onlyOutcasts().all() {
		if o := s.outcast(card); o.effect == effect && (o.arg == arg || o.arg == "all") {
			n += o.n
		}
	}
	return n
}

// discount is what a seat's outcasts take off a card's total.
func (s *State) discount(seat game.Seat, card Card) int {
	if s.seats[seat].free.outcasts == 0 {
		return 0
	}
	if card.isLord() {
		return s.effectTotal(seat, discount, LordDeck.String())
	}
	return s.effectTotal(seat, discount, OutcastDeck.String())
}

// outcastPoints is the points of a seat's outcasts, with any bonus (DEP-51).
func (s *State) outcastPoints(seat game.Seat) int {
	p := &s.seats[seat]
	points := 0
	for card := range p.free.onlyOutcasts().all() {
		points += s.outcast(card).endBonus(p.locations)
	}
	for card := range p.owned.onlyOutcasts().all() {
		points += s.face(card).points
	}
	return points
}

func steal(s *State, t task) {
	if s.outcast(t.card).arg == "each" {
		rob(s, t, s.opponents(t.seat))
	} else {
		s.then(t.as(Rob))
	}
}

func robMoves(s *State, t task, buf []game.Move) []game.Move {
	wantsPearls := s.outcast(t.card).effect == stealPearls
	for victim := range s.opponents(t.seat).All() {
		if p := &s.seats[victim]; wantsPearls && p.goods[Pearls] > 0 || !wantsPearls && !p.hand.empty() {
			buf = append(buf, moveOf(toTarget, victim))
		}
	}
	return buf
}

func rob(s *State, t task, victims game.Seats) {
	o, pearls := s.outcast(t.card), 0
	for victim := range victims.All() {
		if o.effect == stealPearls {
			pearls += s.give(victim, t.seat, Pearls, o.n, t.card)
		} else {
			s.stealAllies(t.seat, victim, o.n)
		}
	}
	s.gained(t.seat, Pearls, pearls)
}

// stealAllies moves cards that only thief and victim see, so the others lose track of the victim's hand.
func (s *State) stealAllies(thief, victim game.Seat, n int) {
	robbed := &s.seats[victim]
	public := AlliesStolen{Seat: thief, Victim: victim, Count: min(n, robbed.hand.len())}
	if public.Count == 0 {
		return
	}
	secret := public
	for range public.Count {
		secret.Allies.add(robbed.hand.takeRandom(&s.rng))
	}
	robbed.known = Allies{}
	s.seats[thief].hand.addAll(secret.Allies)
	emitPrivate(s, game.Only(thief)|game.Only(victim), secret, public)
}

func canTurnUpAllies(s *State, t task) bool {
	return s.seats[t.seat].goods[Pearls] >= s.outcast(t.card).price && s.anyAllyLeft()
}

// turnUpAllies shows allies, of which the owner keeps some (DEP-73).
func turnUpAllies(s *State, t task) {
	o := s.outcast(t.card)
	s.lose(t.seat, Pearls, o.price, by(t.card))
	for s.alliesLaid() < o.shown && s.anyAllyLeft() {
		s.turnUp(t.seat)
	}
	s.thenTimes(t.as(KeepAllies), o.n)
}

func (s *State) alliesLaid() int { return s.laid.len() - s.laid.count(monster) }

func keepMoves(s *State, t task, buf []game.Move) []game.Move {
	if t.n == 0 || s.alliesLaid() <= int(t.n) {
		return buf
	}
	return forAllies(buf, toKeep, s.laid)
}

func keepAlly(s *State, t task, m move) {
	s.keepLaid(t.seat, m.ally())
	t.n--
	s.then(t)
}

func keepTheRest(s *State, t task) {
	for ally := range s.laid.all() {
		if t.n > 0 && ally != monster {
			s.keepLaid(t.seat, ally)
		}
	}
	s.discardLaid(t.seat)
}

// federateMoreMoves asks even a player who holds only krakens, since skipping them would reveal that (ABY-15).
func federateMoreMoves(s *State, t task, buf []game.Move) []game.Move {
	hand := s.seats[t.seat].hand
	if hand.empty() {
		return buf
	}
	return append(forAllies(buf, toFederate, hand.only(fiveRaces)), toDecline.asMove())
}

func federateOneMore(s *State, t task, m move) {
	if m.verb() == toFederate {
		s.federateFromHand(t.seat, m.ally())
		s.thenTimes(t, int(t.n)-1)
	}
}

// peekAtDeck shows the owner the top of a deck (DEP-74).
func peekAtDeck(s *State, t task) {
	if deck := named(deckEnum, s.outcast(t.card).arg); s.decks[deck].Len() > 0 {
		s.topSeen[deck] |= game.Only(t.seat)
		s.markRevealing()
		emit(s, Peeked{Seat: t.seat, Deck: deck})
	}
}

// peekedBy gives the cards that a seat may recruit from the top of a deck.
func (s *State) peekedBy(seat game.Seat) (cards Cards) {
	for deck := range deckCount {
		if s.topSeen[deck].Has(seat) && s.effectTotal(seat, peek, deck.String()) > 0 {
			cards.add(s.decks[deck].Top())
		}
	}
	return cards
}
