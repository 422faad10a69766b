package api

import (
	"context"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/sheet"
)

// maxTypedBody leaves room for one typed text of the largest size, with its line ends escaped.
const maxTypedBody = 2 * sheet.MaxSize

// PadRequest is the sheets of one table.
type PadRequest struct {
	Sheets []string `json:"sheets" doc:"One for each side, in the notation of tablee score."`
}

// CompanionRequest is all that a companion has been told.
type CompanionRequest struct {
	Journal string `json:"journal" doc:"One entry a line."`
}

// Decoded is a typed file's text.
type Decoded struct {
	Text string `json:"text"`
}

// padRoutes adds the help for a game on cardboard, none of which stores anything.
func padRoutes(a *API) {
	route(a, on("POST /games/{game}/pad", "scorePad", "Score the sheets of a game on cardboard, with the caller's box, and rank them").
		costs(CostScore).upTo(maxTypedBody),
		func(ctx context.Context, in *forGame[PadRequest]) (game.Pad, error) {
			g, err := in.find(a.Games)
			if err == nil && g.Pad == nil {
				err = game.Errorf("no-such-help", "%s has no score pad", in.Game)
			}
			var source box.Box
			if err == nil {
				source, _, err = a.Boxes.Pick(ctx, IdentityOf(ctx).Guest.ID, in.Game)
			}
			if err != nil {
				return game.Pad{}, err
			}
			var sheets [][]byte
			for _, text := range in.Body.Sheets {
				sheets = append(sheets, []byte(text))
			}
			return g.Pad.Score(sheets, source.Of(in.Game))
		})

	route(a, on("POST /games/{game}/companion", "accompany", "Play the rules' own side of a solo game on cardboard, from a journal").
		costs(CostScore).upTo(maxTypedBody),
		func(_ context.Context, in *forGame[CompanionRequest]) (game.Briefing, error) {
			g, err := in.find(a.Games)
			if err == nil && g.Companion == nil {
				err = game.Errorf("no-such-help", "%s has no solo companion", in.Game)
			}
			if err != nil {
				return game.Briefing{}, err
			}
			return g.Companion.Run([]byte(in.Body.Journal))
		})

	route(a, on("POST /decode", "decode", "The text of a typed file, whichever encoding it was saved in").
		costs(CostCheckBox).upTo(maxBoxBody),
		func(_ context.Context, in *struct{ RawBody []byte }) (Decoded, error) {
			return Decoded{sheet.Decode(in.RawBody)}, nil
		})
}
