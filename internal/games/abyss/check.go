package abyss

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/gamekit"
)

// Check implements [game.State].
func (s *State) Check() error {
	for _, check := range [...]func(*State) error{
		(*State).checkAllies, (*State).checkCards, (*State).checkLocations, (*State).checkTokens,
		(*State).checkKraken, (*State).checkBorder, (*State).checkTurn, (*State).checkAgenda,
	} {
		if err := check(s); err != nil {
			return err
		}
	}
	return nil
}

// cardCounts counts components by kind.
type cardCounts [cardCount]int

func countList[T ~uint8](c *cardCounts, lists ...[]T) {
	for _, list := range lists {
		for _, kind := range list {
			c[kind]++
		}
	}
}

func (c *cardCounts) allies(sets ...Allies) {
	for _, set := range sets {
		for ally := range set.all() {
			c[ally]++
		}
	}
}

func (c *cardCounts) cards(set Cards) {
	for card := range set.all() {
		c[card]++
	}
}

func (c *cardCounts) locations(set Locations) {
	for location := range set.all() {
		c[location]++
	}
}

// compareToBox reports the first kind of which the box holds another number (ABY-2).
func (c *cardCounts) compareToBox(box *cardCounts, name func(kind int) any) error {
	for kind := 1; kind < len(c); kind++ {
		if c[kind] != box[kind] {
			return fmt.Errorf("%s appears %d times, and this game holds %d (ABY-2)", name(kind), c[kind], box[kind])
		}
	}
	return nil
}

func (s *State) checkAllies() error {
	var found, box cardCounts
	box.allies(s.ruleset.allies)
	countList(&found, s.deck.list(), s.track[:])
	found.allies(s.discard, s.laid)
	found.allies(s.council[:]...)
	for seat := range s.players {
		p := &s.seats[seat]
		if found.allies(p.hand, p.federated); p.hand[noRace] != 0 || p.federated != p.federated.only(fiveRaces) {
			return fmt.Errorf("seat %d holds a monster, or has federated a kraken (ABY-26, KRA-4)", seat)
		}
	}
	return found.compareToBox(&box, func(kind int) any { return Ally(kind) })
}

func (s *State) checkCards() error {
	var found, box cardCounts
	box.cards(s.ruleset.lords.union(s.outcasts.all()))
	countList(&found, s.court[:], s.decks[LordDeck].List(), s.decks[OutcastDeck].List(), []Card{s.arriving})
	found.cards(s.gone)
	for seat := range s.players {
		p := &s.seats[seat]
		if found.cards(p.owned); p.disabled.without(p.free.onlyLords()).len() > 0 {
			return fmt.Errorf("seat %d has a disabled card that is not a free lord (ABY-54)", seat)
		}
	}
	for deck := range deckCount {
		strays := slices.ContainsFunc(s.decks[deck].List(), func(card Card) bool { return card.isLord() != (deck == LordDeck) })
		if strays || s.topSeen[deck] != 0 && s.decks[deck].Len() == 0 {
			return fmt.Errorf("the deck of %s holds another kind of card, or is empty and has been peeked at", deck)
		}
	}
	return found.compareToBox(&box, func(kind int) any { return s.id(Card(kind)) })
}

func (s *State) checkLocations() error {
	var found, box cardCounts
	box.locations(s.ruleset.locations)
	countList(&found, s.locationDeck.List())
	found.locations(s.available)
	found.locations(s.drawn)
	found.locations(s.goneLocations)
	for seat := range s.players {
		found.locations(s.seats[seat].locations)
	}
	return found.compareToBox(&box, func(kind int) any { return Location(kind) })
}

func (s *State) checkTokens() error {
	var found, box cardCounts
	for pile := range pileCount {
		countList(&found, s.piles[pile].List())
		if slices.ContainsFunc(s.piles[pile].List(), func(token Token) bool { return token.pile() != pile }) {
			return errors.New("a monster token lies in the wrong pile (LEV-3)")
		}
	}
	for token := range tokenCount {
		box[token] = int(s.ruleset.tokens[token])
		found[token] += int(s.goneTokens[token])
		for seat := range s.players {
			found[token] += int(s.seats[seat].tokens[token])
		}
	}
	if t := s.theft; t != (theft{}) && (!s.seated(t.Thief) || !s.seated(t.Victim) || s.seats[t.Thief].tokens[t.Token] == 0) {
		return errors.New("the token remembered as stolen is not its thief's")
	}
	return found.compareToBox(&box, func(kind int) any { return Token(kind) })
}

func (s *State) checkKraken() error {
	var found, box cardCounts
	copy(box[:], s.ruleset.loot[:])
	countList(&found, s.loot.deck.List())
	for loot, n := range s.loot.gone {
		found[loot] += int(n)
	}
	for _, hoard := range s.loot.on {
		for loot := range gamekit.Members[Loot](hoard) {
			found[loot]++
		}
	}
	posts := s.sentinels.posts
	card, race, location := Card(posts[InCourt].thing), Race(posts[InCouncil].thing), Location(posts[InLocations].thing)
	switch {
	case card != noCard && !slices.Contains(s.court[:], card), race > Squid, location != noLocation && !s.available.has(location),
		slices.ContainsFunc(posts[:], func(p post) bool { return !s.seated(p.owner) }):
		return errors.New("a sentinel has no owner, or stands where none can (KRA-31)")
	case slices.Max(s.sentinels.reserve[:]) > 2*sentinelCount:
		return errors.New("a player has too many sentinels (KRA-1)")
	case s.figure.Holder.Len() > 1 || s.figure.Holder&^s.everyone() != 0:
		return errors.New("the Kraken figure has one holder at most (KRA-13)")
	}
	return found.compareToBox(&box, func(kind int) any { return Loot(kind) })
}

func (s *State) checkBorder() error {
	var found cardCounts
	b := &s.border
	countList(&found, b.deck.List(), []Leviathan{b.Incoming})
	for _, lair := range b.Spaces {
		if found[lair.Leviathan]++; lair.Beaten < 0 ||
			lair.Leviathan != noLeviathan && lair.Beaten >= len(lair.Leviathan.face().Resistances) {
			return fmt.Errorf("%s has no health step left (LEV-6)", lair.Leviathan)
		}
	}
	inPlay := b.deck.Len() + b.count() + min(int(b.Incoming), 1)
	switch {
	case slices.Max(found[1:]) > 1 || b.Gone < 0 || inPlay+b.Gone != s.ruleset.leviathans:
		return errors.New("a leviathan is lost or doubled (LEV-4)")
	case b.Fight.Foe != noLeviathan && b.lairOf(b.Fight.Foe) == nil:
		return errors.New("the leviathan being fought is not on the border (LEV-20)")
	case b.Scourge.Len() > 1 || b.Scourge&^s.everyone() != 0:
		return errors.New("the Scourge has one holder at most (LEV-24)")
	}
	return nil
}
