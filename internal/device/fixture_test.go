package device

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/device/kv"
	"tablee/internal/device/kvstore"
	"tablee/internal/games"
	"tablee/internal/table"
)

var writeFixture = flag.Bool("write-fixture", false, "write the fixture of today's version, if there is none")

// fixture is what a device of some version held, and what it answered. One is never rewritten.
type fixture struct {
	Export  json.RawMessage
	Answers map[string]any
}

func rooms(t *testing.T, name string) object {
	text, err := os.ReadFile("../games/twister/testdata/81-pairs.txt")
	check(t, err)
	return object{"game": "twister", "name": name, "text": string(text)}
}

// playOn plays so many of the owner's first moves, unless the game ends.
func (tab *tab) playOn(id table.ID, moves int) {
	for at := tab.table(id); moves > 0 && at.Status != table.Over; at = tab.table(id) {
		if len(at.Moves) == 0 {
			pass(time.Second)
			continue
		}
		tab.move(id, at.Moves[0].Move)
		moves--
	}
}

func TestWhatEachVersionStoredStillOpensAndPlaysOn(t *testing.T) {
	if *writeFixture {
		synctest.Test(t, makeFixture)
	}
	if files, _ := filepath.Glob("testdata/version-*.json.gz"); len(files) != kvstore.Version {
		t.Fatalf("the fixtures are %v; run this test with -write-fixture", files)
	}
	for version := 1; version <= kvstore.Version; version++ {
		f := readFixture(t, version)
		synctest.Test(t, func(t *testing.T) { // as the storage that an upgrade finds
			var file struct{ Entries map[kv.Key][]byte }
			check(t, json.Unmarshal(f.Export, &file))
			p := new(phone)
			for key, value := range file.Entries {
				check(t, p.Write(kv.Batch{Put: []kv.Entry{{Key: key, Value: value}}}))
			}
			f.check(p.openTab(t))
		})
		synctest.Test(t, func(t *testing.T) { // and as a file
			tab := new(phone).openTab(t)
			ask[any](tab, "POST", "/device/import", []byte(f.Export))
			f.check(tab)
		})
	}
}

func (f fixture) check(tab *tab) {
	for path, was := range f.Answers {
		if now := ask[any](tab, "GET", path, nil); !includes(now, was) {
			tab.t.Errorf("%s answers %.500s, and not %.500s", path, fmt.Sprint(now), fmt.Sprint(was))
		}
	}
	for _, listed := range ask[[]table.Summary](tab, "GET", "/tables", nil) {
		tab.playOn(listed.ID, 3)
	}
}

// includes reports whether decoded JSON says all that it did. Objects may have gained members.
func includes(now, was any) bool {
	switch was := was.(type) {
	case object:
		members, _ := now.(object)
		for name, member := range was {
			if !includes(members[name], member) {
				return false
			}
		}
		return members != nil
	case []any:
		items, _ := now.([]any)
		return slices.EqualFunc(items, was, includes)
	}
	return now == was
}

func fixturePath(version int) string { return fmt.Sprintf("testdata/version-%d.json.gz", version) }

func readFixture(t *testing.T, version int) (f fixture) {
	packed, err := os.ReadFile(fixturePath(version))
	check(t, err)
	text, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	check(t, json.NewDecoder(text).Decode(&f))
	return f
}

// makeFixture stores a game of each title under way, a finished one with its review and rematch, and every other kind of key.
func makeFixture(t *testing.T) {
	tab, paths := new(phone).openTab(t), []string{"/me", "/box", "/me/results"}
	ask[any](tab, "POST", "/guests", object{"name": "Anaïs"})
	ask[any](tab, "PUT", "/box", object{"files": []object{rooms(t, "rooms")}})
	start := func(request object, moves int, routes ...string) string {
		id := tab.create(request)
		tab.playOn(id, moves)
		pass(time.Minute)
		for _, route := range append(routes, "/log") {
			paths = append(paths, pathOf(id)+route)
		}
		return pathOf(id)
	}
	for _, g := range games.All() {
		start(object{"game": g.Info.ID, "seats": []string{"me", "bot:easy"}}, 5, "")
	}
	timed := start(object{"game": "abyss", "seats": []string{"me", "me:Ben"}, "clock": object{"days": 3}}, 2, "/orders")
	ask[any](tab, "PUT", timed+"/orders", object{"orders": object{"below": 5}})
	over := start(object{"game": "conspiracy", "seats": []string{"me", "bot:easy"}}, 1000, "", "/record", "/review", "/company")
	ask[any](tab, "POST", over+"/chat", object{"text": "Bien joué"})
	ask[any](tab, "POST", over+"/review", nil)
	ask[any](tab, "POST", over+"/rematch", nil)
	pass(time.Minute)

	f := fixture{Export: tab.export(), Answers: object{}}
	for _, path := range paths {
		f.Answers[path] = ask[any](tab, "GET", path, nil)
	}
	file, err := os.OpenFile(fixturePath(kvstore.Version), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	check(t, err)
	packer := gzip.NewWriter(file)
	check(t, errors.Join(json.NewEncoder(packer).Encode(f), packer.Close(), file.Close()))
}
