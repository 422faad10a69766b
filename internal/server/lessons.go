package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/table"
)

// AtLesson names a lesson in a route.
type AtLesson struct {
	Game   game.ID       `path:"game"`
	Lesson game.LessonID `path:"lesson"`
}

// LessonPreviewRequest is moves to try at one step of a lesson.
type LessonPreviewRequest struct {
	Step game.StepID `json:"step"`
	Move string      `json:"move"`
}

func (s *Server) addLessonRoutes() {
	route(s, huma.Operation{
		OperationID: "listLessons", Method: http.MethodGet, Path: "/games/{game}/lessons", Summary: "A game's lessons, the first game first",
	}, func(_ context.Context, in *struct {
		Game game.ID `path:"game"`
	},
	) (*reply[[]table.LessonSummary], error) {
		g, err := s.Games.Find(in.Game)
		if err != nil {
			return nil, game.Errorf(codeNoGame, "%v", err)
		}
		return replyWith(table.LessonsOf(g))
	})

	route(s, huma.Operation{
		OperationID: "getLessonScript", Method: http.MethodGet, Path: "/games/{game}/lessons/{lesson}/script", Middlewares: s.limited(creating),
		Summary: "A whole lesson: each step with its move, the other legal ones and what follows; stores nothing",
	}, func(_ context.Context, in *AtLesson) (*reply[table.Script], error) {
		g, lesson, err := s.lesson(*in)
		if err != nil {
			return nil, err
		}
		return replyWith(table.ScriptOf(g, lesson))
	})

	route(s, huma.Operation{
		OperationID: "previewLesson", Method: http.MethodPost, Path: "/games/{game}/lessons/{lesson}/preview",
		Summary: "What would follow moves that are not final, at one step of a lesson",
	}, func(_ context.Context, in *struct {
		AtLesson
		Body LessonPreviewRequest
	},
	) (*reply[table.Glimpse], error) {
		g, lesson, err := s.lesson(in.AtLesson)
		if err != nil {
			return nil, err
		}
		return replyWith(table.PreviewLesson(g, lesson, in.Body.Step, in.Body.Move))
	})
}

func (s *Server) lesson(at AtLesson) (*game.Definition, game.Lesson, error) {
	g, err := s.Games.Find(at.Game)
	if err != nil {
		return nil, game.Lesson{}, game.Errorf(codeNoGame, "%v", err)
	}
	lesson, err := game.FindLesson(g, at.Lesson)
	return g, lesson, err
}
