package live

import (
	"context"

	"tablee/internal/table"
)

type readerKey struct{}

// WithReader says for whom tables are read in a context. [Tables.Get] and [Tables.Apply] then refuse those that are sealed
// from that guest, who may be empty. Every route passes through one of the two, so none can forget to. A job has no reader.
func WithReader(ctx context.Context, guest table.GuestID) context.Context {
	return context.WithValue(ctx, readerKey{}, guest)
}

func checkReader(ctx context.Context, s *table.Snapshot) error {
	if guest, set := ctx.Value(readerKey{}).(table.GuestID); set {
		return s.CheckVisible(guest)
	}
	return nil
}
