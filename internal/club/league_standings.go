package club

import (
	"maps"
	"slices"

	"tablee/internal/club/standings"
)

// LeagueStanding is one line of a league's standings, and of its cross-table.
type LeagueStanding struct {
	Person
	standings.Row
	Withdrawn bool         `json:"withdrawn,omitempty"`
	Rounds    []*float64   `json:"rounds" doc:"The points of each round; null where nothing counts yet."`
	Opponents []TakenPoint `json:"against" doc:"Each opponent met."`

	Line      int     `json:"line" doc:"Its place in the list, from 1. Unlike a rank, it is never shared."`
	Met       [][]int `json:"met" doc:"For each round that has opened, the opponents' lines; in duplicate, those of the same seat."`
	ByeRounds []int   `json:"bye_rounds,omitempty"`
}

// TakenPoint is what a player has taken from one opponent: 1 for each game finished ahead of them, and ½ for each tie.
type TakenPoint struct {
	Member MemberID `json:"member"`
	Line   int      `json:"line"`
	Points float64  `json:"points"`
}

// lines gives the standings as members see them. They are worked out once for a state, and must not be changed.
func (l *League) lines(s *state) []LeagueStanding {
	if known, found := s.standings.Load(l.ID); found {
		return known.([]LeagueStanding)
	}
	rows := l.standings(s)
	lineOf := make(map[MemberID]int, len(rows))
	for i, row := range rows {
		lineOf[l.Entrants[row.Player]] = i + 1
	}
	lines := make([]LeagueStanding, len(rows))
	for i, row := range rows {
		lines[i] = l.line(s, row, lineOf)
	}
	for _, bye := range l.Byes {
		line := &lines[lineOf[bye.Member]-1]
		line.ByeRounds = append(line.ByeRounds, bye.Round)
	}
	for round := range l.Round {
		for _, group := range l.comparedIn(round + 1) {
			for _, id := range group {
				met := &lines[lineOf[id]-1].Met[round]
				for _, other := range group {
					if other != id {
						*met = append(*met, lineOf[other])
					}
				}
			}
		}
	}
	s.standings.Store(l.ID, lines)
	return lines
}

func (l *League) line(s *state, row standings.Row, lineOf map[MemberID]int) LeagueStanding {
	id := l.Entrants[row.Player]
	line := LeagueStanding{
		Person: s.person(id), Row: row, Withdrawn: slices.Contains(l.Withdrawn, id), Line: lineOf[id],
		Rounds: make([]*float64, l.Rounds), Opponents: []TakenPoint{}, Met: slices.Repeat([][]int{{}}, l.Round),
	}
	for number, points := range row.ByRound {
		line.Rounds[number] = new(points)
	}
	for _, opponent := range slices.Sorted(maps.Keys(row.Against)) {
		member := l.Entrants[opponent]
		line.Opponents = append(line.Opponents, TakenPoint{member, lineOf[member], row.Against[opponent]})
	}
	return line
}

// comparedIn groups the players who are compared with each other in a round: by table or, in duplicate, by seat.
func (l *League) comparedIn(round int) (groups [][]MemberID) {
	if l.Format == Duplicate {
		groups = make([][]MemberID, l.Players)
	}
	for _, p := range l.Pairings {
		switch {
		case p.Round != round:
		case l.Format == Duplicate:
			for seat, id := range p.Players {
				groups[seat] = append(groups[seat], id)
			}
		default:
			groups = append(groups, p.Players)
		}
	}
	return groups
}

func (l *League) indexOfEntrants() map[MemberID]int {
	index := make(map[MemberID]int, len(l.Entrants))
	for i, id := range l.Entrants {
		index[id] = i
	}
	return index
}

// standings ranks the entrants by the results that count.
func (l *League) standings(s *state) []standings.Row {
	counted := standings.League{Size: l.Players, Duplicate: l.Format == Duplicate, Rounds: make([]standings.Round, l.Rounds)}
	for _, id := range l.Entrants {
		// Leaving the club once a league is over takes nothing from it.
		counted.Withdrawn = append(counted.Withdrawn, slices.Contains(l.Withdrawn, id))
	}
	index := l.indexOfEntrants()
	for _, p := range l.Pairings {
		if result, err := s.result(p.Result); err == nil && result.counts() {
			counted.Rounds[p.Round-1].Games = append(counted.Rounds[p.Round-1].Games, gameOf(p, result, index))
		}
	}
	for _, bye := range l.Byes {
		if bye.Round <= l.Round {
			counted.Rounds[bye.Round-1].Byes = append(counted.Rounds[bye.Round-1].Byes, index[bye.Member])
		}
	}
	return counted.Rank()
}

// gameOf puts a result in the order of its pairing's seats. Whoever had withdrawn before the game has forfeited it.
func gameOf(p Pairing, result *Result, index map[MemberID]int) (g standings.Game) {
	for _, id := range p.Players {
		seat := standings.Seat{Player: index[id], Forfeit: true, Unplayed: !result.hasScores()}
		for _, placing := range result.Players {
			if placing.Member == id {
				if seat.Place, seat.Forfeit = placing.Place, placing.Forfeit; placing.Score != nil {
					seat.Score = *placing.Score
				}
			}
		}
		g = append(g, seat)
	}
	return g
}
