package conspiracy

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// Positions are written as in the rules: a lord is a colour letter and a value
// ("B6"), "R1[seven]" bears a location, "/" only marks a new row, and decks are
// listed top first. Cards that a position does not name lie at the bottom of
// their deck.

const (
	A Side = iota
	B
	C
	D
)

type fixture struct {
	*State
	t      *testing.T
	setup  game.Setup
	events []game.Entry // of the latest play
	final  bool

	lordTop, locationTop     string
	lordsLeft, locationsLeft int
}

type clause func(*fixture)

func given(t *testing.T, players int, clauses ...clause) *fixture {
	t.Helper()
	setup, err := Definition().Info.Setup(players, nil)
	if err != nil {
		t.Fatal(err)
	}
	g := &fixture{State: emptyState(setup), t: t, setup: setup, lordsLeft: -1, locationsLeft: -1}
	g.turnNumber, g.decision = 1, Recruit
	for _, apply := range clauses {
		apply(g)
	}
	g.dealLords()
	g.dealLocations()
	if g.legendOnTurn() {
		g.decision = noDecision
		p := play{State: g.State, log: new(game.Log)}
		for p.legendRecruits(); g.decision == noDecision; {
			p.advanceOnce()
		}
		g.events = p.log.Entries()
	}
	g.sound()
	return g
}

// against starts a solo position on the human's turn.
func against(t *testing.T, opponent string, clauses ...clause) *fixture {
	t.Helper()
	return given(t, 1, append([]clause{func(g *fixture) { g.opponent = opponentEnum.Must(opponent) }}, clauses...)...)
}

// itsTurn runs the opponent's procedure from a solo position.
func itsTurn(t *testing.T, opponent string, clauses ...clause) *fixture {
	t.Helper()
	return against(t, opponent, append(clauses, onTurn(legend))...)
}

func onTurn(side Side) clause        { return func(g *fixture) { g.turn = side } }
func master(side Side) clause        { return func(g *fixture) { g.pearlMaster = side } }
func lordDeck(top string) clause     { return func(g *fixture) { g.lordTop = top } }
func locationDeck(top string) clause { return func(g *fixture) { g.locationTop = top } }
func display(ids string) clause      { return func(g *fixture) { g.display = setOf(locationList(ids)) } }
func holdingReplay(g *fixture)       { g.replay.held = true }
func withBonus(g *fixture)           { g.bonus, g.setup.Options[optionBonus] = true, "on" }

// lordsLeft cuts the lord deck to this size; the other lords go to their piles.
func lordsLeft(n int) clause { return func(g *fixture) { g.lordsLeft = n } }

// locationsLeft cuts the location deck; the other cards go to the display.
func locationsLeft(n int) clause { return func(g *fixture) { g.locationsLeft = n } }

func piles(text string) clause {
	return func(g *fixture) {
		for _, lord := range lordList(text) {
			g.discard(lord)
		}
	}
}

func has(side Side, text string) clause {
	return func(g *fixture) {
		for _, word := range strings.Fields(strings.ReplaceAll(text, "/", " ")) {
			slot := savedSlot{Lord: lordList(word[:2])[0]}
			if len(word) > 2 {
				slot.Location = locationList(word[3 : len(word)-1])[0]
			}
			if err := g.loadSlot(side, slot); err != nil {
				g.t.Fatal(err)
			}
		}
	}
}

func lordList(text string) (lords []Lord) {
	for _, word := range strings.Fields(text) {
		r, isValue := rankOfValue(word[1:])
		colour := strings.IndexByte("YRGBP", word[0])
		if !isValue || colour < 0 {
			panic("no lord " + word)
		}
		lords = append(lords, lordOf(Colour(colour), r))
	}
	return lords
}

func locationList(text string) (locations []Location) {
	for _, id := range strings.Fields(text) {
		locations = append(locations, locationEnum.Must(id))
	}
	return locations
}

func short(lords ...Lord) string {
	var words []string
	for _, lord := range lords {
		words = append(words, fmt.Sprintf("%c%d", "YRGBP"[lord.colour()], lord.card().value))
	}
	return strings.Join(words, " ")
}

func (g *fixture) dealLords() {
	cards := lordList(g.lordTop)
	var used [lastLord + 1]int
	for _, lord := range slices.Concat(cards, g.chambers[A].lords[:], g.chambers[B].lords[:],
		g.chambers[C].lords[:], g.chambers[D].lords[:]) {
		used[lord]++
	}
	for lord := firstLord; lord <= lastLord; lord++ {
		for range lord.card().copies - used[lord] - int(g.piles[lord.colour()].counts[lord.rank()]) {
			if g.lordsLeft >= 0 && len(cards) >= g.lordsLeft {
				g.discard(lord)
			} else {
				cards = append(cards, lord)
			}
		}
	}
	if err := g.lordDeck.Fill("deck", cards); err != nil {
		g.t.Fatal(err)
	}
}

func (g *fixture) dealLocations() {
	cards := locationList(g.locationTop)
	used := g.display | setOf(cards)
	for side := range g.sides {
		used |= setOf(g.chambers[side].locations[:])
	}
	for location := range (g.locationsInBox() &^ used).all() {
		if g.locationsLeft >= 0 && len(cards) >= g.locationsLeft {
			g.display.add(location)
		} else {
			cards = append(cards, location)
		}
	}
	if err := g.locationDeck.Fill("deck", cards); err != nil {
		g.t.Fatal(err)
	}
}

func (g *fixture) failf(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("%s\n%s", fmt.Sprintf(format, args...), gametest.Situation(g, g.decider()))
}

func (g *fixture) sound() {
	g.t.Helper()
	if err := g.Check(); err != nil {
		g.failf("%v", err)
	}
}

// play plays moves by their public names, each as a step, for whoever decides.
func (g *fixture) play(moves ...string) *fixture {
	g.t.Helper()
	g.events = nil
	for _, name := range moves {
		outcome, err := game.Play(g.State, g.decider(), name)
		if err != nil {
			g.failf("%q: %v", name, err)
		}
		g.State, g.final = outcome.State.(*State), outcome.Finality.Final()
		g.events = append(g.events, outcome.Events...)
		g.sound()
	}
	return g
}

// places has the side on turn draw this lord from the top of the deck.
func (g *fixture) places(word string) *fixture {
	g.t.Helper()
	lord := lordList(word)[0]
	if !slices.Contains(g.lordDeck.List(), lord) {
		g.failf("%s is not in the deck", word)
	}
	g.lordDeck.Remove(lord)
	g.lordDeck.Push(lord)
	return g.play("draw 1")
}

// until plays the first legal move while another side is on turn or mid-turn.
func (g *fixture) until(side Side) *fixture {
	g.t.Helper()
	for g.turn != side || g.decision != Recruit {
		g.play(game.MoveNames(g, g.decider())[0])
	}
	return g
}

// again gives the turn back to A, as if the others had played.
func (g *fixture) again() {
	g.t.Helper()
	want(g, "decision", g.decision, Recruit)
	g.turn = A
}

func want[T comparable](g *fixture, what string, got, wanted T) {
	g.t.Helper()
	if got != wanted {
		g.failf("%s: got %v, want %v", what, got, wanted)
	}
}

func (g *fixture) wantMoves(names ...string) {
	g.t.Helper()
	want(g, "moves", strings.Join(game.MoveNames(g, g.decider()), ", "), strings.Join(names, ", "))
}

func (g *fixture) wantAsked(side Side, decision Decision) {
	g.t.Helper()
	want(g, "side and decision", fmt.Sprint(g.turn, " ", g.decision), fmt.Sprint(side, " ", decision))
}

func (g *fixture) wantRefused(name string, code game.Code, rule game.RuleID) {
	g.t.Helper()
	if err := gametest.CheckRefused(g.State, g.decider(), name, code, rule); err != nil {
		g.failf("%v", err)
	}
}

func (g *fixture) wantChamber(side Side, text string) {
	g.t.Helper()
	var words []string
	for _, slot := range g.chamberView(side).Slots {
		word := short(slot.Lord)
		if slot.FaceDown {
			word += "[?]"
		} else if slot.Location != noLocation {
			word += "[" + slot.Location.String() + "]"
		}
		words = append(words, word)
	}
	want(g, "chamber", strings.Join(words, " "), strings.ReplaceAll(text, " /", ""))
}

// wantPiles lists every pile, by colour and then by value.
func (g *fixture) wantPiles(text string) {
	g.t.Helper()
	var lords []Lord
	for colour := range g.piles {
		lords = slices.AppendSeq(lords, g.piles[colour].all())
	}
	want(g, "piles", short(lords...), text)
}

func (g *fixture) wantWaiting(text string) {
	g.t.Helper()
	want(g, "waiting lords", short(slices.Collect(g.waiting.all())...), text)
}

func (g *fixture) wantDisplay(ids string) {
	g.t.Helper()
	want(g, "display", g.display, setOf(locationList(ids)))
}

func (g *fixture) wantPearls(side Side, pearls int, holder Side) {
	g.t.Helper()
	want(g, "pearls", int(g.chambers[side].pearls), pearls)
	want(g, "Pearl Master", g.pearlMaster, holder)
}

func (g *fixture) wantFree() {
	g.t.Helper()
	want(g, "decision", g.decision, Recruit)
	want(g, "forced draw", g.forcedDraw(), 0)
}

// sent is all that a seat is sent of the state and of the latest play.
func (g *fixture) sent(seat game.Seat) string {
	moves, plans := game.Offers(g, seat)
	text, _ := json.Marshal([]any{g.View(seat), moves, plans, game.EventsFor(g.events, seat)})
	return string(text)
}

// happened counts the events of a type in the latest play.
func (g *fixture) happened(event game.Event) int {
	return strings.Count(fmt.Sprintf("%s", game.EventsFor(g.events, game.Spectator)), fmt.Sprintf(`"type":%q`, event.Type()))
}
