package kvstore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tablee/internal/chat"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/table"
)

// chatStore implements [chat.Store]. A table's messages are one value: on a device, they are a player's few notes.
type chatStore struct{ *Store }

// messageRow adds what a message never shows. Its JSON form is a stored format.
type messageRow struct {
	chat.Message
	Author     table.GuestID `json:"author"`
	RequestKey string        `json:"request_key,omitempty"`
}

func (r messageRow) message() chat.Message {
	r.Guest, r.Key = r.Author, r.RequestKey
	return r.Message
}

func chatKey(id table.ID) kv.Key { return keyOf(partKeys, id, "chat") }

func (s chatStore) AddMessage(_ context.Context, id table.ID, m chat.Message, limit int) (stored chat.Message, err error) {
	err = kv.Update(s.storage, func(tx *kv.Transaction) error {
		var rows []messageRow
		if err := dberr.Ignore(tx.Read(chatKey(id), &rows), dberr.ErrNotFound); err != nil {
			return err
		}
		inCircle := 0
		for _, row := range rows {
			if stored = row.message(); m.Key != "" && stored.Key == m.Key && stored.Guest == m.Guest {
				return nil
			}
			if row.Circle == m.Circle {
				inCircle++
			}
		}
		if inCircle >= limit {
			return dberr.ErrConflict
		}
		stored = m
		stored.ID = chat.MessageID(len(rows) + 1)
		tx.Put(chatKey(id), append(rows, messageRow{stored, m.Guest, m.Key}))
		return nil
	})
	return stored, err
}

func (s chatStore) Messages(_ context.Context, id table.ID, circles []chat.Circle, within chat.Range) (found []chat.Message, err error) {
	rows, err := orZero(kv.Read[[]messageRow](s.storage, chatKey(id)))
	for _, row := range rows {
		if slices.Contains(circles, row.Circle) && row.ID > within.After && (within.Before == 0 || row.ID < within.Before) {
			found = append(found, row.message())
		}
	}
	if within.Limit > 0 {
		found = found[max(0, len(found)-within.Limit):]
	}
	return found, err
}

// visitRow is one open page of a table. Its JSON form is a stored format.
type visitRow struct {
	ID    string        `json:"id"`
	Guest table.GuestID `json:"guest"`
	Until int64         `json:"until"`
}

func (v visitRow) isOver() bool { return v.Until <= time.Now().UnixMilli() }

// SetVisit drops the table's visits that have run out, such as those of a tab that was killed.
func (s chatStore) SetVisit(_ context.Context, visit chat.Visit, until time.Time) error {
	key := keyOf(visitKeys, visit.Table)
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		tx.MarkRoutine()
		var visits []visitRow
		err := dberr.Ignore(tx.Read(key, &visits), dberr.ErrNotFound)
		if i := slices.IndexFunc(visits, func(v visitRow) bool { return v.ID == visit.ID }); i >= 0 {
			visits[i].Until = until.UnixMilli()
		} else {
			visits = append(visits, visitRow{visit.ID, visit.Guest, until.UnixMilli()})
		}
		tx.Delete(kv.Only(key))
		if visits = slices.DeleteFunc(visits, visitRow.isOver); len(visits) > 0 {
			tx.Put(key, visits)
		}
		return err
	})
}

func (s chatStore) Visitors(_ context.Context, id table.ID) (map[table.GuestID]int, error) {
	visits, err := orZero(kv.Read[[]visitRow](s.storage, keyOf(visitKeys, id)))
	visitors := map[table.GuestID]int{}
	for _, visit := range slices.DeleteFunc(visits, visitRow.isOver) {
		visitors[visit.Guest]++
	}
	return visitors, err
}

func (s chatStore) Versions(ctx context.Context, ids []table.ID) (map[table.ID]string, error) {
	versions := map[table.ID]string{}
	for _, id := range ids {
		messages, chatErr := kv.Get(s.storage, chatKey(id))
		rematch, rematchErr := s.RematchOf(ctx, id)
		visitors, visitsErr := s.Visitors(ctx, id)
		if err := errors.Join(chatErr, rematchErr, visitsErr); err != nil {
			return versions, err
		}
		versions[id] = fmt.Sprint(len(messages), rematch, visitors)
	}
	return versions, nil
}
