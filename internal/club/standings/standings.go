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
	// Unplayed is set if the game was awarded, so that Score means nothing.
	Unplayed bool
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
	Wins            int     `json:"wins" doc:"Outright wins, walkovers included and byes not. They break no tie in a duplicate league."`
	HeadToHead      float64 `json:"head_to_head" doc:"Points against those who are level on points and wins."`
	Buchholz        float64 `json:"buchholz" doc:"The sum of the opponents' points."`
	SonnebornBerger float64 `json:"sonneborn_berger" doc:"The sum of the points of the opponents beaten, and half of those tied with."`

	Played int `json:"played"`
	Byes   int `json:"byes"`
	// ByRound is the points of each round, and Against the points taken from each opponent met.
	// In a duplicate league, a player's opponents are those whom they were compared with.
	ByRound map[int]float64 `json:"-"`
	Against map[int]float64 `json:"-"`

	met map[int]int
}

// Rank returns every player's row, the best first.
//
// A player scores 1 for each opponent beaten and ½ for each tied with. In a duplicate round they score from 0 to 1:
// the share that they beat of those who had the same seat. A bye scores half of the most that a game could, and so does
// a duplicate game that can be compared with no other.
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
		l.breakTies(&rows[i], rows)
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
			row, taken := &rows[own.Player], g.taken(seat)
			if row.Played++; sum(taken) == float64(len(taken)) {
				row.Wins++
			}
			points := sum(taken)
			if l.Duplicate {
				if taken, points = round.compared(table, seat), outcome(own, Seat{}, 0); len(taken) > 0 {
					points = sum(taken) / float64(len(taken))
				}
			}
			for opponent, part := range taken {
				row.Against[opponent] += part
				row.met[opponent]++
			}
			row.score(number, points)
		}
	}
}

// sum is exact in any order, since it adds only halves.
func sum(taken map[int]float64) (points float64) {
	for _, part := range taken {
		points += part
	}
	return points
}

// taken is what a seat takes from each of the others at its table, by player.
func (g Game) taken(seat int) map[int]float64 {
	taken := map[int]float64{}
	for i, other := range g {
		if i != seat {
			taken[other.Player] = outcome(g[seat], other, other.Place-g[seat].Place)
		}
	}
	return taken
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

// compared is what a seat takes from each player who had that seat at another table, by their leads over their own opponents.
// A game that was not played has no lead to compare.
func (r Round) compared(table, seat int) map[int]float64 {
	own, taken := r.Games[table], map[int]float64{}
	for i, other := range r.Games {
		if i != table && !own[seat].Unplayed && !other[seat].Unplayed {
			taken[other[seat].Player] = outcome(own[seat], other[seat], own.lead(seat)-other.lead(seat))
		}
	}
	return taken
}

// lead adds up how far a seat's score is ahead of each opponent's.
func (g Game) lead(seat int) (lead int) {
	for _, other := range g {
		lead += g[seat].Score - other.Score
	}
	return lead
}

// wins is the first tie-break. In a duplicate league it would reward whoever had the good seats, so there it is left out.
func (l League) wins(r *Row) int {
	if l.Duplicate {
		return 0
	}
	return r.Wins
}

func (l League) breakTies(r *Row, byPlayer []Row) {
	for opponent, taken := range r.Against {
		other := &byPlayer[opponent]
		if other.Points == r.Points && l.wins(other) == l.wins(r) {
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
	return cmp.Or(cmp.Compare(b.Points, a.Points), l.wins(&b)-l.wins(&a), cmp.Compare(b.HeadToHead, a.HeadToHead),
		cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
}

// exact drops the error of adding up fractions, so that three thirds tie with one.
func exact(points float64) float64 { return math.Round(points*1e9) / 1e9 }
