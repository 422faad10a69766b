package game

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

// Learner is the seat of whoever takes a lesson.
const Learner Seat = 0

// LessonID names a lesson within its game.
type LessonID string

// StepID names a step within its lesson. The client keeps the step's words under it.
type StepID string

// Lesson is a position and what both sides play from it. The generator is part
// of the position, so a lesson goes the same way every time.
type Lesson struct {
	ID       LessonID     `json:"-"`
	Steps    []LessonStep `json:"steps"`
	Position Position     `json:"position"`
}

// LessonStep is one thing that the learner is told, and what is played next.
type LessonStep struct {
	ID StepID `json:"id"`
	// Play is the learner's move or batch. Without one, the step is only read.
	Play string `json:"play,omitempty"`
	// Replies follow it, each by the first other seat that is to act.
	Replies []string `json:"replies,omitempty"`
}

// PlayedStep is a step of a lesson, the state in which it is shown, and the state that its moves lead to.
type PlayedStep struct {
	LessonStep
	Before, After State
	Moves         []PlayedMove
}

// PlayedMove is a move of a lesson, and what it led to.
type PlayedMove struct {
	Seat Seat
	Outcome
}

// EmbeddedLessons returns a function that reads the files lessons/ID.json when
// it is first called, and panics at a flaw in one.
func EmbeddedLessons(files fs.FS, ids ...LessonID) func() []Lesson {
	return sync.OnceValue(func() []Lesson {
		lessons := make([]Lesson, len(ids))
		for i, id := range ids {
			text, err := fs.ReadFile(files, "lessons/"+string(id)+".json")
			if err == nil {
				err = Decode(text, &lessons[i])
			}
			if err != nil {
				panic(fmt.Errorf("lesson %s: %w", id, err))
			}
			lessons[i].ID = id
		}
		return lessons
	})
}

// LessonsOf lists a game's lessons, if it has any.
func LessonsOf(g *Definition) []Lesson {
	if g.Lessons != nil {
		return g.Lessons()
	}
	return nil
}

// FindLesson returns a game's lesson, or an error that lists the others.
func FindLesson(g *Definition, id LessonID) (Lesson, error) {
	var ids []string
	for _, lesson := range LessonsOf(g) {
		if lesson.ID == id {
			return lesson, nil
		}
		ids = append(ids, string(lesson.ID))
	}
	return Lesson{}, Errorf("no-lesson", "%s has no lesson %s", g.Info.ID, Quote(string(id))).Among(ids)
}

// Run plays the whole lesson, and returns the match as it began. A failure is the lesson's fault and never a user's,
// so it is no [Error].
func (l Lesson) Run(g *Definition) (start Match, steps []PlayedStep, err error) {
	if start, err = (Library{g}).Load(l.Position); err != nil {
		return start, nil, fmt.Errorf("lesson %s: %s", l.ID, err.Error())
	}
	s := start.State
	for _, step := range l.Steps {
		played := PlayedStep{LessonStep: step, Before: s}
		for i, move := range slices.Concat([]string{step.Play}, step.Replies) {
			seat := Learner
			if i > 0 {
				seat = (s.ToAct() &^ Only(Learner)).First()
			} else if move == "" {
				continue
			}
			outcome, err := Play(s, seat, move)
			if err != nil {
				return start, nil, fmt.Errorf("lesson %s: step %s, move %q: %s", l.ID, step.ID, move, err.Error())
			}
			played.Moves, s = append(played.Moves, PlayedMove{seat, outcome}), outcome.State
		}
		played.After = s
		steps = append(steps, played)
	}
	return start, steps, nil
}
