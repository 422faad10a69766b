package eval

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"sync"

	"tablee/internal/game"
)

// A file of weights is a list of blocks: one for each feature, and one for each output row. A block is a little-endian header,
// then the weights of its rows. Most are small, so each is a varint, which keeps the download to a device short.
type header struct {
	// Key is a hash of all that the block's weights depend on.
	Key  uint64
	Rows uint16
}

// blocks lists a model's blocks, and gives each one's rows.
func (m *Model) blocks(spec *game.EvalSpec) (headers []header, rows map[header][]row) {
	rows = map[header][]row{}
	outputs := []game.Feature{
		{Name: "outputs", Offset: spec.InputCount() + 1, Size: 1},
		{Name: "outputs for three or more", Offset: spec.InputCount(), Size: 1},
	}
	for _, feature := range append(outputs, spec.Features...) {
		key := fnv.New64a()
		_, _ = fmt.Fprint(key, width, spec.TypicalMargin, feature.Name) // a hash cannot fail
		h := header{key.Sum64(), uint16(feature.Size)}
		headers, rows[h] = append(headers, h), m.rows[feature.Offset:][:feature.Size]
	}
	return headers, rows
}

// Encode returns the file that a game embeds as [game.EvalSpec.Weights].
func (m *Model) Encode(spec *game.EvalSpec) (file []byte) {
	headers, rows := m.blocks(spec)
	for _, h := range headers {
		file, _ = binary.Append(file, binary.LittleEndian, h) // it fails only for a type with no fixed size
		for i := range rows[h] {
			for _, weight := range rows[h][i] {
				file = binary.AppendVarint(file, int64(weight))
			}
		}
	}
	return file
}

// Decode reverses Encode. A feature that the file lacks counts at its initial weight, so training can go on after one is added.
func Decode(spec *game.EvalSpec, file []byte) (*Model, error) {
	m := Untrained(spec)
	headers, rows := m.blocks(spec)
	for _, h := range headers[outputRows:] {
		for i := range rows[h] {
			rows[h][i] = row{toGain: rows[h][i][toGain]}
		}
	}
	for first := true; first || len(file) > 0; first = false {
		var h header
		size, err := binary.Decode(file, binary.LittleEndian, &h)
		if err != nil || first && h != headers[0] {
			return nil, errNotWeights
		}
		if file, err = decodeRows(file[size:], int(h.Rows), rows[h]); err != nil {
			return nil, err
		}
		if first { // a file may have only one output row, which then serves any number of sides
			*outputRow(m.rows, 3) = *outputRow(m.rows, 2)
		}
	}
	return m, nil
}

var errNotWeights = errors.New("these are not weights for this game's network")

// decodeRows reads so many rows, and returns the rest of the file. For a feature that is gone, into is empty.
func decodeRows(file []byte, count int, into []row) ([]byte, error) {
	for i := range count {
		var r row
		for j := range r {
			weight, size := binary.Varint(file)
			if r[j] = int16(weight); size <= 0 || int64(r[j]) != weight {
				return nil, errNotWeights
			}
			file = file[size:]
		}
		if i < len(into) {
			into[i] = r
		}
	}
	return file, nil
}

var embedded sync.Map // from *game.EvalSpec to *Model

// Embedded returns the model of a game's weights, or the untrained one if it has none.
func Embedded(spec *game.EvalSpec) *Model {
	if m, ok := embedded.Load(spec); ok {
		return m.(*Model)
	}
	m, err := Decode(spec, spec.Weights)
	if len(spec.Weights) == 0 {
		m = Untrained(spec)
	} else if err != nil {
		panic(err)
	}
	embedded.Store(spec, m)
	return m
}
