package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"tablee/internal/dev/testserver"
)

// server is a running Tablée, or the peer.
type server struct{ *testserver.Process }

// serve starts Tablée as its users do, on one of the run's data folders.
func (b *bench) serve(ctx context.Context, folder string) (server, error) {
	return start(exec.CommandContext(ctx, b.binary, "serve", "--addr", "127.0.0.1:0", "--data", b.folder(folder), "--no-rate-limit"))
}

func (b *bench) folder(name string) string { return filepath.Join(b.scratch, name) }

func start(cmd *exec.Cmd) (server, error) {
	cmd.Stderr = os.Stderr
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "TABLEE_") { // which could name someone's real database
			cmd.Env = append(cmd.Env, variable)
		}
	}
	p, err := testserver.Start(cmd)
	return server{p}, err
}

const (
	cpuSeconds    = "process_cpu_seconds_total"
	residentBytes = "process_resident_memory_bytes"
)

func (s server) metric(ctx context.Context, name string) (float64, error) {
	text, err := testserver.Client{URL: s.URL}.Fetch(ctx, "/metrics", nil)
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(string(text)) {
		if value, ok := strings.CutPrefix(line, name+" "); ok {
			return strconv.ParseFloat(strings.TrimSpace(value), 64)
		}
	}
	return 0, fmt.Errorf("this system gives no %s", name)
}
