package kvstore

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"tablee/internal/device/kv"
	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/table"
)

const exportFormat = "tablee-device"

// exportFile is all that a device holds. Its JSON form is a stored format.
type exportFile struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Client is what the page keeps by itself, such as pads and preferences.
	Client json.RawMessage `json:"client"`
	// Entries is the storage as it is, with each value in base64. So whatever opens an older storage opens an older file.
	Entries map[kv.Key][]byte `json:"entries"`
}

// Export writes an [exportFile], an entry a line. Client must be valid JSON.
func (s *Store) Export(w io.Writer, client json.RawMessage, now table.Uptime) error {
	entries, err := s.storage.Range(kv.Under(""))
	if err != nil {
		return err
	}
	out, separator := bufio.NewWriter(w), "\n" // which keeps its first error for Flush
	_, _ = fmt.Fprintf(out, `{"format":%q,"version":%d,"client":%s,"entries":{`, exportFormat, Version, client)
	for _, entry := range entries {
		if eventloop.Yield(); entry.Key == uptimeKey { // the last heartbeat may be half a minute old
			entry.Value, _ = json.Marshal(heartbeatRow{Uptime: now})
		}
		if !strings.HasPrefix(string(entry.Key), string(visitKeys)) {
			_, _ = fmt.Fprintf(out, `%s%q:"%s"`, separator, entry.Key, base64.StdEncoding.EncodeToString(entry.Value))
			separator = ",\n"
		}
	}
	_, _ = out.WriteString("\n}}\n")
	return out.Flush()
}

// OpenExport reads an exported file into a store of its own, and returns that with the page's part.
func OpenExport(r io.Reader) (*Store, json.RawMessage, error) {
	var file exportFile
	err := json.NewDecoder(r).Decode(&file)
	switch {
	case file.Format == exportFormat && file.Version > Version:
		return nil, nil, game.Errorf("export-version", "a later version of Tablée exported this file; update this one")
	case err != nil || file.Format != exportFormat || file.Version < 1:
		return nil, nil, BadExport("it is not a whole export of a device")
	}
	return &Store{storage: kv.MemoryOf(file.Entries)}, file.Client, nil
}

// BadExport refuses a file, and says why.
func BadExport(format string, args ...any) error {
	return game.Errorf("bad-export", "this file cannot be imported: "+format, args...)
}
