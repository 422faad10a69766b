// Package rating estimates players' skill from the places that they took.
//
// It is the Bradley–Terry model with full pairing of Weng and Lin, "A Bayesian Approximation Method for Online Ranking"
// (JMLR 12, 2011), with the constants of the OpenSkill libraries. It is pure.
package rating

import "math"

// Rating is a belief about a player's skill: a normal distribution of mean Mu and standard deviation Sigma.
type Rating struct{ Mu, Sigma float64 }

// Initial is the rating of someone who has not played.
var Initial = Rating{Mu: 25, Sigma: 25.0 / 3}

const (
	// beta is how much one game's performance varies around a player's skill.
	beta = 25.0 / 6
	// tau is the uncertainty added before each game, so that a rating can follow a player who improves.
	tau = 25.0 / 300
	// kappa keeps a variance positive.
	kappa = 1e-4
)

// Update returns the players' ratings after a game. A lower place is better, and equal places are a tie.
func Update(before []Rating, places []int) []Rating {
	after := make([]Rating, len(before))
	for i, own := range before {
		variance := own.variance()
		var gain, shrink float64
		for j, other := range before {
			if j == i {
				continue
			}
			spread := math.Sqrt(variance + other.variance() + 2*beta*beta)
			expected := 1 / (1 + math.Exp((other.Mu-own.Mu)/spread))
			gain += variance / spread * (outcome(places[i], places[j]) - expected)
			shrink += math.Sqrt(variance) / spread * variance / (spread * spread) * expected * (1 - expected)
		}
		after[i] = Rating{Mu: own.Mu + gain, Sigma: math.Sqrt(variance * max(1-shrink, kappa))}
	}
	return after
}

func (r Rating) variance() float64 { return r.Sigma*r.Sigma + tau*tau }

func outcome(own, other int) float64 {
	switch {
	case own < other:
		return 1
	case own > other:
		return 0
	}
	return 0.5
}
