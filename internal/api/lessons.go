package api

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/lesson"
)

// AtLesson names a lesson.
type AtLesson struct {
	AtGame
	Lesson game.LessonID `path:"lesson"`
}

// LessonPreviewRequest is moves to try at one step of a lesson.
type LessonPreviewRequest struct {
	Step game.StepID `json:"step"`
	Move string      `json:"move"`
}

type lessonPreviewInput struct {
	AtLesson
	Body LessonPreviewRequest
}

func lessonRoutes(a *API) {
	route(a, on("GET /games/{game}/lessons", "listLessons", "A game's lessons, the first game first"),
		func(_ context.Context, in *AtGame) ([]lesson.LessonSummary, error) {
			g, err := in.find(a.Games)
			if err != nil {
				return nil, err
			}
			return lesson.List(g)
		})

	route(a, on("GET /games/{game}/lessons/{lesson}/script", "getLessonScript", "A whole lesson: each step, its moves and what follows").
		costs(CostCreate).inBulk(),
		func(_ context.Context, in *AtLesson) (lesson.Script, error) {
			g, found, err := in.findLesson(a.Games)
			if err != nil {
				return lesson.Script{}, err
			}
			return lesson.Play(g, found)
		})

	route(a, on("POST /games/{game}/lessons/{lesson}/preview", "previewLesson", "What would follow moves that are not final, in a lesson"),
		func(_ context.Context, in *lessonPreviewInput) (lesson.LessonPreview, error) {
			g, found, err := in.findLesson(a.Games)
			if err != nil {
				return lesson.LessonPreview{}, err
			}
			return lesson.Preview(g, found, in.Body.Step, in.Body.Move)
		})
}

func (at AtLesson) findLesson(games game.Library) (g *game.Definition, found game.Lesson, err error) {
	if g, err = at.find(games); err == nil {
		found, err = game.FindLesson(g, at.Lesson)
	}
	return g, found, err
}
