package jumps

import (
	"bytes"
	"errors"
	"slices"
	"testing"
)

const (
	block, loop, when, end = "\x02\x40", "\x03\x40", "\x04\x40", "\x0b"
	getPC, setPC           = "\x20\x00", "\x21\x00"
	condition, trap, leave = "\x20\x01", "\x00", "\x0f"
	call                   = "\x10\x07"
)

func br(label byte) string       { return "\x0c" + string(label) }
func brIf(label byte) string     { return "\x0d" + string(label) }
func constant(n byte) string     { return "\x41" + string(n) }
func table(labels string) string { return getPC + "\x0e" + string(byte(len(labels)-1)) + labels }

// moduleOf has one function, with no locals.
func moduleOf(code string) []byte {
	return appendSized([]byte("\x00asm\x01\x00\x00\x00\x0a"), appendSized([]byte{1}, []byte("\x00"+code+end)))
}

var rewrites = []struct{ name, from, to string }{
	{
		"a jump forward",
		loop + block + block + block + table("\x00\x01\x02") + end +
			condition + when + constant(2) + setPC + br(3) + end + end + trap + end + leave + end,
		block + block + block + end + condition + when + br(2) + end + end + trap + end + leave,
	},
	{
		"a loop",
		loop + block + block + table("\x00\x01") + end + condition + when + constant(0) + setPC + br(2) + end + end + leave + end,
		block + block + end + loop + block + end + condition + when + constant(0) + setPC + br(1) + end + br(1) + end + end + leave,
	},
	{
		"a call, after which a goroutine may resume",
		block + loop + block + block + block + table("\x00\x01\x02") + end +
			call + brIf(3) + end + constant(2) + setPC + br(1) + end + leave + end + end,
		block + block + block + block + block + table("\x01\x02\x00") + end + trap + end + call + brIf(2) + end + end + leave + end,
	},
}

func TestRewrite(t *testing.T) {
	for _, c := range rewrites {
		if got, err := Rewrite(moduleOf(c.from)); err != nil || !bytes.Equal(got, moduleOf(c.to)) {
			t.Errorf("%s: %v\n got % x\nwant % x", c.name, err, got, moduleOf(c.to))
		}
	}
}

// A later Go may lay its functions out otherwise. The build must then fail, rather than give a module that misbehaves.
func TestUnknownCodeIsRefused(t *testing.T) {
	start := loop + block + block + table("\x00\x01") + end
	for name, code := range map[string]string{
		"a jump that sets no counter": start + br(1) + end + leave + end,
		"no dispatch loop":            loop + condition + brIf(0) + end,
		"code after a call":           block + start + call + brIf(2) + leave + end + leave + end + end,
		"a direct branch":             start + br(0) + end + leave + end,
		"a table out of order":        loop + block + block + table("\x01\x00") + end + end + leave + end,
	} {
		if _, err := Rewrite(moduleOf(code)); !errors.Is(err, errShape) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Rewrite(moduleOf(start + "\xfd\x00" + end + end)); err == nil {
		t.Error("an unknown opcode was accepted")
	}
}

func TestConstantsStayPositive(t *testing.T) {
	for n, want := range map[int][]byte{63: {0x3f}, 64: {0xc0, 0}, 128: {0x80, 1}, 8192: {0x80, 0xc0, 0}} {
		var e emitter
		if e.putConstant(n); !slices.Equal(e.out[1:], want) {
			t.Errorf("%d: got % x, want % x", n, e.out[1:], want)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	for _, c := range rewrites {
		f.Add(c.from)
	}
	f.Fuzz(func(t *testing.T, code string) {
		module := moduleOf(code)
		if got, err := Rewrite(module); err == nil && !bytes.HasPrefix(got, module[:8]) {
			t.Errorf("the header became % x", got)
		}
		if _, err := Rewrite(module[:len(module)-1]); err == nil {
			t.Error("a module that is cut short was accepted")
		}
	})
}
