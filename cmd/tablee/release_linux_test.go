package main

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"tablee/internal/dev/testserver"
	"tablee/internal/table"
)

func TestTheLinuxArchiveIsUnpackedElsewhereAndPlays(t *testing.T) {
	t.Parallel()
	out, elsewhere := t.TempDir(), t.TempDir()
	name := "tablee-1.2.3-linux-" + runtime.GOARCH
	output(t, "env", "VERSION=1.2.3", "../../scripts/release", out, "linux/"+runtime.GOARCH)
	output(t, "env", "--chdir", out, "sha256sum", "--check", "--strict", "SHA256SUMS")
	output(t, "tar", "-xzf", filepath.Join(out, name+".tar.gz"), "-C", elsewhere)
	for _, file := range []string{"LICENSE", "NOTICE", "README.md", "CHANGELOG.md", "docs/hosting.md", "THIRD-PARTY.txt"} {
		if _, err := os.Stat(filepath.Join(elsewhere, name, file)); err != nil {
			t.Error(err)
		}
	}
	program := filepath.Join(elsewhere, name, "tablee")
	if version := output(t, program, "version"); !bytes.HasPrefix(version, []byte("tablee 1.2.3 ")) {
		t.Errorf("got %s", version)
	}
	output(t, program, "site", filepath.Join(elsewhere, "site")) // which fails without the module

	cmd := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--bot-delay", "0")
	cmd.Dir, cmd.Env = elsewhere, []string{"HOME=" + elsewhere}
	p := start(t, cmd).as("Ana")
	end := p.playOn(p.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "bot:easy"}}), math.MaxInt)
	if ask[table.Summary](p, end.Path(), nil).Result == nil {
		t.Errorf("the game ended as %+v", end)
	}
	checkClient(t, p)
	check(t, p.Stop())
}
