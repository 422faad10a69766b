package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"tablee/internal/table"
)

const (
	channel = "tablee"
	// noticeSize is how many tables fit in one notice of 8,000 bytes, with room to spare.
	noticeSize = 200
	// noticeGap is the least time between two notices, in which the next one fills.
	noticeGap = 2 * time.Millisecond
	// relisten is the wait after the listening connection has failed.
	relisten = time.Second
)

// notices tells the other servers on a PostgreSQL database which tables changed.
// A notice is sent after the commit and may be lost, which only delays an update.
type notices struct {
	config  *pgx.ConnConfig
	sender  string // lets a server skip its own
	changed chan table.ID
	stop    context.CancelFunc
	sending sync.WaitGroup
}

func startNotices(db *sql.DB, config *pgx.ConnConfig) *notices {
	ctx, stop := context.WithCancel(context.Background())
	n := &notices{config: config, sender: rand.Text(), changed: make(chan table.ID, 10*noticeSize), stop: stop}
	n.sending.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case id := <-n.changed:
				words := []string{n.sender, string(id)}
				for len(words) < noticeSize && len(n.changed) > 0 {
					words = append(words, string(<-n.changed))
				}
				// A notice need not wait for the disk.
				_, _ = db.ExecContext(ctx, `SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)`, channel,
					strings.Join(words, " "))
				time.Sleep(noticeGap)
			}
		}
	})
	return n
}

func (n *notices) close() {
	if n != nil {
		n.stop()
		n.sending.Wait()
	}
}

// Announce implements [live.Store].
func (s tableStore) Announce(id table.ID) {
	if s.notices == nil {
		return
	}
	select {
	case s.notices.changed <- id:
	default:
	}
}

// Listen tells of the tables that other servers have changed, until ctx ends. Nil means that any may have.
func (s *Store) Listen(ctx context.Context, heard func([]table.ID)) {
	for s.notices != nil && ctx.Err() == nil {
		s.notices.listen(ctx, heard)
		select {
		case <-ctx.Done():
		case <-time.After(relisten):
		}
	}
}

// listen returns once its connection fails.
func (n *notices) listen(ctx context.Context, heard func([]table.ID)) {
	conn, err := pgx.ConnectConfig(ctx, n.config)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }() // it has failed already
	if _, err := conn.Exec(ctx, `LISTEN `+channel); err != nil {
		return
	}
	heard(nil)
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		if sender, names, _ := strings.Cut(notice.Payload, " "); sender != n.sender {
			var ids []table.ID
			for name := range strings.FieldsSeq(names) {
				ids = append(ids, table.ID(name))
			}
			heard(ids)
		}
	}
}
