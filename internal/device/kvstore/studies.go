package kvstore

import (
	"cmp"
	"context"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/study"
	"tablee/internal/table"
)

// studyStore implements [study.Store].
type studyStore struct{ *Store }

// studyRow is all but the study itself, so that a list reads little. Its JSON form is a stored format.
type studyRow struct {
	study.StudySummary
	Owner table.GuestID `json:"owner"`
}

func studyKey(id study.ID) kv.Key       { return studyKeys + kv.Key(id) }
func packedStudyKey(id study.ID) kv.Key { return packedStudyKeys + kv.Key(id) }

func (s studyStore) StudiesOf(_ context.Context, guest table.GuestID) (list []study.StudySummary, err error) {
	rows, err := kv.ReadAll[studyRow](s.storage, kv.Under(studyKeys))
	for _, row := range rows {
		if row.Owner == guest {
			list = append(list, row.StudySummary)
		}
	}
	return list, err
}

// Study reads the row first. If another tab saves in between, the next save is refused as stale, and nothing is lost.
func (s studyStore) Study(_ context.Context, id study.ID) (study.Saved, error) {
	row, err := kv.Read[studyRow](s.storage, studyKey(id))
	if err != nil {
		return study.Saved{}, err
	}
	packed, err := kv.Get(s.storage, packedStudyKey(id))
	if packed == nil {
		err = cmp.Or(err, dberr.ErrNotFound)
	}
	return study.Saved{StudySummary: row.StudySummary, Owner: row.Owner, Packed: packed}, err
}

func (s studyStore) SetStudy(_ context.Context, saved study.Saved) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored studyRow
		if err := dberr.Ignore(tx.Read(studyKey(saved.ID), &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		if stored.Revision+1 != saved.Revision {
			return dberr.ErrConflict
		}
		tx.Put(studyKey(saved.ID), studyRow{saved.StudySummary, saved.Owner})
		tx.PutEntries(kv.Entry{Key: packedStudyKey(saved.ID), Value: saved.Packed})
		return nil
	})
}

func (s studyStore) DeleteStudy(_ context.Context, id study.ID) error {
	return s.storage.Write(kv.Batch{Delete: []kv.Span{kv.Only(studyKey(id)), kv.Only(packedStudyKey(id))}})
}
