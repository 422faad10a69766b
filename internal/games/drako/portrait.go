package drako

import "tablee/internal/game"

// painter puts the traits of one kingdom in its profile.
type painter struct {
	*game.Profile
	s *State
	k *kingdom
	v *survey
	// odds is the chance of each kind among the cards unseen, a mixed terrain counting as its halves.
	odds *[kinds]float32
	// stage says how near the end is, and onTurn is 1 for the seat that is to play.
	stage, onTurn int
}

func (a *adviser) Portray(state game.State, into *game.Portrait) {
	s := state.(*State)
	if s.decision == Over {
		for seat := range s.players {
			into.Add(s.Score(seat))
		}
		return
	}
	var river Legends
	for _, legend := range s.river.List() {
		river |= legend.bit()
	}
	odds, fewest := s.odds(), mostFaceDown
	var painters [maxPlayers]painter
	var expected [maxPlayers]float64 // if the game ended now
	for seat := range s.players {
		k, v := &s.kingdoms[seat], &a.surveys[seat]
		v.update(k, river, &s.points)
		painters[seat] = painter{Profile: into.Add(v.score), s: s, k: k, v: v, odds: &odds}
		expected[seat], fewest = float64(v.score)+painters[seat].blind(), min(fewest, k.faceDown().len())
	}
	for seat := range s.players {
		p := &painters[seat]
		if p.stage = min(max(fewest-1, 0)/3, stages-1); seat == s.turn {
			p.onTurn = 1
		}
		p.Put(blindTrait, p.stage, (expected[seat]-float64(p.v.score))/2)
		p.race(seat, expected[:s.players])
		p.shape(p.prospects())
		p.claims(river)
	}
}

func (s *State) odds() (odds [kinds]float32) {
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

// blind is what the cards face down would add if they were turned up now.
func (p *painter) blind() float64 {
	var sum float32
	for cell := range p.k.faceDown().all() {
		for kind := firstCard; kind <= Dragon; kind++ {
			sum += p.odds[kind] * float32(p.v.adds[cell][kind])
		}
	}
	return float64(sum)
}

func (p *painter) race(seat game.Seat, expected []float64) {
	rivalFaceDown, rival := mostFaceDown, -1e3
	for other := range p.s.players {
		if other != seat {
			rivalFaceDown, rival = min(rivalFaceDown, p.s.kingdoms[other].faceDown().len()), max(rival, expected[other])
		}
	}
	faceDown, lead := p.k.faceDown().len(), (expected[seat]-rival)/20
	p.Mark(seatingTrait, game.Seating(p.s.players, seat, p.s.turn))
	p.Mark(faceDownTrait, 2*faceDown+p.onTurn)
	p.Mark(rivalFaceDownTrait, rivalFaceDown)
	p.Put(idleTrait, 0, float64(p.s.idleTurns)/float64(p.s.idleLimit()))
	p.Put(leadTrait, p.stage, lead)
	if faceDown == 1 {
		p.Put(finisherTrait, p.onTurn, max(lead, 0))
		p.Put(finisherTrait, 2+p.onTurn, min(lead, 0))
	}
}

// prospects paints what the next cards may bring, and returns the cells that could take one at little loss.
func (p *painter) prospects() (spare Cells) {
	k, v := p.k, p.v
	var best, second [kinds]int8
	burden := 0
	for cell := range (^(k.locked | k.covered)).all() {
		var held int8
		if k.faceUp.has(cell) {
			held = v.adds[cell][k.cards[cell]]
		}
		if burden += int(max(-held, 0)); held <= 1 {
			spare |= cell.bit()
		}
		for kind := firstCard; kind <= Dragon; kind++ {
			if gain := v.adds[cell][kind] + v.brings[cell][kind] - held; gain > second[kind] {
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
	p.Put(drawTrait, 2*p.stage, float64(drawn)/3)
	p.Put(drawTrait, 2*p.stage+1, float64(luckiest)/10)
	p.Put(secondTrait, p.stage, float64(again)/3)
	p.Put(burdenTrait, p.stage, float64(burden)/4)
	p.Put(spareTrait, p.stage, float64((spare&k.faceUp).len())/3)
	var offered int8
	switch top := p.s.discard.Top(); {
	case top.isMixed() && k.mixed.len() < maxMixed:
		offered = max(best[top.face().halves[0]], best[top.face().halves[1]])
	case top <= Dragon:
		offered = best[top]
	case top == Spider:
		p.MarkIf(k.covered != 0 && p.onTurn == 1, spiderTrait, 3)
	}
	p.Put(discardTrait, 2*p.stage+p.onTurn, max(float64(offered)-0.8*float64(drawn), 0)/4)
	return spare
}

// shape paints the pieces, and the room that they have to grow.
func (p *painter) shape(spare Cells) {
	k, v := p.k, p.v
	for kind := firstCard; kind <= Dragon; kind++ {
		room := 0
		for piece := range k.of[kind].all() {
			if kind == Goblin || kind == Portal {
				room += (piece.cell().bit().neighbours() & spare).len()
			} else {
				room += (Cells(v.sees[piece.cell()]) & spare).len()
			}
		}
		p.Put(countTrait, int(kind)*stages+p.stage, float64(k.of[kind].len())/2)
		p.Put(roomTrait, int(kind)*stages+p.stage, float64(room)/5)
	}
	var round Cells
	for portal := range k.of[Portal].all() {
		if cells := Cells(v.sees[portal]) &^ Cells(k.of[Portal]); cells.len() > round.len() {
			round = cells
		}
	}
	p.Mark(chainTrait, min(round.len(), 8))
	p.Mark(chainTrait, 9+(round&spare).len())
	dragons := k.of[Dragon].len()
	p.Mark(dragonTrait, (min(dragons, 4)*4+min(v.wild.len(), 3))*2+p.stage/2)
	for dragon := range v.wild.all() {
		lacks := int(v.lacks[dragon])
		if room := (Cells(v.sees[dragon]) &^ k.locked).len() - tamersNeeded; room >= 0 {
			easy := min((Cells(v.sees[dragon])&spare).len()/lacks, 2)
			p.Put(tamingTrait, (lacks*3+easy)*stages+p.stage, float64(dragonWorth(dragons))/5)
		}
	}
	if p.s.modules.spiders {
		p.Mark(spiderTrait, k.covered.len())
		if cell := k.covered.first(); k.covered != 0 && k.cards[cell] <= Dragon {
			p.Put(spiderTrait, 2, float64(v.adds[cell][k.cards[cell]])/4)
		}
	}
	p.MarkIf(p.s.modules.mixed, mixedTrait, k.mixed.len())
}

func (p *painter) claims(river Legends) {
	var best [2]uint8
	for legend := range (river & p.k.meeting).all() {
		points := p.s.points[legend]
		best = [2]uint8{max(best[0], points), max(best[1], min(best[0], points))}
	}
	for i, points := range best {
		p.Put(claimTrait, 2*i+p.onTurn, float64(points)/3)
	}
}
