package bot

import (
	"math"
	"slices"

	"tablee/internal/game"
)

// maxPlainNodes keeps a tree at 16 MB. A full tree goes on refining what it has.
const maxPlainNodes = 1 << 19

// root is also the "no node" of child and sibling links, since nothing links to it.
const root nodeID = 0

// plainNode is one seat's move after a sequence of moves, whatever the deal.
type plainNode struct {
	move      game.Move
	seat      game.Seat
	child     nodeID
	sibling   nodeID
	visits    int32
	available int32 // visits to the parent in which this move was legal
	reward    float64
}

// plainTree is the tree of ismcts.
type plainTree struct {
	nodes  []plainNode
	path   []nodeID   // of the present iteration
	movers game.Seats // along the path
}

func (t *plainTree) reset() { t.nodes = append(t.nodes[:0], plainNode{}) }

// choose returns the legal child with the highest UCB1, and the legal moves
// that have no child yet. It reorders legal.
func (t *plainTree) choose(parent nodeID, seat game.Seat, legal []game.Move, exploration float64) (best nodeID, untried []game.Move) {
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
		if bound := n.reward/visits + exploration*math.Sqrt(math.Log(float64(n.available))/visits); bound > bestBound {
			best, bestBound = id, bound
		}
	}
	return best, legal
}

// enter steps into a node, and returns its move.
func (t *plainTree) enter(id nodeID) game.Move {
	t.path = append(t.path, id)
	t.movers |= game.Only(t.nodes[id].seat)
	return t.nodes[id].move
}

// grow adds a child and steps into it.
func (t *plainTree) grow(parent nodeID, seat game.Seat, move game.Move) {
	if len(t.nodes) == maxPlainNodes {
		return
	}
	id := nodeID(len(t.nodes))
	t.nodes = append(t.nodes, plainNode{move: move, seat: seat, sibling: t.nodes[parent].child, available: 1})
	t.nodes[parent].child = id
	t.enter(id)
}

// backUp credits each node on the path with its own seat's reward.
func (t *plainTree) backUp(rewards [game.MaxSeats]float64) {
	for _, id := range t.path {
		n := &t.nodes[id]
		n.visits++
		n.reward += rewards[n.seat]
	}
	t.path, t.movers = t.path[:0], 0
}

// bestMove is the root's most visited move; reward breaks ties.
func (t *plainTree) bestMove() game.Move {
	var best plainNode
	for id := t.nodes[root].child; id != root; id = t.nodes[id].sibling {
		if n := t.nodes[id]; n.visits > best.visits || n.visits == best.visits && n.reward > best.reward {
			best = n
		}
	}
	return best.move
}
