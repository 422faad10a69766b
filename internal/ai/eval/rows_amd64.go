package eval

import (
	"golang.org/x/sys/cpu"

	"tablee/internal/game"
)

func addRows(rows []row, inputs []game.Input, sums *[2 * width]int32) {
	if cpu.X86.HasAVX2 {
		addRowsAVX2(rows, inputs, sums)
	} else {
		addRowsPlain(rows, inputs, sums)
	}
}

// addRowsAVX2 checks no index: [game.SideFeatures.Put] keeps each within its feature.
//
//go:noescape
func addRowsAVX2(rows []row, inputs []game.Input, sums *[2 * width]int32)

func hiddenOutputs(sums *[2 * width]int32, toRivals *[width]int32, rivals int32, output *row) (gain, sharpness int64) {
	if cpu.X86.HasAVX2 {
		return hiddenOutputsAVX2(sums, toRivals, rivals, output)
	}
	return hiddenOutputsPlain(sums, toRivals, rivals, output)
}

//go:noescape
func hiddenOutputsAVX2(sums *[2 * width]int32, toRivals *[width]int32, rivals int32, output *row) (gain, sharpness int64)

func addScaled(to, from *floatRow, factor float32) {
	if cpu.X86.HasAVX2 {
		addScaledAVX2(to, from, factor)
	} else {
		addScaledPlain(to, from, factor)
	}
}

//go:noescape
func addScaledAVX2(to, from *floatRow, factor float32)
