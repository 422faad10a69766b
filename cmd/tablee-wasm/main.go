//go:build js

// Command tablee-wasm runs package device in a browser's worker. web/src/device/worker/module.ts starts it, and describes
// the global object through which the two speak. `go generate ./web` builds it.
package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"syscall/js"

	"tablee/internal/device"
	"tablee/internal/device/kv"
	"tablee/internal/games"
	"tablee/internal/table"
)

func main() {
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	if err := run(context.Background(), js.Global().Get("tablee"), log); err != nil {
		log.Error("the module cannot start", "error", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, browser js.Value, log *slog.Logger) error {
	config := device.Config{
		Games: games.All(), Storage: kv.Browser{Storage: browser.Get("storage")}, Pages: browser.Get("pages").String(), Log: log,
		Announce: func(id table.ID) { browser.Call("announce", string(id)) },
	}
	if err := json.Unmarshal([]byte(browser.Get("settings").String()), &config.Settings); err != nil {
		return err
	}
	host, err := device.New(ctx, config)
	if err != nil {
		return err
	}
	browser.Call("ready", newRoutes(host).toJS())
	host.Run(ctx)
	return nil
}
