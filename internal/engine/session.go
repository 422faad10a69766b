package engine

import (
	"context"
	"strconv"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// session is the one game that an engine holds.
type session struct {
	games game.Library
	match game.Match
}

var operations = map[string]func(*session, context.Context, request) (answer, error){
	"new": (*session).start, "legal": (*session).legal, "apply": (*session).apply, "view": (*session).view,
	"save": (*session).save, "load": (*session).load, "resample": (*session).resample, "bot": (*session).suggest,
}

func (s *session) status() answer {
	state := s.match.State
	reply := answer{"to_act": state.ToAct(), "over": state.ToAct() == 0, "turn": state.Turn()}
	if result := game.ResultOf(state); result != nil {
		reply["scores"], reply["winners"], reply["places"] = result.Scores, result.Winners, result.Places
	}
	return reply
}

func (s *session) adopt(match game.Match, err error) (answer, error) {
	if err != nil {
		return nil, err
	}
	s.match = match
	return s.status(), nil
}

func missing(member string) error { return game.Errorf("malformed", "the request has no %q", member) }

// seat reads the request's seat, which is at least lowest.
func (s *session) seat(r request, lowest game.Seat) (game.Seat, error) {
	if r.Seat == nil {
		return 0, missing("seat")
	}
	if *r.Seat >= int(lowest) && *r.Seat < s.match.Setup.Players {
		return game.Seat(*r.Seat), nil
	}
	var seats []string
	for seat := int(lowest); seat < s.match.Setup.Players; seat++ {
		seats = append(seats, strconv.Itoa(seat))
	}
	return 0, game.Errorf("bad-seat", "there is no seat %d", *r.Seat).Among(seats)
}

// seed is fresh when the request gives none.
func (r request) seed() (game.Seed, error) {
	if r.Seed == nil {
		return game.FreshSeed(), nil
	}
	return r.Seed.Seed(), r.Seed.Check()
}

func (s *session) start(_ context.Context, r request) (answer, error) {
	if _, err := s.games.Find(r.Game); err != nil {
		return nil, err
	}
	if r.Players == nil {
		return nil, missing("players")
	}
	seed, err := r.seed()
	if err != nil {
		return nil, err
	}
	return s.adopt(s.games.Start(game.Setup{Game: r.Game, Players: *r.Players, Options: r.Options, Content: r.Content}, seed))
}

func (s *session) load(_ context.Context, r request) (answer, error) {
	if r.Position == nil {
		return nil, missing("position")
	}
	return s.adopt(s.games.Load(*r.Position))
}

func (s *session) save(context.Context, request) (answer, error) {
	return answer{"position": s.match.Position()}, nil
}

func (s *session) legal(_ context.Context, r request) (answer, error) {
	seat, err := s.seat(r, game.Spectator)
	if err != nil {
		return nil, err
	}
	plans := []string{}
	for _, plan := range s.match.State.Plans(seat, nil) {
		plans = append(plans, game.Names(s.match.State, plan.Moves()))
	}
	return answer{"moves": game.MoveNames(s.match.State, seat), "plans": plans}, nil
}

func (s *session) apply(_ context.Context, r request) (answer, error) {
	seat, err := s.seat(r, 0)
	if err != nil {
		return nil, err
	}
	outcome, err := game.Play(s.match.State, seat, r.Move)
	if err != nil {
		return nil, err
	}
	s.match.State = outcome.State
	reply := s.status()
	reply["events"], reply["final"] = game.EventsFor(outcome.Events, seat), outcome.Finality.Final()
	return reply, nil
}

func (s *session) view(_ context.Context, r request) (answer, error) {
	seat, err := s.seat(r, game.Spectator)
	if err != nil {
		return nil, err
	}
	return answer{"view": s.match.State.View(seat)}, nil
}

func (s *session) resample(_ context.Context, r request) (answer, error) {
	seat, err := s.seat(r, game.Spectator)
	if err != nil {
		return nil, err
	}
	seed, err := r.seed()
	if err != nil {
		return nil, err
	}
	s.match.State.Resample(seat, seed)
	return s.status(), nil
}

func (s *session) suggest(ctx context.Context, r request) (answer, error) {
	seat, err := s.seat(r, 0)
	if err != nil {
		return nil, err
	}
	b, err := bot.Parse(r.Bot)
	if err != nil {
		return nil, err
	}
	seed, err := r.seed()
	if err == nil {
		err = game.MayAct(s.match.State, seat)
	}
	if err != nil {
		return nil, err
	}
	plan := b.Player(seed).Choose(ctx, s.match.State, seat)
	return answer{"move": game.Names(s.match.State, plan.Moves())}, nil
}
