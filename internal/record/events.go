package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tablee/internal/game"
)

// CleanEvents checks the events of a step that comes from a file, and writes them again as the game does. The result is never nil.
func CleanEvents(entries []game.Entry, g *game.Definition) (events []game.Entry, err error) {
	events = make([]game.Entry, len(entries))
	for i, entry := range entries {
		if entry.Public, err = cleanEvent(entry.Public, g.Shapes.Events); err == nil && (entry.Secret != nil || entry.SeenBy != 0) {
			entry.Secret, err = cleanEvent(entry.Secret, g.Shapes.Events)
		}
		if events[i] = entry; err != nil {
			return nil, fmt.Errorf("its event %d %w", i+1, err)
		}
	}
	return events, nil
}

// cleanEvent wants a kind of event that the game has, with each member that is never left out. It drops any other member.
func cleanEvent(text json.RawMessage, known []game.Event) (json.RawMessage, error) {
	var members map[string]any
	_ = json.Unmarshal(text, &members) // anything but an object has no type
	i := slices.IndexFunc(known, func(e game.Event) bool { return members["type"] == string(e.Type()) })
	if i < 0 {
		return nil, errors.New("is none that this game has")
	}
	kept := prune(members, reflect.TypeOf(known[i])).(map[string]any)
	for _, field := range reflect.VisibleFields(reflect.TypeOf(known[i])) {
		name, omission, _ := strings.Cut(field.Tag.Get("json"), ",")
		if _, present := kept[name]; !present && name != "" && name != "-" && omission == "" {
			return nil, fmt.Errorf("lacks its %q", name)
		}
	}
	kept["type"] = known[i].Type()
	return json.Marshal(kept)
}

// prune drops from decoded JSON, at any depth, the members that a Go type does not have.
func prune(value any, t reflect.Type) any {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if shaped, ok := reflect.Zero(t).Interface().(game.Shaped); ok {
		t = reflect.TypeOf(shaped.Shape())
	}
	switch value := value.(type) {
	case []any:
		if t.Kind() != reflect.Slice && t.Kind() != reflect.Array {
			return nil
		}
		for i := range value {
			value[i] = prune(value[i], t.Elem())
		}
	case map[string]any:
		if t.Kind() != reflect.Struct {
			return nil
		}
		kept := map[string]any{}
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if member, present := value[name]; present && name != "" && name != "-" {
				kept[name] = prune(member, field.Type)
			}
		}
		return kept
	}
	return value
}
