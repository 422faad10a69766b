package bot

import (
	"cmp"
	"slices"

	"tablee/internal/game"
)

const (
	// An option that ends in chance is played out on several deals: more of them
	// when it is the very move to make.
	samplesAtRoot, samplesBeyond = 8, 2
	// costOfActing is what each action of a line must gain, so that none is idle.
	costOfActing = 1e-4
	// obvious is the appeal of an action that not even a beginner would overlook.
	obvious = 2
	// mostFinished is how many finished lines are remembered.
	mostFinished = 256
)

// beam plans the rest of a seat's turn, action by action, keeping the best few
// lines at each depth.
type beam struct {
	*planner
	root      game.State
	seat      game.Seat
	oversight float64
	seeds     [samplesAtRoot]game.Seed
	// openers are the root's options, which are weighed once for all sweeps.
	openers []line
	// trail holds the lines that were gone on from.
	trail      []line
	candidates []line
	finished   []line
	options    []game.Plan
	// layers holds the states of the lines kept at this depth and at the next.
	layers [2][]game.State
	trial  game.State
}

// line is some actions from the root.
type line struct {
	last game.Plan
	// first is the place of its first action among the root's options.
	first int
	// parent is the place in the trail of the line without its last action, or -1.
	parent int
	value  values
	// A line is finished by chance, by another seat's choice, or by handing over the turn.
	finished, handsOver bool
}

// start weighs the first actions: those given, or else all.
func (b *beam) start(p *planner, root game.State, seat game.Seat, given []rating, oversight float64) {
	if b.trial == nil {
		b.root, b.trial = root.Clone(), root.Clone()
	}
	b.root.CopyFrom(root)
	b.planner, b.seat, b.oversight = p, seat, oversight
	b.openers, b.trail, b.finished, b.options = b.openers[:0], b.trail[:0], b.finished[:0], b.options[:0]
	for i := range b.seeds {
		b.seeds[i] = p.rng.Seed()
	}
	samples := samplesAtRoot
	for _, r := range given {
		b.options = append(b.options, r.plan)
	}
	if given == nil {
		b.options, samples = p.options(root, seat, b.options), 1
	}
	for i, option := range b.options {
		if l := (line{last: option, first: i, parent: -1}); !b.overlooks(b.root, option) && b.weigh(b.root, &l, 0, samples) {
			b.keep(l, &b.openers)
		}
	}
	if oversight > 0 && len(b.openers)+len(b.finished) == 0 { // it overlooked them all
		b.start(p, root, seat, given, 0)
	}
}

func (b *beam) keep(l line, unfinished *[]line) {
	if !l.finished {
		*unfinished = append(*unfinished, l)
	} else if b.finished = append(b.finished, l); len(b.finished) > 4*mostFinished {
		b.narrow(&b.finished, mostFinished)
	}
}

// sweep adds to the finished lines, and reports whether it left no line out.
func (b *beam) sweep(width int) (exhaustive bool) {
	b.candidates, exhaustive = append(b.candidates[:0], b.openers...), true
	from := len(b.trail) // where the layer before begins
	for depth := 1; len(b.candidates) > 0; depth++ {
		exhaustive = b.narrow(&b.candidates, width) && exhaustive
		layer := len(b.trail)
		b.trail = append(b.trail, b.candidates...)
		b.candidates = b.candidates[:0]
		for i := range b.trail[layer:] {
			if width > 1 && b.used() >= 1 {
				return false
			}
			l, s, before := &b.trail[layer+i], b.stateAt(depth%2, i), b.root
			if l.parent >= 0 {
				before = b.layers[(depth+1)%2][l.parent-from]
			}
			s.CopyFrom(before)
			play(s, b.seat, &l.last)
			b.goOn(s, line{first: l.first, parent: layer + i}, depth)
			if len(b.candidates) > 4*widestBeam {
				b.narrow(&b.candidates, width+1)
			}
		}
		from = layer
	}
	return exhaustive
}

// goOn weighs each action that may follow a line.
func (b *beam) goOn(s game.State, stem line, depth int) {
	b.options = b.planner.options(s, b.seat, b.options)
	for i, option := range b.options {
		// Whatever else is overlooked, a line must have some way to go on.
		if next := stem; i == len(b.options)-1 || !b.overlooks(s, option) {
			if next.last = option; b.weigh(s, &next, depth, samplesBeyond) {
				b.keep(next, &b.candidates)
			}
		}
	}
}

func (b *beam) overlooks(s game.State, option game.Plan) bool {
	moves := option.Moves()
	return b.oversight > 0 && len(moves) > 1 && s.Appeal(b.seat, moves[0]) < obvious && b.rng.Float64() < b.oversight
}

// narrow keeps the best lines, and reports whether that is all of them.
// Lines of equal value are nearly always the same actions in another order.
func (b *beam) narrow(lines *[]line, width int) bool {
	if all := *lines; width == 1 && len(all) > 0 {
		all[0] = slices.MaxFunc(all, func(x, y line) int { return cmp.Compare(x.value[b.seat], y.value[b.seat]) })
		*lines = all[:1]
		return len(all) == 1
	}
	slices.SortStableFunc(*lines, func(x, y line) int { return cmp.Compare(y.value[b.seat], x.value[b.seat]) })
	distinct := slices.CompactFunc(*lines, func(x, y line) bool { return x.value == y.value })
	*lines = distinct[:min(width, len(distinct))]
	return len(distinct) <= width
}

// best gives the finished lines, best first.
func (b *beam) best() []line {
	b.narrow(&b.finished, mostFinished)
	return b.finished
}

func (b *beam) stateAt(layer, i int) game.State {
	if i == len(b.layers[layer]) {
		b.layers[layer] = append(b.layers[layer], b.root.Clone())
	}
	return b.layers[layer][i]
}

// replay returns the state at the end of a line. It lasts until the beam's next call.
func (b *beam) replay(l *line) game.State {
	if l.parent < 0 {
		b.trial.CopyFrom(b.root)
	} else {
		b.replay(&b.trail[l.parent])
	}
	play(b.trial, b.seat, &l.last)
	return b.trial
}

// weigh rates a line whose last action is played from a state, and reports false if it is of no use.
func (b *beam) weigh(from game.State, l *line, depth, samples int) bool {
	s := b.trial
	s.CopyFrom(from)
	finality, whole := play(s, b.seat, &l.last)
	atRest := b.tactician.AtRest(s)
	// An exchange is rated by how it ends, unless the search began in the middle of it.
	goesOn := !finality.Final() && s.ToAct() == game.Only(b.seat) && s.Turn() == from.Turn() && (atRest || !b.tactician.AtRest(from))
	switch {
	case !whole:
		return false
	case finality != game.Revealing || s.ToAct() == 0:
		l.finished, l.handsOver = !goesOn, atRest && !goesOn
		l.value = b.settle(s)
	default:
		l.finished, l.value = true, values{}
		for _, seed := range b.seeds[:samples] {
			s.CopyFrom(from)
			s.Resample(b.seat, seed)
			play(s, b.seat, &l.last)
			v := b.settle(s)
			l.value.add(&v, 1/float32(samples))
		}
	}
	l.value[b.seat] -= costOfActing * float32(depth)
	return true
}
