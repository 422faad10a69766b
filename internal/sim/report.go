package sim

import (
	"math"
	"time"

	"tablee/internal/game"
)

// Report is the outcome of a run.
type Report struct {
	Games    int `json:"games"`
	Finished int `json:"finished"`
	// Decisions counts the games' own moves that had two or more choices.
	Decisions  int        `json:"decisions"`
	CPUSeconds float64    `json:"cpu_seconds"`
	Bots       []Standing `json:"bots"`
}

// Standing is how one entrant fared. A shared win counts as its fraction.
type Standing struct {
	Name      string     `json:"name"`
	WinRate   float64    `json:"win_rate"`
	CI95      [2]float64 `json:"ci95"`
	MeanScore float64    `json:"mean_score"`
}

// wholeWin divides by any number of winners, so that sums stay exact and their
// order does not matter.
const wholeWin = 60

// totals is what one job has gathered, by entrant.
type totals struct {
	finished, decisions int
	wins, scores        [game.MaxSeats]int
	moves               []game.Move // scratch
}

func (t *totals) add(entrant int, s game.State, seat game.Seat) {
	t.wins[entrant] += int(math.Round(wholeWin * game.WinShare(s, seat)))
	t.scores[entrant] += s.Score(seat)
}

func report(config Config, jobs []totals, cpu time.Duration) Report {
	r := Report{Games: config.Games, CPUSeconds: cpu.Seconds()}
	for _, job := range jobs {
		r.Finished += job.finished
		r.Decisions += job.decisions
	}
	n := float64(max(r.Finished, 1))
	for i, entrant := range config.Entrants {
		wins, score := 0, 0
		for _, job := range jobs {
			wins += job.wins[i]
			score += job.scores[i]
		}
		rate := float64(wins) / wholeWin / n
		r.Bots = append(r.Bots, Standing{Name: entrant.Name, WinRate: rate, CI95: wilson(rate, n), MeanScore: float64(score) / n})
	}
	return r
}

// wilson is the Wilson score interval at 95% of a rate seen over n games.
func wilson(rate, n float64) [2]float64 {
	const z = 1.959964
	centre := rate + z*z/(2*n)
	spread := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not push a rate of 0 or 1 outside its own interval.
	return [2]float64{max(0, min(rate, (centre-spread)/scale)), min(1, max(rate, (centre+spread)/scale))}
}
