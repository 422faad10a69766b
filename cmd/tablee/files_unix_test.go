//go:build unix

package main

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablee/internal/dev/testserver"
)

func TestOnlyItsOwnerCanReadTheDatabase(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	check(t, os.Chmod(data, 0o755))
	for _, backup := range []string{"new.db", "existing.db"} {
		p := serve(t, data, "").as("Ana")
		run(t, 0, "Wrote", "backup", filepath.Join(data, backup), "--data", data)
		p.Kill()
		for _, name := range []string{"tablee.db", "tablee.db-wal", "tablee.db-shm", backup} {
			info, err := os.Stat(filepath.Join(data, name))
			check(t, err)
			if info.Mode().Perm() != 0o600 {
				t.Errorf("%s is %v", name, info.Mode())
			}
			check(t, os.Chmod(filepath.Join(data, name), 0o644)) // as the first release left it
		}
	}
}

func TestNoMoveIsAcknowledgedOnceAFileIsDeleted(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"*", "tablee.db", "tablee.db-wal", "tablee.db-shm"} {
		data := t.TempDir()
		p := serve(t, data, "").as("Ana")
		state := p.playOn(p.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}}), 2)
		p.fetch("/readyz", nil)
		files, _ := filepath.Glob(filepath.Join(data, pattern))
		for _, file := range files {
			check(t, os.Remove(file))
		}
		if status := p.status("/readyz"); status != http.StatusServiceUnavailable {
			t.Errorf("without %s, /readyz gives %d", pattern, status)
		}
		for range 2 { // a move that is sent again must not pass for one already accepted
			_, err := p.client().Fetch(t.Context(), "/api/v1"+state.Path()+"/moves",
				testserver.Object{"seq": state.Seq, "move": state.Moves[0].Move})
			if refusal, _ := errors.AsType[*testserver.Refusal](err); refusal == nil || refusal.Status != http.StatusServiceUnavailable {
				t.Errorf("without %s, a move gives %v", pattern, err)
			}
		}
		if p.Kill(); strings.Contains(pattern, "-") {
			if now := serve(t, data, p.token).table(state.Path(), nil); now.Seq != state.Seq {
				t.Errorf("without %s, the table is at step %d, want %d", pattern, now.Seq, state.Seq)
			}
		}
	}
}
