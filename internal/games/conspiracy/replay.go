package conspiracy

import "tablee/internal/game"

// zoneSize is how many lords of one colour make a zone (CON-40).
const zoneSize = 3

// replayToken is where the solo Replay token stands.
type replayToken struct {
	held bool
	owed uint8 // extra turns paid for and not yet begun
}

// makesNewZone compares a chamber's colours before and after a placement or a
// swap (CON-41).
func makesNewZone(before, after [colourCount]Slots) bool {
	for colour := range colourCount {
		if before[colour] == after[colour] {
			continue
		}
		var zoned Slots
		for group := range before[colour].groups() {
			if group.len() >= zoneSize {
				zoned |= group
			}
		}
		for group := range after[colour].groups() {
			if group.len() >= zoneSize && group&zoned == 0 {
				return true
			}
		}
	}
	return false
}

// mayEarnReplay reports whether a new zone would bring the token (CON-40, CON-42).
func (s *State) mayEarnReplay() bool { return s.solo() && s.turn == human && !s.replay.held }

func (p *play) earnReplay(before [colourCount]Slots) {
	if p.mayEarnReplay() && makesNewZone(before, p.active().byColour) {
		p.replay.held = true
		game.Emit(p.log, ReplayEarned{})
	}
}

// maySpendReplay holds at any decision of the human's own turn (CON-44).
func (s *State) maySpendReplay() bool { return s.replay.held && s.turn == human }

// spendReplay buys an extra turn, and asks again what was being asked (CON-43, CON-44).
func (p *play) spendReplay(asked Decision) {
	p.replay.held = false
	p.replay.owed++
	game.Emit(p.log, ReplaySpent{})
	if asked != ReplayOrEnd {
		p.decision = asked
	}
}

// replayEndsTurn begins an extra turn that is owed, or offers one. It reports
// false if the turn simply passes (CON-44).
func (p *play) replayEndsTurn() bool {
	switch {
	case !p.solo() || p.turn != human:
		return false
	case p.active().full():
		p.replay.owed = 0
		return false
	case p.replay.owed > 0:
		p.replay.owed--
		p.endMilitaryForce()
		p.beginTurn(human)
		return true
	case p.replay.held:
		p.decision = ReplayOrEnd
		return true
	}
	return false
}
