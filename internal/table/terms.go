package table

import (
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Terms is what a club settled for a table before its game began. The zero value is no club. Its JSON form is a stored format.
type Terms struct {
	// Club is never shown, since it may be the club's invitation.
	Club   string `json:"club"`
	League string `json:"league,omitempty"`
	// Members gives each seat's number in the club.
	Members []int `json:"members"`
	Rated   bool  `json:"rated,omitempty"`
	// Sealed is set while other tables are playing the same deal. Only the table's players may then read it,
	// and it keeps its secrets from them even once it is over.
	Sealed bool `json:"sealed,omitempty"`
	// Survivor is the seat that has won because all the others forfeited, whatever becomes of the game.
	Survivor game.Seats `json:"survivor,omitempty"`
}

// ClubTerms is a table's [Terms] as everyone is shown them.
type ClubTerms struct {
	League string `json:"league,omitempty" doc:"The league that made the table."`
	Rated  bool   `json:"rated,omitempty"`
	Strict bool   `json:"strict,omitempty" doc:"Running out of time loses, with no return."`
	Sealed bool   `json:"sealed,omitempty" doc:"Its deal is still being played elsewhere, so its record and replay are held back."`

	Survivor game.Seats `json:"survivor,omitempty" doc:"The seat that has won because all the others forfeited. It need not play on."`
}

func (t Terms) shown() *ClubTerms {
	if t.Club == "" {
		return nil
	}
	return &ClubTerms{League: t.League, Rated: t.Rated, Strict: t.strict(), Sealed: t.Sealed, Survivor: t.Survivor}
}

// strict says whether others depend on the result.
func (t Terms) strict() bool { return t.League != "" || t.Rated }

// CheckVisible refuses a sealed table to anyone who has no seat at it.
func (s *Snapshot) CheckVisible(guest GuestID) error {
	if s.Progress.Terms.Sealed && s.Seats.Of(guest) == 0 {
		return errSealed
	}
	return nil
}

// Forfeits gives the seats that rank last whatever their score.
func (p *Progress) Forfeits() game.Seats { return p.Marks.Replaced &^ p.Terms.Survivor }

// Conceded reports whether forfeits have decided a game, which need not then be played out.
// A sealed table is always played out, since its scores are compared with others.
func (t *Table) Conceded() bool {
	terms := t.Progress.Terms
	return terms.strict() && !terms.Sealed && t.Status != Waiting && (terms.Survivor != 0 || t.People() == 0)
}

// noteSurvivor follows a forfeit. Someone whose time ran out at the same moment has survived nobody.
func noteSurvivor(t *Table, now Uptime) {
	terms := &t.Progress.Terms
	left, running := t.Progress.Clock.Remaining(t.People(), now)
	if terms.strict() && !terms.Sealed && t.People().Len() == 1 && (!running || left >= time.Millisecond) {
		terms.Survivor = t.People()
	}
}

var _, _ Command = Unseal{}, Close{}

// Unseal opens a table once every table of its deal is over.
type Unseal struct{}

func (Unseal) decide(s *Snapshot, _ Now) (*decision, error) { //nolint:unparam // as every Command
	if !s.Progress.Terms.Sealed {
		return nil, nil
	}
	opened := s.Table
	opened.Progress.Terms.Sealed = false
	return &decision{table: &opened}, nil
}

// Close ends a table with no result, because its pairing has been settled another way.
type Close struct{}

func (Close) decide(s *Snapshot, _ Now) (*decision, error) { //nolint:unparam // as every Command
	if s.Status == Over {
		return nil, nil
	}
	return stepOf(record.Abandon, game.Spectator), nil
}
