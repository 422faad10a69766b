package club

import (
	"context"
	"slices"
	"time"

	"tablee/internal/cardboard"
	"tablee/internal/game"
	"tablee/internal/table"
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
	// Replaced is set on a void result whose pairing was played again.
	Replaced bool `json:"replaced,omitempty"`

	// Author, Key, Date and Entered are those of a game saved from cardboard.
	Author  MemberID      `json:"author,omitempty"`
	Key     cardboard.Key `json:"key,omitempty"`
	Date    string        `json:"date,omitempty"`
	Entered time.Time     `json:"entered,omitzero"`
	// Repeat is a second entry of the same game, which gave it to a league.
	Repeat Entry `json:"repeat,omitzero"`

	Disputes    []Remark     `json:"disputes,omitempty"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Entry is who saved a game, and the key of their own copy.
type Entry struct {
	Author MemberID      `json:"author"`
	Key    cardboard.Key `json:"key"`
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

// hasScores is false for a game that was awarded. An organiser must type scores beside a forfeit, but they mean nothing.
func (r *Result) hasScores() bool {
	return !r.isAwarded() && !slices.ContainsFunc(r.Players, func(p Placing) bool { return p.Score == nil })
}

// isAwarded holds for a forfeit that no table saw.
func (r *Result) isAwarded() bool {
	atNoTable := r.Source == FromWalkover || r.Source == FromOrganiser
	return atNoTable && slices.ContainsFunc(r.Players, func(p Placing) bool { return p.Forfeit })
}

func (r *Result) isRated() bool { return r.Rated && !r.isAwarded() }

// ForgetReasons blanks the reasons that a member gave, once their data is deleted, and reports whether there were any.
// It is for a result that has just been read from the store, and is shared with nobody.
func (r *Result) ForgetReasons(id MemberID) (changed bool) {
	blank := func(remark *Remark) {
		if remark.By == id {
			remark.Reason, changed = "", true
		}
	}
	for i := range r.Disputes {
		blank(&r.Disputes[i])
	}
	for i := range r.Corrections {
		blank(&r.Corrections[i].Remark)
	}
	return changed
}

func (r *Result) hasPlayer(id MemberID) bool {
	return slices.ContainsFunc(r.Players, func(p Placing) bool { return p.Member == id })
}

// Results is each club's results, and the ratings that follow from them.
type Results struct{ *repository }

// addResult numbers a result, and adds it to the change.
func (d *draft) addResult(r *Result) ResultID {
	r.ID = ResultID(len(d.before.results) + 1)
	for _, earlier := range d.change.Results {
		r.ID = max(r.ID, earlier.ID+1)
	}
	d.change.Results = append(d.change.Results, r)
	return r.ID
}

// result returns one of the club's results, as the change leaves it.
func (d *draft) result(id ResultID) *Result {
	for _, r := range slices.Backward(d.change.Results) {
		if r.ID == id {
			return r
		}
	}
	return d.before.results[id-1]
}

// checkRoom refuses what would lead to more results. Games that have begun are still taken in.
func (s *state) checkRoom() error { return checkLimit(len(s.results), MaxResults, "results") }

// resultOf reads the result of a club's table. It is nil while the game is undecided, or if it was abandoned.
func resultOf(t *table.Table) *Result {
	if t.Result == nil && !t.Conceded() {
		return nil
	}
	terms := t.Progress.Terms
	r := &Result{
		Game: t.Setup.Game, Source: FromTable, Played: t.Updated.UTC(), Table: t.ID, League: LeagueID(terms.League),
		Rated: terms.Rated && t.Deal == "",
	}
	for seat, member := range terms.Members {
		p := Placing{Member: MemberID(member), Place: 1, Forfeit: t.Progress.Forfeits().Has(game.Seat(seat))}
		if !t.Conceded() { // or else the game may be going on, and its scores secret
			p.Score, p.Place = new(t.Result.Scores[seat]), t.Result.Places[seat]
		}
		r.Players = append(r.Players, p)
	}
	rankForfeitsLast(r.Players)
	return r
}

// rankForfeitsLast numbers the places from 1, with all who forfeited sharing the last. A table keeps them in the order of
// their scores, but in a club that would let a bot's play earn them points.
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
