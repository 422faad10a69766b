package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"tablee/internal/app"
	"tablee/internal/club"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/notify/webpush"
	"tablee/internal/server"
	"tablee/internal/store"
	"tablee/internal/table"
)

// drainTime is how long requests under way may take once the server is stopping.
const drainTime = 5 * time.Second

type serveFlags struct {
	store.Location
	playFlags
	addr, publicURL, passphrase string
	proxies, metricsToken       string
	lan, noRateLimit            bool
	pushDelay                   time.Duration
}

func serveCommand(library game.Library) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server, with its web client",
		Long: `Run the server, with its web client. Every move is on disk before it is acknowledged,
so the server may be stopped and started again at any time.

Only this machine can connect, unless --lan, --addr, a proxy or the Wi-Fi button lets others in.
Each flag has an environment variable: --public-url is TABLEE_PUBLIC_URL.`,
		Example: "  tablee serve\n  tablee serve --lan\n  tablee serve --public-url https://games.example.org",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(readEnvironment(cmd.Flags()), readLocation(cmd, &flags.Location)); err != nil {
				return err
			}
			if (cmd.Flags().Changed("passphrase") || flags.passphrase != "") && strings.TrimSpace(flags.passphrase) == "" {
				return badUsage("the passphrase is blank; give one, or leave --passphrase out for a server that is open to all")
			}
			return serve(cmd, library, flags)
		},
	}
	f := cmd.Flags()
	f.StringVar(&flags.addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on; port 0 picks a free one")
	f.BoolVar(&flags.lan, "lan", false, "listen for the home network, and print that address with its QR code")
	f.StringVar(&flags.publicURL, "public-url", "", "the `URL` at which a proxy or tunnel shows this server; invitations use it")
	addLocationFlags(f, &flags.Location)
	f.StringVar(&flags.proxies, "trusted-proxies", "", "the `ADDRESSES` or networks, joined by commas, whose X-Forwarded-For\n"+
		"names the client, or none (default: this machine, when listening on loopback with --public-url)")
	f.StringVar(&flags.metricsToken, "metrics-token", "", "the bearer `TOKEN` that opens /metrics beyond the home network")
	flags.addTo(f)
	f.StringVar(&flags.passphrase, "passphrase", "", "make the server private: no page or route but /healthz answers without this `TEXT`")
	f.DurationVar(&flags.pushDelay, "push-delay", 15*time.Second, "how long a turn may go unseen before its player is sent a notification")
	f.BoolVar(&flags.noRateLimit, "no-rate-limit", false, "lift the rate limits, for load tests")
	return cmd
}

func serve(cmd *cobra.Command, library game.Library, flags serveFlags) (err error) {
	if flags.botDelay < 0 || flags.pushDelay < 0 {
		return badUsage("--bot-delay and --push-delay cannot be negative")
	}
	offline, err := flags.offlineApp(cmd, library)
	if err != nil {
		return err
	}
	setCollector()
	ctx, stop := untilStopped(cmd.Context())
	defer stop()
	listening, err := listen(ctx, flags)
	if err != nil {
		return err
	}
	defer func() { _ = listening.listener.Close() }() // serving closes it too
	proxies, err := listening.trustedProxies(flags)
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, flags.Location)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	if err := store.CheckNotRetired(flags.Location); err != nil {
		log.Warn("serving old data", "cause", err)
	}
	sender, err := webpush.New(ctx, db, listening.shared.URL)
	if err != nil {
		return err
	}
	secret, err := db.Secret(ctx, "gate", rand.Text())
	if err = cmp.Or(err, db.SetServerURL(ctx, listening.shared.URL)); err != nil {
		return err
	}
	seeds := live.FreshSeeds
	if cmd.Flags().Changed("seed") {
		seeds = live.FixedSeeds(game.SeedNumber(flags.seed))
		log.Warn("every deal follows from --seed, so nothing on this server is secret")
	}
	features, err := app.New(ctx, app.Config{
		Games: library, Stores: db.Features(), Log: log, Seeds: seeds, Cores: botWorkers(), Sender: sender, Box: offline.Settings.Box,
		Delays: live.Delays{Bot: flags.botDelay, Reminder: flags.pushDelay},
	})
	if err != nil {
		return err
	}
	defer features.Close()
	clubs := club.New(db.Clubs(), features.Tables, features.Cardboard, features.Reminders)
	var background sync.WaitGroup
	background.Go(func() { features.Run(ctx) })
	background.Go(func() {
		db.Listen(ctx, func(changed []table.ID) { _ = features.Refresh(ctx, changed) }) // the next poll makes up for a failure
	})
	defer background.Wait()
	defer stop()

	handler := server.New(server.Config{
		App: features, Clubs: clubs, Ping: db.Ping, Log: log, Client: offline.Client, Offline: sync.OnceValues(offline.Served),
		Address: listening.shared, AllowedHosts: allowedHosts(flags), Proxies: proxies, NoRateLimit: flags.noRateLimit,
		Passphrase: flags.passphrase, Secret: server.Secret(secret), MetricsToken: flags.metricsToken, WiFi: listening.wifi(flags, log),
	})
	defer handler.Close()
	if err := printText(cmd, listening.banner(flags, offline.HasModule())); err != nil {
		return err
	}
	return serveHTTP(ctx, listening.listener, handler, log)
}

// setCollector lets the heap grow to four times what is live between two collections, and not to Go's usual twice,
// which saves a fifth of a move's CPU time. Near memoryLimit it collects more often. An operator's settings outrank both.
func setCollector() {
	const memoryLimit = 1 << 30 // above what is live when every limit is full; see docs/performance.md
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
}

// botWorkers leaves one core free for people's moves. It lets Go run the workers on
// threads beyond the cores, so that the system, and not Go, decides who gives way.
var botWorkers = sync.OnceValue(func() int {
	cores := runtime.GOMAXPROCS(0)
	workers := max(1, cores-1)
	runtime.GOMAXPROCS(cores + workers)
	return workers
})

// serveHTTP serves until ctx ends, then lets requests finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	requests, endRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer endRequests()
	httpServer := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ReadTimeout: 2 * time.Minute, WriteTimeout: 5 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return requests },
		ErrorLog:    slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve: %w", err)
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(requests, drainTime)
	defer cancel()
	if httpServer.Shutdown(draining) != nil {
		return httpServer.Close()
	}
	return nil
}
