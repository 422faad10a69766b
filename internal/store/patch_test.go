package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tablee/internal/record"
	"tablee/internal/table"
)

const pile = `{"deck":["soldier-3","mage-1","farmer-6","merchant-2"],"pearls":[0,4],"turn":7}`

// Databases hold patches, so what this one means may never change.
func TestAStoredPatchKeepsItsMeaning(t *testing.T) {
	const patch = "\x66\xd6\x17\x6b" + "\x00\x09\x00" + "\x00\x38\x15" + "\x028}\x00\x00"
	got, err := patched([]byte(pile), []byte(patch))
	if want := `{"deck":["mage-1","farmer-6","merchant-2"],"pearls":[0,4],"turn":8}`; string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAFewEditsMakeASmallPatch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		base := fmt.Append(nil, rng.Perm(300+rng.IntN(3000)))
		text, edits := slices.Clone(base), rng.IntN(6)
		for range edits {
			at := rng.IntN(len(text) - 20)
			text = slices.Replace(text, at, at+rng.IntN(20), []byte("changed")[:rng.IntN(8)]...)
		}
		patch := appendPatch(nil, base, text)
		if got, err := patched(base, patch); !bytes.Equal(got, text) || len(patch) > 16+80*edits {
			t.Fatalf("%d edits give a patch of %d bytes, and %v:\n%s\n%s", edits, len(patch), err, base, text)
		}
	}
}

func FuzzPatchGivesItsText(f *testing.F) {
	f.Add([]byte(pile), []byte(strings.Replace(pile, `"mage-1",`, "", 1)))
	f.Add([]byte(nil), []byte(pile))
	f.Add([]byte(pile), []byte(nil))
	f.Add([]byte("aaaaaaaaa"), bytes.Repeat([]byte("a"), 99))
	f.Fuzz(func(t *testing.T, base, text []byte) {
		if got, err := patched(base, appendPatch(nil, base, text)); err != nil || !bytes.Equal(got, text) {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func FuzzDamagedPatch(f *testing.F) {
	text := []byte(strings.Replace(pile, "7", "8", 1))
	sound := appendPatch(nil, []byte(pile), text)
	for i := range sound {
		f.Add(sound[:i])
		f.Add(slices.Replace(slices.Clone(sound), i, i+1, sound[i]^0x81))
	}
	f.Fuzz(func(t *testing.T, patch []byte) {
		if got, err := patched([]byte(pile), patch); err == nil && bytes.HasPrefix(patch, sound[:4]) && !bytes.Equal(got, text) {
			t.Errorf("got %q", got)
		}
	})
}

// driftingStep has a long position that changes a little at each step, and wholly at every tenth.
func driftingStep(seq record.Seq) table.Step {
	step := stepAt(seq)
	deck, _ := json.Marshal(rand.New(rand.NewPCG(uint64(seq/10), 0)).Perm(300)[seq%10:])
	step.Position.State = fmt.Appendf(nil, `{"turn":%d,"deck":%s}`, seq, deck)
	return step
}

func drift(t *testing.T, s *Store, one *table.Table, upTo record.Seq) {
	t.Helper()
	for one.Seq < upTo {
		one.Seq++
		check(t, s.Append(t.Context(), *one, driftingStep(one.Seq)))
	}
}

func wantDrift(t *testing.T, s *Store, id table.ID, upTo record.Seq) {
	t.Helper()
	for first := record.Seq(2); first <= upTo; first++ {
		for _, last := range []record.Seq{first, min(first+11, upTo)} {
			steps, err := s.Steps(t.Context(), id, first, last)
			if err != nil || len(steps) != int(last-first)+1 {
				t.Fatalf("steps %d to %d: got %d, %v", first, last, len(steps), err)
			}
			for i, step := range steps {
				if want := driftingStep(first + record.Seq(i)); !reflect.DeepEqual(step, want) {
					t.Fatalf("steps %d to %d: got %s, want %s", first, last, step.Position.State, want.Position.State)
				}
			}
		}
	}
}

func TestPatchedStepsReadBackAfterARestartACopyAndPacking(t *testing.T) {
	from := Location{Folder: t.TempDir()}
	s, err := Open(t.Context(), from)
	check(t, err)
	one := mustCreate(t, s)
	drift(t, s, &one, 13)
	refused(t, s.Append(t.Context(), one, driftingStep(99)), table.ErrConflict.Error()) // which must become nobody's base
	drift(t, s, &one, 15)
	check(t, s.Close())
	s, err = Open(t.Context(), from)
	check(t, err)
	drift(t, s, &one, 22)
	whole, err := column[record.Seq](t.Context(), s.db, `SELECT seq FROM steps WHERE back = 0 ORDER BY seq`)
	if want := []record.Seq{1, 2, 10, 16, 20}; !slices.Equal(whole, want) {
		t.Errorf("the whole positions are at %v, %v; want %v", whole, err, want)
	}
	check(t, s.Close())

	for _, empty := range emptyLocations {
		to, copied := empty(t), one
		_, err := Copy(t.Context(), from.Folder, to)
		check(t, err)
		s := mustOpen(t, to)
		drift(t, s, &copied, 24)
		wantDrift(t, s, one.ID, 24)
		copied.Status = table.Over
		drift(t, s, &copied, 25)
		check(t, s.Pack(t.Context(), one.ID))
		wantDrift(t, s, one.ID, 25)
	}
}

func TestADamagedBaseIsNamedAndNeverPacked(t *testing.T) {
	for _, damage := range []string{
		`UPDATE steps SET position = replace(position, '299', '992') WHERE seq = 2`,
		`UPDATE steps SET back = 9 WHERE seq = 3`,
		`UPDATE steps SET back = -1 WHERE seq = 3`,
		`UPDATE steps SET patch = NULL WHERE seq = 3`,
	} {
		s := mustOpen(t, Location{Folder: t.TempDir()})
		one := mustCreate(t, s)
		drift(t, s, &one, 2)
		one.Status = table.Over
		drift(t, s, &one, 3)
		check(t, s.exec(t.Context(), damage))
		_, err := s.Steps(t.Context(), one.ID, 3, 3)
		refused(t, err, "read steps 3 to 3")
		refused(t, s.Pack(t.Context(), one.ID), "step 3: its patch is damaged")
	}
}

func TestAPatchNeverReachesFarBack(t *testing.T) {
	b := new(bases)
	for seq := record.Seq(1); seq < 3*maxBack; seq++ {
		row := stepRow{Seq: seq, Position: []byte(pile)}
		b.shrink("one", &row)
		if b.committed("one", &row); row.back != (seq-1)%(maxBack+1) {
			t.Errorf("step %d is a patch to the one %d earlier", seq, row.back)
		}
	}
}

func TestBasesStayWithinTheirRoom(t *testing.T) {
	b, position := new(bases), make([]byte, 1<<10)
	for i := range 20_000 {
		b.committed(table.ID(fmt.Sprint(i)), &stepRow{Seq: 1, Position: position})
	}
	if _, known := b.of("19999"); !known || (len(b.young)+len(b.older)-2)*len(position) > 2*basesRoom {
		t.Errorf("%d and %d are kept, the latest among them: %v", len(b.young), len(b.older), known)
	}
}
