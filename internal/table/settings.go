package table

import (
	"maps"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/usertext"
)

// MaxTitle is the length of the longest name of a table, a club or a league.
const MaxTitle = 60

// checkTitle cleans a table's name, which may be blank.
func checkTitle(typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", nil
	}
	return usertext.Line(typed, "title", MaxTitle)
}

// titleFor keeps the name of a club's table, which is its club's or its league's, from those who do not play there.
func titleFor(t *Table, guest GuestID) string {
	if t.Progress.Terms.Club != "" && t.Seats.heldBy(guest) == 0 {
		return ""
	}
	return t.Title
}

// SettingsChange is the latest change that a host made to a waiting table. Its JSON form is a stored format.
type SettingsChange struct {
	Seq record.Seq `json:"seq"`
}

// AwaitingAgreement gives the seats whose players have yet to accept the host's latest change, by taking them.
func (t *Table) AwaitingAgreement() game.Seats {
	if t.Progress.Changed.Seq == 0 || t.Status != Waiting {
		return 0
	}
	return t.Seats.where(func(o *Occupant) bool { return o.Kept })
}

// Settings is what a host may change.
type Settings struct {
	Title         string
	Setup         game.Setup
	Clock         TimeControl
	Hints, Public bool
}

// Settings returns the table's settings.
func (t *Table) Settings() Settings {
	return Settings{Title: t.Title, Setup: t.Setup, Clock: t.Progress.Clock.Control, Hints: t.Hints, Public: t.Public}
}

func sameSetup(a, b game.Setup) bool {
	return a.Players == b.Players && maps.Equal(a.Options, b.Options) && slices.Equal(a.Content.Own(), b.Content.Own())
}

// Configure gives a table other settings, of which the setup must have been checked by [New]. Its name may be changed at any
// time. The rest may be until the deal. The other people's seats are then kept for them, so that nothing is dealt
// until each has sat down again.
type Configure struct {
	Guest GuestID
	Settings
}

func (c Configure) decide(s *Snapshot, _ Now) (*decision, error) {
	if err := c.checkGuest(&s.Table); err != nil {
		return nil, err
	}
	title, err := checkTitle(c.Title)
	keepsSetup := sameSetup(c.Setup, s.Setup)
	onlyTitle := keepsSetup && c.Clock == s.Progress.Clock.Control && c.Hints == s.Hints && c.Public == s.Public
	t := s.Table
	switch t.Title = title; {
	case err != nil || onlyTitle && title == s.Title:
		return nil, err
	case onlyTitle:
		return &decision{table: &t}, nil
	case s.Status != Waiting:
		return nil, errStarted
	case s.Seq >= longTable:
		return nil, errTooLong
	case !keepsSetup && (s.Prepared || s.Deal != ""):
		return nil, game.Errorf("fixed-setup", "a table that starts from a given deal or position keeps its options and its players")
	}
	if err := c.Clock.check(); err != nil {
		return nil, err
	}
	if t.Seats, err = s.Seats.resized(c.Setup.Players); err != nil {
		return nil, err
	}
	t.Setup, t.Hints, t.Public, t.Progress.Clock.Control = c.Setup, c.Hints, c.Public, c.Clock
	t.Progress.OwnContent, t.Progress.Changed = len(c.Setup.Content.Own()) > 0, SettingsChange{Seq: s.Seq + 1}
	for seat, o := range t.Seats {
		if o.Kind == Human && o.Guest != s.Host {
			t.Seats[seat].Kind, t.Seats[seat].Kept = Open, true
		}
	}
	d := stepOf(record.Reseat, max(0, t.Seats.ofKind(Open).First()))
	d.table = &t
	return d, nil
}

// checkGuest refuses anyone but the host. A club's table keeps the name and the settings of its invitation.
func (c Configure) checkGuest(t *Table) error {
	switch {
	case c.Guest != t.Host || t.Origin == ByExpert:
		return errNotHost
	case t.Progress.Terms.Club != "":
		return errClubSeats
	}
	return nil
}

// resized adds open seats, or takes away the last that are open to all, then the last bots. It unseats nobody.
func (s Seating) resized(players int) (Seating, error) {
	seats := slices.Concat(s, slices.Repeat(Seating{{Kind: Open}}, max(0, players-len(s))))
	for _, kind := range []SeatKind{Open, Bot} {
		for seat := len(seats) - 1; seat >= 0 && len(seats) > players; seat-- {
			if seats[seat].Kind == kind && !seats[seat].Kept {
				seats = slices.Delete(seats, seat, seat+1)
			}
		}
	}
	if len(seats) > players {
		return nil, game.Errorf("too-few-seats", "%d people have a seat; free one first", len(seats))
	}
	return seats, nil
}
