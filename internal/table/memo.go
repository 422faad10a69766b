package table

import (
	"sync"

	"tablee/internal/game"
)

// memos keeps what a moment has been shown as, since a player's answer and
// socket, and all the spectators, are sent the same. [room.feel] empties it.
type memos struct {
	mu    sync.Mutex
	shown map[viewer]*memo
}

// viewer is all that an update depends on, beside its moment.
type viewer struct {
	guest GuestID // empty for anyone who has nothing to do with the table
	seats game.Seats
}

type memo struct {
	showing sync.Once
	update  *Update // nil if the game panicked, so that every viewer does

	encoding sync.Once
	text     Text
	err      error
}

// shown is [moment.update], worked out once for each viewer.
func (m *moment) shown(guest GuestID, seats game.Seats) Update {
	if m.memos == nil {
		return m.update(guest, seats)
	}
	if guest != m.table.Host && m.table.seatsWhere(func(o Occupant) bool { return o.Guest == guest }) == 0 {
		guest = ""
	}
	who := viewer{guest, seats}
	m.memos.mu.Lock()
	kept := m.memos.shown[who]
	if kept == nil {
		kept = new(memo)
		if m.memos.shown == nil {
			m.memos.shown = map[viewer]*memo{}
		}
		m.memos.shown[who] = kept
	}
	m.memos.mu.Unlock()
	kept.showing.Do(func() {
		kept.update = new(m.update(guest, seats))
		kept.update.memo = kept
	})
	return *kept.update
}

func (m *memos) forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shown = nil
}

// Text is an encoded update, in pieces that others may share.
type Text [3][]byte

// Encoded returns what encode gives, which must depend on the update alone. It
// may be the text made for the same update before, and must not be changed.
func (u *Update) Encoded(encode func() (Text, error)) (Text, error) {
	if u.memo == nil || u.Clocks != nil {
		return encode()
	}
	u.memo.encoding.Do(func() { u.memo.text, u.memo.err = encode() })
	return u.memo.text, u.memo.err
}
