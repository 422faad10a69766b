package conspiracy

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// briefed follows a journal whose entries are separated by "/".
func briefed(t *testing.T, journal string) CompanionStanding {
	t.Helper()
	briefing, err := runCompanion([]byte(strings.ReplaceAll(journal, "/", "\n")))
	if err != nil {
		t.Fatalf("%s: %v", journal, err)
	}
	return briefing.Standing.(CompanionStanding)
}

func (c CompanionStanding) String() string {
	var lords []Lord
	for _, slot := range c.View.Chambers[legend].Slots {
		lords = append(lords, slot.Lord)
	}
	text := "[" + short(lords...) + "] " + c.View.Decision.String()
	if c.Awaited != noReveal {
		text = "[" + short(lords...) + "] card for " + revealEnum.List[c.Awaited]
	}
	for _, pick := range c.Choices {
		text += ", " + pick.Entry
	}
	return text
}

func TestCompanionAsksOnlyWhatItCannotKnow(t *testing.T) { // CON-70, CON-71, CON-72
	for journal, wanted := range map[string]string{
		"opponent farmer":                                                "[] recruit",
		"opponent farmer/play":                                           "[] card for no-pile",
		"opponent farmer/play/card R3":                                   "[] card for no-pile",
		"opponent farmer/play/card R3/card B1":                           "[B1] recruit",
		"opponent farmer/add R3 R3 B1/play":                              "[R3 R3] recruit",
		"opponent farmer/add R3 R3 B1/remove R3/play":                    "[B1] recruit",
		"opponent farmer/add R3 R3 B1/clear all/play":                    "[] card for no-pile",
		"opponent farmer/add R3 R3 B1 B1/play":                           "[] opponent-pile, take red, take blue",
		"opponent farmer/add R3 R6/play":                                 "[] next-lord, place red-3, place red-6",
		"opponent farmer/add R3 R6/play/place R6":                        "[R6] card for six",
		"opponent farmer/add R3 R6/play/place R6/card R1":                "[R6 R3] recruit",
		"opponent farmer/add R3 R3/force 1/play/card G0":                 "[G0] recruit",
		"opponent farmer/force 2/play/card G0":                           "[] card for draw",
		"opponent farmer/force 2/play/card G0/card B2":                   "[B2] recruit",
		"opponent farmer/force 2/play/card G0/card B3":                   "[] keep-lord, keep green-0, keep blue-3",
		"opponent farmer/add R1/full yes/play":                           "[R1] over",
		"opponent farmer/add R1/full yes/full no/play":                   "[R1] recruit",
		"opponent farmer/add R1/full/play/fix 1 B4":                      "[B4] over",
		"\ufeffOPPONENT: Cultivateur\r/\r/add rouge 1 # une clé\r/play ": "[R1] recruit",
	} {
		if got := briefed(t, journal).String(); got != wanted {
			t.Errorf("%q: got %s, want %s", journal, got, wanted)
		}
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("opponent mage\r\nadd R1\r\nplay")
	if _, err := runCompanion([]byte(wide)); err != nil {
		t.Error(err)
	}
}

func TestCompanionCorrectsALordWithItsKeysAndPearls(t *testing.T) { // CON-73
	const played = "opponent farmer/pearls 1/add R3 R3/play"
	if view := briefed(t, played).View; *view.PearlMaster != legend || view.Chambers[legend].Total != 14 {
		t.Errorf("before: %+v", view.Chambers[legend])
	}
	view := briefed(t, played+"/fix 1 R1/fix 2 B1").View
	if got := view.Chambers[legend]; *view.PearlMaster != human || got.Pearls != 0 || !got.Slots[1].FaceDown || got.Total != 10 {
		t.Errorf("after: %+v", got)
	}
}

func TestCompanionNamesTheLineThatItRefuses(t *testing.T) { // CON-71
	for journal, wanted := range map[string]string{
		"":                                          "the journal is empty",
		"play":                                      "line 1: a journal names its opponent once",
		"opponent kraken":                           `line 1: there is no opponent "kraken"`,
		"opponent mage/opponent mage":               "line 2: a journal names its opponent once",
		"opponent mage//plya":                       `line 3: there is no entry "plya" (did you mean "play"?)`,
		"opponent mage/add":                         `line 2: "add" needs a lord`,
		"opponent mage/add R6/add R6":               "line 3: one red-6 too many",
		"opponent mage/add R6/play/card R6":         "line 4: one red-6 too many",
		"opponent mage/remove R6":                   "line 2: the red pile holds no 6",
		"opponent mage/clear pink":                  `line 2: there is no pile "pink"`,
		"opponent mage/pearls 37":                   "line 2: \"pearls\" takes a number from 0 to 36",
		"opponent mage/card R1":                     "line 2: \"card\" cannot come here",
		"opponent mage/play/card R1/card R1":        "line 4: \"card\" cannot come here",
		"opponent mage/play/add R1":                 "line 3: \"add\" cannot come here: the lord that it turns up",
		"opponent mage/add R1 B1/play/take green":   "line 4: \"take\" cannot come here",
		"opponent mage/add R1 B1/play/play":         "line 4: \"play\" cannot come here: a choice",
		"opponent mage/add R1/full/play/play":       "line 5: \"play\" cannot come here: the game is over",
		"opponent mage/fix 1 R1":                    "line 2: the opponent has no lord in slot 1",
		"opponent mage/add R1 B6/play/fix 1 B6":     "line 4: one blue-6 too many",
		strings.Repeat("clear all/", sheet.MaxSize): "larger than the limit of 64 KB",
	} {
		if _, err := runCompanion([]byte(strings.ReplaceAll(journal, "/", "\n"))); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%.50q: got %v, want %q", journal, err, wanted)
		}
	}
}

// scribe writes what someone who plays a game on cardboard would tell the companion.
type scribe struct {
	strings.Builder
	legendsTurn bool
}

func (w *scribe) write(format string, args ...any) { fmt.Fprintf(&w.Builder, format+"\n", args...) }

func (w *scribe) hear(raw json.RawMessage) {
	var e struct {
		Type        game.EventType
		Side        Side
		Colour      Colour
		Lord        Lord
		Lords       []Lord
		Total, Draw int
	}
	_ = json.Unmarshal(raw, &e) // the fields of other events are of no use here
	lords := e.Lords
	if e.Lord != noLord {
		lords = []Lord{e.Lord}
	}
	switch {
	case e.Type == TurnBegan{}.Type() && e.Side == legend, e.Type == GameEnded{}.Type() && !w.legendsTurn:
		w.write("play")
		w.legendsTurn = true
	case e.Type == TurnBegan{}.Type():
		w.legendsTurn = false
		w.write("force 0")
	case w.legendsTurn && (e.Type == LordsDrawn{}.Type() || e.Type == LordTurnedUp{}.Type()):
		for _, lord := range lords {
			w.write("card %s", lord)
		}
	case w.legendsTurn:
	case e.Type == LordsRejected{}.Type() || e.Type == LordsReturned{}.Type() || e.Type == LordTurnedUp{}.Type():
		w.write("add %s", short(lords...))
	case e.Type == PileTaken{}.Type():
		w.write("clear %s", e.Colour)
	case e.Type == LordsRecalled{}.Type():
		w.write("clear all")
	case e.Type == PearlsGained{}.Type():
		w.write("pearls %d", e.Total)
	case e.Type == ForceImposed{}.Type():
		w.write("force %d", e.Draw)
	case e.Type == LastRoundBegan{}.Type():
		w.write("full")
	}
}

// playedOut plays a random game, and gives its end with the journal that a companion would have been told.
func playedOut(players int, seed uint64) (*State, string) {
	rng := gamekit.NewRand(game.SeedNumber(seed).Seed())
	dealt, _ := Definition().New(game.Setup{Players: players, Options: game.Options{optionBonus: "on"}}, rng.Seed())
	s, w := dealt.(*State), &scribe{}
	w.write("opponent %s", s.opponent)
	for s.decision != Over {
		var log game.Log
		m := gamekit.Pick(&rng, s.Moves(s.decider(), nil))
		if s.legendOnTurn() {
			w.write("%s", s.Name(m))
		}
		s.Apply(s.decider(), m, &log)
		for _, entry := range log.Entries() {
			w.hear(entry.Public)
		}
	}
	return s, w.String()
}

func TestCompanionPlaysTheOpponentAsTheEngineDoes(t *testing.T) { // CON-70, CON-72
	for seed := range uint64(300) {
		s, journal := playedOut(1, seed)
		wanted, got := s.chamberView(legend), briefed(t, journal).View
		for i := range wanted.Slots {
			wanted.Slots[i].Location = noLocation
		}
		if got.Decision != Over || !reflect.DeepEqual(got.Chambers[legend], wanted) {
			t.Fatalf("seed %d: got %+v, want %+v after\n%s", seed, got.Chambers[legend], wanted, journal)
		}
	}
}

func FuzzJournal(f *testing.F) {
	for seed := range uint64(5) {
		_, journal := playedOut(1, seed)
		f.Add([]byte(journal + "fix 2 R1"))
		f.Add([]byte(journal[:len(journal)/2]))
	}
	f.Fuzz(func(t *testing.T, journal []byte) {
		briefing, err := runCompanion(journal)
		if _, explained := errors.AsType[*game.Error](err); err != nil && !explained {
			t.Error(err)
		}
		if _, err := json.Marshal(briefing); err != nil {
			t.Error(err)
		}
	})
}
