package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"
)

// A patch turns one text, its base, into another. It is a stored format: the CRC-32 (IEEE,
// little-endian) of the result, and then pieces. A piece is a length and that many new bytes,
// then the length and the start of a run of the base. Numbers are unsigned varints.

const (
	// word is the shortest run that is looked for, and the distance between the places of the base that are indexed.
	word      = 8
	indexBits = 10
)

var errBadPatch = errors.New("its patch is damaged")

// appendPatch adds the patch from base to text.
func appendPatch(patch, base, text []byte) []byte {
	var index [1 << indexBits]uint32
	for at := len(base) - word; at >= 0; at -= word {
		index[slotOf(base[at:])] = uint32(at)
	}
	patch = binary.LittleEndian.AppendUint32(patch, crc32.ChecksumIEEE(text))
	done, shift := 0, 0 // shift is how far ahead in the base the latest run lay
	for at := 0; at+word <= len(text); {
		// A value that has changed often leaves the rest in place.
		from := min(at+shift, len(base))
		length := commonPrefix(base[from:], text[at:])
		if other := int(index[slotOf(text[at:])]); other != from {
			if rival := commonPrefix(base[other:], text[at:]); rival > length {
				from, length = other, rival
			}
		}
		if length < word {
			at++
			continue
		}
		for at > done && from > 0 && text[at-1] == base[from-1] {
			at, from, length = at-1, from-1, length+1
		}
		patch = appendPiece(patch, text[done:at], length, from)
		shift, at = from-at, at+length
		done = at
	}
	return appendPiece(patch, text[done:], 0, 0)
}

func appendPiece(patch, fresh []byte, length, from int) []byte {
	patch = append(binary.AppendUvarint(patch, uint64(len(fresh))), fresh...)
	return binary.AppendUvarint(binary.AppendUvarint(patch, uint64(length)), uint64(from))
}

func slotOf(text []byte) uint64 {
	return binary.LittleEndian.Uint64(text) * 0x9E3779B97F4A7C15 >> (64 - indexBits)
}

func commonPrefix(a, b []byte) (length int) {
	most := min(len(a), len(b))
	for ; length+word <= most; length += word {
		if unlike := binary.LittleEndian.Uint64(a[length:]) ^ binary.LittleEndian.Uint64(b[length:]); unlike != 0 {
			return length + bits.TrailingZeros64(unlike)/8
		}
	}
	for length < most && a[length] == b[length] {
		length++
	}
	return length
}

// maxPatched is far above the largest position. It keeps a damaged patch from taking all the memory.
const maxPatched = 16 << 20

// patched gives the text that a patch was made for, or an error, and never another text.
func patched(base, patch []byte) ([]byte, error) {
	if len(patch) < crc32.Size {
		return nil, errBadPatch
	}
	text, rest, sound := make([]byte, 0, len(base)+len(patch)), patch[crc32.Size:], true
	number := func() uint64 {
		n, size := binary.Uvarint(rest)
		rest, sound = rest[max(size, 0):], sound && size > 0
		return n
	}
	for sound && len(rest) > 0 && len(text) < maxPatched {
		fresh := number()
		if fresh > uint64(len(rest)) {
			return nil, errBadPatch
		}
		text, rest = append(text, rest[:fresh]...), rest[fresh:]
		length, from := number(), number()
		if from > uint64(len(base)) || length > uint64(len(base))-from {
			return nil, errBadPatch
		}
		text = append(text, base[from:from+length]...)
	}
	if !sound || len(rest) > 0 || crc32.ChecksumIEEE(text) != binary.LittleEndian.Uint32(patch) {
		return nil, errBadPatch
	}
	return text, nil
}
