package club

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/jobs"
	"tablee/internal/table"
)

// advance does all that a league is ready for. It may be run at any time, by several servers at once.
//
// It first brings the tables into line with the league, then the league with the tables, and repeats that until neither
// changes. Each part looks only at what is stored, so a crash between the two loses nothing.
func (ls Leagues) advance(ctx context.Context, id LeagueID) error {
	for {
		s, err := ls.load(ctx, byLeague(id))
		if err != nil {
			return err
		}
		l, err := s.league(id)
		if err == nil {
			err = ls.directTables(ctx, s, l)
		}
		if err != nil {
			return err
		}
		changed := false
		_, err = ls.update(ctx, byLeague(id), func(d *draft) (err error) {
			changed, err = ls.follow(ctx, d, id)
			return err
		})
		if err != nil || !changed {
			return err
		}
	}
}

// runJob advances a league, and comes back at its next date.
func (ls Leagues) runJob(ctx context.Context, job jobs.Job) error {
	id := LeagueID(job.Table)
	if err := ls.advance(ctx, id); err != nil {
		return err
	}
	s, err := ls.load(ctx, byLeague(id))
	if err != nil {
		return err
	}
	l, err := s.league(id)
	if err != nil || l.nextDate(s).IsZero() {
		return err
	}
	return &jobs.Later{After: time.Until(l.nextDate(s))}
}

// nextDate is when a league has something to do by itself, or zero. One that lacks entrants starts when the last comes.
func (l *League) nextDate(s *state) time.Time {
	switch {
	case l.Status == table.Waiting && len(l.stillIn(s, l.Entrants)) >= l.fewestEntrants():
		return l.Starts
	case l.Status == table.Playing && l.Round < l.Rounds:
		return l.opens(l.Round + 1)
	}
	return time.Time{}
}

// openTables reads the tables that a league still has to look after. One that an operator has deleted is absent.
func (ls Leagues) openTables(ctx context.Context, l *League) (map[table.ID]*table.Table, error) {
	ids := slices.Clone(l.Replaced)
	for _, p := range l.Pairings {
		if p.hasOpenTable() {
			ids = append(ids, p.Table)
		}
	}
	return ls.tablesByID(ctx, ids)
}

func (ls Leagues) tablesByID(ctx context.Context, ids []table.ID) (map[table.ID]*table.Table, error) {
	found, err := ls.store.Tables(ctx, ids)
	tables := make(map[table.ID]*table.Table, len(found))
	for i := range found {
		tables[found[i].ID] = &found[i]
	}
	return tables, err
}

// dealsInPlay gives the rounds of a duplicate league that still have a table which is not over.
func (l *League) dealsInPlay(tables map[table.ID]*table.Table) map[int]bool {
	rounds := map[int]bool{}
	for _, p := range l.Pairings {
		if t := tables[p.Table]; l.Format == Duplicate && t != nil && t.Status != table.Over {
			rounds[p.Round] = true
		}
	}
	return rounds
}

// directTables closes the tables whose pairings were settled another way, resigns for those who are out,
// and unseals the rounds that are over.
func (ls Leagues) directTables(ctx context.Context, s *state, l *League) error {
	tables, err := ls.openTables(ctx, l)
	apply := func(id table.ID, command table.Command) {
		_, failure := ls.tables.Apply(ctx, id, command)
		err = errors.Join(err, dberr.Ignore(failure, table.ErrNoTable))
	}
	for _, id := range l.Replaced {
		apply(id, table.Close{})
	}
	inPlay := l.dealsInPlay(tables)
	for _, p := range l.Pairings {
		t := tables[p.Table]
		if t == nil {
			continue
		}
		switch {
		case t.Status == table.Over && t.Progress.Terms.Sealed && !inPlay[p.Round]:
			apply(t.ID, table.Unseal{})
		case t.Status == table.Over || t.Conceded():
		case p.Result != 0 || l.Status == table.Over:
			apply(t.ID, table.Close{})
		default:
			for seat, member := range t.Progress.Terms.Members {
				if l.isOut(s, MemberID(member)) {
					apply(t.ID, table.Withdraw{Guest: t.Seats[seat].Guest})
				}
			}
		}
	}
	return err
}

// follow takes in the results of a league's tables, and opens the rounds that are due. It reports whether there was anything to do.
func (ls Leagues) follow(ctx context.Context, d *draft, id LeagueID) (changed bool, err error) {
	stored, err := d.before.league(id)
	if err != nil {
		return false, err
	}
	tables, err := ls.openTables(ctx, stored)
	if err != nil {
		return false, err
	}
	r := leagueChange{d, stored.clone(), ls.tables}
	l := r.league
	for _, member := range l.Entrants {
		if l.Status == table.Playing && l.isOut(d.before, member) && !slices.Contains(l.Withdrawn, member) { // they were forgotten
			l.markWithdrawn(member)
		}
	}
	l.Replaced = slices.DeleteFunc(l.Replaced, func(id table.ID) bool { return tables[id] == nil || tables[id].Status == table.Over })
	r.collect(tables)
	if starts := l.nextDate(d.before); l.Status == table.Waiting && !starts.IsZero() && !starts.After(d.now) {
		err = r.begin()
	}
	if err == nil {
		err = r.openDue()
	}
	if changed = !reflect.DeepEqual(l, stored); changed {
		d.change.Leagues = append(d.change.Leagues, l)
	}
	return changed, err
}

// collect gives each pairing the result of its table. The scores of a sealed round would tell of its deal, so they wait.
func (r leagueChange) collect(tables map[table.ID]*table.Table) {
	l := r.league
	sealed := map[int]bool{}
	for _, p := range l.Pairings {
		if t := tables[p.Table]; t != nil && t.Progress.Terms.Sealed {
			sealed[p.Round] = true
		}
	}
	for i := range l.Pairings {
		p := &l.Pairings[i]
		t := tables[p.Table]
		if p.Table == "" || p.Done || sealed[p.Round] || t != nil && t.Status != table.Over && !t.Conceded() {
			continue
		}
		if p.Done = true; p.Result != 0 {
			continue
		}
		if t != nil && resultOf(t) != nil {
			p.Result = r.addResult(resultOf(t))
		} else if l.Status != table.Over { // the table was deleted, or closed by an operator
			lost := l.blankResult(*p, FromTable, r.now)
			lost.Void = true
			p.Result = r.addResult(&lost)
		}
	}
}
