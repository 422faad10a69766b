// Package eval turns a game's portrait of a state into a forecast of how the
// game will end. It knows no game.
//
// A model is one small network, through which each side goes alone. It gives
// the points that the side has still to gain, as a sum of its traits and of one
// hidden layer. The same network says how settled the game is, which turns the
// sides' points into their chances.
package eval

import (
	"math"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// width is a multiple of lanes, which is how many sums fit in registers.
	width, lanes = 24, 8
	hidden       = width - 2
	// The last two columns go straight to the outputs.
	toGain, toSettled = hidden, hidden + 1
	// An unfitted model gives a lead of one spread this many log odds.
	usualSharpness = 2.0
)

type row [width]float32

// Model is read-only, and safe for concurrent use.
type Model struct {
	spread float32
	// rows has one row for each place, then the weights from the hidden layer to
	// the gain, then those to how settled the game is. Points are in spreads.
	rows []row
}

func (m *Model) gainWeights() *row    { return &m.rows[len(m.rows)-2] }
func (m *Model) settledWeights() *row { return &m.rows[len(m.rows)-1] }

// Guess returns the model that a game's guesses make. Its hidden layer is
// random, and has no effect until it is fitted.
func Guess(lore *game.Lore) *Model {
	m := &Model{spread: float32(lore.Spread), rows: make([]row, lore.Places()+2)}
	rng := gamekit.NewRand(game.Seed{}.Branch(0))
	for _, trait := range lore.Traits {
		for i := range trait.Places {
			r := &m.rows[trait.First+i]
			for j := range hidden {
				r[j] = float32(rng.Float64()-0.5) * 0.2
			}
			r[toGain] = float32(trait.Guess / lore.Spread)
		}
	}
	return m
}

// Forecast is how a game is expected to end, by side.
type Forecast struct {
	Sides int
	// Points is each side's final score, less the mean of them all.
	Points [game.MaxSeats]float32
	// Chances add up to 1.
	Chances [game.MaxSeats]float32
}

// pass holds what a forecast went through, for fitting to go back over.
type pass struct {
	sums      [game.MaxSeats]row
	sharpness float32
}

// Forecast rates the portrait of a game that is not over.
func (m *Model) Forecast(sides []game.Profile) Forecast {
	var p pass
	return m.forward(sides, &p)
}

func (m *Model) forward(sides []game.Profile, p *pass) Forecast {
	f := Forecast{Sides: len(sides)}
	var settled float32
	toPoints, toOdds := m.gainWeights(), m.settledWeights()
	for i := range sides {
		sums := &p.sums[i]
		m.addUp(sides[i].Measures, sums)
		gain := sums[toGain]
		settled += sums[toSettled]
		for j := range hidden {
			active := rectify(sums[j])
			gain += active * toPoints[j]
			settled += active * toOdds[j]
		}
		f.Points[i] = sides[i].Score + m.spread*gain
	}
	f.centre()
	p.sharpness = usualSharpness * exp(min(max(settled/float32(len(sides)), -3), 3))
	var total float32
	for i := range sides {
		f.Chances[i] = exp(min(max(p.sharpness*f.Points[i]/m.spread, -30), 30))
		total += f.Chances[i]
	}
	for i := range sides {
		f.Chances[i] /= total
	}
	return f
}

func (m *Model) addUp(measures []game.Measure, sums *row) {
	for first := 0; first < width; first += lanes {
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for _, measure := range measures {
			w, x := (*[lanes]float32)(m.rows[measure.Place][first:]), measure.Value
			s0, s1, s2, s3 = s0+w[0]*x, s1+w[1]*x, s2+w[2]*x, s3+w[3]*x
			s4, s5, s6, s7 = s4+w[4]*x, s5+w[5]*x, s6+w[6]*x, s7+w[7]*x
		}
		*(*[lanes]float32)(sums[first:]) = [lanes]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// rectify is max(x, 0) with no branch to mispredict.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func (f *Forecast) centre() {
	var sum float32
	for _, points := range f.Points[:f.Sides] {
		sum += points
	}
	for i := range f.Sides {
		f.Points[i] -= sum / float32(f.Sides)
	}
}

// Result is the forecast of a game that is over, from its portrait.
func Result(s game.State, sides []game.Profile) Forecast {
	f, winners := Forecast{Sides: len(sides)}, s.Winners()
	for i := range sides {
		if f.Points[i] = sides[i].Score; winners.Has(game.Seat(i)) {
			f.Chances[i] = 1 / float32(winners.Len())
		}
	}
	if winners == 0 { // the rules' own side has won
		f.Chances[len(sides)-1] = 1
	}
	f.centre()
	return f
}

// Lead is a side's points over its rivals': half over the best of them, half over their mean.
func (f *Forecast) Lead(side int) float32 {
	best := float32(math.Inf(-1))
	for other, points := range f.Points[:f.Sides] {
		if other != side && points > best {
			best = points
		}
	}
	mean := -f.Points[side] / float32(f.Sides-1)
	return f.Points[side] - (best+mean)/2
}

// Toward moves the forecast a share of the way to another.
func (f *Forecast) Toward(other *Forecast, share float32) {
	for i := range f.Sides {
		f.Points[i] += share * (other.Points[i] - f.Points[i])
		f.Chances[i] += share * (other.Chances[i] - f.Chances[i])
	}
}
