package conspiracy

import "tablee/internal/game"

// zoneSize is how many lords of one colour make a zone (CON-40).
const zoneSize = 3

// replayToken is where the solo Replay token stands.
type replayToken struct {
	held bool
	owed uint8 // extra turns paid for and not yet begun
}

// inNewZone reports whether the lord that has just come to a slot lies in a new
// zone. Before is where the lords of its colour lay until then (CON-41).
func (c *chamber) inNewZone(slot Slot, before Slots) bool {
	now := c.byColour[c.lords[slot].colour()]
	if now.len() < zoneSize {
		return false
	}
	zone := now.groupOf(slot)
	if zone.len() < zoneSize {
		return false
	}
	for old := zone & before; old != 0; {
		group := before.groupOf(old.first())
		if group.len() >= zoneSize {
			return false
		}
		old &^= group
	}
	return true
}

// placedNewZone reports whether the latest lord made a new zone.
func (c *chamber) placedNewZone() bool {
	return c.inNewZone(c.filled, c.byColour[c.lords[c.filled].colour()]&^c.filled.bit())
}

// swappedNewZone reports whether the swap just made of two slots made a new zone.
func (c *chamber) swappedNewZone(a, b Slot) bool {
	first, second, both := c.lords[a].colour(), c.lords[b].colour(), a.bit()|b.bit()
	return first != second && (c.inNewZone(a, c.byColour[first]^both) || c.inNewZone(b, c.byColour[second]^both))
}

// mayEarnReplay reports whether a new zone would bring the token (CON-40, CON-42).
func (s *State) mayEarnReplay() bool { return s.solo() && s.turn == human && !s.replay.held }

func (p *play) earnReplay() {
	p.replay.held = true
	game.Emit(p.log, ReplayEarned{})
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
