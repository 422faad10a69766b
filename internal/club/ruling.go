package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tablee/internal/game"
	"tablee/internal/table"
)

// PairingRequest is an organiser's ruling on a pairing.
type PairingRequest struct {
	CorrectionRequest
	Again bool `json:"again,omitempty" doc:"The game is void, and its players get a new table with a new deal. Not in a duplicate league."`
}

// Correct gives a pairing the result that an organiser rules, whether or not it has one. Pairings count from 1.
func (ls Leagues) Correct(
	ctx context.Context, id LeagueID, guest table.GuestID, number int, asked PairingRequest,
) (LeagueDetails, error) {
	return ls.change(ctx, id, guest, func(d *draft, l *League, me Member) error {
		switch {
		case !me.Organiser:
			return errNotOrganiser
		case number < 1 || number > len(l.Pairings):
			return errNoPairing
		}
		r := leagueChange{d, d.edit(l), ls.tables}
		p := &r.league.Pairings[number-1]
		asked.Void = asked.Void || asked.Again
		if err := r.rule(p, me, asked.CorrectionRequest); err != nil || !asked.Again {
			return err
		}
		return r.playAgain(p)
	})
}

func (r leagueChange) rule(p *Pairing, by Member, asked CorrectionRequest) error {
	if p.Result != 0 {
		return r.correct(p.Result, by, asked)
	}
	result, err := r.corrected(r.league.blankResult(*p, FromOrganiser, r.now), by, asked)
	if err == nil {
		p.Result = r.addResult(result)
		r.tellOf(p.Result)
	}
	return err
}

// playAgain replaces a pairing's table, as a member needs whose seat there went with their lost device.
func (r leagueChange) playAgain(p *Pairing) error {
	l := r.league
	if l.Status == table.Over && r.isSettled(l.Rounds, false) { // its last result has ended it, and not an organiser
		l.Status = table.Playing
	}
	if l.Status != table.Playing || l.Format == Duplicate || p.Round > l.Round {
		return game.Errorf("cannot-play-again", "only a game of an open round can be played again, and none of a duplicate league")
	}
	if p.hasOpenTable() {
		l.Replaced = append(l.Replaced, p.Table)
	}
	r.result(p.Result).Replaced = true // the ruling has just made this copy
	limit := checkLimit(len(p.Earlier), MaxCorrections, "corrections")
	*p = Pairing{Round: p.Round, Players: p.Players, Earlier: append(slices.Clip(p.Earlier), p.Result)}
	return cmp.Or(limit, r.open(p, r.tables.Seeds(fmt.Append(nil, l.Name, p.Earlier))))
}
