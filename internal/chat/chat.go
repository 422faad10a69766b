// Package chat is what goes on around a table without being a step: its messages, and who has it open.
// The API calls the whole of that the table's company.
package chat

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

const (
	// MaxMessage is the longest message, in characters.
	MaxMessage = 500
	// MaxMessages is the most that one circle of a table may say.
	MaxMessages = 2000
	// PageSize is how many messages a socket starts with, and how many more are given on request.
	PageSize = 50
	// pageText shortens a page of long messages to so many bytes, since every slow socket may be holding one.
	pageText = 8 << 10
)

// Circle is who may read a message while the game is on. Afterwards, everyone may.
type Circle string

// The circles.
const (
	Everyone   Circle = "everyone"
	Players    Circle = "players"
	Spectators Circle = "spectators"
)

// MessageID numbers a table's messages, from 1.
type MessageID int

// Message is one line of a table's chat.
type Message struct {
	ID     MessageID     `json:"id"`
	Circle Circle        `json:"circle" enum:"everyone,players,spectators"`
	Seat   game.Seat     `json:"seat" doc:"-1 for a spectator."`
	Name   string        `json:"name,omitempty"`
	Text   string        `json:"text"`
	At     time.Time     `json:"at"`
	Mine   bool          `json:"mine,omitempty"`
	Guest  table.GuestID `json:"-"`
	Key    string        `json:"-"`
}

// MessageRequest is a line of chat as it is sent.
type MessageRequest struct {
	Text string `json:"text" doc:"Up to 500 characters."`
	Key  string `json:"key,omitempty" pattern:"^[A-Za-z0-9_-]{1,64}$" doc:"A message sent again with the same key is posted once."`
}

// Company is a table's chat and visitors, as one guest may know them.
type Company struct {
	Present    game.Seats `json:"present" doc:"The seats whose players have the table open."`
	Spectators int        `json:"spectators" doc:"How many others do."`
	Messages   []Message  `json:"messages,omitzero" doc:"The chat that the caller may read, oldest first."`
	Earlier    bool       `json:"earlier,omitempty" doc:"Messages before the first of these were left out; ask for them with before."`
	Rematch    table.ID   `json:"rematch,omitempty" doc:"The table that follows this one."`
}

// Range chooses the messages between two ids, both left out, and of those the latest Limit. A zero member is no bound.
type Range struct {
	After, Before MessageID
	Limit         int
}

// Visit is one open page of a table. The guest is empty for someone with no token.
type Visit struct {
	ID    string
	Table table.ID
	Guest table.GuestID
}

// Store keeps messages and visits.
type Store interface {
	// AddMessage numbers and stores a message, or gives [dberr.ErrConflict] if its circle holds limit already.
	// If its guest has used its key at this table, that earlier message is returned and nothing is stored.
	AddMessage(ctx context.Context, id table.ID, m Message, limit int) (Message, error)
	// Messages lists those of some circles, oldest first.
	Messages(ctx context.Context, id table.ID, circles []Circle, within Range) ([]Message, error)
	// SetVisit notes that a visit lasts until some time. A zero time ends it.
	SetVisit(ctx context.Context, visit Visit, until time.Time) error
	// Visitors counts the visits that are going on, by guest.
	Visitors(ctx context.Context, id table.ID) (map[table.GuestID]int, error)
	RematchOf(ctx context.Context, id table.ID) (table.ID, error)
	// Versions gives a text for each table that changes whenever its company does.
	Versions(ctx context.Context, ids []table.ID) (map[table.ID]string, error)
}

// Chat runs every table's company.
type Chat struct {
	Tables *live.Tables
	Store  Store

	mu    sync.Mutex
	feeds map[table.ID]*feed
}

// circleOf gives the circle in which a guest speaks now.
func circleOf(t *table.Table, guest table.GuestID) Circle {
	switch {
	case t.Status != table.Playing:
		return Everyone
	case t.Seats.Of(guest) != 0:
		return Players
	}
	return Spectators
}

// reader is all that decides which messages a guest may read.
type reader struct {
	circle Circle
	over   bool
}

func readerOf(t *table.Table, guest table.GuestID) reader {
	return reader{circleOf(t, guest), t.Status == table.Over}
}

// Say adds a message to a table's chat.
func (c *Chat) Say(ctx context.Context, id table.ID, guest table.Guest, seat *game.Seat, r MessageRequest) (m Message, err error) {
	m = Message{Name: guest.Name, At: time.Now().UTC().Truncate(time.Millisecond), Mine: true, Guest: guest.ID, Key: r.Key}
	if m.Text, err = usertext.Line(r.Text, "message", MaxMessage); err != nil {
		return m, err
	}
	s, err := c.Tables.Get(ctx, id)
	if err != nil {
		return m, err
	}
	if seat != nil && *seat == game.Spectator { // a player cannot pose as a spectator
		seat = nil
	}
	if m.Seat, err = s.SeatOf(table.Caller{Guest: guest.ID, Seat: seat}); err != nil {
		return m, err
	}
	if m.Circle = circleOf(&s.Table, guest.ID); m.Seat != game.Spectator {
		m.Name = s.Seats[m.Seat].Name
	}
	if m, err = c.Store.AddMessage(ctx, id, m, MaxMessages); errors.Is(err, dberr.ErrConflict) {
		return m, game.Errorf("chat-full", "this table's chat has reached its limit of %d messages", MaxMessages)
	}
	c.Changed(id)
	return m, err
}

// Company returns a table's company as a guest may know it.
func (c *Chat) Company(ctx context.Context, id table.ID, guest table.GuestID, within Range) (Company, error) {
	s, err := c.Tables.Get(ctx, id)
	if err != nil {
		return Company{}, err
	}
	stored, err := c.read(ctx, id, readerOf(&s.Table, guest), within)
	return stored.shownTo(&s.Table, guest, within.After), err
}

// Read returns a table's company, and separately its messages after an id: all of them, or if before is set, the page
// that comes before it. They are read a page at a time, so that a long chat never stands whole in memory.
func (c *Chat) Read(
	ctx context.Context, id table.ID, guest table.GuestID, after, before MessageID,
) (Company, iter.Seq2[Message, error], error) {
	head, err := c.Company(ctx, id, guest, Range{After: after, Before: before, Limit: PageSize})
	latest, withOlder := head.Messages, head.Earlier && before == 0
	head.Messages, head.Earlier = nil, head.Earlier && before != 0
	return head, func(yield func(Message, error) bool) {
		send := func(messages []Message) bool {
			return !slices.ContainsFunc(messages, func(m Message) bool { return !yield(m, nil) })
		}
		for from := after; withOlder && from+1 < latest[0].ID; from += PageSize {
			older, err := c.Company(ctx, id, guest, Range{After: from, Before: min(from+PageSize+1, latest[0].ID)})
			if err != nil {
				yield(Message{}, err)
			}
			if err != nil || !send(older.Messages) {
				return
			}
		}
		send(latest)
	}, err
}

// stored is a table's company as it is read, once for all the guests who are the same [reader].
type stored struct {
	messages    []Message
	lastLeftOut MessageID
	visitors    map[table.GuestID]int
	rematch     table.ID
}

func (c *Chat) read(ctx context.Context, id table.ID, r reader, within Range) (s stored, err error) {
	circles, page := []Circle{Everyone, r.circle}, within.Limit
	if r.over {
		circles = []Circle{Everyone, Players, Spectators}
		s.rematch, err = c.Store.RematchOf(ctx, id)
	}
	if page > 0 {
		within.Limit++ // to tell whether there are more
	}
	if err == nil {
		s.messages, err = c.Store.Messages(ctx, id, circles, within)
	}
	if page > 0 {
		s.messages, s.lastLeftOut = latestPage(s.messages, page)
	}
	if err == nil {
		s.visitors, err = c.Store.Visitors(ctx, id)
	}
	return s, err
}

// latestPage keeps the last messages that fit on a page, and gives the id of the one before them, if any.
func latestPage(messages []Message, size int) ([]Message, MessageID) {
	text := 0
	for i, m := range slices.Backward(messages) {
		if text += len(m.Text); text > pageText || len(messages)-i > size {
			return messages[i+1:], m.ID
		}
	}
	return messages, 0
}

func (s stored) shownTo(t *table.Table, guest table.GuestID, after MessageID) Company {
	company := Company{Messages: []Message{}, Rematch: s.rematch, Spectators: len(s.visitors), Earlier: s.lastLeftOut > after}
	if strangers := s.visitors[""]; strangers > 0 { // each of their visits counts, since they cannot be told apart
		company.Spectators += strangers - 1
	}
	for seat, occupant := range t.Seats {
		if own := t.Seats.Of(occupant.Guest); own.First() == game.Seat(seat) && s.visitors[occupant.Guest] > 0 {
			company.Present |= own
			company.Spectators--
		}
	}
	for _, m := range s.messages {
		if m.Mine = m.Guest == guest; m.ID > after {
			company.Messages = append(company.Messages, m)
		}
	}
	return company
}
