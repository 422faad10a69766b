package main

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"tablee/internal/dev/testserver"
)

// onSmallDisk serves from a file system of its own, which only that process sees and which goes
// with it. Where the system allows none, a limit on the size of files stands in for the full disk.
func onSmallDisk(t *testing.T) (p *process, fill, free func() error) {
	data := t.TempDir()
	cmd := serveCommand(t, data, brisk...)
	mounted := []string{"--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=48m tmpfs "$0" && exec "$@"`, data}
	if exec.Command("unshare", append(mounted, "true")...).Run() != nil {
		t.Log("the disk is a limit on the size of files")
		p = start(t, cmd)
		limit := func(bytes uint64) func() error {
			return func() error {
				return unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil)
			}
		}
		return p, limit(0), limit(unix.RLIM_INFINITY)
	}
	inside := exec.Command("unshare", append(mounted, cmd.Args...)...)
	inside.Env = cmd.Env
	p = start(t, inside)
	ballast := filepath.Join(fmt.Sprintf("/proc/%d/root", inside.Process.Pid), data, "ballast")
	fill = func() error {
		if err := os.WriteFile(ballast, make([]byte, 48<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			return fmt.Errorf("the disk is not full: %w", err)
		}
		return nil
	}
	return p, fill, func() error { return os.Remove(ballast) }
}

func TestAFullDiskRefusesMovesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	p, fill, free := onSmallDisk(t)
	c := newCrowd(t, false, p)
	c.carriesOn()
	c.survives(func() {
		// The crowd may all be waiting for bots, so one more player makes sure to meet the full disk.
		ana := p.as("Ana")
		state := ana.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}})
		check(t, fill())
		var err error
		for err == nil { // the log may have room left
			if _, err = ana.client().Fetch(t.Context(), "/api/v1"+state.Path()+"/moves",
				testserver.Object{"seq": state.Seq, "move": state.Moves[0].Move}); err == nil {
				state = ana.table(state.Path(), nil)
			}
			if err == nil && len(state.Moves) == 0 {
				state, err = testserver.Ask[testserver.Table](t.Context(), ana.client(), "/tables",
					testserver.Object{"game": firstGame, "seats": []string{"me", "me"}})
			}
		}
		if refusal, _ := errors.AsType[*testserver.Refusal](err); refusal == nil || refusal.Status != http.StatusServiceUnavailable {
			t.Errorf("on a full disk: %v", err)
		}
		if status := p.status("/readyz"); status != http.StatusServiceUnavailable {
			t.Errorf("on a full disk, /readyz gives %d", status)
		}
		time.Sleep(time.Second) // in which the crowd, the bots and the clocks meet it too
		p.table(c.parties[0].table.Load().Path(), nil)
		check(t, free())
		p.fetch("/readyz", nil)
	})
	c.finish()
}
