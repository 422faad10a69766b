package store

import (
	"sync"
	"time"

	"tablee/internal/account"
	"tablee/internal/table"
)

// recentFor is how long a token is remembered, and so how late a server may learn that an operator has deleted it.
const recentFor = 5 * time.Second

// recent remembers the guests of the tokens that were just used. Only a server
// that has its database to itself has one, since it then makes every change to them.
type recent struct {
	mu     sync.Mutex
	since  time.Time
	guests map[account.Token]table.Guest
}

// guest remembers what read gives, unless something changed meanwhile.
func (r *recent) guest(token account.Token, read func() (table.Guest, error)) (table.Guest, error) {
	if r == nil {
		return read()
	}
	r.mu.Lock()
	if now := time.Now(); now.Sub(r.since) > recentFor {
		r.since, r.guests = now, map[account.Token]table.Guest{}
	}
	guests := r.guests
	guest, known := guests[token]
	r.mu.Unlock()
	if known {
		return guest, nil
	}
	guest, err := read()
	if err == nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		guests[token] = guest
	}
	return guest, err
}

// forget follows each write that changes or removes what a token leads to.
func (r *recent) forget() {
	if r != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.since = time.Time{}
	}
}
