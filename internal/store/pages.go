package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

const (
	// pageSize is how many steps are read, or packed, together. It bounds what any reader holds in memory.
	pageSize = 128
	// maxUnpacked is far above the largest page. It keeps a damaged one from taking all the memory.
	maxUnpacked = 64 << 20
)

// packer turns rows into pages, and back. It is safe for concurrent use.
type packer struct {
	encoder *zstd.Encoder
	decoder *zstd.Decoder
}

func newPacker() *packer {
	return &packer{must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))),
		must(zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxUnpacked)))}
}

// page is a row of pages: a run of a finished table's steps, compressed.
type page struct {
	first                      record.Seq
	outline, events, positions []byte
}

// pack compresses rows, and checks that they come back as they were. A row's texts are framed by their lengths,
// so one that is damaged cannot spoil the others.
func (z *packer) pack(rows []stepRow) (page, error) {
	last := rows[len(rows)-1] // positions grow little, so the last gives the room that they need
	events, positions := []byte(nil), make([]byte, 0, len(rows)*(len(last.position)+binary.MaxVarintLen32))
	for _, row := range rows {
		events = append(binary.AppendUvarint(events, uint64(len(row.events))), row.events...)
		positions = append(binary.AppendUvarint(positions, uint64(len(row.position))), row.position...)
	}
	compress := z.encoder.EncodeAll
	p := page{rows[0].Seq, compress([]byte(jsonText(rows)), nil), compress(events, nil), compress(positions, nil)}
	unpacked, err := z.unpack(p)
	for i := 0; err == nil && i < len(rows); i++ {
		a, b := rows[i], unpacked[i]
		sameBulk := bytes.Equal(a.events, b.events) && bytes.Equal(a.position, b.position)
		if a.events, a.position, b.events, b.position = nil, nil, nil, nil; !sameBulk || !reflect.DeepEqual(a, b) {
			err = fmt.Errorf("step %d would not read the same once packed", a.Seq)
		}
	}
	return p, err
}

// unpack reads a page. Events or positions that were not read, or do not unpack, are left empty.
func (z *packer) unpack(p page) (rows []stepRow, err error) {
	outline, err := z.decoder.DecodeAll(p.outline, nil)
	if err == nil {
		err = json.Unmarshal(outline, &rows)
	}
	events, positions := z.unpackTexts(p.events), z.unpackTexts(p.positions)
	for i := range rows {
		rows[i].events, rows[i].position = events(), positions()
	}
	return rows, err
}

func (z *packer) unpackTexts(packed []byte) (next func() []byte) {
	unpacked, err := z.decoder.DecodeAll(packed, nil)
	if err != nil {
		unpacked = nil
	}
	texts := bytes.NewBuffer(unpacked)
	return func() []byte {
		length, _ := binary.ReadUvarint(texts) // 0 once there is none
		return texts.Next(int(min(length, maxUnpacked)))
	}
}

func (p page) size() int { return len(p.outline) + len(p.events) + len(p.positions) }

func (p page) insert(id table.ID) statement {
	return sqlOf(`INSERT INTO pages (table_id, first_seq, outline, events, positions) VALUES ($1, $2, $3, $4, $5)`,
		id, p.first, p.outline, p.events, p.positions)
}

// pageRows reads the page that holds a step.
func (s *database) pageRows(ctx context.Context, id table.ID, seq record.Seq, detail live.Detail) ([]stepRow, error) {
	bulk := [...]string{live.Outline: `NULL, NULL`, live.Events: `events, NULL`, live.Positions: `events, positions`}[detail]
	var p page
	err := s.db.QueryRowContext(ctx, `SELECT outline, `+bulk+` FROM pages WHERE table_id = $1 AND first_seq <= $2
		ORDER BY first_seq DESC LIMIT 1`, id, seq).Scan(&p.outline, &p.events, &p.positions)
	if err != nil {
		return nil, err
	}
	return s.packer().unpack(p)
}

// Pack implements [history.Store]. The rows are deleted only once every one of them is in a page.
func (h historyStore) Pack(ctx context.Context, id table.ID) error {
	last, err := column[record.Seq](ctx, h.db, `SELECT seq FROM tables WHERE id = $1 AND status = 'over'`, id)
	if err != nil || len(last) == 0 {
		return err
	}
	var writes []statement
	for first := record.Seq(1); first <= last[0]; first += pageSize {
		rows, err := h.unpackedRows(ctx, id, first, first+pageSize-1, live.Positions)
		if err != nil || len(rows) == 0 && first == 1 { // it is packed already
			return err
		}
		if len(rows) != int(min(pageSize, last[0]-first+1)) {
			return fmt.Errorf("some of the steps from %d are missing", first)
		}
		p, err := h.packer().pack(rows)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		writes = append(writes, p.insert(id))
	}
	return h.writer.batch(ctx, append(writes, sqlOf(`DELETE FROM steps WHERE table_id = $1`, id)))
}
