package box

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// Saved stands in the place of a game for the file of an owner's presets and line-ups. That file changes no component, so
// it is kept apart from the games' own, and does not make a table prefer its owner's box to the server's.
const Saved game.ID = "saved"

// MaxSaved is the most presets and line-ups that a box holds.
const MaxSaved = 100

// presetKind is the kind of a saved table. The other kinds are each game's line-ups.
const presetKind = "table"

// SavedEntry is one line of that file, in JSON.
type SavedEntry struct {
	Game   game.ID  `json:"game"`
	Kind   string   `json:"kind" doc:"table, or one of the game's kinds of line-up."`
	Name   string   `json:"name"`
	Table  *Preset  `json:"table,omitempty"`
	Pieces []string `json:"pieces,omitempty" doc:"A line-up's pieces, in order."`
}

// Preset is the part of a request for a table that is worth keeping.
type Preset struct {
	Seats   []string          `json:"seats"`
	Options game.Options      `json:"options,omitempty"`
	Clock   table.TimeControl `json:"clock,omitzero"`
	Hints   bool              `json:"hints,omitempty"`
	Public  bool              `json:"public,omitempty"`
}

// savedKey is what no two entries of a box may share.
type savedKey struct {
	game       game.ID
	kind, name string
}

func (e SavedEntry) key() savedKey { return savedKey{e.Game, e.Kind, e.Name} }

// joinSaved makes one file of two boxes' checked entries. Of two namesakes it keeps the newer.
func joinSaved(older, newer game.Content) Item {
	var lines []string
	places := map[savedKey]int{}
	for _, file := range slices.Concat(older, newer) {
		for line := range strings.Lines(file.Text) {
			var entry SavedEntry
			if json.Unmarshal([]byte(line), &entry) != nil { // a blank line
				continue
			}
			if place, taken := places[entry.key()]; taken {
				lines[place] = line
			} else {
				places[entry.key()], lines = len(lines), append(lines, line)
			}
		}
	}
	return Item{Game: Saved, Name: older[0].Name, Text: strings.Join(lines, "")}
}

// tidySaved rewrites the box's entries in their one spelling, in place. It refuses the first line that is not a preset or a
// line-up, or that repeats another's name.
func (b Box) tidySaved(library game.Library) error {
	taken := map[savedKey]bool{}
	for i, item := range b {
		if item.Game != Saved {
			continue
		}
		file, lines := game.File{Name: item.Name}, strings.Split(item.Text, "\n")
		for n, line := range lines {
			if strings.TrimSpace(line) == "" {
				continue
			}
			entry, err := readSaved(library, line)
			switch {
			case err != nil:
				return file.Fault(n+1, "saved-entry", "this is not a preset or a line-up: %v", err)
			case taken[entry.key()]:
				return file.Fault(n+1, "saved-twice", "the name %s is given twice", game.Quote(entry.Name))
			case len(taken) == MaxSaved:
				return game.Errorf("too-many-saved", "a box holds at most %d presets and line-ups", MaxSaved).
					With(game.Args{"limit": MaxSaved})
			}
			spelled, _ := json.Marshal(entry) // it holds nothing that JSON cannot
			lines[n], taken[entry.key()] = string(spelled), true
		}
		b[i].Text = strings.Join(lines, "\n")
	}
	return nil
}

func readSaved(library game.Library, line string) (entry SavedEntry, err error) {
	if !json.Valid([]byte(line)) {
		return entry, errors.New("it is not JSON")
	}
	if err := game.Decode([]byte(line), &entry); err != nil {
		return entry, err
	}
	rules, unknown := library.Find(entry.Game)
	if entry.Name, err = usertext.Name(entry.Name); unknown != nil || err != nil {
		return entry, cmp.Or(unknown, err)
	}
	if p := entry.Table; entry.Kind == presetKind && p != nil {
		_, err := rules.Info.Setup(len(p.Seats), p.Options)
		return entry, cmp.Or(err, table.Request{Seats: p.Seats, Clock: p.Clock}.CheckSeatsAndClock())
	}
	if check := rules.Lineups[entry.Kind]; check != nil && entry.Table == nil {
		return entry, check(entry.Pieces)
	}
	return entry, game.Errorf("", "its kind is %s, and only the kind \"table\" has, and needs, a table", game.Quote(entry.Kind)).
		Among(append(slices.Sorted(maps.Keys(rules.Lineups)), presetKind))
}

// WithoutSaved returns the box without its owner's presets and line-ups.
func (b Box) WithoutSaved() Box {
	return slices.DeleteFunc(slices.Clone(b), func(item Item) bool { return item.Game == Saved })
}
