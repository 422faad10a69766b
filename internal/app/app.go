// Package app puts the features together, for any host that can give them a store.
package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"tablee/internal/account"
	"tablee/internal/autoplay"
	"tablee/internal/box"
	"tablee/internal/cardboard"
	"tablee/internal/chat"
	"tablee/internal/daily"
	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/notify"
	"tablee/internal/review"
	"tablee/internal/study"
	"tablee/internal/table"
)

// Stores holds the store of each feature.
type Stores struct {
	Accounts  account.Store
	Tables    live.Store
	Jobs      jobs.Store
	Uptime    live.UptimeStore
	History   history.Store
	Dailies   daily.Store
	Chat      chat.Store
	Orders    autoplay.OrderStore
	Reviews   review.Store
	Reminders notify.Store
	Boxes     box.Store
	Cardboard cardboard.Store
	Studies   study.Store
}

// Config is what a host decides.
type Config struct {
	Games  game.Library
	Stores Stores
	Log    *slog.Logger
	Seeds  live.Seeds
	Delays live.Delays
	// Cores is how many bots may think at once.
	Cores  int
	Sender notify.Sender
	// Box is played with by the hosts whose own box holds nothing for a game.
	Box box.Box
	// IDPrefix starts the id of each new table.
	IDPrefix table.ID
}

// App is every feature.
type App struct {
	Games     game.Library
	Accounts  account.Accounts
	Tables    *live.Tables
	History   *history.History
	Dailies   *daily.Dailies
	Chat      *chat.Chat
	Orders    *autoplay.Orders
	Coach     *review.Coach
	Reminders *notify.Reminders
	Boxes     *box.Boxes
	Cardboard *cardboard.Games
	Studies   *study.Studies
}

// refreshEvery is how long a watcher may lag if another process changes a table and its notice is lost.
const refreshEvery = 5 * time.Second

// New makes the features. Nothing that falls due is done until [App.Run].
func New(ctx context.Context, c Config) (*App, error) {
	uptime, err := live.LoadUptime(ctx, c.Stores.Uptime)
	if err != nil {
		return nil, err
	}
	scheduler := jobs.NewScheduler(c.Stores.Jobs, c.Log)
	tables := live.New(live.Config{
		Games: c.Games, Store: c.Stores.Tables, Scheduler: scheduler, Uptime: uptime, Log: c.Log, Seeds: c.Seeds, Delays: c.Delays,
		IDPrefix: c.IDPrefix,
	})
	bots := &autoplay.Bots{Tables: tables, Jobs: c.Stores.Jobs, Cores: jobs.NewPool(c.Cores)}
	a := &App{
		Games:     c.Games,
		Accounts:  account.Accounts{Store: c.Stores.Accounts},
		Tables:    tables,
		History:   &history.History{Tables: tables, Store: c.Stores.History},
		Dailies:   daily.New(tables, c.Stores.Dailies),
		Chat:      &chat.Chat{Tables: tables, Store: c.Stores.Chat},
		Orders:    &autoplay.Orders{Tables: tables, Store: c.Stores.Orders},
		Reminders: &notify.Reminders{Tables: tables, Store: c.Stores.Reminders, Sender: c.Sender},
		Boxes:     &box.Boxes{Games: c.Games, Store: c.Stores.Boxes, Shared: c.Box},
		Cardboard: &cardboard.Games{Library: c.Games, Store: c.Stores.Cardboard},
		Studies:   &study.Studies{Tables: tables, Store: c.Stores.Studies},
	}
	a.Coach = &review.Coach{Tables: tables, History: a.History, Bots: bots, Store: c.Stores.Reviews}
	for _, feature := range []interface{ Start() }{bots, a.History, a.Orders, a.Coach, a.Reminders} {
		feature.Start()
	}
	scheduler.Every(live.QuickBeat, "heartbeat", uptime.Beat)
	scheduler.Every(refreshEvery, "refresh", func(ctx context.Context) error { return a.Refresh(ctx, nil) })
	return a, nil
}

// Run does all that falls due, until ctx ends.
func (a *App) Run(ctx context.Context) {
	_ = a.Tables.Uptime.Beat(ctx) // it starts the clocks; if it fails, the next beat does
	a.Tables.Scheduler.Run(ctx)
}

// Close frees what the app holds, once nothing uses it.
func (a *App) Close() { a.Tables.Close() }

// Refresh wakes the watchers of those of these tables that another process has changed. Nil means every table.
func (a *App) Refresh(ctx context.Context, ids []table.ID) error {
	return errors.Join(a.Tables.Refresh(ctx, ids), a.Chat.Refresh(ctx, ids))
}
