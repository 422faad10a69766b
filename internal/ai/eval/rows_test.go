package eval

import (
	"math"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

func randomRows(rng *gamekit.Rand, count int) ([]row, []game.Input) {
	extreme := func() int16 {
		return gamekit.Pick(rng, []int16{math.MinInt16, math.MaxInt16, int16(rng.IntN(1 << 16)), int16(rng.IntN(9) - 4)})
	}
	rows, inputs := make([]row, 300), make([]game.Input, count)
	for i := range rows {
		for j := range rows[i] {
			rows[i][j] = extreme()
		}
	}
	for i := range inputs {
		inputs[i] = game.Input{Index: uint16(rng.IntN(len(rows))), Value: extreme()}
	}
	return rows, inputs
}

func TestVectorInstructionsGiveThePlainSums(t *testing.T) {
	rng := gamekit.NewRand(game.Seed{})
	for count := range 70 {
		rows, inputs := randomRows(&rng, count)
		got, want := [2 * width]int32{1, 2, 3}, [2 * width]int32{}
		addRows(rows, inputs, &got)
		if addRowsPlain(rows, inputs, &want); got != want {
			t.Fatalf("%d inputs give %v, want %v", count, got, want)
		}
	}
}

func TestVectorInstructionsGiveThePlainOutputs(t *testing.T) {
	rng := gamekit.NewRand(game.Seed{})
	for count := range 70 {
		rows, inputs := randomRows(&rng, count)
		var own, other [2 * width]int32
		addRows(rows, inputs, &own)
		addRows(rows, inputs[:count/2], &other)
		toRivals, rivals := (*[width]int32)(other[width:]), int32(1+count%4)
		gain, sharpness := hiddenOutputs(&own, toRivals, rivals, &rows[0])
		if wantGain, wantSharpness := hiddenOutputsPlain(&own, toRivals, rivals, &rows[0]); gain != wantGain || sharpness != wantSharpness {
			t.Fatalf("%d inputs give %d and %d, want %d and %d", count, gain, sharpness, wantGain, wantSharpness)
		}
	}
}

func TestVectorInstructionsGiveThePlainScaledRow(t *testing.T) {
	rng := gamekit.NewRand(game.Seed{})
	var got, from floatRow
	for j := range got {
		got[j], from[j] = float32(rng.Float64()), float32(rng.Float64()-0.5)
	}
	want := got
	addScaled(&got, &from, -0.25)
	if addScaledPlain(&want, &from, -0.25); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkAddRows(b *testing.B) {
	rng := gamekit.NewRand(game.Seed{})
	rows, inputs := randomRows(&rng, 40)
	for name, add := range map[string]func([]row, []game.Input, *[2 * width]int32){"vector": addRows, "plain": addRowsPlain} {
		b.Run(name, func(b *testing.B) {
			var sums [2 * width]int32
			for b.Loop() {
				add(rows, inputs, &sums)
			}
		})
	}
}
