package table

import (
	"context"
	"crypto/rand"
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

// Attend counts a guest as present, and sends the company whenever it changes,
// until ctx ends or send fails. Each message is sent once, and again when the
// table's status changes, since more may then be read.
func (s *Service) Attend(ctx context.Context, id ID, guest GuestID, send func(Company) error) error {
	r, visit := s.enter(id), VisitID(rand.Text())
	defer s.leave(r)
	defer func() {
		_ = s.Store.Visit(context.WithoutCancel(ctx), id, visit, guest, time.Time{}) // or else it runs out by itself
		s.stir(id)
	}()
	var (
		renewed time.Time
		status  Status
		read    MessageID
		sent    *Company
	)
	for ctx.Err() == nil {
		if time.Since(renewed) > visitLease/2 {
			renewed = time.Now()
			s.complain(ctx, "a visit was not noted", s.Store.Visit(ctx, id, visit, guest, renewed.Add(visitLease)))
			s.stir(id)
		}
		stirred := s.stirring(r)
		now, _, err := s.peek(ctx, r, false)
		if err != nil {
			return err
		}
		if now.table.Status != status {
			status, read = now.table.Status, 0
		}
		c, err := s.company(ctx, &now.table, guest, read)
		if err == nil && (sent == nil || len(c.Messages) > 0 || c.Present != sent.Present || c.Spectators != sent.Spectators || c.Rematch != sent.Rematch) {
			err = send(c)
		}
		if err != nil {
			return err
		}
		if len(c.Messages) > 0 {
			read = c.Messages[len(c.Messages)-1].ID
		}
		c.Messages, sent = nil, &c
		sleep(ctx, recheck, stirred)
	}
	return ctx.Err()
}

func (s *Service) stirring(r *room) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return r.stirred
}

// stir wakes those who attend a table through this process. The others find out at their next look.
func (s *Service) stir(id ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[id]; r != nil {
		close(r.stirred)
		r.stirred = make(chan struct{})
	}
}
