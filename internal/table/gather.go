package table

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Request asks for a table.
type Request struct {
	Game    game.ID
	Options game.Options
	Content game.Content
	// Seats holds "me", "me:NAME", "open" or "bot:LEVEL" for each player.
	Seats []string
	// Position, if set, replaces the deal, and brings its own options and content.
	Position *game.Position
	// Hints allows them even among several people.
	Hints bool
	// Public puts the table in the lobby.
	Public bool
	Pace   Pace
}

// Create makes a table, which starts at once if no seat is open.
func (s *Service) Create(ctx context.Context, host Guest, asked Request) (Update, error) {
	match, err := s.rehearse(asked)
	if err == nil {
		err = asked.Pace.check()
	}
	if err != nil {
		return Update{}, err
	}
	t := newTable(host, match.Setup)
	t.Hints, t.Public, t.Course.Clock.Pace = asked.Hints, asked.Public, asked.Pace
	if asked.Position != nil {
		t.Prepared, t.Opening = true, match.StepPosition()
	}
	for _, text := range asked.Seats {
		occupant, err := parseSeat(text, host)
		if err != nil {
			return Update{}, err
		}
		t.Seats = append(t.Seats, occupant)
	}
	return s.found(ctx, t, s.Store.Create)
}

func newTable(host Guest, setup game.Setup) Table {
	created := time.Now()
	return Table{ID: ID(strings.ToLower(rand.Text())), Setup: setup, Host: host.ID, Client: host.Client, Status: Waiting, Created: created, Updated: created}
}

// found stores a new table, dealt if it is full, and shows it to its host.
func (s *Service) found(ctx context.Context, t Table, create func(context.Context, Table, []Step) error) (Update, error) {
	if err := s.mayHost(ctx, Guest{ID: t.Host, Client: t.Client}); err != nil {
		return Update{}, err
	}
	if t.seatsOfKind(Open) != 0 {
		s.caption(&t)
	}
	now := &moment{table: t}
	var steps []Step
	if t.seatsOfKind(Open) == 0 {
		dealt, err := s.start(now, game.Spectator)
		if err == nil {
			err = s.wind(ctx, now, dealt)
		}
		if err != nil {
			return Update{}, err
		}
		now, steps = dealt, []Step{dealt.step}
	}
	if err := create(ctx, now.table, steps); err != nil {
		return Update{}, err
	}
	s.remember(now)
	s.committed(ctx, now)
	return s.show(ctx, now, Caller{Guest: t.Host})
}

// rehearse finds out now, with a throwaway deal, whether the game would refuse the request later.
func (s *Service) rehearse(asked Request) (game.Match, error) {
	position := asked.Position
	switch {
	case position == nil:
		return s.Games.Start(game.Setup{Game: asked.Game, Players: len(asked.Seats), Options: asked.Options, Content: asked.Content}, game.Seed{})
	case len(asked.Options) > 0 || len(asked.Content) > 0:
		return game.Match{}, game.Errorf("bad-position", "a position brings its own options and content, so give none beside it")
	case position.Game != asked.Game || position.Players != len(asked.Seats):
		return game.Match{}, game.Errorf("bad-position", "the position is of %s for %d players, which is not the table asked for", game.Quote(string(position.Game)), position.Players)
	}
	match, err := s.Games.Load(*position)
	if err == nil && match.State.ToAct() == 0 {
		err = game.Errorf("bad-position", "the position's game is over")
	}
	return match, err
}

// Join gives the guest the seats kept for them, or else the lowest that is open
// to all, unless they already have one.
func (s *Service) Join(ctx context.Context, id ID, guest Guest) (Update, error) {
	return s.changeAndShow(ctx, id, Caller{Guest: guest.ID}, func(now *moment) (*moment, error) {
		t := &now.table
		if t.seatsOf(guest.ID) != 0 {
			return now, nil
		}
		taken := t.keptFor(guest.ID)
		if taken == 0 {
			taken = game.Only(t.seatsWhere(func(o Occupant) bool { return o.Kind == Open && !o.Kept }).First())
		}
		switch {
		case taken == 0:
			return nil, game.Errorf(CodeFull, "every seat is taken; you can still watch")
		case t.Status != Waiting:
			return nil, game.Errorf(CodeFinished, "the host closed this table")
		}
		seats := slices.Clone(t.Seats)
		for seat := range taken.All() {
			name := guest.Name
			if taken.Len() > 1 { // one device, on which each seat has its own name
				name = seats[seat].Name
			}
			seats[seat] = Occupant{Kind: Human, Guest: guest.ID, Name: name}
		}
		return s.reseat(now, seats, record.Join, taken.First())
	})
}

func (t *Table) keptFor(guest GuestID) game.Seats {
	return t.seatsWhere(func(o Occupant) bool { return o.Kept && o.Guest == guest })
}

// SetSeat frees a seat of a waiting table, or gives it to a bot. The host may
// change any seat, but must free a person's before a bot can have it; anyone
// else may only free their own.
func (s *Service) SetSeat(ctx context.Context, id ID, guest Guest, seat game.Seat, text string) (Update, error) {
	wanted, err := parseSeat(text, guest)
	if err != nil || wanted.Kind == Human {
		if kind, _, _ := strings.Cut(text, ":"); kind != "bot" {
			err = game.Errorf("bad-seat", "a seat cannot be set to %s", game.Quote(text)).Among([]string{"open", "bot:easy", "bot:normal", "bot:expert"})
		}
		return Update{}, err
	}
	return s.changeAndShow(ctx, id, Caller{Guest: guest.ID}, func(now *moment) (*moment, error) {
		t := &now.table
		if !t.Setup.Seats().Has(seat) {
			return nil, errNoSeat(seat)
		}
		switch present := t.Seats[seat]; {
		case guest.ID != t.Host && (present.Guest != guest.ID || wanted.Kind != Open):
			return nil, game.Errorf(CodeNotHost, "only the host may change that seat")
		case present == wanted:
			return now, nil
		case t.Status != Waiting:
			return nil, game.Errorf(CodeStarted, "the seats cannot change once the game has begun")
		case present.Kind == Human && wanted.Kind == Bot:
			return nil, game.Errorf(CodeSeatTaken, "someone sits there; free the seat first")
		}
		if err := t.mayDetour(); err != nil {
			return nil, err
		}
		return s.reseat(now, withSeat(t.Seats, seat, wanted), record.Reseat, seat)
	})
}

func withSeat(seats []Occupant, seat game.Seat, occupant Occupant) []Occupant {
	seats = slices.Clone(seats)
	seats[seat] = occupant
	return seats
}

// reseat changes who sits where, and deals once no seat is open.
func (s *Service) reseat(now *moment, seats []Occupant, kind record.Kind, changed game.Seat) (*moment, error) {
	seated := *now
	seated.table.Seats = seats
	if seated.table.seatsOfKind(Open) == 0 {
		return s.start(&seated, changed)
	}
	return s.after(&seated, Step{Step: record.Step{Kind: kind, Seat: changed}}, game.Match{}), nil
}

// seatsAt returns the seats as they stood while the table was waiting. One that
// has changed since is given as open: a table does not remember who left it.
func (m *moment) seatsAt(seq record.Seq) []Occupant {
	seats := slices.Clone(m.table.Seats)
	for _, step := range m.history[seq:] {
		if step.Kind.Gathers() || step.Kind == record.Start {
			seats[step.Seat] = Occupant{Kind: Open}
		}
	}
	return seats
}

// start deals the game. Its step names the seat whose arrival filled the table.
func (s *Service) start(now *moment, arrived game.Seat) (*moment, error) {
	match, err := s.deal(&now.table)
	if err != nil {
		return nil, err
	}
	return s.after(now, Step{Step: record.Step{Kind: record.Start, Seat: arrived}, Finality: game.Revealing}, match), nil
}

func (s *Service) deal(t *Table) (game.Match, error) {
	if t.Prepared {
		return s.Games.LoadWith(t.Setup.Content, *t.Opening)
	}
	return s.Games.Start(t.Setup, game.FreshSeed())
}
