package table

import (
	"strconv"
	"strings"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/usertext"
)

// GuestID names a person or a program. It never leaves the server.
type GuestID string

// Guest is someone who has a token. The name may be empty.
type Guest struct {
	ID   GuestID
	Name string
	// Client is where the request at hand comes from.
	Client Client
}

// MaxName is the longest name, in characters.
const MaxName = 40

// CleanName tidies the spaces of a name, and refuses one that could not be shown.
func CleanName(name string) (string, error) { return cleanText(name, "name", MaxName) }

// cleanText makes one line of what someone typed. A refusal's code is "bad-" and the noun.
func cleanText(text, noun string, longest int) (string, error) {
	return usertext.Line(text, noun, longest)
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
	Kept  bool     `json:"kept,omitempty" doc:"The seat is open only to the player of a rematch whom it names."`
	Guest GuestID  `json:"-"`
}

// thinkLimit cuts off any search at a table, so that no bot holds the pool.
const thinkLimit = 2 * time.Second

var maxBudget = bot.Budget{Iterations: 50_000, Time: thinkLimit}

// parseSeat reads "me", "me:NAME", "open" or "bot:LEVEL".
func parseSeat(text string, host Guest) (Occupant, error) {
	kind, detail, hasDetail := strings.Cut(text, ":")
	switch {
	case text == "open":
		return Occupant{Kind: Open}, nil
	case text == "me":
		return Occupant{Kind: Human, Guest: host.ID, Name: host.Name}, nil
	case kind == "me":
		name, err := CleanName(detail)
		return Occupant{Kind: Human, Guest: host.ID, Name: name}, err
	case kind == "bot" && hasDetail:
		b, err := bot.Parse(detail)
		if err == nil && b.Budget.Exceeds(maxBudget) {
			err = game.Errorf("bad-budget", "at a table a bot's budget is at most %d iterations or %s", maxBudget.Iterations, maxBudget.Time)
		}
		return Occupant{Kind: Bot, Bot: strings.ToLower(strings.TrimSpace(detail))}, err
	}
	return Occupant{}, game.Errorf("bad-seat", "%s is not a kind of seat", game.Quote(text)).
		Among([]string{"me", "me:NAME", "open", "bot:easy", "bot:normal", "bot:expert"})
}

func (t *Table) seatsWhere(wanted func(Occupant) bool) (seats game.Seats) {
	for seat, occupant := range t.Seats {
		if wanted(occupant) {
			seats |= game.Only(game.Seat(seat))
		}
	}
	return seats
}

func (t *Table) seatsOfKind(kind SeatKind) game.Seats {
	return t.seatsWhere(func(o Occupant) bool { return o.Kind == kind })
}

// Caller is who asks, and for which seat.
type Caller struct {
	// Guest is empty for someone with no token.
	Guest GuestID
	// Seat is nil to mean the lowest of the guest's seats that is to act, or
	// else the lowest.
	Seat *game.Seat
}

func (t *Table) seatsOf(guest GuestID) game.Seats {
	return t.seatsWhere(func(o Occupant) bool { return o.Kind == Human && o.Guest == guest && guest != "" })
}

// meant returns the seats that a caller may mean: none for a spectator.
func (t *Table) meant(caller Caller) (game.Seats, error) {
	own := t.seatsOf(caller.Guest)
	switch {
	case caller.Seat == nil:
		return own, nil
	case *caller.Seat == game.Spectator || own.Has(*caller.Seat):
		return game.Only(*caller.Seat), nil
	}
	choices := []string{}
	for seat := range own.All() {
		choices = append(choices, strconv.Itoa(int(seat)))
	}
	return 0, game.Errorf(CodeNotYourSeat, "seat %d is not yours", *caller.Seat).Among(choices)
}

// acting is meant for a request that needs a seat.
func (t *Table) acting(caller Caller) (game.Seats, error) {
	seats, err := t.meant(caller)
	if err == nil && seats == 0 {
		err = game.Errorf(CodeNotYourSeat, "you are watching this table, and have no seat to play")
	}
	return seats, err
}

// playing is meant for a request that needs a seat which no bot has taken over.
func (t *Table) playing(caller Caller) (game.Seats, error) {
	seats, err := t.acting(caller)
	if err == nil && seats&t.people() == 0 {
		err = errReplaced()
	}
	return seats & t.people(), err
}

func errReplaced() error {
	return game.Errorf(CodeReplaced, "a bot plays your seat; you can take it back if you ran out of time, but not if you resigned")
}

// people gives the seats that their own players still play.
func (t *Table) people() game.Seats { return t.seatsOfKind(Human) &^ t.Course.Marks.Replaced }

// absent gives the seats whose players ran out of time, and may yet come back.
func (t *Table) absent() game.Seats { return t.Course.Marks.Replaced &^ t.Course.Marks.Resigned }

// bots gives the seats that bots play, for themselves or for someone.
func (t *Table) bots() game.Seats { return t.seatsOfKind(Bot) | t.Course.Marks.Replaced }

// awaited gives the people who could move now.
func (t *Table) awaited() game.Seats {
	if t.inPlay() != nil {
		return 0
	}
	return t.ToAct & t.people()
}

// shown returns which of a caller's seats they are shown.
func (t *Table) shown(seats game.Seats) game.Seat {
	if seats&t.people() != 0 {
		seats &= t.people()
	}
	return pick(seats, t.ToAct)
}

// pick returns the lowest of the seats that is to act, or else the lowest.
func pick(seats, toAct game.Seats) game.Seat {
	if seats&toAct != 0 {
		return (seats & toAct).First()
	}
	return seats.First()
}
