package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const codeNoSuchHelp game.Code = "no-such-help"

// maxTypedBody leaves room for one typed text of the largest size, with its line ends escaped.
const maxTypedBody = 2 * sheet.MaxSize

// tallying allows for a request at each tap.
var tallying = quota{"pads or journals", 600, 200}

// PadRequest is the sheets of one table.
type PadRequest struct {
	Sheets []string `json:"sheets" doc:"One for each side, in the notation of tablee score."`
}

// CompanionRequest is all that a companion has been told.
type CompanionRequest struct {
	Journal string `json:"journal" doc:"One entry a line."`
}

type forGame[Body any] struct {
	Game game.ID `path:"game"`
	Body Body
}

// addPadRoutes adds the help for a physical table, none of which stores anything.
func (s *Server) addPadRoutes() {
	route(s, huma.Operation{
		OperationID: "scorePad", Method: http.MethodPost, Path: "/games/{game}/pad", MaxBodyBytes: maxTypedBody, Middlewares: s.limited(tallying),
		Summary: "Score the sheets of a game played on cardboard, with the caller's box, and name the winner",
	}, func(ctx context.Context, in *forGame[PadRequest]) (*reply[game.Pad], error) {
		scorer, err := helpFor(s, in.Game, "score pad", func(g *game.Definition) *game.PadSpec { return g.Pad })
		if err != nil {
			return nil, err
		}
		sheets := make([][]byte, len(in.Body.Sheets))
		for i, text := range in.Body.Sheets {
			sheets[i] = []byte(text)
		}
		source, _, err := s.Store.Box(ctx, identityOf(ctx).guest.ID)
		if err != nil {
			return nil, err
		}
		if !source.Holds(in.Game) {
			source = s.Box
		}
		return replyWith(scorer.Score(sheets, source.Of(in.Game)))
	})

	route(s, huma.Operation{
		OperationID: "accompany", Method: http.MethodPost, Path: "/games/{game}/companion", MaxBodyBytes: maxTypedBody, Middlewares: s.limited(tallying),
		Summary: "Play the rules' own side of a solo game on cardboard, from a journal of what was seen",
	}, func(_ context.Context, in *forGame[CompanionRequest]) (*reply[game.Briefing], error) {
		companion, err := helpFor(s, in.Game, "solo companion", func(g *game.Definition) *game.CompanionSpec { return g.Companion })
		if err != nil {
			return nil, err
		}
		return replyWith(companion.Accompany([]byte(in.Body.Journal)))
	})
}

func helpFor[Help any](s *Server, id game.ID, name string, part func(*game.Definition) *Help) (help *Help, err error) {
	g, err := s.Games.Find(id)
	if err != nil {
		return help, game.Errorf(codeNoGame, "%v", err)
	}
	if help = part(g); help == nil {
		return help, game.Errorf(codeNoSuchHelp, "%s has no %s", id, name)
	}
	return help, nil
}

// helpShapes lists the types that a game's pad and companion send.
func helpShapes(g *game.Definition) (shapes []any) {
	if g.Pad != nil {
		shapes = append(shapes, g.Pad.Shape)
	}
	if g.Companion != nil {
		shapes = append(shapes, g.Companion.Shape)
	}
	return shapes
}
