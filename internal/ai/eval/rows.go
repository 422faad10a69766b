package eval

import "tablee/internal/game"

// addRowsPlain sets sums to the total of each input's row times its value. It is most of a forecast's work, so addRows does
// the same with vector instructions where there are any.
func addRowsPlain(rows []row, inputs []game.Input, sums *[2 * width]int32) {
	const lanes = 8 // as many sums as fit in registers
	for first := 0; first < len(sums); first += lanes {
		var s0, s1, s2, s3, s4, s5, s6, s7 int32
		for _, input := range inputs {
			w, x := (*[lanes]int16)(rows[input.Index][first:]), int32(input.Value)
			s0, s1, s2, s3 = s0+int32(w[0])*x, s1+int32(w[1])*x, s2+int32(w[2])*x, s3+int32(w[3])*x
			s4, s5, s6, s7 = s4+int32(w[4])*x, s5+int32(w[5])*x, s6+int32(w[6])*x, s7+int32(w[7])*x
		}
		*(*[lanes]int32)(sums[first:]) = [lanes]int32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// hiddenOutputsPlain gives what one side's hidden units add to its two outputs, as hiddenOutputs does with vector
// instructions. A unit's input is its own sum times the number of rivals, plus what the other sides send to their rivals.
func hiddenOutputsPlain(sums *[2 * width]int32, toRivals *[width]int32, rivals int32, output *row) (gain, sharpness int64) {
	for j := range hidden {
		active := int64(max(rivals*sums[j]+toRivals[j]-sums[width+j], 0))
		gain, sharpness = gain+active*int64(output[j]), sharpness+active*int64(output[width+j])
	}
	return gain, sharpness
}

// addScaledPlain is most of training's work, and addScaled is its counterpart.
func addScaledPlain(to, from *floatRow, factor float32) {
	for j := range to {
		to[j] += factor * from[j]
	}
}
