package drako

import "tablee/internal/game"

// cellUse is what a move does with a cell.
type cellUse int

const (
	fillsFaceDown cellUse = iota
	replacesFaceUp
	explores
	cellUses = int(iota)
)

// cellInputs are the inputs of cellWorthFeature for one use and stage, and faceDownSteps counts cards face down in twos.
const cellInputs, faceDownSteps = 6, maxFaceDown/2 + 1

// These describe what a move's points leave out: the future of its cell, the card that it hands on, and the pace of the game.
var (
	cellWorthFeature = evalSpec.AddFeature("move: what other cards would make of the cell", cellUses*stages*cellInputs, 0)
	spaceFeature     = evalSpec.AddFeature("move: spare cells seen by the card laid, or by the one replaced", 2*cards*stages, 0)
	seenFeature      = evalSpec.AddFeature("move: kinds that the card laid sees, early or late", kinds*kinds*2, 0)
	givenFeature     = evalSpec.AddFeature("move: promise of the discard to the next player, for two players or for more", 2*stages*2, 0)
	passedFeature    = evalSpec.AddFeature("move: card drawn and discarded", cards, 0)
	paceLeadFeature  = evalSpec.AddFeature("move: lead on turning a card up, for two players or for more", 2*(maxFaceDown+1), 0)
	paceFeature      = evalSpec.AddFeature("move: own and rival cards face down, for two players or for more",
		2*faceDownSteps*faceDownSteps, 0)
)

// placementMove sets the features of a move that lays a card or explores.
type placementMove struct {
	*game.SideFeatures
	s    *State
	seat game.Seat
	// tables has one for each seat.
	tables [maxPlayers]*placementTable
	// card is the one that the player holds or takes.
	card Card
	cell Cell
	use  cellUse
	// stage is the game's, not the seat's own. many is 1 among three or four players.
	stage, many int
}

func (h *heuristics) addPlacement(s *State, seat game.Seat, m move, card Card, into *game.SideFeatures) {
	p := placementMove{SideFeatures: into, s: s, seat: seat, card: card, cell: m.cell(), stage: s.stage(), many: min(int(s.players)-2, 1)}
	river := s.riverSet()
	for other := range s.players {
		p.tables[other] = h.cache().table(s, other, river, p.stage)
	}
	switch k := &s.kingdoms[seat]; {
	case m.verb() == explore:
		p.use = explores
		p.Mark(passedFeature, int(card))
		p.addGiven(card)
		p.addPace()
	case k.faceUp.has(p.cell):
		p.use = replacesFaceUp
		p.Put(spaceFeature, (cards+int(k.cards[p.cell]))*stages+p.stage, p.space())
		p.addGiven(k.cards[p.cell])
		p.addLaid()
	default:
		p.addPace()
		p.addLaid()
	}
	p.addCellWorth()
}

// space is the input for the spare cells that the cell sees.
func (p *placementMove) space() float64 {
	v := p.tables[p.seat]
	return float64(min((Cells(v.sees[p.cell])&v.spare).len(), 4)) / 2
}

func (p *placementMove) addCellWorth() {
	v := p.tables[p.seat]
	var all, gains int
	var best, legend int8
	for kind := firstCard; kind <= Dragon; kind++ {
		gain := v.gain[p.cell][kind]
		if all += int(gain); kind != p.card || p.use == explores {
			gains, best, legend = gains+int(max(gain, 0)), max(best, gain), max(legend, v.legendGain[p.cell][kind])
		}
	}
	values := [cellInputs]float64{
		float64(all) / 10, float64(gains) / 10, float64(best) / 4, float64(legend) / 4, float64(v.portalGain[p.cell]) / 4, p.space(),
	}
	for i, value := range values {
		p.Put(cellWorthFeature, (int(p.use)*stages+p.stage)*cellInputs+i, value)
	}
}

func (p *placementMove) addLaid() {
	p.Put(spaceFeature, int(p.card)*stages+p.stage, p.space())
	k, sees := &p.s.kingdoms[p.seat], p.tables[p.seat].sees[p.cell]
	for kind := firstCard; kind <= Dragon && p.card <= Dragon; kind++ {
		p.Put(seenFeature, (int(p.card)*kinds+int(kind))*2+p.stage/2, float64((sees&k.of[kind]).len())/2)
	}
}

// addGiven describes a card that the move leaves on the discard.
func (p *placementMove) addGiven(card Card) {
	rival := p.s.after(p.seat)
	next := p.tables[rival]
	var promise float32
	if halves := card.face().halves; card.isMixed() && p.s.kingdoms[rival].mixed.len() < maxMixed {
		promise = max(next.promise[halves[0]], next.promise[halves[1]])
	} else if card <= Dragon {
		promise = next.promise[card]
	}
	first := (p.many*stages + p.stage) * 2
	p.Put(givenFeature, first, float64(promise)/4)
	p.Put(givenFeature, first+1, float64(max(promise-largePromise, 0))/4)
}

// addPace is for a move that leaves one card fewer face down, and so brings the end nearer.
func (p *placementMove) addPace() {
	const longLead = 20
	faceDown, rivalFaceDown, lead := p.s.kingdoms[p.seat].faceDown().len(), maxFaceDown, longLead
	for other := range p.s.players {
		if other != p.seat {
			rivalFaceDown = min(rivalFaceDown, p.s.kingdoms[other].faceDown().len())
			lead = min(lead, p.tables[p.seat].score-p.tables[other].score)
		}
	}
	p.Put(paceLeadFeature, p.many*(maxFaceDown+1)+faceDown, float64(max(lead, -longLead))/10)
	p.Mark(paceFeature, (p.many*faceDownSteps+faceDown/2)*faceDownSteps+rivalFaceDown/2)
}
