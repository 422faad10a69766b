package conspiracy

// sketch is a scratch copy of one chamber, on which to see what some lords or
// a location would bring without drawing any card. Hints, plans and the bots'
// advice all rest on it.
type sketch struct {
	chamber
	opponent     Opponent
	anyTwoKeys   bool
	withinReach  int
	pearlMaster  bool
	masterPearls uint8
	earned       int // locations earned and still to be chosen
}

func (s *State) sketch(side Side) sketch {
	return sketch{
		chamber:      s.chambers[side],
		opponent:     s.opponentAt(side),
		anyTwoKeys:   s.anyTwoKeys(side),
		withinReach:  s.withinReach(side),
		pearlMaster:  s.pearlMaster == side,
		masterPearls: s.masterPearls(),
	}
}

func (k *sketch) place(lord Lord) {
	k.add(lord)
	k.gained(lord.card().pearls)
	if lord.hasKey() && k.earned < k.withinReach && k.keysPair(k.anyTwoKeys) {
		k.siteFaceDown(noLocation)
		k.earned++
	}
}

func (k *sketch) take(location Location) {
	k.site(location)
	k.gained(location.card().pearls)
}

func (k *sketch) gained(pearls int) {
	k.pearlMaster = k.pearlMaster || pearls > 0 && k.pearls >= k.masterPearls
}

// total leaves out a player's earned locations, whose worth is not yet known.
func (k *sketch) total() int { return k.tally(k.pearlMaster, k.opponent).total() }

// What things are worth, in points, before they score.
const (
	locationWorth = 5.5
	firstKeyWorth = 2.0
	otherKeyWorth = 1.0
	pearlWorth    = 0.35
)

// promise is the total, plus what is earned or half earned.
func (k *sketch) promise() float64 {
	promise := float64(k.total()) + pearlWorth*float64(k.pearls) + k.keyPromise()
	if k.opponent == noOpponent {
		promise += locationWorth * float64(k.earned)
	}
	return promise
}

func (k *sketch) keyPromise() float64 {
	open := k.openKeys().len()
	if open == 0 || k.full() {
		return 0
	}
	return firstKeyWorth + otherKeyWorth*float64(min(open-1, 1))
}
