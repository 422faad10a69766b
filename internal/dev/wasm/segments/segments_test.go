package segments

import (
	"bytes"
	"errors"
	"maps"
	"strings"
	"testing"
)

// moduleOf has an empty custom section on each side of its data.
func moduleOf(data string) []byte {
	return []byte("\x00asm\x01\x00\x00\x00" + "\x00\x00" + "\x0b" + string(byte(len(data))) + data + "\x00\x00")
}

func TestSegmentsAreMergedAcrossShortGapsOnly(t *testing.T) {
	const at1, at11, at100 = active + "\x01" + end, active + "\x0b" + end, active + "\xe4\x00" + end
	from := moduleOf("\x03" + at100 + "\x01z" + at1 + "\x02ab" + at11 + "\x01c")
	want := moduleOf("\x02" + at1 + "\x0bab" + strings.Repeat("\x00", 8) + "c" + at100 + "\x01z")
	if got, err := Merge(from); err != nil || string(got) != string(want) {
		t.Errorf("%v\n got %q\nwant %q", err, got, want)
	}
}

// A later Go may write its data otherwise. The build must then fail, rather than give a module that misbehaves.
func TestUnknownDataIsRefused(t *testing.T) {
	for name, module := range map[string][]byte{
		"a passive segment":   moduleOf("\x01\x01\x01a"),
		"a segment cut short": moduleOf("\x01" + active + "\x01" + end + "\x05a"),
		"an overlap":          moduleOf("\x02" + active + "\x01" + end + "\x02ab" + active + "\x02" + end + "\x01c"),
		"a count of the data": bytes.Replace(moduleOf("\x00"), []byte("\x00\x00\x0b"), []byte("\x0c\x00\x0b"), 1),
		"bytes left over":     moduleOf("\x00a"),
		"no data":             moduleOf("")[:10],
	} {
		if _, err := Merge(module); !errors.Is(err, errShape) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzMergingKeepsTheMemory(f *testing.F) {
	memory := func(all []segment) map[int]byte {
		nonZero := map[int]byte{}
		for _, s := range all {
			for i, b := range s.bytes {
				if b != 0 {
					nonZero[s.address+i] = b
				}
			}
		}
		return nonZero
	}
	f.Add([]byte("\x02" + active + "\x01" + end + "\x02ab" + active + "\x05" + end + "\x01c"))
	f.Fuzz(func(t *testing.T, section []byte) {
		before, err := decode(section)
		if err != nil {
			return
		}
		want := memory(before)
		if after, err := decode(encode(merged(before))); err != nil || !maps.Equal(memory(after), want) {
			t.Errorf("%v became %v, %v", before, after, err)
		}
	})
}
