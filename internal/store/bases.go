package store

import (
	"slices"
	"sync"

	"tablee/internal/record"
	"tablee/internal/table"
)

const (
	// basesRoom is half of the most bytes of positions that are remembered.
	basesRoom = 2 << 20
	// worthPatching is how many times smaller than its position a patch must be.
	worthPatching = 4
	// maxBack bounds the rows that are read for one step, and those that one damaged row takes with it.
	maxBack = 32
)

// base is a step's whole position, byte for byte as it is stored.
type base struct {
	seq      record.Seq
	position []byte
}

// bases remembers the latest whole position that was committed for each busy table, so that
// the next ones can be stored as patches. Only a server that has its database to itself has
// any: a database server might lose a step in a failover, and take another in its place.
type bases struct {
	mu           sync.Mutex
	young, older map[table.ID]base
	youngBytes   int
}

// shrink replaces a row's position with a patch, if that is worth it, or else with a copy.
func (b *bases) shrink(id table.ID, row *stepRow) {
	if known, ok := b.of(id); ok && known.seq < row.Seq && row.Seq-known.seq <= maxBack {
		var room [512]byte
		if patch := appendPatch(room[:0], known.position, row.Position); len(patch)*worthPatching <= len(row.Position) {
			row.back, row.patch, row.Position = row.Seq-known.seq, slices.Clone(patch), nil
		}
	}
	row.Position = slices.Clone(row.Position)
}

func (b *bases) of(id table.ID) (base, bool) {
	if b == nil {
		return base{}, false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	known, ok := b.young[id]
	if !ok {
		known, ok = b.older[id]
	}
	return known, ok
}

// committed follows each row that is known to be durable.
func (b *bases) committed(id table.ID, row *stepRow) {
	if b == nil || row.back > 0 {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.young == nil || b.youngBytes > basesRoom {
		b.young, b.older, b.youngBytes = map[table.ID]base{}, b.young, 0
	}
	b.youngBytes += len(row.Position) - len(b.young[id].position)
	b.young[id] = base{row.Seq, row.Position}
}
