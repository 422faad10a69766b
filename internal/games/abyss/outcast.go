package abyss

import (
	"sync"

	"tablee/internal/game"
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
	todaysContent = game.File{Name: houseFile, Text: dataFile(houseFile), House: true}
	todaysCards   = sync.OnceValues(func() (*outcastSet, error) { return readOutcasts(game.Content{todaysContent}) })
)

func houseFiles(setup game.Setup) game.Content {
	if !setup.Options.On(optionProfundis) {
		return nil
	}
	return game.Content{todaysContent}
}

// boxedOutcasts gives the cards of a box, or the house's if it holds none.
func boxedOutcasts(boxed game.Content) (*outcastSet, error) {
	return outcastsFor(game.Setup{Options: game.Options{optionProfundis: "on"}, Content: boxed})
}

// outcastsFor reads the owner's cards, which replace the house's, or else the setup's copy of those.
func outcastsFor(setup game.Setup) (*outcastSet, error) {
	switch content := setup.Content; {
	case !setup.Options.On(optionProfundis) && len(content) > 0:
		return nil, game.Errorf("no-content", "a file of outcasts needs the option %s", optionProfundis)
	case !setup.Options.On(optionProfundis):
		return noOutcasts, nil
	case len(content) == 0 || len(content) == 1 && content[0] == todaysContent:
		return todaysCards()
	case len(content.Own()) > 0:
		return readOutcasts(content.Own())
	default:
		return readOutcasts(content)
	}
}
