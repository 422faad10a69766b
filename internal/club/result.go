package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/cardboard"
	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// ResultID numbers a club's results, from 1, as they come in.
type ResultID int

// Source says where a result came from.
type Source string

// The sources.
const (
	FromTable     Source = "table"
	FromCardboard Source = "cardboard"
	FromWalkover  Source = "walkover" // too few of a pairing's players were left to make a table
	FromOrganiser Source = "organiser"
)

// Result is one game of a club. It is copied to be changed. Its JSON form is a stored format, which holds no member's name.
type Result struct {
	ID     ResultID  `json:"id"`
	Game   game.ID   `json:"game"`
	Source Source    `json:"source"`
	Played time.Time `json:"played"`
	Table  table.ID  `json:"table,omitempty"`
	League LeagueID  `json:"league,omitempty"`
	// Rated was settled before the game began, and never changes.
	Rated bool `json:"rated,omitempty"`
	Outcome
	// Author, Key and Date are those of a game saved from cardboard.
	Author MemberID      `json:"author,omitempty"`
	Key    cardboard.Key `json:"key,omitempty"`
	Date   string        `json:"date,omitempty"`

	Disputes    []Remark     `json:"disputes,omitempty"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Outcome is the part of a result that can be corrected.
type Outcome struct {
	Players []Placing `json:"players"`
	Void    bool      `json:"void,omitempty"`
}

// Placing is how one player did.
type Placing struct {
	Member MemberID `json:"member,omitempty" doc:"Absent for someone who is not in the club."`
	// Name is stored only for someone who is not a member.
	Name    string `json:"name,omitempty" doc:"Absent for someone whose data has been deleted."`
	Score   *int   `json:"score,omitempty" doc:"Absent if the game was not played out."`
	Place   int    `json:"place" doc:"1 is first, and ties share a place."`
	Forfeit bool   `json:"forfeit,omitempty" doc:"They ran out of time, resigned or had withdrawn."`
}

// Remark is a member's reason for disputing or correcting a result.
type Remark struct {
	By     MemberID  `json:"by"`
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
}

// Correction is an organiser's ruling on a result.
type Correction struct {
	Remark
	// Before is nil if the pairing had no result.
	Before *Outcome `json:"before,omitempty"`
}

// counts says whether a result goes into standings and ratings. A disputed one waits for an organiser.
func (r *Result) counts() bool { return !r.Void && len(r.Disputes) == 0 }

func (r *Result) hasPlayer(id MemberID) bool {
	return slices.ContainsFunc(r.Players, func(p Placing) bool { return p.Member == id })
}

// Results is each club's results, and the ratings that follow from them.
type Results struct{ *keeper }

// addResult numbers a result, and adds it to the change.
func (d *draft) addResult(r *Result) ResultID {
	r.ID = ResultID(len(d.before.results) + 1)
	for _, earlier := range d.change.Results {
		r.ID = max(r.ID, earlier.ID+1)
	}
	d.change.Results = append(d.change.Results, r)
	return r.ID
}

// checkRoom refuses what would lead to more results. Games that have begun are still taken in.
func (s *state) checkRoom() error { return checkLimit(len(s.results), MaxResults, "results") }

// resultOf reads the result of a club's table. It is nil while the game is undecided, or if it was abandoned.
func resultOf(t *table.Table) *Result {
	if t.Result == nil && !table.Conceded(t) {
		return nil
	}
	terms := t.Progress.Terms
	r := &Result{
		Game: t.Setup.Game, Source: FromTable, Played: t.Updated.UTC(), Table: t.ID, League: LeagueID(terms.League),
		Rated: terms.Rated && t.Deal == "",
	}
	for seat, member := range terms.Members {
		p := Placing{Member: MemberID(member), Place: 1, Forfeit: t.Progress.Forfeits().Has(game.Seat(seat))}
		if !table.Conceded(t) { // or else the game may be going on, and its scores secret
			p.Score, p.Place = new(t.Result.Scores[seat]), t.Result.Places[seat]
		}
		r.Players = append(r.Players, p)
	}
	rankForfeitsLast(r.Players)
	return r
}

// rankForfeitsLast numbers the places from 1, with all who forfeited sharing the last.
func rankForfeitsLast(players []Placing) {
	places := game.Rank(players, func(a, b Placing) int {
		switch {
		case a.Forfeit && b.Forfeit:
			return 0
		case a.Forfeit:
			return -1
		case b.Forfeit:
			return 1
		}
		return b.Place - a.Place
	})
	for i := range players {
		players[i].Place = places[i]
	}
}

// collect takes in the result of a table that no league made, once.
func (r Results) collect(ctx context.Context, t *table.Table) error {
	_, err := r.update(ctx, byCode(t.Progress.Terms.Club), func(d *draft) error {
		known := slices.ContainsFunc(d.before.results, func(r *Result) bool { return r.Table == t.ID })
		if result := resultOf(t); result != nil && !known {
			d.addResult(result)
		}
		return nil
	})
	return err
}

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
	if err == nil {
		result, err = d.corrected(*result, by, asked)
	}
	d.change.Results = append(d.change.Results, result)
	d.tellOf(id)
	return err
}

// mayDispute holds for the players of a game on cardboard, until an organiser has ruled on it.
func (r *Result) mayDispute(id MemberID) bool {
	return r.Source == FromCardboard && r.hasPlayer(id) && len(r.Corrections) == 0
}

// Dispute sets a result aside until an organiser rules on it. With no reason, it takes the member's dispute back.
func (r Results) Dispute(ctx context.Context, code string, guest table.GuestID, id ResultID, reason *string) (ClubResult, error) {
	return showResult(guest, id)(r.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		stored, err := d.before.result(id)
		if err != nil || !stored.mayDispute(me.ID) {
			return cmp.Or(err, error(errNotYours))
		}
		result := *stored
		result.Disputes = slices.DeleteFunc(slices.Clone(result.Disputes), func(other Remark) bool { return other.By == me.ID })
		if reason != nil {
			dispute := Remark{By: me.ID, At: d.now}
			dispute.Reason, err = usertext.Line(*reason, "reason", maxReason)
			result.Disputes = append(result.Disputes, dispute)
			d.tellOf(id)
		}
		d.change.Results = append(d.change.Results, &result)
		return err
	}))
}
