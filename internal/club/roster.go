package club

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"tablee/internal/game"
	"tablee/internal/sheet"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// MemberID numbers a club's members, from 1. Unlike a guest's id, it is shown, and it stays when a member changes device.
type MemberID int

// Membership says whether someone is still in a club.
type Membership string

// The memberships.
const (
	Present Membership = "present"
	Left    Membership = "left"
	// Removed is Left, for someone who may not come back with the same invitation.
	Removed Membership = "removed"
)

// Member is a membership of a club. It can be transferred to another guest.
type Member struct {
	ID MemberID
	// Guest is empty once they are forgotten.
	Guest       table.GuestID
	Name        string
	Organiser   bool
	Status      Membership
	Joined      time.Time
	TransferKey TransferKey
}

// Roster makes clubs, and says who is in them.
type Roster struct{ *repository }

// ClubSummary is a club as one of its members sees it.
type ClubSummary struct {
	ID      ID           `json:"id"`
	Name    string       `json:"name"`
	Members int          `json:"members"`
	Me      RosterMember `json:"me"`
	Games   []game.ID    `json:"games" doc:"The games that have a ladder, the most played first."`
	// Code is the invitation.
	Code string `json:"-"`
}

// RosterMember is a member as the others see them.
type RosterMember struct {
	ID           MemberID  `json:"id"`
	Name         string    `json:"name"`
	Organiser    bool      `json:"organiser,omitempty"`
	Joined       time.Time `json:"joined"`
	Transferable bool      `json:"transferable,omitempty" doc:"An organiser has made a link that transfers this membership to its opener."`
}

// RosterPage is some of a club's members.
type RosterPage struct {
	Total   int            `json:"total"`
	Members []RosterMember `json:"members" doc:"The organisers, then by name."`
}

func (m Member) shown() RosterMember {
	return RosterMember{ID: m.ID, Name: m.Name, Organiser: m.Organiser, Joined: m.Joined, Transferable: m.TransferKey.isOpen(time.Now())}
}

func (s *state) summary(me Member) ClubSummary {
	return ClubSummary{ID: s.ID, Name: s.Name, Members: len(s.roster), Me: me.shown(), Games: s.tally.games, Code: s.Invitation}
}

// summaryFor returns a function that shows a guest whatever club a change gives.
func summaryFor(guest table.GuestID) func(*state, error) (ClubSummary, error) {
	return func(s *state, err error) (ClubSummary, error) {
		if err != nil {
			return ClubSummary{}, err
		}
		me, err := s.memberFor(guest)
		return s.summary(me), err
	}
}

func newCode() string { return strings.ToLower(rand.Text()) }

// Create makes a club, which the guest organises.
func (r Roster) Create(ctx context.Context, guest table.Guest, name string) (ClubSummary, error) {
	name, err := usertext.Line(name, "title", table.MaxTitle)
	if err := cmp.Or(err, r.checkClubsOf(ctx, guest.ID)); err != nil {
		return ClubSummary{}, err
	}
	code := newCode()
	d := &draft{before: emptyState(), change: Change{Head: Head{ID: ID(code), Name: name, Invitation: code}}, now: time.Now().UTC()}
	if err := d.admit(guest); err != nil {
		return ClubSummary{}, err
	}
	return summaryFor(guest.ID)(r.save(ctx, d))
}

func (k *repository) checkClubsOf(ctx context.Context, guest table.GuestID) error {
	clubs, err := k.store.OfGuest(ctx, guest)
	return cmp.Or(err, checkLimit(len(clubs), MaxClubsOfGuest, "clubs"))
}

// Mine lists a guest's clubs.
func (r Roster) Mine(ctx context.Context, guest table.GuestID) ([]ClubSummary, error) {
	states, err := r.clubsOf(ctx, guest)
	clubs := []ClubSummary{}
	for _, s := range states {
		clubs = append(clubs, s.summary(s.member(s.byGuest[guest])))
	}
	return clubs, err
}

func (k *repository) clubsOf(ctx context.Context, guest table.GuestID) (states []*state, err error) {
	heads, err := k.store.OfGuest(ctx, guest)
	for _, head := range heads {
		s, err := k.catchUp(ctx, head)
		if err != nil {
			return nil, err
		}
		if _, err := s.memberFor(guest); err == nil { // or else they have left this very moment
			states = append(states, s)
		}
	}
	return states, err
}

// Get returns a club.
func (r Roster) Get(ctx context.Context, code string, guest table.GuestID) (ClubSummary, error) {
	return summaryFor(guest)(r.load(ctx, byCode(code)))
}

// NameOf tells whoever holds an invitation which club it is to, and nothing else.
func (r Roster) NameOf(ctx context.Context, invitation string) (string, error) {
	s, err := r.load(ctx, byCode(invitation))
	if err != nil || !s.admitsBy(invitation) {
		return "", cmp.Or(err, error(errNoClub))
	}
	return s.Name, nil
}

// admitsBy is false once the last member has left, or whoever came next would have the club's chat and results to themselves.
func (s *state) admitsBy(code string) bool { return code == s.Invitation && len(s.roster) > 0 }

// Join makes a guest a member, under their name, unless they are one. A former member gets their membership back.
func (r Roster) Join(ctx context.Context, code string, guest table.Guest) (ClubSummary, error) {
	return summaryFor(guest.ID)(r.update(ctx, byCode(code), func(d *draft) error {
		if _, err := d.before.memberFor(guest.ID); err == nil {
			return nil
		}
		if !d.before.admitsBy(code) {
			return errNoClub
		}
		return cmp.Or(r.checkClubsOf(ctx, guest.ID), d.admit(guest))
	}))
}

func (d *draft) admit(guest table.Guest) (err error) {
	s := d.before
	m := Member{ID: MemberID(len(s.members) + 1), Guest: guest.ID, Joined: d.now}
	if id, known := s.byGuest[guest.ID]; known {
		m = s.member(id)
	}
	if m.Status == Removed {
		return errRemoved
	}
	m.Status, m.Organiser = Present, len(s.roster) == 0
	m.Name, err = s.freeName(cmp.Or(guest.Name, m.Name, fmt.Sprint("#", m.ID)), m.ID)
	d.change.Members = append(d.change.Members, m)
	return cmp.Or(checkLimit(len(s.roster), MaxMembers, "members"), checkLimit(int(m.ID)-1, MaxEverMembers, "admissions"), err)
}

// freeName cleans a name for a member, and refuses it if another has it.
func (s *state) freeName(typed string, id MemberID) (string, error) {
	name, err := usertext.Name(typed)
	if other, taken := s.named(name); err == nil && taken && other.ID != id {
		err = game.Errorf("name-taken", "a member is called %s already; choose another name", game.Quote(name)).
			With(game.Args{"name": name})
	}
	return name, err
}

// Members lists a page of the members whose names hold some text, whatever its case and accents.
func (r Roster) Members(ctx context.Context, code string, guest table.GuestID, text string, from, size int) (RosterPage, error) {
	s, _, err := r.read(ctx, byCode(code), guest)
	if err != nil {
		return RosterPage{}, err
	}
	text = sheet.FoldLetters(text)
	found := slices.DeleteFunc(slices.Clone(s.roster), func(id MemberID) bool { return !strings.Contains(s.folded[id], text) })
	shown := RosterPage{Total: len(found), Members: []RosterMember{}}
	for _, id := range page(found, from, size) {
		shown.Members = append(shown.Members, s.member(id).shown())
	}
	return shown, nil
}

// Rename gives a club another name.
func (r Roster) Rename(ctx context.Context, code string, guest table.GuestID, name string) (ClubSummary, error) {
	return summaryFor(guest)(r.asOrganiser(ctx, byCode(code), guest, func(d *draft, _ Member) (err error) {
		d.change.Name, err = usertext.Line(name, "title", table.MaxTitle)
		return err
	}))
}

// Renew replaces a club's invitation. Those who were removed may come back, if they are given the new one.
func (r Roster) Renew(ctx context.Context, code string, guest table.GuestID) (ClubSummary, error) {
	return summaryFor(guest)(r.asOrganiser(ctx, byCode(code), guest, func(d *draft, _ Member) error {
		d.change.Invitation = newCode()
		for _, m := range d.before.members {
			if m.Status == Removed {
				m.Status = Left
				d.change.Members = append(d.change.Members, m)
			}
		}
		return nil
	}))
}

// MemberRequest changes a member.
type MemberRequest struct {
	Name      *string `json:"name,omitempty" doc:"A member may change their own, and an organiser anyone's."`
	Organiser *bool   `json:"organiser,omitempty" doc:"For an organiser to set."`
}

// Edit changes a member's name or role.
func (r Roster) Edit(ctx context.Context, code string, guest table.GuestID, id MemberID, asked MemberRequest) (RosterMember, error) {
	var m Member
	_, err := r.asMember(ctx, byCode(code), guest, func(d *draft, me Member) (err error) {
		if m, err = d.before.subject(me, id); err != nil {
			return err
		}
		if asked.Name != nil {
			m.Name, err = d.before.freeName(*asked.Name, id)
		}
		if asked.Organiser != nil && *asked.Organiser != m.Organiser {
			if !me.Organiser {
				return errNotOrganiser
			}
			if m.Organiser = *asked.Organiser; d.before.isLastOrganiser(id) {
				return errLastOrganiser
			}
		}
		d.change.Members = append(d.change.Members, m)
		return err
	})
	return m.shown(), err
}

// subject returns the member whom a request is about: the caller, or for an organiser anyone.
func (s *state) subject(me Member, id MemberID) (Member, error) {
	if id != me.ID && !me.Organiser {
		return Member{}, errNotOrganiser
	}
	return s.present(id)
}

func (s *state) isLastOrganiser(id MemberID) bool {
	return !slices.ContainsFunc(s.roster, func(other MemberID) bool { return other != id && s.member(other).Organiser })
}

// Remove takes a member out of a club and its leagues, or lets one leave. Their results stay.
func (r Roster) Remove(ctx context.Context, code string, guest table.GuestID, id MemberID) error {
	_, err := r.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		m, err := d.before.subject(me, id)
		if err == nil && len(d.before.roster) > 1 && d.before.isLastOrganiser(id) {
			err = errLastOrganiser
		}
		if err != nil {
			return err
		}
		if m.Status, m.Organiser, m.TransferKey = Left, false, (TransferKey{}); id != me.ID {
			m.Status = Removed
			d.announce(MemberRemoved, me.ID, id)
		}
		d.change.Members = append(d.change.Members, m)
		for _, l := range d.before.leagues {
			d.withdraw(l, id)
		}
		return nil
	})
	return err
}
