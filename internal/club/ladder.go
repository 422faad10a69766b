package club

import (
	"context"
	"math"
	"slices"
	"time"

	"tablee/internal/club/rating"
	"tablee/internal/game"
	"tablee/internal/table"
)

// ShownRating is a rating on the scale that players know, on which a newcomer has 1500 ± 500.
type ShownRating struct {
	Rating    int `json:"rating"`
	Deviation int `json:"deviation" doc:"One standard deviation."`
}

func showRating(r rating.Rating) ShownRating {
	const scale = 60
	return ShownRating{int(math.Round(scale * r.Mu)), int(math.Round(scale * r.Sigma))}
}

// RatedMember is a member's line of a ladder.
type RatedMember struct {
	Person
	ShownRating
	Rank        int  `json:"rank"`
	Games       int  `json:"games"`
	Provisional bool `json:"provisional,omitempty" doc:"They have fewer than five games, and come after the others."`
}

func (l *ladder) line(s *state, id MemberID) RatedMember {
	games := len(l.curves[id])
	return RatedMember{s.person(id), showRating(l.latest(id)), slices.Index(l.ranked, id) + 1, games, games < provisionalGames}
}

// RatingPage is some of the lines of a ladder.
type RatingPage struct {
	Total   int           `json:"total"`
	Ratings []RatedMember `json:"ratings"`
	Mine    *RatedMember  `json:"mine,omitempty"`
}

// Ladder returns a page of a club's ratings for one game.
func (r Results) Ladder(ctx context.Context, code string, guest table.GuestID, id game.ID, from int) (RatingPage, error) {
	shown := RatingPage{Ratings: []RatedMember{}}
	s, me, err := r.read(ctx, byCode(code), guest)
	if err == nil {
		_, err = r.tables.Games.Find(id)
	}
	if err != nil || s.tally.ladders[id] == nil {
		return shown, err
	}
	l := s.tally.ladders[id]
	shown.Total = len(l.ranked)
	for _, member := range page(l.ranked, from, PageSize) {
		shown.Ratings = append(shown.Ratings, l.line(s, member))
	}
	if len(l.curves[me.ID]) > 0 {
		shown.Mine = new(l.line(s, me.ID))
	}
	return shown, nil
}

// MemberProfile is a member with their ratings.
type MemberProfile struct {
	RosterMember
	Curves []RatingCurve `json:"curves" doc:"One for each game in which they are rated."`
}

// RatingCurve is how a member's rating in one game came about.
type RatingCurve struct {
	Game game.ID `json:"game"`
	RatedMember
	Points []RatingPoint `json:"points" doc:"After each of their latest 200 games, oldest first."`
}

// RatingPoint is a rating after a game.
type RatingPoint struct {
	ShownRating
	At time.Time `json:"at"`
}

const curveLength = 200

// Profile returns a member with their curves.
func (r Results) Profile(ctx context.Context, code string, guest table.GuestID, id MemberID) (MemberProfile, error) {
	s, _, err := r.read(ctx, byCode(code), guest)
	if err != nil {
		return MemberProfile{}, err
	}
	m, err := s.present(id)
	profile := MemberProfile{RosterMember: m.shown(), Curves: []RatingCurve{}}
	for _, played := range s.tally.games {
		l := s.tally.ladders[played]
		if games := l.curves[m.ID]; len(games) > 0 {
			curve := RatingCurve{Game: played, RatedMember: l.line(s, id)}
			for _, g := range games[max(0, len(games)-curveLength):] {
				curve.Points = append(curve.Points, RatingPoint{showRating(g.Rating), g.result.Played})
			}
			profile.Curves = append(profile.Curves, curve)
		}
	}
	return profile, err
}
