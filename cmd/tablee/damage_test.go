package main

import (
	"strings"
	"testing"

	"tablee/internal/dev/testserver"
	"tablee/internal/store"
	"tablee/internal/store/storetest"
)

func TestADamagedTableIsListedAsStoppedAndSpoilsNoOther(t *testing.T) {
	inBoth(t, func(t *testing.T, place ...string) {
		location := store.Location{Folder: place[1]}
		if place[0] == "--database" {
			location = store.Location{URL: place[1]}
		}
		p := serve(t, t.TempDir(), "", place...).as("Ana")
		var tables [3]testserver.Table
		for i := range tables {
			tables[i] = p.playOn(p.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}, "public": true}), 2)
		}
		sound, cutShort, badRow := string(tables[0].ID), string(tables[1].ID), string(tables[2].ID)
		check(t, p.Stop())
		storetest.Exec(t, location, `UPDATE steps SET position = substr(position, 1, 70) WHERE table_id = $1 AND seq = 3`, cutShort)
		storetest.Exec(t, location, `UPDATE tables SET course = '{"mar' WHERE id = $1`, badRow)

		if all := run(t, 0, sound, append(place, "tables")...); !strings.Contains(all, cutShort) || !strings.Contains(all, badRow) {
			t.Errorf("the tables are\n%s", all)
		}
		stopped := run(t, 0, "", append(place, "tables", "--status", "stopped", "--json")...)
		if strings.Contains(stopped, sound) || !strings.Contains(stopped, `"`+cutShort+`"`) || !strings.Contains(stopped, `"`+badRow+`"`) {
			t.Errorf("the stopped tables are\n%s", stopped)
		}
		p = serve(t, t.TempDir(), p.token, place...)
		if lobby := ask[[]testserver.Table](p, "/lobby", nil); len(lobby) != 1 || string(lobby[0].ID) != sound {
			t.Errorf("the lobby is %+v", lobby)
		}
		for _, damaged := range tables[1:] {
			run(t, 0, "restores", append(place, "rewind", string(damaged.ID))...)
			p.playFirst(p.table(damaged.Path(), nil))
		}
	})
}
