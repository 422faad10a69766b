package jumps

import (
	"errors"
	"slices"
)

// function is a function's body, with its dispatch loop taken apart.
type function struct {
	// before and after are the code outside the loop.
	before, after []byte
	blocks        []*basicBlock
	// table gives the block for each value of the program counter.
	table []*basicBlock
}

// basicBlock is code that is entered only at its start. It ends in a jump, a return or a trap.
type basicBlock struct {
	code []instruction
	// pc is a value of the program counter that leads here.
	pc int
	// resumable says that the function may be entered here.
	resumable bool
	// position is its place in the new order, and firstSource the lowest position that jumps here.
	position, firstSource int
}

// These stand for the branches that leave a basic block. The operand of opJump is an index into [function.blocks].
const opJump, opUnwindIf opcode = 0xfe, 0xff

var errShape = errors.New("a function is not laid out as Go's compiler is known to do")

// parse gives nil for a function that has no dispatch loop.
func parse(body []byte) (*function, error) {
	d := decoder{rest: body}
	d.numbers(2 * d.number()) // the locals
	var in instruction
	for in.op != opLoop && len(d.rest) > 0 {
		in = d.instruction()
	}
	if in.op != opLoop {
		return nil, d.err
	}
	f := &function{before: body[:len(body)-len(d.rest)-len(in.bytes)]}
	for in = d.instruction(); in.op == opBlock; in = d.instruction() {
		f.blocks = append(f.blocks, new(basicBlock))
	}
	table := d.instruction()
	if d.err != nil || in.op != opLocalGet || table.op != opBrTable { // a loop in assembly code
		return nil, d.err
	}
	if in.operands[0] != 0 || d.instruction().op != opEnd || !f.setTable(table.operands) {
		return nil, errShape
	}
	for i := range f.blocks {
		f.readBlock(&d, i)
	}
	f.after = d.rest
	return f, d.err
}

// setTable reports whether a table lists every block, in order.
func (f *function) setTable(labels []int) bool {
	if !slices.IsSorted(labels) || labels[0] != 0 || labels[len(labels)-1] != len(f.blocks)-1 ||
		len(slices.Compact(slices.Clone(labels))) != len(f.blocks) {
		return false
	}
	for pc, label := range labels {
		f.table, f.blocks[label].pc = append(f.table, f.blocks[label]), pc
	}
	return true
}

func (f *function) readBlock(d *decoder, index int) {
	b, depth := f.blocks[index], 0
	for in := d.instruction(); d.err == nil && (in.op != opEnd || depth > 0); in = d.instruction() {
		if depth == 0 && b.endsWith(opUnwindIf) { // a call must end its block
			d.fail(errShape)
		}
		depth += in.op.nesting()
		b.code = append(b.code, in)
		toLoop := depth + len(f.blocks) - 1 - index
		switch {
		case in.op != opBr && in.op != opBrIf && in.op != opBrTable, slices.Max(in.operands) < depth: // it stays within the block
		case in.op == opBrIf && in.operands[0] == toLoop+1:
			b.code[len(b.code)-1] = instruction{op: opUnwindIf}
		case in.op == opBr && in.operands[0] == toLoop && f.readJump(b):
		default:
			d.fail(errShape)
		}
	}
	f.endBlock(index)
}

// endBlock makes a block's way out explicit, and notes where its call, if any, lets the function be entered.
//
// A goroutine resumes in the block after the call. After a panic, it resumes in the block that calls deferreturn, since the
// linker records that call's return address less one. morestack resumes in block 0, and sigpanic never does.
func (f *function) endBlock(index int) {
	b := f.blocks[index]
	calls := b.endsWith(opUnwindIf)
	if calls || index == 0 {
		b.resumable = true
	}
	switch {
	case b.endsWith(opJump), b.endsWith(opReturn), b.endsWith(opUnreachable):
	case index == len(f.blocks)-1:
		b.code = append(b.code, instruction{op: opUnreachable, bytes: []byte{byte(opUnreachable)}})
	default:
		b.code = append(b.code, instruction{op: opJump, operands: []int{index + 1}})
		f.blocks[index+1].resumable = calls
	}
}

// readJump replaces the three instructions that end a block's code by the jump that they make.
func (f *function) readJump(b *basicBlock) bool {
	if !b.endsWith(opI32Const, opLocalSet, opBr) {
		return false
	}
	start := len(b.code) - 3
	pc, local := b.code[start].operands[0], b.code[start+1].operands[0]
	if local != 0 || pc < 0 {
		return false
	}
	target := f.table[min(pc, len(f.table)-1)] // the last entry is for all higher values
	b.code = append(b.code[:start], instruction{op: opJump, operands: []int{slices.Index(f.blocks, target)}})
	return true
}

func (b *basicBlock) endsWith(ops ...opcode) bool {
	return slices.EqualFunc(b.code[max(len(b.code)-len(ops), 0):], ops, func(in instruction, op opcode) bool { return in.op == op })
}
