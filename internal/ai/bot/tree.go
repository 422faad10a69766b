package bot

import (
	"math"

	"tablee/internal/game"
)

// These keep the trees of one search under 30 MB. A full tree goes on refining what it has.
const maxNodes, maxEdges = 1 << 17, 1 << 18

type (
	nodeID int32
	edgeID int32
)

// node is a decision as its seat sees it.
type node struct {
	// estimate is what the first visit's rollout gave, and value what the search has made of it.
	estimate, value values
	// visits counts the iterations that came here, the first included.
	visits int32
	// first and end bound its edges, which it has from its second visit on.
	first, end edgeID
}

// edge is a candidate at a node. Chance may take it to many nodes.
type edge struct {
	// sum adds up the values of those nodes, each weighted by its visits.
	sum    values
	visits int32
	prior  float32
	// first and end bound its moves.
	first, end int32
}

func (e *edge) value(seat game.Seat) float32 { return e.sum[seat] / float32(e.visits) }

type tree struct {
	// share is the part of maxNodes and maxEdges that it may use.
	share float64
	nodes []node
	edges []edge
	moves []game.Move
	// children finds a node by a hash of the edge that leads to it and of its information set.
	children map[game.Hash]nodeID
}

func (t *tree) reset() {
	t.nodes, t.edges, t.moves = append(t.nodes[:0], node{}), t.edges[:0], t.moves[:0]
	clear(t.children)
}

func (t *tree) full() bool {
	return float64(len(t.nodes)) >= t.share*maxNodes || float64(max(len(t.edges), len(t.moves)/4)) >= t.share*maxEdges
}

func (t *tree) addEdge(moves []game.Move, prior float32) {
	first := int32(len(t.moves))
	t.moves = append(t.moves, moves...)
	t.edges = append(t.edges, edge{prior: prior, first: first, end: int32(len(t.moves))})
}

// choose returns the edge with the highest value plus exploration bonus (PUCT). An edge not yet visited gets the value of
// its node.
func (t *tree) choose(n *node, seat game.Seat, exploration float32) edgeID {
	bonus := exploration * float32(math.Sqrt(float64(n.visits)))
	best, bestBound := n.first, float32(math.Inf(-1))
	for id := n.first; id < n.end; id++ {
		e := &t.edges[id]
		bound := n.value[seat]
		if e.visits > 0 {
			bound = e.value(seat)
		}
		if bound += bonus * e.prior / float32(1+e.visits); bound > bestBound {
			best, bestBound = id, bound
		}
	}
	return best
}

// backUp sets a node's value to the mean of its edges' values. They are weighted by the square of their visits, so that
// bad moves tried only a few times hardly count. The node's estimate keeps a share, since its first few visits are mostly luck.
func (t *tree) backUp(n *node) {
	const estimateVisits = 2
	var sum values
	var weight float32
	for id := n.first; id < n.end; id++ {
		if e := &t.edges[id]; e.visits > 0 {
			sum.add(&e.sum, float32(e.visits))
			weight += float32(e.visits) * float32(e.visits)
		}
	}
	n.value = values{}
	var share float32
	if n != &t.nodes[0] { // the root has no estimate
		share = estimateVisits / float32(estimateVisits+n.visits-1)
	}
	n.value.add(&sum, (1-share)/weight)
	n.value.add(&n.estimate, share)
}
