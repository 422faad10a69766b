package twister

import "tablee/internal/game"

// atlas remembers how far each square is from a way out.
type atlas struct {
	dungeon uint64 // a digest of the one being looked at
	charts  [2048]chart
	survey  survey
	around  [2048]nearby
}

const spread = 0x9e3779b97f4a7c15

func (a *atlas) open(s *State) {
	digest := uint64(s.faceUp) + 1
	mix := func(n uint64) { digest = (digest ^ digest>>29 ^ n) * spread }
	for slot := range s.faceUp.all() {
		t := &s.tiles[slot]
		mix(uint64(t.room) | uint64(t.turns)<<8 | uint64(t.fallen)<<16)
		mix(uint64(t.opened | t.broken))
	}
	for seat := range s.players {
		mix(uint64(s.sides[seat].illusions[0]) | uint64(s.sides[seat].illusions[1])<<16)
	}
	a.dungeon = digest
}

// wayOut estimates the action points that a character needs to escape.
func (a *atlas) wayOut(s *State, c Token, load pile) float32 {
	q := s.at(c)
	far := 2 * s.straightEffort(c, q)
	who := traveller{token: c}
	if s.sides[c.owner()].jumps > 0 {
		who.gear = withJump
	}
	for t := range load.objects().all() {
		if t.is(spans) {
			who.gear |= withRope
		} else if t.face().actions.has(WorkGate) {
			who.gear |= withKey
		}
	}
	place := (a.dungeon ^ uint64(c)<<8 ^ uint64(who.gear)) * spread >> 40
	known := &a.charts[place%uint64(len(a.charts))]
	if known.dungeon != a.dungeon || known.of != who {
		known.dungeon, known.of = a.dungeon, who
		if a.survey.dungeon != a.dungeon {
			a.survey.take(s, a.dungeon)
		}
		known.draw(s, &a.survey)
	}
	return float32(min(known.efforts[q], far+hopeless)) / float32(oneAP)
}

// stepsOut is the straight distance to the nearest line that is not a seat's own.
func (s *State) stepsOut(seat game.Seat, q Square) int {
	nearest := 2 * boardSide
	for other := range s.players {
		if line := s.lines[other].squares; other != seat {
			first, last := line[0], line[len(line)-1]
			nearest = min(nearest, q.stepsTo(squareAt(min(max(q.x(), first.x()), last.x()), min(max(q.y(), first.y()), last.y()))))
		}
	}
	return nearest
}

func stepEffort(c Token) effort { return oneAP / effort(max(1, c.face().speed)) }

func (s *State) straightEffort(c Token, q Square) effort {
	return effort(s.stepsOut(c.owner(), q)) * stepEffort(c)
}
