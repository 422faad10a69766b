package conspiracy

import "tablee/internal/game"

// order is the lords of a pile that get placed, first to last.
type order struct {
	lords [lastSlot]Lord
	size  int
}

func (o *order) list() []Lord { return o.lords[:o.size] }

// stages rank the lords of a suggested order: pearls, then keys, then the
// reveal, and the swap once the rest is in place. Within a pile only the order
// of the keys, and which lords are left over, can change the score.
var stages = [rankCount]int{three: 0, four: 1, silver: 2, gold: 2, six: 3, zero: 4}

// suggestOrder finds the order that is best for whoever decides: the most
// promising for a player's own chamber, the least for the legendary opponent's.
func (s *State) suggestOrder(pile Pile) order {
	search := orderSearch{sign: 1, size: min(int(pile.size), s.active().free())}
	if s.legendOnTurn() {
		search.sign = -1
	}
	search.extend(s.sketch(s.turn), pile, order{}, 0)
	return search.best
}

type orderSearch struct {
	sign  float64
	size  int
	best  order
	value float64
}

func (o *orderSearch) extend(k sketch, rest Pile, sofar order, stage int) {
	if sofar.size == o.size {
		if value := o.sign * k.promise(); o.best.size == 0 || value > o.value {
			o.best, o.value = sofar, value
		}
		return
	}
	for r := range rankCount {
		if rest.counts[r] == 0 || stages[r] < stage {
			continue
		}
		lord := lordOf(rest.colour, r)
		nextSketch, nextRest, next := k, rest, sofar
		nextSketch.place(lord)
		nextRest.remove(lord)
		next.lords[next.size] = lord
		next.size++
		o.extend(nextSketch, nextRest, next, stages[r])
	}
}

// Plans implements [game.Rules]: a pile placed in the suggested order, as far
// as one step may go. When a reveal or another decision cuts it short, the
// next decision offers the rest.
func (s *State) Plans(seat game.Seat, plans []game.Plan) []game.Plan {
	if !s.ToAct().Has(seat) {
		return plans
	}
	switch s.decision {
	case NextLord:
		return s.appendPlacing(plans, s.suggestedPlacement())
	case Recruit, OpponentPile:
		var buf [maxDraw + colourCount + 1]game.Move
		for _, first := range s.Moves(seat, buf[:0]) {
			if move(first).verb() == takePile {
				plans = s.appendPlacing(plans, first)
			}
		}
	}
	return plans
}

func (s *State) suggestedPlacement() game.Move {
	return moveOf(placeLord, s.suggestOrder(s.waiting).lords[0])
}

func (s *State) appendPlacing(plans []game.Plan, first game.Move) []game.Plan {
	after, plan := *s, game.Plan{}
	for next := first; ; next = after.suggestedPlacement() {
		plan = plan.Then(next)
		if after.Apply(s.decider(), next, nil).Final() || after.decision != NextLord || after.turnNumber != s.turnNumber {
			break
		}
	}
	if len(plan.Moves()) < 2 {
		return plans
	}
	return append(plans, plan)
}
