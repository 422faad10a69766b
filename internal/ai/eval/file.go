package eval

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"sync"

	"tablee/internal/game"
)

// A file of weights starts with a hash of the features that it was trained for. Each weight follows as a little-endian
// int16, in units of 1/stepsPerUnit.
const stepsPerUnit = 4096

func featureHash(spec *game.EvalSpec) uint64 {
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, width, spec.TypicalMargin) // a hash cannot fail
	for _, feature := range spec.Features {
		_, _ = fmt.Fprint(h, feature.Name, feature.Size)
	}
	return h.Sum64()
}

// Encode returns the file that a game embeds as [game.EvalSpec.Weights].
func (m *Model) Encode(spec *game.EvalSpec) []byte {
	out := binary.LittleEndian.AppendUint64(nil, featureHash(spec))
	for i := range m.rows {
		for _, weight := range m.rows[i] {
			steps := min(max(math.Round(float64(weight)*stepsPerUnit), math.MinInt16), math.MaxInt16)
			out = binary.LittleEndian.AppendUint16(out, uint16(int16(steps)))
		}
	}
	return out
}

// Decode reverses Encode.
func Decode(spec *game.EvalSpec, file []byte) (*Model, error) {
	m := &Model{margin: float32(spec.TypicalMargin), rows: make([]row, spec.InputCount()+2)}
	if len(file) != 8+2*width*len(m.rows) || binary.LittleEndian.Uint64(file) != featureHash(spec) {
		return nil, errors.New("the weights were trained for other features: run `tablee train` again")
	}
	for i := range width * len(m.rows) {
		m.rows[i/width][i%width] = float32(int16(binary.LittleEndian.Uint16(file[8+2*i:]))) / stepsPerUnit
	}
	return m, nil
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
