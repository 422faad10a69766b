package abyss

import (
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// fixture is a game on seat A's turn, in which nobody has anything until a case says so.
type fixture struct {
	*State
	t     testing.TB
	setup game.Setup
	begun bool
	// partial is set once exploration cards have been put away, which Check would notice.
	partial bool
	// stacked counts, for each deck, the cards that a case has put on top.
	stacked map[string]int
	events  []game.Entry
}

func setupOf(players int, sets ...string) game.Setup {
	setup := game.Setup{Game: "abyss", Players: players, Options: game.Options{}}
	for _, set := range sets {
		setup.Options[game.OptionID(set)] = "on"
	}
	return setup
}

func newFixture(t testing.TB, setup game.Setup) *fixture {
	match, err := game.Library{Definition()}.Start(setup, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{State: match.State.(*State), t: t, setup: match.Setup, stacked: map[string]int{}}
}

// bare puts back in their decks all the cards of the set-up.
func (g *fixture) bare() *fixture {
	for slot, card := range g.court {
		g.deckOf(card).Push(card)
		g.court[slot] = noCard
	}
	for location := range g.available.all() {
		g.locationDeck.Push(location)
	}
	for seat := range g.players {
		for ally := range g.seats[seat].hand.all() {
			g.deck.push(ally)
		}
		g.seats[seat] = player{}
	}
	for space, lair := range g.border.Spaces {
		if g.border.Spaces[space] = (Lair{}); lair.Leviathan != noLeviathan {
			g.border.deck.Push(lair.Leviathan)
		}
	}
	slices.Sort(g.locationDeck.List())
	slices.Reverse(g.locationDeck.List()) // plain tiles on top
	g.available, g.agenda, g.turnNumber, g.idleTurns = 0, agenda{}, 0, 0
	return g
}

// begin fills the court from the bottom of the deck, unless the case has laid it out, and starts A's turn.
func (g *fixture) begin() {
	if g.begun {
		return
	}
	for slot := range g.court {
		if g.stacked["court"] == 0 {
			g.court[slot] = g.takeCard(string(g.id(g.decks[LordDeck].List()[0])))
		}
	}
	g.begun, g.turnNumber = true, g.idleTurns
	g.then(task{step: BeginTurn})
	g.advance()
	g.applying = applyContext{}
}

func (g *fixture) deckOf(card Card) *gamekit.Deck[Card] { return &g.decks[min(card/firstOutcast, 1)] }

func (g *fixture) takeCard(id string) Card {
	card, ok := g.findCard(CardID(id))
	if ok {
		g.deckOf(card).Remove(card)
	} else if id != "_" {
		g.t.Fatalf("there is no card %s", id)
	}
	return card
}

func (g *fixture) takeAllyCard(id string) Ally {
	ally := named(allyEnum, id)
	i := slices.Index(g.deck.list(), ally)
	_ = slices.Delete(g.deck.list(), i, i+1)
	g.deck.size--
	return ally
}

func take[T ~uint8](deck *gamekit.Deck[T], enum gamekit.Enum[T], id string) T {
	deck.Remove(named(enum, id))
	return named(enum, id)
}

// trim leaves the top n cards of a deck.
func trim[T ~uint8](deck *gamekit.Deck[T], n int, away func(T)) {
	for deck.Len() > n {
		card := deck.List()[0]
		deck.Remove(card)
		away(card)
	}
}

func number(word string) int { return sheet.Row{"n": word}.Int("n") }

func seatOf(word string) game.Seat { return game.Seat(word[0] - 'A') }

// give sets up one of a player's things.
func (g *fixture) give(seat game.Seat, thing string, words []string) {
	p := &g.seats[seat]
	if good, ok := goodEnum.Find(thing); ok {
		p.goods[good] = number(words[0])
		g.figure.Before[seat] = p.goods[Nebulis]
		return
	}
	location := noLocation
	if thing == "location" {
		location, words = take(&g.locationDeck, locationEnum, words[0]), words[1:]
		p.locations |= location.bit()
	}
	for _, id := range words {
		switch loot, isLoot := lootEnum.Find(id); {
		case thing == "hand":
			p.receive(g.takeAllyCard(id))
		case thing == "federated":
			p.federated.add(g.takeAllyCard(id))
		case thing == "tokens":
			p.tokens[take(&g.piles[named(tokenEnum, id).pile()], tokenEnum, id)]++
		case thing == "kills":
			g.border.Kills[seat], g.border.Scourge = number(id), game.Only(seat)
		case thing == "figure":
			g.figure.Holder = game.Only(seat)
		case thing == "sentinel":
			m, _ := g.Parse(strings.ReplaceAll(id, "=", " "))
			g.sentinels.reserve[seat]++
			g.placeSentinel(task{seat: seat}, move(m))
		case isLoot:
			g.loot.deck.Remove(loot)
			g.loot.on[location] |= 1 << loot
		default: // free, disabled or under the location
			card := g.takeCard(id)
			if p.owned.add(card); thing == "disabled" {
				p.disabled.add(card)
			}
			if g.locationOver[card] = location; location == noLocation {
				p.free.add(card)
			}
		}
	}
}

// lay sets up something on the table. Decks are listed top first.
func (g *fixture) lay(thing string, words []string) {
	if thing == "left" {
		g.leave(words[0], number(words[1]))
		return
	}
	g.stacked[thing] += len(words)
	for i, id := range slices.Backward(words) {
		switch thing {
		case "court":
			g.court[courtSize-len(words)+i] = g.takeCard(id)
		case "deck":
			g.deck.push(g.takeAllyCard(id))
		case "discard":
			g.discard.add(g.takeAllyCard(id))
		case "council":
			g.council[named(allyEnum, id).race()].add(g.takeAllyCard(id))
		case "cards":
			card := g.takeCard(id)
			g.deckOf(card).Push(card)
		case "tiles":
			g.locationDeck.Push(take(&g.locationDeck, locationEnum, id))
		case "available":
			g.available |= take(&g.locationDeck, locationEnum, id).bit()
		case "loot":
			g.loot.deck.Push(take(&g.loot.deck, lootEnum, id))
		case "tokens":
			pile := &g.piles[named(tokenEnum, id).pile()]
			pile.Push(take(pile, tokenEnum, id))
		case "border": // SPACE=LEVIATHAN=BEATEN
			parts := strings.Split(id+"=0", "=")
			g.border.Spaces[named(spaceEnum, parts[0])] = Lair{take(&g.border.deck, leviathanEnum, parts[1]), number(parts[2])}
		case "threat":
			g.threat = number(id)
		case "idle":
			g.idleTurns = number(id)
		default:
			g.t.Fatalf("cannot lay out %s", thing)
		}
	}
}

func (g *fixture) leave(deck string, n int) {
	switch deck {
	case "deck":
		var kept explorationDeck
		for _, ally := range g.deck.list()[int(g.deck.size)-n:] {
			kept.push(ally)
		}
		for _, ally := range g.deck.list()[:int(g.deck.size)-n] {
			if ally == monster && g.ruleset.leviathans > 0 { // LEV-16 counts on them
				g.discard.add(ally)
			}
		}
		g.deck, g.partial = kept, true
	case "lords", "outcasts":
		trim(&g.decks[named(deckEnum, deck)], n, g.gone.add)
	case "tiles":
		trim(&g.locationDeck, n, func(l Location) { g.goneLocations |= l.bit() })
	case "tokens":
		trim(&g.piles[BasePile], n, func(t Token) { g.goneTokens[t]++ })
	case "loot":
		trim(&g.loot.deck, n, func(l Loot) { g.loot.gone[l]++ })
	}
}

// loadDice seeds the generator so that the next rolls are these.
func (g *fixture) loadDice(words []string) {
	for seed := game.SeedNumber(0); ; seed++ {
		g.rng = gamekit.NewRand(seed.Seed())
		if trial := g.rng; !slices.ContainsFunc(words, func(word string) bool { return 1+trial.IntN(6) != number(word) }) {
			return
		}
	}
}

// recruit hands the seat a payment from the bottom of the deck, and plays it, for the cases in which it does not matter.
func (g *fixture) recruit(seat game.Seat, id string) {
	card, _ := g.findCard(CardID(id))
	if !slices.Contains(g.court[:], card) {
		g.gone.add(g.court[0])
		g.court[0] = g.takeCard(id)
	}
	needed, first, text := g.requirementFor(seat, card), max(g.face(card).required, Jellyfish), "recruit "+id
	for i, worth := 0, 0; i < needed.races || worth < needed.total; i++ {
		var spare Allies
		for _, ally := range g.deck.list()[:int(g.deck.size)-g.stacked["deck"]] {
			spare.add(ally)
		}
		ally := g.takeAllyCard(spare.highest((first-1+Race(i%needed.races))%5 + 1).String())
		g.seats[seat].receive(ally)
		worth, text = worth+ally.value(), text+"; pay "+ally.String()
	}
	g.play(seat, text+"; done")
	if g.agenda.top().step == Federate {
		g.play(seat, game.MoveNames(g.State, seat)[0])
	}
}

func (g *fixture) play(seat game.Seat, text string) {
	outcome, err := game.Play(g.State, seat, text)
	if err == nil && !g.partial {
		err = outcome.State.Check()
	}
	if err != nil {
		g.t.Fatalf("%s: %v", text, err)
	}
	g.State, g.events = outcome.State.(*State), append(g.events, outcome.Events...)
}
