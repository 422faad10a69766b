package conspiracy

import "tablee/internal/game"

// order is the lords of a pile that get placed, first to last.
type order struct {
	lords [lastSlot]Lord
	size  int
}

func (o *order) list() []Lord { return o.lords[:o.size] }

// stages order the lords of a pile: pearls, then keys, then the reveal, and last the swap. Usually only the order of the
// keys, and which lords are left over, can change the score. If the chamber holds an alliance, every order is tried.
var stages = [rankCount]int{three: 0, four: 1, silver: 2, gold: 2, six: 3, zero: 4}

// byStage lists the ranks so that, of equal orders, the staged one comes first.
var byStage = [rankCount]rank{three, four, silver, gold, six, zero}

// freeOrderLimit is the most lords for which every order is tried. Any more are
// staged until this many are left.
const freeOrderLimit = 7

// suggestOrder finds the order that is best for whoever decides: the most
// promising for a player's own chamber, the least for the legendary opponent's.
// It starts with first, unless that is noLord.
func (s *State) suggestOrder(pile Pile, first Lord) order {
	search := orderSearch{sign: 1, size: min(int(pile.size), s.active().free()), anyOrder: s.active().faceUp&alliances != 0}
	if s.legendOnTurn() {
		search.sign = -1
	}
	if first == noLord {
		search.extend(s.preview(s.turn), pile, order{}, 0)
	} else {
		search.try(s.preview(s.turn), pile, order{}, first, 0)
	}
	return search.best
}

type orderSearch struct {
	sign     float64
	size     int
	anyOrder bool
	best     order
	value    float64
}

func (o *orderSearch) extend(k preview, rest Pile, sofar order, stage int) {
	if sofar.size == o.size {
		if value := o.sign * k.estimate(); o.best.size == 0 || value > o.value {
			o.best, o.value = sofar, value
		}
		return
	}
	if o.anyOrder && rest.size <= freeOrderLimit {
		stage = 0
	}
	for _, r := range byStage {
		if rest.counts[r] > 0 && stages[r] >= stage {
			o.try(k, rest, sofar, lordOf(rest.colour, r), stages[r])
		}
	}
}

func (o *orderSearch) try(k preview, rest Pile, sofar order, next Lord, stage int) {
	k.place(next)
	rest.remove(next)
	sofar.lords[sofar.size] = next
	sofar.size++
	o.extend(k, rest, sofar, stage)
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
	return moveOf(placeLord, s.suggestOrder(s.waiting, noLord).lords[0])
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
