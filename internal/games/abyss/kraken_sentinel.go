package abyss

import (
	"slices"

	"tablee/internal/game"
)

const sentinelCount = 3 // KRA-1

// Area is where a sentinel may stand (KRA-31).
type Area uint8

// The areas.
const (
	InCourt Area = iota
	InCouncil
	InLocations
	areaCount
)

// post is an area's sentinel: a card, a race or a location, which is 0 if there is none.
type post struct {
	owner game.Seat
	thing uint8
}

type sentinels struct {
	posts   [areaCount]post
	reserve [maxPlayers]uint8
}

var reserveVerbs = [areaCount]Verb{toReserve, toReserveStack, toReserveLocation}

func init() {
	steps[PlaceSentinel] = step{rule: "KRA-30", moves: (*State).sentinelMoves, answer: (*State).placeSentinel}
}

// barred gives the thing that another's sentinel keeps from a seat, or 0 (KRA-32).
func (g *sentinels) barred(seat game.Seat, area Area) uint8 {
	if g.posts[area].owner == seat {
		return 0
	}
	return g.posts[area].thing
}

// postSentinel is the power of the Watcher, the Vigil and the Lookout (KRA-30).
func postSentinel(s *State, t task) {
	s.gain(t.seat, Nebulis, 1, by(t.card))
	s.sentinels.reserve[t.seat]++
	s.examineFigure(t.seat)
	s.then(t.as(PlaceSentinel))
}

// sentinelMoves offers every thing in each area that has no sentinel (KRA-31, KRA-34).
func (s *State) sentinelMoves(t task, buf []game.Move) []game.Move {
	if s.sentinels.reserve[t.seat] == 0 {
		return buf
	}
	posts := &s.sentinels.posts
	if posts[InCourt].thing == 0 {
		buf = forCards(buf, toReserve, s.courtOpenTo(t.seat))
	}
	if posts[InCouncil].thing == 0 {
		buf = forEach(buf, toReserveStack, fiveRaces)
	}
	if posts[InLocations].thing == 0 {
		buf = forEach(buf, toReserveLocation, s.available)
	}
	return buf
}

func (s *State) placeSentinel(t task, m move) {
	area := Area(slices.Index(reserveVerbs[:], m.verb()))
	s.sentinels.reserve[t.seat]--
	s.sentinels.posts[area] = post{owner: t.seat, thing: uint8(m)}
	emit(s, SentinelPlaced{Sentinel: s.sentinelIn(area)})
}

// recall returns the sentinel of a thing that is being taken, if it has one (KRA-33).
func (s *State) recall(area Area, thing uint8) {
	if p := s.sentinels.posts[area]; p.thing == thing {
		s.sentinels.posts[area] = post{}
		s.sentinels.reserve[p.owner]++
		emit(s, SentinelReturned{Seat: p.owner, Area: area})
	}
}

// Sentinel is a sentinel on the one card, stack or location that it names.
type Sentinel struct {
	Seat     game.Seat `json:"seat"`
	Area     Area      `json:"area"`
	Card     Named     `json:"card,omitzero"`
	Race     Race      `json:"race,omitempty"`
	Location Location  `json:"location,omitempty"`
}

func (s *State) sentinelIn(area Area) Sentinel {
	p := s.sentinels.posts[area]
	sentinel := Sentinel{Seat: p.owner, Area: area}
	switch area {
	case InCourt:
		sentinel.Card = s.name(Card(p.thing))
	case InCouncil:
		sentinel.Race = Race(p.thing)
	default:
		sentinel.Location = Location(p.thing)
	}
	return sentinel
}

func (s *State) postedSentinels() []Sentinel {
	posted := []Sentinel{}
	for area := range areaCount {
		if s.sentinels.posts[area].thing != 0 {
			posted = append(posted, s.sentinelIn(area))
		}
	}
	return posted
}
