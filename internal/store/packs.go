package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"math"
	"sync"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/game"
	"tablee/internal/table"
)

// maxUnpacked is far above the longest game. It keeps a damaged pack from taking all the memory.
const maxUnpacked = 1 << 30

var (
	packer   = sync.OnceValues(func() (*zstd.Encoder, error) { return zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1)) })
	unpacker = sync.OnceValues(func() (*zstd.Decoder, error) { return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxUnpacked)) })
)

// Pack implements [table.Store].
func (s *Store) Pack(ctx context.Context, id table.ID) error {
	rows, err := s.stepRows(ctx, id, 1, math.MaxInt32, true)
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

func pack(rows []stepRow) ([]byte, error) {
	text, err := game.Marshal(rows)
	if err != nil {
		return nil, err
	}
	encoder, err := packer()
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(text, nil), nil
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
