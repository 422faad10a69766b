package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"tablee/internal/record"
)

// Pulse is enough of a table to tell whether its watchers have anything to be sent.
type Pulse struct {
	Seq record.Seq
	// Said grows with each message, and when a guest's name and messages are erased.
	Said MessageID
	// Company changes with the table's visitors and rematch.
	Company string
}

// NewsStore tells a server what other processes have done.
type NewsStore interface {
	// Pulses leaves out the tables that do not exist.
	Pulses(ctx context.Context, ids []ID, at time.Time) (map[ID]Pulse, error)
	// Announce tells the other servers, if it can, that a table has changed. It never waits.
	Announce(id ID)
	// Listen passes on what they announce, until ctx ends or at once if there can be none.
	// It passes nil whenever it may have missed some.
	Listen(ctx context.Context, heard func([]ID))
}

const (
	// recheck is how often every table in use is compared with the store, in case
	// a notice was lost or an operator changed it.
	recheck = 5 * time.Second
	// idleAfter is how long a table that is only being watched stays in memory.
	idleAfter = 30 * time.Second
)

func (s *Service) runNotices(ctx context.Context) {
	s.Store.Listen(ctx, func(ids []ID) {
		if ids == nil {
			ids = s.inUse()
		}
		s.complain(ctx, "a notice could not be followed", s.compare(ctx, ids))
	})
}

func (s *Service) runRechecks(ctx context.Context) {
	for sleep(ctx, recheck, nil); ctx.Err() == nil; sleep(ctx, recheck, nil) {
		s.complain(ctx, "the watched tables cannot be read", s.compare(ctx, s.inUse()))
	}
}

// inUse closes the rooms that are empty, and lists the others.
func (s *Service) inUse() []ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.rooms, func(_ ID, r *room) bool { return r.users == 0 })
	return slices.Collect(maps.Keys(s.rooms))
}

// compare wakes the watchers of those of these tables that the store has news of.
func (s *Service) compare(ctx context.Context, ids []ID) error {
	ids = slices.DeleteFunc(ids, func(id ID) bool { return s.room(id) == nil })
	pulses, err := s.Store.Pulses(ctx, ids, time.Now())
	if err != nil {
		return err
	}
	for _, id := range ids {
		if r := s.room(id); r != nil {
			pulse, exists := pulses[id]
			r.feel(pulse, exists)
		}
	}
	return nil
}

func (r *room) feel(stored Pulse, exists bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !exists || stored.Seq > r.pulse.Seq {
		r.doubted = true
		r.wake(ofSteps)
	}
	if stored.Said != r.pulse.Said {
		r.now = nil
	}
	if stored.Said != r.pulse.Said || stored.Company != r.pulse.Company {
		r.pulse.Said, r.pulse.Company = stored.Said, stored.Company
		r.wake(ofCompany)
	}
	if r.now != nil {
		r.now.memos.forget()
	}
	if time.Since(r.used) > idleAfter {
		r.now = nil
	}
}

// stir wakes those who attend a table, through any server.
func (s *Service) stir(id ID) {
	if r := s.room(id); r != nil {
		r.stir()
	}
	s.Store.Announce(id)
}
