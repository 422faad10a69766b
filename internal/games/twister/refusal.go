package twister

import "tablee/internal/game"

// questions says what each decision asks, the verb that answers it, and why an
// answer of the right kind may still be refused.
var questions = [...]struct {
	text   string
	answer Verb
	code   game.Code
	limit  string
	rule   game.RuleID
}{
	PickArmy: {
		"pick your army", recruit, "cannot-recruit",
		"an army is 8 different characters, then 6 objects of which only Ropes and Keys may repeat", "TWI-12",
	},
	PickRooms: {"name a pair of rooms", pickPair, "cannot-pick", "you name different pairs, among those of this game", "TWI-13"},
	PickStarters: {
		"put a character on your next dot", start, "cannot-start", "a dot takes a character that you have not yet placed", "TWI-14",
	},
	HideToken: {
		"hide a token in a room", hide, "cannot-hide",
		"you hide a token that you have not yet placed, in a room that is not full", "TWI-15",
	},
	PlayCard: {"play an Action card", playCard, "card-not-in-hand", "you play an Action card from your hand", "TWI-20"},
	Act:      {text: "take an action or end your turn", rule: "TWI-20"},
	Aim:      {text: "complete the action under way", rule: "TWI-170"},
	Step:     {text: "take a step or stop", rule: "TWI-171"},
	PlaceToken: {
		"place a token of the room revealed", place, "cannot-place",
		"you place one of the tokens that are yours to place, on empty plain floor or the empty gear of the room revealed", "TWI-32",
	},
	Join: {text: "say whether your Courtesan joins the combat", rule: "TWI-104"},
	Confuse: {
		"use a Scroll of Confusion, or decline", confuse, "cannot-confuse",
		"its holder must be a standing magic user who defends, or who shares a room with another attacker", "TWI-143",
	},
	Fight: {"choose a Combat card", fight, "card-not-in-hand", "you play a Combat card from your hand", "TWI-63"},
}

// Refusal implements [game.Notation].
func (s *State) Refusal(seat game.Seat, played game.Move) *game.Error {
	m, question := move(played), &questions[s.decision]
	switch verb := m.verb(); {
	case s.decision == Act && verb.isAction():
		return s.actionRefusal(verb, m.token())
	case s.decision == Step && verb == stop:
		return game.Forbidden("cannot-stop", "TWI-46", "the %s cannot stop on %s, or has not yet taken a step",
			s.action.actor, s.at(s.action.actor))
	case s.decision == Step && verb == step:
		return s.stepRefusal(m.direction(), m.load())
	case s.decision == Aim && verb >= inRoom && verb < step:
		return game.Forbidden("bad-target", actionRules[s.action.verb].rule,
			"%q is not open to the %s, whose action is %q", m, s.action.actor, s.action.verb)
	case s.decision == PlayCard && verb == playCard && AP(m.first()) > s.cardLimit() && s.seats[seat].actionCards>>m.first()&1 != 0:
		return game.Forbidden("opening-limit", "TWI-21", "the highest Action card allowed now is the %d", s.cardLimit())
	case verb == question.answer:
		return game.Forbidden(question.code, question.rule, "%q is refused: %s", m, question.limit)
	}
	return game.Forbidden("wrong-decision", question.rule, "%q does not answer the present decision, which is to %s", m, question.text)
}

func (s *State) actionRefusal(verb Verb, c Token) *game.Error {
	if !s.isStanding(c) && !s.isWounded(c) {
		return game.Forbidden("no-such-actor", "TWI-22", "the %s is not a character that is face up on the board", c)
	}
	switch p := s.character(c); {
	case c.owner() != s.active && !p.charmed:
		return game.Forbidden("not-yours", "TWI-22", "the %s is not yours", c)
	case !freeActions.has(verb) && !s.affordable(c).has(verb):
		return game.Forbidden("no-ap", "TWI-23", "there is no action point left for the %s", c)
	case p.spent:
		return game.Forbidden("spent", "TWI-7", "the %s was healed this turn, and can do nothing more", c)
	case p.fate == Wounded && !woundedActions.has(verb):
		return game.Forbidden("wounded", "TWI-51", "the %s is wounded", c)
	case verb == Jump && s.seats[s.active].jumps == 0:
		return game.Forbidden("no-jump-card", "TWI-47", "you have no Jump card left")
	}
	return game.Forbidden("impossible-action", actionRules[verb].rule, "the action %q is not open to the %s on %s", verb, c, s.at(c))
}

func (s *State) stepRefusal(d Direction, load pile) *game.Error {
	w, from := s.walkerOf(s.action), s.moverPosition()
	var room loadList
	allowed := false
	for _, candidate := range w.loads(from, &room) {
		allowed = allowed || candidate == load
	}
	switch {
	case from.steps == w.limit:
		return game.Forbidden("no-steps-left", "TWI-40", "the %s has no step left, out of %d", w.mover, w.limit)
	case !allowed:
		return game.Forbidden("bad-load", "TWI-42", "the %s cannot leave %s with the load %v; a step names all that it carries",
			w.mover, from.at, load.list())
	case !w.ways(from.at).has(d):
		return game.Forbidden("way-shut", "TWI-6", "there is no open way %s of %s", d, from.at)
	}
	w.leave(from, load)
	if to, outcome := w.enter(from, load, d); outcome == barred {
		return game.Forbidden("cannot-enter", "TWI-43", "the %s cannot enter %s", w.mover, to.at)
	}
	return game.Forbidden("dead-end", "TWI-171", "after that step the %s could end its Move nowhere", w.mover)
}
