package app_test

import (
	"regexp"
	"strings"

	"tablee/internal/device/kv"
	"tablee/internal/store/storetest"
)

// damage is a change to a table behind the servers' backs, for each kind of store.
type damage struct {
	// statement has the table's id as $1.
	statement string
	// On a device, text is replaced in the values under a key, in which $1 is the id too.
	key, text, replacement string
}

var (
	cutPosition = damage{
		`UPDATE steps SET position = substr(position, 1, 70) WHERE table_id = $1 AND seq = 3`,
		"part/$1/step/position/0000003/", `^(.{70}).*`, "$1",
	}
	spoilUnpackedSteps = damage{`UPDATE steps SET kind = 'not packed' WHERE table_id = $1`, "part/$1/step/", `.+`, "not packed"}
	spoilProgress      = damage{`UPDATE tables SET course = '{"mar' WHERE id = $1`, "table/$1", `"marks":`, `"marks":0,"was":`}
)

func (n *node) damage(d damage) {
	if n.device == nil {
		storetest.Exec(n.t, n.place, d.statement, string(n.id))
		return
	}
	entries := must(n.device.Range(kv.Under(kv.Key(strings.Replace(d.key, "$1", string(n.id), 1)))))
	for i := range entries {
		entries[i].Value = regexp.MustCompile(d.text).ReplaceAll(entries[i].Value, []byte(d.replacement))
	}
	check(n.t, n.device.Write(kv.Batch{Put: entries}))
}

// needsServer skips a test of what a device does not do.
func (n *node) needsServer(why string) {
	if n.device != nil {
		n.t.Skip(why)
	}
}
