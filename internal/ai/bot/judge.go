package bot

import (
	"math"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// values is what a state is worth to each side.
type values [game.MaxSeats]float32

func (v *values) add(other *values, times float32) {
	for i := range v {
		v[i] += times * other[i]
	}
}

// marginWeight is what a lead of one spread adds to a state's value, where a
// sure win is 1. It keeps a bot playing well once the game is won or lost.
const marginWeight = 0.25

// chancePerSpread is what that lead adds to the chance of winning, in a close game.
const chancePerSpread = 0.5

// judge rates states with a game's advice, for one goroutine.
type judge struct {
	adviser game.Adviser
	// tactician is the adviser, if it is one.
	tactician game.Tactician
	lore      *game.Lore
	model     *eval.Model
	// margin is what a point of lead adds to a value; with 0, values are chances.
	margin float32
	rng    gamekit.Rand
	// deals seeds a tree's deals. It is rng, unless several searches must meet the same ones.
	deals *gamekit.Rand
	// steady leaves out the noise that varies a bot's set-ups.
	steady   bool
	rated    int
	portrait game.Portrait
	moves    []game.Move
	plans    []game.Plan
	contest  contest
}

func newJudge(s game.State, model *eval.Model, seed game.Seed) *judge {
	j := &judge{adviser: s.Adviser(), model: model, rng: gamekit.NewRand(seed)}
	if j.lore = j.adviser.Lore(); model == nil {
		j.model = eval.Of(j.lore)
	}
	j.deals = &j.rng
	j.tactician, _ = j.adviser.(game.Tactician)
	j.margin = float32(marginWeight / j.lore.Spread)
	return j
}

// worthOf is about what so many points add to a value, in a close game.
func (j *judge) worthOf(points float64) float32 {
	return float32(points * (chancePerSpread + marginWeight) / j.lore.Spread)
}

// stakesAt is the share of that worth that points keep at a value: in a game
// that is won or lost, only the margin moves.
func stakesAt(value float32) float32 {
	chance := min(max(value, 0), 1)
	return (4*chance*(1-chance)*chancePerSpread + marginWeight) / (chancePerSpread + marginWeight)
}

func (j *judge) portray(s game.State) []game.Profile {
	j.portrait.Clear()
	j.adviser.Portray(s, &j.portrait)
	return j.portrait.Sides
}

func (j *judge) forecast(s game.State) eval.Forecast {
	if j.rated++; s.ToAct() == 0 {
		return eval.Result(s, j.portray(s))
	}
	return j.model.Forecast(j.portray(s))
}

// value rates a state that is at rest.
func (j *judge) value(s game.State) (v values) {
	f := j.forecast(s)
	for side := range f.Sides {
		v[side] = f.Chances[side] + j.margin*f.Lead(side)
	}
	// A win in hand beats any forecast, or a bot that is sure to win would put it off for a wider margin.
	if j.tactician != nil {
		if victor := j.tactician.Victor(s); victor != game.Spectator {
			v[victor] += j.margin * float32(j.lore.Spread)
		}
	}
	return v
}

// settle plays on at a glance until the state is at rest, and rates it.
func (j *judge) settle(s game.State) values {
	for !j.adviser.AtRest(s) {
		seat := s.ToAct().First()
		if v, contested := j.expectContest(s, seat); contested {
			return v
		}
		plan := j.glance(s, seat)
		play(s, seat, &plan)
	}
	return j.value(s)
}

// glance picks the likeliest option without search.
func (j *judge) glance(s game.State, seat game.Seat) game.Plan {
	if j.tactician == nil {
		if j.plans = j.adviser.Options(s, seat, j.plans[:0]); len(j.plans) > 0 {
			return j.plans[0]
		}
	}
	j.moves = s.Moves(seat, j.moves[:0])
	best, bestAppeal := j.moves[0], math.Inf(-1)
	for i := 0; i < len(j.moves) && len(j.moves) > 1; i++ {
		const noise = 0.2 // points, to break ties
		if appeal := s.Appeal(seat, j.moves[i]) + noise*j.rng.Float64(); appeal > bestAppeal {
			best, bestAppeal = j.moves[i], appeal
		}
	}
	return game.Plan{}.Then(best)
}

// options lists the whole actions that the game advises, or else the legal moves.
func (j *judge) options(s game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	if buf = j.adviser.Options(s, seat, buf[:0]); len(buf) == 0 {
		j.moves = s.Moves(seat, j.moves[:0])
		for _, move := range j.moves {
			buf = append(buf, game.Plan{}.Then(move))
		}
	}
	return buf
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
