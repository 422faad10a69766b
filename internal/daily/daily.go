// Package daily is each game's deal of the day: what it is, who has tried it, and how the expert did.
//
// It stores nothing of its own. An attempt is an ordinary table whose deal is that day's.
package daily

import (
	"context"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Store finds the tables on known deals, without their content and openings.
type Store interface {
	// OnDeal lists every table whose host gave this deal.
	OnDeal(ctx context.Context, deal game.Deal) ([]table.Table, error)
	// OnKnownDeals lists the tables of a game that a guest made or sits at, and whose host gave the deal.
	OnKnownDeals(ctx context.Context, guest table.GuestID, id game.ID) ([]table.Table, error)
}

// Dailies reads the attempts at daily deals.
type Dailies struct {
	Tables *live.Tables
	Store  Store

	// reader is held while a ranking is read.
	reader   *semaphore.Weighted
	readings *lru.Cache[game.Deal, reading]
}

// New returns the daily deals of a store.
func New(tables *live.Tables, store Store) *Dailies {
	readings, _ := lru.New[game.Deal, reading](keptReadings) // it refuses only a size below 1
	return &Dailies{Tables: tables, Store: store, reader: semaphore.NewWeighted(1), readings: readings}
}

// Opponent has an iteration budget, so that it plays alike on a fast host and a slow one.
const Opponent = "bot:normal"

// Daily is a game's deal of one day.
type Daily struct {
	Game    game.ID      `json:"game"`
	Date    game.Day     `json:"date"`
	Deal    game.Deal    `json:"deal"`
	Options game.Options `json:"options"`
	Seats   []string     `json:"seats" doc:"A table made with this deal, these options and these seats is an attempt."`
	Ends    time.Time    `json:"ends" doc:"When the next day's deal begins: at midnight UTC."`
}

// Of works a day's deal out from the game and the date alone. It is played alone against the game's automa if it has one,
// and otherwise against [Opponent].
func Of(rules *game.Definition, day game.Day) (Daily, error) {
	info := rules.Info
	d := Daily{Game: info.ID, Date: day, Deal: game.DailyDeal(info.ID, day), Ends: day.End()}
	d.Seats = append([]string{"me"}, slices.Repeat([]string{Opponent}, info.MinPlayers-1)...)
	_, setup, err := game.Library{rules}.Setup(game.Setup{Game: info.ID, Players: len(d.Seats), Options: rules.DailyOptions})
	if d.Options = setup.Options; err != nil || rules.Automa == nil {
		return d, err
	}
	// The automa is named, so that it can be announced. Only that takes dealing the game.
	state, err := rules.New(setup, d.Deal.Seed())
	if err == nil {
		automa := rules.Automa(state)
		d.Options[automa.Option] = automa.Value
	}
	return d, err
}

// isPlayedAt reports whether a table on the day's deal also has its options, its seats and the house's components.
func (d Daily) isPlayedAt(t *table.Table) bool {
	otherSeat := func(o table.Occupant) bool { return "bot:"+o.Bot != Opponent }
	return t.Setup.AgreesWith(game.Setup{Game: d.Game, Players: len(d.Seats), Options: d.Options}) && !t.Progress.OwnContent &&
		t.Seats[0].Guest == t.Host && !slices.ContainsFunc(t.Seats[1:], otherSeat)
}
