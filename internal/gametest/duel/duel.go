// Package duel is a toy game for tests of the frame. It has what real games
// have and is hard to get right: secret choices made at the same time, private
// events, a hidden deck, and moves that are free, binding or revealing.
//
// In each of three rounds, two seats secretly pick a card from 1 to 3 and lock
// it in. When both have, the higher card wins the round's face-down prize.
package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Flaw is a deliberate bug, for tests that it is caught.
type Flaw string

// The flaws. The zero value is a sound game.
const (
	ViewLeaks       Flaw = "view-leaks"
	EventLeaks      Flaw = "event-leaks"
	ResampleCheats  Flaw = "resample-cheats"
	UndoLooksAhead  Flaw = "undo-looks-ahead"
	LosesPrize      Flaw = "loses-prize"
	SaveForgets     Flaw = "save-forgets"
	NeverEnds       Flaw = "never-ends"
	DeadEnd         Flaw = "dead-end"
	NamesCollide    Flaw = "names-collide"
	CloneShares     Flaw = "clone-shares"
	PanicsOnLocking Flaw = "panics-on-locking"
)

const (
	rounds = 3
	lock   = game.Move(0) // any other move picks that card
)

var names = []string{"lock", "pick 1", "pick 2", "pick 3"}

// Definition returns the duel.
func Definition() *game.Definition { return Flawed("") }

// Flawed returns the duel with a bug.
func Flawed(flaw Flaw) *game.Definition {
	return &game.Definition{
		Info:    game.Info{ID: "duel", Name: "Duel", MinPlayers: 2, MaxPlayers: 2, Version: 1, MaxMoves: 4 * rounds},
		New:     flaw.newGame,
		Load:    flaw.loadGame,
		Catalog: func() any { return struct{}{} },
		Shapes:  game.Shapes{View: View{}, Detail: struct{}{}, Catalog: struct{}{}, Events: []game.Event{Picked{}, Settled{}}},
	}
}

// State is a duel in progress.
type State struct {
	flaw   Flaw
	Prizes [rounds]int `json:"prizes"`
	Round  int         `json:"round"`
	Picks  [2]int      `json:"picks"`
	Locked game.Seats  `json:"locked"`
	Won    [3]int      `json:"won"` // by seat, then the prizes of tied rounds
}

// View is what a seat sees.
type View struct {
	Round  int     `json:"round"`
	Pick   int     `json:"pick"`
	Picked [2]bool `json:"picked"`
	Won    [3]int  `json:"won"`
}

// Picked names its card to the picker alone.
type Picked struct {
	Seat game.Seat `json:"seat"`
	Card int       `json:"card,omitempty"`
}

// Settled ends a round.
type Settled struct {
	Prize int `json:"prize"`
}

func (Picked) Type() game.EventType  { return "picked" }
func (Settled) Type() game.EventType { return "settled" }

func (flaw Flaw) newGame(_ game.Setup, seed game.Seed) (game.State, error) {
	s, rng := &State{flaw: flaw, Prizes: [rounds]int{1, 2, 4}}, gamekit.NewRand(seed)
	gamekit.Shuffle(&rng, s.Prizes[:])
	return s, nil
}

func (flaw Flaw) loadGame(_ game.Setup, _ game.Version, saved json.RawMessage) (game.State, error) {
	s := &State{flaw: flaw}
	if err := game.Decode(saved, s); err != nil {
		return nil, err
	}
	if flaw == SaveForgets {
		s.Picks = [2]int{}
	}
	return s, s.Check()
}

func (s *State) ToAct() game.Seats {
	if s.Round == rounds {
		return 0
	}
	return 0b11 &^ s.Locked
}

func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	switch {
	case !s.ToAct().Has(seat), s.flaw == DeadEnd && s.Round == 1:
		return moves
	case s.Picks[seat] == 0:
		return append(moves, 1, 2, 3)
	}
	return append(moves, lock)
}

func (s *State) Apply(seat game.Seat, move game.Move, log *game.Log) game.Finality {
	if move != lock {
		s.Picks[seat] = int(move)
		secret, public := Picked{Seat: seat, Card: int(move)}, Picked{Seat: seat}
		if s.flaw == EventLeaks {
			public = secret
		}
		game.Confide(log, game.Only(seat), secret, public)
		return game.Free
	}
	switch s.flaw {
	case PanicsOnLocking:
		panic("the lock is jammed")
	case NeverEnds:
		return game.Binding
	}
	if s.Locked |= game.Only(seat); s.ToAct() != 0 {
		return game.Binding
	}
	s.settle(log)
	if s.flaw == UndoLooksAhead {
		return game.Free
	}
	return game.Revealing
}

func (s *State) settle(log *game.Log) {
	winner := 2
	if s.Picks[0] != s.Picks[1] {
		winner = slices.Index(s.Picks[:], max(s.Picks[0], s.Picks[1]))
	}
	if s.flaw != LosesPrize {
		s.Won[winner] += s.Prizes[s.Round]
	}
	game.Emit(log, Settled{Prize: s.Prizes[s.Round]})
	s.Round, s.Picks, s.Locked = s.Round+1, [2]int{}, 0
}

func (s *State) View(seat game.Seat) any {
	view := View{Round: s.Round, Picked: [2]bool{s.Picks[0] > 0, s.Picks[1] > 0}, Won: s.Won}
	if s.flaw == ViewLeaks {
		seat = 0
	}
	if seat != game.Spectator {
		view.Pick = s.Picks[seat]
	}
	return view
}

func (s *State) Resample(seat game.Seat, seed game.Seed) {
	rng, faceDown := gamekit.NewRand(seed), s.Prizes[s.Round:]
	if s.flaw != ResampleCheats {
		slices.Sort(faceDown)
	}
	gamekit.Shuffle(&rng, faceDown)
	for other, pick := range s.Picks {
		if game.Seat(other) != seat && pick > 0 {
			s.Picks[other] = 1 + rng.IntN(3)
		}
	}
}

func (s *State) Winners() (winners game.Seats) {
	for seat := range game.Seat(2) {
		if s.Round == rounds && s.Won[seat] >= s.Won[1-seat] {
			winners |= game.Only(seat)
		}
	}
	return winners
}

func (s *State) Places() []int { return game.Rank(s.Scores(), cmp.Compare) }

func (s *State) Check() error {
	total := s.Won[0] + s.Won[1] + s.Won[2]
	for _, prize := range s.Prizes[min(max(s.Round, 0), rounds):] {
		total += prize
	}
	if total != 7 {
		return errors.New("the prizes do not add up to 7")
	}
	return nil
}

func (s *State) Name(move game.Move) string {
	if s.flaw == NamesCollide {
		move = min(move, 1)
	}
	return names[move]
}

func (s *State) Parse(name string) (game.Move, bool) {
	i := slices.Index(names, name)
	return game.Move(max(i, 0)), i >= 0
}

func (s *State) Refusal(game.Seat, game.Move) *game.Error {
	return game.Errorf("out-of-order", "pick a card, then lock it in")
}

func (s *State) Clone() game.State {
	if s.flaw == CloneShares {
		return s
	}
	return new(*s)
}

func (s *State) CopyFrom(other game.State)                        { *s = *other.(*State) }
func (s *State) Save() any                                        { return *s }
func (s *State) Turn() game.Turn                                  { return game.Turn{Number: s.Round + 1, Seat: game.Spectator} }
func (s *State) Plans(_ game.Seat, plans []game.Plan) []game.Plan { return plans }
func (s *State) Describe(game.Seat, []game.Move) game.Hint {
	return game.Hint{Detail: struct{}{}}
}
func (s *State) Score(seat game.Seat) int { return s.Won[seat] }
func (s *State) Scores() []int            { return []int{s.Won[0], s.Won[1]} }
