package drako

import (
	"slices"

	"tablee/internal/game"
)

// questions says what each decision asks, and by which rule.
var questions = [...]struct {
	text string
	rule game.RuleID
}{
	Arrange:      {"arrange your four cards", "DRA-13"},
	TurnStart:    {"draw, or take the top of the discard", "DRA-20"},
	Drawn:        {"place the card drawn, or explore", "DRA-20"},
	Orient:       {"turn the mixed terrain", "DRA-73"},
	Claim:        {"claim a legend, or decline", "DRA-42"},
	Offer:        {"offer to take the spider, or decline", "DRA-88"},
	SpiderInHand: {"cover a card or accept an offer", "DRA-81"},
}

// Refusal implements [game.Notation].
func (s *State) Refusal(seat game.Seat, played game.Move) *game.Error {
	m, k, top := move(played), &s.kingdoms[seat], s.discard.Top()
	switch verb, d := m.verb(), s.decision; {
	case d == Arrange && verb == arrange:
		return game.Forbidden("not-your-cards", "DRA-13", "your four cards are %v", k.toArrange)
	case verb == claim && (d == TurnStart || d == Drawn || d == Claim || d == SpiderInHand):
		return s.claimRefusal(m.legend())

	case d == TurnStart && (verb == take || verb == takeSpider) && top == noCard:
		return game.Forbidden("empty-discard", "DRA-25", "the discard is empty")
	case d == TurnStart && verb == takeSpider && top == Spider:
		return game.Forbidden("nothing-to-cover", "DRA-83", "you have no card that a spider could cover")
	case d == TurnStart && (verb == takeSpider || verb == take && top == Spider):
		return game.Forbidden("other-card", "DRA-87", "the top of the discard is the %s", top)
	case d == TurnStart && verb == take:
		return k.placingRefusal(top, m)
	case d == Drawn && verb == place:
		return k.placingRefusal(s.hand, m)
	case d == Drawn && verb == explore:
		return game.Forbidden("face-up", "DRA-20", "%s is face up already", m.cell())

	case d == SpiderInHand && verb == cover:
		return game.Forbidden("cannot-cover", "DRA-82",
			"a spider covers a face-up tribe or, only if there is none, a terrain or a portal; %s is not one", m.cell())
	case d == SpiderInHand && verb == accept:
		return game.Forbidden("no-such-offer", "DRA-89", "seat %d has not offered to take the spider", m.seat())
	case d == SpiderInHand && verb == discardSpider:
		return game.Forbidden("must-cover", "DRA-81", "a first spider cannot be discarded while there is a card to cover")
	}
	question := questions[s.decision]
	return game.Forbidden("wrong-decision", question.rule, "%q does not answer the present decision, which is to %s",
		s.Name(played), question.text)
}

func (s *State) claimRefusal(legend Legend) *game.Error {
	switch {
	case s.claimed:
		return game.Forbidden("already-claimed", "DRA-40", "you have claimed a legend this turn")
	case !slices.Contains(s.river.List(), legend):
		return game.Forbidden("not-in-river", "DRA-40", "%s is not in the river", legend)
	}
	return game.Forbidden("condition-not-met", "DRA-44", "your kingdom does not meet the condition of %s", legend)
}

func (k *kingdom) placingRefusal(card Card, m move) *game.Error {
	switch cell := m.cell(); {
	case card.isMixed() && k.mixed.len() >= maxMixed:
		return game.Forbidden("third-mixed", "DRA-75", "a kingdom holds at most %d mixed terrains", maxMixed)
	case k.covered.has(cell):
		return game.Forbidden("covered", "DRA-84", "a spider covers %s", cell)
	case k.locked.has(cell):
		return game.Forbidden("locked", "DRA-22", "the %s on %s is locked", k.cards[cell], cell)
	case !k.openTo(card).has(cell):
		return game.Forbidden("same-card", "DRA-22", "%s holds the same card, the %s", cell, card)
	}
	return game.Forbidden("corner", "DRA-72", "a mixed terrain needs a corner and no other card takes one; this is the %s", card)
}
