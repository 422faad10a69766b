// Package segments merges the data segments of a WebAssembly module that Go has linked.
//
// The linker leaves out each run of eight zeros, and so writes 100,000 segments. Their addresses compress far worse than the zeros.
package segments

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize, dataSection, dataCountSection = 8, 11, 12
	// A segment is: active in memory 0, i32.const, its address, end, its length, its bytes.
	active, end = "\x00\x41", "\x0b"
	// longestGap is the most zeros that are written out. Longer runs gain nothing once compressed, and a browser must read them.
	longestGap = 32
)

var errShape = errors.New("the data section is not as Go's linker writes it")

type segment struct {
	address int
	bytes   []byte
}

// Merge returns a module whose memory starts the same, with fewer segments.
func Merge(module []byte) ([]byte, error) {
	for at := headerSize; at < len(module); {
		size, n := binary.Uvarint(module[at+1:])
		start := at + 1 + n
		if n <= 0 || size > uint64(len(module)-start) || module[at] == dataCountSection {
			break
		}
		next := start + int(size)
		if module[at] == dataSection {
			all, err := decode(module[start:next])
			section := encode(merged(all))
			return slices.Concat(module[:at+1], binary.AppendUvarint(nil, uint64(len(section))), section, module[next:]), err
		}
		at = next
	}
	return nil, errShape
}

// decode gives the segments by rising address, and refuses any that overlap.
func decode(section []byte) (all []segment, err error) {
	count, rest, ok := cutNumber(section, "")
	for range count {
		address, afterAddress, hasAddress := cutNumber(rest, active)
		size, content, hasSize := cutNumber(afterAddress, end)
		if !hasAddress || !hasSize || size > len(content) {
			return nil, errShape
		}
		all, rest = append(all, segment{address, content[:size:size]}), content[size:]
	}
	slices.SortFunc(all, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(all); i++ {
		ok = ok && all[i].address >= all[i-1].address+max(len(all[i-1].bytes), 1)
	}
	if !ok || len(rest) > 0 {
		return nil, errShape
	}
	return all, nil
}

// cutNumber reads a prefix, then a LEB128 that is not negative.
func cutNumber(from []byte, prefix string) (number int, rest []byte, ok bool) {
	from, ok = bytes.CutPrefix(from, []byte(prefix))
	value, n := binary.Uvarint(from)
	return int(uint32(value)), from[max(n, 0):], ok && n > 0
}

func merged(all []segment) (fewer []segment) {
	for _, s := range all {
		if len(fewer) > 0 {
			last := &fewer[len(fewer)-1]
			if gap := s.address - last.address - len(last.bytes); gap <= longestGap {
				last.bytes = append(append(last.bytes, make([]byte, gap)...), s.bytes...)
				continue
			}
		}
		fewer = append(fewer, s)
	}
	return fewer
}

func encode(all []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(all)))
	for _, s := range all {
		// The address is a signed LEB128, so a top bit that is set needs one more byte.
		if out = binary.AppendUvarint(append(out, active...), uint64(s.address)); out[len(out)-1]&0x40 != 0 {
			out[len(out)-1] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, end...), uint64(len(s.bytes))), s.bytes...)
	}
	return out
}
