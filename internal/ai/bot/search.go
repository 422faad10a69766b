package bot

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
)

const (
	// exploration weighs doubt against value.
	exploration = 0.4
	// temperature is the appeal, in points, that makes a move e times as likely.
	temperature = 1.5
	// evenShare is the part of the priors that all options share alike.
	evenShare, evenShareAtRoot = 0.1, 0.4
	// widest is the most options that a node below the root weighs.
	widest = 10
	// The search asks whether it may end after each run of so many iterations.
	stride = 8
	// With so many iterations, options that lie within indifference of each other are as good as one.
	ample, indifference = 3000, 0.001
)

// treeSearch grows a tree over what the seats see, with a new deal each
// iteration. A new leaf is played on to rest, and rated there.
type treeSearch struct {
	*judge
	lookout game.Lookout
	tree    tree
	deal    game.State
	guesses []guess
}

// guess is an option, by its place in a list, with its prior.
type guess struct {
	index int
	prior float32
}

func (t *treeSearch) rate(known game.State, seat game.Seat, options []game.Plan, within *meter) []rating {
	if t.deal == nil {
		t.deal = known.Clone()
	}
	t.tree.reset()
	t.guess(known, seat, options)
	for _, g := range t.guesses {
		t.tree.addEdge(options[g.index].Moves(), g.prior*(1-evenShareAtRoot)+evenShareAtRoot/float32(len(options)))
	}
	t.tree.nodes[0] = node{visits: 1, end: edgeID(len(options))}
	for done := false; !done; {
		t.iterate(known, seat)
		within.iterations++
		if within.iterations%stride == 0 || within.iterations == within.budget.Iterations {
			done = t.decided(seat, within)
		}
	}
	ratings := make([]rating, len(options))
	for i := range options {
		if e := &t.tree.edges[i]; e.visits > 0 {
			ratings[i] = rating{value: e.value(seat), support: float32(e.visits)}
		}
		ratings[i].plan = options[i]
	}
	return ratings
}

func (t *treeSearch) iterate(known game.State, seat game.Seat) {
	t.deal.CopyFrom(known)
	t.deal.Resample(seat, t.deals.Seed())
	t.visit(0, seat)
}

// decided reports that the budget is spent, or that the rest of it would change nothing.
func (t *treeSearch) decided(seat game.Seat, within *meter) bool {
	used := within.used()
	if used >= 1 || within.iterations < ample || within.iterations%(64*stride) != 0 {
		return used >= 1
	}
	var most, next int32
	lowest, highest := float32(math.Inf(1)), float32(math.Inf(-1))
	for _, e := range t.tree.edges[:t.tree.nodes[0].end] {
		most, next = max(most, e.visits), max(next, min(most, e.visits))
		if e.visits > 0 {
			lowest, highest = min(lowest, e.value(seat)), max(highest, e.value(seat))
		}
	}
	const runaway = 60 // a rival tried so much less often is far behind
	left := float64(within.iterations) * (1 - used) / used
	return float64(most) > 3*(float64(next)+left) || most > runaway*next || highest-lowest < indifference
}

// visit takes one iteration through a node, whose seat is to act in the deal.
func (t *treeSearch) visit(id nodeID, seat game.Seat) {
	tr := &t.tree
	chosen := tr.choose(&tr.nodes[id], seat)
	for _, move := range tr.moves[tr.edges[chosen].first:tr.edges[chosen].end] {
		t.deal.Apply(seat, move, nil)
	}
	gained := t.follow(chosen)
	e, n := &tr.edges[chosen], &tr.nodes[id]
	e.sum.add(&gained, 1)
	e.visits++
	n.visits++
	tr.revalue(n)
}

// follow goes on from an edge just played, and returns what its sum gains.
func (t *treeSearch) follow(from edgeID) (gained values) {
	tr := &t.tree
	seat, key := t.nextChoice(from)
	if seat == game.Spectator {
		return t.value(t.deal)
	}
	id, met := tr.beyond[key]
	if tr.full() && (!met || tr.nodes[id].end == 0) {
		return t.settle(t.deal)
	}
	if !met {
		gained = t.settle(t.deal)
		tr.beyond[key] = nodeID(len(tr.nodes))
		tr.nodes = append(tr.nodes, node{value: gained, visits: 1})
		return gained
	}
	if tr.nodes[id].end == 0 {
		t.expand(id, seat)
	}
	before := tr.nodes[id]
	t.visit(id, seat)
	// All the visits to a node count at its latest value.
	after := &tr.nodes[id]
	for i := range gained {
		gained[i] = after.value[i] + float32(before.visits)*(after.value[i]-before.value[i])
	}
	return gained
}

// nextChoice plays whatever is forced. It returns the seat that then has a choice, and the key of its node.
func (t *treeSearch) nextChoice(from edgeID) (game.Seat, game.Digest) {
	for {
		seat := t.deal.ToAct().First()
		if seat == game.Spectator {
			return seat, 0
		}
		if t.moves = t.deal.Moves(seat, t.moves[:0]); len(t.moves) == 1 {
			t.deal.Apply(seat, t.moves[0], nil)
			continue
		}
		key := t.lookout.Sight(t.deal).With(uint64(from)<<8 | uint64(seat))
		for _, move := range t.moves {
			key = key.With(uint64(move))
		}
		return seat, key
	}
}

func (t *treeSearch) expand(id nodeID, seat game.Seat) {
	t.plans = t.options(t.deal, seat, t.plans)
	t.guess(t.deal, seat, t.plans)
	slices.SortStableFunc(t.guesses, func(a, b guess) int { return cmp.Compare(b.prior, a.prior) })
	kept := t.guesses[:min(widest, len(t.guesses))]
	first := edgeID(len(t.tree.edges))
	for _, g := range kept {
		t.tree.addEdge(t.plans[g.index].Moves(), g.prior*(1-evenShare)+evenShare/float32(len(kept)))
	}
	t.tree.nodes[id].first, t.tree.nodes[id].end = first, edgeID(len(t.tree.edges))
}

// guess gives each option a prior: by its appeal, or by its place in the list if some are several moves.
func (t *treeSearch) guess(s game.State, seat game.Seat, options []game.Plan) {
	listed := slices.ContainsFunc(options, func(plan game.Plan) bool { return len(plan.Moves()) > 1 })
	t.guesses = t.guesses[:0]
	highest := float32(math.Inf(-1))
	for i := range options {
		logOdds := -float32(i)
		if !listed {
			logOdds = float32(max(s.Appeal(seat, options[i].Moves()[0]), -1e6) / temperature)
		}
		t.guesses, highest = append(t.guesses, guess{i, logOdds}), max(highest, logOdds)
	}
	var sum float32
	for i := range t.guesses {
		t.guesses[i].prior = float32(math.Exp(float64(t.guesses[i].prior - highest)))
		sum += t.guesses[i].prior
	}
	for i := range t.guesses {
		t.guesses[i].prior /= sum
	}
}
