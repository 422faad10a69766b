package twister

// The classes of hidden token, as indexes of hidingFeature.
const (
	hiddenCharacter = iota
	hiddenLoot
	hiddenTool
	hiddenClasses
)

// usualRecruitPrior centres the priors, so that their sums do not grow with the number of tokens chosen.
const usualRecruitPrior = 1.5

func classOf(t Token) int {
	switch {
	case t.isCharacter():
		return hiddenCharacter
	case t.face().loot > 0:
		return hiddenLoot
	}
	return hiddenTool
}

// addSetUp describes the choices that a seat has made so far. They have features of their own, so that what the network
// learns of them is what they lead to.
func (p *extractor) addSetUp() {
	s, own := p.s, &p.s.seats[p.seat]
	for _, t := range own.reserve.List() {
		p.addRecruit(t)
	}
	for _, c := range own.starters {
		if c != noToken {
			p.addRecruit(c)
			p.Put(starterFeature, int(c.kind()), 0.5)
			p.Put(starterPriorFeature, 0, (starterPrior(c.face())-2*usualRecruitPrior)/10)
		}
	}
	manySided, atExit := min(int(s.players)-2, 1), 0
	for slot := range s.slots.all() {
		out, in := s.rowsOut(p.seat, slot), s.rowsIn(p.seat, slot)
		for t := range s.tiles[slot].hidden.all() {
			if t.owner() == p.seat {
				p.addRecruit(t)
				p.Put(hidingFeature, ((manySided*hiddenClasses+classOf(t))*roomRows+out)*roomRows+in, 0.5)
				p.Put(hidingPriorFeature, classOf(t), s.hidingPrior(t, slot)/40)
				if t.isCharacter() {
					p.Put(hidingKindFeature, int(t.kind()), (1.5-float64(out))/3)
					atExit += 1 - min(out, 1)
				}
			}
		}
	}
	p.Mark(hidingAtExitFeature, 2*min(atExit, 4)+manySided)
}

func (p *extractor) addRecruit(t Token) {
	p.Put(armyFeature, int(t.kind()), 0.5)
	p.Put(armyPriorFeature, 0, (recruitPrior(t)-usualRecruitPrior)/10)
}
