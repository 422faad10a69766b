package table

import (
	"context"
	"encoding/json"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Summary is a table as anyone who has its id may know it.
type Summary struct {
	ID ID `json:"id"`
	game.Setup
	Status    Status       `json:"status" enum:"waiting,playing,over"`
	Stopped   bool         `json:"stopped,omitempty" doc:"An internal fault ended play. The steps so far are intact."`
	Prepared  bool         `json:"prepared,omitempty" doc:"The game starts from a position that its host gave, and whose secrets the host knows."`
	Hints     bool         `json:"hints" doc:"The players may ask for hints: the table allows it, or one person plays alone with bots."`
	Seq       record.Seq   `json:"seq"`
	Seats     []Occupant   `json:"seats"`
	MySeats   game.Seats   `json:"my_seats" doc:"The caller's seats."`
	ToAct     game.Seats   `json:"to_act"`
	Result    *Verdict     `json:"result,omitempty"`
	Marks     record.Marks `json:"marks,omitzero"`
	Paused    bool         `json:"paused,omitempty"`
	Abandoned bool         `json:"abandoned,omitempty" doc:"The table is over, with no result."`
	Public    bool         `json:"public,omitempty" doc:"The table is in the lobby."`
	Origin    Origin       `json:"origin,omitempty" enum:"imported,played-on"`
	Pace      Pace         `json:"clock,omitzero"`
	Hosting   bool         `json:"hosting,omitempty" doc:"The caller made the table."`
	KeptForMe bool         `json:"kept_for_me,omitempty" doc:"A seat of this rematch waits for the caller."`
	Proposal  *Question    `json:"proposal,omitempty"`
	Updated   time.Time    `json:"updated"`
}

// Verdict is a result, with what must be said beside it.
type Verdict struct {
	game.Result
	record.Marks
}

func verdictOf(result *game.Result, marks record.Marks) *Verdict {
	if result == nil {
		return nil
	}
	return &Verdict{Result: *result, Marks: marks}
}

// Update is a table as one seat may see it.
type Update struct {
	Summary
	Seat        game.Seat                      `json:"seat" doc:"Whose view this is; -1 for a spectator."`
	Turn        game.Turn                      `json:"turn"`
	View        any                            `json:"view" doc:"In the game's View schema; null while the table is waiting."`
	Moves       []game.Offer                   `json:"moves"`
	Plans       []game.Offer                   `json:"plans"`
	OwnFiles    []string                       `json:"own_files,omitempty" doc:"The names of the host's own content files, which the record holds."`
	Box         game.BoxOwner                  `json:"box,omitempty" enum:"host,server" doc:"Whose box those files come from, if any."`
	Captions    map[game.OptionID]game.Caption `json:"captions,omitempty" doc:"While the table is waiting, by option, the names that those files give to the values chosen."`
	CanUndo     bool                           `json:"can_undo"`
	CanRestart  bool                           `json:"can_restart" doc:"Restarting the turn would undo more than one move."`
	CanTakeBack bool                           `json:"can_take_back" doc:"The caller has a move that they could ask to take back."`
	Clocks      []Dial                         `json:"clocks,omitempty" doc:"By seat, as the answer was made. Absent with no clock, and from steps that were missed."`
	Step        *Heading                       `json:"step,omitempty" doc:"The step that led here."`
	Events      []json.RawMessage              `json:"events" doc:"That step's events, in the game's Event schema."`

	memo *memo
}

// Heading is what everyone may know of a step. Its move is not among that: it
// may be a secret choice.
type Heading struct {
	Seq    record.Seq   `json:"seq"`
	Kind   record.Kind  `json:"kind" enum:"join,reseat,start,move,undo,take-back,do-over,rewind,resign,timeout,return,propose,accept,decline,pause,resume,abandon,stop"`
	Seat   game.Seat    `json:"seat"`
	Undoes record.Seq   `json:"undoes,omitempty" doc:"The earliest move that is taken back; all since then go with it."`
	Topic  record.Topic `json:"topic,omitempty" enum:"take-back,take-back-turn,pause,abandon"`
}

// HeadingOf returns the public part of a step.
func HeadingOf(step record.Step) Heading {
	return Heading{Seq: step.Seq, Kind: step.Kind, Seat: step.Seat, Undoes: step.Undoes, Topic: step.Topic}
}

// LogEntry is a step as one seat is told it.
type LogEntry struct {
	Heading
	Events []json.RawMessage `json:"events"`
}

func (t *Table) summary(guest GuestID) Summary {
	return Summary{
		ID: t.ID, Setup: t.Setup.Bare(), Prepared: t.Prepared && t.Origin == "", Hints: t.allowsHints(), Status: t.Status, Stopped: t.Stopped, Seq: t.Seq, Seats: t.Seats,
		MySeats: t.seatsOf(guest), ToAct: t.ToAct, Result: verdictOf(t.Result, t.Course.Marks), Updated: t.Updated.UTC().Truncate(time.Millisecond),
		Marks: t.Course.Marks, Paused: t.Course.Paused, Abandoned: t.Course.Abandoned, Public: t.Public, Origin: t.Origin,
		Pace: t.Course.Clock.Pace, Hosting: guest == t.Host, KeptForMe: t.keptFor(guest) != 0, Proposal: t.question(),
	}
}

func (m *moment) update(guest GuestID, seats game.Seats) Update {
	seat := m.table.shown(seats)
	update := Update{
		Summary: m.table.summary(guest), Seat: seat, Turn: game.Turn{Seat: game.Spectator},
		Moves: []game.Offer{}, Plans: []game.Offer{}, Events: game.EventsFor(m.step.Events, seat),
	}
	for _, file := range m.table.Setup.Content.Own() {
		update.OwnFiles = append(update.OwnFiles, file.Name)
	}
	update.Box = m.table.Setup.Content.Box()
	if m.step.Seq > 0 {
		update.Step = new(HeadingOf(m.step.Step))
	}
	if m.match.State != nil {
		update.Turn, update.View = m.match.State.Turn(), m.match.State.View(seat)
	} else {
		update.Captions = m.table.captions
	}
	if seats &= m.table.people(); seats != 0 && m.table.inPlay() == nil {
		update.Moves, update.Plans = game.Offers(m.match.State, seat)
		last, _ := m.history.undoable(seats, LastMove)
		first, _ := m.history.undoable(seats, WholeTurn)
		update.CanUndo, update.CanRestart, update.CanTakeBack = last != nil, first != last, m.history.regretted(seats, LastMove) != nil
	}
	return update
}

// caption reads what an owner's files call the table's options, which no view can say before the deal.
func (s *Service) caption(t *Table) {
	if g, err := s.Games.Find(t.Setup.Game); err == nil && len(t.Setup.Content.Own()) > 0 {
		if g.Content != nil && g.Content.Captions != nil {
			s.guard(func() { t.captions = g.Content.Captions(t.Setup) })
		}
	}
}

// show presents a moment to a caller. A game that panics while it is being
// shown stops its table.
func (s *Service) show(ctx context.Context, m *moment, caller Caller) (update Update, err error) {
	seats, err := m.table.meant(caller)
	if err == nil && s.guard(func() { update = m.shown(caller.Guest, seats) }) {
		s.halt(ctx, m.table.ID)
		err = errStopped()
	}
	if err == nil {
		update.Clocks, err = s.dials(ctx, &m.table)
	}
	return update, err
}

// changeAndShow is [Service.change], answered with the table as it then stands.
func (s *Service) changeAndShow(ctx context.Context, id ID, caller Caller, decide func(*moment) (*moment, error)) (Update, error) {
	now, err := s.change(ctx, id, decide)
	if err != nil {
		return Update{}, err
	}
	return s.show(ctx, now, caller)
}

// halt stops a table after a fault that was met outside its lock.
func (s *Service) halt(ctx context.Context, id ID) {
	if _, err := s.change(ctx, id, func(now *moment) (*moment, error) { return s.stop(now), nil }); err != nil {
		s.Log.Error("a faulty table could not be stopped", "error", err)
	}
}

// Get returns the table as the caller may see it.
func (s *Service) Get(ctx context.Context, id ID, caller Caller) (Update, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return Update{}, err
	}
	return s.show(ctx, now, caller)
}

// MaxListed is the most tables that [Service.TablesOf] returns.
const MaxListed = 100

// TablesOf lists the tables that a guest made or sits at.
func (s *Service) TablesOf(ctx context.Context, guest GuestID) ([]Summary, error) {
	tables, err := s.Store.TablesOf(ctx, guest, MaxListed)
	return summaries(tables, guest), err
}

func summaries(tables []Table, guest GuestID) []Summary {
	list := make([]Summary, len(tables))
	for i := range tables {
		list[i] = tables[i].summary(guest)
	}
	return list
}

// Story returns every step so far, as the caller is told it.
func (s *Service) Story(ctx context.Context, id ID, caller Caller) ([]LogEntry, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return nil, err
	}
	seats, err := now.table.meant(caller)
	if err != nil {
		return nil, err
	}
	steps, err := s.Store.Steps(ctx, id, 1, now.table.Seq)
	entries := make([]LogEntry, len(steps))
	for i, step := range steps {
		entries[i] = LogEntry{Heading: HeadingOf(step.Step), Events: game.EventsFor(step.Events, now.table.shown(seats))}
	}
	return entries, err
}
