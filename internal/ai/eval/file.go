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

// A file of weights is a digest of the traits that it was fitted for, then each
// weight as a little-endian int16 that counts in steps of 1/grain.
const grain = 4096

func digest(lore *game.Lore) uint64 {
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, width, lore.Spread) // a hash cannot fail
	for _, trait := range lore.Traits {
		_, _ = fmt.Fprint(h, trait.Name, trait.Places)
	}
	return h.Sum64()
}

// Encode returns what a game embeds as [game.Lore.Fitted].
func (m *Model) Encode(lore *game.Lore) []byte {
	out := binary.LittleEndian.AppendUint64(nil, digest(lore))
	for i := range m.rows {
		for _, weight := range m.rows[i] {
			steps := min(max(math.Round(float64(weight)*grain), math.MinInt16), math.MaxInt16)
			out = binary.LittleEndian.AppendUint16(out, uint16(int16(steps)))
		}
	}
	return out
}

// Decode reverses Encode.
func Decode(lore *game.Lore, file []byte) (*Model, error) {
	m := &Model{spread: float32(lore.Spread), rows: make([]row, lore.Places()+2)}
	if len(file) != 8+2*width*len(m.rows) || binary.LittleEndian.Uint64(file) != digest(lore) {
		return nil, errors.New("the weights were fitted for other traits: run `tablee train` again")
	}
	for i := range width * len(m.rows) {
		m.rows[i/width][i%width] = float32(int16(binary.LittleEndian.Uint16(file[8+2*i:]))) / grain
	}
	return m, nil
}

var embedded sync.Map // from *game.Lore to *Model

// Of returns the model that a game has embedded, or else its guesses.
func Of(lore *game.Lore) *Model {
	if m, ok := embedded.Load(lore); ok {
		return m.(*Model)
	}
	m, err := Decode(lore, lore.Fitted)
	if len(lore.Fitted) == 0 {
		m = Guess(lore)
	} else if err != nil {
		panic(err)
	}
	embedded.Store(lore, m)
	return m
}
