package conspiracy

import "tablee/internal/gamekit"

// Reveal is why the top lord of the deck is turned up.
type Reveal uint8

const (
	noReveal     Reveal = iota
	revealToDraw        // CON-11, CON-53
	revealBySix         // CON-17
	revealToSuit        // CON-49
)

var revealEnum = gamekit.Enum[Reveal]{Noun: "reveal", List: []string{"", "draw", "six", "no-pile"}}

func (Reveal) IDs() []string                  { return revealEnum.IDs() }
func (r Reveal) MarshalText() ([]byte, error) { return revealEnum.Marshal(r) }

// pause saves the state at which play first draws from a lord deck of a given size. The companion uses it to stop at the
// first card that the human has not yet named.
type pause struct {
	atSize int
	reason Reveal
	state  State
	events int // how many had been logged
}

// topLord takes the top lord of the deck.
func (p *play) topLord(reason Reveal) Lord {
	if at := p.pause; at != nil && at.reason == noReveal && p.lordDeck.Len() == at.atSize {
		at.reason, at.state, at.events = reason, *p.State, len(p.log.Entries())
	}
	return p.lordDeck.Pop()
}
