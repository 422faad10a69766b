package jumps

import (
	"encoding/binary"
	"slices"
)

// emitter writes a function in its new order.
type emitter struct {
	*function
	order    []*basicBlock
	loopEnds []int
	out      []byte
	// labels says where a branch to each open block, loop or if would lead, the outermost first.
	labels []region
}

// nowhere is the label of a scope that no jump uses.
var nowhere = region{first: -1, last: -1}

func (f *function) emit() []byte {
	e := emitter{function: f, order: f.sort(), out: slices.Clone(f.before)}
	e.loopEnds = f.findLoops(e.order)
	e.emitParts(region{first: 0, last: len(e.order) - 1})
	return append(e.out, f.after...)
}

func (e *emitter) put(op opcode, operands ...int) {
	e.out = append(e.out, byte(op))
	for _, n := range operands {
		e.out = binary.AppendUvarint(e.out, uint64(n))
	}
}

// putConstant is for a number that is not negative. Its LEB128 is signed, so a top bit that is set needs one more byte.
func (e *emitter) putConstant(n int) {
	if e.put(opI32Const, n); e.out[len(e.out)-1]&0x40 != 0 {
		e.out[len(e.out)-1] |= 0x80
		e.out = append(e.out, 0)
	}
}

func (e *emitter) open(op opcode, label region) {
	const noResult = 0x40
	e.put(op, noResult)
	e.labels = append(e.labels, label)
}

func (e *emitter) close() {
	e.put(opEnd)
	e.labels = e.labels[:len(e.labels)-1]
}

// labelOf gives the innermost label that leads to a block, and the region at which it arrives.
func (e *emitter) labelOf(b *basicBlock) (label int, arrival region) {
	for !e.labels[len(e.labels)-1-label].has(b) {
		label++
	}
	return label, e.labels[len(e.labels)-1-label]
}

// parts splits a loop, or the function, into its outermost inner loops and the blocks between them.
func (e *emitter) parts(whole region) (parts []region) {
	for first := whole.first; first <= whole.last; first = parts[len(parts)-1].last + 1 {
		if end := e.loopEnds[first]; end >= 0 && (first > whole.first || !whole.isLoop) {
			parts = append(parts, region{first, end, true})
		} else {
			parts = append(parts, region{first, first, false})
		}
	}
	return parts
}

// emitParts puts each part after the end of a block of its own, so that the earlier parts can branch to it.
func (e *emitter) emitParts(whole region) {
	parts := e.parts(whole)
	for _, part := range slices.Backward(parts) {
		e.open(opBlock, part)
	}
	e.emitTable(whole)
	for _, part := range parts {
		e.close()
		if !part.isLoop {
			e.emitBlock(e.order[part.first])
			continue
		}
		e.open(opLoop, part)
		e.emitParts(part)
		e.close()
	}
}

// emitTable branches by the program counter, unless a region is entered only at its start. Any other value traps.
func (e *emitter) emitTable(whole region) {
	isEntrance := func(b *basicBlock) bool {
		return whole.has(b) && (b.position == whole.first || b.resumable || b.firstSource < whole.first)
	}
	if !slices.ContainsFunc(e.order[whole.first+1:whole.last+1], isEntrance) {
		return
	}
	e.open(opBlock, nowhere)
	lowest := max(slices.IndexFunc(e.table, isEntrance), 0)
	labels := make([]int, len(e.table)-lowest)
	for i, b := range e.table[lowest:] {
		if isEntrance(b) {
			labels[i], _ = e.labelOf(b)
		}
	}
	// The last label is the default, so one trap at the end stands for all.
	for len(labels) > 1 && labels[len(labels)-1] == 0 && labels[len(labels)-2] == 0 {
		labels = labels[:len(labels)-1]
	}
	if e.put(opLocalGet, 0); lowest > 0 {
		e.putConstant(lowest)
		e.put(opI32Sub)
	}
	e.put(opBrTable, slices.Insert(labels, 0, len(labels)-1)...)
	e.close()
	e.put(opUnreachable)
}

func (e *emitter) emitBlock(b *basicBlock) {
	for i, in := range b.code {
		switch in.op {
		case opUnwindIf:
			e.put(opBrIf, len(e.labels)) // the block that unwinds was opened in [function.before]
		case opJump:
			label, arrival := e.labelOf(e.blocks[in.operands[0]])
			if arrival.isLoop { // it may have a table, and calls overwrite the program counter
				e.putConstant(e.blocks[in.operands[0]].pc)
				e.put(opLocalSet, 0)
			}
			if fallsThrough := i == len(b.code)-1 && arrival.first == b.position+1 && label == 0; !fallsThrough {
				e.put(opBr, label)
			}
		default:
			if e.out = append(e.out, in.bytes...); in.op.nesting() > 0 {
				e.labels = append(e.labels, nowhere)
			} else if in.op.nesting() < 0 {
				e.labels = e.labels[:len(e.labels)-1]
			}
		}
	}
}
