package drako

// nextCards says what one more card of each kind could do for a kingdom, beyond what the card that it replaces did.
type nextCards struct {
	// best and second are its points on its two best cells.
	best, second [kinds]int8
	// promise also counts the room that it would have to score more. replacingPromise keeps to the cells that are face up.
	promise, replacingPromise [kinds]float32
	// spare is the cells that could take a card at little loss.
	spare Cells
	// penalty is the points lost by the cards that can be replaced.
	penalty int
}

// spaceWorth is what each spare cell in sight will bring a card, early in a game.
var spaceWorth = [kinds]float32{
	Plain: 0.25, Forest: 0.3, Mountain: 0.3, Swamp: 0.2, Human: 0.55, Elf: 0.5, Dwarf: 0.5, Goblin: 0.4, Portal: 0.8, Dragon: 0.6,
}

// held is the points of the card on a cell that is open, or 0 if it is face down.
func (v *placementTable) held(k *kingdom, cell Cell) int8 {
	if !k.faceUp.has(cell) {
		return 0
	}
	return v.gain[cell][k.cards[cell]]
}

func (v *placementTable) computeBestCells(k *kingdom) {
	for cell := range (^(k.locked | k.covered)).all() {
		held := v.held(k, cell)
		if v.penalty += int(max(-held, 0)); held <= 1 {
			v.spare |= cell.bit()
		}
		for kind := firstCard; kind <= Dragon; kind++ {
			gain := v.gain[cell][kind] + v.legendGain[cell][kind] - held
			v.best[kind], v.second[kind] = max(v.best[kind], gain), max(v.second[kind], min(v.best[kind], gain))
		}
	}
}

// computePromise needs the spare cells, which computeBestCells finds.
func (v *placementTable) computePromise(k *kingdom, stage int) {
	timeLeft := (float32(stage) + 0.5) / stages
	for cell := range (^(k.locked | k.covered)).all() {
		space := timeLeft * float32((Cells(v.sees[cell]) & v.spare).len())
		lost, promise := float32(v.held(k, cell)), &v.promise
		if k.faceUp.has(cell) {
			lost, promise = lost+spaceWorth[k.cards[cell]]*space, &v.replacingPromise
		} else { // near the end, it may well be turned up where it lies
			for _, gain := range v.gain[cell] {
				lost += float32(gain)
			}
			lost *= (1 - timeLeft) / float32(Dragon)
		}
		for kind := firstCard; kind <= Dragon; kind++ {
			if gain := float32(v.gain[cell][kind]+v.legendGain[cell][kind]) + spaceWorth[kind]*space - lost; gain > promise[kind] {
				promise[kind] = gain
			}
		}
	}
	for kind, gain := range v.replacingPromise {
		v.promise[kind] = max(v.promise[kind], gain)
	}
}
