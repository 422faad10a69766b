package duel

import (
	"cmp"
	"errors"
	"slices"

	"tablee/internal/game"
)

const (
	rounds = 3
	lock   = game.Move(0) // any other move picks that card
)

// State is a duel in progress.
type State struct {
	Prizes [rounds]int `json:"prizes"`
	Round  int         `json:"round"`
	Picks  [2]int      `json:"picks"`
	Locked game.Seats  `json:"locked"`
	Won    [3]int      `json:"won"` // by seat, then the prizes of tied rounds
}

func (s *State) Clone() game.State         { return new(*s) }
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }
func (s *State) Save() any                 { return *s }

func (s *State) Check() error {
	total := s.Won[0] + s.Won[1] + s.Won[2]
	for _, prize := range s.Prizes[min(max(s.Round, 0), rounds):] {
		total += prize
	}
	if total != 7 || s.Round < 0 || s.Round > rounds {
		return errors.New("the prizes do not add up to 7, or there is no such round")
	}
	return nil
}

func (s *State) ToAct() game.Seats {
	if s.Round == rounds {
		return 0
	}
	return 0b11 &^ s.Locked
}

func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	switch {
	case !s.ToAct().Has(seat):
		return moves
	case s.Picks[seat] == 0:
		return append(moves, 1, 2, 3)
	}
	return append(moves, lock)
}

func (s *State) Apply(seat game.Seat, move game.Move, log *game.Log) game.Finality {
	if move != lock {
		s.Picks[seat] = int(move)
		game.EmitPrivate(log, game.Only(seat), Picked{Seat: seat, Card: int(move)}, Picked{Seat: seat})
		return game.Free
	}
	if s.Locked |= game.Only(seat); s.ToAct() != 0 {
		return game.Binding
	}
	s.endRound(log)
	return game.Revealing
}

func (s *State) endRound(log *game.Log) {
	winner := 2
	if s.Picks[0] != s.Picks[1] {
		winner = slices.Index(s.Picks[:], max(s.Picks[0], s.Picks[1]))
	}
	s.Won[winner] += s.Prizes[s.Round]
	game.Emit(log, Settled{Prize: s.Prizes[s.Round]})
	s.Round, s.Picks, s.Locked = s.Round+1, [2]int{}, 0
}

func (s *State) Turn() game.Turn                                  { return game.Turn{Number: s.Round + 1, Seat: game.Spectator} }
func (s *State) Plans(_ game.Seat, plans []game.Plan) []game.Plan { return plans }
func (s *State) Score(seat game.Seat) int                         { return s.Won[seat] }
func (s *State) Scores() []int                                    { return game.ScoresOf(s, 2) }
func (s *State) Places() []int                                    { return game.Rank(s.Scores(), cmp.Compare) }

func (s *State) Winners() game.Seats {
	if s.Round < rounds {
		return 0
	}
	return game.Leaders(s.Won[:2], cmp.Compare)
}

var names = []string{"lock", "pick 1", "pick 2", "pick 3"}

func (s *State) Name(move game.Move) string { return names[move] }
func (s *State) Describe(game.Seat, []game.Move) game.Description {
	return game.Description{Detail: struct{}{}}
}

func (s *State) Parse(name string) (game.Move, bool) {
	i := slices.Index(names, name)
	return game.Move(max(i, 0)), i >= 0
}

func (s *State) Refusal(game.Seat, game.Move) *game.Error {
	return game.Errorf("out-of-order", "pick a card, then lock it in")
}
