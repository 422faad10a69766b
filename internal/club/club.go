// Package club runs clubs: their members, chat, leagues, results and ratings.
//
// A club is read whole into a [state], which never changes. A request decides a [Change] on it, and that is stored on
// condition that the club's revision is still the same, together with any tables that it makes. So servers need no lock
// between them, and no table is made twice. Standings and ratings are never stored: they follow from the results.
package club

import (
	"context"
	"errors"
	"hash/crc32"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"tablee/internal/cardboard"
	"tablee/internal/dberr"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/notify"
	"tablee/internal/table"
)

// ID names a club for good. It is also its invitation, until that is renewed.
type ID string

// Revision counts a club's changes.
type Revision int

// Head is what is stored of a club beside its lists.
type Head struct {
	ID         ID
	Name       string
	Invitation string
	Revision   Revision
}

// Change is all that is stored in one transaction. Each member, result and league replaces any of the same id.
type Change struct {
	Head
	Members []Member
	Results []*Result
	Leagues []*League

	Said   *Message
	Unsaid MessageID
	Tables []live.Change
	Jobs   []jobs.Job
}

// Store keeps clubs.
type Store interface {
	// Find returns the club that has this id or this invitation, or [dberr.ErrNotFound].
	Find(ctx context.Context, code string) (Head, error)
	// OfLeague returns a league's club, or [dberr.ErrNotFound].
	OfLeague(ctx context.Context, id LeagueID) (Head, error)
	// OfGuest lists the clubs of which a guest is a member, by name.
	OfGuest(ctx context.Context, guest table.GuestID) ([]Head, error)
	// Changes reads a club's head, with the members, results and leagues that have changed since a revision, all at one moment.
	Changes(ctx context.Context, id ID, since Revision) (Change, error)
	// Save gives [dberr.ErrConflict] unless the club is at the revision before the change's. Revision 1 makes the club.
	Save(ctx context.Context, change Change) error
	// Messages lists the messages that come just before one, the latest first.
	Messages(ctx context.Context, id ID, before MessageID, limit int) ([]Message, error)
	// Tables reads those of these tables that exist, without their content.
	Tables(ctx context.Context, ids []table.ID) ([]table.Table, error)
	// Idle keeps those of these tables that are not over, and have not moved since a time.
	Idle(ctx context.Context, ids []table.ID, since time.Time) ([]table.ID, error)
}

// Clubs is the feature, part by part.
type Clubs struct {
	Roster  Roster
	Chat    Chat
	Leagues Leagues
	Results Results

	*repository
}

// repository reads and changes clubs for all the parts.
type repository struct {
	tables    *live.Tables
	reminders *notify.Reminders
	store     Store
	cache     *otter.Cache[ID, *state]
	// turns makes this process's changes to a club one at a time, only so that they do not lose races against each other.
	turns [64]*semaphore.Weighted
	// loading lets one club be read whole at a time, since a large one takes half a second and 100 MB.
	loading *semaphore.Weighted
}

// cacheSize bounds the cached clubs, in bytes, as [state.size] estimates them.
const cacheSize = 64 << 20

// weigh lets even a club that is larger than the cache stay in it. Otherwise each of its requests would read it whole.
func weigh(_ ID, s *state) uint32 { return uint32(min(s.size(), cacheSize*3/4)) }

func newRepository(store Store, tables *live.Tables, reminders *notify.Reminders) *repository {
	k := &repository{
		tables: tables, reminders: reminders, store: store, loading: semaphore.NewWeighted(1),
		cache: otter.Must(&otter.Options[ID, *state]{MaximumWeight: cacheSize, Weigher: weigh}),
	}
	for i := range k.turns {
		k.turns[i] = semaphore.NewWeighted(1)
	}
	return k
}

// New returns the clubs of a store. It has the tables' scheduler run their leagues and collect their results,
// and lets games on cardboard be sent to them.
func New(store Store, tables *live.Tables, saved *cardboard.Games, reminders *notify.Reminders) *Clubs {
	k := newRepository(store, tables, reminders)
	c := &Clubs{Roster{k}, Chat{k}, Leagues{k}, Results{k}, k}
	saved.Clubs = cardboardGames{k}
	tables.Scheduler.Handle(jobs.Result, jobs.Handler{Run: unlessDeleted(c.collect), Persistent: true, Pool: jobs.NewPool(4)})
	tables.Scheduler.Handle(jobs.League, jobs.Handler{Run: unlessDeleted(c.Leagues.runJob), Persistent: true, Pool: jobs.NewPool(4)})
	tables.Scheduler.Handle(jobs.ClubNotice, jobs.Handler{Run: unlessDeleted(c.Results.tell), Pool: jobs.NewPool(4)})
	return c
}

// unlessDeleted ends a job whose club has gone with its last member's data.
func unlessDeleted(run func(context.Context, jobs.Job) error) func(context.Context, jobs.Job) error {
	return func(ctx context.Context, job jobs.Job) error {
		return dberr.Ignore(dberr.Ignore(run(ctx, job), errNoClub), errNoLeague)
	}
}

// collect takes in the result of a club's table.
func (c *Clubs) collect(ctx context.Context, job jobs.Job) error {
	s, err := c.tables.Get(ctx, job.Table)
	if err != nil {
		return err
	}
	if league := s.Progress.Terms.League; league != "" {
		return c.Leagues.advance(ctx, LeagueID(league))
	}
	return c.Results.collect(ctx, &s.Table)
}

// A locator finds the head of the club that a request is about.
type locator func(context.Context, Store) (Head, error)

// byCode finds a club by its id or its invitation.
func byCode(code string) locator {
	return func(ctx context.Context, store Store) (Head, error) {
		head, err := store.Find(ctx, code)
		return head, orRefusal(err, errNoClub)
	}
}

func byLeague(id LeagueID) locator {
	return func(ctx context.Context, store Store) (Head, error) {
		head, err := store.OfLeague(ctx, id)
		return head, orRefusal(err, errNoLeague)
	}
}

func orRefusal(err, refusal error) error {
	if errors.Is(err, dberr.ErrNotFound) {
		return refusal
	}
	return err
}

// load returns a club as the store has it now.
func (k *repository) load(ctx context.Context, find locator) (*state, error) {
	head, err := find(ctx, k.store)
	if err != nil {
		return nil, err
	}
	return k.catchUp(ctx, head)
}

// catchUp reads only what has changed since the cached state.
func (k *repository) catchUp(ctx context.Context, head Head) (*state, error) {
	s, cached := k.cache.GetIfPresent(head.ID)
	if !cached {
		if err := k.loading.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer k.loading.Release(1)
		s, cached = k.cache.GetIfPresent(head.ID) // an earlier request may have read it meanwhile
	}
	if cached && s.Revision >= head.Revision {
		return s, nil
	}
	if !cached {
		s = emptyState()
	}
	changes, err := k.store.Changes(ctx, head.ID, s.Revision)
	if err != nil {
		return nil, orRefusal(err, errNoClub)
	}
	s = s.with(changes)
	k.cache.Set(s.ID, s) // if that replaces a later state, the next reader catches up again
	return s, nil
}

// read returns a club, for one of its members only.
func (k *repository) read(ctx context.Context, find locator, guest table.GuestID) (*state, Member, error) {
	s, err := k.load(ctx, find)
	if err != nil {
		return nil, Member{}, err
	}
	me, err := s.memberFor(guest)
	return s, me, err
}

// draft is a change that is being decided.
type draft struct {
	// before is the club without the change.
	before *state
	change Change
	now    time.Time
}

func (d *draft) isEmpty() bool {
	c := &d.change
	return c.Head == d.before.Head && c.Said == nil && c.Unsaid == 0 && len(c.Members)+len(c.Results)+len(c.Leagues) == 0
}

// update decides a change and stores it, and does both again if another server came first. It returns the club that follows.
func (k *repository) update(ctx context.Context, find locator, decide func(*draft) error) (*state, error) {
	head, err := find(ctx, k.store)
	if err != nil {
		return nil, err
	}
	turn := k.turns[crc32.ChecksumIEEE([]byte(head.ID))%uint32(len(k.turns))]
	if err := turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer turn.Release(1)
	var lost *state
	for {
		s, loadErr := k.load(ctx, find)
		if loadErr != nil {
			return nil, loadErr
		}
		if lost != nil && s.Revision == lost.Revision { // the conflict was no race, so another attempt would end the same way
			return nil, err
		}
		d := &draft{before: s, change: Change{Head: s.Head}, now: time.Now().UTC().Truncate(time.Millisecond)}
		if err = decide(d); err != nil || d.isEmpty() {
			return s, err
		}
		if s, err = k.save(ctx, d); !errors.Is(err, dberr.ErrConflict) {
			return s, err
		}
		lost = d.before
	}
}

func (k *repository) save(ctx context.Context, d *draft) (*state, error) {
	d.change.Revision++
	if err := k.store.Save(ctx, d.change); err != nil {
		return nil, err
	}
	k.tables.Scheduler.Added(d.change.Jobs...)
	for _, made := range d.change.Tables {
		k.tables.Scheduler.Added(made.Jobs...)
	}
	s := d.before.with(d.change)
	k.cache.Set(s.ID, s)
	return s, nil
}

// asMember is update for a member's request.
func (k *repository) asMember(ctx context.Context, find locator, guest table.GuestID, decide func(*draft, Member) error) (*state, error) {
	return k.update(ctx, find, func(d *draft) error {
		me, err := d.before.memberFor(guest)
		if err != nil {
			return err
		}
		return decide(d, me)
	})
}

// asOrganiser is update for an organiser's request.
func (k *repository) asOrganiser(
	ctx context.Context, find locator, guest table.GuestID, decide func(*draft, Member) error,
) (*state, error) {
	return k.asMember(ctx, find, guest, func(d *draft, me Member) error {
		if !me.Organiser {
			return errNotOrganiser
		}
		return decide(d, me)
	})
}
