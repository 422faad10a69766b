package game

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Seat is a player's place at the table, from 0.
type Seat int8

const (
	// Spectator is the point of view of someone who has no seat.
	Spectator Seat = -1
	// MaxSeats is the most seats that any game has.
	MaxSeats = 5
)

// Seats is a set of seats. In JSON it is a list of seat numbers.
type Seats uint8

// Only returns the set that holds just this seat, or none for a spectator.
func Only(seat Seat) Seats {
	if seat < 0 {
		return 0
	}
	return 1 << seat
}

// Has reports whether the seat is in the set. A spectator never is.
func (s Seats) Has(seat Seat) bool { return s&Only(seat) != 0 }

// Len counts the seats.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// Share is a seat's part of a victory that these seats won: 1 alone, and a fraction if it is shared.
func (s Seats) Share(seat Seat) float64 {
	if !s.Has(seat) {
		return 0
	}
	return 1 / float64(s.Len())
}

// First returns the lowest seat, or [Spectator] if there is none.
func (s Seats) First() Seat {
	if s == 0 {
		return Spectator
	}
	return Seat(bits.TrailingZeros8(uint8(s)))
}

// All yields the seats in order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(Seat(bits.TrailingZeros8(uint8(rest)))); rest &= rest - 1 {
		}
	}
}

// List returns the seats in order; it is never nil.
func (s Seats) List() []Seat { return slices.AppendSeq(make([]Seat, 0, s.Len()), s.All()) }

// Shape implements [Shaped].
func (Seats) Shape() any { return []Seat{} }

// MarshalJSON writes the set as a list.
func (s Seats) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of seats.
func (s *Seats) UnmarshalJSON(data []byte) error {
	var list []Seat
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	*s = 0
	for _, seat := range list {
		if seat < 0 || seat >= MaxSeats {
			return fmt.Errorf("there is no seat %d", seat)
		}
		*s |= Only(seat)
	}
	return nil
}
