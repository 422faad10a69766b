package eval

import (
	"cmp"
	"math"

	"tablee/internal/game"
)

// Forecast is how a game is expected to end, by side.
type Forecast struct {
	Sides int
	// Points is each side's final score, less the mean of them all.
	Points [game.MaxSeats]float32
	// Chances add up to 1.
	Chances [game.MaxSeats]float32
}

// outputs is what the network gives: each side's gain in typical margins, and the sum of their second outputs.
type outputs struct {
	gains        [game.MaxSeats]float32
	logSharpness float32
}

// sharpness is the log odds that a lead of one typical margin gives.
func (o *outputs) sharpness(sides int) float32 {
	const untrained = 2.0
	return untrained * exp(min(max(o.logSharpness/float32(sides), -3), 3))
}

func (o *outputs) forecast(sides []game.SideFeatures, margin float32) Forecast {
	f := Forecast{Sides: len(sides)}
	for i := range sides {
		f.Points[i] = sides[i].Score + margin*o.gains[i]
	}
	f.centre()
	sharpness, total := o.sharpness(len(sides)), float32(0)
	for i := range sides {
		f.Chances[i] = exp(min(max(sharpness*f.Points[i]/margin, -30), 30))
		total += f.Chances[i]
	}
	for i := range sides {
		f.Chances[i] /= total
	}
	return f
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

// Result is the actual outcome of a finished game, in the form of a forecast.
func Result(s game.State, sides []game.SideFeatures) Forecast {
	f, winners := Forecast{Sides: len(sides)}, s.Winners()
	for i := range sides {
		f.Points[i], f.Chances[i] = sides[i].Score, float32(winners.Share(game.Seat(i)))
	}
	if winners == 0 { // the rules' own side has won
		f.Chances[len(sides)-1] = 1
	}
	f.centre()
	return f
}

// Lead is a side's points over its rivals': half over the best of them, half over their mean.
func (f *Forecast) Lead(side int) float32 {
	best, sum := float32(math.Inf(-1)), float32(0)
	for other, points := range f.Points[:f.Sides] {
		if other != side {
			best, sum = max(best, points), sum+points
		}
	}
	mean := sum / float32(f.Sides-1)
	return f.Points[side] - (best+mean)/2
}

// RivalsBeaten is how many sides a side should finish ahead of. Their chances give the odds for each pair (Plackett–Luce),
// but for two that have both lost.
func (f *Forecast) RivalsBeaten(side int) (count float32) {
	for other := range f.Sides {
		if both := f.Chances[side] + f.Chances[other]; other != side && both > 0 {
			count += f.Chances[side] / both
		} else if other != side {
			count += float32(1+cmp.Compare(f.Points[side], f.Points[other])) / 2
		}
	}
	return count
}

// Blend moves the points and the chances each a share of the way to those of another forecast.
func (f *Forecast) Blend(other *Forecast, pointsShare, chancesShare float32) {
	for i := range f.Sides {
		f.Points[i] += pointsShare * (other.Points[i] - f.Points[i])
		f.Chances[i] += chancesShare * (other.Chances[i] - f.Chances[i])
	}
}

// Add adds a multiple of another forecast's points and chances.
func (f *Forecast) Add(other Forecast, times float32) {
	for i := range game.MaxSeats {
		f.Points[i] += times * other.Points[i]
		f.Chances[i] += times * other.Chances[i]
	}
}
