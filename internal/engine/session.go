package engine

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// session is the one game that an engine holds.
type session struct {
	games game.Library
	match game.Match
}

// operations lists the ops, for the refusal of any other.
var operations = []string{"apply", "bot", "legal", "load", "new", "resample", "save", "view"}

func (s *session) run(ctx context.Context, r request) (answer, error) {
	switch {
	case !slices.Contains(operations, r.Op):
		return nil, game.Errorf("unknown-op", "there is no op %s", game.Quote(r.Op)).Among(operations)
	case r.Op == "new":
		return s.start(r)
	case r.Op == "load" && r.Position == nil:
		return nil, missing("position")
	case r.Op == "load":
		return s.adopt(s.games.Load(*r.Position))
	case s.match.State == nil:
		return nil, game.Errorf("no-game", `there is no game yet: send "new" or "load" first`)
	case r.Op == "save":
		return answer{"position": s.match.Position()}, nil
	}
	seat, err := s.seat(r)
	if err != nil {
		return nil, err
	}
	switch r.Op {
	case "legal":
		return s.legal(seat), nil
	case "view":
		return answer{"view": s.match.State.View(seat)}, nil
	case "apply":
		return s.apply(seat, r.Move)
	case "resample":
		return s.resample(seat, r)
	default:
		return s.suggest(ctx, seat, r)
	}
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

// seat reads the request's seat. A spectator may look, but not move.
func (s *session) seat(r request) (game.Seat, error) {
	lowest := int(game.Spectator)
	if r.Op == "apply" || r.Op == "bot" {
		lowest = 0
	}
	if r.Seat == nil {
		return 0, missing("seat")
	}
	if *r.Seat >= lowest && *r.Seat < s.match.Setup.Players {
		return game.Seat(*r.Seat), nil
	}
	var seats []string
	for seat := lowest; seat < s.match.Setup.Players; seat++ {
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

func (s *session) start(r request) (answer, error) {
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

func (s *session) legal(seat game.Seat) answer {
	plans := []string{}
	for _, plan := range s.match.State.Plans(seat, nil) {
		plans = append(plans, game.Names(s.match.State, plan.Moves()))
	}
	return answer{"moves": game.MoveNames(s.match.State, seat), "plans": plans}
}

func (s *session) apply(seat game.Seat, move string) (answer, error) {
	outcome, err := game.Play(s.match.State, seat, move)
	if err != nil {
		return nil, err
	}
	s.match.State = outcome.State
	reply := s.status()
	reply["events"], reply["final"] = game.EventsFor(outcome.Events, seat), outcome.Finality.Final()
	return reply, nil
}

func (s *session) resample(seat game.Seat, r request) (answer, error) {
	seed, err := r.seed()
	if err != nil {
		return nil, err
	}
	s.match.State.Resample(seat, seed)
	return s.status(), nil
}

func (s *session) suggest(ctx context.Context, seat game.Seat, r request) (answer, error) {
	b, err := bot.Parse(r.Bot)
	if err != nil {
		return nil, err
	}
	seed, err := r.seed()
	if err := cmp.Or(err, game.MayAct(s.match.State, seat)); err != nil {
		return nil, err
	}
	plan := b.Player(seed).Choose(ctx, s.match.State, seat)
	return answer{"move": game.Names(s.match.State, plan.Moves())}, nil
}
