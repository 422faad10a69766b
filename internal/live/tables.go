// Package live runs tables. It loads a table's snapshot, has package table apply a command to it, stores the step
// together with the jobs that it calls for, and wakes those who are watching.
//
// It takes no lock. A step is stored on condition that the table has not changed; whoever loses that race reloads and
// tries again. What it holds in memory is only a cache, so any server can run any table.
package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"log/slog"
	"strings"
	"time"

	"github.com/maypok86/otter/v2"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Store keeps tables and their steps. A write is durable when it returns.
type Store interface {
	// Create stores a new table. It gives [dberr.ErrConflict] if its id is taken, or if it is a rematch and another came first.
	Create(ctx context.Context, change Change, rematch Rematch) error
	// Save stores a change, or gives [dberr.ErrConflict] if the table is no longer at the revision before it.
	Save(ctx context.Context, before table.Revision, change Change) error
	Table(ctx context.Context, id table.ID) (table.Table, error)
	// Revisions leaves out the tables that do not exist.
	Revisions(ctx context.Context, ids ...table.ID) (map[table.ID]table.Revision, error)
	// Heads reads the latest step of several tables at once. It leaves out those that have none, or are packed.
	Heads(ctx context.Context, ids []table.ID) (map[table.ID]Head, error)
	// Steps yields the steps from first to last, both included. It holds only a few in memory at once.
	Steps(ctx context.Context, id table.ID, first, last record.Seq, detail Detail) iter.Seq2[table.Step, error]
	Usage(ctx context.Context, host table.GuestID, client table.AddressHash) (Usage, error)
	// Announce tells the other servers, if it can, that a table has changed. It never waits.
	Announce(id table.ID)
}

// Change is all that is stored in one transaction.
type Change struct {
	Table table.Table
	Step  *table.Step // nil if the change is not a step
	Jobs  []jobs.Job
}

// Head is a table's latest step, with the parts of the table that a step of play changes.
type Head struct {
	table.Revision
	Status   table.Status
	Stopped  bool
	Progress table.Progress
	Step     table.Step
}

// Rematch says which finished table a new one follows, and which rematch it replaces. The zero value is none.
type Rematch struct{ Of, Replaces table.ID }

// Detail is how much of each step is read.
type Detail int

// Each level of detail includes the one before.
const (
	Outline Detail = iota
	Events
	Positions
)

// Config is what [Tables] is made from.
type Config struct {
	Games     game.Library
	Store     Store
	Scheduler *jobs.Scheduler
	Uptime    *Uptime
	Log       *slog.Logger
	Seeds     Seeds
	Delays    Delays
	// IDPrefix starts the id of each new table.
	IDPrefix table.ID
}

// Seeds gives the seed for a deal or a search. A real server ignores the key, which lets a test's seeds repeat.
type Seeds func(key []byte) game.Seed

// FreshSeeds cannot be guessed.
func FreshSeeds([]byte) game.Seed { return game.FreshSeed() }

// FixedSeeds makes every deal and search follow from one number, for tests.
func FixedSeeds(number game.SeedNumber) Seeds {
	return func(key []byte) game.Seed { return number.Seed().Branch(uint64(crc32.ChecksumIEEE(key))) }
}

// Tables runs every table.
type Tables struct {
	Config
	Watchers Watchers
	cache    *otter.Cache[table.ID, *table.Snapshot]
}

const (
	// cacheSize bounds the cached snapshots, in bytes, as [weigh] estimates them.
	cacheSize = 64 << 20
	// cacheLife is how long a table that nobody uses stays in memory.
	cacheLife = 30 * time.Second
)

func weigh(_ table.ID, s *table.Snapshot) uint32 {
	const base, step = 16 << 10, 256
	return uint32(base + step*int(s.Seq) + s.Setup.Content.Size())
}

// New returns the tables of a store, and has its scheduler replace the players who run out of time.
func New(config Config) *Tables {
	t := &Tables{Config: config, cache: otter.Must(&otter.Options[table.ID, *table.Snapshot]{
		MaximumWeight: cacheSize, Weigher: weigh, ExpiryCalculator: otter.ExpiryAccessing[table.ID, *table.Snapshot](cacheLife),
	})}
	t.Scheduler.Handle(jobs.Timeout, jobs.Handler{Run: t.timeOut, Pool: jobs.NewPool(16)})
	return t
}

// Close ends the cache's own goroutine.
func (t *Tables) Close() { t.cache.StopAllGoroutines() }

// Apply applies a command to a table, and returns the snapshot that follows once it is durable.
//
// A change is decided on the cached snapshot, with no read: if that was stale, the write fails. A refusal writes nothing,
// so it stands only once the store has confirmed the snapshot.
func (t *Tables) Apply(ctx context.Context, id table.ID, command table.Command) (*table.Snapshot, error) {
	s, err := t.Cached(ctx, id)
	if err == nil && checkReader(ctx, s) != nil {
		s, err = t.Get(ctx, id) // which refuses it, unless it has been unsealed since
	}
	if err != nil {
		return nil, err
	}
	for {
		next := s
		failure := t.withSteps(ctx, s, func(s *table.Snapshot) (err error) {
			next, err = t.applyTo(ctx, s, command)
			return err
		})
		if stored := next.Revision != s.Revision; stored || errors.Is(failure, dberr.ErrUnavailable) {
			return next, failure
		}
		latest, err := t.confirm(ctx, s)
		if err != nil {
			return nil, err
		}
		if latest.Revision == s.Revision { // the snapshot was not stale, so another attempt would end the same way
			return s, t.StopOnFault(ctx, id, failure)
		}
		s = latest
	}
}

// applyTo makes one attempt.
func (t *Tables) applyTo(ctx context.Context, s *table.Snapshot, command table.Command) (*table.Snapshot, error) {
	now := t.now(s)
	next, err := table.Apply(s, command, now)
	if err != nil || next == s {
		return s, err
	}
	change := t.change(s, next, now)
	if err := t.Store.Save(ctx, s.Revision, change); err != nil {
		return s, err
	}
	t.remember(next, nil)
	t.Store.Announce(s.ID)
	t.Scheduler.Added(change.Jobs...)
	return next, nil
}

// withSteps runs something that needs a snapshot's history, and may ask for an earlier step.
func (t *Tables) withSteps(ctx context.Context, s *table.Snapshot, run func(*table.Snapshot) error) error {
	s, err := t.withHistory(ctx, s)
	if err != nil {
		return err
	}
	err = run(s)
	if needed, ok := errors.AsType[*table.NeedsStep](err); ok {
		step, err := t.Step(ctx, s.ID, needed.Seq)
		if err != nil {
			return err
		}
		return run(s.With(step))
	}
	return err
}

func (t *Tables) now(s *table.Snapshot) table.Now {
	return table.Now{Time: time.Now(), Uptime: t.Uptime.Now(), Seed: t.Seed(s)}
}

// Seed gives a seed for dealing or searching at a table.
func (t *Tables) Seed(s *table.Snapshot) game.Seed {
	if s.Step.Position != nil {
		return t.Seeds(s.Step.Position.State)
	}
	key := s.Setup.String()
	for _, occupant := range s.Seats {
		key += " " + occupant.Name
	}
	return t.Seeds([]byte(key))
}

// StopOnFault stops a table if an error is a [table.Fault], and returns what its caller is to be told.
func (t *Tables) StopOnFault(ctx context.Context, id table.ID, err error) error {
	if _, fault := errors.AsType[*table.Fault](err); !fault {
		return err
	}
	t.Log.Error("a fault stops a table", "table", id, "error", err)
	if _, err := t.Apply(ctx, id, table.Stop{}); err != nil {
		return err
	}
	return table.ErrStopped
}

// Create stores a table that package table has described, and deals its game if no seat is open. It draws an id for
// a table that has none, and gives [dberr.ErrConflict] for an id that is taken.
func (t *Tables) Create(ctx context.Context, described table.Table, rematch Rematch) (*table.Snapshot, error) {
	rules, err := t.Games.Find(described.Setup.Game)
	if err == nil {
		err = t.checkUsage(ctx, described)
	}
	if err != nil {
		return nil, err
	}
	described.ID = cmp.Or(described.ID, t.IDPrefix+NewID())
	empty := &table.Snapshot{Table: described}
	now := t.now(empty)
	s, err := table.Start(rules, described, now)
	if err != nil {
		return nil, err
	}
	change := t.change(empty, s, now)
	if err := t.Store.Create(ctx, change, rematch); err != nil {
		return nil, err
	}
	t.remember(s, nil)
	t.Scheduler.Added(change.Jobs...)
	return s, nil
}

// Prepare is [Tables.Create] from a given seed, for a caller that stores the table itself, in one transaction with other things.
func Prepare(t *Tables, described table.Table, seed game.Seed) (Change, error) {
	rules, err := t.Games.Find(described.Setup.Game)
	if err != nil {
		return Change{}, err
	}
	described.ID = t.IDPrefix + NewID()
	now := table.Now{Time: time.Now(), Uptime: t.Uptime.Now(), Seed: seed}
	s, err := table.Start(rules, described, now)
	if err != nil {
		return Change{}, err
	}
	return t.change(&table.Snapshot{Table: described}, s, now), nil
}

// NewID draws a table's id.
func NewID() table.ID { return table.ID(strings.ToLower(rand.Text())) }

// Get returns a table's latest snapshot, as the store confirms it, unless it is sealed from the context's reader.
func (t *Tables) Get(ctx context.Context, id table.ID) (s *table.Snapshot, err error) {
	if cached, ok := t.cache.GetIfPresent(id); ok {
		s, err = t.confirm(ctx, cached)
	} else {
		s, err = t.Cached(ctx, id)
	}
	if err == nil {
		err = checkReader(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// View shows a snapshot to a caller.
func (t *Tables) View(ctx context.Context, s *table.Snapshot, caller table.Caller) (table.Update, error) {
	update, err := s.View(caller, t.Uptime.Now())
	return update, t.StopOnFault(ctx, s.ID, err)
}

// Preview shows a table as it would be after moves that are not final. It stores nothing.
func (t *Tables) Preview(ctx context.Context, id table.ID, move table.Move) (update table.Update, err error) {
	s, err := t.Get(ctx, id)
	if err == nil {
		err = t.withSteps(ctx, s, func(s *table.Snapshot) (err error) {
			update, err = s.Preview(move)
			return err
		})
	}
	return update, t.StopOnFault(ctx, id, err)
}

// Step reads one step whole.
func (t *Tables) Step(ctx context.Context, id table.ID, seq record.Seq) (table.Step, error) {
	for step, err := range t.Store.Steps(ctx, id, seq, seq, Positions) {
		return step, err
	}
	return table.Step{}, fmt.Errorf("table %s has no step %d", id, seq)
}

// Cached returns the latest snapshot that this process knows, or else loads it once for all who ask.
// It checks no reader, so a request must have passed [Tables.Get] first.
func (t *Tables) Cached(ctx context.Context, id table.ID) (*table.Snapshot, error) {
	load := func(ctx context.Context, id table.ID) (*table.Snapshot, error) {
		return t.load(context.WithoutCancel(ctx), id, nil)
	}
	return t.cache.Get(ctx, id, otter.LoaderFunc[table.ID, *table.Snapshot](load))
}

// remember caches a snapshot unless a later one is there, and wakes its watchers. It always replaces one that is known to be stale.
func (t *Tables) remember(s, stale *table.Snapshot) {
	t.cache.Compute(s.ID, func(old *table.Snapshot, found bool) (*table.Snapshot, otter.ComputeOp) {
		if found && old != stale && (old.Seq > s.Seq || old.Edits > s.Edits) {
			return old, otter.CancelOp
		}
		return s, otter.WriteOp
	})
	t.Watchers.changed(s.ID, s.Revision)
}
