package club

import (
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
)

// LeagueSummary is a league as a list shows it.
type LeagueSummary struct {
	ID LeagueID `json:"id"`
	Plan
	Game     game.ID      `json:"game"`
	Status   table.Status `json:"status" enum:"waiting,playing,over"`
	Round    int          `json:"round" doc:"The latest that has opened, from 1."`
	Entrants int          `json:"entrants"`
	Entered  bool         `json:"entered,omitempty" doc:"The caller has entered, and has not withdrawn."`
}

// LeagueDetails is a league as a member sees it, but for its lists.
type LeagueDetails struct {
	LeagueSummary
	Club     ClubSummary       `json:"club"`
	Options  game.Options      `json:"options"`
	Clock    table.TimeControl `json:"clock,omitzero"`
	Box      game.BoxOwner     `json:"box,omitempty" enum:"host,server" doc:"It is played with the organiser's box, or the server's."`
	Needed   int               `json:"needed" doc:"The fewest entrants with which it can start."`
	Calendar []time.Time       `json:"calendar,omitempty" doc:"When each round opens, then when the last is due."`
}

// LeagueView is a whole league.
type LeagueView struct {
	LeagueDetails
	Pairings  []LeaguePairing  `json:"pairings"`
	Byes      []LeagueBye      `json:"byes"`
	Standings []LeagueStanding `json:"standings"`
}

// LeaguePairing is a pairing as members see it.
type LeaguePairing struct {
	Number  int         `json:"number" doc:"From 1."`
	Round   int         `json:"round"`
	Players []Person    `json:"players" doc:"By seat."`
	Table   table.ID    `json:"table,omitempty" doc:"Once it is made."`
	Result  *ClubResult `json:"result,omitempty"`
	Sealed  bool        `json:"sealed,omitempty" doc:"Only its players may see the table, until every table of the round is over."`
	Playing bool        `json:"playing,omitempty" doc:"The game is going on."`
	Awaited []MemberID  `json:"awaited,omitempty" doc:"Who is to move."`
	Since   time.Time   `json:"since,omitzero" required:"false" doc:"When the table last moved."`
	Late    bool        `json:"late,omitempty" doc:"The round's date has passed, or nobody has moved for two days."`

	Earlier []ResultRemark `json:"earlier,omitempty" doc:"The ruling by which it was played again, each time."`
}

// LeagueBye is a round that a player sits out.
type LeagueBye struct {
	Round int `json:"round"`
	Person
}

// idleTime is how long a game may stand still before it is late, whatever the calendar.
const idleTime = 48 * time.Hour

func (l *League) summary(s *state, me MemberID) LeagueSummary {
	return LeagueSummary{
		ID: l.ID, Plan: l.Plan, Game: l.Game, Status: l.Status, Round: l.Round, Entrants: len(l.Entrants),
		Entered: slices.Contains(l.Entrants, me) && !l.isOut(s, me),
	}
}

// LeaguePage is some of a club's leagues.
type LeaguePage struct {
	Total   int             `json:"total"`
	Leagues []LeagueSummary `json:"leagues" doc:"Those that are not over, then the latest."`
}

// List returns a page of a club's leagues. It leaves out those that were ended before they began.
func (ls Leagues) List(ctx context.Context, code string, guest table.GuestID, from int) (LeaguePage, error) {
	s, me, err := ls.read(ctx, byCode(code), guest)
	if err != nil {
		return LeaguePage{}, err
	}
	var open, over []*League
	for _, l := range slices.Backward(s.leagues) {
		if l.Status != table.Over {
			open = append(open, l)
		} else if l.Round > 0 {
			over = append(over, l)
		}
	}
	shown := LeaguePage{Total: len(open) + len(over), Leagues: []LeagueSummary{}}
	for _, l := range page(append(open, over...), from, PageSize) {
		shown.Leagues = append(shown.Leagues, l.summary(s, me.ID))
	}
	return shown, nil
}

// Get returns a whole league.
func (ls Leagues) Get(ctx context.Context, id LeagueID, guest table.GuestID) (LeagueView, error) {
	s, l, me, err := ls.readLeague(ctx, id, guest)
	club, err := summaryFor(guest)(s, err)
	if err != nil {
		return LeagueView{}, err
	}
	v := LeagueView{LeagueDetails: l.details(s, club), Byes: []LeagueBye{}, Standings: l.lines(s)}
	for _, bye := range l.Byes {
		v.Byes = append(v.Byes, LeagueBye{bye.Round, s.person(bye.Member)})
	}
	v.Pairings, err = ls.showPairings(ctx, s, l, me.ID, l.pairingsWhere(func(*Pairing) bool { return true }))
	return v, err
}

// detailsFor returns a function that shows a guest one league of whatever club a change gives.
func detailsFor(guest table.GuestID, id LeagueID) func(*state, error) (LeagueDetails, error) {
	return func(s *state, err error) (LeagueDetails, error) {
		club, err := summaryFor(guest)(s, err)
		if err != nil {
			return LeagueDetails{}, err
		}
		l, err := s.league(id)
		if err != nil {
			return LeagueDetails{}, err
		}
		return l.details(s, club), nil
	}
}

func (l *League) details(s *state, club ClubSummary) LeagueDetails {
	d := LeagueDetails{
		LeagueSummary: l.summary(s, club.Me.ID), Club: club, Options: l.Options, Clock: l.Clock, Box: l.Content.Box(),
		Needed: l.fewestEntrants(),
	}
	for number := 1; l.Round > 0 && l.RoundDays > 0 && number <= l.Rounds+1; number++ {
		d.Calendar = append(d.Calendar, l.opens(number))
	}
	return d
}

// pairingsWhere gives the indexes of some of a league's pairings.
func (l *League) pairingsWhere(wanted func(*Pairing) bool) (indexes []int) {
	for i := range l.Pairings {
		if wanted(&l.Pairings[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// showPairings shows a member the pairings of some indexes, and reads only their tables.
func (ls Leagues) showPairings(ctx context.Context, s *state, l *League, to MemberID, indexes []int) ([]LeaguePairing, error) {
	var ids []table.ID
	for _, i := range indexes {
		if p := &l.Pairings[i]; p.hasOpenTable() {
			ids = append(ids, p.Table)
		}
	}
	tables, err := ls.tablesByID(ctx, ids)
	pairings := make([]LeaguePairing, 0, len(indexes))
	for _, i := range indexes {
		p := l.Pairings[i]
		shown := LeaguePairing{Number: i + 1, Round: p.Round, Players: s.people(p.Players), Table: p.Table}
		if result, err := s.result(p.Result); err == nil {
			shown.Result = new(s.showResult(result, to))
		}
		for _, id := range p.Earlier {
			rulings := s.showResult(s.results[id-1], to).Corrections
			shown.Earlier = append(shown.Earlier, rulings[len(rulings)-1])
		}
		if t := tables[p.Table]; t != nil {
			shown.describe(t, l.allowedIdle(p.Round))
		}
		pairings = append(pairings, shown)
	}
	return pairings, err
}

// allowedIdle is how long a round's game may have stood still without being late: not at all, once the round is due.
func (l *League) allowedIdle(round int) time.Duration {
	if due := l.opens(round + 1); !due.IsZero() && time.Now().After(due) {
		return 0
	}
	return idleTime
}

// describe tells how far a table has got, and nothing of its game.
func (p *LeaguePairing) describe(t *table.Table, allowedIdle time.Duration) {
	if p.Sealed = t.Progress.Terms.Sealed; p.Result != nil || t.Status == table.Over {
		return
	}
	p.Playing, p.Since, p.Late = true, t.Updated.UTC(), time.Since(t.Updated) >= allowedIdle
	for seat := range (t.ToAct & t.People()).All() {
		p.Awaited = append(p.Awaited, MemberID(t.Progress.Terms.Members[seat]))
	}
}
