// Package jumps rewrites the jumps in a WebAssembly module that Go has linked, so that it compiles and runs faster.
//
// WebAssembly has no goto. Go gives each function one loop round a table of its basic blocks, and makes every jump by way of that:
//
//	block                                  ; a branch to its end unwinds the stack, to switch goroutines
//	  loop
//	    block block block
//	      local.get 0, br_table 0 1 2      ; local 0 is the program counter
//	    end
//	      i32.const 2, local.set 0, br 2   ; block 0 jumps to block 2
//	    end ...                            ; block 1
//	    end ...                            ; block 2
//	  end
//	end
//
// This package makes each jump a branch, and each loop a loop of its own. A goroutine may resume after any call, so a table
// remains at the start of each function, and of each loop, that has one.
// parse.go finds the basic blocks, order.go sorts them and finds the loops, and emit.go writes them out.
package jumps

import (
	"encoding/binary"
	"slices"
)

// Rewrite returns a module that does the same, with direct branches.
func Rewrite(module []byte) ([]byte, error) {
	const headerSize, codeSection = 8, 10
	d := decoder{rest: module}
	out := slices.Clone(d.take(headerSize))
	for len(d.rest) > 0 {
		id, section := d.byte(), d.take(d.number())
		if id == codeSection {
			var err error
			if section, err = rewriteCode(section); err != nil {
				return nil, err
			}
		}
		out = appendSized(append(out, id), section)
	}
	return out, d.err
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

func rewriteCode(section []byte) ([]byte, error) {
	d := decoder{rest: section}
	out := binary.AppendUvarint(nil, uint64(d.number()))
	rewritten := 0
	for len(d.rest) > 0 {
		body := d.take(d.number())
		f, err := parse(body)
		if err != nil {
			return nil, err
		}
		if f != nil {
			body = f.emit()
			rewritten++
		}
		out = appendSized(out, body)
	}
	if rewritten == 0 {
		d.fail(errShape)
	}
	return out, d.err
}
