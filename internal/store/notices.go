package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"tablee/internal/table"
)

const (
	channel = "tablee"
	// noticeSize is how many tables fit in one notice of 8,000 bytes, with room to spare.
	noticeSize = 200
	// noticeGap is the least time between two notices that a server sends, and between two that it acts on. Each costs
	// the database about as much as a move, whether it names one table or many.
	noticeGap = 25 * time.Millisecond
	// maxQueued is how many tables may wait for the end of that gap.
	maxQueued = 10_000
	// relisten is the wait after the listening connection has failed.
	relisten = time.Second
)

// notices tells the other servers on a PostgreSQL database which tables changed.
// A notice is sent after the commit and may be lost, which only delays an update.
type notices struct {
	config  *pgx.ConnConfig
	sender  string
	changed chan table.ID
	stop    context.CancelFunc
	sending sync.WaitGroup
}

type notice struct {
	Sender string // lets a server skip its own
	Tables []table.ID
}

func startNotices(db *sql.DB, config *pgx.ConnConfig) *notices {
	ctx, stop := context.WithCancel(context.Background())
	n := &notices{config: config, sender: rand.Text(), changed: make(chan table.ID, maxQueued), stop: stop}
	n.sending.Go(func() {
		inBatches(ctx, n.changed, func(ids []table.ID) {
			for part := range slices.Chunk(ids, noticeSize) {
				// A notice need not wait for the disk.
				_, _ = db.ExecContext(ctx, `SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)`, channel,
					jsonText(notice{n.sender, part}))
			}
		})
	})
	return n
}

// inBatches handles the first id at once, and then all that come within each noticeGap together, until ctx ends.
func inBatches(ctx context.Context, ids <-chan table.ID, handle func([]table.ID)) {
	for {
		select {
		case <-ctx.Done():
			return
		case id := <-ids:
			batch := []table.ID{id}
			for range len(ids) {
				batch = append(batch, <-ids)
			}
			handle(batch)
			time.Sleep(noticeGap)
		}
	}
}

// offer drops an id for which there is no room.
func offer(ids chan<- table.ID, id table.ID) {
	select {
	case ids <- id:
	default:
	}
}

func (n *notices) close() {
	if n != nil {
		n.stop()
		n.sending.Wait()
	}
}

// Announce implements [live.Store].
func (s tableStore) Announce(id table.ID) {
	if s.notices != nil {
		offer(s.notices.changed, id)
	}
}

// Listen tells of the tables that other servers have changed, until ctx ends. Nil means that any may have.
func (s *Store) Listen(ctx context.Context, heard func([]table.ID)) {
	if s.notices == nil {
		return
	}
	changed := make(chan table.ID, maxQueued)
	var telling sync.WaitGroup
	defer telling.Wait()
	telling.Go(func() { inBatches(ctx, changed, heard) })
	for ctx.Err() == nil {
		s.notices.listen(ctx, func() { heard(nil) }, changed)
		select {
		case <-ctx.Done():
		case <-time.After(relisten):
		}
	}
}

// listen returns once its connection fails.
func (n *notices) listen(ctx context.Context, connected func(), changed chan<- table.ID) {
	conn, err := pgx.ConnectConfig(ctx, n.config)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }() // it has failed already
	if _, err := conn.Exec(ctx, `LISTEN `+channel); err != nil {
		return
	}
	connected()
	for {
		received, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		var told notice
		if json.Unmarshal([]byte(received.Payload), &told) == nil && told.Sender != n.sender {
			for _, id := range told.Tables {
				offer(changed, id)
			}
		}
	}
}
