package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/record"
)

// Referee plays moves on a match and checks the game as it goes: conservation
// and liveness after every move, and the whole contract at intervals.
type Referee struct {
	match  game.Match
	start  game.State
	origin string
	// The thorough checks run after one move in every, offset by phase.
	every, phase int
	rng          gamekit.Rand
	played       []played
	buf          []game.Move
	// seenMoves holds moves that were legal at some point, to try as illegal ones.
	seenMoves []game.Move
}

type played struct {
	seat game.Seat
	move game.Move
}

// NewReferee watches a match, whose state it will change. It runs every check
// on one move in every; origin tells a failure's reader how to get this deal.
func NewReferee(match game.Match, origin string, every int) *Referee {
	// Seeding from the origin staggers the thorough checks from game to game,
	// so that they also reach games shorter than the interval.
	seed := game.Seed{}
	for _, b := range []byte(origin) {
		seed = seed.Branch(uint64(b))
	}
	r := &Referee{match: match, start: match.State.Clone(), origin: origin, every: every, rng: gamekit.NewRand(seed)}
	r.phase = r.rng.IntN(every)
	return r
}

// Play plays a legal move, and returns a [*Failure] if a check fails.
func (r *Referee) Play(seat game.Seat, move game.Move) error {
	r.played = append(r.played, played{seat, move})
	s := r.match.State
	apply := func() error {
		s.Apply(seat, move, nil)
		return nil
	}
	if (len(r.played)+r.phase)%r.every != 0 {
		return r.guard(apply, r.checkBasics)
	}
	before := s.Clone()
	return r.guard(apply, r.checkBasics, r.checkState, func() error { return r.checkMove(before, seat, move) })
}

func (r *Referee) checkBasics() error {
	s := r.match.State
	if err := s.Check(); err != nil {
		return err
	}
	if bound := r.match.Game.Info.MaxMoves; len(r.played) > bound {
		return fmt.Errorf("the game goes on past its bound of %d moves", bound)
	}
	if s.ToAct()&^r.match.Setup.Seats() != 0 {
		return fmt.Errorf("the seats to act, %v, are not all at the table", s.ToAct().List())
	}
	for seat := game.Spectator; int(seat) < r.match.Setup.Players; seat++ {
		if r.buf = s.Moves(seat, r.buf[:0]); (len(r.buf) > 0) != s.ToAct().Has(seat) {
			return fmt.Errorf("seat %d has %d moves while the seats to act are %v", seat, len(r.buf), s.ToAct().List())
		}
	}
	return nil
}

func (r *Referee) guard(steps ...func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		if err != nil {
			err = r.fail(err)
		}
	}()
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// Failure is a broken promise, with all that is needed to see it again.
type Failure struct {
	// Path is the file that holds the game's record, unless it could not be written.
	Path string
	text string
}

func (f *Failure) Error() string { return f.text }

func (r *Referee) fail(cause error) error {
	failure := &Failure{text: fmt.Sprintf("%s, %s, after %d moves: %v", r.match.Setup, r.origin, len(r.played), cause)}
	file, err := os.CreateTemp("", "tablee-failure-*.json")
	if err == nil && errors.Join(json.NewEncoder(file).Encode(r.Record()), file.Close()) == nil {
		failure.Path = file.Name()
		failure.text += fmt.Sprintf("\nrecord: %s (open it on the /replay page of `tablee serve`)", file.Name())
	}
	return failure
}

// Record returns the game so far, up to any move that panics.
func (r *Referee) Record() (rec *record.Record) {
	match := r.match.At(r.start.Clone())
	rec = record.New(match.Setup, make([]record.Player, match.Setup.Players))
	defer func() { _ = recover() }() // the panic is the failure being reported
	add := func(step record.Step, log *game.Log) {
		step.Seq, step.Events, step.Position = record.Seq(len(rec.Steps)+1), log.Entries(), match.StepPosition()
		rec.Steps = append(rec.Steps, step)
	}
	add(record.Step{Kind: record.Start, Seat: game.Spectator}, new(game.Log))
	for _, p := range r.played {
		name, log := match.State.Name(p.move), new(game.Log)
		match.State.Apply(p.seat, p.move, log)
		add(record.Step{Kind: record.Move, Seat: p.seat, Move: name}, log)
	}
	rec.Result = game.ResultOf(match.State)
	return rec
}

// Transcript writes the game as text, to be committed: a change of rule then
// shows as a diff.
func (r *Referee) Transcript() string {
	rec := r.Record()
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %s\n%s\n", rec.Setup, r.origin, rec.Steps[0].Position.State)
	for _, step := range rec.Steps[1:] {
		fmt.Fprintf(&text, "\nseat %d: %s\n", step.Seat, step.Move)
		for _, event := range step.Events {
			fmt.Fprintf(&text, "  %s\n", event.Public)
			if event.SeenBy != 0 {
				fmt.Fprintf(&text, "    to seats %v: %s\n", event.SeenBy.List(), event.Secret)
			}
		}
	}
	fmt.Fprintf(&text, "\n%s\n", marshal(game.Result{Scores: rec.Result.Scores, Winners: rec.Result.Winners}))
	return text.String()
}
