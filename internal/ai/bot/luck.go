package bot

import (
	"tablee/internal/ai/eval"
	"tablee/internal/game"
)

// LuckMeter measures what hidden cards give each side. A move's luck is the forecast once its cards are seen, less the mean
// forecast over all the cards that could have come. That averages 0 however wrong the network is, so results less their luck have
// the same mean as the results, and vary less. It serves one game and one goroutine.
type LuckMeter struct {
	ev          *evaluator
	deals       int
	after, deal game.State
}

// NewLuckMeter takes its means over so many deals, with a model or else the game's own. It refuses a game without
// [game.EvalSpec.MeasurableLuck].
func NewLuckMeter(s game.State, model *eval.Model, deals int, seed game.Seed) (*LuckMeter, error) {
	ev := newEvaluator(s, model, seed)
	if !ev.spec.MeasurableLuck {
		return nil, game.Errorf("no-luck", "luck cannot be measured in this game, since its players choose what is hidden")
	}
	return &LuckMeter{ev: ev, deals: deals, after: s.Clone(), deal: s.Clone()}, nil
}

// Add adds the luck of a move that is about to be played to a total. It leaves the state as it is.
func (l *LuckMeter) Add(total *eval.Forecast, s game.State, seat game.Seat, move game.Move) {
	l.after.CopyFrom(s)
	if l.after.Apply(seat, move, nil) != game.Revealing && l.after.ToAct() != 0 {
		return
	}
	for range l.deals {
		l.redeal(s, seat)
		l.deal.Apply(seat, move, nil)
		total.Add(l.forecast(l.deal), -1/float32(l.deals))
	}
	if l.ev.heuristics.IsQuiet(l.after) {
		total.Add(l.forecast(l.after), 1)
		return
	}
	for range l.deals {
		l.redeal(l.after, seat)
		total.Add(l.forecast(l.deal), 1/float32(l.deals))
	}
}

func (l *LuckMeter) redeal(s game.State, seat game.Seat) {
	l.deal.CopyFrom(s)
	l.deal.Resample(seat, l.ev.rng.Seed())
}

// forecast first plays a state on until it is quiet.
func (l *LuckMeter) forecast(s game.State) eval.Forecast {
	for !l.ev.heuristics.IsQuiet(s) {
		seat := s.ToAct().First()
		plan := l.ev.rolloutMove(s, seat)
		play(s, seat, &plan)
	}
	return l.ev.forecast(s)
}
