package twister

import "tablee/internal/game"

// Detail is what a board needs to show a move or a plan.
type Detail struct {
	Verb      Verb       `json:"verb" doc:"The action that it is part of, or else the move's own verb."`
	Actor     Token      `json:"actor,omitempty"`
	Partial   bool       `json:"partial,omitempty" doc:"The action is not complete after it."`
	Token     Token      `json:"token,omitempty" doc:"The target, the object, or the token chosen."`
	Square    Square     `json:"square,omitempty" doc:"Where it goes, or what it aims at."`
	From      Square     `json:"from,omitempty" doc:"Where a levitated object lies."`
	Slot      Slot       `json:"slot,omitempty"`
	Side      Direction  `json:"side,omitempty"`
	Marker    Terrain    `json:"marker,omitempty"`
	Clockwise bool       `json:"clockwise,omitempty"`
	Number    int        `json:"number,omitempty" doc:"A card, a pair of rooms or an orientation."`
	Path      []Square   `json:"path,omitempty" doc:"The squares of a walk, a shot or a push, in order."`
	Load      pile       `json:"load,omitempty" doc:"What the mover leaves its last square with."`
	Takes     pile       `json:"takes,omitempty" doc:"What it has in the end and had not."`
	Leaves    pile       `json:"leaves,omitempty" doc:"What it had and has no more."`
	Escapes   bool       `json:"escapes,omitempty"`
	Deaths    []Token    `json:"deaths,omitempty"`
	Ends      bool       `json:"ends,omitempty" doc:"It ends the game."`
	Combat    []SideView `json:"combat,omitempty" doc:"Both sides of an attack, before Courtesans and cards."`
}

// Describe implements [game.Notation].
func (s *State) Describe(seat game.Seat, moves []game.Move) game.Description {
	var d Detail
	after, secret := *s, false
	for _, played := range moves {
		m := move(played)
		if after.describe(seat, m, &d); after.dependsOnSecret(m) {
			secret = true
			break
		}
		after.Apply(seat, played, nil)
	}
	if secret {
		return game.Description{Detail: d}
	}
	d.Partial, d.Ends = after.decision == Aim || after.decision == Step, after.decision == Over
	hint := game.Description{Points: after.Score(seat) - s.Score(seat), Fatal: d.Ends && !after.Winners().Has(seat)}
	for owner := range s.players {
		for c := range s.charactersOf(owner) {
			if after.character(c).fate == Dead {
				d.Deaths, hint.Fatal = append(d.Deaths, c), hint.Fatal || owner == seat // TWI-46
			}
		}
	}
	if d.Actor != noToken {
		d.Escapes = after.character(d.Actor).fate == Escaped
		if had, has := s.loadOf(d.Actor, 0), after.loadOf(d.Actor, d.Load); d.Verb.isMovement() {
			d.Takes, d.Leaves = has.minus(had), had.minus(has)
		}
	}
	hint.Detail = d
	return hint
}

func (v Verb) isMovement() bool {
	return v == Walk || v == Stride || v == Jump || v == Vault || v == CrossWall
}

// loadOf is what a character has with it, or had when it left the board.
func (s *State) loadOf(c Token, lastLoad pile) pile {
	switch {
	case s.decision == Step:
		return s.action.load
	case s.at(c) == nowhere:
		return lastLoad
	}
	return s.held(c)
}

// dependsOnSecret reports whether what follows a move may depend on something hidden.
func (s *State) dependsOnSecret(m move) bool {
	return s.decision < PlayCard || s.inCombat() || m.verb() == Search || m.verb() == inRoom && s.action.verb != Invert
}

// describe adds one move, not yet played, to a detail.
func (s *State) describe(seat game.Seat, m move, d *Detail) {
	if d.Verb = m.verb(); s.decision == Aim || s.decision == Step {
		d.Verb, d.Actor = s.action.verb, s.action.actor
		if s.decision == Aim && s.action.chosen != 0 {
			s.describeParameter(s.action.chosen, d)
		}
		s.describeParameter(m, d)
		return
	}
	switch m.verb() {
	case recruit, start, hide:
		d.Token, d.Slot = Kind(m.first()).of(seat), Slot(m.second())
	case pickPair:
		d.Number = int(m.second())
	case playCard, fight:
		d.Number = int(m.first())
	case place, confuse:
		d.Token, d.Square = m.token(), m.square()
	case join:
		d.Token, _ = s.undecidedCourtesan()
	default:
		d.Actor = m.token()
	}
}

func (s *State) describeParameter(m move, d *Detail) {
	from := s.at(d.Actor)
	switch m.verb() {
	case step:
		d.Square, d.Load = from.next(m.direction()), m.load()
		d.Path = append(d.Path, d.Square)
	case stop:
		d.Square, d.Load = from, s.action.load
	case carry:
		d.Load = m.load()
	case toSquare:
		if d.Square = m.square(); d.Verb == Summon {
			d.Token = s.elementalFor(d.Square)
		}
	case inRoom, turnRoom:
		d.Slot, d.Clockwise = m.slot(), Quarters(m.second()) == clockwise
	case onSide:
		d.Square, d.Side = from, m.direction()
	case theObject:
		if d.Token, d.Square = m.token(), m.square(); d.Verb == Levitate {
			d.From = m.square()
		}
	case recoverObject:
		d.Token = m.token()
	case theMarker:
		d.Marker = Terrain(m.first())
	case orient:
		d.Number, d.Slot = int(m.first()), noSlot
	case atTarget:
		s.describeTarget(m.token(), d)
	}
}

func (s *State) describeTarget(target Token, d *Detail) {
	d.Token, d.Square = target, s.at(target)
	switch d.Verb {
	case Attack:
		imagined := *s
		imagined.engage(d.Actor, target)
		d.Combat = imagined.sideViews(func(*side) bool { return false })
	case Repel:
		push, _ := s.shoveOf(d.Actor, target)
		d.Path = []Square{d.Square, push.to}
	case Fireball, Breathe:
		d.Path = []Square{d.Square}
	}
}
