package conspiracy

import (
	"errors"
	"fmt"
)

// Check implements [game.State].
func (s *State) Check() error {
	for _, check := range [...]func(*State) error{
		(*State).checkLords, (*State).checkLocations, (*State).checkTokens, (*State).checkEnding, (*State).checkDecision,
	} {
		if err := check(s); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkLords() error {
	var counts [lastLord + 1]int
	for _, lord := range s.lordDeck.List() {
		counts[lord]++
	}
	for _, lord := range s.drawnLords.List() {
		counts[lord]++
	}
	for lord := range s.waiting.all() {
		counts[lord]++
	}
	for colour := range s.piles {
		for lord := range s.piles[colour].all() {
			counts[lord]++
		}
	}
	for side := range s.sides {
		for _, lord := range s.chambers[side].lords {
			counts[lord]++
		}
	}
	for lord := firstLord; lord <= lastLord; lord++ {
		if counts[lord] != lord.card().copies {
			return fmt.Errorf("the lord %s appears %d times, and the box holds %d (CON-1)", lord, counts[lord], lord.card().copies)
		}
	}
	return nil
}

func (s *State) checkLocations() error {
	var counts [lastLocation + 1]int
	for _, location := range s.locationDeck.List() {
		counts[location]++
	}
	for _, set := range [...]Locations{s.display, s.drawnLocations} {
		for location := range set.all() {
			counts[location]++
		}
	}
	for side := range s.sides {
		for _, location := range s.chambers[side].locations {
			counts[location]++
		}
	}
	for location := firstLocation; location <= lastLocation; location++ {
		want := 0
		if s.locationsInBox().has(location) {
			want = 1
		}
		if counts[location] != want {
			return fmt.Errorf("the location %s appears %d times, and this game holds %d (CON-2)", location, counts[location], want)
		}
	}
	if s.memory.recalled&^setOf(s.locationDeck.List()) != 0 {
		return errors.New("a location remembered as recalled is not in the deck")
	}
	return nil
}

func (s *State) isSide(side Side) bool { return side >= 0 && side < s.sides }

func (s *State) checkTokens() error {
	switch {
	case !s.isSide(s.turn):
		return fmt.Errorf("it is the turn of side %d, which does not exist", s.turn)
	case s.turnNumber < 1:
		return fmt.Errorf("turns are numbered from 1, not %d", s.turnNumber)
	case s.pearlMaster != nobody && (!s.isSide(s.pearlMaster) || s.masterPearls() == 0):
		return fmt.Errorf("the Pearl Master, side %d, does not exist or has no pearl (CON-18)", s.pearlMaster)
	case s.force != Force{} && (!s.isSide(s.force.Owner) || s.force.Draw < 1 || s.force.Draw > 2):
		return errors.New("a force needs an owner and a draw of 1 or 2 (CON-24)")
	}
	return nil
}

// checkEnding makes sure that every side with a turn to come has a free slot
// (CON-30, CON-37).
func (s *State) checkEnding() error {
	stop := s.ender
	switch {
	case s.ender == nobody && (s.decision == Over || s.active().full()):
		return errors.New("a chamber is full or the game is over, yet nobody is the ender (CON-30)")
	case s.ender == nobody:
		stop = s.turn
	case !s.isSide(s.ender) || !s.chambers[s.ender].full():
		return fmt.Errorf("the ender, side %d, has no full chamber (CON-30)", s.ender)
	case s.decision == Over:
		return nil
	}
	for side := s.after(s.turn); side != stop; side = s.after(side) {
		if s.chambers[side].full() {
			return fmt.Errorf("side %d has a turn to come and no free slot (CON-30)", side)
		}
	}
	return nil
}

func (s *State) checkDecision() error {
	switch d := s.decision; {
	case d == noDecision:
		return errors.New("there is no decision")
	case (d == KeepLord) != (s.drawnLords.Len() > 0), s.drawnLords.Len() > maxDraw:
		return errors.New("up to 3 lords lie drawn while one is to be kept, and none otherwise (CON-11)")
	case (d == KeepLocation) != (s.drawnLocations != 0), s.drawnLocations.len() > maxDraw:
		return errors.New("up to 3 locations lie drawn while one is to be kept, and none otherwise (CON-20)")
	case s.waiting.size > 0 && (d == Recruit || d == KeepLord || d == ReplayOrEnd || d == OpponentPile || d == Over):
		return fmt.Errorf("no lord can be waiting at the decision %s (CON-12)", d)
	case !s.decisionCanBeMade():
		return fmt.Errorf("the decision %s cannot be made by side %d in this position (CON-59)", d, s.turn)
	}
	return nil
}

func (s *State) decisionCanBeMade() bool {
	c, player := s.active(), !s.legendOnTurn()
	keyAwaitsLocation := player && c.openKeys().has(c.filled)
	switch s.decision {
	case Recruit:
		return player && !c.full()
	case KeepLord:
		return !c.full()
	case NextLord:
		return s.waiting.size > 0 && !c.full()
	case Swap:
		return player && c.swappable().len() >= 2
	case LocationSource:
		return keyAwaitsLocation && s.locationsAvailable(s.turn) > 0
	case KeepLocation:
		return keyAwaitsLocation
	case SearchLocations:
		return keyAwaitsLocation && s.locationDeck.Len() > 0 && s.memory.searched == s.solo()
	case ReplayOrEnd:
		return s.maySpendReplay() && !c.full()
	case OpponentPile:
		condition, _ := s.preferredPiles(s.piles[:])
		return !player && !c.full() && condition != noCondition
	}
	return s.decision == Over
}
