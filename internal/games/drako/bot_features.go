package drako

import "tablee/internal/game"

// extractor sets the features of one kingdom.
type extractor struct {
	*game.SideFeatures
	*featureSet
	s     *State
	k     *kingdom
	table *placementTable
	odds  *cardOdds
	// stage says how near the end is, and onTurn is 1 for the seat that is to play.
	stage, onTurn int
}

func (h *heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	if s.decision == Over {
		for seat := range s.players {
			into.AddSide(s.Score(seat))
		}
		return
	}
	river, odds, stage := s.riverSet(), s.cardOdds(), s.stage()
	var extractors [maxPlayers]extractor
	var expected [maxPlayers]float64 // if the game ended now
	for seat := range s.players {
		v := h.cache().table(s, seat, river, stage)
		extractors[seat] = extractor{
			SideFeatures: into.AddSide(v.score), featureSet: s.featureSet(),
			s: s, k: &s.kingdoms[seat], table: v, odds: &odds, stage: stage,
		}
		expected[seat] = float64(v.score) + extractors[seat].expectedFaceDown()
	}
	extractors[s.turn].onTurn = 1
	legends := s.legendOffer(river, &extractors)
	for seat := range s.players {
		p := &extractors[seat]
		p.Put(p.faceDownValue, p.stage, (expected[seat]-float64(p.table.score))/2)
		p.addStanding(seat, expected[:s.players])
		p.addNextCards()
		p.addPromise()
		p.addLaterCards()
		p.addCells()
		p.addPieces()
		p.addClaims(river)
		p.addRiver(seat, &legends)
		p.addLegendDeck(legends.deck)
		p.addLayout(seat)
		if s.modules.spiders {
			p.addSpiders()
		}
	}
}

// stage is that of the kingdom which is nearest to ending the game.
func (s *State) stage() int {
	fewest := maxFaceDown
	for seat := range s.players {
		fewest = min(fewest, s.kingdoms[seat].faceDown().len())
	}
	return stageOf(fewest)
}

func (s *State) featureSet() *featureSet {
	if s.players == 2 {
		return twoPlayerFeatures
	}
	return manyPlayerFeatures
}

// expectedFaceDown is what the cards face down would add if they were turned up now.
func (p *extractor) expectedFaceDown() float64 {
	var sum float32
	for cell := range p.k.faceDown().all() {
		sum += mean(&p.odds.faceDown, &p.table.gain[cell])
	}
	return float64(sum)
}

func (p *extractor) addStanding(seat game.Seat, expected []float64) {
	rivalFaceDown, rival := maxFaceDown, -1e3
	for other := range p.s.players {
		if other != seat {
			rivalFaceDown, rival = min(rivalFaceDown, p.s.kingdoms[other].faceDown().len()), max(rival, expected[other])
		}
	}
	faceDown, lead := p.k.faceDown().len(), (expected[seat]-rival)/20
	p.Mark(p.turnOrder, game.TurnOrderIndex(p.s.players, seat, p.s.turn))
	p.Mark(p.faceDownCount, 2*faceDown+p.onTurn)
	p.Mark(p.rivalFaceDown, rivalFaceDown)
	p.Put(p.idle, 0, float64(p.s.idleTurns)/float64(p.s.idleLimit()))
	p.Put(p.lead, p.stage, lead)
	if faceDown == 1 {
		p.Put(p.finisher, p.onTurn, max(lead, 0))
		p.Put(p.finisher, 2+p.onTurn, min(lead, 0))
	}
}

// addCells describes each card that is face up, and what the cells that are face down may bring.
func (p *extractor) addCells() {
	k, v := p.k, p.table
	for cell := range (k.faceUp &^ k.covered).all() {
		if card := k.cards[cell]; card <= Dragon {
			points, space := pointStepOf(v.gain[cell][card]), min((Cells(v.sees[cell])&v.spare).len(), 3)
			p.Put(p.faceUpCell, (int(card)*pointSteps+points)*4+space, 0.5)
		}
	}
	var best [3]float32 // the gains from choosing a cell's card, rather than leaving it to chance
	for cell := range k.faceDown().all() {
		var chosen float32
		for kind := firstCard; kind <= Dragon; kind++ {
			chosen += (p.odds.deck[kind] + p.odds.discard[kind]) / 2 * float32(max(v.gain[cell][kind], 0))
		}
		left := mean(&p.odds.faceDown, &v.gain[cell])
		p.Put(p.faceDownCell, (min(max(int(1.5*left+4), 0), 7)*8+min(int(2*chosen), 7))*2+p.stage/2, 0.5)
		gain := chosen - left
		best = [...]float32{max(best[0], gain), max(best[1], min(best[0], gain)), max(best[2], min(best[1], gain))}
	}
	for i, gain := range best {
		p.Put(p.bestCells, 3*p.stage+i, float64(gain)/2)
	}
}

// addPieces describes the pieces, and the spare cells that they see.
func (p *extractor) addPieces() {
	k, v, spare := p.k, p.table, p.table.spare
	for kind := firstCard; kind <= Dragon; kind++ {
		space := 0
		for piece := range k.of[kind].all() {
			if kind == Goblin || kind == Portal {
				space += (piece.cell().bit().neighbours() & spare).len()
			} else {
				space += (Cells(v.sees[piece.cell()]) & spare).len()
			}
		}
		p.Put(p.pieceCount, int(kind)*stages+p.stage, float64(k.of[kind].len())/2)
		p.Put(p.space, int(kind)*stages+p.stage, float64(space)/5)
	}
	var round Cells
	for portal := range k.of[Portal].all() {
		if cells := Cells(v.sees[portal]) &^ Cells(k.of[Portal]); cells.len() > round.len() {
			round = cells
		}
	}
	p.Mark(p.chain, min(round.len(), 8))
	p.Mark(p.chain, 9+(round&spare).len())
	dragons := k.of[Dragon].len()
	p.Mark(p.dragons, (min(dragons, 4)*4+min(v.wild.len(), 3))*2+p.stage/2)
	for dragon := range v.wild.all() {
		lacks := int(v.tamersMissing[dragon])
		if space := (Cells(v.sees[dragon]) &^ k.locked).len() - tamersNeeded; space >= 0 {
			easy := min((Cells(v.sees[dragon])&spare).len()/lacks, 2)
			p.Put(p.taming, (lacks*3+easy)*stages+p.stage, float64(dragonWorth(dragons))/5)
		}
	}
	p.MarkIf(p.s.modules.mixed, p.mixed, k.mixed.len())
}
