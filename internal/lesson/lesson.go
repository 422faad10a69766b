// Package lesson plays a game's lessons through today's rules. A lesson needs no table, and stores nothing.
package lesson

import (
	"fmt"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// LessonSummary says what a lesson is played with.
type LessonSummary struct {
	ID game.LessonID `json:"id"`
	game.Setup
}

// Script is a whole lesson as its learner, in seat 0, sees it.
type Script struct {
	LessonSummary
	View   any          `json:"view" doc:"Before the first step, in the game's View schema."`
	Steps  []ScriptStep `json:"steps"`
	Result *game.Result `json:"result,omitempty" doc:"Absent if the lesson stops before the game ends."`
}

// ScriptStep is one thing that the learner is told, and what is played next.
type ScriptStep struct {
	ID     game.StepID   `json:"id"`
	Play   *table.Advice `json:"play,omitempty" doc:"What the learner is to play. Without it, the step is only read."`
	Moves  []game.Offer  `json:"moves" doc:"All that the rules allow instead; empty in a step that is only read."`
	Plans  []game.Offer  `json:"plans"`
	Frames []table.Frame `json:"frames" doc:"The learner's move, if any, then the replies."`
}

// LessonPreview is what would follow moves that are not final.
type LessonPreview struct {
	View  any          `json:"view"`
	Moves []game.Offer `json:"moves"`
	Plans []game.Offer `json:"plans"`
}

// List lists a game's lessons; it is never nil.
func List(g *game.Definition) ([]LessonSummary, error) {
	summaries := []LessonSummary{}
	for _, lesson := range game.LessonsOf(g) {
		setup, err := g.Info.Setup(lesson.Position.Players, lesson.Position.Options)
		if err != nil {
			return nil, fmt.Errorf("lesson %s: %s", lesson.ID, err.Error())
		}
		summaries = append(summaries, LessonSummary{lesson.ID, setup})
	}
	return summaries, nil
}

// Play plays a whole lesson.
func Play(g *game.Definition, lesson game.Lesson) (Script, error) {
	start, steps, err := lesson.Run(g)
	if err != nil {
		return Script{}, err
	}
	script := Script{LessonSummary: LessonSummary{lesson.ID, start.Setup.WithoutContent()}, View: start.State.View(game.Learner)}
	var seq record.Seq
	for _, step := range steps {
		shown := ScriptStep{ID: step.ID, Moves: []game.Offer{}, Plans: []game.Offer{}, Frames: []table.Frame{}}
		if step.Play != "" {
			shown.Play = new(table.AdviceOf(step.Before, game.Learner, step.Play))
			shown.Moves, shown.Plans = game.Offers(step.Before, game.Learner)
		}
		for _, move := range step.Moves {
			seq++
			entry := table.LogEntryOf(record.Step{Seq: seq, Kind: record.Move, Seat: move.Seat, Events: move.Events}, game.Learner)
			shown.Frames = append(shown.Frames, table.Frame{LogEntry: entry, View: move.State.View(game.Learner)})
		}
		script.Steps, script.Result = append(script.Steps, shown), game.ResultOf(step.After)
	}
	return script, nil
}

// Preview shows what would follow the learner's moves at a step, if they are not final.
func Preview(g *game.Definition, lesson game.Lesson, at game.StepID, move string) (LessonPreview, error) {
	state, err := stateAt(g, lesson, at)
	if err != nil {
		return LessonPreview{}, err
	}
	outcome, err := game.Play(state, game.Learner, move)
	if err != nil {
		return LessonPreview{}, err
	}
	if outcome.Finality.Final() {
		return LessonPreview{}, table.ErrPreviewFinal(move)
	}
	preview := LessonPreview{View: outcome.State.View(game.Learner)}
	preview.Moves, preview.Plans = game.Offers(outcome.State, game.Learner)
	return preview, nil
}

// stateAt gives the state in which a step is shown.
func stateAt(g *game.Definition, lesson game.Lesson, at game.StepID) (game.State, error) {
	_, steps, err := lesson.Run(g)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, step := range steps {
		if step.ID == at {
			return step.Before, nil
		}
		ids = append(ids, string(step.ID))
	}
	return nil, game.Errorf("unknown-step", "the lesson %s has no step %s", lesson.ID, game.Quote(string(at))).Among(ids)
}
