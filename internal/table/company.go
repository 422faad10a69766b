package table

import (
	"context"
	"time"

	"tablee/internal/game"
)

// Company is what goes on around a table without being a step.
type Company struct {
	Present    game.Seats `json:"present" doc:"The seats whose players have the table open."`
	Spectators int        `json:"spectators" doc:"How many others do."`
	Messages   []Message  `json:"messages" doc:"The chat that the caller may read, oldest first."`
	Rematch    ID         `json:"rematch,omitempty" doc:"The table that follows this one."`
}

// VisitID names one open page of a table.
type VisitID string

// CompanyStore keeps a table's chat and visitors.
type CompanyStore interface {
	// AddMessage numbers and stores a message, or gives ErrConflict if its circle holds limit already.
	AddMessage(ctx context.Context, id ID, m Message, limit int) (MessageID, error)
	// Messages lists, in order, the messages after one that a circle may read.
	Messages(ctx context.Context, id ID, reader Circle, after MessageID) ([]Message, error)
	// Visit notes that a guest, who may be empty, has a table open until some time. A zero time ends the visit.
	Visit(ctx context.Context, id ID, visit VisitID, guest GuestID, until time.Time) error
	// Visitors lists the guest of each visit that lasts beyond a time.
	Visitors(ctx context.Context, id ID, at time.Time) ([]GuestID, error)
	// Rematch returns the table that follows one, or "".
	Rematch(ctx context.Context, id ID) (ID, error)
}

// visitLease is how long a visit outlasts a server that died. It is renewed half way.
const visitLease = time.Minute

// Company returns a table's company as a guest may know it, with the messages after one.
func (s *Service) Company(ctx context.Context, id ID, guest GuestID, after MessageID) (Company, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return Company{}, err
	}
	return s.company(ctx, &now.table, guest, after)
}

func (s *Service) company(ctx context.Context, t *Table, guest GuestID, after MessageID) (c Company, err error) {
	visitors, err := s.Store.Visitors(ctx, t.ID, time.Now())
	if err != nil {
		return c, err
	}
	counted := map[GuestID]bool{}
	for _, visitor := range visitors {
		seats := t.seatsOf(visitor)
		if c.Present |= seats; seats == 0 && !counted[visitor] {
			c.Spectators++
		}
		counted[visitor] = visitor != ""
	}
	// Should the game begin meanwhile, nothing of the other circle may slip through.
	reader := t.circleOf(guest)
	if t.Status == Waiting {
		reader = ""
	}
	if c.Messages, err = s.Store.Messages(ctx, t.ID, reader, after); err != nil {
		return c, err
	}
	for i := range c.Messages {
		c.Messages[i].Mine = c.Messages[i].Guest == guest
	}
	if t.Status == Over {
		c.Rematch, err = s.Store.Rematch(ctx, t.ID)
	}
	return c, err
}

// attendance is a guest's visit to a table, and what they have been sent of its company.
type attendance struct {
	visit  VisitID
	guest  GuestID
	status Status
	read   MessageID
	sent   *Company
	send   func(Company) error
}

// stay notes a visit until its lease ends.
func (s *Service) stay(ctx context.Context, id ID, a *attendance) {
	s.complain(ctx, "a visit was not noted", s.Store.Visit(ctx, id, a.visit, a.guest, time.Now().Add(visitLease)))
}

func (s *Service) depart(ctx context.Context, id ID, a *attendance) {
	_ = s.Store.Visit(context.WithoutCancel(ctx), id, a.visit, a.guest, time.Time{}) // or else it runs out by itself
	s.stir(id)
}

// tell sends the company if it has changed. Each message is sent once, and again
// when the table's status changes, since more may then be read.
func (s *Service) tell(ctx context.Context, t *Table, a *attendance) error {
	if t.Status != a.status {
		a.status, a.read = t.Status, 0
	}
	c, err := s.company(ctx, t, a.guest, a.read)
	if err != nil {
		return err
	}
	if sent := a.sent; sent == nil || len(c.Messages) > 0 || c.Present != sent.Present || c.Spectators != sent.Spectators || c.Rematch != sent.Rematch {
		err = a.send(c)
	}
	if len(c.Messages) > 0 {
		a.read = c.Messages[len(c.Messages)-1].ID
	}
	c.Messages, a.sent = nil, &c
	return err
}
