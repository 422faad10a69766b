package bot

import (
	"math"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	ucbExploration = 0.7
	// maxISMCTSNodes keeps the tree at 16 MB. A full tree goes on refining what it has.
	maxISMCTSNodes = 1 << 19
	// root is also the "no node" of child and sibling links, since nothing links to it.
	root nodeID = 0
)

// ismcts is the textbook search: one tree over information sets, a re-deal for each iteration, UCB1, and random playouts
// to the end.
type ismcts struct {
	nodes []ismctsNode
	path  []nodeID // of the present iteration
	deal  game.State
	moves []game.Move
}

// ismctsNode is one seat's move after a sequence of moves, whatever the deal.
type ismctsNode struct {
	move      game.Move
	seat      game.Seat
	child     nodeID
	sibling   nodeID
	visits    int32
	available int32 // visits to the parent in which this move was legal
	reward    float64
}

func (t *ismcts) search(known game.State, seat game.Seat, rng *gamekit.Rand, budget *budgetTracker) game.Move {
	t.nodes, t.deal = append(t.nodes[:0], ismctsNode{}), known.Clone()
	for ; budget.iterations == 0 || budget.used() < 1; budget.iterations++ {
		t.deal.CopyFrom(known)
		t.deal.Resample(seat, rng.Seed())
		t.descend(seat, rng)
		for mover := t.deal.ToAct().First(); mover != game.Spectator; mover = t.deal.ToAct().First() {
			t.moves = t.deal.Moves(mover, t.moves[:0])
			t.deal.Apply(mover, gamekit.Pick(rng, t.moves), nil)
		}
		winners := t.deal.Winners()
		for _, id := range t.path {
			t.nodes[id].visits++
			t.nodes[id].reward += winners.Share(t.nodes[id].seat)
		}
	}
	return t.bestMove()
}

// descend follows the tree until it adds a node or the game ends.
func (t *ismcts) descend(seat game.Seat, rng *gamekit.Rand) {
	t.path = t.path[:0]
	for at := root; seat != game.Spectator; seat = t.deal.ToAct().First() {
		t.moves = t.deal.Moves(seat, t.moves[:0])
		child, untried := t.choose(at, seat, t.moves)
		if len(untried) > 0 {
			move := gamekit.Pick(rng, untried)
			t.grow(at, seat, move)
			t.deal.Apply(seat, move, nil)
			return
		}
		t.deal.Apply(seat, t.nodes[child].move, nil)
		at, t.path = child, append(t.path, child)
	}
}

// choose returns the legal child with the highest UCB1, and the legal moves
// that have no child yet. It reorders legal.
func (t *ismcts) choose(parent nodeID, seat game.Seat, legal []game.Move) (best nodeID, untried []game.Move) {
	bestBound := math.Inf(-1)
	for id := t.nodes[parent].child; id != root; id = t.nodes[id].sibling {
		n := &t.nodes[id]
		i := slices.Index(legal, n.move)
		if i < 0 || n.seat != seat {
			continue
		}
		legal[i] = legal[len(legal)-1]
		legal = legal[:len(legal)-1]
		n.available++
		visits := float64(n.visits)
		if bound := n.reward/visits + ucbExploration*math.Sqrt(math.Log(float64(n.available))/visits); bound > bestBound {
			best, bestBound = id, bound
		}
	}
	return best, legal
}

// grow adds a child and puts it on the path, unless the tree is full.
func (t *ismcts) grow(parent nodeID, seat game.Seat, move game.Move) {
	if id := nodeID(len(t.nodes)); id < maxISMCTSNodes {
		t.nodes = append(t.nodes, ismctsNode{move: move, seat: seat, sibling: t.nodes[parent].child, available: 1})
		t.nodes[parent].child, t.path = id, append(t.path, id)
	}
}

// bestMove is the root's most visited move; reward breaks ties.
func (t *ismcts) bestMove() game.Move {
	var best ismctsNode
	for id := t.nodes[root].child; id != root; id = t.nodes[id].sibling {
		if n := t.nodes[id]; n.visits > best.visits || n.visits == best.visits && n.reward > best.reward {
			best = n
		}
	}
	return best.move
}
