package conspiracy

import "tablee/internal/game"

// play is a state with the log and finality of the move being applied.
type play struct {
	*State
	log      *game.Log
	finality game.Finality
	pause    *pause // set only by the companion
}

// Apply implements [game.Rules].
func (s *State) Apply(_ game.Seat, played game.Move, log *game.Log) game.Finality {
	p := play{State: s, log: log}
	p.apply(move(played))
	return p.finality
}

func (p *play) apply(m move) {
	asked := p.decision
	p.decision = noDecision
	switch m.verb() {
	case drawLords:
		p.drawLords(m.count())
	case takePile:
		p.takePile(m.colour())
	case keepLord:
		p.keepLord(m.lord())
	case placeLord:
		p.placeWaiting(m.lord())
	case swapLords:
		p.swap(m.slots())
	case noSwap:
	case drawLocations:
		p.drawLocations(m.count())
	case takeLocation:
		p.takeFromDisplay(m.location())
	case keepLocation:
		if asked == SearchLocations {
			p.keepSearched(m.location())
		} else {
			p.keepDrawnLocation(m.location())
		}
	case spendReplay:
		p.spendReplay(asked)
	case endTurn:
		p.passTurn()
	}
	p.advance()
}

// advance plays on until something is asked.
func (p *play) advance() {
	for p.decision == noDecision {
		p.advanceOnce()
	}
}

// advanceOnce takes the next step of the turn when nothing is being asked.
func (p *play) advanceOnce() {
	if p.waiting.size > 0 && !p.active().full() {
		if lord, ok := p.waiting.onlyKind(); ok {
			p.placeWaiting(lord)
		} else {
			p.decision = NextLord
		}
		return
	}
	p.returnOverflow()
	if !p.replayEndsTurn() {
		p.passTurn()
	}
}

// passTurn hands over to the next side, or ends the game (CON-8, CON-30, CON-56).
func (p *play) passTurn() {
	p.endMilitaryForce()
	next := p.after(p.turn)
	if next == p.ender {
		p.decision, p.finality = Over, game.Revealing
		game.Emit(p.log, GameEnded{})
		return
	}
	p.beginTurn(next)
}

func (p *play) beginTurn(side Side) {
	extra := side == p.turn
	p.turn = side
	p.turnNumber++
	if p.force.Owner == side { // CON-24
		p.force = Force{}
	}
	game.Emit(p.log, TurnBegan{Side: side, Number: p.turnNumber, Extra: extra})
	if p.legendOnTurn() {
		p.legendRecruits()
	} else {
		p.decision = Recruit
	}
}
