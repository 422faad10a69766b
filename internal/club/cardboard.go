package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/cardboard"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

// cardboardGames implements [cardboard.Clubs].
type cardboardGames struct{ *repository }

func (c cardboardGames) Add(ctx context.Context, guest table.GuestID, saved cardboard.SavedGame, to cardboard.Destination) error {
	_, err := c.asMember(ctx, byCode(to.Club), guest, func(d *draft, me Member) error {
		if slices.ContainsFunc(d.before.results, func(r *Result) bool { return r.keyOf(me.ID) == saved.Key }) {
			return nil
		}
		r, err := cardboardResult(d.before, me, saved)
		if err := cmp.Or(err, d.before.checkRoom()); err != nil {
			return err
		}
		if r, err = d.enter(r, to.League != ""); err != nil {
			return err
		}
		if d.tellOf(r.ID); to.League == "" {
			return nil
		}
		return c.settle(ctx, d, LeagueID(to.League), me, r)
	})
	return err
}

// enter adds a game to the change. If another member has entered it without the league that it is now for, it returns theirs.
func (d *draft) enter(r *Result, forLeague bool) (*Result, error) {
	at := slices.IndexFunc(d.before.results, r.repeats)
	if at < 0 {
		r.Entered = d.now
		d.addResult(r)
		return r, nil
	}
	first := *d.before.results[at]
	if !forLeague || first.League != "" {
		author := d.before.member(first.Author).Name
		return nil, game.Errorf("already-entered", "%s has entered this game already", game.Quote(author)).With(game.Args{"name": author})
	}
	first.Repeat, first.Entered = Entry{r.Author, r.Key}, d.now
	d.change.Results = append(d.change.Results, &first)
	return &first, nil
}

// keyOf is the key under which a member saved a game, if they did.
func (r *Result) keyOf(id MemberID) cardboard.Key {
	switch id {
	case r.Author:
		return r.Key
	case r.Repeat.Author:
		return r.Repeat.Key
	}
	return ""
}

// cardboardResult finds a game's players among the members, by name. Only an organiser may enter a game that they did not play.
func cardboardResult(s *state, me Member, saved cardboard.SavedGame) (*Result, error) {
	r := &Result{Game: saved.Game, Source: FromCardboard, Played: saved.Played, Date: saved.Date, Author: me.ID, Key: saved.Key}
	for _, p := range saved.Players {
		placing := Placing{Name: p.Name, Score: new(p.Score), Place: p.Place}
		if m, found := s.named(p.Name); found && r.hasPlayer(m.ID) {
			return nil, game.Errorf("bad-players", "%s is named twice", game.Quote(m.Name))
		} else if found {
			placing.Member, placing.Name = m.ID, ""
		}
		r.Players = append(r.Players, placing)
	}
	if !me.Organiser && !r.hasPlayer(me.ID) {
		return nil, errNotYours
	}
	return r, nil
}

// repeats reports whether another member has entered the same totals for the same day, as two players of one evening may.
func (r *Result) repeats(other *Result) bool {
	if other.Date != r.Date || other.Game != r.Game || other.Author == r.Author || other.Void || len(other.Players) != len(r.Players) {
		return false
	}
	return !slices.ContainsFunc(r.Players, func(p Placing) bool {
		return !slices.ContainsFunc(other.Players, func(q Placing) bool { return p.Member == q.Member && *p.Score == *q.Score })
	})
}

// settle gives a result to the first open pairing of just its players. It is rated if the league said so before that day.
func (c cardboardGames) settle(ctx context.Context, d *draft, id LeagueID, me Member, r *Result) error {
	l, err := d.before.league(id)
	if err != nil {
		return err
	}
	absent := func(id MemberID) bool { return !r.hasPlayer(id) }
	at := slices.IndexFunc(l.Pairings, func(p Pairing) bool {
		players := l.stillIn(d.before, p.Players)
		return p.Result == 0 && len(players) == len(r.Players) && !slices.ContainsFunc(players, absent)
	})
	switch {
	case at < 0 || len(r.Players) < 2 || l.Status != table.Playing || l.Game != r.Game || l.Format == Duplicate:
		return errNoOpenPairing
	case r.Played.Before(l.Starts.Add(-12 * time.Hour)): // the player's day ends up to 12 hours after it does in UTC
		return game.Errorf("before-league", "a game played before the league began cannot settle one of its pairings")
	}
	r.League, r.Rated = l.ID, l.Rated
	d.edit(l).Pairings[at].Result = r.ID
	return c.checkNotBegun(ctx, l.Pairings[at], me)
}

// checkNotBegun keeps a player, even one who is an organiser, from closing a game that has begun and that they may be losing.
func (c cardboardGames) checkNotBegun(ctx context.Context, p Pairing, me Member) error {
	if p.Table == "" || !slices.Contains(p.Players, me.ID) {
		return nil
	}
	s, err := c.tables.Get(ctx, p.Table)
	if err == nil && (s.Status == table.Over || s.Conceded() || s.LastMoveOf(s.Setup.Seats()) != 0) {
		return game.Errorf("pairing-begun", "this game has begun at its table; only an organiser's ruling can replace it")
	}
	return dberr.Ignore(err, table.ErrNoTable)
}

func (c cardboardGames) List(ctx context.Context, guest table.GuestID) (games []cardboard.SavedGame, err error) {
	clubs, err := c.clubsOf(ctx, guest)
	for _, s := range clubs {
		me := s.byGuest[guest]
		for _, r := range s.results {
			if r.Source == FromCardboard && (r.keyOf(me) != "" || r.hasPlayer(me)) {
				games = append(games, savedGameOf(s, r, me))
			}
		}
	}
	return games, err
}

func savedGameOf(s *state, r *Result, me MemberID) cardboard.SavedGame {
	saved := cardboard.SavedGame{
		Key: r.keyOf(me), Game: r.Game, Date: r.Date, Played: r.Played,
		Club: &cardboard.InClub{ID: string(s.ID), Name: s.Name, Disputed: len(r.Disputes) > 0, Void: r.Void},
	}
	for _, p := range s.withNames(r.Players) {
		saved.Players = append(saved.Players, cardboard.SavedPlayer{Name: p.Name, Score: *p.Score, Place: p.Place})
	}
	return saved
}
