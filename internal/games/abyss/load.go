package abyss

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"tablee/internal/game"
)

const (
	longestAgenda = 24 // twice what play reaches
	mostCounted   = 100_000
)

// loader fills a state, and keeps the first thing that is wrong.
type loader struct {
	*State
	err error
}

func (l *loader) note(err error) { l.err = cmp.Or(l.err, err) }

func (l *loader) require(holds bool, problem string) bool {
	if !holds {
		l.note(errors.New(problem))
	}
	return holds
}

func (l *loader) card(id CardID) Card {
	card, ok := l.findCard(id)
	if !ok && id != "" {
		l.note(fmt.Errorf("there is no lord or outcast %s", game.Quote(string(id))))
	}
	return card
}

func (l *loader) list(ids []CardID) (cards []Card) {
	for _, id := range ids {
		cards = append(cards, l.card(id))
	}
	return cards
}

func (l *loader) set(ids []CardID) (set Cards) {
	for _, card := range l.list(ids) {
		set.add(card)
	}
	l.require(set.len() == len(ids), "a list of cards has a gap or a repeat")
	return set
}

func loadGame(setup game.Setup, _ game.Version, text json.RawMessage) (game.State, error) {
	s, err := emptyState(setup)
	if err != nil {
		return nil, err
	}
	var in saved
	if err := game.Decode(text, &in); err != nil {
		return nil, err
	}
	l := loader{State: s}
	l.loadTurn(&in)
	l.loadTable(&in)
	l.loadExpansions(&in)
	if l.require(len(in.Players) == setup.Players, "the list of players is not as long as the table") {
		for seat := range s.players {
			l.loadPlayer(seat, &in.Players[seat])
		}
	}
	if l.err == nil {
		l.note(s.Check())
	}
	if l.err != nil {
		return nil, l.err
	}
	return s, nil
}

func (l *loader) loadTurn(in *saved) {
	l.turn, l.turnNumber, l.idleTurns = in.Turn, in.TurnNumber, in.IdleTurns
	l.refillFellShort, l.ending, l.ender = in.FellShort, in.Ending, in.Ender
	l.thisTurn, l.rng = turnFacts{used: l.set(in.Used), vacated: in.Vacated, extraTurn: in.ExtraTurn}, in.Generator
	if l.require(len(in.Agenda) <= longestAgenda, "the agenda is too long") {
		for _, t := range slices.Backward(in.Agenda) {
			l.then(task{t.Step, t.Seat, l.card(t.Card), t.N, t.Others, t.Location, t.Race})
		}
	}
}

func (l *loader) loadTable(in *saved) {
	l.discard, l.threat, l.picked, l.laid = in.Discard, in.Threat, in.Picked, in.Laid
	if l.require(len(in.Deck) <= len(l.deck.cards) && len(in.Track) <= trackLength &&
		!slices.Contains(slices.Concat(in.Deck, in.Track), noAlly),
		"the deck or the track has a gap or too many cards") {
		for _, ally := range slices.Backward(in.Deck) {
			l.deck.push(ally)
		}
		copy(l.track[:], in.Track)
	}
	for race, stack := range in.Council {
		if l.require(race.bit() != 0 && stack == stack.only(race.bit()|1<<Kraken), "a council stack holds a card of another race") {
			l.council[race] = stack
		}
	}
	copy(l.court[:], l.list(in.Court[:]))
	l.topSeen, l.arriving, l.gone = in.TopSeen, l.card(in.Arriving), l.set(in.Gone)
	l.available, l.drawn, l.goneLocations, l.goneTokens, l.theft = in.Available, in.Drawn, in.GoneLocations, in.GoneTokens, in.Theft
	l.note(errors.Join(
		l.decks[LordDeck].Fill("lord_deck", l.list(in.LordDeck)), l.decks[OutcastDeck].Fill("outcast_deck", l.list(in.OutcastDeck)),
		l.locationDeck.Fill("location_deck", in.LocationDeck),
		l.piles[BasePile].Fill("tokens", in.Tokens), l.piles[LeviathanPile].Fill("leviathan_tokens", in.LeviathanTokens)))
}

func (l *loader) loadExpansions(in *saved) {
	l.figure, l.border.borderFacts = in.Figure, in.Border
	l.note(errors.Join(l.loot.deck.Fill("loot_deck", in.LootDeck), l.border.deck.Fill("leviathan_deck", in.LeviathanDeck)))
	for _, g := range in.Sentinels {
		thing := [areaCount]uint8{uint8(l.card(g.Card.ID)), uint8(g.Race), uint8(g.Location)}[g.Area]
		l.require(thing != 0 && l.sentinels.posts[g.Area].thing == 0, "a sentinel stands on nothing, or shares its area (KRA-31)")
		l.sentinels.posts[g.Area] = post{g.Seat, thing}
	}
	for location, cards := range in.Loot {
		for _, loot := range cards {
			l.require(l.loot.on[location]&(1<<loot) == 0, "a sanctuary holds the same loot twice (KRA-41)")
			l.loot.on[location] |= 1 << loot
		}
	}
	for loot, n := range in.GoneLoot {
		l.loot.gone[loot] = n
	}
}

func (l *loader) loadPlayer(seat game.Seat, in *savedPlayer) {
	p := player{
		hand: in.Hand, known: in.Hand.without(in.Unseen), federated: in.Federated, tokens: in.Tokens, locations: in.Locations,
		free: l.set(in.Free), disabled: l.set(in.Disabled),
		owned: l.set(slices.Concat(in.Free, in.Buried, slices.Collect(maps.Keys(in.Under)))),
	}
	for good, n := range in.Goods {
		l.require(n >= 0 && n <= mostCounted, "a count of goods is out of range (ABY-3)")
		p.goods[good] = n
	}
	for id, location := range in.Under {
		l.locationOver[l.card(id)] = location
	}
	l.require(in.Purchases <= 2, "a player buys twice at most (ABY-22)")
	l.seats[seat], l.thisTurn.purchases[seat], l.sentinels.reserve[seat] = p, in.Purchases, in.Sentinels
}
