package conspiracy

import "tablee/internal/game"

// A legendary opponent's reply follows from the piles, so a solo player's move is largely judged by what it leaves there.
// These features describe the position after the move.

const (
	// replyInputs are the condition met, the points of the pile, and its lords.
	replyInputs = 3
	// endingSlots caps the free slots that endingFeature counts.
	endingSlots = 4
	// lagSteps and linkSteps count from 0: the lords by which a group trails the coalition, and those that the next slot would link.
	lagSteps, linkSteps = 4, 5
)

var (
	soloGainFeature = evalSpec.AddFeature("solo move: points gained", verbs*gameStages, 0)
	zoneFeature     = evalSpec.AddFeature("solo move: a new zone, with the token held or not", verbs*gameStages*2, 0)
	replyFeature    = evalSpec.AddFeature("solo move: the opponent's reply, with a replay or not", verbs*2*conditions*replyInputs, 0)
	endingFeature   = evalSpec.AddFeature("solo move: free slots of both sides", verbs*(endingSlots+1)*(endingSlots+1), 0)
	lateLeadFeature = evalSpec.AddFeature("solo move: lead near the end, with a full chamber or not", verbs*2, 0)
	growingFeature  = evalSpec.AddFeature("solo move: groups that may still grow, by their lag", gameStages*lagSteps, 0)
	linkFeature     = evalSpec.AddFeature("solo move: most lords that the next slot would link", gameStages*linkSteps, 0)
	pearlGapFeature = evalSpec.AddFeature("solo move: pearls over the opponent, as master or not", gameStages*pearlRaceInputs, 0)
	soloKeysFeature = evalSpec.AddFeature("solo move: open silver, gold or both, or locations earned", gameStages*4, 0)
)

// soloMove sets the features of one move of a solo player.
type soloMove struct {
	*game.SideFeatures
	s           *State
	verb, stage int
	// The player's chamber and the piles are as the move leaves them, before any card is drawn.
	k       preview
	piles   [colourCount]Pile
	newZone bool
}

func (s *State) addSoloMove(m move, stage int, into *game.SideFeatures) {
	p := soloMove{SideFeatures: into, s: s, verb: int(m.verb()), stage: stage, k: s.preview(human), piles: s.piles}
	before := p.k.estimate()
	p.play(m)
	p.Put(soloGainFeature, p.verb*gameStages+stage, (p.k.estimate()-before)/8)
	p.MarkIf(p.newZone, zoneFeature, (p.verb*gameStages+stage)*2+oneIf(s.replay.held))
	p.addHoldings()
	if !p.k.full() {
		p.addGroups()
	}
	if s.decision == Recruit || s.decision == KeepLord || s.decision == ReplayOrEnd {
		p.addReply()
	}
}

func (p *soloMove) play(m move) {
	place := func(lord Lord) {
		p.k.place(lord)
		p.newZone = p.newZone || p.k.placedNewZone()
	}
	switch m.verb() {
	case takePile:
		for lord := range p.s.piles[m.colour()].bestFirst() {
			if !p.k.full() { // the rest go back (CON-13)
				place(lord)
				p.piles[m.colour()].remove(lord)
			}
		}
	case keepLord:
		for _, lord := range p.s.drawnLords.List() {
			p.piles[lord.colour()].add(lord)
		}
		p.piles[m.lord().colour()].remove(m.lord())
		place(m.lord())
	case placeLord:
		place(m.lord())
	case swapLords:
		p.k.swap(m.slots())
		p.newZone = p.k.swappedNewZone(m.slots())
	case takeLocation, keepLocation:
		p.k.take(m.location())
	}
}

func (p *soloMove) addHoldings() {
	p.Mark(pearlGapFeature, p.stage*pearlRaceInputs+pearlRaceInput(p.k.pearls, p.s.chambers[legend].pearls, p.k.pearlMaster))
	open := p.k.openKeyRanks()
	p.MarkIf(open != 0, soloKeysFeature, 4*p.stage+open)
	p.Put(soloKeysFeature, 4*p.stage, float64(p.k.earned))
}

func (p *soloMove) addGroups() {
	reachable, largest, linked := p.k.besideFreeSlots(), p.k.coalition().len(), 0
	for colour, slots := range p.k.byColour {
		for group := range slots.groups() {
			if group&reachable != 0 {
				p.Put(growingFeature, p.stage*lagSteps+min(largest-group.len(), lagSteps-1), float64(min(group.len(), 4))/3)
			}
		}
		linked = max(linked, p.k.groupJoinedBy(Colour(colour)))
	}
	p.Mark(linkFeature, p.stage*linkSteps+linked)
}

// addReply describes the pile that the opponent would take next, and how near the move leaves the game to its end.
func (p *soloMove) addReply() {
	const lastTurnSlots = 2 // the opponent may well fill these in one turn
	s, opponent := p.s, p.s.preview(legend)
	if p.k.pearlMaster {
		opponent.pearlMaster, opponent.masterPearls = false, p.k.pearls
	}
	condition, tied := s.preferredPiles(p.piles[:])
	if opponent.full() || s.force.Draw > 0 && s.force.Owner == human {
		condition = noCondition
	}
	replay := s.decision != ReplayOrEnd && (s.replay.held || s.replay.owed > 0 || p.newZone)
	first := ((2*p.verb+oneIf(replay))*conditions + int(condition)) * replyInputs
	if p.Mark(replyFeature, first); condition != noCondition {
		after := opponent
		after.placeBestFirst(&p.piles[tied.first()])
		p.Put(replyFeature, first+1, (after.estimate()-opponent.estimate())/8)
		p.Put(replyFeature, first+2, float64(after.filled-opponent.filled)/2)
	}
	p.Mark(endingFeature, (p.verb*(endingSlots+1)+min(p.k.free(), endingSlots))*(endingSlots+1)+min(opponent.free(), endingSlots))
	if p.k.full() || opponent.free() <= lastTurnSlots {
		p.Put(lateLeadFeature, 2*p.verb+oneIf(p.k.full()), min(max(float64(p.k.total()-opponent.total())/8, -2), 2))
	}
}
