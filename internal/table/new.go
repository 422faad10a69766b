package table

import (
	"cmp"
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Request asks for a table.
type Request struct {
	Title   string
	Game    game.ID
	Options game.Options
	Content game.Content
	// Seats holds "me", "me:NAME", "open" or "bot:LEVEL" for each player.
	Seats []string
	// Position, if set, replaces the deal, and brings its own options and content.
	Position *game.Position
	// Deal, if set, is the code to deal from.
	Deal          string
	Hints, Public bool
	Clock         TimeControl
}

// New checks a request, and describes the table that it asks for. [Start] then makes it.
func New(games game.Library, host Guest, asked Request) (t Table, err error) {
	defer Guard(&err)
	match, err := asked.tryDeal(games)
	if err := cmp.Or(err, asked.Clock.check()); err != nil {
		return t, err
	}
	t = Table{Setup: match.Setup, Host: host.ID, Client: host.Client, Hints: asked.Hints, Public: asked.Public}
	t.Progress.Clock.Control = asked.Clock
	if t.Title, err = checkTitle(asked.Title); err != nil {
		return t, err
	}
	if asked.Deal != "" {
		if t.Deal, err = game.ParseDeal(asked.Game, asked.Deal); err != nil {
			return t, err
		}
	}
	if asked.Position != nil {
		t.Prepared, t.Opening = true, match.StepPosition()
	}
	for _, text := range asked.Seats {
		occupant, err := parseSeat(text, host)
		if err != nil {
			return t, err
		}
		t.Seats = append(t.Seats, occupant)
	}
	return t, nil
}

// CheckSeatsAndClock checks the parts of a request that depend on no game.
func (r Request) CheckSeatsAndClock() error {
	for _, text := range r.Seats {
		if _, err := parseSeat(text, Guest{}); err != nil {
			return err
		}
	}
	return r.Clock.check()
}

// tryDeal finds out now, with a deal that is thrown away, whether the game would refuse the request later.
func (r Request) tryDeal(games game.Library) (game.Match, error) {
	switch {
	case r.Position == nil:
		return games.Start(game.Setup{Game: r.Game, Players: len(r.Seats), Options: r.Options, Content: r.Content}, game.Seed{})
	case r.Deal != "":
		return game.Match{}, game.Errorf("bad-position", "a position takes the place of a deal, so give only one of them")
	case len(r.Options) > 0 || len(r.Content) > 0:
		return game.Match{}, game.Errorf("bad-position", "a position brings its own options and content, so give none beside it")
	case r.Position.Game != r.Game || r.Position.Players != len(r.Seats):
		return game.Match{}, game.Errorf("bad-position", "the position is of %s for %d players, which is not the table asked for",
			game.Quote(string(r.Position.Game)), r.Position.Players)
	}
	match, err := games.Load(*r.Position)
	if err == nil && match.State.ToAct() == 0 {
		err = game.Errorf("bad-position", "the position's game is over")
	}
	return match, err
}

// Start gives a new table its first snapshot. The game is dealt at once if no seat is open.
func Start(rules *game.Definition, t Table, now Now) (*Snapshot, error) {
	t.Status, t.Created, t.Updated = Waiting, now.Time, now.Time
	t.Progress.OwnContent = len(t.Setup.Content.Own()) > 0
	return Apply(Restore(rules, t, nil, nil), dealIfFull{}, now)
}

type dealIfFull struct{}

func (dealIfFull) decide(s *Snapshot, _ Now) (*decision, error) {
	if s.Seats.ofKind(Open) != 0 {
		return nil, nil
	}
	return stepOf(record.Join, game.Spectator), nil
}

// Finished refuses a table unless its game was dealt and has ended, and its secrets may be told.
func (s *Snapshot) Finished() error {
	switch {
	case s.Status != Over:
		return errNotFinished
	case s.Progress.Terms.Sealed:
		return errSealed
	case s.Match.State == nil:
		return ErrNeverDealt
	}
	return nil
}

// MayRematch refuses anyone but a player of a finished game.
func (s *Snapshot) MayRematch(guest GuestID) error {
	_, err := s.Seats.Seated(Caller{Guest: guest})
	return cmp.Or(s.Finished(), err)
}

// Rematch describes a fresh deal for the same players, each moved up one seat. The other people's seats are kept
// for them, except for those of guests who have been deleted, which anyone may take.
func (s *Snapshot) Rematch(host Guest, deleted []GuestID) (Table, error) {
	t, err := New(game.Library{s.Match.Game}, host, Request{
		Game: s.Setup.Game, Options: s.Setup.Options, Content: s.Setup.Content.Own(), Seats: slices.Repeat([]string{"open"}, len(s.Seats)),
		Hints: s.Hints, Public: s.Public, Clock: s.Progress.Clock.Control,
	})
	t.Seats = slices.Concat(s.Seats[1:], s.Seats[:1])
	for i, o := range t.Seats {
		if slices.Contains(deleted, o.Guest) {
			t.Seats[i] = Occupant{Kind: Open}
		} else if o.Kind == Human && o.Guest != host.ID {
			t.Seats[i].Kind, t.Seats[i].Kept = Open, true
		}
	}
	return t, err
}

// PlayOn describes a table that starts from a step of a finished game. The guest takes one seat, and bots of some
// level the others. All that this seat could not know is dealt anew from the seed.
func (s *Snapshot) PlayOn(guest Guest, from record.Step, seat game.Seat, level string, seed game.Seed) (t Table, err error) {
	defer Guard(&err)
	opponent, err := parseSeat("bot:"+level, guest)
	match, unusable := s.Load(from)
	switch {
	case err != nil:
		return t, err
	case !s.Setup.Seats().Has(seat):
		return t, ErrNoSeat(seat)
	case unusable != nil:
		return t, game.Errorf("bad-step", "this game has no position at step %d", from.Seq)
	case match.State.ToAct() == 0:
		return t, game.Errorf("bad-step", "the game is over at step %d; choose an earlier one", from.Seq)
	}
	match.State.Resample(seat, seed)
	t = Table{Setup: s.Setup, Host: guest.ID, Client: guest.Client, Prepared: true, Opening: match.StepPosition(), Origin: PlayedOn}
	t.Seats = slices.Repeat(Seating{opponent}, s.Setup.Players)
	t.Seats[seat] = Occupant{Kind: Human, Guest: guest.ID, Name: guest.Name}
	return t, nil
}
