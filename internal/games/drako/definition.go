// Package drako is the rules of Drako, for two to four players, with the three modules of its first extension. Each player
// improves a 4×4 kingdom of cards, one card a turn; most harmony points wins. Rule ids such as DRA-20 refer to
// docs/rules/drako.md.
//
// The rules:
//
//	state, turn, move, legal, refusal   the state, and the moves that change it
//	card, cell, kingdom                 components; their printed figures are in data/
//	legend, spider, score               legends' conditions, spiders, and scoring
//	view*, event, describe              what a seat is shown and offered
//	save, check, catalog                the rest of the contract
//
// Around them:
//
//	bot_*       what the bots search and evaluate with
//	pad*        the score pad, and the sheets typed into it
//	content_*   an owner's values for the new legends
//	factors     what the coach explains a move with
//	lessons*    the tutorials
package drako

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	optionSpiders game.OptionID = "spiders"
	optionMixed   game.OptionID = "mixed"
	optionLegends game.OptionID = "legends"

	minPlayers = 2
	maxPlayers = 4
	riverSize  = 8  // DRA-10
	idleRounds = 12 // DRA-63
)

// Definition returns Drako as the rest of the program sees it.
func Definition() *game.Definition {
	return &game.Definition{
		Info:     info(),
		New:      newGame,
		Load:     loadGame,
		Catalog:  newCatalog,
		Shapes:   game.Shapes{View: View{}, Detail: Detail{}, Catalog: Catalog{}, Events: allEvents},
		Tally:    func(s game.State, side int) game.Tally { return s.(*State).tally(game.Seat(side)).parts() },
		FullView: fullView,
		Factors:  factors,
		Lessons:  lessons,
		Content:  &game.ContentSpec{House: houseFiles, Inventory: inventory, InventoryShape: Inventory{}, FilesForSetup: filesForSetup},
		Pad:      &game.PadSpec{ScoreSheet: scoreSheet, SampleSheet: sampleSheet, Score: scorePad, Shape: PadDetail{}},
	}
}

// info follows DRA-2, DRA-3.
func info() game.Info {
	const longestGame, longestTurn = (11*maxPlayers + 1) * idleRounds * maxPlayers, 3 + maxPlayers // DRA-63
	return game.Info{
		ID: "drako", Name: "Drako", MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: []game.Option{game.Switch(optionSpiders), game.Switch(optionMixed), game.Switch(optionLegends)},
		Version: 1, MaxMoves: longestGame * longestTurn,
		// The view does not say through which cell a third mixed terrain reached the discard.
		TransientEvents: []game.EventType{CardReplaced{}.Type()},
	}
}

// newGame follows DRA-10 to DRA-12.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	s, err := emptyState(setup)
	if err != nil {
		return nil, err
	}
	s.rng, s.decision = gamekit.NewRand(seed), Arrange
	for card := firstCard; card < Spider; card++ {
		for range s.copies(card) {
			s.deck.Push(card)
		}
	}
	s.deck.Shuffle(&s.rng)
	for legend := range s.legendsInBox().all() {
		s.legendDeck.Push(legend)
	}
	s.legendDeck.Shuffle(&s.rng)
	for range riverSize {
		s.river.Push(s.legendDeck.Pop())
	}

	s.dealStartingCards()
	for seat := range s.players {
		for cell := range (^startingSquare).all() {
			s.kingdoms[seat].cards[cell] = s.deck.Pop()
		}
	}
	return s, nil
}

// dealStartingCards gives each player four different cards, at most two of them
// mixed terrains (DRA-11, DRA-77).
func (s *State) dealStartingCards() {
	var aside gamekit.Deck[Card]
	for seat := range s.players {
		hand := &s.kingdoms[seat].toArrange
		for dealt, mixed := 0, 0; dealt < len(hand); {
			card := s.deck.Pop()
			if slices.Contains(hand[:], card) || card.isMixed() && mixed == maxMixed {
				aside.Push(card)
				continue
			}
			if card.isMixed() {
				mixed++
			}
			hand[dealt] = card
			dealt++
		}
	}
	for aside.Len() > 0 {
		s.deck.Push(aside.Pop())
	}
	s.deck.Shuffle(&s.rng)
}
