package twister

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
)

// countTokens counts every token, wherever it is.
func (s *State) countTokens() (all bag) {
	all = s.discard
	all.add(s.placing)
	if s.decision == Step {
		all.add(s.action.load.objects())
	}
	for q := range s.grid {
		if p := pile(s.grid[q].tokens); p != 0 {
			all.add(p.objects())
		}
	}
	for _, scroll := range s.scrolls.List() {
		all[scroll]++
	}
	for slot := range s.slots.all() {
		t := &s.tiles[slot]
		all.add(t.hidden)
		for _, scroll := range t.scrolls {
			all[scroll]++
		}
		if t.potion {
			all[SpeedPotion.of(neutral)]++
		}
	}
	for seat := range s.players {
		p := &s.seats[seat]
		all.add(p.looted)
		for _, t := range p.reserve.List() {
			all[t]++
		}
		for _, c := range p.starters {
			all[c]++
		}
		for kind := Acrobat; kind <= lastCharacter; kind++ {
			if s.characterStates[seat][kind].fate != noFate {
				all[kind.of(seat)]++
			}
		}
	}
	all[noToken] = 0
	return all
}

// checkTokens counts each army and the neutral objects (TWI-2, TWI-11, TWI-12).
func (s *State) checkTokens() error {
	all := s.countTokens()
	for t := range all.distinct() {
		if t.owner() >= s.players && t.owner() != neutral {
			return fmt.Errorf("no player has the colour of the %s", t)
		}
	}
	for seat := range s.players {
		if err := s.checkArmy(seat, &all); err != nil {
			return err
		}
	}
	var wanted bag
	for slot := range s.faceUp.all() {
		if s.roomIn(slot).hasPedestal {
			wanted[SpeedPotion.of(neutral)]++
		}
	}
	for t := Acrobat.of(neutral); t <= lastToken; t++ {
		if t.isNeutralScroll() {
			wanted[t] = 1
		}
		if all[t] != wanted[t] {
			return fmt.Errorf("the %s appears %d times, and not %d", t, all[t], wanted[t])
		}
	}
	for t := range s.discard.distinct() {
		if !t.isObject() {
			return errors.New("the discard holds only objects")
		}
	}
	if slices.ContainsFunc(s.scrolls.List(), func(t Token) bool { return !t.isNeutralScroll() }) {
		return errors.New("the scrolls to deal are neutral ones")
	}
	return nil
}

// fixedArmy is empty with free armies.
func (t *config) fixedArmy(seat game.Seat) []Kind {
	switch {
	case t.scenario != nil:
		return t.scenario.armies[seat]
	case t.army != nil:
		return t.army.kinds
	}
	return nil
}

func (s *State) checkArmy(seat game.Seat, all *bag) error {
	characters, objects := 0, 0
	var enlisted bag
	for _, kind := range s.fixedArmy(seat) {
		enlisted[kind.of(seat)]++
	}
	for kind := Acrobat; kind <= lastKind; kind++ {
		t := kind.of(seat)
		copies := int(all[t])
		if kind.isCharacter() && s.character(t).summoned && copies == 1 && slices.Contains(elementals[:], kind) {
			copies = 0
		}
		if kind.isCharacter() {
			characters += copies
		} else {
			objects += copies
		}
		if free := s.hasFreeArmies(); free && copies > 1 && !t.face().mayRepeat || !free && copies != int(enlisted[t]) {
			return fmt.Errorf("the %s appears %d times", t, all[t])
		}
	}
	complete := !s.hasFreeArmies() || characters == charactersInArmy && objects == objectsInArmy
	begun := characters <= charactersInArmy && (objects == 0 || characters == charactersInArmy && objects < objectsInArmy)
	if !complete && (!begun || s.decision != PickArmy) {
		return fmt.Errorf("the %s army has %d characters and %d objects", colours[seat], characters, objects)
	}
	return nil
}
