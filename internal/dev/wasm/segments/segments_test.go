package segments

import (
	"errors"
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
		"bytes left over":     moduleOf("\x00a"),
		"no data":             moduleOf("")[:10],
	} {
		if _, err := Merge(module); !errors.Is(err, errShape) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzMerge(f *testing.F) {
	f.Add("\x02" + active + "\x01" + end + "\x02ab" + active + "\x02" + end + "\x01c")
	f.Fuzz(func(t *testing.T, data string) {
		once, err := Merge(moduleOf(data))
		if err != nil {
			return
		}
		if twice, err := Merge(once); err != nil || string(twice) != string(once) {
			t.Errorf("merged again, %q gives %q, %v", once, twice, err)
		}
	})
}
