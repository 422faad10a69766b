package club

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/cardboard"
	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// CorrectionRequest is an organiser's ruling on a result. With neither scores nor void, it confirms the result as it is.
type CorrectionRequest struct {
	Reason string                  `json:"reason" doc:"Up to 200 characters, which every member can read."`
	Scores []CorrectedScoreRequest `json:"scores,omitempty" maxItems:"5" doc:"One for each player, in their order."`
	Void   bool                    `json:"void,omitempty" doc:"The game counts for nobody."`
}

// CorrectedScoreRequest is how one player did, as an organiser rules.
type CorrectedScoreRequest struct {
	cardboard.ScoreRequest
	Forfeit bool `json:"forfeit,omitempty"`
}

// corrected returns a result after a ruling, which ends any dispute. A result with no id is one that the ruling makes.
func (d *draft) corrected(r Result, by Member, asked CorrectionRequest) (*Result, error) {
	reason, err := usertext.Line(asked.Reason, "reason", maxReason)
	if err := cmp.Or(err, checkLimit(len(r.Corrections), MaxCorrections, "corrections")); err != nil {
		return nil, err
	}
	correction := Correction{Remark: Remark{By: by.ID, At: d.now, Reason: reason}}
	if r.ID != 0 {
		correction.Before = new(r.Outcome)
	}
	r.Corrections, r.Disputes = append(slices.Clip(r.Corrections), correction), nil
	switch {
	case asked.Void:
		r.Void = true
	case len(asked.Scores) == len(r.Players):
		r.Players, r.Void = slices.Clone(r.Players), false
		scores := make([]cardboard.ScoreRequest, len(r.Players))
		for i, score := range asked.Scores {
			scores[i], r.Players[i].Forfeit = score.ScoreRequest, score.Forfeit
		}
		for i, place := range cardboard.Places(scores) {
			r.Players[i].Score, r.Players[i].Place = new(scores[i].Score), place
		}
		rankForfeitsLast(r.Players)
	case len(asked.Scores) > 0 || r.ID == 0:
		return nil, game.Errorf("bad-players", "the game has %d players, so give as many scores, or make it void", len(r.Players))
	}
	return &r, nil
}

// Correct changes a result, in the open.
func (r Results) Correct(ctx context.Context, code string, guest table.GuestID, id ResultID, asked CorrectionRequest) (ClubResult, error) {
	return showResult(guest, id)(r.asOrganiser(ctx, byCode(code), guest, func(d *draft, me Member) error {
		return d.correct(id, me, asked)
	}))
}

func (d *draft) correct(id ResultID, by Member, asked CorrectionRequest) error {
	result, err := d.before.result(id)
	if err != nil {
		return err
	}
	if result.Replaced {
		return game.Errorf("result-replaced", "this game was played again; correct the result of the new one")
	}
	d.runLeague(result.League) // which a dispute may have held up
	d.tellOf(id)
	result, err = d.corrected(*result, by, asked)
	d.change.Results = append(d.change.Results, result)
	return err
}
