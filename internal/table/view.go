package table

import (
	"encoding/json"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Summary is a table as anyone who has its id may know it.
type Summary struct {
	ID    ID     `json:"id"`
	Title string `json:"name,omitempty"`
	game.Setup
	Status    Status        `json:"status" enum:"waiting,playing,over"`
	Stopped   bool          `json:"stopped,omitempty" doc:"An internal fault ended play. The steps so far are intact."`
	Prepared  bool          `json:"prepared,omitempty" doc:"The game starts from a position that its host gave, and so knows."`
	Hints     bool          `json:"hints" doc:"The players may ask for hints: the table allows it, or one person plays alone with bots."`
	Seq       record.Seq    `json:"seq"`
	Seats     []Occupant    `json:"seats"`
	MySeats   game.Seats    `json:"my_seats" doc:"The caller's seats."`
	ToAct     game.Seats    `json:"to_act"`
	MyTurn    bool          `json:"my_turn,omitempty" doc:"The table waits for a move of the caller's."`
	Result    *MarkedResult `json:"result,omitempty"`
	Outcome   *Outcome      `json:"outcome,omitempty" doc:"Absent unless the caller played it from a deal to its end, in one seat."`
	Marks     record.Marks  `json:"marks,omitzero"`
	Paused    bool          `json:"paused,omitempty"`
	Abandoned bool          `json:"abandoned,omitempty" doc:"The table is over, with no result."`
	Public    bool          `json:"public,omitempty" doc:"The table is in the lobby."`
	Origin    Origin        `json:"origin,omitempty" enum:"imported,played-on,expert"`
	Clock     TimeControl   `json:"clock,omitzero"`
	Hosting   bool          `json:"hosting,omitempty" doc:"The caller made the table."`
	KeptForMe bool          `json:"kept_for_me,omitempty" doc:"A seat waits for the caller: see a seat's kept."`
	Unseated  bool          `json:"unseated,omitempty" doc:"The host freed the caller's seat, and has not let them back."`
	Proposal  *OpenProposal `json:"proposal,omitempty"`
	Updated   time.Time     `json:"updated"`
	Club      *ClubTerms    `json:"club,omitempty" doc:"Set at a table that was made in a club."`

	Deal      game.Deal   `json:"deal,omitempty" doc:"The code that deals this game again: shown only at the end, unless it is known."`
	KnownDeal bool        `json:"known_deal,omitempty" doc:"The host gave the deal, so anyone may know it. The table is never rated."`
	Daily     game.Day    `json:"daily,omitempty" doc:"The day whose daily deal this is."`
	Automa    game.Automa `json:"rival,omitzero" doc:"The side that the rules played, once the game is over."`

	Reclaimable bool `json:"reclaimable,omitempty" doc:"The caller ran out of time, and may still take their seat back."`
	Changed     bool `json:"settings_changed,omitempty" doc:"The host changed the settings. The caller agrees by joining."`

	Leaving Leaving `json:"leaving,omitempty" enum:"close,free,resign" doc:"What leaving would do, if the caller has anything to leave."`

	Left   *int64 `json:"left_ms,omitempty" doc:"In the caller's list: their time if their clock is running, or else the least that is."`
	Hidden bool   `json:"hidden,omitempty" doc:"In the caller's list: they have hidden it."`
}

// MarkedResult is a result, with what must be said beside it.
type MarkedResult struct {
	game.Result
	record.Marks
}

// Marked joins a result, which may be nil, and its marks.
func Marked(result *game.Result, marks record.Marks) *MarkedResult {
	if result == nil {
		return nil
	}
	return &MarkedResult{Result: *result, Marks: marks}
}

// Update is a table as one seat may see it.
type Update struct {
	Summary
	Seat        game.Seat    `json:"seat" doc:"Whose view this is; -1 for a spectator."`
	DefaultSeat *game.Seat   `json:"default_seat,omitempty" doc:"The seat that the caller is shown if they name none, when it is another."`
	BotsWait    bool         `json:"bots_wait,omitempty" doc:"Play has halted until someone who ran out of time comes back."`
	Turn        game.Turn    `json:"turn"`
	View        any          `json:"view" doc:"In the game's View schema; null while the table is waiting."`
	Moves       []game.Offer `json:"moves"`
	Plans       []game.Offer `json:"plans"`
	OwnFiles    []string     `json:"own_files,omitempty" doc:"The names of the host's own content files, which the record holds."`

	Box      game.BoxOwner                  `json:"box,omitempty" enum:"host,server" doc:"Whose box those files come from, if any."`
	Captions map[game.OptionID]game.Caption `json:"captions,omitempty" doc:"While waiting: what those files call each option's value."`
	Permissions
	Clocks []ClockView       `json:"clocks,omitempty" doc:"By seat, as the answer was made. Absent with no clock, and from missed steps."`
	Step   *PublicStep       `json:"step,omitempty" doc:"The step that led here."`
	Events []json.RawMessage `json:"events" doc:"That step's events, in the game's Event schema."`
}

// PublicStep is what everyone may know of a step. That leaves out its move, which may be a secret choice.
type PublicStep struct {
	Seq     record.Seq   `json:"seq"`
	Kind    record.Kind  `json:"kind"`
	Seat    game.Seat    `json:"seat"`
	Undoes  record.Seq   `json:"undoes,omitempty" doc:"The earliest move that is taken back; all since then go with it."`
	Topic   record.Topic `json:"topic,omitempty" enum:"take-back,take-back-turn,pause,abandon"`
	Damaged bool         `json:"damaged,omitempty" doc:"What was stored of the step is lost. In a replay, it repeats the view before it."`
}

func publicStep(step record.Step) PublicStep {
	return PublicStep{Seq: step.Seq, Kind: step.Kind, Seat: step.Seat, Undoes: step.Undoes, Topic: step.Topic, Damaged: step.Damaged}
}

// LogEntry is a step as one seat is told it.
type LogEntry struct {
	PublicStep
	Events []json.RawMessage `json:"events"`
}

// LogEntryOf tells a step to a seat.
func LogEntryOf(step record.Step, seat game.Seat) LogEntry {
	return LogEntry{PublicStep: publicStep(step), Events: game.EventsFor(step.Events, seat)}
}

// Frame is one step of a replay or a lesson.
type Frame struct {
	LogEntry
	View any `json:"view"`
}

// Summary presents the table to a guest, who may be empty.
func (t *Table) Summary(guest GuestID) Summary {
	p, mine := &t.Progress, t.Seats.Of(guest)
	_, day := t.Deal.Daily()
	summary := Summary{
		ID: t.ID, Setup: t.Setup.WithoutContent(), Status: t.Status, Seq: t.Seq, Seats: t.Seats, ToAct: t.ToAct, Public: t.Public,
		Stopped: t.Stopped || t.Damage != nil && t.Status == Playing, Prepared: t.Prepared && t.Origin == "", Hints: t.allowsHints(),
		Result: Marked(t.Result, p.Marks), Marks: p.Marks, Paused: p.Paused, Abandoned: p.Abandoned, Clock: p.Clock.Control,
		Proposal: t.openProposal(), Updated: t.Updated.UTC().Truncate(time.Millisecond),
		MySeats: mine, Hosting: guest == t.Host, KeptForMe: t.Seats.keptFor(guest) != 0,
		Unseated: slices.Contains(p.Unseated, guest), Origin: t.Origin, Club: p.Terms.shown(),
		Title: titleFor(t, guest), Changed: t.AwaitingAgreement()&t.Seats.keptFor(guest) != 0,
		Deal: t.shownDeal(), KnownDeal: t.Deal != "", Daily: day, Automa: p.Automa,
	}
	if !summary.Stopped { // a damaged table counts as stopped already, since it will be as soon as it is loaded
		summary.MyTurn, summary.Reclaimable = mine&t.MustMove() != 0, t.underWay() == nil && mine&p.mayReturn() != 0
		summary.Leaving, _ = Withdraw{guest}.effect(t)
	}
	if outcome, played := t.OutcomeOf(guest); played {
		summary.Outcome = new(outcome)
	}
	return summary
}

// Audience is all that a view depends on, of who asks for it. Every spectator who is a stranger to the table has the same.
type Audience struct {
	guest GuestID
	seats game.Seats
}

// AudienceOf returns a caller's audience.
func (t *Table) AudienceOf(caller Caller) (Audience, error) {
	seats, err := t.Seats.seatsFor(caller)
	guest := caller.Guest
	if guest != t.Host && t.Seats.heldBy(guest) == 0 && !slices.Contains(t.Progress.Unseated, guest) {
		guest = ""
	}
	return Audience{guest, seats}, err
}

// View shows the table to a caller, with what they may do now.
func (s *Snapshot) View(caller Caller, now Uptime) (update Update, err error) {
	defer Guard(&err)
	seat, err := s.SeatOf(caller)
	if err != nil {
		return update, err
	}
	if s.Match.State == nil && s.Status == Playing { // none of its positions loads
		return update, ErrStopped
	}
	update = s.update(caller.Guest, seat)
	update.Permissions = s.permissions(caller)
	if clock := s.Progress.Clock; clock.Control != (TimeControl{}) && s.Match.State != nil {
		update.Clocks = clock.view(s.Setup.Seats(), now)
	}
	return update, nil
}

func (s *Snapshot) update(guest GuestID, seat game.Seat) Update {
	update := Update{
		Summary: s.Summary(guest), Seat: seat, Turn: game.Turn{Seat: game.Spectator}, Box: s.Setup.Content.Box(),
		Moves: []game.Offer{}, Plans: []game.Offer{}, Events: game.EventsFor(s.Step.Events, seat),
	}
	update.BotsWait = s.underWay() == nil && s.Progress.awaitsReturn(s.People())
	if usual := s.pick(update.MySeats); usual != seat {
		update.DefaultSeat = &usual
	}
	for _, file := range s.Setup.Content.Own() {
		update.OwnFiles = append(update.OwnFiles, file.Name)
	}
	if s.Step.Seq > 0 {
		update.Step = new(publicStep(s.Step.Step))
	}
	if state := s.Match.State; state != nil {
		update.Turn, update.View = state.Turn(), state.View(seat)
	} else {
		update.Captions = s.captions
	}
	if s.Awaited().Has(seat) {
		update.Moves, update.Plans = game.Offers(s.Match.State, seat)
	}
	return update
}
