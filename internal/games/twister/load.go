package twister

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// loadGame refuses here only what a state cannot hold,
// and leaves the rest to Check.
func loadGame(setup game.Setup, _ game.Version, data json.RawMessage) (game.State, error) {
	t, err := configOf(setup)
	if err != nil {
		return nil, err
	}
	var in saved
	if err := game.Decode(data, &in); err != nil {
		return nil, err
	}
	s := emptyState(t)
	s.rng, s.decision, s.turn, s.active, s.ap, s.highest = in.Generator, in.Decision, in.Turn, in.Active, in.AP, in.Highest
	s.idle, s.progressed, s.lastTurn, s.ringsUsed, s.placing = in.Idle, in.Progressed, in.Closing, in.RingsUsed, in.Placing
	if a := in.Action; a != nil {
		s.action = action{verb: a.Verb, actor: a.Actor, chosen: a.Chosen, load: a.Load, steps: a.Steps}
	}
	for _, restore := range []func(*saved) error{s.restoreRooms, s.restorePlayers, s.restoreCharacters, s.restoreObjects, s.restoreCombat} {
		if err := restore(&in); err != nil {
			return nil, err
		}
	}
	if err := s.Check(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *State) restoreRooms(in *saved) error {
	for _, r := range in.Rooms {
		t := tile{
			room: s.pool.findRoom(r.Room), turns: r.Turns, hidden: r.Hidden, seenBy: r.SeenBy, orientedBy: r.OrientedBy, potion: r.Potion,
		}
		switch {
		case !s.slots.has(r.Slot) || s.tiles[r.Slot].room != 0:
			return fmt.Errorf("the slot %q is not on this board, or is listed twice", r.Slot)
		case t.room == 0:
			return fmt.Errorf("there is no room %s", game.Quote(string(r.Room)))
		case t.turns > anticlockwise:
			return fmt.Errorf("the room in %s has more than 3 turns", r.Slot)
		}
		for _, e := range r.Opened {
			t.opened |= e.bit()
		}
		for _, e := range r.Broken {
			t.broken |= e.bit()
		}
		for _, c := range r.Fallen {
			t.fallen |= c.bit()
		}
		for _, scroll := range r.Scrolls {
			i := slices.Index(s.pool.room(t.room).scrollCells, scroll.Cell)
			if i < 0 || t.scrolls[i] != noToken {
				return fmt.Errorf("no scroll can lie there in %s", r.Slot)
			}
			t.scrolls[i] = scroll.Token
		}
		if s.tiles[r.Slot] = t; !r.FaceDown {
			s.faceUp |= r.Slot.bit()
		}
		if !s.isValidTile(r.Slot) {
			return fmt.Errorf("the room in %s cannot be in that state", r.Slot)
		}
	}
	for _, r := range in.Rooms {
		s.rebuildSlot(r.Slot)
	}
	return nil
}

func (s *State) restorePlayers(in *saved) error {
	if len(in.Players) != int(s.players) {
		return fmt.Errorf("it lists %d players, and not %d", len(in.Players), s.players)
	}
	for seat, from := range in.Players {
		if err := s.restorePlayer(game.Seat(seat), &from); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	return nil
}

func (s *State) restorePlayer(seat game.Seat, from *savedPlayer) error {
	p := &s.seats[seat]
	*p = player{points: from.Points, escapes: from.Escapes, pentacles: from.Pentacles, hand: hand{jumps: from.Jumps}, looted: from.Looted}
	if len(from.Starters) > len(s.dots[seat]) || len(from.Pairs) > len(p.pairs) ||
		len(from.CombatCards) > 9 || from.Looted.characters() != 0 {
		return errors.New("it has too many starters, pairs or Combat cards, or has looted a character")
	}
	for _, card := range from.ActionCards {
		if card < int(lowestActionCard) || card > int(highestActionCard) {
			return fmt.Errorf("there is no Action card of %d", card)
		}
		p.actionCards |= 1 << card
	}
	for _, card := range from.CombatCards {
		if card < 0 || card > highestCombatCard {
			return fmt.Errorf("there is no Combat card of %d", card)
		}
		p.combatCards[card]++
	}
	copy(p.starters[:], from.Starters)
	for i, number := range from.Pairs {
		if p.pairs[i] = s.pool.findPair(number); p.pairs[i] == 0 {
			return fmt.Errorf("there is no pair %d", number)
		}
	}
	for i, q := range [...]Square{from.Pit, from.Rubble} {
		if q != nowhere && s.terrainAt(q) != Floor {
			return fmt.Errorf("an illusion cannot lie on %s", q)
		}
		s.moveIllusion(seat, illusionTerrains[i], q)
	}
	err := p.reserve.Fill("the reserve", from.Reserve)
	slices.Sort(p.reserve.List())
	return err
}

func (s *State) restoreCharacters(in *saved) error {
	const mostAP = 100
	for _, from := range in.Characters {
		c := from.Token
		p := character{
			at: from.At, fate: from.Fate, summoned: from.Summoned, breaks: from.Breaks,
			turnFlags: turnFlags{from.AP, from.Spent, from.Hurt, from.Charmed, from.Looked},
		}
		onBoard := p.fate == Upright || p.fate == Wounded
		switch {
		case !c.isCharacter() || c.owner() >= s.players || s.character(c).fate != noFate:
			return fmt.Errorf("the %q is no character of this game, or is listed twice", c)
		case p.fate == noFate || onBoard == (p.at == nowhere) || p.breaks > golemBreaks || p.ap > mostAP ||
			p.summoned && !slices.Contains(elementals[:], c.kind()):
			return fmt.Errorf("the %s cannot be in that state", c)
		}
		if *s.character(c) = p; onBoard {
			s.seats[c.owner()].onBoard |= c.kind().bit()
		}
		if onBoard && !s.lifted().has(c) {
			if err := s.restoreToken(c, p.at); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *State) restoreToken(t Token, q Square) error {
	if s.pileAt(q).len() == maxPile {
		return fmt.Errorf("the square %s holds too many tokens", q)
	}
	s.put(q, t.asPile())
	return nil
}

func (s *State) restoreObjects(in *saved) error {
	for _, from := range in.Objects {
		if !from.Token.isObject() {
			return fmt.Errorf("the %q is no object", from.Token)
		}
		if err := s.restoreToken(from.Token, from.At); err != nil {
			return err
		}
	}
	if len(in.Discard) > gamekit.MaxDeck || slices.Contains(in.Discard, noToken) {
		return errors.New("the discard has a gap, or too many objects")
	}
	for _, t := range in.Discard {
		s.discard[t]++
	}
	return s.scrolls.Fill("the scrolls", in.Scrolls)
}

func (s *State) restoreCombat(in *saved) error {
	if len(in.Combat) != 0 && len(in.Combat) != len(s.combat.sides) {
		return errors.New("a combat has two sides")
	}
	for i, from := range in.Combat {
		own := side{
			stayedOut: from.StayedOut, answered: from.Answered, confused: from.Confused,
			card: from.Card, chosen: from.Chosen, shown: from.Shown,
		}
		for _, c := range from.Fighters {
			if !c.isCharacter() || c.owner() != from.Fighters[0].owner() {
				return errors.New("a side's fighters are characters of one colour")
			}
			own.seat, own.fighters = c.owner(), own.fighters|c.kind().bit()
		}
		s.combat.sides[i] = own
	}
	return nil
}
