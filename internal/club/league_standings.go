package club

import (
	"slices"

	"tablee/internal/club/standings"
)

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
