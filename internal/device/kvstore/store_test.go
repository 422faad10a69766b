package kvstore

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/store/storesuite"
	"tablee/internal/table"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T) *Store {
	t.Helper()
	s, err := Open(emptyStorage(t), func(table.ID) {})
	check(t, err)
	return s
}

func TestWhatEveryStoreMustDo(t *testing.T) {
	storesuite.Run(t, func(t *testing.T) app.Stores { return mustOpen(t).Features() })
}

// routineWatch fails the test if a batch that may never reach the disk holds anything but bookkeeping.
type routineWatch struct {
	kv.Storage
	t     *testing.T
	count *atomic.Int32
}

func (w routineWatch) Write(batch kv.Batch) error {
	if batch.Routine {
		w.count.Add(1)
		spans := slices.Clone(batch.Delete)
		for _, put := range batch.Put {
			spans = append(spans, kv.Only(put.Key))
		}
		for _, span := range spans {
			key := span.First
			if span != kv.Only(key) || key != versionKey && key != uptimeKey && !strings.HasPrefix(string(key), string(visitKeys)) {
				w.t.Errorf("%s is changed without waiting for the disk", span)
			}
		}
	}
	return w.Storage.Write(batch)
}

func TestOnlyBookkeepingIsWrittenWithoutWaitingForTheDisk(t *testing.T) {
	var count atomic.Int32
	storesuite.Run(t, func(t *testing.T) app.Stores {
		s, err := Open(routineWatch{new(kv.Memory), t, &count}, func(table.ID) {})
		check(t, err)
		return s.Features()
	})
	t.Cleanup(func() {
		if count.Load() == 0 {
			t.Error("no batch was routine")
		}
	})
}

func entry(key kv.Key, value string) kv.Entry { return kv.Entry{Key: key, Value: []byte(value)} }

func wantEntries(t *testing.T, storage kv.Storage, span kv.Span, want string) {
	t.Helper()
	if entries, err := storage.Range(span); err != nil || fmt.Sprintf("%s", entries) != want {
		t.Errorf("got %s, %v; want %s", entries, err, want)
	}
}

func TestARangeIsInOrderAndIncludesBothEnds(t *testing.T) {
	storage := emptyStorage(t)
	check(t, storage.Write(kv.Batch{Put: []kv.Entry{entry("b/2", "\xff\x00"), entry("b/1", "é"), entry("b", ""), entry("c", "3")}}))
	wantEntries(t, storage, kv.Under("b/"), "[{b/1 é} {b/2 \xff\x00}]")
	wantEntries(t, storage, kv.Span{First: "b", Last: "b/1"}, "[{b } {b/1 é}]")
	wantEntries(t, storage, kv.Only("a"), "[]")
}

func TestABatchIsMadeWholeOrNotAtAll(t *testing.T) {
	storage := emptyStorage(t)
	check(t, storage.Write(kv.Batch{Put: []kv.Entry{entry("a", "1"), entry("b", "2")}}))
	batch := kv.Batch{Delete: []kv.Span{kv.Under("")}, Put: []kv.Entry{entry("b", "3")}}
	for _, unmet := range []kv.Entry{entry("a", "2"), entry("a", "11"), {Key: "a"}, entry("c", "")} {
		batch.Expect = []kv.Entry{entry("b", "2"), unmet}
		if err := storage.Write(batch); !errors.Is(err, dberr.ErrConflict) {
			t.Errorf("expecting %s gives %v", unmet, err)
		}
		wantEntries(t, storage, kv.Under(""), "[{a 1} {b 2}]")
	}
	batch.Expect = []kv.Entry{entry("a", "1"), {Key: "c"}}
	check(t, storage.Write(batch))
	wantEntries(t, storage, kv.Under(""), "[{b 3}]")
}

func TestNoStepIsDeletedUnlessAllArePacked(t *testing.T) {
	s, one := mustOpen(t), storesuite.Table("one")
	ctx, stores := t.Context(), s.Features()
	one.Status, one.Seq = table.Over, 2
	check(t, stores.Tables.Create(ctx, live.Change{Table: one, Step: new(storesuite.Step(2))}, live.Rematch{}))
	wantUnpacked := func(steps int) {
		t.Helper()
		if entries, err := s.storage.Range(kv.Under(keyOf(partKeys, one.ID, "step"))); len(entries) != steps*len(columns) {
			t.Errorf("got %s, %v", entries, err)
		}
	}
	if err := stores.History.Pack(ctx, one.ID); !errors.Is(err, errMissing) {
		t.Errorf("packing without step 1 gives %v", err)
	}
	wantUnpacked(1)
	check(t, stores.Tables.Save(ctx, one.Revision, live.Change{Table: one, Step: new(storesuite.Step(1))}))
	check(t, stores.History.Pack(ctx, one.ID))
	wantUnpacked(0)
}

func TestALaterVersionsStorageIsLeftAlone(t *testing.T) {
	storage := emptyStorage(t)
	check(t, kv.Put(storage, versionKey, Version+1))
	_, err := Open(storage, nil)
	if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != "storage-newer" {
		t.Errorf("got %v", err)
	}
	wantEntries(t, storage, kv.Under(""), fmt.Sprintf("[{version %d}]", Version+1))
}
