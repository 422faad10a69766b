package table

import (
	"context"
	"errors"
	"time"

	"tablee/internal/game"
)

const (
	// MaxMessage is the longest chat message, in characters.
	MaxMessage = 500
	// MaxMessages is the most that one circle of a table may say.
	MaxMessages = 2000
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
	ID     MessageID `json:"id"`
	Circle Circle    `json:"circle" enum:"everyone,players,spectators"`
	Seat   game.Seat `json:"seat" doc:"-1 for a spectator."`
	Name   string    `json:"name,omitempty"`
	Text   string    `json:"text"`
	At     time.Time `json:"at"`
	Mine   bool      `json:"mine,omitempty"`
	Guest  GuestID   `json:"-"`
}

// circleOf gives the circle in which a guest speaks now. [Everyone] also reads every other.
func (t *Table) circleOf(guest GuestID) Circle {
	switch {
	case t.Status != Playing:
		return Everyone
	case t.seatsOf(guest) != 0:
		return Players
	}
	return Spectators
}

// Say adds to a table's chat. It is no step, and leaves seq alone.
func (s *Service) Say(ctx context.Context, id ID, guest Guest, seat *game.Seat, text string) (Message, error) {
	text, err := cleanText(text, "message", MaxMessage)
	if err != nil {
		return Message{}, err
	}
	now, err := s.current(ctx, id)
	if err != nil {
		return Message{}, err
	}
	t := &now.table
	seats, err := t.meant(Caller{Guest: guest.ID, Seat: seat})
	if err != nil {
		return Message{}, err
	}
	if seats == 0 { // a player cannot pose as a spectator
		seats = t.seatsOf(guest.ID)
	}
	m := Message{
		Circle: t.circleOf(guest.ID), Seat: t.shown(seats), Name: guest.Name, Text: text,
		At: time.Now().UTC().Truncate(time.Millisecond), Mine: true, Guest: guest.ID,
	}
	if m.Seat != game.Spectator {
		m.Name = t.Seats[m.Seat].Name
	}
	m.ID, err = s.Store.AddMessage(ctx, id, m, MaxMessages)
	if errors.Is(err, ErrConflict) {
		err = game.Errorf(CodeChatFull, "this table's chat has reached its limit of %d messages", MaxMessages)
	}
	s.stir(id)
	return m, err
}
