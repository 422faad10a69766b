package jumps

import (
	"errors"
	"fmt"
	"strings"
)

// opcode is the first byte of an instruction: https://webassembly.github.io/spec/core/binary/instructions.html
type opcode byte

const (
	opUnreachable  opcode = 0x00
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opLastStore    opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Sub       opcode = 0x6b
	opLastNumeric  opcode = 0xc4
	opPrefixed     opcode = 0xfc
)

// nesting is how many scopes an opcode opens, less those that it ends.
func (op opcode) nesting() int {
	switch op {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

// instruction is an opcode, the numbers that follow it, and the bytes of both.
type instruction struct {
	op       opcode
	operands []int
	bytes    []byte
}

var errTruncated = errors.New("the module is cut short")

// decoder reads from the start of rest. After an error, rest is empty and every read gives zero.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) fail(err error) {
	if d.rest = nil; d.err == nil {
		d.err = err
	}
}

func (d *decoder) take(n int) (taken []byte) {
	if n < 0 || n > len(d.rest) {
		d.fail(errTruncated)
		return nil
	}
	taken, d.rest = d.rest[:n], d.rest[n:]
	return taken
}

func (d *decoder) byte() byte {
	if b := d.take(1); b != nil {
		return b[0]
	}
	return 0
}

// number reads a LEB128 as unsigned. [binary.Uvarint] would refuse the ten bytes of a large negative one.
func (d *decoder) number() (n int) {
	for shift, b := 0, byte(0x80); b >= 0x80; shift += 7 {
		b = d.byte()
		n |= int(b&0x7f) << shift
	}
	return n
}

func (d *decoder) numbers(count int) (list []int) {
	for ; count > 0 && d.err == nil; count-- {
		list = append(list, d.number())
	}
	return list
}

// instruction knows the opcodes that Go's compiler uses. It fails on any other, since it could not tell where that one ends.
func (d *decoder) instruction() (in instruction) {
	const plain = "\x00\x01\x05\x0b\x0f\x1a\x1b" // unreachable, nop, else, end, return, drop, select
	start := d.rest
	switch in.op = opcode(d.byte()); {
	case in.op > opF64Const && in.op <= opLastNumeric, strings.IndexByte(plain, byte(in.op)) >= 0:
	case in.op >= opBlock && in.op <= opIf, in.op == opBr, in.op == opBrIf, in.op == opCall,
		in.op >= opLocalGet && in.op <= opGlobalSet, in.op >= opMemorySize && in.op <= opI64Const:
		in.operands = d.numbers(1)
	case in.op == opCallIndirect, in.op >= opFirstLoad && in.op <= opLastStore:
		in.operands = d.numbers(2)
	case in.op == opBrTable:
		in.operands = append(d.numbers(d.number()), d.number()) // the last is the default
	case in.op == opF32Const:
		d.take(4)
	case in.op == opF64Const:
		d.take(8)
	case in.op == opPrefixed:
		d.prefixedInstruction()
	default:
		d.fail(fmt.Errorf("unknown opcode %#x", in.op))
	}
	in.bytes = start[:len(start)-len(d.rest)]
	return in
}

func (d *decoder) prefixedInstruction() {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	switch op := d.number(); {
	case op == memoryCopy:
		d.numbers(2)
	case op == memoryFill:
		d.numbers(1)
	case op < 0 || op > lastConversion:
		d.fail(fmt.Errorf("unknown opcode %#x %d", opPrefixed, op))
	}
}
