package store

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/record"
	"tablee/internal/table"
)

// migrateSteps completes migration 10. Up to schema 9, a position could be stored as a patch to an earlier one,
// and a finished table as one pack. Whatever is damaged in those costs its own step alone.
func migrateSteps(ctx context.Context, tx *sql.Tx) error {
	for _, part := range []struct {
		tables  string
		convert func(context.Context, *sql.Tx, table.ID) error
	}{
		{`SELECT DISTINCT table_id FROM steps WHERE back > 0`, expandPatches},
		{`SELECT table_id FROM packs`, newPacker().splitPack},
	} {
		ids, err := column[table.ID](ctx, tx, part.tables)
		for i := 0; err == nil && i < len(ids); i++ {
			if err = part.convert(ctx, tx, ids[i]); err != nil {
				err = fmt.Errorf("table %s: %w", ids[i], err)
			}
		}
		if err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `DROP TABLE packs; ALTER TABLE steps DROP COLUMN back; ALTER TABLE steps DROP COLUMN patch`)
	return err
}

func expandPatches(ctx context.Context, tx *sql.Tx, id table.ID) error {
	var updates []statement
	err := queryAll(ctx, tx, func(rows *sql.Rows) error {
		var seq record.Seq
		var base, patch []byte
		err := rows.Scan(&seq, &base, &patch)
		updates = append(updates, sqlOf(`UPDATE steps SET position = $1 WHERE table_id = $2
			AND seq = $3`, string(patched(base, patch)), id, seq))
		return err
	}, `SELECT s.seq, base.position, s.patch FROM steps s JOIN steps base ON base.table_id = s.table_id AND base.seq = s.seq - s.back
		WHERE s.table_id = $1 AND s.back > 0`, id)
	return cmp.Or(err, execAll(ctx, tx, updates))
}

// patched applies a patch, or returns nil if it is damaged. A patch is the CRC-32 (IEEE, little-endian) of the result, and
// then pieces. A piece is a length and that many new bytes, then the length and the start of a run of the base.
func patched(base, patch []byte) (text []byte) {
	const longest = 16 << 20 // far above any position
	if len(patch) < crc32.Size {
		return nil
	}
	for rest := bytes.NewBuffer(patch[crc32.Size:]); rest.Len() > 0; {
		fresh, _ := binary.ReadUvarint(rest) // the checksum finds a number that is cut short
		text = append(text, rest.Next(int(min(fresh, longest)))...)
		length, _ := binary.ReadUvarint(rest)
		from, _ := binary.ReadUvarint(rest)
		if from > uint64(len(base)) || length > uint64(len(base))-from || len(text) > longest {
			return nil
		}
		text = append(text, base[from:from+length]...)
	}
	if crc32.ChecksumIEEE(text) != binary.LittleEndian.Uint32(patch) {
		return nil
	}
	return text
}

// splitPack gives no page to a pack that cannot be read at all: that table was lost already, and the others must still open.
func (z *packer) splitPack(ctx context.Context, tx *sql.Tx, id table.ID) error {
	var packed []byte
	if err := tx.QueryRowContext(ctx, `SELECT steps FROM packs WHERE table_id = $1`, id).Scan(&packed); err != nil {
		return err
	}
	text, _ := zstd.DecodeTo(nil, packed)
	var inserts []statement
	for rows := range slices.Chunk(packedRows(text), pageSize) {
		page, err := z.pack(rows)
		if err != nil {
			return err
		}
		inserts = append(inserts, page.insert(id))
	}
	return execAll(ctx, tx, inserts)
}

// packedRows reads a pack's JSON list. Packing used to copy a damaged position into the list as it was, so a step
// is found by how the next one starts, and is then read by itself.
func packedRows(text []byte) (rows []stepRow) {
	for text = bytes.TrimSuffix(bytes.TrimPrefix(text, []byte("[")), []byte("]")); len(text) > 0; {
		end := bytes.Index(text, fmt.Appendf(nil, `},{"seq":%d,"kind":"`, len(rows)+2)) + 1
		if end == 0 {
			end = len(text)
		}
		var row struct {
			stepRow
			Events   json.RawMessage `json:"events"`
			Position json.RawMessage `json:"position"`
		}
		if json.Unmarshal(text[:end], &row) != nil {
			outline, rest, _ := bytes.Cut(text[:end], []byte(`,"events":`))
			row.Events, row.Position, _ = bytes.Cut(bytes.TrimSuffix(rest, []byte("}")), []byte(`,"position":`))
			if json.Unmarshal(slices.Concat(outline, []byte("}")), &row.stepRow) != nil {
				break
			}
		}
		row.events, row.position = row.Events, row.Position
		rows, text = append(rows, row.stepRow), text[min(end+1, len(text)):]
	}
	return rows
}
