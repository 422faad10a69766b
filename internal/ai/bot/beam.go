package bot

import (
	"cmp"
	"slices"

	"tablee/internal/game"
)

const (
	// An action that ends in chance is averaged over several deals. The first action of a line gets more of them.
	samplesAtRoot, samplesBeyond = 8, 2
	// costOfActing is a small penalty for each action, so that a line has no pointless ones.
	costOfActing = 1e-4
	// obviousPrior is the prior from which no level skips an action.
	obviousPrior = 2
	// maxFinished is how many finished lines are remembered.
	maxFinished = 256
)

// beam is a beam search over the rest of a seat's turn. It keeps the best few lines at each depth.
type beam struct {
	*planner
	root     game.State
	seat     game.Seat
	skipRate float64
	seeds    [samplesAtRoot]game.Seed
	// firstActions are the lines of one action, which are evaluated once for all sweeps.
	firstActions []line
	// expanded holds the lines that have been extended.
	expanded   []line
	candidates []line
	finished   []line
	options    []game.Plan
	// layers holds the states of the lines kept at this depth and at the next.
	layers  [2][]game.State
	scratch game.State
}

// line is a sequence of actions from the root.
type line struct {
	last game.Plan
	// first is the index of its first action among the root's candidates.
	first int
	// parent is the index in expanded of the line without its last action, or -1.
	parent int
	value  values
	// A line is finished by chance, by another seat's choice, or by handing over the turn.
	finished, endsTurn bool
}

// start evaluates the first actions: those given, or else all candidates.
func (b *beam) start(p *planner, root game.State, seat game.Seat, given []rating, skipRate float64) {
	if b.scratch == nil {
		b.root, b.scratch = root.Clone(), root.Clone()
	}
	b.root.CopyFrom(root)
	b.planner, b.seat, b.skipRate = p, seat, skipRate
	b.firstActions, b.expanded, b.finished, b.options = b.firstActions[:0], b.expanded[:0], b.finished[:0], b.options[:0]
	for i := range b.seeds {
		b.seeds[i] = p.rng.Seed()
	}
	samples := samplesAtRoot
	for _, r := range given {
		b.options = append(b.options, r.plan)
	}
	if given == nil {
		b.options, samples = p.candidates(root, seat, b.options), 1
	}
	for i, option := range b.options {
		if l := (line{last: option, first: i, parent: -1}); !b.skips(b.root, option) && b.evaluate(b.root, &l, 0, samples) {
			b.keep(l, &b.firstActions)
		}
	}
	if skipRate > 0 && len(b.firstActions)+len(b.finished) == 0 { // it skipped them all
		b.start(p, root, seat, given, 0)
	}
}

func (b *beam) keep(l line, unfinished *[]line) {
	if !l.finished {
		*unfinished = append(*unfinished, l)
	} else if b.finished = append(b.finished, l); len(b.finished) > 4*maxFinished {
		b.prune(&b.finished, maxFinished)
	}
}

// sweep runs one search of a given width, and adds to the finished lines. It reports whether it pruned nothing.
func (b *beam) sweep(width int) (exhaustive bool) {
	b.candidates, exhaustive = append(b.candidates[:0], b.firstActions...), true
	from := len(b.expanded) // where the layer before begins
	for depth := 1; len(b.candidates) > 0; depth++ {
		exhaustive = b.prune(&b.candidates, width) && exhaustive
		layer := len(b.expanded)
		b.expanded = append(b.expanded, b.candidates...)
		b.candidates = b.candidates[:0]
		for i := range b.expanded[layer:] {
			if width > 1 && b.used() >= 1 {
				return false
			}
			l, s, before := &b.expanded[layer+i], b.stateAt(depth%2, i), b.root
			if l.parent >= 0 {
				before = b.layers[(depth+1)%2][l.parent-from]
			}
			s.CopyFrom(before)
			play(s, b.seat, &l.last)
			b.extend(s, line{first: l.first, parent: layer + i}, depth)
			if len(b.candidates) > 4*widestBeam {
				b.prune(&b.candidates, width+1)
			}
		}
		from = layer
	}
	return exhaustive
}

// extend evaluates each action that may follow a line.
func (b *beam) extend(s game.State, parent line, depth int) {
	b.options = b.planner.candidates(s, b.seat, b.options)
	for i, option := range b.options {
		// The last candidate is never skipped, so that a line can always continue.
		if next := parent; i == len(b.options)-1 || !b.skips(s, option) {
			if next.last = option; b.evaluate(s, &next, depth, samplesBeyond) {
				b.keep(next, &b.candidates)
			}
		}
	}
}

func (b *beam) skips(s game.State, option game.Plan) bool {
	moves := option.Moves()
	return b.skipRate > 0 && len(moves) > 1 && s.Prior(b.seat, moves[0]) < obviousPrior && b.rng.Float64() < b.skipRate
}

// prune keeps the best lines, and reports whether that is all of them.
// Lines of equal value are nearly always the same actions in another order.
func (b *beam) prune(lines *[]line, width int) bool {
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
	b.prune(&b.finished, maxFinished)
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
		b.scratch.CopyFrom(b.root)
	} else {
		b.replay(&b.expanded[l.parent])
	}
	play(b.scratch, b.seat, &l.last)
	return b.scratch
}

// evaluate plays a line's last action from a state, and sets the line's value. It reports false if the game ends partway
// through the action.
func (b *beam) evaluate(from game.State, l *line, depth, samples int) bool {
	s := b.scratch
	s.CopyFrom(from)
	finality, whole := play(s, b.seat, &l.last)
	quiet := b.turnHeuristics.IsQuiet(s)
	// An action that leaves the state unquiet is played out by a rollout, unless the search began in such a state.
	goesOn := !finality.Final() && s.ToAct() == game.Only(b.seat) && s.Turn() == from.Turn() && (quiet || !b.turnHeuristics.IsQuiet(from))
	switch {
	case !whole:
		return false
	case finality != game.Revealing || s.ToAct() == 0:
		l.finished, l.endsTurn = !goesOn, quiet && !goesOn
		l.value = b.rollout(s)
	default:
		l.finished, l.value = true, values{}
		for _, seed := range b.seeds[:samples] {
			s.CopyFrom(from)
			s.Resample(b.seat, seed)
			play(s, b.seat, &l.last)
			v := b.rollout(s)
			l.value.add(&v, 1/float32(samples))
		}
	}
	l.value[b.seat] -= costOfActing * float32(depth)
	return true
}
