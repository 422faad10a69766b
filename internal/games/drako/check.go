package drako

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
)

// Check implements [game.State].
func (s *State) Check() error {
	for _, check := range [...]func(*State) error{(*State).checkCards, (*State).checkLegends, (*State).checkTurn, (*State).checkKingdoms} {
		if err := check(s); err != nil {
			return err
		}
	}
	if !s.decisionCanBeMade() {
		return fmt.Errorf("the decision %q cannot be made by seat %d in this position (DRA-27)", s.decision, s.asked)
	}
	return nil
}

func (s *State) checkCards() error {
	var counts [Spider + 1]int
	count := func(cards []Card) {
		for _, card := range cards {
			counts[card]++
		}
	}
	counts[s.hand]++
	count(s.deck.List())
	count(s.discard.List())
	for seat := range s.players {
		k := &s.kingdoms[seat]
		count(k.cards[:])
		count(k.toArrange[:])
		counts[Spider] += k.covered.len()
	}
	for card := firstCard; card <= Spider; card++ {
		want := s.copies(card)
		if card == Spider && s.decision == Arrange { // DRA-80
			want = 0
		}
		if counts[card] != want {
			return fmt.Errorf("the card %s appears %d times, and this game holds %d at this point (DRA-4)", card, counts[card], want)
		}
	}
	if s.deck.Len() == 0 {
		return errors.New("the deck is never empty (DRA-24)")
	}
	return nil
}

func (s *State) checkLegends() error {
	var counts [lastLegend + 1]int
	for _, list := range [...][]Legend{s.legendDeck.List(), s.river.List()} {
		for _, legend := range list {
			counts[legend]++
		}
	}
	for seat := range s.players {
		for legend := range s.kingdoms[seat].legends.all() {
			counts[legend]++
		}
	}
	for legend := range allLegends.all() {
		if inBox := s.legendsInBox().has(legend); inBox && counts[legend] != 1 || !inBox && counts[legend] != 0 {
			return fmt.Errorf("the legend %s appears %d times (DRA-5, DRA-45)", legend, counts[legend])
		}
	}
	if s.river.Len() > riverSize {
		return fmt.Errorf("the river holds more than %d legends (DRA-10)", riverSize)
	}
	return nil
}

func (s *State) checkTurn() error {
	switch d := s.decision; {
	case s.turn < 0 || s.turn >= s.players || s.asked < 0 || s.asked >= s.players:
		return errors.New("the seat on turn or the seat asked does not exist")
	case s.turnNumber < 0 || s.idleTurns < 0 || s.idleTurns >= s.idleLimit() && !s.closing:
		return errors.New("the turn number or the count of idle turns is out of range (DRA-63)")
	case s.closing && d != Orient && d != Over, d == Over && !s.closing:
		return errors.New("a game closes before it is over, and asks only for corners meanwhile (DRA-78)")
	case s.asked != s.turn && d != Offer && (d != Orient || !s.closing):
		return errors.New("this decision belongs to the seat on turn (DRA-27)")
	case (s.hand == Spider) != (d == Offer || d == SpiderInHand), (s.hand != noCard && s.hand != Spider) != (d == Drawn):
		return errors.New("the card in hand does not go with the decision (DRA-27)")
	case s.offers != 0 && s.hand != Spider, s.offers>>s.players != 0:
		return errors.New("offers come from the table, for a spider in hand (DRA-88)")
	}
	return nil
}

func (s *State) checkKingdoms() error {
	for seat := range s.players {
		k := &s.kingdoms[seat]
		orienting := s.decision == Orient && seat == s.asked
		switch {
		case k.metLegends != k.judgedAfresh():
			return fmt.Errorf("the legends that kingdom %d is thought to meet are out of date", seat)
		case k.mixed.len() > maxMixed:
			return fmt.Errorf("kingdom %d has more than %d mixed terrains (DRA-75)", seat, maxMixed)
		case (k.unoriented() != 0) != orienting:
			return fmt.Errorf("kingdom %d has a mixed terrain with no corner exactly when it is asked for one (DRA-73)", seat)
		case !k.arranged() && (s.decision != Arrange || k.faceUp != 0 || !canBeArranged(k.toArrange)):
			return fmt.Errorf("kingdom %d cannot have these cards to arrange (DRA-11, DRA-77)", seat)
		case k.faceDown() == 0 && !s.closing && !orienting, k.faceDown() != 0 && s.closing && s.closedOrClosing(seat):
			return fmt.Errorf("the face-down cards of kingdom %d do not go with the stage of the game (DRA-60, DRA-78)", seat)
		case s.offers.Has(seat) && k.covered == 0:
			return fmt.Errorf("seat %d offers, and has no spider (DRA-88)", seat)
		}
	}
	return nil
}

func (k *kingdom) judgedAfresh() Legends {
	fresh := *k
	fresh.retestLegends(allLegends)
	return fresh.metLegends
}

// closedOrClosing reports whether the final turning up has reached a seat.
func (s *State) closedOrClosing(seat game.Seat) bool {
	rank := func(seat game.Seat) game.Seat { return (seat + s.players - s.turn - 1) % s.players }
	return rank(seat) <= rank(s.asked)
}

func canBeArranged(cards [4]Card) bool {
	mixed := 0
	for i, card := range cards {
		if card.isMixed() {
			mixed++
		}
		if slices.Contains(cards[:i], card) {
			return false
		}
	}
	return mixed <= maxMixed
}

func (s *State) decisionCanBeMade() bool {
	switch s.decision {
	case Arrange:
		return s.ToAct() != 0 && s.discard.Len() == 0
	case Offer:
		return s.active().covered == 0 && s.kingdoms[s.asked].covered != 0
	case SpiderInHand:
		return s.active().covered == 0
	}
	return s.decision != noDecision
}
