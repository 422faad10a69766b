package study

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/klauspost/compress/gzip"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// One guest keeps at most so many studies, of so many bytes in all once they are packed.
const (
	MaxStudies = 200
	MaxStored  = 32 << 20
)

// ID names a saved study. It is unguessable, and whoever has it may read the study.
type ID string

// StudySummary is what a list shows of a saved study. Its JSON form is a stored format.
type StudySummary struct {
	ID       ID        `json:"id"`
	Game     game.ID   `json:"game"`
	Title    string    `json:"title"`
	Steps    int       `json:"steps"`
	Size     int       `json:"size" doc:"In bytes, as it is stored."`
	Revision int       `json:"revision" doc:"From 1; it grows with each save."`
	Updated  time.Time `json:"updated"`
}

// Saved is a study as it is stored.
type Saved struct {
	StudySummary
	Owner table.GuestID
	// Packed is the study's JSON, compressed with gzip.
	Packed []byte
}

// Store keeps studies.
type Store interface {
	// StudiesOf lists a guest's studies, in any order.
	StudiesOf(ctx context.Context, guest table.GuestID) ([]StudySummary, error)
	// Study gives [dberr.ErrNotFound] if there is none.
	Study(ctx context.Context, id ID) (Saved, error)
	// SetStudy stores a first revision, or the one after the stored one. It gives [dberr.ErrConflict] for any other.
	SetStudy(ctx context.Context, saved Saved) error
	DeleteStudy(ctx context.Context, id ID) error
}

// Studies makes studies of tables, and keeps the guests' own.
type Studies struct {
	Tables *live.Tables
	Store  Store
}

var (
	errNoStudy  = game.Errorf("no-study", "there is no such study; check the link")
	errNotYours = game.Errorf("not-your-study", "only its author may change a study; save a copy")
	errChanged  = game.Errorf("study-changed", "the study has been saved since that revision; fetch it again")
)

// List gives a guest's studies, the latest first; it is never nil.
func (st *Studies) List(ctx context.Context, guest table.GuestID) ([]StudySummary, error) {
	list, err := st.Store.StudiesOf(ctx, guest)
	slices.SortStableFunc(list, func(a, b StudySummary) int { return b.Updated.Compare(a.Updated) })
	return append([]StudySummary{}, list...), err
}

// Get returns a study to anyone who has its id.
func (st *Studies) Get(ctx context.Context, id ID) (Saved, error) {
	saved, err := st.Store.Study(ctx, id)
	if errors.Is(err, dberr.ErrNotFound) {
		err = errNoStudy
	}
	return saved, err
}

// Unpack writes the study's JSON.
func (s Saved) Unpack(w io.Writer) error {
	text, err := gzip.NewReader(bytes.NewReader(s.Packed))
	if err == nil {
		_, err = io.Copy(w, io.LimitReader(text, MaxSize))
	}
	return err
}

// Create keeps a study that [Parse] has read.
func (st *Studies) Create(ctx context.Context, guest table.GuestID, s Study) (StudySummary, error) {
	return st.put(ctx, guest, StudySummary{ID: ID(st.Tables.IDPrefix + live.NewID())}, s)
}

// Replace stores the next revision of one of the guest's studies, unless that has left the revision that was edited.
func (st *Studies) Replace(ctx context.Context, guest table.GuestID, id ID, edited int, s Study) (StudySummary, error) {
	saved, err := st.owned(ctx, guest, id)
	if err == nil && saved.Revision != edited {
		err = errChanged
	}
	if err != nil {
		return StudySummary{}, err
	}
	return st.put(ctx, guest, saved.StudySummary, s)
}

// Delete removes one of the guest's studies.
func (st *Studies) Delete(ctx context.Context, guest table.GuestID, id ID) error {
	if _, err := st.owned(ctx, guest, id); err != nil {
		return err
	}
	return st.Store.DeleteStudy(ctx, id)
}

func (st *Studies) owned(ctx context.Context, guest table.GuestID, id ID) (Saved, error) {
	saved, err := st.Get(ctx, id)
	if err == nil && saved.Owner != guest {
		err = errNotYours
	}
	return saved, err
}

// put stores a study as the revision after another, which is 0 for a new one.
func (st *Studies) put(ctx context.Context, guest table.GuestID, before StudySummary, s Study) (StudySummary, error) {
	packed, err := pack(s)
	if err != nil {
		return StudySummary{}, err
	}
	summary := StudySummary{
		ID: before.ID, Game: s.Game, Title: s.Title, Steps: len(s.Steps), Size: len(packed),
		Revision: before.Revision + 1, Updated: time.Now().UTC().Truncate(time.Millisecond),
	}
	if err = st.checkQuota(ctx, guest, summary); err == nil {
		err = st.Store.SetStudy(ctx, Saved{summary, guest, packed})
	}
	if errors.Is(err, dberr.ErrConflict) {
		err = errChanged
	}
	return summary, err
}

// pack refuses a study that has grown too large to be read again.
func pack(s Study) ([]byte, error) {
	text, err := json.Marshal(s)
	if err == nil && len(text) > MaxSize {
		err = errTooLarge
	}
	return compress(text), err
}

func compress(text []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(text) // a buffer never fails
	_ = writer.Close()
	return packed.Bytes()
}

func (st *Studies) checkQuota(ctx context.Context, guest table.GuestID, added StudySummary) error {
	list, err := st.Store.StudiesOf(ctx, guest)
	count, size := 1, added.Size
	for _, other := range list {
		if other.ID != added.ID {
			count, size = count+1, size+other.Size
		}
	}
	if err == nil && (count > MaxStudies || size > MaxStored) {
		err = game.Errorf("too-many-studies", "your studies have reached the limit of %d studies or %d MB", MaxStudies, MaxStored>>20).
			With(game.Args{"limit": MaxStudies, "megabytes": MaxStored >> 20})
	}
	return err
}

// Merge takes in a guest's studies from another device, and counts those that are damaged. It replaces none: a study that
// differs from the one here is kept beside it. Merging again changes nothing.
func (st *Studies) Merge(ctx context.Context, guest table.GuestID, other Store) (damaged int, err error) {
	theirs, err := other.StudiesOf(ctx, guest)
	for i := 0; err == nil && i < len(theirs); i++ {
		var s Study
		saved, damage := other.Study(ctx, theirs[i].ID)
		if damage == nil {
			s, damage = Parse(ctx, st.Tables.Games, saved.Packed)
		}
		if damage != nil {
			damaged, err = damaged+1, ctx.Err()
			continue
		}
		err = st.adopt(ctx, guest, s)
	}
	return damaged, err
}

// adopt keeps a study, unless the guest has the very same.
func (st *Studies) adopt(ctx context.Context, guest table.GuestID, s Study) error {
	packed, err := pack(s)
	if err != nil {
		return err
	}
	own, err := st.Store.StudiesOf(ctx, guest)
	for _, listed := range own {
		if listed.Size != len(packed) {
			continue
		}
		if here, err := st.Store.Study(ctx, listed.ID); err == nil && bytes.Equal(here.Packed, packed) {
			return nil
		}
	}
	if err == nil {
		_, err = st.Create(ctx, guest, s)
	}
	return err
}
