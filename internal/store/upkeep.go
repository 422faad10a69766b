package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/table"
)

// Filter chooses tables for an operator. Its zero members choose all.
type Filter struct {
	Status  table.Status
	Stopped bool
	Guest   table.GuestID
	// Before chooses the tables whose latest step is older.
	Before time.Time
}

const filtered = `FROM tables WHERE (status = $1 OR $1 = '') AND (stopped OR NOT $2) AND updated_at < COALESCE($4, updated_at + 1)
	AND ($3 = '' OR id IN (SELECT table_id FROM listings WHERE guest_id = $3))`

func (f Filter) args() []any { return []any{f.Status, f.Stopped, f.Guest, optionalMillis(f.Before)} }

// Find lists the latest tables that a filter chooses, unfinished ones first, without their content and openings.
func (s *Store) Find(ctx context.Context, f Filter, limit int) ([]table.Table, error) {
	return s.tables(ctx, `t.id IN (SELECT id `+filtered+` ORDER BY updated_at DESC LIMIT $5)`, append(f.args(), limit)...)
}

// FindIDs lists every table that a filter chooses.
func (s *Store) FindIDs(ctx context.Context, f Filter) ([]table.ID, error) {
	ctx, cancel := withLongTimeout(ctx)
	defer cancel()
	return column[table.ID](ctx, s.db, `SELECT id `+filtered, f.args()...)
}

// tableParts are the rows that belong to a table.
var tableParts = []string{"steps", "pages", "seats", "supplies", "orders", "reviews", "messages", "visits", "jobs", "reminders", "listings"}

// pruneBatch is how many tables go in one write, which a server's moves wait for.
const pruneBatch = 20

// Delete removes tables with all their parts, but for any that has moved since a time. It returns how many went.
func (s *Store) Delete(ctx context.Context, ids []table.ID, before time.Time) (deleted int, err error) {
	these := s.dialect.inList
	var statements []string
	for _, part := range tableParts {
		statements = append(statements, `DELETE FROM `+part+` WHERE table_id`+these)
	}
	statements = append(statements, `DELETE FROM tables WHERE id`+these)
	for batch := range slices.Chunk(ids, pruneBatch) {
		var idle []table.ID
		started := time.Now()
		err := s.writer.do(ctx, func(tx *sql.Tx) (err error) {
			// The update takes each table's lock.
			idle, err = column[table.ID](context.WithoutCancel(ctx), tx,
				`UPDATE tables SET seq = seq WHERE id`+these+` AND updated_at < $2 RETURNING id`, list(batch), before.UnixMilli())
			if err != nil {
				return err
			}
			return execEach(tx, statements, list(idle))
		})
		if err != nil {
			return deleted, err
		}
		deleted += len(idle)
		time.Sleep(2 * time.Since(started)) // SQLite gives a waiting server no turn unless its lock is mostly free
	}
	return deleted, nil
}

// GuestSummary is a guest as an operator sees them.
type GuestSummary struct {
	ID      table.GuestID `json:"id"`
	Name    string        `json:"name"`
	Tables  int           `json:"tables"`
	Devices int           `json:"devices"`
	Created time.Time     `json:"created"`
}

// ListGuests lists the guests who are not forgotten, the latest first.
func (s *Store) ListGuests(ctx context.Context) ([]GuestSummary, error) {
	ctx, cancel := withLongTimeout(ctx)
	defer cancel()
	fields := func(g *GuestSummary) []any { return []any{&g.ID, &g.Name, millis{&g.Created}, &g.Tables, &g.Devices} }
	return queryRows(ctx, s.db, fields, `SELECT id, name, created_at, (SELECT COUNT(*) FROM listings WHERE guest_id = g.id),
		(SELECT COUNT(*) FROM tokens WHERE guest_id = g.id)
		FROM guests g WHERE NOT forgotten ORDER BY created_at DESC, id`)
}

func (s accountStore) Forget(ctx context.Context, guest table.GuestID) error {
	_, err := (&Store{database: s.database}).Forget(ctx, guest)
	return dberr.Ignore(err, dberr.ErrConflict) // another of their requests came first
}

// Forget removes all that tells who a guest was or lets them in, and the tables and clubs that they shared with nobody,
// or only with guests who are forgotten too. It returns how many tables went. At the others, their seats keep the game's
// moves under an id that leads nowhere.
func (s *Store) Forget(ctx context.Context, guest table.GuestID) (deleted int, err error) {
	err = s.writer.do(ctx, func(tx *sql.Tx) error {
		if err := changeOne(tx, `UPDATE guests SET name = '', forgotten = TRUE WHERE id = $1`, guest); err != nil {
			return err
		}
		if err := forgetReasons(ctx, tx, guest); err != nil {
			return err
		}
		if err := deleteUnsharedClubs(ctx, tx, guest); err != nil {
			return err
		}
		statements := []string{
			// Servers reload a table, and its chat, when these counts change.
			`UPDATE tables SET edits = edits + 1, said = said + 1
				WHERE id IN (SELECT table_id FROM listings WHERE guest_id = $1 UNION SELECT table_id FROM messages WHERE guest_id = $1)`,
			`UPDATE tables SET client = '', title = '' WHERE host_id = $1`,
			`UPDATE jobs SET client = '' WHERE table_id IN (SELECT id FROM tables WHERE host_id = $1)`,
			`DELETE FROM orders WHERE (table_id, seat) IN (SELECT table_id, seat FROM seats WHERE guest_id = $1)`,
			`UPDATE seats SET name = '' WHERE guest_id = $1`,
		}
		for _, part := range []string{"tokens", "device_keys", "boxes", "messages", "visits", "saved_games", "studies"} {
			statements = append(statements, `DELETE FROM `+part+` WHERE guest_id = $1`)
		}
		return execEach(tx, append(statements, forgetMember...), guest)
	})
	if err != nil {
		return 0, err
	}
	return s.deleteUnsharedTables(ctx, guest)
}

// deleteUnsharedTables deletes a forgotten guest's tables that nobody else can reach, then the guests whom only those named.
func (s *Store) deleteUnsharedTables(ctx context.Context, guest table.GuestID) (deleted int, err error) {
	unshared, err := column[table.ID](ctx, s.db, `SELECT table_id FROM listings l WHERE guest_id = $1
		AND NOT EXISTS (SELECT 1 FROM listings o JOIN guests g ON g.id = o.guest_id WHERE o.table_id = l.table_id AND NOT g.forgotten)
		UNION SELECT id FROM tables WHERE host_id = $1 AND origin = $2`, guest, table.ByExpert)
	if err != nil {
		return 0, err
	}
	players, err := column[table.GuestID](ctx, s.db, `SELECT DISTINCT o.guest_id FROM listings l
		JOIN listings o ON o.table_id = l.table_id WHERE l.guest_id = $1`, guest)
	if err == nil {
		deleted, err = s.Delete(ctx, unshared, time.Now().AddDate(1, 0, 0))
	}
	if err != nil {
		return deleted, err
	}
	return deleted, s.exec(ctx, `DELETE FROM guests WHERE id`+s.dialect.inList+` AND forgotten
		AND NOT EXISTS (SELECT 1 FROM listings WHERE guest_id = guests.id)
		AND NOT EXISTS (SELECT 1 FROM tables WHERE host_id = guests.id)`, list(append(players, guest)))
}
