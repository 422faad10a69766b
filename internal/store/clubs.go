package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"tablee/internal/club"
	"tablee/internal/table"
)

// clubStore implements [club.Store].
type clubStore struct{ *database }

// Clubs is the store of clubs. It is not among the [Store.Features], since a device has no such thing.
func (s *Store) Clubs() club.Store { return clubStore{s.database} }

const selectHeads = `SELECT id, name, invitation, revision FROM clubs `

func headFields(h *club.Head) []any { return []any{&h.ID, &h.Name, &h.Invitation, &h.Revision} }

func (c clubStore) head(ctx context.Context, where string, arg any) (head club.Head, err error) {
	err = c.db.QueryRowContext(ctx, selectHeads+where, arg).Scan(headFields(&head)...)
	return head, orNotFound(err)
}

func (c clubStore) Find(ctx context.Context, code string) (club.Head, error) {
	return c.head(ctx, `WHERE id = $1 OR invitation = $1`, code)
}

func (c clubStore) OfLeague(ctx context.Context, id club.LeagueID) (club.Head, error) {
	return c.head(ctx, `WHERE id = (SELECT club_id FROM leagues WHERE id = $1)`, id)
}

func (c clubStore) OfGuest(ctx context.Context, guest table.GuestID) ([]club.Head, error) {
	return queryRows(ctx, c.db, headFields, selectHeads+`WHERE id IN (SELECT club_id FROM members WHERE guest_id = $1 AND status = $2)
		ORDER BY name, id`, guest, club.Present)
}

func (c clubStore) Changes(ctx context.Context, id club.ID, since club.Revision) (change club.Change, err error) {
	tx, err := c.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return change, err
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing
	const changed = ` WHERE club_id = $1 AND revision > $2`
	headErr := tx.QueryRowContext(ctx, selectHeads+`WHERE id = $1`, id).Scan(headFields(&change.Head)...)
	members, membersErr := queryRows(ctx, tx, func(m *club.Member) []any {
		key := &m.TransferKey
		return []any{&m.ID, &m.Guest, &m.Name, &m.Organiser, &m.Status, millis{&m.Joined}, &key.Hash, millis{&key.Expires}}
	}, `SELECT number, COALESCE(guest_id, ''), name, organiser, status, joined_at, transfer_hash, transfer_ends_at
		FROM members`+changed, id, since)
	results, resultsErr := documents[*club.Result](ctx, tx, `SELECT result FROM results`+changed, id, since)
	leagues, leaguesErr := documents[*club.League](ctx, tx, `SELECT league FROM leagues`+changed, id, since)
	change.Members, change.Results, change.Leagues = members, results, leagues
	return change, cmp.Or(orNotFound(headErr), membersErr, resultsErr, leaguesErr)
}

// Save makes one batch of a change. As in [tableStore.Save], a stale revision breaks a constraint, which rolls it all back.
func (c clubStore) Save(ctx context.Context, change club.Change) error {
	id, revision := change.ID, change.Revision
	writes := headWrites(change.Head)
	for _, m := range change.Members {
		writes = append(writes, sqlOf(`INSERT INTO members
				(club_id, number, revision, guest_id, name, organiser, status, joined_at, transfer_hash, transfer_ends_at)
			VALUES ($1, $2, $3, NULLIF($4, ''), $5, $6, $7, $8, $9, $10)
			ON CONFLICT (club_id, number) DO UPDATE SET revision = excluded.revision, guest_id = excluded.guest_id, name = excluded.name,
				organiser = excluded.organiser, status = excluded.status,
				transfer_hash = excluded.transfer_hash, transfer_ends_at = excluded.transfer_ends_at`,
			id, m.ID, revision, m.Guest, m.Name, m.Organiser, m.Status, m.Joined.UnixMilli(),
			m.TransferKey.Hash, optionalMillis(m.TransferKey.Expires)))
	}
	for _, r := range change.Results {
		writes = append(writes, sqlOf(`INSERT INTO results (club_id, number, revision, result) VALUES ($1, $2, $3, $4)
			ON CONFLICT (club_id, number) DO UPDATE SET revision = excluded.revision, result = excluded.result`,
			id, r.ID, revision, jsonText(r)))
	}
	for _, l := range change.Leagues {
		writes = append(writes, sqlOf(`INSERT INTO leagues (id, club_id, revision, league) VALUES ($1, $2, $3, $4)
			ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, league = excluded.league`, l.ID, id, revision, jsonText(l)))
	}
	for _, made := range change.Tables {
		last, err := stepWrites(made)
		if err != nil {
			return err
		}
		writes = slices.Concat(writes, creationWrites(&made.Table), last)
	}
	for _, job := range change.Jobs {
		writes = append(writes, jobWrite(job))
	}
	return c.writer.batch(ctx, append(writes, chatWrites(change)...))
}

// headWrites sets the revision to NULL if the club is not at the one before, or has been deleted meanwhile.
func headWrites(h club.Head) []statement {
	return []statement{
		sqlOf(`UPDATE clubs SET name = $2, invitation = $3, revision = CASE WHEN revision + 1 = $4 THEN revision + 1 END WHERE id = $1`,
			h.ID, h.Name, h.Invitation, h.Revision),
		sqlOf(`INSERT INTO clubs (id, name, invitation, revision) SELECT CAST($1 AS TEXT), $2, $3, CASE WHEN $4 = 1 THEN 1 END
			WHERE NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1)`, h.ID, h.Name, h.Invitation, h.Revision),
	}
}

func chatWrites(change club.Change) (writes []statement) {
	if m := change.Said; m != nil {
		alike := `event = ''` // texts and events are counted apart, so that chatter cannot push an event out
		if m.Event != "" {
			alike = `event <> ''`
		}
		writes = append(writes,
			sqlOf(`INSERT INTO club_messages (club_id, number, author, about, text, event, said_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
				change.ID, m.ID, m.Author, m.About, m.Text, m.Event, m.At.UnixMilli()),
			sqlOf(`DELETE FROM club_messages WHERE club_id = $1 AND `+alike+` AND number <=
				(SELECT number FROM club_messages WHERE club_id = $1 AND `+alike+` ORDER BY number DESC LIMIT 1 OFFSET $2)`,
				change.ID, club.KeptMessages))
	}
	if change.Unsaid != 0 {
		writes = append(writes, sqlOf(`DELETE FROM club_messages WHERE club_id = $1 AND number = $2`, change.ID, change.Unsaid))
	}
	return writes
}

func (c clubStore) Messages(ctx context.Context, id club.ID, before club.MessageID, limit int) ([]club.Message, error) {
	fields := func(m *club.Message) []any {
		return []any{&m.ID, &m.Author, &m.About, &m.Text, &m.Event, millis{&m.At}}
	}
	return queryRows(ctx, c.db, fields, `SELECT number, author, about, text, event, said_at FROM club_messages
		WHERE club_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3`, id, before, limit)
}

func (c clubStore) Tables(ctx context.Context, ids []table.ID) ([]table.Table, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	return c.tables(ctx, `t.id`+c.dialect.inList, list(ids))
}

func (c clubStore) Idle(ctx context.Context, ids []table.ID, since time.Time) ([]table.ID, error) {
	return column[table.ID](ctx, c.db, `SELECT id FROM tables WHERE id`+c.dialect.inList+` AND updated_at <= $2 AND status <> 'over'`,
		list(ids), since.UnixMilli())
}

// forgetMember takes the guest $1 out of every club. Their results stay under a number that has no name, so that nobody else's
// rating changes. A club that would have no organiser gets its longest-standing member. Each league is run again, to withdraw them.
// It follows [forgetReasons].
var forgetMember = []string{
	`INSERT INTO jobs (table_id, kind, seat, seq, due_at, client, failures) SELECT id, 'league', 0, 0, 0, '', 0 FROM leagues
		WHERE club_id IN (SELECT club_id FROM members WHERE guest_id = $1) ON CONFLICT (table_id, kind, seat) DO UPDATE SET due_at = 0`,
	`DELETE FROM club_messages WHERE event = '' AND (club_id, author) IN (SELECT club_id, number FROM members WHERE guest_id = $1)`,
	`UPDATE members SET organiser = TRUE, revision = (SELECT revision FROM clubs WHERE id = members.club_id) WHERE (club_id, number) IN (
		SELECT club_id, MIN(number) FROM members WHERE status = 'present' AND guest_id <> $1
			AND club_id IN (SELECT club_id FROM members WHERE guest_id = $1)
		GROUP BY club_id HAVING COUNT(*) FILTER (WHERE organiser) = 0)`,
	`UPDATE members SET guest_id = NULL, name = '', organiser = FALSE, status = 'left', transfer_hash = '',
		revision = (SELECT revision FROM clubs WHERE id = members.club_id) WHERE guest_id = $1`,
}

// deleteUnsharedClubs deletes the clubs in which no other member, present or former, has a guest.
// It follows [forgetReasons], which locks them.
func deleteUnsharedClubs(ctx context.Context, tx *sql.Tx, guest table.GuestID) error {
	unshared, err := column[club.ID](ctx, tx, `SELECT club_id FROM members m WHERE guest_id = $1
		AND NOT EXISTS (SELECT 1 FROM members WHERE club_id = m.club_id AND guest_id <> $1)`, guest)
	for i := 0; err == nil && i < len(unshared); i++ {
		err = execEach(tx, []string{
			`DELETE FROM jobs WHERE table_id IN (SELECT id FROM leagues WHERE club_id = $1)`,
			`DELETE FROM jobs WHERE kind = 'club-notice' AND table_id LIKE CAST($1 AS TEXT) || '/%'`,
			`DELETE FROM leagues WHERE club_id = $1`,
			`DELETE FROM results WHERE club_id = $1`,
			`DELETE FROM club_messages WHERE club_id = $1`,
			`DELETE FROM members WHERE club_id = $1`,
			`DELETE FROM clubs WHERE id = $1`,
		}, unshared[i])
	}
	return err
}

// forgetReasons blanks what a guest wrote to dispute or correct results. It first raises the revision of their clubs.
func forgetReasons(ctx context.Context, tx *sql.Tx, guest table.GuestID) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE clubs SET revision = revision + 1 WHERE id IN (SELECT club_id FROM members WHERE guest_id = $1)`, guest)
	if err != nil {
		return err
	}
	type row struct {
		club   club.ID
		member club.MemberID
		text   string
	}
	rows, err := queryRows(ctx, tx, func(r *row) []any { return []any{&r.club, &r.member, &r.text} },
		`SELECT m.club_id, m.number, r.result FROM members m JOIN results r ON r.club_id = m.club_id
		WHERE m.guest_id = $1 AND r.result LIKE '%"by":' || CAST(m.number AS TEXT) || ',%'`, guest)
	for i := 0; err == nil && i < len(rows); i++ {
		var result club.Result
		if err = json.Unmarshal([]byte(rows[i].text), &result); err == nil && result.ForgetReasons(rows[i].member) {
			_, err = tx.ExecContext(ctx, `UPDATE results SET result = $1, revision = (SELECT revision FROM clubs WHERE id = $2)
				WHERE club_id = $2 AND number = $3`, jsonText(&result), rows[i].club, result.ID)
		}
	}
	return err
}
