package api

import (
	"context"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/review"
	"tablee/internal/study"
)

// AnalysisRequest is a position on the analysis board, and the seat from which it is seen.
type AnalysisRequest struct {
	Position game.Position `json:"position" doc:"With its content."`
	Seat     int           `json:"seat" minimum:"0" maximum:"4"`
	DealtFor *int          `json:"dealt_for,omitempty" minimum:"0" maximum:"4" doc:"First deal anew all that this seat cannot know."`
}

// BoardRequest asks to be shown a position.
type BoardRequest struct {
	AnalysisRequest
	Open    bool   `json:"open,omitempty" doc:"Show every secret."`
	Preview string `json:"preview,omitempty" doc:"Moves that are not final, to be played first."`
}

// AnalysisMoveRequest asks where a move leads.
type AnalysisMoveRequest struct {
	AnalysisRequest
	Move string `json:"move"`
}

// GuessRequest is a move that is put forward in the place of a review's mistake.
type GuessRequest struct {
	AnalysisMoveRequest
	Better string `json:"better"`
	Played string `json:"played"`
}

// Graded is the coach's answer to a guess.
type Graded struct {
	Grade coach.Grade `json:"grade" enum:"unfinished,as-good,worse" doc:"An unfinished action is sent again with its next moves."`
}

func (r AnalysisRequest) open(games game.Library) (study.Analysis, error) {
	var dealtFor *game.Seat
	if r.DealtFor != nil {
		dealtFor = new(game.Seat(*r.DealtFor))
	}
	return study.Open(games, r.Position, game.Seat(r.Seat), dealtFor)
}

// analysisRoute adds a route that works on a position which comes with the request, and stores nothing.
func analysisRoute[Request interface {
	open(game.Library) (study.Analysis, error)
}, Answer any](a *API, e endpoint, handle func(context.Context, study.Analysis, Request) (Answer, error)) {
	route(a, e.upTo(maxTableBody), func(ctx context.Context, in *body[Request]) (answer Answer, err error) {
		at, err := in.Body.open(a.Games)
		if err != nil {
			return answer, err
		}
		return handle(ctx, at, in.Body)
	})
}

func analysisRoutes(a *API) {
	analysisRoute(a, on("POST /analysis/board", "showPosition", "A position's view, moves and plans").costs(CostAnalysis),
		func(_ context.Context, at study.Analysis, r BoardRequest) (study.Board, error) {
			if r.Preview != "" {
				return at.Preview(r.Preview, r.Open)
			}
			return at.Board(r.Open), nil
		})

	analysisRoute(a, on("POST /analysis/move", "playPosition", "Play a move on a position").costs(CostAnalysis),
		func(_ context.Context, at study.Analysis, r AnalysisMoveRequest) (study.Transition, error) {
			return at.Play(r.Move)
		})

	analysisRoute(a, on("POST /analysis/lines", "getLines", "The coach's best lines, on what the seat knows").costs(CostSearch),
		func(ctx context.Context, at study.Analysis, _ AnalysisRequest) ([]review.BestLine, error) {
			return a.Coach.Lines(ctx, at.Match, at.Seat)
		})

	analysisRoute(a, on("POST /analysis/guess", "gradeGuess", "Whether a move is as good as a review's better one").costs(CostSearch),
		func(ctx context.Context, at study.Analysis, r GuessRequest) (Graded, error) {
			grade, err := a.Coach.Grade(ctx, at.Match.State, at.Seat, r.Move, r.Better, r.Played)
			return Graded{grade}, err
		})
}
