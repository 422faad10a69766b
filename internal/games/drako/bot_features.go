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

func (h *heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	if s.decision == Over {
		for seat := range s.players {
			into.AddSide(s.Score(seat))
		}
		return
	}
	river, odds, fewest := s.riverSet(), s.unseenOdds(), maxFaceDown
	for seat := range s.players {
		fewest = min(fewest, s.kingdoms[seat].faceDown().len())
	}
	stage := stageOf(fewest)
	var extractors [maxPlayers]extractor
	var expected [maxPlayers]float64 // if the game ended now
	for seat := range s.players {
		v := h.cache().table(s, seat, river, stage)
		extractors[seat] = extractor{SideFeatures: into.AddSide(v.score), s: s, k: &s.kingdoms[seat], table: v, odds: &odds, stage: stage}
		expected[seat] = float64(v.score) + extractors[seat].faceDownValue()
	}
	extractors[s.turn].onTurn = 1
	for seat := range s.players {
		p := &extractors[seat]
		p.Put(faceDownValueFeature, p.stage, (expected[seat]-float64(p.table.score))/2)
		p.addStanding(seat, expected[:s.players])
		p.addNextCards()
		p.addPromise()
		p.addPieces()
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

// addNextCards describes what a draw or the discard may bring.
func (p *extractor) addNextCards() {
	k, best, second := p.k, &p.table.best, &p.table.second
	var drawn, again, luckiest float32
	for kind := firstCard; kind <= Dragon; kind++ {
		drawn, again = drawn+p.odds[kind]*float32(best[kind]), again+p.odds[kind]*float32(second[kind])
		p.Put(drawKindFeature, 2*int(kind)+p.onTurn, 2*float64(p.odds[kind]*float32(best[kind])))
		if p.odds[kind] > 0 && float32(best[kind]) > luckiest {
			luckiest = float32(best[kind])
		}
	}
	p.Put(drawFeature, 2*p.stage, float64(drawn)/3)
	p.Put(drawFeature, 2*p.stage+1, float64(luckiest)/10)
	p.Put(secondFeature, p.stage, float64(again)/3)
	p.Put(penaltyFeature, p.stage, float64(p.table.penalty)/4)
	p.Put(spareFeature, p.stage, float64((p.table.spare&k.faceUp).len())/3)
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
	p.Mark(offerFeature, (min(int(offered), maxOffer)*2+p.onTurn)*2+p.stage/2)
	p.Mark(discardKindFeature, (int(p.s.discard.Top())*2+p.onTurn)*2+p.stage/2)
}

// addPromise is like addNextCards, with the room that a card would have to score more.
func (p *extractor) addPromise() {
	const large = 3
	v, first := p.table, (2*p.stage+p.onTurn)*promiseInputs
	var drawn, replacing, beyondLarge float32
	for kind, odds := range p.odds {
		drawn, replacing = drawn+odds*v.promise[kind], replacing+odds*v.replacingPromise[kind]
		beyondLarge += odds * max(v.promise[kind]-large, 0)
	}
	p.Put(promiseFeature, first, float64(drawn)/3)
	p.Put(promiseFeature, first+1, float64(replacing)/3)
	p.Put(promiseFeature, first+2, float64(beyondLarge))
	if top := p.s.discard.Top(); top <= Dragon {
		p.Put(promiseFeature, first+3, float64(max(v.promise[top]-drawn, 0))/3)
		p.Put(promiseFeature, first+4, float64(max(v.replacingPromise[top]-replacing, 0))/3)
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
	for legend := range p.k.met(river).all() {
		points := p.s.points[legend]
		best = [2]uint8{max(best[0], points), max(best[1], min(best[0], points))}
	}
	for i, points := range best {
		p.Put(claimFeature, 2*i+p.onTurn, float64(points)/3)
	}
}
