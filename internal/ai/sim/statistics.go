package sim

import "math"

// z is how many standard deviations each side of a normal mean hold 95%.
const z = 1.959964

// Wilson is the Wilson score interval at 95% of a rate seen over n games.
func Wilson(rate, n float64) [2]float64 {
	centre := rate + z*z/(2*n)
	spread := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not push a rate of 0 or 1 outside its own interval.
	return [2]float64{max(0, min(rate, (centre-spread)/scale)), min(1, max(rate, (centre+spread)/scale))}
}

// dealShares sums up one entrant's share of the wins in each deal. Games on the same deal are not independent, but deals are.
type dealShares struct {
	count, sum, sumOfSquares float64
	// games and wins are those of the deal under way.
	games int
	wins  float64
}

func (d *dealShares) addGame(won float64, gamesPerDeal int) {
	if d.games, d.wins = d.games+1, d.wins+won; d.games == gamesPerDeal {
		d.add(d.wins / float64(gamesPerDeal))
		d.games, d.wins = 0, 0
	}
}

func (d *dealShares) add(share float64) {
	d.count, d.sum, d.sumOfSquares = d.count+1, d.sum+share, d.sumOfSquares+share*share
}

// variance is that of one deal's share. It counts one more deal that is won and one that is lost, so that a few deals that
// all end alike do not look certain.
func (d dealShares) variance() float64 {
	d.add(0)
	d.add(1)
	mean := d.sum / d.count
	return d.sumOfSquares/d.count - mean*mean
}

// effectiveGames is how many games on different deals would have given as narrow an interval.
func (d dealShares) effectiveGames() float64 {
	mean := (d.sum + 1) / (d.count + 2) // with the two deals that variance adds
	return max(d.count, 1) * mean * (1 - mean) / d.variance()
}

// MinLuckDeals is the fewest deals for which the series in estimate is within 3% of Student's t.
const MinLuckDeals = 5

// estimate is the mean share, with Student's interval. It is nil for too few deals.
func (d dealShares) estimate() *Estimate {
	if d.count < MinLuckDeals {
		return nil
	}
	mean, freedom := d.sum/d.count, d.count-1
	// The first terms of the Cornish–Fisher series.
	t := z + (z*z*z+z)/(4*freedom) + (5*math.Pow(z, 5)+16*z*z*z+3*z)/(96*freedom*freedom)
	spread := t * math.Sqrt(max(d.sumOfSquares/d.count-mean*mean, 0)/freedom)
	share := func(x float64) float64 { return min(max(x, 0), 1) } // luck can take a mean past either end
	return &Estimate{share(mean), [2]float64{share(mean - spread), share(mean + spread)}}
}

// Verdict is what a sequential test says of the first entrant.
type Verdict string

// The verdicts.
const (
	Stronger    Verdict = "stronger"
	NotStronger Verdict = "not-stronger"
	Undecided   Verdict = "undecided"
)

// errorRate is how often the sequential test may be wrong, either way.
const errorRate = 0.05

// verdict is Wald's sequential probability ratio test (SPRT), in its normal approximation. It chooses between a mean share
// that is even, and one that is higher by a margin.
func (d dealShares) verdict(even, margin float64) Verdict {
	logLikelihoodRatio := margin * (d.sum - d.count*(even+margin/2)) / d.variance()
	switch bound := math.Log((1 - errorRate) / errorRate); {
	case logLikelihoodRatio >= bound:
		return Stronger
	case logLikelihoodRatio <= -bound:
		return NotStronger
	}
	return Undecided
}
