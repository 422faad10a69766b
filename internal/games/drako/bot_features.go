package drako

import "tablee/internal/game"

// extractor sets the features of one kingdom.
type extractor struct {
	*game.SideFeatures
	s     *State
	k     *kingdom
	table *placementTable
	// odds is the chance of each kind among the cards unseen, a mixed terrain counting as its halves.
	odds *[kinds]float32
	// stage says how near the end is, and onTurn is 1 for the seat that is to play.
	stage, onTurn int
}

func (a *heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	if s.decision == Over {
		for seat := range s.players {
			into.AddSide(s.Score(seat))
		}
		return
	}
	var river Legends
	for _, legend := range s.river.List() {
		river |= legend.bit()
	}
	odds, fewest := s.unseenOdds(), maxFaceDown
	var extractors [maxPlayers]extractor
	var expected [maxPlayers]float64 // if the game ended now
	for seat := range s.players {
		k, v := &s.kingdoms[seat], &a.tables[seat]
		v.update(k, river, &s.points)
		extractors[seat] = extractor{SideFeatures: into.AddSide(v.score), s: s, k: k, table: v, odds: &odds}
		expected[seat], fewest = float64(v.score)+extractors[seat].faceDownValue(), min(fewest, k.faceDown().len())
	}
	for seat := range s.players {
		p := &extractors[seat]
		if p.stage = min(max(fewest-1, 0)/3, stages-1); seat == s.turn {
			p.onTurn = 1
		}
		p.Put(faceDownValueFeature, p.stage, (expected[seat]-float64(p.table.score))/2)
		p.addStanding(seat, expected[:s.players])
		p.addPieces(p.addNextCards())
		p.addClaims(river)
	}
}

func (s *State) unseenOdds() (odds [kinds]float32) {
	var counts [Spider + 1]uint8
	for _, card := range s.deck.List() {
		counts[card]++
	}
	total := s.deck.Len()
	for seat := range s.players {
		for cell := range s.kingdoms[seat].faceDown().all() {
			counts[s.kingdoms[seat].cards[cell]]++
			total++
		}
	}
	each := 1 / float32(max(total-int(counts[Spider]), 1))
	for card := firstCard; card < Spider; card++ {
		if share := each * float32(counts[card]); !card.isMixed() {
			odds[card] += share
		} else if halves := card.face().halves; share > 0 {
			odds[halves[0]] += share / 2
			odds[halves[1]] += share / 2
		}
	}
	return odds
}

// faceDownValue is what the cards face down would add if they were turned up now.
func (p *extractor) faceDownValue() float64 {
	var sum float32
	for cell := range p.k.faceDown().all() {
		for kind := firstCard; kind <= Dragon; kind++ {
			sum += p.odds[kind] * float32(p.table.gain[cell][kind])
		}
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
	p.Mark(turnOrderFeature, game.TurnOrderIndex(p.s.players, seat, p.s.turn))
	p.Mark(faceDownFeature, 2*faceDown+p.onTurn)
	p.Mark(rivalFaceDownFeature, rivalFaceDown)
	p.Put(idleFeature, 0, float64(p.s.idleTurns)/float64(p.s.idleLimit()))
	p.Put(leadFeature, p.stage, lead)
	if faceDown == 1 {
		p.Put(finisherFeature, p.onTurn, max(lead, 0))
		p.Put(finisherFeature, 2+p.onTurn, min(lead, 0))
	}
}

// addNextCards describes what the next cards may bring. It returns the spare cells: those that could take a card at little
// loss.
func (p *extractor) addNextCards() (spare Cells) {
	k, v := p.k, p.table
	var best, second [kinds]int8
	penalty := 0
	for cell := range (^(k.locked | k.covered)).all() {
		var held int8
		if k.faceUp.has(cell) {
			held = v.gain[cell][k.cards[cell]]
		}
		if penalty += int(max(-held, 0)); held <= 1 {
			spare |= cell.bit()
		}
		for kind := firstCard; kind <= Dragon; kind++ {
			if gain := v.gain[cell][kind] + v.legendGain[cell][kind] - held; gain > second[kind] {
				best[kind], second[kind] = max(best[kind], gain), min(best[kind], gain)
			}
		}
	}
	var drawn, again, luckiest float32
	for kind := firstCard; kind <= Dragon; kind++ {
		drawn, again = drawn+p.odds[kind]*float32(best[kind]), again+p.odds[kind]*float32(second[kind])
		if p.odds[kind] > 0 && float32(best[kind]) > luckiest {
			luckiest = float32(best[kind])
		}
	}
	p.Put(drawFeature, 2*p.stage, float64(drawn)/3)
	p.Put(drawFeature, 2*p.stage+1, float64(luckiest)/10)
	p.Put(secondFeature, p.stage, float64(again)/3)
	p.Put(penaltyFeature, p.stage, float64(penalty)/4)
	p.Put(spareFeature, p.stage, float64((spare&k.faceUp).len())/3)
	var offered int8
	switch top := p.s.discard.Top(); {
	case top.isMixed() && k.mixed.len() < maxMixed:
		offered = max(best[top.face().halves[0]], best[top.face().halves[1]])
	case top <= Dragon:
		offered = best[top]
	case top == Spider:
		p.MarkIf(k.covered != 0 && p.onTurn == 1, spiderFeature, 3)
	}
	p.Put(discardFeature, 2*p.stage+p.onTurn, max(float64(offered)-0.8*float64(drawn), 0)/4)
	return spare
}

// addPieces describes the pieces, and the spare cells that they see.
func (p *extractor) addPieces(spare Cells) {
	k, v := p.k, p.table
	for kind := firstCard; kind <= Dragon; kind++ {
		space := 0
		for piece := range k.of[kind].all() {
			if kind == Goblin || kind == Portal {
				space += (piece.cell().bit().neighbours() & spare).len()
			} else {
				space += (Cells(v.sees[piece.cell()]) & spare).len()
			}
		}
		p.Put(countFeature, int(kind)*stages+p.stage, float64(k.of[kind].len())/2)
		p.Put(spaceFeature, int(kind)*stages+p.stage, float64(space)/5)
	}
	var round Cells
	for portal := range k.of[Portal].all() {
		if cells := Cells(v.sees[portal]) &^ Cells(k.of[Portal]); cells.len() > round.len() {
			round = cells
		}
	}
	p.Mark(chainFeature, min(round.len(), 8))
	p.Mark(chainFeature, 9+(round&spare).len())
	dragons := k.of[Dragon].len()
	p.Mark(dragonFeature, (min(dragons, 4)*4+min(v.wild.len(), 3))*2+p.stage/2)
	for dragon := range v.wild.all() {
		lacks := int(v.tamersMissing[dragon])
		if space := (Cells(v.sees[dragon]) &^ k.locked).len() - tamersNeeded; space >= 0 {
			easy := min((Cells(v.sees[dragon])&spare).len()/lacks, 2)
			p.Put(tamingFeature, (lacks*3+easy)*stages+p.stage, float64(dragonWorth(dragons))/5)
		}
	}
	if p.s.modules.spiders {
		p.Mark(spiderFeature, k.covered.len())
		if cell := k.covered.first(); k.covered != 0 && k.cards[cell] <= Dragon {
			p.Put(spiderFeature, 2, float64(v.gain[cell][k.cards[cell]])/4)
		}
	}
	p.MarkIf(p.s.modules.mixed, mixedFeature, k.mixed.len())
}

func (p *extractor) addClaims(river Legends) {
	var best [2]uint8
	for legend := range (river & p.k.metLegends).all() {
		points := p.s.points[legend]
		best = [2]uint8{max(best[0], points), max(best[1], min(best[0], points))}
	}
	for i, points := range best {
		p.Put(claimFeature, 2*i+p.onTurn, float64(points)/3)
	}
}
