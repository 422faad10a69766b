package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"

	"tablee/internal/game"
)

// CheckVectors scores every sheet of a file whose lines are {"sheet", "total",
// "parts"}, and returns those sheets. Its error names each that scores otherwise.
func CheckVectors(g *game.Definition, path string) (sheets []string, err error) {
	raw, err := os.ReadFile(path)
	for line := range bytes.Lines(raw) {
		var vector struct {
			Sheet string
			Total int
			Parts map[string]int
		}
		if err := json.Unmarshal(line, &vector); err != nil {
			return nil, err
		}
		sheets = append(sheets, vector.Sheet)
		tally, refusal := g.Pad.ScoreSheet([]byte(vector.Sheet), nil)
		parts := map[string]int{}
		for _, part := range tally {
			parts[part.Name] = part.Points
		}
		if refusal != nil || tally.Total() != vector.Total || !maps.Equal(parts, vector.Parts) {
			err = errors.Join(err, refusal, fmt.Errorf("vector %d scores %v, want %v", len(sheets), parts, vector.Parts))
		}
	}
	return sheets, err
}
