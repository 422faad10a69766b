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

// playOn plays a move on a copy of one deal of the hidden cards.
func playOn(before game.State, seat game.Seat, move game.Move) game.Outcome {
	after, log := before.Clone(), new(game.Log)
	finality := after.Apply(seat, move, log)
	return game.Outcome{State: after, Finality: finality, Events: log.Entries()}
}

// checkMove replays the latest move on other deals, which some seat could not tell from the real one.
func (r *Referee) checkMove(before game.State, seat game.Seat, move game.Move) error {
	actual := playOn(before, seat, move)
	err := errors.Join(r.checkEventTypes(actual.Events), r.checkFinality(before, seat, move, actual))
	if !reflect.DeepEqual(actual.State, r.match.State) {
		err = errors.New("it ends differently with and without a log")
	}
	for viewer := game.Spectator; err == nil && int(viewer) < r.match.Setup.Players; viewer++ {
		if twin := resampled(before, viewer, r.rng.Seed()); slices.Contains(twin.Moves(seat, nil), move) {
			err = r.checkEvents(viewer, actual, playOn(twin, seat, move))
		}
		if err == nil && viewer != seat {
			err = r.checkEvents(viewer, actual, playOn(before, seat, gamekit.Pick(&r.rng, before.Moves(seat, nil))))
		}
	}
	if err != nil {
		return fmt.Errorf("the move %q of seat %d: %w", before.Name(move), seat, err)
	}
	return nil
}

// checkFinality makes sure that an undo can never be used to look ahead.
func (r *Referee) checkFinality(before game.State, seat game.Seat, move game.Move, actual game.Outcome) error {
	twin := playOn(resampled(before, seat, r.rng.Seed()), seat, move)
	if twin.Finality != actual.Finality {
		return errors.New("whether it is final depends on a secret")
	}
	if actual.Finality == game.Revealing {
		return nil
	}
	if !bytes.Equal(shown(twin.State, seat), shown(actual.State, seat)) ||
		!reflect.DeepEqual(game.EventsFor(twin.Events, seat), game.EventsFor(actual.Events, seat)) {
		return errors.New("it exposes something hidden, yet does not say so")
	}
	return nil
}

// checkEvents takes two outcomes that differ only in what the viewer cannot know.
// Its events must then hold the same facts in both, or they tell them apart.
// Order is ignored: cards turned up in another order are no secret.
func (r *Referee) checkEvents(viewer game.Seat, a, b game.Outcome) error {
	seed := r.rng.Seed()
	if r.hasTransientEvent(a) || r.hasTransientEvent(b) || reflect.DeepEqual(a.State, b.State) ||
		!reflect.DeepEqual(resampled(a.State, viewer, seed), resampled(b.State, viewer, seed)) {
		return nil
	}
	told, otherwise := game.EventsFor(a.Events, viewer), game.EventsFor(b.Events, viewer)
	if !slices.Equal(tokensOf(told), tokensOf(otherwise)) {
		return fmt.Errorf("its events show seat %d what it may not know:\n%s\n%s", viewer, told, otherwise)
	}
	return nil
}

// tokensOf lists the words and numbers of some events, sorted.
func tokensOf(events []json.RawMessage) []string {
	var tokens []string
	for decoder := json.NewDecoder(bytes.NewReader(marshal(events))); ; {
		token, err := decoder.Token()
		if err != nil {
			slices.Sort(tokens)
			return tokens
		}
		tokens = append(tokens, fmt.Sprint(token))
	}
}

func typeOf(entry game.Entry) game.EventType {
	var event struct{ Type game.EventType }
	if err := json.Unmarshal(entry.Public, &event); err != nil {
		panic(err)
	}
	return event.Type
}

func (r *Referee) hasTransientEvent(outcome game.Outcome) bool {
	transient := r.match.Game.Info.TransientEvents
	return transient != nil && slices.ContainsFunc(outcome.Events, func(e game.Entry) bool { return slices.Contains(transient, typeOf(e)) })
}

func (r *Referee) checkEventTypes(entries []game.Entry) error {
	for _, entry := range entries {
		kind := typeOf(entry)
		if !slices.ContainsFunc(r.match.Game.Shapes.Events, func(e game.Event) bool { return e.Type() == kind }) {
			return fmt.Errorf("the event %q is missing from the game's shapes", kind)
		}
	}
	return nil
}
