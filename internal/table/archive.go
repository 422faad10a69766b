package table

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
)

// ArchiveStore lists tables, without their content and openings.
type ArchiveStore interface {
	// PublicTables lists the latest public tables that have a status.
	PublicTables(ctx context.Context, status Status, limit int) ([]Table, error)
	// FinishedOf lists a guest's finished tables, the latest first, from the one after a table, which may be empty.
	FinishedOf(ctx context.Context, guest GuestID, after ID, limit int) ([]Table, error)
	Burden(ctx context.Context, guest Guest) (Burden, error)
}

const (
	// LobbySize is the most tables of each status in the lobby.
	LobbySize = 50
	// HistoryPage is the most tables that [Service.History] returns at once.
	HistoryPage = 30
	// resultsPage is how many tables are read at once to count results.
	resultsPage = 1000
)

// Lobby lists the public tables: those with an open seat, then those being played.
func (s *Service) Lobby(ctx context.Context, guest GuestID) ([]Summary, error) {
	waiting, err := s.Store.PublicTables(ctx, Waiting, LobbySize)
	if err != nil {
		return nil, err
	}
	playing, err := s.Store.PublicTables(ctx, Playing, LobbySize)
	return summaries(append(waiting, playing...), guest), err
}

// History lists a page of the guest's finished tables, imported ones included.
func (s *Service) History(ctx context.Context, guest GuestID, after ID) ([]Summary, error) {
	tables, err := s.Store.FinishedOf(ctx, guest, after, HistoryPage)
	return summaries(tables, guest), err
}

// Count is someone's results in some games.
type Count struct {
	Played   int  `json:"played"`
	Won      int  `json:"won" doc:"Shared wins included. A seat that a bot finished has not won."`
	Assisted int  `json:"assisted" doc:"The wins that came after a take-back against bots."`
	Best     *int `json:"best,omitempty" doc:"The highest score of a game played to its end with no such take-back."`
}

// Results is someone's results in one game.
type Results struct {
	Game game.ID `json:"game"`
	Count
	Rivals []RivalResults `json:"rivals" doc:"The part of them against each side that the rules play."`
}

// RivalResults is someone's results against one side that the rules play.
type RivalResults struct {
	game.Automa
	Count
}

func (c *Count) add(t *Table, seat game.Seat) {
	marks := t.Course.Marks
	if c.Played++; marks.Replaced.Has(seat) {
		return
	}
	assisted, score := marks.TookBack.Has(seat), t.Result.Scores[seat]
	if slices.Contains(t.Result.Winners, seat) {
		if c.Won++; assisted {
			c.Assisted++
		}
	}
	if !assisted && (c.Best == nil || score > *c.Best) {
		c.Best = &score
	}
}

// Results counts the games that a guest played from a real deal to the end, in one seat.
func (s *Service) Results(ctx context.Context, guest GuestID) ([]Results, error) {
	all := []Results{}
	for after := ID(""); ; {
		tables, err := s.Store.FinishedOf(ctx, guest, after, resultsPage)
		if err != nil {
			return nil, err
		}
		for i := range tables {
			t := &tables[i]
			if after = t.ID; t.Result == nil || t.Prepared || t.Origin != "" || t.seatsOf(guest).Len() != 1 {
				continue
			}
			rival, err := s.rivalOf(ctx, t)
			if err != nil {
				return nil, err
			}
			seat := t.seatsOf(guest).First()
			row := rowOf(&all, Results{Game: t.Setup.Game, Rivals: []RivalResults{}}, func(r Results) string { return string(r.Game) })
			if row.add(t, seat); rival != (game.Automa{}) {
				rowOf(&row.Rivals, RivalResults{Automa: rival}, func(r RivalResults) string { return r.Value }).add(t, seat)
			}
		}
		if len(tables) < resultsPage {
			return all, nil
		}
	}
}

// rivalOf reads the last position of a game that ended before rivals were stored.
func (s *Service) rivalOf(ctx context.Context, t *Table) (game.Automa, error) {
	if t.Course.Rival != (game.Automa{}) || len(t.Result.Scores) == t.Setup.Players {
		return t.Course.Rival, nil
	}
	now, err := s.current(ctx, t.ID)
	if err != nil {
		return game.Automa{}, err
	}
	return automaOf(now.match), nil
}

// rowOf finds the row with the key of blank in a sorted list, adding blank if there is none.
func rowOf[Row any](rows *[]Row, blank Row, key func(Row) string) *Row {
	i, found := slices.BinarySearchFunc(*rows, blank, func(a, b Row) int { return cmp.Compare(key(a), key(b)) })
	if !found {
		*rows = slices.Insert(*rows, i, blank)
	}
	return &(*rows)[i]
}

func automaOf(match game.Match) game.Automa {
	if match.State == nil || match.Game.Automa == nil {
		return game.Automa{}
	}
	return match.Game.Automa(match.State)
}
