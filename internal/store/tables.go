package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// tableStore implements [live.Store].
type tableStore struct{ *database }

// Save makes one batch of a change. The table's row is the only lock. If it is no longer at the revision before, the
// update sets seq to NULL, which breaks that column's NOT NULL constraint and so rolls the whole batch back. Counting
// the rows changed would do the same, at the cost of a second round trip to PostgreSQL.
func (t tableStore) Save(ctx context.Context, before table.Revision, change live.Change) error {
	next, step := &change.Table, change.Step
	writes := []statement{sqlOf(`UPDATE tables SET status = $1, stopped = $2, to_act = $3, result = $4, updated_at = $5, course = $6,
		edits = $7, seq = CASE WHEN seq = $8 AND edits = $9 THEN CAST($10 AS BIGINT) END WHERE id = $11`,
		next.Status, next.Stopped, next.ToAct, resultOf(next), next.Updated.UnixMilli(), jsonText(&next.Progress),
		next.Edits, before.Seq, before.Edits, next.Seq, next.ID)}
	if step == nil {
		writes = append(writes, sqlOf(`UPDATE tables SET title = $1 WHERE id = $2`, next.Title, next.ID))
	} else if next.Progress.Changed.Seq == step.Seq {
		writes = append(writes, settingsWrites(next)...)
	}
	if step != nil && (step.Kind.BeforeDeal() || step.Kind == record.Start) {
		writes = append(writes, seatWrites(next)...)
	}
	if step != nil && step.Kind == record.Reseat { // orders leave with their author
		writes = append(writes, sqlOf(`DELETE FROM orders WHERE table_id = $1 AND seat = $2`, next.ID, step.Seat))
	}
	if step != nil && next.Status == table.Over {
		writes = append(writes, endWrites(next)...)
	}
	return t.write(ctx, writes, change)
}

// write ends a batch with a change's step and jobs.
func (t tableStore) write(ctx context.Context, writes []statement, change live.Change) error {
	last, err := stepWrites(change)
	if err != nil {
		return err
	}
	return t.writer.batch(ctx, append(writes, last...))
}

func stepWrites(change live.Change) (writes []statement, err error) {
	if change.Step != nil {
		row, err := rowOf(change.Step)
		if err != nil {
			return nil, err
		}
		writes = append(writes, row.insert(change.Table.ID))
	}
	for _, job := range change.Jobs {
		writes = append(writes, jobWrite(job))
	}
	return writes, nil
}

func (t tableStore) Create(ctx context.Context, change live.Change, rematch live.Rematch) error {
	writes := creationWrites(&change.Table)
	if rematch.Of != "" { // refused, as in Save, if another rematch came first
		writes = append(writes, sqlOf(`UPDATE tables SET rematch_id = CASE WHEN rematch_id = $1 THEN CAST($2 AS TEXT) END WHERE id = $3`,
			rematch.Replaces, change.Table.ID, rematch.Of))
	}
	return t.write(ctx, writes, change)
}

func resultOf(t *table.Table) sql.NullString {
	return sql.NullString{String: jsonText(t.Result), Valid: t.Result != nil}
}

func creationWrites(t *table.Table) []statement {
	writes := []statement{sqlOf(`INSERT INTO tables (id, game, options, host_id, created_at, prepared, hints, listed, origin, client,
			status, stopped, seq, to_act, result, updated_at, course, deal, title)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)`,
		t.ID, t.Setup.Game, jsonText(t.Setup.Options), t.Host, t.Created.UnixMilli(), t.Prepared, t.Hints, t.Public, t.Origin, t.Client,
		t.Status, t.Stopped, t.Seq, t.ToAct, resultOf(t), t.Updated.UnixMilli(), jsonText(&t.Progress), t.Deal, t.Title)}
	return slices.Concat(writes, supplyWrites(t), seatWrites(t))
}

func supplyWrites(t *table.Table) []statement {
	if len(t.Setup.Content) == 0 && t.Opening == nil {
		return nil
	}
	return []statement{sqlOf(`INSERT INTO supplies (table_id, content, opening) VALUES ($1, $2, $3)`,
		t.ID, jsonText(t.Setup.Content), jsonText(t.Opening))}
}

// settingsWrites stores what a host has changed. Standing orders go, since they are kept by seat and the seats may have moved up.
func settingsWrites(t *table.Table) []statement {
	return append([]statement{
		sqlOf(`UPDATE tables SET title = $1, options = $2, hints = $3, listed = $4 WHERE id = $5`,
			t.Title, jsonText(t.Setup.Options), t.Hints, t.Public, t.ID),
		sqlOf(`DELETE FROM seats WHERE table_id = $1 AND seat >= $2`, t.ID, len(t.Seats)),
		sqlOf(`DELETE FROM orders WHERE table_id = $1`, t.ID),
		sqlOf(`DELETE FROM supplies WHERE table_id = $1`, t.ID),
	}, supplyWrites(t)...)
}

// seatWrites stores the seats, and lists the table for its host and for each guest who has one.
func seatWrites(t *table.Table) (writes []statement) {
	for seat, o := range t.Seats {
		writes = append(writes, sqlOf(`INSERT INTO seats (table_id, seat, kind, guest_id, name, bot)
			VALUES ($1, $2, $3, NULLIF($4, ''), $5, $6)
			ON CONFLICT (table_id, seat) DO UPDATE
				SET kind = excluded.kind, guest_id = excluded.guest_id, name = excluded.name, bot = excluded.bot`,
			t.ID, seat, o.Kind, o.Guest, o.Name, o.Bot))
	}
	return append(writes, sqlOf(`DELETE FROM listings WHERE table_id = $1`, t.ID), sqlOf(`INSERT INTO listings (table_id, guest_id)
		SELECT id, host_id FROM tables WHERE id = $1 AND origin <> 'expert'
		UNION SELECT table_id, guest_id FROM seats WHERE table_id = $1 AND guest_id IS NOT NULL`, t.ID))
}

// endWrites moves a table among the finished ones, and forgets what only play needs, such as where it was asked for from.
func endWrites(t *table.Table) []statement {
	return []statement{
		sqlOf(`UPDATE listings SET ended_at = $1 WHERE table_id = $2`, t.Updated.UnixMilli(), t.ID),
		sqlOf(`UPDATE tables SET client = '' WHERE id = $1`, t.ID),
		sqlOf(`DELETE FROM jobs WHERE table_id = $1`, t.ID),
		sqlOf(`DELETE FROM reminders WHERE table_id = $1`, t.ID),
	}
}

func (t tableStore) Table(ctx context.Context, id table.ID) (table.Table, error) {
	found, err := t.tables(ctx, `t.id = $1`, id)
	if err != nil {
		return table.Table{}, err
	}
	if len(found) == 0 {
		return table.Table{}, dberr.ErrNotFound
	}
	stored := &found[0]
	var content, opening []byte
	err = t.db.QueryRowContext(ctx, `SELECT content, opening FROM supplies WHERE table_id = $1`, id).Scan(&content, &opening)
	if err == nil {
		decodePart(stored, "content", content, &stored.Setup.Content)
		decodePart(stored, "opening", opening, &stored.Opening)
	}
	return *stored, dberr.Ignore(err, sql.ErrNoRows)
}

// decodePart notes a column that cannot be read as the table's damage, so that it spoils no list of tables.
func decodePart[Part any](t *table.Table, name string, text []byte, part *Part) {
	if err := json.Unmarshal(text, part); err != nil {
		*part, t.Damage = *new(Part), errors.Join(t.Damage, fmt.Errorf("its %s cannot be read: %w", name, err))
	}
}

// tables reads tables with their seats in one query, so that both agree. It leaves out their content and openings.
func (s *database) tables(ctx context.Context, where string, args ...any) (tables []table.Table, err error) {
	err = queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var (
			t                         table.Table
			o                         table.Occupant
			options, result, progress []byte
			created, updated          int64
		)
		err := rows.Scan(&t.ID, &t.Setup.Game, &options, &t.Host, &t.Status, &t.Stopped, &t.Seq, &t.Edits, &t.ToAct, &result, &created,
			&updated, &t.Prepared, &t.Hints, &t.Public, &t.Origin, &t.Client, &progress, &t.Deal, &t.Title,
			&o.Kind, &o.Guest, &o.Name, &o.Bot)
		if len(tables) == 0 || tables[len(tables)-1].ID != t.ID {
			t.Created, t.Updated = time.UnixMilli(created), time.UnixMilli(updated)
			decodePart(&t, "options", options, &t.Setup.Options)
			decodePart(&t, "result", result, &t.Result)
			decodePart(&t, "course", progress, &t.Progress)
			tables = append(tables, t)
		}
		o.Kept = o.Kind == table.Open && o.Guest != ""
		last := &tables[len(tables)-1]
		last.Seats = append(last.Seats, o)
		last.Setup.Players++
		return err
	}, `SELECT t.id, t.game, t.options, t.host_id, t.status, t.stopped, t.seq, t.edits, t.to_act, COALESCE(t.result, 'null'), t.created_at,
			t.updated_at, t.prepared, t.hints, t.listed, t.origin, t.client, t.course, t.deal, t.title,
			s.kind, COALESCE(s.guest_id, ''), s.name, s.bot
		FROM tables t JOIN seats s ON s.table_id = t.id
		WHERE `+where+` ORDER BY t.status = 'over', t.updated_at DESC, t.id, s.seat`, args...)
	return tables, err
}

func (t tableStore) Revisions(ctx context.Context, ids ...table.ID) (map[table.ID]table.Revision, error) {
	revisions := make(map[table.ID]table.Revision, len(ids))
	return revisions, t.queryTables(ctx, ids, func(rows *sql.Rows) error {
		var id table.ID
		var revision table.Revision
		err := rows.Scan(&id, &revision.Seq, &revision.Edits)
		revisions[id] = revision
		return err
	}, `id, seq, edits`)
}

// queryTables selects columns from the rows of some tables.
func (s *database) queryTables(ctx context.Context, ids []table.ID, scan func(*sql.Rows) error, columns string, args ...any) error {
	if len(ids) == 0 {
		return nil
	}
	return queryAll(ctx, s.db, scan, `SELECT `+columns+` FROM tables t WHERE id`+s.dialect.inList, append([]any{list(ids)}, args...)...)
}

func (t tableStore) Usage(ctx context.Context, host table.GuestID, client table.AddressHash) (usage live.Usage, err error) {
	err = t.db.QueryRowContext(ctx, `SELECT (SELECT COUNT(*) `+unfinishedOfGuest+` AND t.host_id = $1),
		(SELECT COUNT(*) FROM jobs WHERE kind IN ('bot', 'bots-only')
			AND client = $2)`, host, client).Scan(&usage.Unfinished, &usage.BotsDue)
	return usage, err
}
