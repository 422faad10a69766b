// Package device is the host that needs no server: the features and their routes, for the one guest of a phone or a
// computer, over its key-value storage. cmd/tablee-wasm runs it in a browser.
package device

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/sethvargo/go-retry"

	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/device/kvstore"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/site"
	"tablee/internal/table"
)

// Config is what a [Host] is made from.
type Config struct {
	site.Settings
	Games   game.Library
	Storage kv.Storage
	// Announce tells the other tabs that a table has changed, so that they call [Host.Refresh]. It must not wait.
	Announce func(table.ID)
	// Pages starts the address of each page.
	Pages string
	Log   *slog.Logger
}

// Host answers the same requests as a server.
type Host struct {
	app   *app.App
	api   *api.API
	store *kvstore.Store
	mux   *http.ServeMux
	// unusable says why the storage could not be opened, if so. Only the routes that store nothing are then answered.
	unusable error
	storage  kv.Storage
}

// New returns a host. Nothing that falls due is done until [Host.Run].
func New(ctx context.Context, c Config) (*Host, error) {
	h := &Host{mux: http.NewServeMux(), storage: c.Storage}
	if h.unusable = h.open(ctx, c, c.Storage); h.unusable != nil {
		if err := h.open(ctx, c, new(kv.Memory)); err != nil {
			return nil, err
		}
	}
	h.api = api.New(h.app, api.Environment{
		Log: c.Log, Lazy: true, SignedOut: func(table.GuestID) {}, Go: func(work func()) { go work() },
		Link: func(path string) api.Invitation { return api.Invitation{URL: c.Pages + path, Reach: api.Machine} },
	})
	h.mux.Handle("/", h.api)
	h.mux.HandleFunc(api.Prefix+"/push", func(w http.ResponseWriter, r *http.Request) { h.api.Refuse(w, r, kvstore.ErrNeedsServer) })
	h.mux.HandleFunc("POST "+api.Prefix+"/device/export", h.exportAll)
	h.mux.HandleFunc("POST "+api.Prefix+"/device/import", h.importAll)
	return h, nil
}

func (h *Host) open(ctx context.Context, c Config, storage kv.Storage) (err error) {
	config := app.Config{
		Games: c.Games, Log: c.Log, Seeds: live.FreshSeeds, Cores: 1, Box: c.Box, IDPrefix: kvstore.IDPrefix,
		Delays: live.Delays{Bot: time.Duration(c.BotDelayMillis) * time.Millisecond},
	}
	if c.Seed != nil {
		config.Seeds = live.FixedSeeds(*c.Seed)
	}
	if h.store, err = kvstore.Open(storage, c.Announce); err != nil {
		return err
	}
	config.Stores = h.store.Features()
	h.app, err = app.New(ctx, config)
	return err
}

// reopenEvery is how often storage that could not be opened is tried again.
const reopenEvery = 2 * time.Second

// Run does all that falls due, until ctx ends. If the storage could not be opened, it returns once that can be done,
// so that a new host may take this one's place. It then frees what the host holds.
func (h *Host) Run(ctx context.Context) {
	defer h.app.Close()
	defer h.api.Close()
	if h.unusable == nil {
		h.app.Run(ctx)
		return
	}
	_ = retry.Constant(ctx, reopenEvery, func(ctx context.Context) error { // it fails only with ctx
		store, err := kvstore.Open(h.storage, nil)
		if err == nil {
			_, err = live.LoadUptime(ctx, store.Features().Uptime)
		}
		return retry.RetryableError(err)
	})
}

// Refresh wakes the watchers of a table that another tab has changed.
func (h *Host) Refresh(ctx context.Context, id table.ID) {
	_ = h.app.Refresh(ctx, []table.ID{id}) // the next poll makes up for a failure
}

// ServeHTTP answers a request as the owner's, or as a stranger's until POST /guests has made the owner.
func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, end := context.WithCancel(r.Context()) // a route may hold something until its request ends
	defer end()
	ctx, err := h.identify(ctx)
	if err != nil && !storesNothing(r.URL.Path) {
		h.api.Refuse(w, r, err)
		return
	}
	h.mux.ServeHTTP(w, r.WithContext(ctx))
}

func (h *Host) identify(ctx context.Context) (context.Context, error) {
	if h.unusable != nil {
		return ctx, h.unusable
	}
	owner, err := h.app.Accounts.Authenticate(ctx, "")
	return api.WithIdentity(ctx, api.Identity{Guest: owner}), dberr.Ignore(err, dberr.ErrNotFound)
}

// storesNothing reports whether a route works without storage, as the lessons and the pads do.
func storesNothing(path string) bool {
	path = strings.TrimPrefix(path, api.Prefix)
	return strings.HasPrefix(path, "/games") || strings.HasPrefix(path, "/analysis/") || path == "/decode" || path == "/replays"
}

// Watch answers [api.WatchPath]. It calls opened once the request is found sound, then sends each message until ctx ends.
func (h *Host) Watch(ctx context.Context, address *url.URL, opened func(), send func([]byte) error) error {
	before, after, _ := strings.Cut(api.WatchPath, "{id}")
	id := table.ID(strings.TrimSuffix(strings.TrimPrefix(address.Path, before), after))
	ctx, err := h.identify(ctx)
	if err != nil {
		return err
	}
	watcher, err := h.api.Watch(ctx, id, address.Query())
	if err != nil {
		return err
	}
	opened()
	ended := make(chan error, 1)
	watcher.Start(ctx, send, func(err error) { ended <- err })
	return <-ended
}
