package game

import (
	"encoding/json"
	"fmt"
)

// EventType names a kind of event within its game.
type EventType string

// Event is something that happened, as data. It is a struct whose JSON form
// gains a "type" member.
type Event interface {
	Type() EventType
}

// Entry is an event as it is stored: what everyone is told, and what some
// seats are told instead.
type Entry struct {
	Public json.RawMessage `json:"public"`
	Secret json.RawMessage `json:"secret,omitempty"`
	SeenBy Seats           `json:"seen_by,omitempty"`
}

// Log collects the events of a step. A nil log collects nothing, at no cost.
type Log struct {
	entries []Entry
}

// Entries returns the events so far; it is never nil.
func (l *Log) Entries() []Entry {
	if l.entries == nil {
		return []Entry{}
	}
	return l.entries
}

// Emit tells everyone of an event. It is encoded at once, so it may point into
// the state.
func Emit[E Event](log *Log, event E) {
	if log != nil {
		log.entries = append(log.entries, Entry{Public: encode(event)})
	}
}

// EmitPrivate tells the secret to some seats, and the public event to all others.
func EmitPrivate[E Event](log *Log, to Seats, secret, public E) {
	if log != nil {
		log.entries = append(log.entries, Entry{Public: encode(public), Secret: encode(secret), SeenBy: to})
	}
}

// EventsFor returns the events as one seat is told them; it is never nil.
func EventsFor(entries []Entry, seat Seat) []json.RawMessage {
	events := make([]json.RawMessage, len(entries))
	for i, entry := range entries {
		events[i] = entry.Public
		if entry.SeenBy.Has(seat) {
			events[i] = entry.Secret
		}
	}
	return events
}

func encode(event Event) json.RawMessage {
	fields, err := json.Marshal(event)
	if err != nil {
		panic(fmt.Errorf("encode event %s: %w", event.Type(), err))
	}
	out := fmt.Appendf(nil, `{"type":%q`, event.Type())
	if string(fields) != "{}" {
		out = append(out, ',')
	}
	return append(out, fields[1:]...)
}
