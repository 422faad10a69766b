package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	maxOutcasts = 20 // DEP-70
	houseFile   = "outcasts.tsv"
)

// outcast is one row of a file of outcasts. Its keys are key tokens (DEP-21).
type outcast struct {
	cardFace
	effect Effect
	price  int
	n      int
	arg    string
	shown  int // the number in arg, if it is one
}

// outcastSet is the cards that a game was set up with (DEP-70).
type outcastSet struct {
	cards []outcast
	house bool
}

func (o *outcastSet) all() Cards { return Cards{outcasts: 1<<len(o.cards) - 1} }

func (o *outcastSet) card(card Card) *outcast { return &o.cards[card-firstOutcast] }

func (s *State) outcast(card Card) *outcast { return s.outcasts.card(card) }

var (
	noOutcasts    = &outcastSet{}
	houseOutcasts = game.File{Name: houseFile, Text: dataFile(houseFile), House: true}
)

func houseFiles(setup game.Setup) game.Content {
	if !setup.Options.On(optionProfundis) {
		return nil
	}
	return game.Content{houseOutcasts}
}

// boxedOutcasts gives the cards of a box, or the house's if it holds none.
func boxedOutcasts(boxed game.Content) (*outcastSet, error) {
	if err := boxed.CheckSize(); err != nil {
		return nil, err
	}
	return cachedOutcasts(gamekit.KeyOf(boxed))
}

func outcastsFor(setup game.Setup) (*outcastSet, error) {
	switch content := setup.Content; {
	case !setup.Options.On(optionProfundis) && len(content) > 0:
		return nil, game.Errorf("no-content", "a file of outcasts needs the option %s", optionProfundis)
	case !setup.Options.On(optionProfundis):
		return noOutcasts, nil
	default:
		return cachedOutcasts(gamekit.KeyOf(content))
	}
}

// cachedOutcasts reads the owner's cards, which replace the house's, or else the game's own copy of the house's.
var cachedOutcasts = gamekit.Cached(func(key gamekit.ContentKey) (*outcastSet, error) {
	content := key.Content().WithHouse(game.Content{houseOutcasts})
	if own := content.Own(); len(own) > 0 {
		return readOutcasts(own)
	}
	return readOutcasts(content)
})
