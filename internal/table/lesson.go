package table

import (
	"fmt"

	"tablee/internal/game"
	"tablee/internal/record"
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
	ID     game.StepID  `json:"id"`
	Play   *Advice      `json:"play,omitempty" doc:"What the learner is to play. Without it, the step is only read."`
	Moves  []game.Offer `json:"moves" doc:"All that the rules allow instead; empty in a step that is only read."`
	Plans  []game.Offer `json:"plans"`
	Frames []Frame      `json:"frames" doc:"The learner's move, if any, then the replies."`
}

// Glimpse is what would follow moves that are not final.
type Glimpse struct {
	View  any          `json:"view"`
	Moves []game.Offer `json:"moves"`
	Plans []game.Offer `json:"plans"`
}

// openLesson loads a lesson's position. A failure is no refusal of the caller.
func openLesson(g *game.Definition, lesson game.Lesson) (game.Match, error) {
	match, err := game.Library{g}.Load(lesson.Position)
	if err != nil {
		return match, fmt.Errorf("lesson %s: %s", lesson.ID, err.Error())
	}
	return match, nil
}

// LessonsOf lists a game's lessons; it is never nil.
func LessonsOf(g *game.Definition) ([]LessonSummary, error) {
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

// ScriptOf plays a lesson through today's rules. It needs no table and stores nothing.
func ScriptOf(g *game.Definition, lesson game.Lesson) (Script, error) {
	match, err := openLesson(g, lesson)
	if err != nil {
		return Script{}, err
	}
	state, seq := match.State, record.Seq(0)
	script := Script{LessonSummary: LessonSummary{lesson.ID, match.Setup.Bare()}, View: state.View(game.Learner)}
	for _, step := range lesson.Steps {
		played, after, err := step.Run(state)
		if err != nil {
			return Script{}, fmt.Errorf("lesson %s: %w", lesson.ID, err)
		}
		shown := ScriptStep{ID: step.ID, Moves: []game.Offer{}, Plans: []game.Offer{}, Frames: []Frame{}}
		if step.Play != "" {
			shown.Play = new(spell(state, game.Learner, step.Play))
			shown.Moves, shown.Plans = game.Offers(state, game.Learner)
		}
		for _, move := range played {
			seq++
			entry := LogEntry{Heading: Heading{Seq: seq, Kind: record.Move, Seat: move.Seat}, Events: game.EventsFor(move.Events, game.Learner)}
			shown.Frames = append(shown.Frames, Frame{LogEntry: entry, View: move.State.View(game.Learner)})
		}
		script.Steps, state = append(script.Steps, shown), after
	}
	script.Result = game.ResultOf(state)
	return script, nil
}

// PreviewLesson shows what would follow the learner's moves at a step, if they are not final.
func PreviewLesson(g *game.Definition, lesson game.Lesson, at game.StepID, move string) (Glimpse, error) {
	state, err := stateAt(g, lesson, at)
	if err != nil {
		return Glimpse{}, err
	}
	outcome, err := game.Play(state, game.Learner, move)
	if err != nil {
		return Glimpse{}, err
	}
	if outcome.Finality.Final() {
		return Glimpse{}, game.Errorf("preview-final", "%s is final, so it cannot be previewed", game.Quote(move))
	}
	glimpse := Glimpse{View: outcome.State.View(game.Learner)}
	glimpse.Moves, glimpse.Plans = game.Offers(outcome.State, game.Learner)
	return glimpse, nil
}

// stateAt plays a lesson up to the start of a step.
func stateAt(g *game.Definition, lesson game.Lesson, at game.StepID) (game.State, error) {
	match, err := openLesson(g, lesson)
	if err != nil {
		return nil, err
	}
	state, ids := match.State, []string{}
	for _, step := range lesson.Steps {
		if step.ID == at {
			return state, nil
		}
		if _, state, err = step.Run(state); err != nil {
			return nil, fmt.Errorf("lesson %s: %w", lesson.ID, err)
		}
		ids = append(ids, string(step.ID))
	}
	return nil, game.Errorf("unknown-step", "the lesson %s has no step %s", lesson.ID, game.Quote(string(at))).Among(ids)
}
