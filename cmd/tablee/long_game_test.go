package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"tablee/internal/dev/testserver"
	"tablee/internal/record"
)

func TestWhateverIsExportedIsImported(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir(), "", "--seed", "1").as("Ana")
	state := p.playFirst(p.table("/tables", testserver.Object{"game": "drako", "seats": []string{"me", "me"}}))
	state = p.table(state.Path()+"/propose", testserver.Object{"seq": state.Seq, "topic": "take-back"})
	p.table(state.Path()+"/propose", testserver.Object{"seq": state.Seq, "topic": "abandon"})
	long, err := record.Parse(bytes.NewReader(p.fetch("/api/v1"+state.Path()+"/record", nil)))
	check(t, err)

	// Repeating the move and its take-back in the record is much faster than playing them.
	const pairs = 5400
	long.Steps = slices.Concat(long.Steps[:1], slices.Repeat(long.Steps[1:3], pairs), long.Steps[3:])
	for i := range long.Steps {
		if long.Steps[i].Seq = record.Seq(i + 1); long.Steps[i].Kind.Rewinds() {
			long.Steps[i].Undoes = record.Seq(i)
		}
	}
	exported := p.fetch("/api/v1"+p.table("/imports", long).Path()+"/record", nil)
	if again := p.table("/imports", json.RawMessage(exported)); again.Seq != 2*pairs+2 || len(exported) <= 16<<20 {
		t.Errorf("a record of %d bytes gives %d steps", len(exported), again.Seq)
	}
	file := filepath.Join(t.TempDir(), "long.json")
	check(t, os.WriteFile(file, exported, 0o600))
	run(t, 0, strconv.Itoa(2*pairs+2), "replay", file)
}
