package bot

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
)

const (
	// exploration is PUCT's constant: higher tries more of the little-visited moves.
	exploration, explorationAtRoot = 0.3, 0.4
	// After longSearch iterations the root explores more and more, so that each candidate keeps a share of the visits. A move
	// with many outcomes looks worse than it is until each of them has been searched.
	longSearch = 500
	// uniformShare is the part of the priors that is spread evenly, so that no candidate is ignored.
	uniformShare, uniformShareAtRoot = 0.1, 0.4
	// priorTemperature flattens the priors, so that a search tries more than the favourite.
	priorTemperature = 1.3
	// maxChildren is the most candidates that a node below the root keeps.
	maxChildren = 10
	// checkEvery is how many iterations run between two looks at the budget.
	checkEvery = 8
	// After minIterationsToStop, the search ends if the values of all candidates lie within indifference.
	minIterationsToStop, indifference = 3000, 0.001
)

// treeSearch is information-set Monte Carlo tree search: each iteration deals the hidden cards anew. From a new leaf, a
// fast heuristic plays on to a quiet state, which the network then evaluates.
type treeSearch struct {
	*evaluator
	tree     tree
	deal     game.State
	dealSeed game.Seed
	priors   []rankedPrior
	odds     []float32
}

// rankedPrior is a candidate's index and its prior probability.
type rankedPrior struct {
	index int
	prior float32
}

func (t *treeSearch) rate(known game.State, seat game.Seat, candidates []game.Plan, budget *budgetTracker) []rating {
	t.deal, t.dealSeed = known.Clone(), t.rng.Seed()
	t.tree.reset()
	t.computePriors(known, seat, candidates)
	for _, ranked := range t.priors {
		t.tree.addEdge(candidates[ranked.index].Moves(), ranked.prior*(1-uniformShareAtRoot)+uniformShareAtRoot/float32(len(candidates)))
	}
	t.tree.nodes[0] = node{visits: 1, end: edgeID(len(candidates))}
	for done := false; !done; {
		t.iterate(known, seat)
		budget.iterations++
		if budget.iterations%checkEvery == 0 || budget.iterations == budget.budget.Iterations {
			done = t.decided(seat, budget)
		}
	}
	ratings := make([]rating, len(candidates))
	for i := range candidates {
		if e := &t.tree.edges[i]; e.visits > 0 {
			ratings[i] = rating{value: e.value(seat), weight: float32(e.visits)}
		}
		ratings[i].plan = candidates[i]
	}
	return ratings
}

// iterate gives the nth visit of every candidate the same deal, so that luck cancels out of their comparison.
func (t *treeSearch) iterate(known game.State, seat game.Seat) {
	root := &t.tree.nodes[0]
	chosen := t.tree.choose(root, seat, explorationAtRoot*float32(math.Sqrt(max(float64(root.visits)/longSearch, 1))))
	t.deal.CopyFrom(known)
	t.deal.Resample(seat, t.dealSeed.Branch(uint64(t.tree.edges[chosen].visits)))
	t.visit(0, chosen, seat)
}

// decided reports that the budget is spent, or that the rest of it would change nothing.
func (t *treeSearch) decided(seat game.Seat, budget *budgetTracker) bool {
	used := budget.used()
	alone := t.tree.nodes[0].end == 1 // then it is the candidate's value that is wanted
	if used >= 1 || alone || budget.iterations < minIterationsToStop || budget.iterations%(64*checkEvery) != 0 {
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
	const runaway = 150 // a candidate visited this many times less often cannot catch up
	left := float64(budget.iterations) * (1 - used) / used
	return float64(most) > 3*(float64(next)+left) || most > runaway*next || highest-lowest < indifference
}

// visit takes one iteration through a node and one of its edges. The node's seat is to act in the deal.
func (t *treeSearch) visit(id nodeID, chosen edgeID, seat game.Seat) {
	tr := &t.tree
	for _, move := range tr.moves[tr.edges[chosen].first:tr.edges[chosen].end] {
		t.deal.Apply(seat, move, nil)
	}
	gained := t.follow(chosen)
	e, n := &tr.edges[chosen], &tr.nodes[id]
	e.sum.add(&gained, 1)
	e.visits++
	n.visits++
	tr.backUp(n)
}

// follow continues the iteration below an edge just played. It returns what to add to that edge's sum.
func (t *treeSearch) follow(from edgeID) (gained values) {
	tr := &t.tree
	seat, key := t.nextChoice(from)
	if seat == game.Spectator {
		return t.value(t.deal)
	}
	id, met := tr.children[key]
	if tr.full() && (!met || tr.nodes[id].end == 0) {
		return t.rollout(t.deal)
	}
	if !met {
		gained = t.rollout(t.deal)
		tr.children[key] = nodeID(len(tr.nodes))
		tr.nodes = append(tr.nodes, node{estimate: gained, value: gained, visits: 1})
		return gained
	}
	if tr.nodes[id].end == 0 {
		t.expand(id, seat)
	}
	before := tr.nodes[id]
	t.visit(id, tr.choose(&before, seat, exploration), seat)
	// All the visits to a node count at its latest value.
	after := &tr.nodes[id]
	for i := range gained {
		gained[i] = after.value[i] + float32(before.visits)*(after.value[i]-before.value[i])
	}
	return gained
}

// nextChoice plays whatever is forced. It returns the seat that then has a choice, and the key of its node.
func (t *treeSearch) nextChoice(from edgeID) (game.Seat, game.Hash) {
	for {
		seat := t.deal.ToAct().First()
		if seat == game.Spectator {
			return seat, 0
		}
		if t.moves = t.deal.Moves(seat, t.moves[:0]); len(t.moves) == 1 {
			t.deal.Apply(seat, t.moves[0], nil)
			continue
		}
		key := t.treeHeuristics.InfoSetKey(t.deal).With(uint64(from)<<8 | uint64(seat))
		for _, move := range t.moves {
			key = key.With(uint64(move))
		}
		return seat, key
	}
}

func (t *treeSearch) expand(id nodeID, seat game.Seat) {
	t.plans = t.candidates(t.deal, seat, t.plans)
	t.computePriors(t.deal, seat, t.plans)
	slices.SortStableFunc(t.priors, func(a, b rankedPrior) int { return cmp.Compare(b.prior, a.prior) })
	kept := t.priors[:min(maxChildren, len(t.priors))]
	first := edgeID(len(t.tree.edges))
	for _, ranked := range kept {
		t.tree.addEdge(t.plans[ranked.index].Moves(), ranked.prior*(1-uniformShare)+uniformShare/float32(len(kept)))
	}
	t.tree.nodes[id].first, t.tree.nodes[id].end = first, edgeID(len(t.tree.edges))
}

// computePriors gives each candidate a probability, by softmax over the moves' priors. Those rate single moves, so if any
// candidate has several, the order of the list is used instead.
func (t *treeSearch) computePriors(s game.State, seat game.Seat, candidates []game.Plan) {
	listed := slices.ContainsFunc(candidates, func(plan game.Plan) bool { return len(plan.Moves()) > 1 })
	t.priors, t.odds = t.priors[:0], t.odds[:0]
	for i := range candidates {
		logOdds := -float32(i)
		if !listed {
			logOdds = t.logOdds(s, seat, candidates[i].Moves()[0]) / priorTemperature
		}
		t.odds = append(t.odds, logOdds)
	}
	eval.Softmax(t.odds)
	for i, prior := range t.odds {
		t.priors = append(t.priors, rankedPrior{i, prior})
	}
}
