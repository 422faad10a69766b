package duel

import (
	"encoding/json"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Flaw is a deliberate bug, for tests that it is caught. A real game has no such file.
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

// Flawed returns the duel with a bug.
func Flawed(flaw Flaw) *game.Definition {
	g := Definition()
	g.New = func(setup game.Setup, seed game.Seed) (game.State, error) { return flaw.wrap(newGame(setup, seed)) }
	g.Load = func(setup game.Setup, version game.Version, saved json.RawMessage) (game.State, error) {
		return flaw.wrap(loadGame(setup, version, saved))
	}
	return g
}

type flawed struct {
	State
	flaw Flaw
}

func (flaw Flaw) wrap(sound game.State, err error) (game.State, error) {
	if err != nil {
		return nil, err
	}
	s := &flawed{*sound.(*State), flaw}
	if flaw == SaveForgets {
		s.Picks = [2]int{}
	}
	return s, nil
}

func (s *flawed) CopyFrom(other game.State) { *s = *other.(*flawed) }

func (s *flawed) Clone() game.State {
	if s.flaw == CloneShares {
		return s
	}
	return new(*s)
}

func (s *flawed) Moves(seat game.Seat, moves []game.Move) []game.Move {
	if s.flaw == DeadEnd && s.Round == 1 {
		return moves
	}
	return s.State.Moves(seat, moves)
}

func (s *flawed) Apply(seat game.Seat, move game.Move, log *game.Log) game.Finality {
	switch {
	case s.flaw == EventLeaks && move != lock:
		game.Emit(log, Picked{Seat: seat, Card: int(move)})
	case s.flaw == PanicsOnLocking && move == lock:
		panic("the lock is jammed")
	case s.flaw == NeverEnds && move == lock:
		return game.Binding
	}
	finality := s.State.Apply(seat, move, log)
	if s.flaw == LosesPrize {
		s.Won = [3]int{}
	}
	if s.flaw == UndoLooksAhead && finality == game.Revealing {
		return game.Free
	}
	return finality
}

func (s *flawed) View(seat game.Seat) any {
	if s.flaw == ViewLeaks {
		seat = 0
	}
	return s.State.View(seat)
}

func (s *flawed) Resample(seat game.Seat, seed game.Seed) {
	prizes := s.Prizes
	if s.State.Resample(seat, seed); s.flaw == ResampleCheats {
		rng := gamekit.NewRand(seed)
		gamekit.Shuffle(&rng, prizes[s.Round:]) // from their secret order
		s.Prizes = prizes
	}
}

func (s *flawed) Name(move game.Move) string {
	if s.flaw == NamesCollide {
		move = min(move, 1)
	}
	return s.State.Name(move)
}

type flawedHeuristics struct{ heuristics }

func (*flawed) Heuristics() game.Heuristics { return flawedHeuristics{} }

func (h flawedHeuristics) IsQuiet(s game.State) bool { return h.heuristics.IsQuiet(&s.(*flawed).State) }

func (h flawedHeuristics) ExtractFeatures(s game.State, into *game.Features) {
	h.heuristics.ExtractFeatures(&s.(*flawed).State, into)
}
