package kvstore

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"

	"tablee/internal/device/kv"
	"tablee/internal/eventloop"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// A finished game is packed into pages. A page is one column of pageSize steps, a line each, compressed with gzip.
const (
	pageSize = 128
	// maxUnpacked is far above the largest page. It keeps a damaged one from taking all the memory.
	maxUnpacked = 64 << 20
)

func pageStart(seq record.Seq) record.Seq { return (seq-1)/pageSize*pageSize + 1 }

func pageKey(id table.ID, column string, seq record.Seq) kv.Key {
	return keyOf(partKeys, id, "page", column, int(pageStart(seq)))
}

// pack makes the pages of a run of steps, which starts at the first step of a page.
func pack(id table.ID, first record.Seq, run []stepTexts) (pages []kv.Entry) {
	compressor := gzip.NewWriter(nil)
	for i, column := range columns {
		var page bytes.Buffer // to which no write fails
		compressor.Reset(&page)
		for _, texts := range run {
			eventloop.Yield()
			// Only a damaged text holds a line break, which would spoil the steps that follow.
			_, _ = compressor.Write(append(bytes.ReplaceAll(texts[i], []byte("\n"), []byte(" ")), '\n'))
		}
		_ = compressor.Close()
		pages = append(pages, kv.Entry{Key: pageKey(id, column, first), Value: page.Bytes()})
	}
	return pages
}

// packedTexts reads some steps of a page. It leaves out those that do not unpack.
func (s *Store) packedTexts(id table.ID, column string, first, last record.Seq) (map[record.Seq][]byte, error) {
	page, err := kv.Get(s.storage, pageKey(id, column, first))
	texts := map[record.Seq][]byte{}
	if unpacked, damage := gzip.NewReader(bytes.NewReader(page)); damage == nil {
		lines := bufio.NewReader(io.LimitReader(unpacked, maxUnpacked))
		for seq := pageStart(first); seq <= last; seq++ {
			eventloop.Yield()
			if line, damage := lines.ReadBytes('\n'); damage == nil && seq >= first {
				texts[seq] = line
			}
		}
	}
	return texts, err
}

// Pack implements [history.Store]. The steps are deleted in the write that stores their pages.
func (s historyStore) Pack(ctx context.Context, id table.ID) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var row tableRow
		if err := tx.Read(tableKey(id), &row); err != nil || row.Status != table.Over {
			return err
		}
		if packed, err := kv.Get(s.storage, pageKey(id, columns[live.Outline], 1)); err != nil || packed != nil {
			return err
		}
		for first := record.Seq(1); first <= row.Seq; first += pageSize {
			run, err := s.readRun(id, first, min(row.Seq, first+pageSize-1), live.Positions)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return err
			}
			tx.PutEntries(pack(id, first, run)...)
		}
		tx.Delete(kv.Under(keyOf(partKeys, id, "step")))
		return nil
	})
}
