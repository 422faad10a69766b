package twister

import "tablee/internal/game"

// distanceCache keeps the distance maps of recent boards.
type distanceCache struct {
	boardHash uint64 // of the board being evaluated
	// Few of the maps are ever needed, so each is made when it first is.
	maps     [2048]*distanceMap
	passages passageMap
	around   [2048]stepMap
}

const hashMultiplier = 0x9e3779b97f4a7c15

func (a *distanceCache) setBoard(s *State) {
	digest := uint64(s.faceUp) + 1
	mix := func(n uint64) { digest = (digest ^ digest>>29 ^ n) * hashMultiplier }
	for slot := range s.faceUp.all() {
		t := &s.tiles[slot]
		mix(uint64(t.room) | uint64(t.turns)<<8 | uint64(t.fallen)<<16)
		mix(uint64(t.opened | t.broken))
	}
	for seat := range s.players {
		mix(uint64(s.seats[seat].illusions[0]) | uint64(s.seats[seat].illusions[1])<<16)
	}
	a.boardHash = digest
}

// apToEscape estimates the action points that a character needs to escape.
func (a *distanceCache) apToEscape(s *State, c Token, load pile) float32 {
	q := s.at(c)
	who := moverProfile{token: c}
	if s.seats[c.owner()].jumps > 0 {
		who.equipment = withJump
	}
	for t := range load.objects().all() {
		if t.is(ropesObstacle) {
			who.equipment |= withRope
		} else if t.face().actions.has(WorkGate) {
			who.equipment |= withKey
		}
	}
	place := (a.boardHash ^ uint64(c)<<8 ^ uint64(who.equipment)) * hashMultiplier >> 40
	if place %= uint64(len(a.maps)); a.maps[place] == nil {
		a.maps[place] = new(distanceMap)
	}
	known := a.maps[place]
	if known.boardHash != a.boardHash || known.of != who {
		known.boardHash, known.of = a.boardHash, who
		if a.passages.boardHash != a.boardHash {
			a.passages.compute(s, a.boardHash)
		}
		known.compute(s, &a.passages)
	}
	cost := known.costs[q]
	if cost > noRouteCost {
		cost = min(cost, 2*s.straightCost(c, q)+noRouteCost)
	}
	return float32(cost) / float32(oneAP)
}

// stepsOut is the straight distance to the nearest line that is not a seat's own.
func (s *State) stepsOut(seat game.Seat, q Square) int {
	nearest := 2 * boardSide
	for other := range s.players {
		if other != seat {
			nearest = min(nearest, s.stepsToLine(other, q))
		}
	}
	return nearest
}

func (s *State) stepsToLine(seat game.Seat, q Square) int {
	line := s.lines[seat].squares
	first, last := line[0], line[len(line)-1]
	return q.stepsTo(squareAt(min(max(q.x(), first.x()), last.x()), min(max(q.y(), first.y()), last.y())))
}

func stepCost(c Token) pathCost { return oneAP / pathCost(max(1, c.face().speed)) }

func (s *State) straightCost(c Token, q Square) pathCost {
	return pathCost(s.stepsOut(c.owner(), q)) * stepCost(c)
}
