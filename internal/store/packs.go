package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"math"
	"sync"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/table"
)

// maxUnpacked is far above the longest game. It keeps a damaged pack from taking all the memory.
const maxUnpacked = 1 << 30

var (
	packer   = sync.OnceValues(func() (*zstd.Encoder, error) { return zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1)) })
	unpacker = sync.OnceValues(func() (*zstd.Decoder, error) { return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxUnpacked)) })
)

// shortGame is about how many steps are read in the time of one commit.
const shortGame = 100

// Pack implements [table.Store].
func (s *Store) Pack(ctx context.Context, id table.ID) error {
	from := s.db
	if latest, known := s.bases.of(id); known && latest.seq < shortGame {
		from = s.writer.pool() // which still has their pages, but commits nothing meanwhile
	}
	rows, err := wholeRows(ctx, from, id, 1, math.MaxInt32)
	if err != nil || len(rows) == 0 {
		return err
	}
	packed, err := pack(rows)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `UPDATE tables SET due_at = NULL WHERE id = $1 AND status = 'over' AND seq = $2`, id, len(rows))
		if err == nil {
			err = changeOne(tx, `INSERT INTO packs (table_id, steps) VALUES ($1, $2) ON CONFLICT (table_id) DO NOTHING`, id, packed)
		}
		if err == nil {
			_, err = tx.Exec(`DELETE FROM steps WHERE table_id = $1`, id)
		}
		return err
	})
}

// unpackedTexts lends the room in which a pack is put together.
var unpackedTexts = sync.Pool{New: func() any { return new([]byte) }}

// pack empties the rows.
func pack(rows []stepRow) ([]byte, error) {
	encoder, err := packer()
	if err != nil {
		return nil, err
	}
	room := unpackedTexts.Get().(*[]byte)
	defer unpackedTexts.Put(room)
	text := (*room)[:0]
	text = append(text, '[')
	for i := range rows {
		row := &rows[i]
		// The bulk is JSON already, and need not be read through again.
		events, position := row.Events, row.Position
		row.Events, row.Position = nil, nil
		head, err := json.Marshal(row)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = withMember(withMember(append(text, head...), `,"events":`, events), `,"position":`, position)
	}
	text = append(text, ']')
	*room = text
	return encoder.EncodeAll(text, make([]byte, 0, len(text)/10)), nil
}

// withMember adds a member to the object with which a text ends, and which has others.
func withMember(text []byte, lead string, value []byte) []byte {
	return append(append(append(text[:len(text)-1], lead...), value...), '}')
}

func (s *Store) packedRows(ctx context.Context, id table.ID) (rows []stepRow, err error) {
	var packed []byte
	if err := s.db.QueryRowContext(ctx, `SELECT steps FROM packs WHERE table_id = $1`, id).Scan(&packed); err != nil {
		return nil, err
	}
	decoder, err := unpacker()
	if err != nil {
		return nil, err
	}
	text, err := decoder.DecodeAll(packed, nil)
	if err == nil {
		err = json.Unmarshal(text, &rows)
	}
	return rows, err
}
