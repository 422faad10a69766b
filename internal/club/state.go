package club

import (
	"slices"
	"strings"

	"tablee/internal/sheet"
	"tablee/internal/table"
)

// state is a club at one revision. It never changes, so any number of goroutines may read it.
type state struct {
	Head
	members []Member  // by id, from 1
	results []*Result // by id, from 1
	leagues []*League // oldest first

	byGuest map[table.GuestID]MemberID
	// roster is the present members: the organisers, then by name.
	roster []MemberID
	tally  *tally
}

// with returns the club after a change.
func (s *state) with(change Change) *state {
	next := *s
	next.Head = change.Head
	if len(change.Members) > 0 {
		next.members = slices.Clone(s.members)
		for _, m := range change.Members {
			next.members = put(next.members, int(m.ID)-1, m)
		}
		next.indexMembers()
	}
	if len(change.Results) > 0 {
		next.results = slices.Clone(s.results)
		for _, r := range change.Results {
			next.results = put(next.results, int(r.ID)-1, r)
		}
	}
	if len(change.Leagues) > 0 {
		next.leagues = slices.Clone(s.leagues)
		for _, l := range change.Leagues {
			next.leagues = put(next.leagues, l.Number-1, l)
		}
	}
	// Most often a game has just ended, and the tally goes on from where it was. A correction makes it start again from the first game.
	switch corrected := slices.ContainsFunc(change.Results, func(r *Result) bool { return int(r.ID) <= len(s.results) }); {
	case s.tally == nil || corrected || !s.tally.precedes(change.Results):
		next.tally = new(tally).with(next.members, next.results)
	case len(change.Members)+len(change.Results) > 0:
		next.tally = s.tally.with(next.members, change.Results)
	}
	return &next
}

// put sets an item of a list, which grows as far as it must.
func put[Item any](items []Item, at int, item Item) []Item {
	items = append(items, make([]Item, max(0, at+1-len(items)))...)
	items[at] = item
	return items
}

func (s *state) indexMembers() {
	s.byGuest, s.roster = map[table.GuestID]MemberID{}, nil
	keys := make([]string, len(s.members)+1)
	for _, m := range s.members {
		if m.Guest != "" {
			s.byGuest[m.Guest] = m.ID
		}
		if m.Status == Present {
			if s.roster, keys[m.ID] = append(s.roster, m.ID), sheet.FoldLetters(m.Name); !m.Organiser {
				keys[m.ID] = "\U0010FFFF" + keys[m.ID]
			}
		}
	}
	slices.SortFunc(s.roster, func(a, b MemberID) int { return strings.Compare(keys[a], keys[b]) })
}

// size estimates the memory that a club takes, in bytes.
func (s *state) size() int {
	const member, result, pairing = 200, 500, 100
	bytes := member*len(s.members) + result*len(s.results)
	for _, l := range s.leagues {
		bytes += l.Content.Size() + pairing*len(l.Pairings)
	}
	return bytes
}

// member returns a member whom the club has, or has had.
func (s *state) member(id MemberID) Member { return s.members[id-1] }

// present returns the member that a request names.
func (s *state) present(id MemberID) (Member, error) {
	if id < 1 || int(id) > len(s.members) || s.member(id).Status != Present {
		return Member{}, errNoMember
	}
	return s.member(id), nil
}

func (s *state) memberFor(guest table.GuestID) (Member, error) {
	m, err := s.present(s.byGuest[guest])
	if err != nil {
		return m, errNotMember
	}
	return m, nil
}

// named finds the present member who has a name, whatever its case and accents.
func (s *state) named(name string) (Member, bool) {
	wanted := sheet.FoldLetters(name)
	for _, id := range s.roster {
		if m := s.member(id); sheet.FoldLetters(m.Name) == wanted {
			return m, true
		}
	}
	return Member{}, false
}

func (s *state) result(id ResultID) (*Result, error) {
	if id < 1 || int(id) > len(s.results) {
		return nil, errNoResult
	}
	return s.results[id-1], nil
}

func (s *state) league(id LeagueID) (*League, error) {
	for _, l := range slices.Backward(s.leagues) {
		if l.ID == id {
			return l, nil
		}
	}
	return nil, errNoLeague
}

// Person is a member as results, leagues and messages name them.
type Person struct {
	Member MemberID `json:"member,omitempty" doc:"Absent for someone who played on cardboard and is not in the club."`
	Name   string   `json:"name" doc:"Empty for someone whose data has been deleted."`
}

func (s *state) person(id MemberID) Person { return Person{id, s.member(id).Name} }

func (s *state) people(ids []MemberID) []Person {
	people := make([]Person, len(ids))
	for i, id := range ids {
		people[i] = s.person(id)
	}
	return people
}
