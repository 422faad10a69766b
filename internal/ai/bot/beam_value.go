package bot

import "tablee/internal/game"

const (
	// An action that ends in chance is averaged over several deals. The first action of a line gets more of them.
	samplesAtRoot, samplesBeyond = 6, 3
	// costOfActing is a small penalty for each action, so that a line has no pointless ones.
	costOfActing = 1e-4
	// priorWorth is the points that a unit of prior adds to a choice in the middle of an action, where many look alike.
	priorWorth = 0.01
	// From obviousPrior on, no level skips an action. Each unit above it adds urgencyWorth points to a line that takes the action:
	// the network counts on it being taken soon, and so sees little gain in taking it now.
	obviousPrior, urgencyWorth = 2, 0.1
)

// evaluate plays a line's last action from a state, and sets the line's value. It reports false if the game ends partway
// through the action.
func (b *beam) evaluate(from game.State, l *line, depth, samples int) bool {
	switch prior := from.Prior(b.seat, l.last.Moves()[0]); {
	case !b.turnHeuristics.IsQuiet(from) && depth == 0:
		l.bonus += b.bonusOf(priorWorth * prior)
	case b.turnHeuristics.IsQuiet(from) && prior > obviousPrior && !b.turnHeuristics.OpensTurn(from):
		l.bonus += b.bonusOf(urgencyWorth * (prior - obviousPrior))
	}
	s := b.scratch
	s.CopyFrom(from)
	finality, whole := play(s, b.seat, &l.last)
	quiet := b.turnHeuristics.IsQuiet(s)
	// An action that leaves the state unquiet is played out by a rollout, unless the search began in such a state.
	goesOn := !finality.Final() && s.ToAct() == game.Only(b.seat) && s.Turn() == from.Turn() && (quiet || !b.turnHeuristics.IsQuiet(from))
	switch {
	case !whole:
		return false
	case finality != game.Revealing || s.ToAct() == 0:
		l.finished, l.endsTurn = !goesOn, quiet && !goesOn
		l.value = b.rollout(s)
	default:
		l.finished, l.value = true, values{}
		for _, seed := range b.seeds[:samples] {
			s.CopyFrom(from)
			s.Resample(b.seat, seed)
			play(s, b.seat, &l.last)
			v := b.rollout(s)
			l.value.add(&v, 1/float32(samples))
		}
		l.value[b.seat] += b.bonusOf(b.discoveryWorth)
	}
	l.value[b.seat] += l.bonus - costOfActing*float32(depth)
	return true
}

// bonusOf is the value of points that only steer a bot. The chances and margins that the coach shows have none.
func (b *beam) bonusOf(points float64) float32 {
	if b.objective != (objective{}) {
		return 0
	}
	return b.valueOfPoints(points)
}
