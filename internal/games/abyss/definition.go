// Package abyss is the rules of Abyss and of its three expansions. Players gather allies, spend them on lords, and turn
// the lords' keys into locations. Rule ids such as ABY-20 refer to docs/rules/abyss.md and the pages beside it.
//
// A game is a stack of small steps, the agenda. The base game's files never ask which expansions are on: each expansion
// adds its components to a ruleset, replaces the rules that differ and registers hooks.
//
// The rules:
//
//	state, agenda*, ruleset, turn          the state, its steps, and the order of a turn
//	ally*, card, location, token, goods    components; their printed figures are in data/
//	explore, monster, council, hand        exploring, and the council
//	court, recruit, payment, location_*    recruiting, and taking locations
//	power, lords_*                         each lord's power, under its name, by guild or expansion
//	kraken*, leviathan*, profundis*        the expansions; outcasts' powers are in profundis_powers
//	move*, refusal, score                  moves and scoring
//	view, event*, describe, plan           what a seat is shown and offered
//	resample, save, load, check*, catalog  the rest of the contract
//
// Around them:
//
//	bot_*       what the bots search and evaluate with
//	pad*        the score pad, and the sheets typed into it
//	content_*   files of outcasts
//	autoreply   standing orders to pass on allies
//	factors     what the coach explains a move with
//	lessons*    the tutorials
//
// Most rule tests, and one for each lord and outcast, are the worked cases in testdata/cases.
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

//go:embed data/*.tsv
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
		Factors:   factors,
		Lessons:   lessons,
		Content:   &game.ContentSpec{House: houseFiles, Inventory: inventory, InventoryShape: Inventory{}, FilesForSetup: filesForSetup},
		Pad:       &game.PadSpec{ScoreSheet: scoreSheet, SampleSheet: sampleSheet, Score: scorePad, Shape: PadDetail{}},
		AutoReply: &game.AutoReplySpec{Shape: Orders{}, Check: checkOrders, Seats: autoReplySeats, Move: autoReplyMove},
		Facts:     facts,
		Tally:     finalTally,
	}
}

// info follows ABY-1.
func info() game.Info {
	const longestGame, longestTurn = (int(cardCount) + 1) * idleRounds * maxPlayers, 1000 // ABY-85
	info := game.Info{
		ID: "abyss", Name: "Abyss", MinPlayers: minPlayers, MaxPlayers: maxPlayers, Version: 1, MaxMoves: longestGame * longestTurn,
		// No view records which dice made a sum, or what went through the discard before a reshuffle.
		TransientEvents: []game.EventType{LeviathanAdded{}.Type(), Attacked{}.Type(), Reshuffled{}.Type()},
	}
	for _, e := range expansions {
		info.Options = append(info.Options, game.Switch(e.id))
	}
	return info
}

// newGame follows ABY-5.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	s, err := emptyState(setup)
	if err != nil {
		return nil, err
	}
	s.rng, s.threat, s.discard = gamekit.NewRand(seed), 1, s.ruleset.allies
	s.turn = game.Seat(s.rng.IntN(setup.Players))
	for seat := range s.players {
		s.seats[seat].goods[Pearls] = 1
	}
	for lord := range s.ruleset.lords.all() {
		s.decks[LordDeck].Push(lord)
	}
	for location := range s.ruleset.locations.all() {
		s.locationDeck.Push(location)
	}
	for token := range s.ruleset.tokens.all() {
		s.piles[token.pile()].Push(token)
	}
	s.shuffleHidden()
	s.runHooks(onSetUp, s.turn)
	s.reshuffle()
	s.fillCourt()
	s.available = s.locationDeck.Pop().bit()
	s.then(task{step: BeginTurn, seat: s.turn})
	s.advance()
	s.applying = applyContext{}
	return s, nil
}

func emptyState(setup game.Setup) (*State, error) {
	b := rulesetFor(setup.Options)
	if setup.Players > b.seats {
		return nil, game.Errorf("player-count", "abyss is for %d to %d players, and a fifth needs the option leviathan",
			minPlayers, b.seats).Citing("ABY-1")
	}
	outcasts, err := outcastsFor(setup)
	return &State{ruleset: b, outcasts: outcasts, players: game.Seat(setup.Players)}, err
}

// facts gives the outcasts that a seat has recruited.
func facts(state game.State, seat game.Seat) (facts []string) {
	s := state.(*State)
	if seat == game.Spectator {
		return nil
	}
	for _, id := range s.ids(s.seats[seat].owned.onlyOutcasts()) {
		facts = append(facts, "owns "+string(id))
	}
	return facts
}
