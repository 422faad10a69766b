package device

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"tablee/internal/api"
	"tablee/internal/cardboard"
	"tablee/internal/device/kv"
	"tablee/internal/device/kvstore"
	"tablee/internal/game"
	"tablee/internal/table"
)

func (tab *tab) wantImport(file []byte, want kvstore.Merged) {
	tab.t.Helper()
	got := ask[struct {
		kvstore.Merged
		Client struct{ Pads int }
	}](tab, "POST", "/device/import", file)
	if got.Merged != want || got.Client.Pads != 2 {
		tab.t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAGameFollowsItsPlayerFromOneDeviceToAnotherAndBack(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		id, there := here.duel("me"), new(phone).openTab(t)
		here.move(id, "pick 1")
		old := here.export()
		there.wantImport(old, kvstore.Merged{Added: 1})
		if me := ask[api.Me](there, "GET", "/me", nil); me.Name != "Ana" || !reflect.DeepEqual(there.table(id), here.table(id)) {
			t.Errorf("got %+v, and %+v", me, there.table(id))
		}
		there.move(id, "lock")
		for there.table(id).Status != table.Over {
			there.move(id, "pick 2; lock")
		}
		pass(time.Second) // in which it is packed
		there.wantImport(old, kvstore.Merged{Unchanged: 1})
		here.wantImport(there.export(), kvstore.Merged{Updated: 1})
		if record := pathOf(id) + "/record"; !reflect.DeepEqual(ask[any](here, "GET", record, nil), ask[any](there, "GET", record, nil)) {
			t.Error("the records differ")
		}
	})
}

func TestAGameOnCardboardIsSavedOnADeviceAndTravelsInItsFile(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		players := []object{{"name": "Ana", "score": 3}, {"name": "Ben", "score": 3, "place": 1}}
		played := object{"key": "k", "game": "duel", "date": "2000-01-01", "players": players}
		ask[any](here, "POST", "/me/cardboard", played)
		ask[any](here, "POST", "/me/cardboard", played)
		there := new(phone).openTab(t)
		there.wantImport(here.export(), kvstore.Merged{})
		there.wantImport(here.export(), kvstore.Merged{})
		saved := ask[cardboard.SavedPage](there, "GET", "/me/cardboard", nil)
		if saved.Total != 1 || saved.Games[0].Players[1] != (cardboard.SavedPlayer{Name: "Ben", Score: 3, Place: 1}) {
			t.Errorf("the other device has %+v", saved)
		}
		played["key"], played["club"] = "other", "any"
		if got := here.send("POST", "/me/cardboard", played); got.Code != 501 {
			t.Errorf("a game for a club gives %d %s", got.Code, got.Body)
		}
	})
}

func TestAGameThatWentTwoWaysIsKeptTwiceAndNoMore(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		id, there := here.duel("me"), new(phone).openTab(t)
		there.wantImport(here.export(), kvstore.Merged{Added: 1})
		own := here.move(id, "pick 1")
		there.move(id, "pick 2")
		here.wantImport(there.export(), kvstore.Merged{Added: 1})
		here.wantImport(there.export(), kvstore.Merged{Unchanged: 1})
		theirs := there.move(id, "lock")
		here.wantImport(there.export(), kvstore.Merged{Updated: 1})
		tables := ask[[]table.Summary](here, "GET", "/tables", nil)
		if len(tables) != 2 || !reflect.DeepEqual(here.table(id).View, own.View) {
			t.Fatalf("got %+v", tables)
		}
		for _, listed := range tables {
			if listed.ID != id && !reflect.DeepEqual(here.table(listed.ID).View, theirs.View) {
				t.Errorf("the copy is %+v", here.table(listed.ID))
			}
		}
	})
}

func TestAnImportedClockHasTheTimeThatItHad(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		there := new(phone).openTab(t)
		pass(time.Hour)
		late := new(phone).openTab(t)
		id := here.create(object{"game": "duel", "seats": []string{"me", "me"}, "clock": object{"seconds": 600}})
		pass(100 * time.Second)
		late.wantImport(here.export(), kvstore.Merged{Added: 1})
		there.wantImport(late.export(), kvstore.Merged{Added: 1})
		for _, tab := range []*tab{late, there} {
			if got, want := tab.table(id).Clocks[0].Left, here.table(id).Clocks[0].Left; got < want-3000 || got > want+3000 {
				t.Errorf("%d ms are left, and not %d", got, want)
			}
		}
	})
}

func TestAnImportAddsToABoxAndReplacesNothingInIt(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		there := new(phone).openTab(t)
		ask[any](there, "POST", "/guests", object{"name": "Ben"})
		ask[any](here, "PUT", "/box", object{"files": []object{rooms(t, "ours")}})
		there.wantImport(here.export(), kvstore.Merged{})
		ask[any](here, "PUT", "/box", object{"files": []object{rooms(t, "others")}})
		if got := ask[imported](there, "POST", "/device/import", here.export()); !reflect.DeepEqual(got.BoxKept, []game.ID{"twister"}) {
			t.Errorf("got %+v, want to be told that the box was left out", got)
		}
		box, me := ask[api.MyBox](there, "GET", "/box", nil), ask[api.Me](there, "GET", "/me", nil)
		if len(box.Files) != 1 || box.Files[0].Name != "ours" || box.Revision != 1 || me.Name != "Ben" {
			t.Errorf("got %+v and %+v", box, me)
		}
	})
}

func TestAFaultyFileChangesNothingAndADamagedGameCostsNoOther(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, here *tab) {
		here.duel("me")
		id, empty := here.duel("me"), new(phone)
		file, there := here.export(), empty.openTab(t)
		edited := func(key string, value any) []byte {
			var whole object
			check(t, json.Unmarshal(file, &whole))
			whole["entries"].(object)[key] = value
			text, _ := json.Marshal(whole)
			return text
		}
		before, _ := empty.Range(kv.Under(""))
		for _, faulty := range [][]byte{
			{}, []byte(`{"format":"tablee-record","version":1}`), file[:len(file)/2],
			edited("box/owner", []byte(`{"items":[{"game":"none"}]}`)),
			edited("guest", []byte(`{"name":"`+string(bytes.Repeat([]byte("a"), 99))+`"}`)),
		} {
			there.wantRefusal("bad-export", "POST", "/device/import", faulty)
		}
		there.wantRefusal("export-version", "POST", "/device/import", bytes.Replace(file, []byte(`"version":1`), []byte(`"version":99`), 1))
		if after, _ := empty.Range(kv.Under("")); !reflect.DeepEqual(after, before) {
			t.Errorf("the storage holds %s", after)
		}

		for i, damaged := range [][]byte{
			edited("table/"+string(id), []byte(`{"id":"other"}`)),
			edited("part/"+string(id)+"/step/outline/0000001/", nil),
			edited("table/elsewhere", []byte(`{"id":"elsewhere","status":"over","seats":[{}]}`)),
		} {
			want := kvstore.Merged{Added: []int{1, 1, 2}[i], Damaged: 1}
			if got := ask[kvstore.Merged](new(phone).openTab(t), "POST", "/device/import", damaged); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	})
}
