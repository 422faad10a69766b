package club

import (
	"strings"

	"tablee/internal/game"
)

// The limits. The guide states them.
const (
	MaxClubsOfGuest = 50
	MaxMembers      = 500
	// MaxEverMembers counts former members too, whose results still name them.
	MaxEverMembers = 5000
	MaxResults     = 100_000
	MaxCorrections = 20 // of one result
	MaxLeagues     = 1000
	MaxOpenLeagues = 20
	MaxEntrants    = 256
	// MaxRoundRobin is the most entrants of a league in which everyone meets everyone.
	MaxRoundRobin = 40
	// KeptMessages is how many of its latest messages a club keeps, beside as many events.
	KeptMessages = 2000
	// DisputeDays is how long after a game on cardboard is entered its players may dispute it.
	DisputeDays = 14

	maxMessage = 500
	maxReason  = 200
)

// PageSize is the length of each page of a list, so that a page costs the same in a club of any size.
const PageSize = 20

// pairingsInPage is fewer, since each has two players or more.
const pairingsInPage = 10

// checkLimit refuses one more of something if there are so many already. Clients word it by the first word of things.
func checkLimit(count, limit int, things string) error {
	if count < limit {
		return nil
	}
	return game.Errorf("club-limit", "the limit of %d %s has been reached", limit, things).
		With(game.Args{"limit": limit, "of": strings.Fields(things)[0]})
}

var (
	errNoClub     = game.Errorf("no-club", "there is no such club; its link may have been renewed")
	errNoLeague   = game.Errorf("no-league", "there is no such league")
	errNoMember   = game.Errorf("no-member", "the club has no such member")
	errNoResult   = game.Errorf("no-result", "there is no such result")
	errNoPairing  = game.Errorf("no-pairing", "the league has no such pairing")
	errNoTransfer = game.Errorf("no-transfer", "this link has been used, cancelled or is out of date; ask an organiser for another")

	errNotMember    = game.Errorf("not-member", "only its members may see a club; join it with its invitation link")
	errNotOrganiser = game.Errorf("not-organiser", "only an organiser of the club may do that")
	errNotYours     = game.Errorf("not-yours", "only the members concerned may do that")
	errRemoved      = game.Errorf("removed", "an organiser removed you from this club; you can come back only with a new link")

	errLastOrganiser = game.Errorf("last-organiser", "a club needs an organiser; name another first")
	errAlreadyMember = game.Errorf("already-member", "you are a member of this club already; leave it before you accept a transfer")
	errLeagueStarted = game.Errorf("league-started", "the league has begun, so nobody can enter")
	errLeagueOver    = game.Errorf("league-over", "the league is over")
	errNoOpenPairing = game.Errorf("no-open-pairing", "the league has no game left between these players that cardboard could settle")
)

// page returns the items of one page.
func page[Item any](items []Item, from, size int) []Item {
	from = min(from, len(items))
	return items[from:min(from+size, len(items))]
}
