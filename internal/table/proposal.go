package table

import (
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Proposal is what a seat has asked of the others. The zero value is none.
type Proposal struct {
	Seq      record.Seq   `json:"seq" doc:"The step that made it, which an answer names."`
	Topic    record.Topic `json:"topic" enum:"take-back,take-back-turn,pause,abandon"`
	Seat     game.Seat    `json:"seat"`
	Undoes   record.Seq   `json:"undoes,omitempty" doc:"The earliest move that would be taken back."`
	Accepted game.Seats   `json:"accepted"`
}

// Question is an open proposal, as everyone is shown it.
type Question struct {
	Proposal
	Waiting game.Seats `json:"waiting" doc:"The seats that have yet to accept."`
}

// after returns the proposal that is open after a step. A take-back lapses once
// its own player plays on, and any proposal when a seat changes hands.
func (p Proposal) after(step record.Step) Proposal {
	switch step.Kind {
	case record.Propose:
		return Proposal{Seq: step.Seq, Topic: step.Topic, Seat: step.Seat, Undoes: step.Undoes, Accepted: game.Only(step.Seat)}
	case record.Accept:
		p.Accepted |= game.Only(step.Seat)
		return p
	case record.Move, record.Undo:
		if p.Undoes == 0 || step.Seat != p.Seat {
			return p
		}
	case record.Resume, record.Return:
		return p
	}
	return Proposal{}
}

// undecided gives the people who have not accepted. One guest answers for all their seats.
// Someone who is out of time keeps a say in anything that would undo their game.
func (t *Table) undecided(topic record.Topic, accepted game.Seats) game.Seats {
	seats := t.people()
	if topic != record.ToPause {
		seats |= t.absent()
	}
	for seat := range accepted.All() {
		seats &^= t.seatsOf(t.Seats[seat].Guest)
	}
	return seats
}

func (t *Table) question() *Question {
	p := t.Course.Proposal
	if p.Seq == 0 || t.underWay() != nil {
		return nil
	}
	return &Question{Proposal: p, Waiting: t.undecided(p.Topic, p.Accepted)}
}

// Propose asks every other person at the table to agree to something. With
// nobody else to ask, it is done at once. The host of a waiting table abandons it alone.
func (s *Service) Propose(ctx context.Context, id ID, caller Caller, seen record.Seq, topic record.Topic) (Update, error) {
	if !slices.Contains(record.Topics, topic) {
		return Update{}, game.Errorf("bad-topic", "%s is not something to propose", game.Quote(string(topic)))
	}
	return s.changeAndShow(ctx, id, caller, func(now *moment) (*moment, error) {
		t := &now.table
		if t.Status == Waiting && topic == record.ToAbandon {
			if caller.Guest != t.Host {
				return nil, game.Errorf(CodeNotHost, "only the host may close a table that is waiting")
			}
			return s.aside(now, record.Abandon, game.Spectator), nil
		}
		seats, err := t.playing(caller)
		if err != nil {
			return nil, err
		}
		if now.history.asked(seats, seen, topic) {
			return now, nil
		}
		p, err := now.draft(seats, seen, topic)
		if err != nil {
			return nil, err
		}
		if t.undecided(topic, game.Only(p.Seat)) == 0 {
			return s.enact(ctx, now, p, seen)
		}
		return s.after(now, Step{Step: record.Step{Kind: record.Propose, Seat: p.Seat, Topic: topic, Undoes: p.Undoes}, Seen: seen}, now.match), nil
	})
}

// asked reports whether this very proposal was made before, or was carried out at once.
func (h history) asked(seats game.Seats, seen record.Seq, topic record.Topic) bool {
	return seen > 0 && slices.ContainsFunc(h, func(step Step) bool {
		same := step.Kind == record.Propose && step.Topic == topic || step.Kind == outcomes[topic] ||
			step.Kind == record.DoOver && outcomes[topic] == record.TakeBack
		return same && step.Seen == seen && seats.Has(step.Seat)
	})
}

// outcomes gives the step that each topic leads to once it is agreed.
var outcomes = map[record.Topic]record.Kind{
	record.ToTakeMoveBack: record.TakeBack, record.ToTakeTurnBack: record.TakeBack, record.ToPause: record.Pause, record.ToAbandon: record.Abandon,
}

// draft checks that something may be proposed now, and works out what it means.
func (m *moment) draft(seats game.Seats, seen record.Seq, topic record.Topic) (Proposal, error) {
	t := &m.table
	p, err := Proposal{Topic: topic, Seat: t.shown(seats)}, t.inPlay()
	if topic == record.ToAbandon {
		err = t.underWay()
	} else if err == nil {
		err = t.mayDetour()
	}
	switch {
	case err != nil:
		return p, err
	case t.Course.Proposal.Seq != 0:
		return p, game.Errorf(CodeProposalOpen, "another proposal awaits its answers")
	case seen < 1 || seen > t.Seq:
		return p, errStale(seen, 1, t.Seq)
	case outcomes[topic] != record.TakeBack:
		return p, nil
	}
	move := m.history.regretted(seats, Reach(topic == record.ToTakeTurnBack))
	if move == nil {
		return p, errNothingToUndo()
	}
	if last := m.history.lastMoveOf(move.Seat); seen < last {
		return p, errStale(seen, last, t.Seq)
	}
	p.Seat, p.Undoes = move.Seat, move.Seq
	return p, nil
}

// enact carries out a proposal that nobody is left to accept.
func (s *Service) enact(ctx context.Context, now *moment, p Proposal, seen record.Seq) (*moment, error) {
	step := Step{Step: record.Step{Kind: outcomes[p.Topic], Seat: p.Seat, Undoes: p.Undoes}, Seen: seen}
	if !step.Kind.Rewinds() {
		return s.after(now, step, now.match), nil
	}
	if t := &now.table; t.undecided(p.Topic, game.Only(p.Seat)) == 0 && (t.bots() != 0 || t.Setup.Players == 1) {
		step.Kind = record.DoOver
	}
	return s.rewind(ctx, now, step)
}

// Answer accepts or declines the proposal made at a step. Its own author withdraws it by declining.
func (s *Service) Answer(ctx context.Context, id ID, caller Caller, proposed record.Seq, accept bool) (Update, error) {
	return s.changeAndShow(ctx, id, caller, func(now *moment) (*moment, error) {
		seats, err := now.table.playing(caller)
		if err != nil {
			return nil, err
		}
		q := now.table.question()
		if q == nil || q.Seq != proposed {
			return nil, game.Errorf(CodeNoProposal, "no proposal of step %d is open", proposed)
		}
		step := Step{Step: record.Step{Kind: record.Accept, Seat: seats.First(), Topic: q.Topic}}
		switch {
		case !accept:
			step.Kind = record.Decline
		case q.Waiting&seats == 0:
			return now, nil
		case now.table.undecided(q.Topic, q.Accepted|seats) == 0:
			return s.enact(ctx, now, q.Proposal, 0)
		}
		return s.after(now, step, now.match), nil
	})
}

// Resume ends a pause. It takes one player alone, so that nobody can hold a table for ever.
func (s *Service) Resume(ctx context.Context, id ID, caller Caller) (Update, error) {
	return s.handOver(ctx, id, caller, func(now *moment, _ game.Seats) (*moment, error) {
		seats, err := now.table.playing(caller)
		if err != nil || !now.table.Course.Paused {
			return now, err
		}
		return s.aside(now, record.Resume, seats.First()), nil
	})
}
