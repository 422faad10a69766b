package bot

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"tablee/internal/game"
)

const (
	// weighingsPerIteration makes an iteration cost about what it does in a tree search.
	weighingsPerIteration = 64
	// widening is how much wider each beam is than the last, up to widestBeam.
	widening   = 3
	widestBeam = 729
	// An option that ends in chance or in another seat's choice is played out
	// on several deals: more of them when it is the very move to make.
	samplesAtRoot, samplesBeyond = 8, 2
	// gainWorthActing is what a longer line must gain over a shorter one.
	gainWorthActing = 1e-4
)

// beam plans the rest of a seat's turn, action by action, keeping the best few
// lines at each depth.
type beam struct {
	tactics    game.Tactics
	options    []game.Plan
	candidates []line
	// layers holds the states of the lines kept at this depth and at the next.
	layers  [2][]game.State
	seeds   [samplesAtRoot]game.Seed
	weighed int
}

// line is some actions from the root: the first, the last, and the line before that.
type line struct {
	first, last game.Plan
	parent      int
	value       float64
}

// plan searches ever wider beams while the budget allows. The narrowest always ends.
func (p *Player) plan(ctx context.Context, seat game.Seat) game.Plan {
	b := &p.beam
	switch b.options = b.tactics.Options(p.known, seat, b.options[:0]); len(b.options) {
	case 0:
		p.deal.CopyFrom(p.known)
		return game.Plan{}.Then(p.pick(seat, p.moves, informed))
	case 1:
		return b.options[0]
	}
	for i := range b.seeds {
		b.seeds[i] = p.rng.Seed()
	}
	b.weighed = 0
	budget, start := p.bot.Budget, time.Now()
	best, exhaustive := p.sweep(context.WithoutCancel(ctx), seat, 1)
	for width := widening; !exhaustive && width <= widestBeam; width *= widening {
		// The next beam costs about as much again as all those before, twice.
		if widening*b.weighed > weighingsPerIteration*budget.Iterations && widening*time.Since(start) > budget.Time {
			break
		}
		wider, whole := p.sweep(ctx, seat, width)
		if ctx.Err() != nil {
			break
		}
		if exhaustive = whole; wider.value > best.value {
			best = wider
		}
	}
	return best.first
}

// sweep returns the best finished line, and whether no line was left out.
func (p *Player) sweep(ctx context.Context, seat game.Seat, width int) (best line, exhaustive bool) {
	b := &p.beam
	best, exhaustive = line{value: math.Inf(-1)}, true
	b.stateAt(0, 0, p.known).CopyFrom(p.known)
	kept := []line{{}}
	for depth := 0; len(kept) > 0 && ctx.Err() == nil; depth++ {
		b.candidates = b.candidates[:0]
		toBeat := best.value + gainWorthActing
		for i, parent := range kept {
			from := b.layers[depth%2][i]
			for _, option := range p.optionsAt(from, seat) {
				next := line{first: parent.first, last: option, parent: i}
				samples := samplesBeyond
				if depth == 0 {
					next.first, samples = option, samplesAtRoot
				}
				var finished bool
				if next.value, finished = p.weigh(from, seat, option, samples); !finished {
					b.candidates = append(b.candidates, next)
				} else if next.value > max(toBeat, best.value) {
					best = next
				}
			}
			if len(b.candidates) > 4*widestBeam {
				b.narrow(width + 1)
			}
		}
		exhaustive = b.narrow(width) && exhaustive
		kept = append(kept[:0], b.candidates...)
		for i := range kept {
			s := b.stateAt((depth+1)%2, i, p.known)
			s.CopyFrom(b.layers[depth%2][kept[i].parent])
			play(s, seat, &kept[i].last)
		}
	}
	return best, exhaustive
}

// optionsAt falls back on single moves where the game has no advice.
func (p *Player) optionsAt(s game.State, seat game.Seat) []game.Plan {
	b := &p.beam
	if b.options = b.tactics.Options(s, seat, b.options[:0]); len(b.options) == 0 {
		for _, move := range s.Moves(seat, p.moves[:0]) {
			b.options = append(b.options, game.Plan{}.Then(move))
		}
	}
	return b.options
}

// narrow keeps the best candidates, and reports whether that is all of them.
// Lines of equal value are nearly always the same actions in another order.
func (b *beam) narrow(width int) bool {
	slices.SortStableFunc(b.candidates, func(x, y line) int { return cmp.Compare(y.value, x.value) })
	distinct := slices.CompactFunc(b.candidates, func(x, y line) bool { return x.value == y.value })
	b.candidates = distinct[:min(width, len(distinct))]
	return len(distinct) <= width
}

func (b *beam) stateAt(layer, i int, like game.State) game.State {
	if i == len(b.layers[layer]) {
		b.layers[layer] = append(b.layers[layer], like.Clone())
	}
	return b.layers[layer][i]
}

// weigh rates an option. It finishes a line unless the seat goes on alone, with nothing new known.
func (p *Player) weigh(from game.State, seat game.Seat, option game.Plan, samples int) (value float64, finished bool) {
	b := &p.beam
	b.weighed++
	p.deal.CopyFrom(from)
	finality, whole := play(p.deal, seat, &option)
	// An exchange is rated by how it ends, unless the search began in the middle of it.
	ratable := b.tactics.AtRest(p.deal) || !b.tactics.AtRest(from)
	switch {
	case !whole:
		return math.Inf(-1), true
	case !finality.Final() && ratable && p.deal.ToAct() == game.Only(seat) && p.deal.Turn() == from.Turn():
		return b.tactics.Outlook(p.deal, seat), false
	case !finality.Final() && b.tactics.AtRest(p.deal):
		return b.tactics.Outlook(p.deal, seat), true
	}
	for _, seed := range b.seeds[:samples] {
		b.weighed += 4 // about what a deal and its playout cost
		p.deal.CopyFrom(from)
		p.deal.Resample(seat, seed)
		for play(p.deal, seat, &option); !b.tactics.AtRest(p.deal); {
			mover := p.deal.ToAct().First()
			p.moves = p.deal.Moves(mover, p.moves[:0])
			p.deal.Apply(mover, p.pick(mover, p.moves, informed), nil)
		}
		value += b.tactics.Outlook(p.deal, seat)
	}
	return value / float64(samples), true
}

// play applies a plan, and reports false if the game ended before it did.
func play(s game.State, seat game.Seat, plan *game.Plan) (finality game.Finality, whole bool) {
	for _, move := range plan.Moves() {
		if s.ToAct() == 0 {
			return finality, false
		}
		finality = s.Apply(seat, move, nil)
	}
	return finality, true
}
