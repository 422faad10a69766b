package drako

// kindOdds is the share of each kind among some cards. A mixed terrain counts as its halves, and a spider not at all.
type kindOdds [kinds]float32

// mean is what a card drawn at these odds is worth.
func mean[N int8 | float32](odds *kindOdds, worth *[kinds]N) (sum float32) {
	for kind := firstCard; kind <= Dragon; kind++ {
		sum += odds[kind] * float32(worth[kind])
	}
	return sum
}

// cardOdds is what every seat knows of the cards to come.
type cardOdds struct {
	// deck and faceDown are the same until the first shuffle, which shows what the deck holds (DRA-24).
	deck, faceDown kindOdds
	// discard is for the cards that will make the next deck.
	discard kindOdds
	// spider is the chance of drawing one. None lies face down in a kingdom (DRA-80).
	spider float32
}

type cardCounts [cards]uint8

func (c *cardCounts) add(list []Card) {
	for _, card := range list {
		c[card]++
	}
}

func (c *cardCounts) odds() (odds kindOdds) {
	total := 0
	for _, n := range c[:Spider] {
		total += int(n)
	}
	each := 1 / float32(max(total, 1))
	for card := firstCard; card < Spider; card++ {
		if share := each * float32(c[card]); !card.isMixed() {
			odds[card] += share
		} else if halves := card.face().halves; share > 0 {
			odds[halves[0]] += share / 2
			odds[halves[1]] += share / 2
		}
	}
	return odds
}

func (s *State) cardOdds() (odds cardOdds) {
	var faceDown, deck, discard cardCounts
	for seat := range s.players {
		for cell := range s.kingdoms[seat].faceDown().all() {
			faceDown[s.kingdoms[seat].cards[cell]]++
		}
	}
	deck.add(s.deck.List())
	discard.add(s.discard.List())
	odds.spider = float32(deck[Spider]) / float32(max(s.deck.Len(), 1))
	if odds.discard = discard.odds(); s.reshuffled {
		odds.deck, odds.faceDown = deck.odds(), faceDown.odds()
	} else {
		faceDown.add(s.deck.List())
		odds.faceDown = faceDown.odds()
		odds.deck = odds.faceDown
	}
	return odds
}
