package abyss

import (
	"fmt"

	"tablee/internal/game"
)

// Refusal implements [game.Notation].
func (s *State) Refusal(seat game.Seat, played game.Move) *game.Error {
	t, m := s.agenda.top(), move(played)
	switch verb := m.verb(); {
	case t.step == Turn && verb == toPlot:
		return game.Forbidden("cannot-plot", "ABY-11", "plotting needs a pearl, an empty slot and a card in the deck of %s", Deck(m))
	case t.step == Turn && verb == toExplore:
		return game.Forbidden("nothing-to-reveal", "ABY-29", "no card can be revealed")
	case t.step == Turn && verb == toPass:
		return game.Forbidden("must-act", "ABY-12", "the action is compulsory while one is legal")
	case (t.step == Turn || t.step == TakeStack) && verb == toCouncil:
		return game.Forbidden("no-stack", "ABY-30", "the %s stack is empty, or reserved by another player", m.race())
	case t.step == Turn && verb == toRecruit && !s.recruitable(seat).has(m.card()):
		return game.Forbidden("not-at-court", "ABY-40", "%s is not at court, or is reserved by another player", s.id(m.card()))
	case t.step == Turn && verb == toRecruit:
		return s.paymentRefusal(seat, m.card(), "cannot-afford", "no payment from your hand does")
	case t.step == Pay && verb == toPay && s.seats[seat].hand.count(m.ally()) == s.picked.count(m.ally()):
		return game.Forbidden("not-in-hand", "ABY-49", "you have no %s left to add", m.ally())
	case t.step == Pay && verb == toPay:
		return s.paymentRefusal(seat, t.card, "dead-end", fmt.Sprintf("none with %s added does", m.ally()))
	case t.step == Pay && verb == toDone:
		return s.paymentRefusal(seat, t.card, "payment-short", s.offerText(seat))
	case verb == toUse:
		return game.Forbidden("cannot-use", "ABY-51", "the power of %s is not yours to use now", s.id(m.card()))
	}
	return game.Forbidden("wrong-decision", steps[t.step].rule,
		"%q is not one of the answers to the present decision, %s", s.Name(played), t.step)
}

func (s *State) paymentRefusal(seat game.Seat, card Card, code game.Code, problem string) *game.Error {
	t, among := s.requirementFor(seat, card), ""
	if t.required != 0 {
		among = fmt.Sprintf(", %s among them", s.face(card).required)
	}
	wanted := fmt.Sprintf("%d in exactly %s%s", t.total, counted(t.races, "race"), among)
	return game.Forbidden(code, "ABY-40", "a payment for %s must make %s; %s", s.id(card), wanted, problem).
		With(game.Args{"card": s.id(card), "cost": t.total, "races": t.races, "offered": s.picked.worth()})
}

// offerText says what a payment holds so far, and what may be added to it. A kraken is of no race (KRA-6).
func (s *State) offerText(seat game.Seat) string {
	p := &s.seats[seat]
	offered, purse := counted(s.picked.races().len(), "race"), counted(p.goods[Pearls], "pearl")
	if krakens := s.picked.countOf(Kraken); krakens > 0 {
		offered += " and " + counted(krakens, "kraken")
	}
	if nebulis := p.spendableNebulis(); nebulis > 0 {
		purse += fmt.Sprintf(" and %d nebulis", nebulis)
	}
	return fmt.Sprintf("you offered %d in %s, and can add %s", s.picked.worth(), offered, purse)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
