package chat

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"tablee/internal/table"
)

const (
	// visitLease is how long a visit outlasts a server that died. A living one renews it half way.
	visitLease = time.Minute
	// presenceDelay gathers the arrivals and departures that are told together.
	presenceDelay = 200 * time.Millisecond
)

// feed is what the visitors of one table share in this process, so that a change is read once for all of them.
type feed struct {
	visitors int
	version  string // as of the last [Chat.Refresh]
	reads    map[reader]func() (stored, error)
	delayed  *time.Timer // set while a change of presence waits to be told
}

// Presence is one socket's visit to a table, and what it has been sent of the company.
type Presence struct {
	chat  *Chat
	visit Visit

	mu      sync.Mutex
	renewal *time.Timer // nil once the visit has ended

	reader      reader
	lastMessage MessageID
	sent        *Company
}

// Enter counts a guest as present at a table, until [Presence.Leave].
func (c *Chat) Enter(id table.ID, guest table.GuestID) *Presence {
	p := &Presence{chat: c, visit: Visit{ID: rand.Text(), Table: id, Guest: guest}}
	p.renewal = time.AfterFunc(visitLease, p.renew)
	p.renew()
	c.countVisitor(id, 1)
	return p
}

func (p *Presence) renew() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.renewal != nil {
		p.renewal.Reset(visitLease / 2)
		_ = p.chat.Store.SetVisit(context.Background(), p.visit, time.Now().Add(visitLease)) // the next renewal makes up for a failure
	}
}

// Leave ends the visit.
func (p *Presence) Leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.renewal.Stop()
	p.renewal = nil
	_ = p.chat.Store.SetVisit(context.Background(), p.visit, time.Time{}) // or else its lease runs out
	p.chat.countVisitor(p.visit.Table, -1)
}

func (c *Chat) countVisitor(id table.ID, change int) {
	c.Tables.Store.Announce(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.feeds == nil {
		c.feeds = map[table.ID]*feed{}
	}
	if c.feeds[id] == nil {
		c.feeds[id] = &feed{reads: map[reader]func() (stored, error){}}
	}
	f := c.feeds[id]
	switch f.visitors += change; {
	case f.visitors == 0:
		delete(c.feeds, id)
	case f.visitors == change: // the first has nobody to tell
	case f.delayed == nil:
		f.delayed = time.AfterFunc(presenceDelay, func() { c.invalidate(id) })
	}
}

// Changed has a table's visitors sent its company again, on every server.
func (c *Chat) Changed(id table.ID) {
	c.invalidate(id)
	c.Tables.Store.Announce(id)
}

func (c *Chat) invalidate(id table.ID) {
	c.mu.Lock()
	if f := c.feeds[id]; f != nil {
		clear(f.reads)
		f.delayed = nil
	}
	c.mu.Unlock()
	c.Tables.Watchers.Wake(id)
}

// Refresh wakes the visitors of those of these tables whose company another process has changed. Nil means every table.
func (c *Chat) Refresh(ctx context.Context, ids []table.ID) error {
	c.mu.Lock()
	if ids == nil {
		ids = slices.Collect(maps.Keys(c.feeds))
	}
	ids = slices.DeleteFunc(slices.Clone(ids), func(id table.ID) bool { return c.feeds[id] == nil })
	c.mu.Unlock()
	versions, err := c.Store.Versions(ctx, ids)
	for id, version := range versions {
		c.mu.Lock()
		f := c.feeds[id]
		changed := f != nil && f.version != version
		if changed {
			f.version = version
		}
		c.mu.Unlock()
		if changed {
			c.invalidate(id)
		}
	}
	return err
}

// Next returns the company if it has changed since the last call, or else nil. Each message comes once, and again
// when the guest may read another circle. It never holds more than the latest page of them.
func (p *Presence) Next(t *table.Table) (*Company, error) {
	c, r := p.chat, readerOf(t, p.visit.Guest)
	if r != p.reader {
		p.reader, p.lastMessage = r, 0
	}
	c.mu.Lock()
	reads, id := c.feeds[t.ID].reads, t.ID
	if reads[r] == nil {
		reads[r] = sync.OnceValues(func() (stored, error) { return c.read(context.Background(), id, r, Range{Limit: PageSize}) })
	}
	read := reads[r]
	c.mu.Unlock()
	shared, err := read()
	if err != nil {
		c.invalidate(id) // so that the failure is not kept for later visitors
		return nil, err
	}
	company := shared.shownTo(t, p.visit.Guest, p.lastMessage)
	if count := len(company.Messages); count > 0 {
		p.lastMessage = company.Messages[count-1].ID
	} else if was := p.sent; was != nil && was.Present == company.Present && was.Spectators == company.Spectators &&
		was.Rematch == company.Rematch {
		return nil, nil
	}
	p.sent = &Company{Present: company.Present, Spectators: company.Spectators, Rematch: company.Rematch}
	return &company, nil
}
