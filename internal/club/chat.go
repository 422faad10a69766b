package club

import (
	"context"
	"time"

	"tablee/internal/table"
	"tablee/internal/usertext"
)

// MessageID is the revision of the club that a message made.
type MessageID Revision

// Event is something that the club is told of in its chat, and that nobody can delete.
type Event string

// The events.
const (
	MemberRemoved    Event = "removed"
	TransferOffered  Event = "transfer-offered"
	TransferAccepted Event = "transfer-accepted"
)

// Message is a line of a club's chat: either a text, or an event and the member whom it is about.
type Message struct {
	ID            MessageID
	Author, About MemberID
	Text          string
	Event         Event
	At            time.Time
}

// ClubMessage is a message as members see it.
type ClubMessage struct {
	ID     MessageID `json:"id"`
	Author Person    `json:"author"`
	Text   string    `json:"text,omitempty"`
	Event  Event     `json:"event,omitempty" enum:"removed,transfer-offered,transfer-accepted" doc:"Replaces text. Never deleted."`
	About  *Person   `json:"about,omitempty" doc:"The member whom the event is about."`
	At     time.Time `json:"at"`
}

// Chat is each club's messages.
type Chat struct{ *repository }

func (d *draft) say(m Message) {
	m.ID, m.At = MessageID(d.before.Revision+1), d.now
	d.change.Said = &m
}

func (d *draft) announce(event Event, author, about MemberID) {
	d.say(Message{Author: author, About: about, Event: event})
}

func (s *state) showMessage(m Message) ClubMessage {
	shown := ClubMessage{ID: m.ID, Author: s.person(m.Author), Text: m.Text, Event: m.Event, At: m.At}
	if m.Event != "" {
		shown.About = new(s.person(m.About))
	}
	return shown
}

// Say adds a message.
func (c Chat) Say(ctx context.Context, code string, guest table.GuestID, typed string) (shown ClubMessage, err error) {
	_, err = c.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		text, err := usertext.Line(typed, "message", maxMessage)
		d.say(Message{Author: me.ID, Text: text})
		shown = d.before.showMessage(*d.change.Said)
		return err
	})
	return shown, err
}

// Read lists a page of messages, the latest first, from the one before a message, which may be 0.
func (c Chat) Read(ctx context.Context, code string, guest table.GuestID, before MessageID) ([]ClubMessage, error) {
	s, _, err := c.read(ctx, byCode(code), guest)
	if err != nil {
		return nil, err
	}
	if latest := MessageID(s.Revision); before == 0 || before > latest { // a later message could name a member whom s lacks
		before = latest + 1
	}
	messages, err := c.store.Messages(ctx, s.ID, before, PageSize)
	shown := make([]ClubMessage, len(messages))
	for i, m := range messages {
		shown[i] = s.showMessage(m)
	}
	return shown, err
}

// Delete removes a message, for its author or an organiser. A repeat does nothing.
func (c Chat) Delete(ctx context.Context, code string, guest table.GuestID, id MessageID) error {
	_, err := c.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		found, err := c.store.Messages(ctx, d.before.ID, id+1, 1)
		switch {
		case err != nil || len(found) == 0 || found[0].ID != id:
			return err
		case found[0].Event != "" || found[0].Author != me.ID && !me.Organiser:
			return errNotYours
		}
		d.change.Unsaid = id
		return nil
	})
	return err
}
