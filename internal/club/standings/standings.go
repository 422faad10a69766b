// Package standings turns a league's games into points, tie-breaks and ranks. It is pure.
package standings

import (
	"cmp"
	"math"
	"slices"
)

// Seat is how one player did in a game. The player is an index among the league's entrants.
type Seat struct {
	Player, Place, Score int
	// Forfeit is set for someone who ran out of time, resigned or had withdrawn. They score nothing, and lose to all who did not.
	Forfeit bool
}

// Game is a result, by seat.
type Game []Seat

// Round is the games of a round that count so far, and its byes.
type Round struct {
	Games []Game
	Byes  []int
}

// League is all that standings follow from.
type League struct {
	// Withdrawn has an entry for each player.
	Withdrawn []bool
	// Size is the number of seats at a table.
	Size int
	// Duplicate compares each player with those in the same seat at the round's other tables, and not with their opponents.
	Duplicate bool
	Rounds    []Round
}

// Row is one player's standing. Points come first, then the tie-breaks in the order of their fields.
type Row struct {
	Player int `json:"-"`

	Rank            int     `json:"rank" doc:"Shared by those whom no tie-break separates. Those who withdrew come last."`
	Points          float64 `json:"points"`
	Wins            int     `json:"wins" doc:"Outright wins, walkovers included and byes not."`
	HeadToHead      float64 `json:"head_to_head" doc:"Points against those who are level on points and wins."`
	Buchholz        float64 `json:"buchholz" doc:"The sum of the opponents' points."`
	SonnebornBerger float64 `json:"sonneborn_berger" doc:"The sum of the points of the opponents beaten, and half of those tied with."`

	Played int `json:"played"`
	Byes   int `json:"byes"`
	// ByRound is the points of each round, and Against the points taken from each opponent met.
	ByRound map[int]float64 `json:"-"`
	Against map[int]float64 `json:"-"`

	met map[int]int
}

// Rank returns every player's row, the best first.
//
// A player scores 1 for each opponent beaten and ½ for each tied with. In a duplicate round they score from 0 to 1:
// the share that they beat of those who had the same seat. A bye scores half of the most that a game could.
func (l League) Rank() []Row {
	rows := make([]Row, len(l.Withdrawn))
	for player := range rows {
		rows[player] = Row{Player: player, ByRound: map[int]float64{}, Against: map[int]float64{}, met: map[int]int{}}
	}
	for number, round := range l.Rounds {
		l.count(rows, number, round)
	}
	for i := range rows {
		rows[i].Points = exact(rows[i].Points)
	}
	for i := range rows {
		rows[i].breakTies(rows)
	}
	slices.SortStableFunc(rows, l.compare)
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && l.compare(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func (l League) count(rows []Row, number int, round Round) {
	most := float64(l.Size - 1)
	if l.Duplicate {
		most = 1
	}
	for _, player := range round.Byes {
		rows[player].Byes++
		rows[player].score(number, most/2)
	}
	for table, g := range round.Games {
		for seat, own := range g {
			row, points := &rows[own.Player], 0.0
			for _, other := range g {
				if other.Player != own.Player {
					taken := outcome(own, other, other.Place-own.Place)
					points += taken
					row.Against[other.Player] += taken
					row.met[other.Player]++
				}
			}
			if row.Played++; points == float64(len(g)-1) {
				row.Wins++
			}
			if l.Duplicate {
				points = round.shareBeaten(table, seat)
			}
			row.score(number, points)
		}
	}
}

func (r *Row) score(round int, points float64) {
	r.Points += points
	r.ByRound[round] = exact(points)
}

// outcome is what one player takes from another, whom they are ahead of by some amount.
func outcome(own, other Seat, ahead int) float64 {
	switch {
	case own.Forfeit:
		return 0
	case other.Forfeit:
		return 1
	}
	return float64(1+cmp.Compare(ahead, 0)) / 2
}

// shareBeaten compares a player with those in the same seat, by their lead over their own opponents.
func (r Round) shareBeaten(table, seat int) float64 {
	own := r.Games[table]
	if len(r.Games) == 1 {
		return outcome(own[seat], Seat{}, 0)
	}
	sum := 0.0
	for i, other := range r.Games {
		if i != table {
			sum += outcome(own[seat], other[seat], own.lead(seat)-other.lead(seat))
		}
	}
	return sum / float64(len(r.Games)-1)
}

// lead adds up how far a seat's score is ahead of each opponent's.
func (g Game) lead(seat int) (sum int) {
	for _, other := range g {
		sum += g[seat].Score - other.Score
	}
	return sum
}

func (r *Row) breakTies(byPlayer []Row) {
	for opponent, taken := range r.Against {
		other := &byPlayer[opponent]
		if other.Points == r.Points && other.Wins == r.Wins {
			r.HeadToHead += taken
		}
		r.Buchholz += float64(r.met[opponent]) * other.Points
		r.SonnebornBerger += taken * other.Points
	}
	r.Buchholz, r.SonnebornBerger = exact(r.Buchholz), exact(r.SonnebornBerger)
}

func (l League) compare(a, b Row) int {
	if l.Withdrawn[a.Player] != l.Withdrawn[b.Player] {
		if l.Withdrawn[a.Player] {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(b.Points, a.Points), b.Wins-a.Wins, cmp.Compare(b.HeadToHead, a.HeadToHead),
		cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
}

// exact drops the error of adding up fractions, so that three thirds tie with one.
func exact(points float64) float64 { return math.Round(points*1e9) / 1e9 }
