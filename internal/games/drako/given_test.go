package drako

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// Kingdoms are written as on a score sheet, with "//" between rows. "?" is some
// face-down base card, "?dra" a face-down dragon, and "*" some face-up base card.
// Piles are listed top first. The modules that a position's cards need are on.

const (
	P1 game.Seat = iota
	P2
	P3
	P4
)

// square is a kingdom with only its starting square face up.
func square(cards string) string {
	w := strings.Fields(cards)
	return fmt.Sprintf("? ? ? ? // ? %s %s ? // ? %s %s ? // ? ? ? ?", w[0], w[1], w[2], w[3])
}

type fixture struct {
	*State
	t        *testing.T
	setup    game.Setup
	events   []game.Entry // of the latest play
	finality game.Finality
}

// position is what the clauses say, before the other cards are dealt.
type position struct {
	players           int
	kingdoms          [maxPlayers]string
	deck, discard     string
	wholeDeck         bool
	river, legendDeck string
	legendsGone       bool
	idleTurns         int
}

type clause func(*position)

func players(n int) clause                   { return func(p *position) { p.players = n } }
func has(seat game.Seat, text string) clause { return func(p *position) { p.kingdoms[seat] = text } }
func discard(top string) clause              { return func(p *position) { p.discard = top } }
func idleTurns(n int) clause                 { return func(p *position) { p.idleTurns = n } }

// deckTop stacks the deck, above the cards that the position does not name.
func deckTop(top string) clause { return func(p *position) { p.deck = top } }

// deck lists the whole deck; the cards not named lie low in the discard.
func deck(all string) clause { return func(p *position) { p.deck, p.wholeDeck = all, true } }

// river lists the whole river, which is otherwise empty.
func river(ids string) clause      { return func(p *position) { p.river = ids } }
func legendDeck(top string) clause { return func(p *position) { p.legendDeck = top } }

// noLegendDeck gives P2 every legend that is not in the river.
func noLegendDeck(p *position) { p.legendsGone = true }

func setupOf(t testing.TB, players int, on modules) game.Setup {
	t.Helper()
	value := map[bool]string{false: "off", true: "on"}
	setup, err := Definition().Info.Setup(players,
		game.Options{optionSpiders: value[on.spiders], optionMixed: value[on.mixed], optionLegends: value[on.legends]})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// dealt is a new game, before anyone has arranged.
func dealt(t *testing.T, players int, on modules, seed game.SeedNumber) *fixture {
	t.Helper()
	setup := setupOf(t, players, on)
	state, err := Definition().New(setup, seed.Seed())
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{State: state.(*State), t: t, setup: setup}
}

// given is a position at the start of P1's turn.
func given(t *testing.T, clauses ...clause) *fixture {
	t.Helper()
	p := position{players: 2}
	for _, apply := range clauses {
		apply(&p)
	}
	named := strings.ReplaceAll(fmt.Sprint(p.kingdoms, p.deck, " ", p.discard), "//", "")
	setup := setupOf(t, p.players, modules{
		spiders: strings.Contains(named, "spi"), mixed: strings.Contains(named, "/"),
		legends: legendSet(legendList(p.river))&newLegends != 0,
	})
	g := &fixture{State: bareTable(setup), t: t, setup: setup}
	g.decision, g.turnNumber, g.idleTurns = TurnStart, 1, p.idleTurns
	g.dealCards(&p)
	g.dealLegends(&p)
	g.sound()
	return g
}

func (g *fixture) dealCards(p *position) {
	inDeck, inDiscard := cardList(p.deck), cardList(p.discard)
	used := slices.Concat(inDeck, inDiscard)
	for seat := range g.players {
		if p.kingdoms[seat] == "" {
			p.kingdoms[seat] = square("* * * *")
		}
		g.kingdoms[seat] = kingdomOf(p.kingdoms[seat])
		if used = append(used, g.kingdoms[seat].cards[:]...); g.kingdoms[seat].covered != 0 {
			used = append(used, Spider)
		}
	}
	var rest []Card
	for card := firstCard; card <= Spider; card++ {
		for range g.copies(card) - count(used, card) {
			rest = append(rest, card)
		}
	}
	for _, filler := range []string{"*", "?"} {
		for seat := range g.players {
			for cell, word := range cellWords(p.kingdoms[seat]) {
				if word != filler {
					continue
				}
				if g.kingdoms[seat].cards[cell] = rest[0]; filler == "*" {
					g.kingdoms[seat].lay(Cell(cell), rest[0], noCorner)
				}
				rest = rest[1:]
			}
		}
	}
	if p.wholeDeck {
		inDiscard = append(inDiscard, rest...)
	} else {
		inDeck = append(inDeck, rest...)
	}
	if err := errors.Join(g.deck.Fill("deck", inDeck), g.discard.Fill("discard", inDiscard)); err != nil {
		g.t.Fatal(err)
	}
}

func (g *fixture) dealLegends(p *position) {
	inRiver, inDeck := legendList(p.river), legendList(p.legendDeck)
	if rest := g.legendsInBox() &^ legendSet(inRiver) &^ legendSet(inDeck); p.legendsGone {
		g.kingdoms[P2].legends = rest
	} else {
		inDeck = slices.AppendSeq(inDeck, rest.all())
	}
	for _, legend := range inRiver {
		g.river.Push(legend)
	}
	if err := g.legendDeck.Fill("legend deck", inDeck); err != nil {
		g.t.Fatal(err)
	}
}

func cellWords(text string) []string { return strings.Fields(strings.ReplaceAll(text, "//", " ")) }

func kingdomOf(text string) (k kingdom) {
	words := cellWords(text)
	if len(words) != int(cellCount) {
		panic("not 16 cells: " + text)
	}
	for cell, word := range words {
		if word == "?" || word == "*" {
			continue
		}
		if hidden, ok := strings.CutPrefix(word, "?"); ok {
			k.cards[cell] = cardList(hidden)[0]
			continue
		}
		typed, err := parseCell(word)
		if err = errors.Join(err, k.addTyped(Cell(cell), typed)); err != nil {
			panic(err)
		}
	}
	return k
}

func cardList(text string) (cards []Card) {
	for word := range strings.FieldsSeq(text) {
		card, err := parseCard(word)
		if strings.Contains(word, "/") {
			var typed savedCell
			typed, err = parseCell(word + ":ne")
			card = typed.Card
		}
		if err != nil {
			panic(err)
		}
		cards = append(cards, card)
	}
	return cards
}

func legendList(ids string) (legends []Legend) {
	for id := range strings.FieldsSeq(ids) {
		legends = append(legends, legendEnum.Must(id))
	}
	return legends
}

func count(cards []Card, card Card) int {
	return len(slices.DeleteFunc(slices.Clone(cards), func(other Card) bool { return other != card }))
}

// spaced writes a list with no brackets.
func spaced[T any](list []T) string { return strings.Trim(fmt.Sprint(list), "[]") }

// decider is the first seat that is to act.
func (g *fixture) decider() game.Seat {
	for seat := range g.ToAct().All() {
		return seat
	}
	return g.turn
}

func (g *fixture) moves() []string { return game.MoveNames(g, g.decider()) }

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
		g.playAs(g.decider(), name)
	}
	return g
}

func (g *fixture) playAs(seat game.Seat, name string) {
	g.t.Helper()
	outcome, err := game.Play(g.State, seat, name)
	if err != nil {
		g.failf("%q: %v", name, err)
	}
	g.State, g.finality = outcome.State.(*State), outcome.Finality
	g.events = append(g.events, outcome.Events...)
	g.sound()
}

// arranged has everyone lay their starting square.
func (g *fixture) arranged() *fixture {
	g.t.Helper()
	for g.decision == Arrange {
		g.play(g.moves()[0])
	}
	return g
}

// again gives the turn back to P1, as if the others had played.
func (g *fixture) again() *fixture {
	g.t.Helper()
	want(g, "decision", g.decision, TurnStart)
	g.turn, g.asked = P1, P1
	return g
}

func (g *fixture) view() View { return g.View(game.Spectator).(View) }

func want[T comparable](g *fixture, what string, got, wanted T) {
	g.t.Helper()
	if got != wanted {
		g.failf("%s: got %v, want %v", what, got, wanted)
	}
}

func (g *fixture) wantMoves(names ...string) {
	g.t.Helper()
	want(g, "moves", strings.Join(g.moves(), ", "), strings.Join(names, ", "))
}

// wantChoices lists what follows a verb in the legal moves.
func (g *fixture) wantChoices(verb, objects string) {
	g.t.Helper()
	want(g, verb+" moves", spaced(g.choices(verb)), objects)
}

func (g *fixture) choices(verb string) (objects []string) {
	for _, name := range g.moves() {
		if object, ok := strings.CutPrefix(name, verb+" "); ok {
			objects = append(objects, object)
		}
	}
	return objects
}

func (g *fixture) wantAsked(seat game.Seat, decision Decision) {
	g.t.Helper()
	want(g, "decision", g.decision, decision)
	want(g, "seats to act", g.ToAct(), game.Only(seat))
}

func (g *fixture) wantOver() {
	g.t.Helper()
	want(g, "decision", g.decision, Over)
	want(g, "seats to act", g.ToAct(), 0)
	for seat := range g.players {
		want(g, "face-down cards", g.kingdoms[seat].faceDown(), 0)
	}
}

func (g *fixture) wantRefused(name string, code game.Code, rule game.RuleID) {
	g.t.Helper()
	if err := gametest.CheckRefused(g.State, g.decider(), name, code, rule); err != nil {
		g.failf("%v", err)
	}
}

// wantCell checks what everyone sees on a cell: "?", "elf", "spider:plain-forest:ne".
func (g *fixture) wantCell(seat game.Seat, id, wanted string) {
	g.t.Helper()
	cell, _ := cellEnum.Find(id)
	seen := g.view().Kingdoms[seat].Cells[cell]
	got := strings.TrimSuffix(fmt.Sprintf("%s:%s", seen.Card, seen.Corner), ":")
	if seen.Covered {
		got = "spider:" + got
	}
	if seen.FaceDown {
		got = "?" + got
	}
	want(g, id, got, wanted)
}

func (g *fixture) wantDiscard(all string) {
	g.t.Helper()
	want(g, "discard", spaced(g.view().Discard), all)
}

func (g *fixture) wantDiscardTop(top string) {
	g.t.Helper()
	pile := g.view().Discard
	want(g, "top of the discard", spaced(pile[:min(len(pile), len(strings.Fields(top)))]), top)
}

func (g *fixture) wantRiver(ids string) {
	g.t.Helper()
	want(g, "river", spaced(g.river.List()), ids)
}

// sent is all that a seat is sent of the state.
func (g *fixture) sent(seat game.Seat) string {
	moves, plans := game.Offers(g, seat)
	text, _ := json.Marshal([]any{g.View(seat), moves, plans})
	return string(text)
}

// wantEvents lists the types of the latest play's events.
func (g *fixture) wantEvents(types string) {
	g.t.Helper()
	var got []string
	for _, raw := range game.EventsFor(g.events, game.Spectator) {
		var event struct{ Type string }
		if err := json.Unmarshal(raw, &event); err != nil {
			g.t.Fatal(err)
		}
		got = append(got, event.Type)
	}
	want(g, "events", spaced(got), types)
}

// bareTable is the table of a setup that has no content, and so no fault.
func bareTable(setup game.Setup) *State {
	s, _ := emptyState(setup)
	return s
}
