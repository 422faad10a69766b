package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
)

// lessonEnd stands for a step in claims about what a lesson leaves behind.
const lessonEnd game.StepID = "END"

// TestLessons plays each of a game's lessons and holds what its words claim.
//
// A line of claims reads "STEP: PATH = VALUE | PATH = VALUE", and is about the
// moment at which the step is shown. A path is names joined by dots. It starts
// in the learner's view, or at "scores", "winners", "events" (those since the
// step before), "offers" (moves and plans), "play" (the step's own offer) or
// "most" (the most points of any offer). In a list, a name picks by index, or
// the first item that has it as a value, or else that member of every item.
// Lists are written with spaces, and what is absent as nothing.
func TestLessons(g *game.Definition, claims map[game.LessonID]string) (failure error) {
	lessons := game.LessonsOf(g)
	if len(lessons) == 0 || len(lessons) != len(claims) {
		return fmt.Errorf("there are %d lessons, and claims for %d", len(lessons), len(claims))
	}
	for i, lesson := range lessons {
		lesson.Steps = slices.Concat(lesson.Steps, []game.LessonStep{{ID: lessonEnd}})
		_, steps, err := lesson.Run(g)
		if err != nil {
			failure = errors.Join(failure, err)
			continue
		}
		err = checkClaims(steps, claims[lesson.ID])
		if last := steps[len(steps)-1].After; i == 0 && (last.ToAct() != 0 || last.Winners() != game.Only(game.Learner)) {
			err = errors.Join(err, errors.New("the first lesson must end its game, and the learner win it"))
		}
		if err != nil {
			failure = errors.Join(failure, fmt.Errorf("lesson %s: %w", lesson.ID, err))
		}
	}
	return failure
}

func checkClaims(steps []game.PlayedStep, claims string) (failure error) {
	factsByStep, err := factsOf(steps)
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(strings.TrimSpace(claims), "\n") {
		step, list, _ := strings.Cut(strings.TrimSpace(line), ": ")
		atStep, ok := factsByStep[game.StepID(step)]
		if !ok {
			return fmt.Errorf("there is no step %q", step)
		}
		for claim := range strings.SplitSeq(list, " | ") {
			path, want, _ := strings.Cut(claim, " =")
			if got := asText(lookUp(atStep, strings.Split(path, "."))); got != strings.TrimSpace(want) {
				failure = errors.Join(failure,
					fmt.Errorf("at the step %s, %s is %q, and the lesson says %q", step, path, got, strings.TrimSpace(want)))
			}
		}
	}
	return failure
}

// factsOf gives what is so as each step is shown, as decoded JSON.
func factsOf(steps []game.PlayedStep) (map[game.StepID]any, error) {
	factsByStep, events := map[game.StepID]any{}, []json.RawMessage{}
	for _, step := range steps {
		if factsByStep[step.ID] != nil {
			return nil, fmt.Errorf("two steps are called %s", step.ID)
		}
		s := step.Before
		offers := slices.Concat(game.Offers(s, game.Learner))
		facts := map[string]any{"scores": s.Scores(), "events": events, "offers": offers}
		if result := game.ResultOf(s); result != nil {
			facts["winners"] = result.Winners
		}
		if step.Play != "" {
			i := slices.IndexFunc(offers, func(o game.Offer) bool { return o.Move == step.Play })
			if i < 0 {
				return nil, fmt.Errorf("at the step %s, a board does not offer %q", step.ID, step.Play)
			}
			facts["play"] = offers[i]
			facts["most"] = slices.MaxFunc(offers, func(a, b game.Offer) int { return a.Points - b.Points }).Points
		}
		var decoded map[string]any // the view's members, then the facts
		err := errors.Join(json.Unmarshal(marshal(s.View(game.Learner)), &decoded), json.Unmarshal(marshal(facts), &decoded))
		if err := errors.Join(err, step.After.Check()); err != nil {
			return nil, err
		}
		factsByStep[step.ID], events = decoded, nil
		for _, move := range step.Moves {
			events = append(events, game.EventsFor(move.Events, game.Learner)...)
		}
	}
	return factsByStep, nil
}

func lookUp(value any, path []string) any {
	if len(path) == 0 {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		return lookUp(value[path[0]], path[1:])
	case []any:
		if i, err := strconv.Atoi(path[0]); err == nil && i < len(value) {
			return lookUp(value[i], path[1:])
		}
		var all []any
		for _, item := range value {
			if members, _ := item.(map[string]any); slices.Contains(slices.Collect(maps.Values(members)), any(path[0])) {
				return lookUp(item, path[1:])
			}
			all = append(all, lookUp(item, path))
		}
		return all
	}
	return nil
}

func asText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		var words []string
		for _, item := range value {
			words = append(words, strings.Fields(asText(item))...)
		}
		return strings.Join(words, " ")
	}
	return fmt.Sprint(value)
}
