package club

import (
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
)

// ClubResult is a result as a member sees it.
type ClubResult struct {
	ID      ResultID  `json:"id"`
	Game    game.ID   `json:"game"`
	Source  Source    `json:"source" enum:"table,cardboard,walkover,organiser"`
	Played  time.Time `json:"played"`
	Date    string    `json:"date,omitempty" doc:"The day that was given for a game on cardboard."`
	Table   table.ID  `json:"table,omitempty"`
	League  LeagueID  `json:"league,omitempty"`
	Rated   bool      `json:"rated,omitempty"`
	Void    bool      `json:"void,omitempty" doc:"It counts for nobody."`
	Players []Placing `json:"players"`
	Author  *Person   `json:"author,omitempty" doc:"Who entered a game on cardboard."`

	Disputes    []ResultRemark `json:"disputes,omitempty" doc:"While there is one, the result counts for nobody."`
	Corrections []ResultRemark `json:"corrections,omitempty"`
	Replaced    bool           `json:"replaced,omitempty" doc:"Its game was played again, so it stays void."`
	CanDispute  bool           `json:"can_dispute,omitempty"`
}

// ResultRemark is a dispute or a correction as members see it.
type ResultRemark struct {
	By     Person    `json:"by"`
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
	Before []Placing `json:"before,omitempty" doc:"What a correction replaced, unless there was no result or it was void."`
}

func (s *state) withNames(players []Placing) []Placing {
	players = slices.Clone(players)
	for i, p := range players {
		if p.Member != 0 {
			players[i].Name = s.member(p.Member).Name
		}
	}
	return players
}

func (s *state) showResult(r *Result, to MemberID) ClubResult {
	shown := ClubResult{
		ID: r.ID, Game: r.Game, Source: r.Source, Played: r.Played, Date: r.Date, Table: r.Table, League: r.League, Rated: r.isRated(),
		Void: r.Void, Players: s.withNames(r.Players), CanDispute: r.isDisputableBy(to) && !r.isFinal(time.Now()), Replaced: r.Replaced,
	}
	if r.Author != 0 {
		shown.Author = new(s.person(r.Author))
	}
	for _, dispute := range r.Disputes {
		shown.Disputes = append(shown.Disputes, ResultRemark{By: s.person(dispute.By), At: dispute.At, Reason: dispute.Reason})
	}
	for _, correction := range r.Corrections {
		remark := ResultRemark{By: s.person(correction.By), At: correction.At, Reason: correction.Reason}
		if before := correction.Before; before != nil && !before.Void {
			remark.Before = s.withNames(before.Players)
		}
		shown.Corrections = append(shown.Corrections, remark)
	}
	return shown
}

// showResult returns a function that shows a guest one result of whatever club a change gives.
func showResult(guest table.GuestID, id ResultID) func(*state, error) (ClubResult, error) {
	return func(s *state, err error) (ClubResult, error) {
		if err != nil {
			return ClubResult{}, err
		}
		return s.showResult(s.results[id-1], s.byGuest[guest]), nil
	}
}

// ResultPage is some of a club's results.
type ResultPage struct {
	Total   int          `json:"total"`
	Results []ClubResult `json:"results" doc:"Those that are disputed, then the latest."`
}

// List returns a page of a club's results, or of one member's.
func (r Results) List(ctx context.Context, code string, guest table.GuestID, of MemberID, from int) (ResultPage, error) {
	s, me, err := r.read(ctx, byCode(code), guest)
	if err != nil {
		return ResultPage{}, err
	}
	results, total := s.tally.pageOf(of, from)
	shown := ResultPage{Total: total, Results: []ClubResult{}}
	for _, result := range results {
		shown.Results = append(shown.Results, s.showResult(result, me.ID))
	}
	return shown, nil
}
