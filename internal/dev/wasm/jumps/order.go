package jumps

import "slices"

// region is a run of blocks in the new order: one block alone, a loop, or the whole function. A loop starts with its head.
type region struct {
	first, last int
	isLoop      bool
}

func (r region) has(b *basicBlock) bool { return r.first <= b.position && b.position <= r.last }

// targets lists where a block jumps to, by index in the old order.
func (b *basicBlock) targets() (indexes []int) {
	for _, in := range b.code {
		if in.op == opJump {
			indexes = append(indexes, in.operands[0])
		}
	}
	return indexes
}

// sort gives the blocks in reverse postorder, in which only a jump that closes a loop goes backward. It keeps Go's order
// where it can. A block that no jump reaches, as that of deferreturn may be, comes even before block 0.
func (f *function) sort() (order []*basicBlock) {
	seen := make([]bool, len(f.blocks))
	var visit func(int)
	visit = func(i int) {
		if seen[i] {
			return
		}
		seen[i] = true
		for _, next := range slices.Backward(slices.Sorted(slices.Values(f.blocks[i].targets()))) {
			visit(next)
		}
		order = append(order, f.blocks[i])
	}
	for i := range f.blocks {
		visit(i)
	}
	slices.Reverse(order)
	for position, b := range order {
		b.position, b.firstSource = position, len(order)
	}
	return order
}

// findLoops gives the last position of the loop that starts at each position, or -1. It also sets each block's firstSource.
func (f *function) findLoops(order []*basicBlock) (ends []int) {
	ends = slices.Repeat([]int{-1}, len(order))
	for position, b := range order {
		for _, i := range b.targets() {
			target := f.blocks[i]
			if target.firstSource = min(target.firstSource, position); target.position <= position {
				ends[target.position] = position
			}
		}
	}
	for head := len(ends) - 1; head >= 0; head-- { // loops must nest, so one holds all of each that starts within it
		for inner := head + 1; inner <= ends[head]; inner++ {
			ends[head] = max(ends[head], ends[inner])
		}
	}
	return ends
}
