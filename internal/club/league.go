package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// LeagueID names a league.
type LeagueID string

// Format is how a league pairs and scores its players.
type Format string

// The formats.
const (
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
	// Duplicate pairs as a round robin does. The tables of a round share a deal.
	Duplicate Format = "duplicate"
)

// Plan is what an organiser decides of a league, beside its [Rules].
type Plan struct {
	Name      string    `json:"name" doc:"Up to 60 characters."`
	Players   int       `json:"players" required:"false" doc:"At each table; 2 by default."`
	Format    Format    `json:"format" required:"false" enum:"round-robin,swiss,duplicate" doc:"A round robin by default."`
	Rated     bool      `json:"rated,omitempty"`
	Rounds    int       `json:"rounds,omitempty" minimum:"0" maximum:"40" doc:"By default, as many as the format needs."`
	Starts    time.Time `json:"starts,omitzero" required:"false" doc:"When it starts by itself; without it, an organiser starts it."`
	RoundDays int       `json:"round_days,omitempty" minimum:"0" maximum:"60" doc:"Days between rounds; without it, each follows the last."`
}

// League is a competition within a club. It is copied to be changed. Its JSON form is a stored format.
type League struct {
	ID LeagueID `json:"id"`
	// Number counts the club's leagues, from 1.
	Number int `json:"number"`
	Plan
	Rules
	Status    table.Status `json:"status"`
	Entrants  []MemberID   `json:"entrants"`
	Withdrawn []MemberID   `json:"withdrawn,omitempty"`
	// Round is the latest that has opened, from 1. Once the league has begun, Starts and Rounds are what they turned out to be.
	Round    int       `json:"round"`
	Pairings []Pairing `json:"pairings,omitempty"`
	Byes     []Bye     `json:"byes,omitempty"`
	// Replaced is the tables that have yet to be closed, of pairings that are being played again.
	Replaced []table.ID `json:"replaced,omitempty"`
}

// Pairing is one game that a league calls for.
type Pairing struct {
	Round   int        `json:"round"`
	Players []MemberID `json:"players"` // by seat
	Table   table.ID   `json:"table,omitempty"`
	Result  ResultID   `json:"result,omitempty"`
	// Earlier is the results that were made void so that the game could be played again.
	Earlier []ResultID `json:"earlier,omitempty"`
	// Done is set once the table needs nothing more from the league.
	Done bool `json:"done,omitempty"`
}

func (p *Pairing) hasOpenTable() bool { return p.Table != "" && !p.Done }

// Bye is a round that a player sits out.
type Bye struct {
	Round  int      `json:"round"`
	Member MemberID `json:"member"`
}

// Leagues runs each club's leagues.
type Leagues struct{ *repository }

// edit returns a copy of a league, which is part of the change. It sets the job that makes the league's tables follow.
func (d *draft) edit(l *League) *League {
	edited := l.clone()
	d.change.Leagues = append(d.change.Leagues, edited)
	d.runLeague(l.ID)
	return edited
}

// runLeague sets the job that advances a league, if there is one.
func (d *draft) runLeague(id LeagueID) {
	if id != "" {
		job := jobs.Job{Kind: jobs.League, Table: table.ID(id), Seq: record.Seq(d.before.Revision), Due: d.now}
		d.change.Jobs = append(d.change.Jobs, job)
	}
}

func (l *League) clone() *League {
	c := *l
	c.Entrants, c.Withdrawn = slices.Clone(l.Entrants), slices.Clone(l.Withdrawn)
	c.Pairings, c.Byes, c.Replaced = slices.Clone(l.Pairings), slices.Clone(l.Byes), slices.Clone(l.Replaced)
	return &c
}

// isOut reports whether an entrant has withdrawn, or is no longer in the club.
func (l *League) isOut(s *state, id MemberID) bool {
	return slices.Contains(l.Withdrawn, id) || s.member(id).Status != Present
}

// stillIn keeps those of some entrants who are not out.
func (l *League) stillIn(s *state, ids []MemberID) []MemberID {
	return slices.DeleteFunc(slices.Clone(ids), func(id MemberID) bool { return l.isOut(s, id) })
}

// Create makes a league, which members may then enter.
func (ls Leagues) Create(ctx context.Context, code string, guest table.GuestID, plan Plan, rules Rules) (LeagueDetails, error) {
	id := LeagueID(newCode())
	plan.Players, plan.Format = cmp.Or(plan.Players, 2), cmp.Or(plan.Format, RoundRobin)
	return detailsFor(guest, id)(ls.asOrganiser(ctx, byCode(code), guest, func(d *draft, _ Member) (err error) {
		if plan.Name, err = usertext.Line(plan.Name, "title", table.MaxTitle); err != nil {
			return err
		}
		if !plan.Starts.IsZero() && (plan.Starts.Before(d.now) || plan.Starts.After(d.now.AddDate(2, 0, 0))) {
			return game.Errorf("bad-start", "a league starts between now and two years from now")
		}
		sample, err := rules.check(ls.tables.Games, plan.Players)
		all := d.before.leagues
		open := slices.DeleteFunc(slices.Clone(all), func(l *League) bool { return l.Status == table.Over })
		rules.Options = sample.Setup.Options
		d.edit(&League{ID: id, Number: len(all) + 1, Plan: plan, Rules: rules, Status: table.Waiting})
		return cmp.Or(err, checkLimit(len(all), MaxLeagues, "leagues"), checkLimit(len(open), MaxOpenLeagues, "unfinished leagues"),
			d.before.checkRoom())
	}))
}

// change makes a member's change to a league, and shows them the league that follows.
func (ls Leagues) change(
	ctx context.Context, id LeagueID, guest table.GuestID, decide func(*draft, *League, Member) error,
) (LeagueDetails, error) {
	return detailsFor(guest, id)(ls.asMember(ctx, byLeague(id), guest, func(d *draft, me Member) error {
		l, err := d.before.league(id)
		if err != nil {
			return err
		}
		return decide(d, l, me)
	}))
}

// Join enters a member, unless they have entered.
func (ls Leagues) Join(ctx context.Context, id LeagueID, guest table.GuestID) (LeagueDetails, error) {
	return ls.change(ctx, id, guest, func(d *draft, l *League, me Member) error {
		switch {
		case slices.Contains(l.Entrants, me.ID) && !l.isOut(d.before, me.ID):
			return nil
		case l.Status != table.Waiting:
			return errLeagueStarted
		}
		edited := d.edit(l)
		edited.Entrants = append(l.stillIn(d.before, l.Entrants), me.ID)
		return checkLimit(len(edited.Entrants)-1, l.mostEntrants(), "entrants")
	})
}

func (l *League) mostEntrants() int {
	if l.Format == Swiss {
		return MaxEntrants
	}
	return MaxRoundRobin
}

// fewestEntrants fills one table or, since a duplicate round compares tables, two.
func (l *League) fewestEntrants() int {
	if l.Format == Duplicate {
		return 2 * l.Players
	}
	return l.Players
}

// Withdraw takes a member out of a league: the caller, or for an organiser anyone. They forfeit the games that they have left.
func (ls Leagues) Withdraw(ctx context.Context, id LeagueID, guest table.GuestID, member MemberID) (LeagueDetails, error) {
	return ls.change(ctx, id, guest, func(d *draft, l *League, me Member) error {
		m, err := d.before.subject(me, cmp.Or(member, me.ID))
		if err == nil && l.Status == table.Over {
			err = errLeagueOver
		}
		d.withdraw(l, m.ID)
		return err
	})
}

func (d *draft) withdraw(l *League, id MemberID) {
	if l.Status == table.Over || !slices.Contains(l.Entrants, id) || slices.Contains(l.Withdrawn, id) {
		return
	}
	if l = d.edit(l); l.Status == table.Waiting {
		l.Entrants = slices.DeleteFunc(l.Entrants, func(other MemberID) bool { return other == id })
	} else {
		l.markWithdrawn(id)
	}
}

// markWithdrawn leaves a player the byes that they have had, and takes away those to come.
func (l *League) markWithdrawn(id MemberID) {
	l.Withdrawn = append(l.Withdrawn, id)
	l.Byes = slices.DeleteFunc(l.Byes, func(bye Bye) bool { return bye.Member == id && bye.Round > l.Round })
}

// Start begins a league now, and makes the tables of its first round. A repeat does nothing.
func (ls Leagues) Start(ctx context.Context, id LeagueID, guest table.GuestID) (LeagueDetails, error) {
	return ls.change(ctx, id, guest, func(d *draft, l *League, me Member) error {
		switch entered, needed := len(l.stillIn(d.before, l.Entrants)), l.fewestEntrants(); {
		case !me.Organiser:
			return errNotOrganiser
		case l.Status == table.Over:
			return errLeagueOver
		case l.Status == table.Playing:
			return nil
		case entered < needed:
			return game.Errorf("too-few-entrants", "this league needs %d players, and %d have entered", needed, entered).
				With(game.Args{"needed": needed})
		}
		return leagueChange{d, d.edit(l), ls.tables}.begin()
	})
}

// End stops a league where it stands. The games that are undecided are closed, and count for nobody.
func (ls Leagues) End(ctx context.Context, id LeagueID, guest table.GuestID) (LeagueDetails, error) {
	return ls.change(ctx, id, guest, func(d *draft, l *League, me Member) error {
		if !me.Organiser {
			return errNotOrganiser
		}
		if l.Status != table.Over {
			d.edit(l).Status = table.Over
		}
		return nil
	})
}

// blankResult is a pairing's result, before anyone has been placed.
func (l *League) blankResult(p Pairing, source Source, played time.Time) Result {
	r := Result{Game: l.Game, Source: source, Played: played, League: l.ID, Rated: l.Rated && source != FromWalkover}
	for _, id := range p.Players {
		r.Players = append(r.Players, Placing{Member: id, Place: 1})
	}
	return r
}
