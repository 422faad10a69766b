package api

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/record"
)

// allowNewMembers leaves only requests closed to unknown members.
func allowNewMembers(routes huma.API) {
	for name, schema := range routes.OpenAPI().Components.Schemas.Map() {
		if schema.AdditionalProperties == false && !strings.HasSuffix(name, "Request") {
			schema.AdditionalProperties = nil // later versions may add members to an answer
		}
	}
}

// describeGames adds each game's View, Detail, Catalog, Event, Orders and Inventory to the API's
// schemas, prefixed by the game's name. The client's types come from them.
func describeGames(a *API) {
	all := a.OpenAPI().Components.Schemas.Map()
	for _, g := range a.Games {
		id := string(g.Info.ID)
		d := describer{prefix: strings.ToUpper(id[:1]) + id[1:], all: all}
		shapes := g.Shapes
		for _, shape := range []any{shapes.View, shapes.Detail, shapes.Catalog} {
			d.schema(reflect.TypeOf(shape))
		}
		if g.Pad != nil {
			d.schema(reflect.TypeOf(g.Pad.Shape))
		}
		if g.Companion != nil {
			d.schema(reflect.TypeOf(g.Companion.Shape))
		}
		if g.AutoReply != nil {
			d.schema(reflect.TypeOf(g.AutoReply.Shape))
		}
		if g.Content != nil {
			d.schema(reflect.TypeOf(g.Content.InventoryShape))
		}
		events := &huma.Schema{}
		for _, event := range shapes.Events {
			schema := d.object(reflect.TypeOf(event))
			schema.Properties["type"] = oneOfStrings([]string{string(event.Type())})
			schema.Required = append(schema.Required, "type")
			events.OneOf = append(events.OneOf, schema)
		}
		all[d.prefix+"Event"] = events
	}
}

// describer writes schemas for one game's types. Unlike huma's, it knows the
// contract's enumerations and sets, so games need not import huma.
type describer struct {
	prefix string
	all    map[string]*huma.Schema
}

func (d describer) schema(t reflect.Type) *huma.Schema {
	if t.Kind() == reflect.Pointer {
		return d.schema(t.Elem())
	}
	switch sample := reflect.Zero(t).Interface().(type) {
	case game.Enumerated:
		return d.named(t, oneOfStrings(sample.IDs()))
	case game.Shaped:
		return d.schema(reflect.TypeOf(sample.Shape()))
	}
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		return d.named(t, d.object(t))
	case kind == reflect.Slice || kind == reflect.Array:
		return &huma.Schema{Type: huma.TypeArray, Items: d.schema(t.Elem())}
	case kind == reflect.String:
		return &huma.Schema{Type: huma.TypeString}
	case kind == reflect.Bool:
		return &huma.Schema{Type: huma.TypeBoolean}
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return &huma.Schema{Type: huma.TypeInteger}
	}
	panic(fmt.Errorf("no schema for %s", t))
}

func (d describer) named(t reflect.Type, schema *huma.Schema) *huma.Schema {
	name := d.prefix + t.Name()
	d.all[name] = schema
	return &huma.Schema{Ref: "#/components/schemas/" + name}
}

func (d describer) object(t reflect.Type) *huma.Schema {
	object := &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{}}
	for field := range t.Fields() {
		name, flags, _ := strings.Cut(field.Tag.Get("json"), ",")
		property := d.schema(field.Type)
		if values, ok := field.Tag.Lookup("enum"); ok {
			property = oneOfStrings(strings.Split(values, ","))
		}
		property.Description = field.Tag.Get("doc")
		object.Properties[name] = property
		if flags == "" {
			object.Required = append(object.Required, name)
		}
	}
	return object
}

// stepKind stands for [record.Kind] in the schemas.
type stepKind string

func (stepKind) Schema(huma.Registry) *huma.Schema { return oneOfStrings(record.Kinds) }

func oneOfStrings[Text ~string](values []Text) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	return schema
}
