// Package abyss is the rules of Abyss and of its three expansions. Players
// gather allies, spend them on lords, and turn the lords' keys into locations.
//
// A game is an agenda of small steps (agenda.go). The base game's files never
// ask which expansions are on: each expansion adds its components, swaps the
// rules that differ and listens to a few moments (box.go).
//
// Rule ids such as ABY-20 refer to docs/rules/abyss.md and the pages beside it.
package abyss

import (
	"embed"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

const (
	minPlayers = 2
	maxPlayers = 5
)

//go:embed data
var data embed.FS

func dataFile(name string) string {
	text, err := data.ReadFile("data/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func rowsOf(name string) []sheet.Row { return sheet.MustRows(dataFile(name)) }

// named reads a cell of the data files, where "-" is none.
func named[T ~uint8](enum gamekit.Enum[T], id string) T {
	if id == "-" {
		return 0
	}
	return enum.Must(id)
}

// Definition returns Abyss as the rest of the program sees it.
func Definition() *game.Definition {
	return &game.Definition{
		Info:      info(),
		New:       newGame,
		Load:      loadGame,
		Catalog:   newCatalog,
		Shapes:    game.Shapes{View: View{}, Detail: Detail{}, Catalog: Catalog{}, Events: allEvents},
		FullView:  fullView,
		Lessons:   lessons,
		Content:   &game.ContentSpec{House: houseFiles, Inventory: inventory, InventoryShape: Inventory{}, Unbox: unbox},
		Pad:       &game.PadSpec{ScoreSheet: scoreSheet, SampleSheet: sampleSheet, Score: scorePad, Shape: PadDetail{}},
		AutoReply: &game.AutoReplySpec{Shape: Orders{}, Check: checkOrders, Seats: orderedSeats, Move: orderedMove},
		Facts:     facts,
	}
}

// info follows ABY-1.
func info() game.Info {
	const longestGame, longestTurn = (int(cardCount) + 1) * idleRounds * maxPlayers, 1000 // ABY-85
	info := game.Info{
		ID: "abyss", Name: "Abyss", MinPlayers: minPlayers, MaxPlayers: maxPlayers, Version: 1, MaxMoves: longestGame * longestTurn,
		// No view records which dice made a sum, or what went through the discard before a reshuffle.
		Fleeting: []game.EventType{LeviathanAdded{}.Type(), Attacked{}.Type(), Reshuffled{}.Type()},
	}
	for _, e := range expansions {
		info.Options = append(info.Options, game.Switch(e.id))
	}
	return info
}

// newGame follows ABY-5.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	s, err := emptyTable(setup)
	if err != nil {
		return nil, err
	}
	s.rng, s.threat, s.discard = gamekit.NewRand(seed), 1, s.box.allies
	s.turn = game.Seat(s.rng.IntN(setup.Players))
	for seat := range s.players {
		s.seats[seat].goods[Pearls] = 1
	}
	for lord := range s.box.lords.all() {
		s.decks[LordDeck].Push(lord)
	}
	for location := range s.box.locations.all() {
		s.locationDeck.Push(location)
	}
	for token := range s.box.tokens.all() {
		s.piles[token.pile()].Push(token)
	}
	s.shuffleHidden()
	s.at(settingUp, s.turn)
	s.reshuffle()
	s.fillCourt()
	s.available = s.locationDeck.Pop().bit()
	s.then(task{step: BeginTurn, seat: s.turn})
	s.advance()
	s.work = work{}
	return s, nil
}

func emptyTable(setup game.Setup) (*State, error) {
	b := boxFor(setup.Options)
	if setup.Players > b.seats {
		return nil, game.Errorf("player-count", "abyss is for %d to %d players, and a fifth needs the option leviathan", minPlayers, b.seats).Citing("ABY-1")
	}
	outcasts, err := outcastsFor(setup)
	return &State{box: b, outcasts: outcasts, players: game.Seat(setup.Players)}, err
}
