package record_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

var library = game.Library{duel.Definition()}

func parse(text []byte) (*record.Record, error) { return record.Parse(bytes.NewReader(text)) }

func played(t testing.TB) *record.Record {
	referee, err := gametest.PlayRandom(duel.Definition(), game.Setup{Game: "duel", Players: 2}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return referee.Record()
}

func TestARecordVerifiesAsAnEditorSavesIt(t *testing.T) {
	text, _ := json.MarshalIndent(played(t), "", "\t")
	rec, err := parse([]byte("\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n")))
	if err == nil {
		err = rec.Verify(library)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestVerifyNamesTheFirstStepThatDiffers(t *testing.T) {
	for want, spoil := range map[string]func(*record.Record){
		"step 2 (\"lock\") differs: the move is refused": func(r *record.Record) { r.Steps[1].Move = "lock" },
		"leads to another position":                      func(r *record.Record) { r.Steps[1].Position = r.Steps[0].Position },
		"gives other events":                             func(r *record.Record) { r.Steps[1].Events = nil },
		"the result is":                                  func(r *record.Record) { r.Result.Scores[0]++ },
		"does not restore the position before step 2":    func(r *record.Record) { r.Steps[2].Kind, r.Steps[2].Undoes = record.Undo, 2 },
	} {
		rec := played(t)
		spoil(rec)
		err := rec.Verify(library)
		if _, ok := errors.AsType[*record.Difference](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestADamagedOrNewerRecordIsRefusedWithTheReason(t *testing.T) {
	for want, spoil := range map[string]func(*record.Record){
		"format version 5":                   func(r *record.Record) { r.Version = 5 },
		"no format version":                  func(r *record.Record) { r.Version = 0 },
		`"format" is not`:                    func(r *record.Record) { r.Format = "" },
		"names 1 seats for 2":                func(r *record.Record) { r.Seats = r.Seats[:1] },
		"first step is not the start":        func(r *record.Record) { r.Steps = r.Steps[1:] },
		"step 9 stands where step 2 should":  func(r *record.Record) { r.Steps[1].Seq = 9 },
		"step 2 has no position":             func(r *record.Record) { r.Steps[1].Position = nil },
		"seat 4, which does not exist":       func(r *record.Record) { r.Steps[1].Seat = 4 },
		"which is not an earlier move":       func(r *record.Record) { r.Steps[1].Kind = record.Undo },
		"position of step 2 belongs to anot": func(r *record.Record) { r.Steps[1].Position.Game = "chess" },
	} {
		rec := played(t)
		spoil(rec)
		text, _ := json.Marshal(rec)
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	text, _ := json.Marshal(played(t))
	quoted := bytes.Replace(text, []byte(`"version":4`), []byte(`"version":"4"`), 1)
	if _, err := parse(quoted); err == nil || !strings.Contains(err.Error(), "version holds a JSON string") {
		t.Errorf("a version in quotes: %v", err)
	}
	if _, err := parse(text[:len(text)/2]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a record: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	rec := played(f)
	rec.Steps = rec.Steps[:2]
	text, _ := json.Marshal(rec)
	f.Add(text)
	f.Fuzz(func(t *testing.T, raw []byte) {
		rec, err := parse(raw)
		if _, explained := errors.AsType[*game.Error](err); !explained && (err != nil || rec.Steps[0].Position == nil) {
			t.Errorf("got %+v, %v", rec, err)
		}
	})
}

func TestARecordMayBePackedButNotCrowded(t *testing.T) {
	text, _ := json.Marshal(played(t))
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(text)
	_ = packer.Close()
	if _, err := parse(packed.Bytes()); err != nil {
		t.Error(err)
	}
	crowded := strings.Replace(string(text), `"steps":[`, `"steps":[`+strings.Repeat("0,", 1_000_001), 1)
	for want, raw := range map[string][]byte{"cut short": packed.Bytes()[:packed.Len()/2], "50000 steps": []byte(crowded)} {
		if _, err := parse(raw); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAResultVerifiesWithoutPlacesOrWithASeatRankedLast(t *testing.T) {
	for name, change := range map[string]func(*game.Result){
		"no places":   func(r *game.Result) { r.Places = nil },
		"ranked last": func(r *game.Result) { *r = r.RankLast(game.Only(r.Winners[0])) },
	} {
		rec := played(t)
		change(rec.Result)
		if err := rec.Verify(library); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
