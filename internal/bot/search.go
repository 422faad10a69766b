package bot

import (
	"context"
	"math"
	"time"

	"tablee/internal/game"
)

// style is what tells one information-set tree search from another.
type style struct {
	exploration float64 // the constant of UCB1
	// advised searches use the game's advice: they try appealing moves first,
	// play out with them, and are rewarded by the outlook.
	advised bool
	noise   float64 // the most points of chance added to a move's appeal
	horizon int     // the moves after which a playout is cut off
}

var (
	textbook = style{exploration: 0.7, horizon: math.MaxInt}
	informed = style{exploration: 0.25, advised: true, noise: 2, horizon: 16}
)

// search grows one tree over information sets, with a new deal each iteration.
func (p *Player) search(ctx context.Context, seat game.Seat, st style) game.Move {
	p.tree.reset()
	budget, start := p.bot.Budget, time.Now()
	for i := 1; ; i++ {
		p.deal.CopyFrom(p.known)
		p.deal.Resample(seat, p.rng.Seed())
		p.descend(seat, st)
		p.playOut(st)
		p.tree.backUp(p.rewards(st))
		if i == budget.Iterations || budget.Time > 0 && time.Since(start) >= budget.Time || ctx.Err() != nil {
			return p.tree.bestMove()
		}
	}
}

// descend follows the tree until it adds a node or the game ends.
func (p *Player) descend(seat game.Seat, st style) {
	for at := root; seat != game.Spectator; seat = p.deal.ToAct().First() {
		p.moves = p.deal.Moves(seat, p.moves[:0])
		child, untried := p.tree.choose(at, seat, p.moves, st.exploration)
		if len(untried) > 0 {
			move := p.pick(seat, untried, st)
			p.tree.grow(at, seat, move)
			p.deal.Apply(seat, move, nil)
			return
		}
		p.deal.Apply(seat, p.tree.enter(child), nil)
		at = child
	}
}

func (p *Player) playOut(st style) {
	for range st.horizon {
		seat := p.deal.ToAct().First()
		if seat == game.Spectator {
			return
		}
		p.moves = p.deal.Moves(seat, p.moves[:0])
		p.deal.Apply(seat, p.pick(seat, p.moves, st), nil)
	}
}

func (p *Player) pick(seat game.Seat, moves []game.Move, st style) game.Move {
	if !st.advised || len(moves) == 1 {
		return game.Pick(&p.rng, moves)
	}
	best, bestAppeal := moves[0], math.Inf(-1)
	for _, move := range moves {
		if appeal := p.deal.Appeal(seat, move) + st.noise*p.rng.Float64(); appeal > bestAppeal {
			best, bestAppeal = move, appeal
		}
	}
	return best
}

// rewards rates the end of a playout for the seats that moved in the tree.
func (p *Player) rewards(st style) (rewards [game.MaxSeats]float64) {
	for seat := range p.tree.movers.All() {
		if st.advised {
			rewards[seat] = p.deal.Outlook(seat)
		} else {
			rewards[seat] = game.WinShare(p.deal, seat)
		}
	}
	return rewards
}
