package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// checkState checks all that holds of any one state.
func (r *Referee) checkState() error {
	s := r.match.State
	before := saved(s)
	if err := errors.Join(r.checkSaving(), r.checkResult()); err != nil {
		return err
	}
	for seat := range s.ToAct().All() {
		if err := errors.Join(r.checkNames(seat), r.checkPlans(seat), r.checkIllegal(seat), r.checkCopy(seat)); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	for seat := game.Spectator; int(seat) < r.match.Setup.Players; seat++ {
		if err := r.checkResample(seat); err != nil {
			return fmt.Errorf("resampling for seat %d: %w", seat, err)
		}
	}
	if !bytes.Equal(before, saved(s)) {
		return errors.New("reading the state, refusing a move or playing on a copy changed it")
	}
	return nil
}

func (r *Referee) checkSaving() error {
	loaded, err := game.Library{r.match.Game}.Load(r.match.Position())
	if err != nil {
		return fmt.Errorf("the saved position does not load: %w", err)
	}
	if !reflect.DeepEqual(loaded.State, r.match.State) {
		return fmt.Errorf("saving and loading gives another state:\n%+v\n%+v", r.match.State, loaded.State)
	}
	return nil
}

func (r *Referee) checkResult() error {
	s := r.match.State
	if s.Winners()&^r.match.Setup.Seats() != 0 || s.ToAct() != 0 && s.Winners() != 0 {
		return fmt.Errorf("seats %v cannot have won", s.Winners().List())
	}
	if s.ToAct() == 0 && len(s.Places()) != len(s.Scores()) {
		return fmt.Errorf("the places %v do not fit the scores %v", s.Places(), s.Scores())
	}
	for seat := range r.match.Setup.Seats().All() {
		if s.ToAct() == 0 && s.Winners().Has(seat) != (s.Places()[seat] == 1) {
			return fmt.Errorf("seats %v won, but the places are %v", s.Winners().List(), s.Places())
		}
		if s.Scores()[seat] != s.Score(seat) {
			return fmt.Errorf("seat %d has two different scores", seat)
		}
	}
	return nil
}

func (r *Referee) checkNames(seat game.Seat) error {
	s := r.match.State
	moves := s.Moves(seat, nil)
	for i, move := range moves {
		name := s.Name(move)
		if slices.Contains(moves[:i], move) {
			return fmt.Errorf("the move %q is listed twice", name)
		}
		if parsed, ok := s.Parse(name); !ok || parsed != move || name != game.Normalize(name) {
			return fmt.Errorf("the name %q is untidy or does not parse back", name)
		}
	}
	r.seenMoves = append(r.seenMoves, gamekit.Pick(&r.rng, moves))
	return nil
}

func (r *Referee) checkPlans(seat game.Seat) error {
	s := r.match.State
	for _, plan := range s.Plans(seat, nil) {
		text := game.Names(s, plan.Moves())
		if len(plan.Moves()) < 2 {
			return fmt.Errorf("the plan %q is not a sequence", text)
		}
		if _, err := game.Play(s, seat, text); err != nil {
			return fmt.Errorf("the plan %q is refused: %w", text, err)
		}
	}
	return nil
}

// checkIllegal tries moves from earlier in the game. Each that is not legal now
// must be refused with a reason that tells no secret.
func (r *Referee) checkIllegal(seat game.Seat) error {
	s := r.match.State
	legal, twin := s.Moves(seat, nil), resampled(s, seat, r.rng.Seed())
	for range min(len(r.seenMoves), 3) {
		move := gamekit.Pick(&r.rng, r.seenMoves)
		if slices.Contains(legal, move) {
			continue
		}
		_, err := game.Play(s, seat, s.Name(move))
		refusal, ok := errors.AsType[*game.Error](err)
		if !ok || refusal.Code == "" || refusal.Reason == "" {
			return fmt.Errorf("the illegal move %q is not refused with a code and a reason", s.Name(move))
		}
		if _, twinErr := game.Play(twin, seat, s.Name(move)); !reflect.DeepEqual(err, twinErr) {
			return fmt.Errorf("the refusal of %q depends on a secret", s.Name(move))
		}
	}
	return nil
}

// checkCopy plays on copies; checkState then sees whether the original moved.
func (r *Referee) checkCopy(seat game.Seat) error {
	s := r.match.State
	clone, overwritten := s.Clone(), r.start.Clone()
	overwritten.CopyFrom(s)
	for _, copied := range []game.State{clone, overwritten} {
		if !reflect.DeepEqual(copied, s) {
			return errors.New("a copy differs from its original")
		}
		copied.Apply(seat, gamekit.Pick(&r.rng, s.Moves(seat, nil)), nil)
	}
	return nil
}

func (r *Referee) checkResample(seat game.Seat) error {
	s, a, b := r.match.State, r.rng.Seed(), r.rng.Seed()
	twin := resampled(s, seat, a)
	if err := twin.Check(); err != nil {
		return err
	}
	for other := range twin.ToAct().All() {
		if len(twin.Moves(other, nil)) == 0 {
			return fmt.Errorf("seat %d is left with no move", other)
		}
	}
	if got, want := shown(twin, seat), shown(s, seat); !bytes.Equal(got, want) {
		return fmt.Errorf("the seat's view, moves or plans change:\n%s\n%s", want, got)
	}
	if !reflect.DeepEqual(resampled(twin, seat, b), resampled(s, seat, b)) {
		return errors.New("the result depends on something that the seat cannot know")
	}
	return nil
}

// shown is all that a seat is sent of a state.
func shown(s game.State, seat game.Seat) []byte {
	var descriptions []game.Description
	var names []string
	describe := func(moves []game.Move) {
		names, descriptions = append(names, game.Names(s, moves)), append(descriptions, s.Describe(seat, moves))
	}
	for _, move := range s.Moves(seat, nil) {
		describe([]game.Move{move})
	}
	for _, plan := range s.Plans(seat, nil) {
		describe(plan.Moves())
	}
	return marshal([]any{s.ToAct(), s.Turn(), s.View(seat), names, descriptions})
}

func saved(s game.State) []byte { return marshal(s.Save()) }

func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
