package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"tablee/internal/game"
)

// maxFinished is how many finished lines are remembered.
const maxFinished = 256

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
	// outranked holds the hashes of the actions that were not worth following, at each expanded line in turn.
	outranked []game.Hash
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
	// bonus is the part of the value that comes from the priors of its actions.
	bonus float32
	// outranked is the part of [beam.outranked] that holds the alternatives to its last action.
	outranked struct{ first, end int }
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
	b.outranked = b.outranked[:0]
	b.markOutranked(b.candidates, 0, width)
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
			exhaustive = b.extend(s, layer+i, depth, width) && exhaustive
			if len(b.candidates) > 4*widestBeam {
				b.prune(&b.candidates, width+1)
			}
		}
		from = layer
	}
	return exhaustive
}

// extend evaluates the actions that may follow an expanded line. It leaves out one that was outranked a step earlier, unless
// the line's last action bears on it, and reports whether there was none such.
func (b *beam) extend(s game.State, parent, depth, width int) (exhaustive bool) {
	exhaustive = true
	l, firstChild, firstOutranked := &b.expanded[parent], len(b.candidates), len(b.outranked)
	b.options = b.planner.candidates(s, b.seat, b.options)
	for i := range b.options {
		// The last candidate is never left out, so that a line can always continue.
		option, last := &b.options[i], i == len(b.options)-1
		if !last && b.turnHeuristics.Independent(l.last.Moves()[0], option.Moves()[0]) {
			if key := hashOf(option); slices.Contains(b.outranked[l.outranked.first:l.outranked.end], key) {
				b.outranked, exhaustive = append(b.outranked, key), false
				continue
			}
		}
		if last || !b.skips(s, *option) {
			if next := (line{last: *option, first: l.first, parent: parent, bonus: l.bonus}); b.evaluate(s, &next, depth, samplesBeyond) {
				b.keep(next, &b.candidates)
			}
		}
	}
	b.markOutranked(b.candidates[firstChild:], firstOutranked, width)
	return exhaustive
}

// markOutranked notes which of a line's children are not among the best few that start with the same move, such as one
// character's walks. A wider beam keeps more. Those since first were noted already.
func (b *beam) markOutranked(children []line, first, width int) {
	kept := bits.Len(uint(width))
	for start, end := 0, 0; start < len(children); start = end {
		for end < len(children) && children[end].last.Moves()[0] == children[start].last.Moves()[0] {
			end++
		}
		for i := start; i < end; i++ {
			better := 0
			for j := start; j < end; j++ {
				if children[j].value[b.seat] > children[i].value[b.seat] {
					better++
				}
			}
			if better >= kept {
				b.outranked = append(b.outranked, hashOf(&children[i].last))
			}
		}
	}
	for i := range children {
		children[i].outranked.first, children[i].outranked.end = first, len(b.outranked)
	}
}

func hashOf(plan *game.Plan) (key game.Hash) {
	for _, move := range plan.Moves() {
		key = key.With(uint64(move))
	}
	return key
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
