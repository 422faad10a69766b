package twister

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// action is the action under way (TWI-22).
type action struct {
	verb  Verb
	actor Token
	// chosen is the first of two parameters.
	chosen move
	// load and steps belong to a Move.
	load  pile
	steps uint8
	// unanchoredRope is a square where a Rope has just been put with too few anchors (TWI-138).
	unanchoredRope Square
}

// actionRule says how one kind of action is chosen and carried out.
type actionRule struct {
	rule game.RuleID
	// choices appends those of the next parameter. Each can be completed, and
	// would work (TWI-24). It is nil for an action with no parameter.
	choices func(s *State, a action, buf []game.Move) []game.Move
	// possible replaces asking for the choices, where there are none or very many.
	possible func(s *State, a action) bool
	// twoParameters marks an action with two parameters. afterFirst, if set, is what choosing the first one does.
	twoParameters bool
	afterFirst    func(s *State, a action, m move, log *game.Log) game.Finality
	// perform carries it out. Unless it opens another decision, the action then ends.
	perform func(s *State, a action, m move, log *game.Log) game.Finality
}

var actionRules [lastAction + 1]actionRule

func init() {
	leap := func(rule game.RuleID) actionRule {
		return actionRule{rule: rule, choices: (*State).leapChoices, twoParameters: true, perform: (*State).leap}
	}
	actionRules = [...]actionRule{
		Walk:       {rule: "TWI-40", possible: (*State).mayWalk, perform: (*State).beginWalk},
		Jump:       leap("TWI-47"),
		Reveal:     {rule: "TWI-30", choices: (*State).revealChoices, perform: (*State).reveal},
		Rotate:     {rule: "TWI-33", choices: (*State).rotateChoices, perform: (*State).rotate},
		Attack:     {rule: "TWI-60", choices: (*State).attackChoices, perform: (*State).attack},
		Drink:      {rule: "TWI-157", possible: (*State).mayDrink, perform: (*State).standUp},
		Search:     {rule: "TWI-151", possible: (*State).maySearch, perform: (*State).search},
		TakePotion: {rule: "TWI-162", choices: (*State).pedestalChoices, perform: (*State).takePotion},

		Vault:     leap("TWI-101"),
		Heal:      {rule: "TWI-103", choices: (*State).healChoices, perform: (*State).standUp},
		Breathe:   {rule: "TWI-105", choices: (*State).fireChoices, perform: (*State).fire},
		BreakWall: {rule: "TWI-111", choices: (*State).wallChoices, perform: (*State).breakWall},
		BreakGate: {rule: "TWI-112", choices: (*State).gateChoices, perform: (*State).workGate},
		WorkGate:  {rule: "TWI-159", choices: (*State).gateChoices, perform: (*State).workGate},
		Conjure:   {rule: "TWI-113", choices: (*State).conjureChoices, twoParameters: true, perform: (*State).conjure},
		CrossWall: leap("TWI-119"),
		Steal:     {rule: "TWI-120", choices: (*State).stealChoices, perform: (*State).steal},
		Look: {
			rule: "TWI-121", choices: (*State).lookChoices, twoParameters: true, afterFirst: (*State).look, perform: (*State).orient,
		},
		Levitate:   {rule: "TWI-122", choices: (*State).levitateChoices, twoParameters: true, perform: (*State).levitate},
		Regenerate: {rule: "TWI-123", possible: (*State).mayRegenerate, perform: (*State).standUp},

		Repel:       {rule: "TWI-131", choices: (*State).repelChoices, perform: (*State).repel},
		Teleport:    {rule: "TWI-132", choices: (*State).teleportChoices, perform: (*State).teleport},
		Fireball:    {rule: "TWI-134", choices: (*State).fireChoices, perform: (*State).fire},
		Stride:      {rule: "TWI-135", possible: (*State).mayWalk, perform: (*State).beginWalk},
		Summon:      {rule: "TWI-140", choices: (*State).summonChoices, perform: (*State).summon},
		Invert:      {rule: "TWI-141", choices: (*State).invertChoices, perform: (*State).invert},
		Charm:       {rule: "TWI-142", choices: (*State).charmChoices, perform: (*State).charm},
		Reconstruct: {rule: "TWI-144", choices: (*State).reconstructChoices, perform: (*State).reconstruct},
		Quaff:       {rule: "TWI-145", possible: func(*State, action) bool { return true }, perform: (*State).quaff},
	}
}

const (
	freeActions    verbs = 1 << Look
	woundedActions verbs = 1<<Drink | 1<<Regenerate // TWI-51
)

// availableActions gives the actions that a character could try where it is, if it had the AP.
func (s *State) availableActions(c Token) verbs {
	p, f := s.character(c), c.face()
	here := &s.grid[p.at]
	switch {
	case p.spent:
		return 0
	case p.fate == Wounded && s.standingIn(pile(here.tokens)) != noToken:
		return 0
	case p.fate == Wounded:
		return (f.actions | Drink.bit()) & woundedActions
	}
	known := f.actions&^woundedActions | s.contextActions(c, p.at)
	if f.abilities&immobile == 0 {
		known |= Walk.bit()
	}
	if f.abilities&immobile != 0 || s.seats[s.active].jumps == 0 {
		known &^= Jump.bit()
	}
	for object := range s.held(c).all() {
		if object.isObject() && s.mayUse(c, object) {
			known |= object.face().actions
		}
	}
	return known
}

// contextActions gives the actions open to anyone that a square's surroundings might allow.
func (s *State) contextActions(c Token, q Square) (invited verbs) {
	here := &s.grid[q]
	if here.doors != 0 || here.terrain == Line {
		invited |= Reveal.bit()
	}
	if here.terrain == Gear {
		invited |= Rotate.bit()
	}
	if s.tiles[q.slot()].scrolls != [scrollsInLibrary]Token{} {
		invited |= Search.bit()
	}
	for d := range here.exits.all() {
		next := &s.grid[q.next(d)]
		if next.tokens != 0 {
			invited |= Attack.bit()
		}
		if next.terrain.hinders(c) {
			invited |= Jump.bit()
		}
		if next.terrain == Pedestal {
			invited |= TakePotion.bit()
		}
	}
	return invited
}

// mayUse says whether a character can work an object that it holds (TWI-70, TWI-71).
func (s *State) mayUse(c, object Token) bool {
	f := object.face()
	if f.actions.has(Repel) && s.ringsUsed.Has(object.owner()) {
		return false
	}
	return !f.magic || !c.is(usesNoMagic) && (!f.magicUser || c.face().magicUser) && !s.isMagicless(s.at(c))
}

// tool is the object with which a character does an action.
func (s *State) tool(c Token, verb Verb) Token {
	for object := range s.held(c).objects().all() {
		if object.face().actions.has(verb) && s.mayUse(c, object) {
			return object
		}
	}
	return noToken
}

// useUp discards the object that an action is done with (TWI-53).
func (s *State) useUp(a action, log *game.Log) { s.useUpObject(a.actor, s.tool(a.actor, a.verb), log) }

func (s *State) useUpObject(user, object Token, log *game.Log) {
	s.remove(s.at(user), object.asPile())
	s.discard[object]++
	game.Emit(log, ObjectUsed{Actor: user, Token: object})
}

// affordable gives the actions that the active player may have a character pay for (TWI-23).
func (s *State) affordable(c Token) verbs {
	switch p := s.character(c); {
	case c.owner() != s.active && !p.charmed:
		return 0
	case p.ap > 0 || s.ap > 0 && c.owner() == s.active:
		return ^verbs(0)
	}
	return freeActions & c.face().actions
}

// actions lists each character's actions, then ending the turn.
func (s *State) actions(buf []game.Move) []game.Move {
	for seat := range s.players {
		for c := range s.charactersOf(seat) {
			within := s.affordable(c)
			if within == 0 {
				continue
			}
			for verb := range gamekit.Members[Verb](within & s.availableActions(c)) {
				if s.isPossible(action{verb: verb, actor: c}, buf) {
					buf = append(buf, moveOf(verb, c))
				}
			}
		}
	}
	return append(buf, endTurn.asMove())
}

// isPossible uses the spare capacity of buf as scratch space.
func (s *State) isPossible(a action, buf []game.Move) bool {
	r := &actionRules[a.verb]
	if r.possible != nil {
		return r.possible(s, a)
	}
	return len(r.choices(s, a, buf)) > len(buf)
}

// act pays for an action, and opens it (TWI-22, TWI-23).
func (s *State) act(verb Verb, actor Token, log *game.Log) game.Finality {
	switch p := s.character(actor); {
	case freeActions.has(verb):
	case p.ap > 0:
		p.ap--
	default:
		s.ap--
	}
	s.action, s.decision = action{verb: verb, actor: actor}, Aim
	if actionRules[verb].choices != nil {
		return game.Free
	}
	return s.aim(0, log)
}

// aim gives the action under way its next parameter.
func (s *State) aim(m move, log *game.Log) game.Finality {
	a := s.action
	r := &actionRules[a.verb]
	if r.twoParameters && a.chosen == 0 {
		if s.action.chosen = m; r.afterFirst != nil {
			return r.afterFirst(s, a, m, log)
		}
		return game.Free
	}
	finality := r.perform(s, a, m, log)
	if s.decision == Aim {
		s.finish(log)
	}
	return finality
}
