package club

import (
	"slices"
	"strings"
	"sync"

	"tablee/internal/sheet"
	"tablee/internal/table"
)

// state is a club at one revision. It never changes, but for its cache of standings, so any number of goroutines may read it.
type state struct {
	Head
	members []Member  // by id, from 1
	results []*Result // by id, from 1
	leagues []*League // oldest first

	byGuest map[table.GuestID]MemberID
	// roster is the present members: the organisers, then by name.
	roster []MemberID
	// folded is each present member's name, without case or accents.
	folded map[MemberID]string
	tally  *tally
	// standings holds each league's [League.lines], from the first time that they are asked for.
	standings *sync.Map
}

// emptyState is a club before its first change.
func emptyState() *state { return &state{tally: new(tally)} }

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
	if len(change.Members)+len(change.Results) > 0 {
		next.tally = s.tally.after(s.results, change.Results, next.members)
	}
	if len(change.Members)+len(change.Results)+len(change.Leagues) > 0 {
		next.standings = new(sync.Map)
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
	s.byGuest, s.folded = map[table.GuestID]MemberID{}, map[MemberID]string{}
	byRole := map[bool][]MemberID{}
	for _, m := range s.members {
		if m.Guest != "" {
			s.byGuest[m.Guest] = m.ID
		}
		if m.Status == Present {
			byRole[m.Organiser], s.folded[m.ID] = append(byRole[m.Organiser], m.ID), sheet.FoldLetters(m.Name)
		}
	}
	byName := func(a, b MemberID) int { return strings.Compare(s.folded[a], s.folded[b]) }
	slices.SortFunc(byRole[true], byName)
	slices.SortFunc(byRole[false], byName)
	s.roster = slices.Concat(byRole[true], byRole[false])
}

// size estimates the memory that a club takes, in bytes, once its standings have been asked for.
func (s *state) size() int {
	const member, result, pairing = 200, 500, 700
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
		if s.folded[id] == wanted {
			return s.member(id), true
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
