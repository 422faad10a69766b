package conspiracy

// preview is a scratch copy of one chamber. It shows what some lords or a location would bring, without drawing any card.
// Descriptions, plans and the bots all use it.
type preview struct {
	chamber
	opponent           Opponent
	anyTwoKeys         bool
	locationsAvailable int
	pearlMaster        bool
	masterPearls       uint8
	earned             int // locations earned and still to be chosen
}

func (s *State) preview(side Side) preview {
	return preview{
		chamber:            s.chambers[side],
		opponent:           s.opponentAt(side),
		anyTwoKeys:         s.anyTwoKeys(side),
		locationsAvailable: s.locationsAvailable(side),
		pearlMaster:        s.pearlMaster == side,
		masterPearls:       s.masterPearls(),
	}
}

func (k *preview) place(lord Lord) {
	k.add(lord)
	k.gained(lord.card().pearls)
	if lord.hasKey() && k.earned < k.locationsAvailable && k.keysPair(k.anyTwoKeys) {
		k.addFaceDownLocation(noLocation)
		k.earned++
	}
}

// placeBestFirst places a pile's lords by falling value, in case there is no room for all.
func (k *preview) placeBestFirst(pile *Pile) {
	for lord := range pile.bestFirst() {
		if !k.full() {
			k.place(lord)
		}
	}
}

func (k *preview) take(location Location) {
	k.addLocation(location)
	k.gained(location.card().pearls)
}

func (k *preview) gained(pearls int) {
	k.pearlMaster = k.pearlMaster || pearls > 0 && k.pearls >= k.masterPearls
}

// total leaves out a player's earned locations, whose worth is not yet known.
func (k *preview) total() int { return k.tally(k.pearlMaster, k.opponent).total() }

// What things are worth, in points, before they score.
const (
	locationWorth = 5.5
	firstKeyWorth = 2.0
	otherKeyWorth = 1.0
	pearlWorth    = 0.35
)

// estimate is the score, plus the expected value of pearls, open keys and locations still to be chosen.
func (k *preview) estimate() float64 { return k.estimateFrom(k.total()) }

func (k *preview) estimateFrom(score int) float64 {
	estimate := float64(score) + pearlWorth*float64(k.pearls) + k.keyEstimate()
	if k.opponent == noOpponent {
		estimate += locationWorth * float64(k.earned)
	}
	return estimate
}

func (k *preview) keyEstimate() float64 {
	open := k.openKeys().len()
	if open == 0 || k.full() {
		return 0
	}
	return firstKeyWorth + otherKeyWorth*float64(min(open-1, 1))
}
