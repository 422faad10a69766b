package club

import (
	"context"
	"slices"
	"time"

	"tablee/internal/table"
)

// LeagueOverview is a league with none of its long lists, which are read a page at a time.
type LeagueOverview struct {
	LeagueDetails
	Schedule  []RoundProgress `json:"schedule" doc:"Each round that has been paired."`
	Withdrawn []MemberID      `json:"withdrawn,omitempty"`
	Mine      []LeaguePairing `json:"mine" doc:"The caller's games that are going on."`
	Disputed  bool            `json:"disputed,omitempty" doc:"One of its results is disputed."`
	Winners   []Person        `json:"winners,omitempty" doc:"Once it is over, with no dispute."`
}

// RoundProgress says how far a round has got.
type RoundProgress struct {
	Pairings int      `json:"pairings"`
	Results  int      `json:"results"`
	Byes     []Person `json:"byes,omitempty"`
}

// readLeague returns a league, for a member of its club.
func (ls Leagues) readLeague(ctx context.Context, id LeagueID, guest table.GuestID) (*state, *League, Member, error) {
	s, me, err := ls.read(ctx, byLeague(id), guest)
	if err != nil {
		return nil, nil, me, err
	}
	l, err := s.league(id)
	return s, l, me, err
}

// Overview returns a league's overview.
func (ls Leagues) Overview(ctx context.Context, id LeagueID, guest table.GuestID) (LeagueOverview, error) {
	s, l, _, err := ls.readLeague(ctx, id, guest)
	club, err := summaryFor(guest)(s, err)
	if err != nil {
		return LeagueOverview{}, err
	}
	o := LeagueOverview{LeagueDetails: l.details(s, club), Schedule: l.schedule(s), Withdrawn: l.Withdrawn}
	o.Disputed = slices.ContainsFunc(l.Pairings, func(p Pairing) bool { return p.Result != 0 && len(s.results[p.Result-1].Disputes) > 0 })
	if l.Status == table.Over && !o.Disputed {
		for _, line := range l.lines(s) {
			if line.Rank == 1 && line.Points > 0 {
				o.Winners = append(o.Winners, line.Person)
			}
		}
	}
	mine := l.pairingsWhere(func(p *Pairing) bool { return p.hasOpenTable() && slices.Contains(p.Players, club.Me.ID) })
	shown, err := ls.showPairings(ctx, s, l, club.Me.ID, mine)
	o.Mine = slices.DeleteFunc(shown, func(p LeaguePairing) bool { return !p.Playing })
	return o, err
}

func (l *League) schedule(s *state) []RoundProgress {
	rounds := []RoundProgress{}
	round := func(number int) *RoundProgress {
		rounds = append(rounds, make([]RoundProgress, max(0, number-len(rounds)))...)
		return &rounds[number-1]
	}
	for _, p := range l.Pairings {
		if round(p.Round).Pairings++; p.Result != 0 {
			round(p.Round).Results++
		}
	}
	for _, bye := range l.Byes {
		r := round(bye.Round)
		r.Byes = append(r.Byes, s.person(bye.Member))
	}
	return rounds
}

// StandingPage is some of the lines of a league's standings. Before it begins, they list its entrants.
type StandingPage struct {
	Total     int              `json:"total"`
	Standings []LeagueStanding `json:"standings"`
	Mine      *LeagueStanding  `json:"mine,omitempty"`
}

// Standings returns a page of a league's standings.
func (ls Leagues) Standings(ctx context.Context, id LeagueID, guest table.GuestID, from int) (StandingPage, error) {
	s, l, me, err := ls.readLeague(ctx, id, guest)
	if err != nil {
		return StandingPage{}, err
	}
	lines := l.lines(s)
	shown := StandingPage{Total: len(lines), Standings: page(lines, from, PageSize)}
	for i := range lines {
		if lines[i].Member == me.ID {
			shown.Mine = &lines[i]
		}
	}
	return shown, nil
}

// PairingPage is some of a league's pairings.
type PairingPage struct {
	Total    int             `json:"total"`
	Pairings []LeaguePairing `json:"pairings"`
}

// Round returns a page of a round's pairings.
func (ls Leagues) Round(ctx context.Context, id LeagueID, guest table.GuestID, round, from int) (PairingPage, error) {
	s, l, me, err := ls.readLeague(ctx, id, guest)
	if err != nil {
		return PairingPage{}, err
	}
	indexes := l.pairingsWhere(func(p *Pairing) bool { return p.Round == round })
	shown, err := ls.showPairings(ctx, s, l, me.ID, page(indexes, from, pairingsInPage))
	return PairingPage{len(indexes), shown}, err
}

// Late returns a page of the pairings whose games are late.
func (ls Leagues) Late(ctx context.Context, id LeagueID, guest table.GuestID, from int) (PairingPage, error) {
	s, l, me, err := ls.readLeague(ctx, id, guest)
	if err != nil {
		return PairingPage{}, err
	}
	byAllowedIdle := map[time.Duration][]table.ID{}
	for _, p := range l.Pairings {
		if p.hasOpenTable() && p.Result == 0 {
			allowed := l.allowedIdle(p.Round)
			byAllowedIdle[allowed] = append(byAllowedIdle[allowed], p.Table)
		}
	}
	late := map[table.ID]bool{}
	for allowed, ids := range byAllowedIdle {
		idle, err := ls.store.Idle(ctx, ids, time.Now().Add(-allowed))
		if err != nil {
			return PairingPage{}, err
		}
		for _, id := range idle {
			late[id] = true
		}
	}
	indexes := l.pairingsWhere(func(p *Pairing) bool { return late[p.Table] })
	shown, err := ls.showPairings(ctx, s, l, me.ID, page(indexes, from, pairingsInPage))
	return PairingPage{len(indexes), shown}, err
}
