package table

import (
	"cmp"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Proposal is what a seat has asked the others to agree to. The zero value is none.
type Proposal struct {
	Seq      record.Seq   `json:"seq" doc:"The step that made it, which an answer names."`
	Topic    record.Topic `json:"topic" enum:"take-back,take-back-turn,pause,abandon"`
	Seat     game.Seat    `json:"seat"`
	Undoes   record.Seq   `json:"undoes,omitempty" doc:"The earliest move that would be taken back."`
	Accepted game.Seats   `json:"accepted"`
}

// OpenProposal is a proposal as everyone is shown it.
type OpenProposal struct {
	Proposal
	Waiting game.Seats `json:"waiting" doc:"The seats that have yet to accept."`
}

// outcomes gives the step that each topic leads to once it is agreed.
var outcomes = map[record.Topic]record.Kind{
	record.ToTakeMoveBack: record.TakeBack, record.ToTakeTurnBack: record.TakeBack,
	record.ToPause: record.Pause, record.ToAbandon: record.Abandon,
}

// after returns the proposal that is open after a step. Any proposal lapses when a bot takes a seat over,
// and a take-back when its author plays on by hand.
func (p Proposal) after(step Step) Proposal {
	switch step.Kind {
	case record.Propose:
		return Proposal{Seq: step.Seq, Topic: step.Topic, Seat: step.Seat, Undoes: step.Undoes, Accepted: game.Only(step.Seat)}
	case record.Accept:
		p.Accepted |= game.Only(step.Seat)
		return p
	case record.Move, record.Undo:
		if p.Undoes == 0 || step.Seat != p.Seat || step.Ordered {
			return p
		}
	case record.Resume, record.Return:
		return p
	}
	return Proposal{}
}

// voters gives the seats that have a say on a topic. Someone who is out of time keeps theirs in anything
// that would undo or end the game that they may come back to.
func (t *Table) voters(topic record.Topic) game.Seats {
	if topic == record.ToPause {
		return t.People()
	}
	return t.People() | t.Progress.mayReturn()
}

// mustAgree gives the voters who are still to accept. One guest answers for all their seats.
func (t *Table) mustAgree(topic record.Topic, accepted game.Seats) game.Seats {
	seats := t.voters(topic)
	for seat := range accepted.All() {
		seats &^= t.Seats.Of(t.Seats[seat].Guest)
	}
	return seats
}

func (t *Table) openProposal() *OpenProposal {
	p := t.Progress.Proposal
	if p.Seq == 0 || t.underWay() != nil {
		return nil
	}
	return &OpenProposal{Proposal: p, Waiting: t.mustAgree(p.Topic, p.Accepted)}
}

// Propose asks the other people at the table to agree to something. With nobody to ask, it is done at once.
// A table that is waiting, or at which only bots sit, is abandoned without asking: see [mayClose].
type Propose struct {
	Caller Caller
	Seen   record.Seq
	Topic  record.Topic
}

func (c Propose) decide(s *Snapshot, _ Now) (*decision, error) {
	if outcomes[c.Topic] == "" {
		return nil, game.Errorf("bad-topic", "%s is not something to propose", game.Quote(string(c.Topic)))
	}
	if c.Topic == record.ToAbandon && (s.Status == Waiting || s.underWay() == nil && s.Seats.ofKind(Human) == 0) {
		if !mayClose(&s.Table, c.Caller.Guest) || s.Origin == ByExpert {
			return nil, errNotHost
		}
		return stepOf(record.Abandon, game.Spectator), nil
	}
	seats, err := s.playing(c.Caller)
	if err != nil || c.madeBefore(s, seats) {
		return nil, err
	}
	p, err := c.check(s, seats)
	if err != nil {
		return nil, err
	}
	d := p.enact(&s.Table)
	if s.mustAgree(c.Topic, game.Only(p.Seat)) != 0 {
		d.step.Kind, d.step.Topic = record.Propose, c.Topic
	}
	d.step.Seen = c.Seen
	return d, nil
}

// mayClose holds for the host and, since a club's table cannot start without them, for those who are invited to one.
func mayClose(t *Table, guest GuestID) bool {
	return guest == t.Host || t.Progress.Terms.Club != "" && t.Seats.heldBy(guest) != 0
}

// madeBefore reports whether this very request has opened a proposal, or was carried out at once.
func (c Propose) madeBefore(s *Snapshot, seats game.Seats) bool {
	return c.Seen > 0 && nil != s.history.find(c.Seen, func(step *stepList) bool {
		same := step.Kind == record.Propose && step.Topic == c.Topic || step.Kind == outcomes[c.Topic] ||
			step.Kind == record.DoOver && outcomes[c.Topic] == record.TakeBack
		return same && step.Seen == c.Seen && seats.Has(step.Seat)
	})
}

// check refuses what may not be proposed now, and works out which moves a take-back is about.
func (c Propose) check(s *Snapshot, seats game.Seats) (Proposal, error) {
	p := Proposal{Topic: c.Topic, Seat: s.pick(seats)}
	switch {
	case s.underWay() != nil:
		return p, s.underWay()
	case c.Topic != record.ToPause && s.Progress.Terms.League != "":
		return p, errLeagueGame
	case s.Progress.Terms.League != "" && s.mustAgree(c.Topic, game.Only(p.Seat)) == 0: // one player could hold up a whole round
		return p, errLeagueGame
	case c.Topic != record.ToAbandon && s.Progress.Paused:
		return p, errPaused
	case s.Seq >= longTable && (c.Topic != record.ToAbandon || s.history.proposedSinceLastMove(seats)):
		return p, errTooLong
	case s.Progress.Proposal.Seq != 0:
		return p, errProposalOpen
	case c.Seen < 1 || c.Seen > s.Seq:
		return p, errStale(c.Seen, 1, s.Seq)
	case outcomes[c.Topic] != record.TakeBack:
		return p, nil
	}
	move := s.history.takeBackFrom(seats, c.Topic == record.ToTakeTurnBack)
	if move == nil {
		return p, errNothingToUndo
	}
	if last := s.LastMoveOf(game.Only(move.Seat)); c.Seen < last {
		return p, errStale(c.Seen, last, s.Seq)
	}
	p.Seat, p.Undoes = move.Seat, move.Seq
	return p, nil
}

// enact gives the step that carries a proposal out. A take-back that no person had to accept marks the result.
func (p Proposal) enact(t *Table) *decision {
	d := stepOf(outcomes[p.Topic], p.Seat)
	d.step.Undoes = p.Undoes
	if p.Undoes != 0 && t.mustAgree(p.Topic, game.Only(p.Seat)) == 0 && (t.bots() != 0 || t.Setup.Players == 1) {
		d.step.Kind = record.DoOver
	}
	return d
}

// Answer accepts or declines the proposal made at step Proposed. Its author withdraws it by declining.
type Answer struct {
	Caller   Caller
	Proposed record.Seq
	Accept   bool
}

func (c Answer) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seats.Seated(c.Caller)
	p := s.openProposal()
	if err != nil || p == nil || p.Seq != c.Proposed {
		return nil, cmp.Or(err, error(errNoProposal))
	}
	if seats &= s.voters(p.Topic); seats == 0 {
		return nil, errReplaced
	}
	d := stepOf(record.Accept, seats.First())
	switch d.step.Topic = p.Topic; {
	case !c.Accept:
		d.step.Kind = record.Decline
	case p.Waiting&seats == 0:
		return nil, nil
	case s.mustAgree(p.Topic, p.Accepted|seats) == 0:
		return p.enact(&s.Table), nil
	}
	return d, nil
}

// Resume ends a pause. One player is enough, so that nobody can hold a table up for ever.
type Resume struct{ Caller Caller }

func (c Resume) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.playing(c.Caller)
	if err := cmp.Or(err, s.underWay()); err != nil || !s.Progress.Paused {
		return nil, err
	}
	return stepOf(record.Resume, seats.First()), nil
}
