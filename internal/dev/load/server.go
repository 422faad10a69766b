package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"tablee/internal/dev/testserver"
)

// server is a running Tablée, or the peer.
type server struct{ *testserver.Process }

// command is Tablée as its users start it. All the players share one address, so its limits on addresses are lifted.
func (b *bench) command(ctx context.Context, flags ...string) *exec.Cmd {
	return exec.CommandContext(ctx, b.binary, append([]string{"serve", "--addr", "127.0.0.1:0", "--no-rate-limit"}, flags...)...)
}

// serve starts a server on one of the run's data folders.
func (b *bench) serve(ctx context.Context, folder string) (server, error) {
	return start(b.command(ctx, "--data", b.folder(folder)))
}

// serveHost is serve, with a guest.
func (b *bench) serveHost(ctx context.Context, folder string) (s server, host testserver.Client, err error) {
	if s, err = b.serve(ctx, folder); err != nil {
		return s, host, err
	}
	if host, err = testserver.NewGuest(ctx, s.URL, "Host"); err != nil {
		s.Kill()
	}
	return s, host, err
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

// cpuDuring gives the CPU time that the server spends while something is run, the kernel's share included.
func (s server) cpuDuring(ctx context.Context, run func() error) (time.Duration, error) {
	before, err := s.metric(ctx, cpuSeconds)
	if err == nil {
		err = run()
	}
	if err != nil {
		return 0, err
	}
	after, err := s.metric(ctx, cpuSeconds)
	return time.Duration((after - before) * float64(time.Second)), err
}

// peakMegabytes is the most memory that the server has had resident since it started. It needs Linux.
func (s server) peakMegabytes() (uint64, error) {
	process, err := procfs.NewProc(s.Process.Process.Pid)
	if err != nil {
		return 0, err
	}
	status, err := process.NewStatus()
	return status.VmHWM / 1e6, err
}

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
