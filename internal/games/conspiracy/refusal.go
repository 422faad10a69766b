package conspiracy

import "tablee/internal/game"

// questions says what each decision asks, and by which rule.
var questions = [...]struct {
	text string
	rule game.RuleID
}{
	Recruit:         {"draw lords or take a pile", "CON-10"},
	KeepLord:        {"keep one of the lords drawn", "CON-11"},
	NextLord:        {"place one of the waiting lords", "CON-12"},
	Swap:            {"swap two lords, or decline", "CON-16"},
	LocationSource:  {"draw locations or take one from the display", "CON-20"},
	KeepLocation:    {"keep one of the locations drawn", "CON-20"},
	SearchLocations: {"keep one location from the deck", "CON-29"},
	ReplayOrEnd:     {"spend the Replay token or end the turn", "CON-44"},
	OpponentPile:    {"pick the pile that the opponent takes", "CON-45"},
}

// Refusal implements [game.Notation].
func (s *State) Refusal(_ game.Seat, played game.Move) *game.Error {
	m := move(played)
	verb := m.verb()
	switch {
	case verb == spendReplay && s.replay.held:
		return game.Errorf("replay-out-of-turn", "the Replay token can be spent only in your own turn").Citing("CON-44")
	case verb == spendReplay:
		return game.Errorf("no-replay-token", "you do not hold the Replay token").Citing("CON-43")

	case s.decision == Recruit && (verb == drawLords || verb == takePile) && s.forcedDraw() > 0:
		rule := game.RuleID("CON-24")
		if s.solo() {
			rule = "CON-55"
		}
		return game.Errorf("forced-draw", "you are forced to draw exactly %d", s.forcedDraw()).
			Citing(rule).With(game.Args{"count": s.forcedDraw()})
	case s.decision == Recruit && verb == drawLords:
		return deckTooShort("lord", s.lordDeck.Len(), m.count()).Citing("CON-11")
	case s.decision == Recruit && verb == takePile:
		return game.Errorf("empty-pile", "the %s pile is empty", m.colour()).Citing("CON-12").With(game.Args{"colour": m.colour()})
	case s.decision == OpponentPile && verb == takePile:
		return game.Errorf("pile-not-tied", "the %s pile is not among those that interest the opponent most", m.colour()).
			Citing("CON-45").With(game.Args{"colour": m.colour()})

	case s.decision == KeepLord && verb == keepLord:
		return notOffered(m.lord().String(), "the lords drawn", "CON-11")
	case s.decision == NextLord && verb == placeLord:
		return notOffered(m.lord().String(), "the waiting lords", "CON-12")
	case s.decision == Swap && verb == swapLords:
		return s.swapRefusal(m)

	case s.decision == LocationSource && verb == drawLocations:
		return deckTooShort("location", s.locationDeck.Len(), m.count()).Citing("CON-20")
	case s.decision == LocationSource && verb == takeLocation:
		return notOffered(m.location().String(), "the locations on display", "CON-20")
	case s.decision == KeepLocation && verb == keepLocation:
		return notOffered(m.location().String(), "the locations drawn", "CON-20")
	case s.decision == SearchLocations && verb == keepLocation:
		return notOffered(m.location().String(), "the locations in the deck", "CON-29")
	}
	question := questions[s.decision]
	return game.Errorf("wrong-decision", "%q does not answer the present decision, which is to %s", s.Name(played), question.text).
		Citing(question.rule).With(game.Args{"decision": s.decision})
}

func (s *State) swapRefusal(m move) *game.Error {
	slot, other := m.slots()
	if s.active().swappable().has(slot) {
		slot = other
	}
	refusal := game.Errorf("slot-has-key", "the lord in slot %d has a key, so it never moves", slot)
	if slot > s.active().filled {
		refusal = game.Errorf("empty-slot", "slot %d is empty", slot)
	}
	return refusal.Citing("CON-16").With(game.Args{"slot": slot})
}

func deckTooShort(deck string, size, asked int) *game.Error {
	return game.Errorf("deck-too-short", "the %s deck holds %d, so %d cannot be drawn", deck, size, asked).
		With(game.Args{"size": size, "count": asked})
}

func notOffered(card, among string, rule game.RuleID) *game.Error {
	return game.Errorf("not-offered", "%s is not among %s", card, among).Citing(rule).With(game.Args{"card": card})
}
