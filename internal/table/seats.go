package table

import (
	"slices"
	"strings"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/usertext"
)

// GuestID names a person or a program. It never leaves the server.
type GuestID string

// AddressHash stands for the network address that a request comes from, without telling it. It is empty where limits are lifted.
type AddressHash string

// Guest is someone who has an identity. The name may be empty.
type Guest struct {
	ID     GuestID
	Name   string
	Client AddressHash // of the request at hand
}

// SeatKind says who plays a seat.
type SeatKind string

// The kinds of seat.
const (
	Open  SeatKind = "open"
	Human SeatKind = "human"
	Bot   SeatKind = "bot"
)

// Occupant is who sits in a seat. An open seat that has a guest is kept for them.
type Occupant struct {
	Kind  SeatKind `json:"kind" enum:"open,human,bot"`
	Name  string   `json:"name,omitempty"`
	Bot   string   `json:"bot,omitempty"`
	Kept  bool     `json:"kept,omitempty" doc:"The seat is open only to the player whom it names, for a rematch, a club or new settings."`
	Guest GuestID  `json:"-"`
}

// Seating is each seat's occupant. Snapshots share it, so it is copied to be changed.
type Seating []Occupant

func (s Seating) where(wanted func(*Occupant) bool) (seats game.Seats) {
	for seat := range s {
		if wanted(&s[seat]) {
			seats |= game.Only(game.Seat(seat))
		}
	}
	return seats
}

func (s Seating) ofKind(kind SeatKind) game.Seats {
	return s.where(func(o *Occupant) bool { return o.Kind == kind })
}

// Of gives the seats that a guest sits in: several on a shared device.
func (s Seating) Of(guest GuestID) game.Seats {
	return s.where(func(o *Occupant) bool { return o.Kind == Human && o.Guest == guest && guest != "" })
}

func (s Seating) keptFor(guest GuestID) game.Seats {
	return s.where(func(o *Occupant) bool { return o.Kept && o.Guest == guest })
}

// heldBy gives the seats that a guest sits in, or that are kept for them.
func (s Seating) heldBy(guest GuestID) game.Seats { return s.Of(guest) | s.keptFor(guest) }

// SeveralGuests reports whether the game is between people who each have a device of their own.
func (s Seating) SeveralGuests() bool {
	people := s.ofKind(Human)
	return people != 0 && people != s.Of(s[people.First()].Guest)
}

// Players names the seats as a record or a study does.
func (s Seating) Players() (players []record.Player) {
	for _, o := range s {
		players = append(players, record.Player{Name: o.Name, Bot: o.Bot})
	}
	return players
}

// DefaultBot plays where no level was chosen, as for someone who resigned or ran out of time.
const DefaultBot = "normal"

// MaxBotBudget is the most that a bot may think at a table, so that none keeps a core for long.
var MaxBotBudget = bot.Budget{Iterations: 50_000, Time: 2 * time.Second}

// parseSeat reads "me", "me:NAME", "open" or "bot:LEVEL".
func parseSeat(text string, host Guest) (Occupant, error) {
	kind, detail, hasDetail := strings.Cut(text, ":")
	switch {
	case text == "open":
		return Occupant{Kind: Open}, nil
	case text == "me":
		return Occupant{Kind: Human, Guest: host.ID, Name: host.Name}, nil
	case kind == "me":
		name, err := usertext.Name(detail)
		return Occupant{Kind: Human, Guest: host.ID, Name: name}, err
	case kind == "bot" && hasDetail:
		_, err := bot.ParseWithin(detail, MaxBotBudget)
		return Occupant{Kind: Bot, Bot: strings.ToLower(strings.TrimSpace(detail))}, err
	}
	return Occupant{}, game.Errorf("bad-seat", "%s is not a kind of seat", game.Quote(text)).
		Among([]string{"me", "me:NAME", "open", "bot:easy", "bot:normal", "bot:expert"})
}

// Join gives a guest the seats kept for them, or else the lowest that is open to all, unless they already have one.
type Join struct{ Guest Guest }

func (c Join) decide(s *Snapshot, _ Now) (*decision, error) {
	taken := s.Seats.keptFor(c.Guest.ID)
	if taken == 0 {
		taken = game.Only(s.Seats.where(func(o *Occupant) bool { return o.Kind == Open && !o.Kept }).First())
	}
	switch {
	case s.Seats.Of(c.Guest.ID) != 0:
		return nil, nil
	case taken == 0:
		return nil, errFull
	case s.Status != Waiting:
		return nil, errClosed
	case slices.Contains(s.Progress.Unseated, c.Guest.ID):
		return nil, errUnseated
	}
	d := s.reseat(record.Join, taken.First(), Occupant{Kind: Human, Guest: c.Guest.ID, Name: c.Guest.Name})
	if taken.Len() > 1 || s.Progress.Terms.Club != "" { // on a shared device or in a club, each seat keeps its own name
		for seat := range taken.All() {
			d.table.Seats[seat] = Occupant{Kind: Human, Guest: c.Guest.ID, Name: s.Seats[seat].Name}
		}
	}
	return d, nil
}

// JoinAsSeen is [Join] for a player who agrees to the settings as they were at step Seen. It is refused if they have changed since.
type JoinAsSeen struct {
	Guest Guest
	Seen  record.Seq
}

func (c JoinAsSeen) decide(s *Snapshot, now Now) (*decision, error) {
	d, err := Join{c.Guest}.decide(s, now)
	if d != nil && s.Progress.Changed.Seq > c.Seen {
		return nil, game.Errorf("settings-changed", "the host has changed the settings since step %d; read them, then join again", c.Seen)
	}
	return d, err
}

// JoinRematch is [Join] for a player who has not seen the table, and so expects the settings of the game before.
// It does nothing once the host has changed them.
type JoinRematch struct{ Guest Guest }

func (c JoinRematch) decide(s *Snapshot, now Now) (*decision, error) {
	d, err := Join(c).decide(s, now)
	if s.Progress.Changed.Seq > 0 {
		return nil, err
	}
	return d, err
}

// SetSeat frees a seat of a waiting table, or gives it to a bot. The host may change any seat, but must free
// a person's before a bot can have it. Anyone else may only free their own.
type SetSeat struct {
	Guest    GuestID
	Seat     game.Seat
	Occupant string // "open" or "bot:LEVEL"
}

func (c SetSeat) decide(s *Snapshot, _ Now) (*decision, error) {
	if kind, _, _ := strings.Cut(c.Occupant, ":"); kind != "bot" && c.Occupant != "open" {
		return nil, game.Errorf("bad-seat", "a seat cannot be set to %s", game.Quote(c.Occupant)).
			Among([]string{"open", "bot:easy", "bot:normal", "bot:expert"})
	}
	wanted, err := parseSeat(c.Occupant, Guest{})
	if err != nil {
		return nil, err
	}
	if !s.Setup.Seats().Has(c.Seat) {
		return nil, ErrNoSeat(c.Seat)
	}
	present := s.Seats[c.Seat]
	taken := present.Kind == Human || s.AwaitingAgreement().Has(c.Seat)
	switch {
	case c.Guest != s.Host && (!s.Seats.heldBy(c.Guest).Has(c.Seat) || wanted.Kind != Open):
		return nil, errNotHost
	case present == wanted:
		return nil, nil
	case s.Status != Waiting:
		return nil, errStarted
	case s.Progress.Terms.Club != "":
		return nil, errClubSeats
	case taken && wanted.Kind == Bot:
		return nil, game.Errorf("seat-taken", "someone sits there; free the seat first")
	case s.Seq >= longTable:
		return nil, errTooLong
	}
	d := s.reseat(record.Reseat, c.Seat, wanted)
	if taken && present.Guest != c.Guest {
		d.table.Progress.Unseated = append(slices.Clip(s.Progress.Unseated), present.Guest)
	}
	return d, nil
}

// Readmit lets the guests whom the host unseated sit down again.
type Readmit struct{ Guest GuestID }

func (c Readmit) decide(s *Snapshot, _ Now) (*decision, error) {
	switch {
	case c.Guest != s.Host:
		return nil, errNotHost
	case s.Status != Waiting:
		return nil, errStarted
	case len(s.Progress.Unseated) == 0:
		return nil, nil
	}
	// It changes no seat, but is a step all the same, so that the guests who are watching learn of it.
	open := s.Seats.ofKind(Open).First()
	d := s.reseat(record.Reseat, open, s.Seats[open])
	d.table.Progress.Unseated = nil
	return d, nil
}

func (s *Snapshot) reseat(kind record.Kind, seat game.Seat, occupant Occupant) *decision {
	d := stepOf(kind, seat)
	d.table = new(s.Table)
	d.table.Seats = slices.Clone(s.Seats)
	d.table.Seats[seat] = occupant
	return d
}
