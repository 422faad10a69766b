package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

const (
	pileBefore = `{"deck":["soldier-3","mage-1","farmer-6","merchant-2"],"pearls":[0,4],"turn":7}`
	pileAfter  = `{"deck":["mage-1","farmer-6","merchant-2"],"pearls":[0,4],"turn":8}`
	// pilePatch is as schema 8 stored it.
	pilePatch = "\x66\xd6\x17\x6b" + "\x00\x09\x00" + "\x00\x38\x15" + "\x028}\x00\x00"
)

func TestAPatchGivesItsTextOrNothing(t *testing.T) {
	if got := patched([]byte(pileBefore), []byte(pilePatch)); string(got) != pileAfter {
		t.Errorf("got %s", got)
	}
	for i := range len(pilePatch) {
		flipped := []byte(pilePatch)
		flipped[i] ^= 0x41
		for _, patch := range [][]byte{flipped, []byte(pilePatch[:i])} {
			if got := patched([]byte(pileBefore), patch); got != nil && string(got) != pileAfter {
				t.Errorf("%q gives %s", patch, got)
			}
		}
	}
	if got := patched([]byte(pileBefore[:40]), []byte(pilePatch)); got != nil {
		t.Errorf("a base that is cut short gives %s", got)
	}
}

func FuzzPatched(f *testing.F) {
	f.Add([]byte(pileBefore), []byte(pilePatch))
	f.Fuzz(func(t *testing.T, base, patch []byte) {
		if text := patched(base, patch); text != nil && crc32.ChecksumIEEE(text) != binary.LittleEndian.Uint32(patch) {
			t.Errorf("got %q", text)
		}
	})
}

func oldPosition(seq int) string {
	return fmt.Sprintf(`{"game":"duel","players":2,"options":{},"version":1,"state":{"round":%d}}`, seq)
}

// oldPack is a pack's text as schema 8 wrote it: each position is copied in unread, and one of them is as given.
func oldPack(steps, odd int, position string) []byte {
	var rows []string
	for seq := 1; seq <= steps; seq++ {
		text := oldPosition(seq)
		if seq == odd {
			text = position
		}
		rows = append(rows, fmt.Sprintf(`{"seq":%d,"kind":"move","seat":0,"move":"lock","to_act":[1],"turn":1,"played_at":5,`+
			`"events":[],"position":%s}`, seq, text))
	}
	return []byte("[" + strings.Join(rows, ",") + "]")
}

// wantAllBut checks that a pack of four steps gives four, and each its own position but for one.
func wantAllBut(t *testing.T, odd int, position string) {
	t.Helper()
	rows := packedRows(oldPack(4, odd, position))
	if len(rows) != 4 {
		t.Fatalf("with %q at step %d, there are %d steps", position, odd, len(rows))
	}
	for i, row := range rows {
		if int(row.Seq) != i+1 || i+1 != odd && (row.Move != "lock" || string(row.position) != oldPosition(i+1)) {
			t.Errorf("with %q at step %d, step %d is %+v", position, odd, i+1, row)
		}
	}
}

func TestAPositionCutShortInAPackCostsNoOther(t *testing.T) {
	for odd := 1; odd <= 4; odd++ {
		for length := range len(oldPosition(odd)) {
			wantAllBut(t, odd, oldPosition(odd)[:length])
		}
	}
}

func FuzzPackedRows(f *testing.F) {
	f.Add(oldPack(3, 2, `{"game":"du`))
	f.Add([]byte(`[[{"a":"`))
	f.Fuzz(func(t *testing.T, text []byte) {
		packedRows(text)
		if !bytes.Contains(text, []byte(`"seq"`)) && !json.Valid(oldPack(4, 2, string(text))) {
			wantAllBut(t, 2, string(text))
		}
	})
}

func TestDamageFromBeforeTheMigrationCostsItsOwnStepAlone(t *testing.T) {
	inBoth(t, func(t *testing.T, location Location) {
		open, place := openPostgres, location.URL
		if location.URL == "" {
			location.Folder = t.TempDir()
			open, place = createSQLite, location.Folder
		}
		old, err := open(t.Context(), place, func(s *Store, ctx context.Context) error { return migrateTo(ctx, s, 8) })
		check(t, err)
		insert := func(query string, args ...any) { t.Helper(); check(t, old.exec(t.Context(), query, args...)) }
		insert(`INSERT INTO guests VALUES ('ana', 'Ana', 0)`)
		for id, status := range map[string]string{"patched": "playing", "spliced": "over", "lost": "over"} {
			insert(`INSERT INTO tables (id, game, options, host_id, status, stopped, seq, to_act, created_at, updated_at)
				VALUES ($1, 'duel', '{}', 'ana', $2, FALSE, 0, 0, 0, 0)`, id, status)
		}
		const long = pageSize + 2
		insert(`INSERT INTO packs VALUES ('spliced', $1)`, zstd.EncodeTo(nil, oldPack(long, pageSize, `{"game":"du`)))
		insert(`INSERT INTO packs VALUES ('lost', $1)`, []byte("no pack"))
		for seq := 1; seq <= 4; seq++ {
			// The patch keeps all of step 1's position but its round.
			position, whole := "", oldPosition(seq)
			patch := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(whole)))
			patch = slices.Concat(patch, []byte{0, byte(len(whole) - 3), 0, 3}, []byte(whole[len(whole)-3:]), []byte{0, 0})
			switch seq {
			case 1:
				position, patch = whole, nil
			case 3:
				patch = patch[:6]
			}
			insert(`INSERT INTO steps (table_id, seq, kind, seat, move, undoes, seen, finality, to_act, played_at, events, position,
				back, patch) VALUES ('patched', $1, 'move', 0, 'lock', 0, 0, 0, 0, 0, '[]', $2, $3, $4)`, seq, position, seq-1, patch)
		}
		check(t, old.Close())

		tables := mustOpen(t, location).Features().Tables
		for id, c := range map[table.ID]struct{ last, damaged record.Seq }{"patched": {4, 3}, "spliced": {long, pageSize}} {
			steps, err := record.Collect(tables.Steps(t.Context(), id, 1, c.last, live.Positions))
			check(t, err)
			for _, step := range steps {
				whole := jsonText(step.Position) == oldPosition(int(step.Seq))
				if step.Move != "lock" || step.Damaged != (step.Seq == c.damaged) || whole == step.Damaged {
					t.Errorf("%s: step %d is %+v", id, step.Seq, step)
				}
			}
		}
	})
}
