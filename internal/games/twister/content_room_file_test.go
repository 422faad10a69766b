package twister

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

// headerLine is the number of a room's header in the house file.
func headerLine(id string) int {
	before, _, _ := strings.Cut(roomData, "room id="+id+" ")
	return strings.Count(before, "\n") + 1
}

// redrawn is the house file with one room changed. Line 0 is its header.
func redrawn(id string, change func(lines []string)) string {
	lines := strings.Split(roomData, "\n")
	change(lines[headerLine(id)-1:][:drawingLines+1])
	return strings.Join(lines, "\n")
}

func overtyped(line, at int, text string) func([]string) {
	return func(lines []string) {
		padded := fmt.Sprintf("%-*s", at+len(text), lines[line])
		lines[line] = padded[:at] + text + padded[at+len(text):]
	}
}

func squareSet(row, column int, text string) func([]string) {
	return overtyped(2*row+2, 4*column+1, fmt.Sprintf("%-3s", fmt.Sprintf("%2s", text)))
}

func replaced(old, text string) func([]string) {
	return func(lines []string) {
		for i := range lines {
			lines[i] = strings.ReplaceAll(lines[i], old, text)
		}
	}
}

func walledAllRound(lines []string) {
	lines[1], lines[drawingLines] = "+---+---+---+---+---+", "+---+---+---+---+---+"
	for line := 2; line < drawingLines; line += 2 {
		overtyped(line, 0, "|")(lines)
		overtyped(line, drawingWidth-1, "|")(lines)
	}
}

func faultOf(err error) string {
	why, ok := errors.AsType[*game.Error](err)
	if !ok {
		return fmt.Sprint(err)
	}
	return fmt.Sprintf("%v, line %v, room %v", why.Args["fault"], why.Args["line"], why.Args["room"])
}

func readText(text string) (*roomPool, error) {
	return readPool(game.Content{{Name: "rooms.txt", Text: text, House: true}})
}

func TestAFaultyRoomFileIsRefusedWithCodeLineAndRoom(t *testing.T) { // ROOM-7, ROOM-8, ROOM-9, ROOM-10, ROOM-11, ROOM-12
	for _, c := range []struct {
		room   string
		change func([]string)
		code   string
		line   int // from the header
		named  any
	}{
		{"1a", replaced("turn=cw", "turn=left"), "header", 0, nil},
		{"1a", replaced("pair=1", "pair=01"), "header", 0, nil},
		{"1a", replaced("room", " room"), "header", 0, nil},
		{"1a", overtyped(1, 0, "-"), "shape", 1, "1a"},
		{"1a", overtyped(4, 21, "."), "shape", 4, "1a"},
		{"1a", func(lines []string) { lines[11] = "" }, "shape", 0, "1a"},
		{"1a", squareSet(4, 0, "0"), "symbol", 10, "1a"},
		{"1a", squareSet(4, 0, "o"), "symbol", 10, "1a"},
		{"1a", squareSet(0, 0, " "), "symbol", 2, "1a"},
		{"1a", squareSet(0, 0, "\t"), "symbol", 2, "1a"},
		{"1a", squareSet(0, 1, "=~!"), "symbol", 2, "1a"},
		{"1a", squareSet(0, 1, "=.="), "symbol", 2, "1a"},
		{"1a", overtyped(1, 1, "- -"), "symbol", 1, "1a"},
		{"1a", overtyped(4, 0, "#"), "border-portcullis", 4, "1a"},
		{"1a", squareSet(0, 0, "@"), "gear", 0, "1a"},
		{"1a", replaced("@", "."), "gear", 0, "1a"},
		{"1b", walledAllRound, "sealed", 0, "1b"},
		{"1a", replaced(".", "M"), "floor", 0, "1a"},
		{"57a", overtyped(6, 12, "|"), "bridge", 6, "57a"},
		{"51a", squareSet(1, 1, "."), "pentacle", 0, "51a"},
		{"58b", squareSet(0, 1, "T"), "pedestal", 0, "58b"},
		{"59a", squareSet(0, 1, "O"), "library", 0, "59a"},
		{"58b", squareSet(2, 3, "O"), "access", 8, "58b"},
		{"1b", replaced("id=1b", "id=1a"), "duplicate", 0, "1a"},
		{"1b", replaced("turn=ccw", "turn=cw"), "pair", 0, "1b"},
		{"1b", replaced("set=base", "set=other"), "pair", 0, "1b"},
	} {
		_, err := readText(redrawn(c.room, c.change))
		if got, wanted := faultOf(err), fmt.Sprintf("%s, line %d, room %v", c.code, headerLine(c.room)+c.line, c.named); got != wanted {
			t.Errorf("got %s (%v), want %s", got, err, wanted)
		}
	}
	if _, err := readText("; comments\n\n; only\n"); faultOf(err) != "empty, line 0, room <nil>" {
		t.Errorf("a file of comments gives %v", err)
	}
}

func TestTheHouseRoomsAddUpToTheirTotals(t *testing.T) { // ROOM-1, ROOM-2, ROOM-3, ROOM-13
	for set, wanted := range map[SetID]string{
		"base": "8 rooms, 113 walls, 13 portcullises, 103 openings, map[floor:178 gear:8 pit:14]",
		"dragons": "8 rooms, 100 walls, 11 portcullises, 103 openings, " +
			"map[crevasse:10 falling-rocks:4 floor:156 fountain:2 gear:8 mist:11 pentacle:4 pit:5]",
		"multi": "4 rooms, 59 walls, 7 portcullises, 56 openings, map[floor:89 gear:4 pit:7]",
		"elements": "8 rooms, 113 walls, 10 portcullises, 100 openings, " +
			"map[artifact:1 bridge:4 floor:149 gear:8 lava:9 library:2 pedestal:1 pit:6 stairs:6 water:14]",
	} {
		rooms, walls, gates, openings, squares := 0, 0, 0, 0, map[string]int{}
		for _, r := range housePool().rooms {
			if r.set != set {
				continue
			}
			rooms, walls, gates = rooms+1, walls+bits.OnesCount64(uint64(r.walls&^border)), gates+len(r.gates.list())
			openings += len((border &^ r.walls).list())
			for _, terrain := range r.terrain {
				squares[strings.TrimPrefix(strings.TrimPrefix(terrain.String(), "water-"), "lava-")]++
			}
			if published := set == "base"; (r.standing == Published) != published || (r.pair < 51) != published {
				t.Errorf("the room %s is %s, in pair %d", r.id, r.standing, r.pair)
			}
		}
		if got := fmt.Sprintf("%d rooms, %d walls, %d portcullises, %d openings, %v", rooms,
			walls, gates, openings, squares); got != wanted {
			t.Errorf("%s has %s, want %s", set, got, wanted)
		}
	}
}

func TestLibrariesTakeTurnsToGiveASquareForAScroll(t *testing.T) { // ROOM-14
	for wanted, libraries := range map[string][]Cell{
		`["1,2","2,1"]`: {cellAt(2, 2)},
		`["0,1","3,4"]`: {cellAt(0, 0), cellAt(4, 4)},
		`["0,1","0,3"]`: {cellAt(0, 0), cellAt(0, 2), cellAt(4, 4)},
		`["0,2","1,1"]`: {cellAt(0, 0), cellAt(0, 1), cellAt(1, 0)}, // the first has no floor beside it
	} {
		r := openBoard(2, game.Options{}).roomIn(firstSlot)
		for _, c := range libraries {
			r.terrain[c] = Library
		}
		r.derive()
		if got := string(must(json.Marshal(r.scrollCells))); got != wanted {
			t.Errorf("libraries on %v deal to %s, want %s", libraries, got, wanted)
		}
	}
}

func sameRoom(a, b room) bool {
	a.source = b.source
	return fmt.Sprint(a) == fmt.Sprint(b)
}

func TestARoomFileIsReadAsAnyEditorSavesIt(t *testing.T) { // ROOM-7, ROOM-8
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + roomData,
		"CRLF":              strings.ReplaceAll(roomData, "\n", "\r\n"),
		"trailing spaces":   strings.ReplaceAll(roomData, "\n", "     \n"),
		"no last line end":  strings.TrimSpace(roomData),
		"capital headers":   strings.ReplaceAll(roomData, "room id=", "ROOM  Id="),
	} {
		if b, err := readText(text); err != nil || !slices.EqualFunc(b.rooms, housePool().rooms, sameRoom) {
			t.Errorf("with %s the rooms differ: %v", name, err)
		}
	}
}

// ownPair is an owner's copy of the first pair, which claims to be published.
func ownPair(number int, set string) string {
	lines := strings.Split(roomData, "\n")[headerLine("1a")-1 : headerLine("2a")-1]
	return strings.NewReplacer("id=1", fmt.Sprint("id=", number), "pair=1", fmt.Sprint("pair=", number), "set=base", "set="+set).
		Replace(strings.Join(lines, "\n")) + "\n"
}

func startWith(rooms string, texts ...string) (game.Match, error) {
	setup := game.Setup{Game: "twister", Players: 2, Options: game.Options{optionRooms: rooms, optionSetup: "quick"}}
	for i, text := range texts {
		setup.Content = append(setup.Content, game.File{Name: fmt.Sprint("mine-", i), Text: text})
	}
	return game.Library{Definition()}.Start(setup, game.Seed{})
}

func TestAnOwnersSetIsDealtAndSavedWithThePosition(t *testing.T) { // TWI-13, ROOM-8
	match := must(startWith("mine", ownPair(5, "mine"), ownPair(6, "mine")))
	g := &fixture{State: match.State.(*State), t: t}
	g.want("the pairs", g.pairsDealt(), "[5 6 55 56]").want("the standing", g.pool.room(g.pool.findRoom("5a")).standing, Owned)

	var position game.Position
	if err := json.Unmarshal(must(json.Marshal(match.Position())), &position); err != nil {
		t.Fatal(err)
	}
	position.Content[0].Text = redrawn("55a", replaced("O", "C")) // the house rooms as they once were
	loaded := must(game.Library{Definition()}.Load(position)).State.(*State)
	g.want("the loaded position", loaded.Save(), g.Save()).
		want("its copy of 55a has crevasses", loaded.pool.room(loaded.pool.findRoom("55a")).cellsOf(Crevasse) != 0, true)
	if _, err := (game.Library{Definition()}).Load(*match.StepPosition()); err == nil {
		t.Error("the position loads without its rooms")
	}
}

func TestAnOwnersFilesAreRefusedWithTheReason(t *testing.T) { // ROOM-12
	mine, many := ownPair(5, "mine"), ""
	for number := range maxPairs {
		many += ownPair(100+number, "mine")
	}
	padded := func(size int) string { return mine + strings.Repeat(";", size-len(mine)) }
	for wanted, texts := range map[string][]string{
		`"mine-0", line 1: room 1a: that id is already taken`:        {ownPair(1, "mine")},
		`"mine-1", line 1: room 5a: that id is already taken`:        {mine, mine},
		`"mine-1", line 1: room x5a: the pair number 5 is already`:   {mine, strings.ReplaceAll(mine, "id=", "id=x")},
		`"mine-0", line 1: room 5a: the pair 5 must be exactly two`:  {strings.Split(mine, "room id=5b")[0]},
		`"mine-0", line 1: room 5a: a set cannot be called "random"`: {ownPair(5, "random")},
		"at most 95 pairs":          {many},
		"at most 8 files and 64 KB": {padded(game.MaxOwnSize + 1)},
		"at most 8 files":           slices.Repeat([]string{mine}, game.MaxOwnFiles+1),
		`rooms cannot be "mine"`:    {ownPair(5, "yours")},
	} {
		if _, err := startWith("mine", texts...); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, want %q", err, wanted)
		}
	}
	if _, err := startWith("mine", padded(game.MaxOwnSize)); err != nil {
		t.Errorf("a file of exactly 64 KB: %v", err)
	}
}

// FuzzRooms checks that a file is refused with a line of its own, or gives rooms that can be played in.
func FuzzRooms(f *testing.F) {
	f.Add(ownPair(5, "mine"))
	for _, pair := range []string{"51", "57", "58", "59"} {
		text := strings.Join(strings.Split(roomData, "\n")[headerLine(pair+"a")-1:][:2*drawingLines+3], "\n")
		f.Add(strings.ReplaceAll(text, "="+pair, "=7"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := readText(text)
		if err != nil {
			if why, ok := errors.AsType[*game.Error](err); !ok || why.Args["line"].(int) > len(text) {
				t.Fatalf("the refusal names no line of the file: %v", err)
			}
			return
		}
		s := openBoard(2, game.Options{})
		for _, r := range b.rooms {
			*s.roomIn(firstSlot), s.tiles[firstSlot].turns = r, Quarters(r.pair%4)
			s.rebuildSlot(firstSlot)
			if s.action.chosen, s.placing = move(moveOf(inRoom, firstSlot)),
				Rope.of(Yellow).asPile(); len(s.placements(nil))-len(r.scrollCells) < maxPile {
				t.Fatalf("the room %s has no space for its tokens", r.id)
			}
		}
	})
}

func TestTheSetsOnOfferAreThoseOfTheHouseRooms(t *testing.T) {
	if sets := housePool().sets(); !slices.Equal(houseSets, sets) {
		t.Errorf("houseSets is %v, and rooms.txt has %v", houseSets, sets)
	}
}
