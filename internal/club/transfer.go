package club

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"tablee/internal/notify"
	"tablee/internal/table"
)

// TransferKey is a one-use key with which a member who has lost their device moves their membership to a new guest.
//
// It moves the membership alone: the name, the results and the games that a league has yet to make. Seats at tables belong to
// the old guest and stay so, since an organiser could use the key for themselves. For the same reason the club is told.
type TransferKey struct {
	Hash    string // SHA-256 of the key, in hexadecimal
	Expires time.Time
}

// transferKeyLife is how long a key works.
const transferKeyLife = 7 * 24 * time.Hour

func (c TransferKey) isOpen(now time.Time) bool { return c.Hash != "" && now.Before(c.Expires) }

func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// OfferTransfer makes the key to a membership, which replaces any other.
func (r Roster) OfferTransfer(ctx context.Context, code string, guest table.GuestID, id MemberID) (club ID, key string, err error) {
	key = newCode()
	_, err = r.asOrganiser(ctx, byCode(code), guest, func(d *draft, me Member) error {
		m, err := d.before.present(id)
		club, m.TransferKey = d.before.ID, TransferKey{hashOf(key), d.now.Add(transferKeyLife)}
		d.change.Members = append(d.change.Members, m)
		d.announce(TransferOffered, me.ID, id)
		return err
	})
	return club, key, err
}

// CancelTransfer voids the key to a membership. The member may, since that shows that they have lost nothing.
func (r Roster) CancelTransfer(ctx context.Context, code string, guest table.GuestID, id MemberID) error {
	_, err := r.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		m, err := d.before.subject(me, id)
		m.TransferKey = TransferKey{}
		d.change.Members = append(d.change.Members, m)
		return err
	})
	return err
}

// AcceptTransfer gives a guest the membership that a key is to.
func (r Roster) AcceptTransfer(ctx context.Context, code string, guest table.GuestID, key string) (ClubSummary, error) {
	hash := hashOf(key)
	var previous table.GuestID
	club, err := summaryFor(guest)(r.update(ctx, byCode(code), func(d *draft) error {
		s := d.before
		at := slices.IndexFunc(s.members, func(m Member) bool { return m.TransferKey.Hash == hash && m.TransferKey.isOpen(d.now) })
		if at < 0 {
			return errNoTransfer
		}
		if id, known := s.byGuest[guest]; known {
			former := s.member(id)
			if former.Status == Present {
				return errAlreadyMember
			}
			former.Guest, former.Name = "", "" // with no guest, nobody could have the name deleted later
			d.change.Members = append(d.change.Members, former)
		}
		m := s.members[at]
		previous, m.Guest, m.TransferKey = m.Guest, guest, TransferKey{}
		d.change.Members = append(d.change.Members, m)
		d.announce(TransferAccepted, m.ID, m.ID)
		return r.checkClubsOf(ctx, guest)
	}))
	if err == nil {
		r.tellPrevious(ctx, previous, club.Name)
	}
	return club, err
}

// tellPrevious notifies the devices that had a membership, since they can no longer read the chat that tells of its transfer.
// It is tried once: they are most likely lost.
func (r Roster) tellPrevious(ctx context.Context, guest table.GuestID, club string) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if err := r.reminders.Tell(ctx, guest, notify.Notice{Page: "/clubs", Game: club, About: notify.Transfer}); err != nil {
		r.tables.Log.Warn("a member's former devices were not told", "error", err)
	}
}
