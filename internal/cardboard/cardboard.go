// Package cardboard keeps the results of the games that people have played with the real box.
package cardboard

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// MaxGames is the most games that one guest may have saved.
const MaxGames = 5000

// Key is chosen by whoever saves a game, so that a game which is sent twice is saved once.
type Key string

// SavedGame is a game on cardboard. Its JSON form is a stored format.
type SavedGame struct {
	Key     Key           `json:"key,omitempty" doc:"Absent from a club's game that another member entered."`
	Game    game.ID       `json:"game"`
	Date    string        `json:"date" doc:"The day on which it was played."`
	Played  time.Time     `json:"played" doc:"The end of that day, or when it was saved if that is earlier."`
	Players []SavedPlayer `json:"players"`
	Club    *InClub       `json:"club,omitempty" doc:"The club that has it. The players are then as that club has them now."`
}

// SavedPlayer is how one player did.
type SavedPlayer struct {
	Name  string `json:"name" doc:"Empty for a club's member whose data has been deleted."`
	Score int    `json:"score"`
	Place int    `json:"place" doc:"1 is first, and ties share a place."`
}

// InClub says which club has a game, and whether it counts there.
type InClub struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Disputed bool   `json:"disputed,omitempty"`
	Void     bool   `json:"void,omitempty"`
}

// Store keeps each guest's games.
type Store interface {
	// Save does nothing if the guest has a game of that key.
	Save(ctx context.Context, guest table.GuestID, saved SavedGame) error
	List(ctx context.Context, guest table.GuestID) ([]SavedGame, error)
	Delete(ctx context.Context, guest table.GuestID, key Key) error
}

// Clubs takes in the games that are sent to a club.
type Clubs interface {
	// Add does nothing if the guest has sent the club a game of that key.
	Add(ctx context.Context, guest table.GuestID, saved SavedGame, to Destination) error
	// List gives the games of a guest's clubs that they played or entered.
	List(ctx context.Context, guest table.GuestID) ([]SavedGame, error)
}

// Games saves and lists games on cardboard.
type Games struct {
	Library game.Library
	Store   Store
	// Clubs is nil on a host that has none.
	Clubs Clubs
}

// SaveRequest saves a game.
type SaveRequest struct {
	Key     Key             `json:"key" pattern:"^[A-Za-z0-9_-]{1,64}$" doc:"A game sent again with the same key is saved once."`
	Game    game.ID         `json:"game"`
	Date    string          `json:"date" doc:"As YYYY-MM-DD."`
	Players []PlayerRequest `json:"players" minItems:"1" maxItems:"5"`
	Destination
}

// Destination is where a game goes beside its author's history.
type Destination struct {
	Club   string `json:"club,omitempty" pattern:"^[a-z0-9]*$" doc:"It goes to this club too, where players are known by their names."`
	League string `json:"league,omitempty" doc:"It settles the next pairing of these players in this league of the club."`
}

// PlayerRequest is one player of a game, as they are typed.
type PlayerRequest struct {
	Name string `json:"name"`
	ScoreRequest
}

// ScoreRequest is how one player did, as it is typed.
type ScoreRequest struct {
	Score int `json:"score" minimum:"-9999" maximum:"9999"`
	Place int `json:"place,omitempty" minimum:"1" maximum:"5" doc:"Breaks a tie between equal scores: the lowest wins, and none loses."`
}

// Places ranks some scores.
func Places(scores []ScoreRequest) []int {
	const none = game.MaxSeats + 1
	return game.Rank(scores, func(a, b ScoreRequest) int {
		return cmp.Or(a.Score-b.Score, cmp.Or(b.Place, none)-cmp.Or(a.Place, none))
	})
}

// playedAt places a day among other results. It is the player's own day, which begins up to 14 hours before it does in UTC.
func playedAt(date string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, date)
	now := time.Now().UTC().Truncate(time.Millisecond)
	if err != nil || day.Year() < 2000 || day.After(now.Add(14*time.Hour)) {
		return now, game.Errorf("bad-date", "a game's date is a day from the year 2000 until today, not %s", game.Quote(date))
	}
	if end := day.Add(24*time.Hour - time.Second); end.Before(now) {
		return end, nil
	}
	return now, nil
}

func (r SaveRequest) check(library game.Library) (SavedGame, error) {
	saved := SavedGame{Key: r.Key, Game: r.Game, Date: r.Date, Players: make([]SavedPlayer, len(r.Players))}
	rules, err := library.Find(r.Game)
	if err != nil {
		return saved, err
	}
	if info := rules.Info; len(r.Players) < info.MinPlayers || len(r.Players) > info.MaxPlayers {
		return saved, game.Errorf("player-count", "%s is for %d to %d players, not %d", info.Name, info.MinPlayers, info.MaxPlayers,
			len(r.Players))
	}
	scores := make([]ScoreRequest, len(r.Players))
	for i, p := range r.Players {
		if saved.Players[i].Name, err = usertext.Name(p.Name); err != nil {
			return saved, err
		}
		scores[i] = p.ScoreRequest
	}
	for i, place := range Places(scores) {
		saved.Players[i].Score, saved.Players[i].Place = scores[i].Score, place
	}
	saved.Played, err = playedAt(r.Date)
	return saved, err
}

// Save keeps a game in a guest's history and, if they ask, in a club. The club comes first, since it may refuse.
// Each of the two writes is done once, so sending a request again completes one that was cut short.
func (g *Games) Save(ctx context.Context, guest table.GuestID, asked SaveRequest) error {
	saved, err := asked.check(g.Library)
	if err != nil {
		return err
	}
	earlier, err := g.Store.List(ctx, guest)
	switch {
	case err != nil || slices.ContainsFunc(earlier, saved.hasSameKey):
		return err
	case len(earlier) >= MaxGames:
		return game.Errorf("too-many-saved", "you have saved %d games, which is the limit; delete some", MaxGames).
			With(game.Args{"limit": MaxGames})
	case asked.Destination == Destination{}:
	case g.Clubs == nil:
		return game.Errorf("needs-server", "only a server has clubs")
	default:
		if err := g.Clubs.Add(ctx, guest, saved, asked.Destination); err != nil {
			return err
		}
	}
	return g.Store.Save(ctx, guest, saved)
}

func (s SavedGame) hasSameKey(other SavedGame) bool { return s.Key == other.Key }

// SavedPage is some of a guest's games.
type SavedPage struct {
	Total int         `json:"total"`
	Games []SavedGame `json:"games" doc:"The latest first."`
}

const pageSize = 20

// List returns a page of the games that a guest has saved, and of those that other members have entered for them in a club.
func (g *Games) List(ctx context.Context, guest table.GuestID, from int) (SavedPage, error) {
	games, err := g.Store.List(ctx, guest)
	if err == nil && g.Clubs != nil {
		var ofClubs []SavedGame
		ofClubs, err = g.Clubs.List(ctx, guest)
		sent := map[Key]bool{}
		for _, saved := range ofClubs {
			sent[saved.Key] = true
		}
		games = append(slices.DeleteFunc(games, func(own SavedGame) bool { return sent[own.Key] }), ofClubs...)
	}
	slices.SortStableFunc(games, func(a, b SavedGame) int { return b.Played.Compare(a.Played) })
	from = min(from, len(games))
	return SavedPage{len(games), append([]SavedGame{}, games[from:min(from+pageSize, len(games))]...)}, err
}

// Merge saves the games of another store that this one lacks. It leaves out any that could not have been saved, and counts them.
func (g *Games) Merge(ctx context.Context, guest table.GuestID, other Store) (damaged int, err error) {
	games, err := other.List(ctx, guest)
	for i := 0; err == nil && i < len(games); i++ {
		asked := SaveRequest{Key: games[i].Key, Game: games[i].Game, Date: games[i].Date}
		for _, p := range games[i].Players {
			asked.Players = append(asked.Players, PlayerRequest{p.Name, ScoreRequest{p.Score, p.Place}})
		}
		if saved, fault := asked.check(g.Library); fault != nil || saved.Key == "" {
			damaged++
		} else {
			saved.Played = games[i].Played
			err = g.Store.Save(ctx, guest, saved)
		}
	}
	return damaged, err
}
