package twister

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
	"tablee/internal/record"
)

// ambush uses every kind of line.
const ambush = `scenario: ambush
name: Ambush #2
name fr: L’Embûche
players: 2
target: 3
first: yellow
room a1: 59a face up
room b1: 58b turns 1 face up
room c1: 2a turns 3
room d1: 3a shuffled
room a2: none
room b2: none
room c2: 51a face up
room d2: 4a shuffled
army blue: thief, paladin, goblin, troll, wizard, cleric, rope, rope, sword
army yellow: red-dragon, warrior, treasure
handicap blue: combat 6 3, action 5, jump 2
place blue paladin, rope, sword: 0,2
place blue troll: c1
place yellow red-dragon: 15,10
`

func scenarioSetup(text string, options ...string) game.Setup {
	asked := game.Setup{Game: "twister", Players: 2, Options: game.Options{}, Content: game.Content{{Name: "mine.txt", Text: text}}}
	for _, option := range options {
		id, value, _ := strings.Cut(option, "=")
		asked.Options[game.OptionID(id)] = value
	}
	return asked
}

func begin(asked game.Setup, seed game.SeedNumber) (game.Match, error) {
	return game.Library{Definition()}.Start(asked, seed.Seed())
}

func begun(t *testing.T, text string, options ...string) *fixture {
	t.Helper()
	match, err := begin(scenarioSetup(text, options...), 1)
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{State: match.State.(*State), t: t}
}

func TestAScenarioLaysOutWhatItSays(t *testing.T) { // SCN-3 to SCN-8
	g := begun(t, ambush)
	v := g.View(game.Spectator).(View)
	g.want("the name", v.Scenario.Name, game.Label{En: "Ambush #2", Fr: "L’Embûche"}).
		want("ours", v.Scenario.House, false).want("the target", v.Target, Points(3))
	g.want("slots", len(v.Slots), 6).want("face up", g.faceUp, slotNamed("a1").bit()|slotNamed("b1").bit()|slotNamed("c2").bit())
	g.want("b1's turns", g.tiles[slotNamed("b1")].turns, Quarters(1)).want("c1's room", g.roomIn(slotNamed("c1")).id, RoomID("2a"))
	g.want("the library's scrolls", len(v.Slots[0].Scrolls), 2).want("the pedestal's potion", v.Slots[1].Potion, true)
	g.want("the Paladin's square", g.pileAt(squareNamed("0,2")), pileNamed("blue-paladin blue-rope blue-sword"))
	g.want("what c1 hides", g.tiles[slotNamed("c1")].hidden, pileNamed("blue-troll")).
		want("what is shown of c1", v.Slots[2].Room == nil, true)
	g.want("Blue's cards", fmt.Sprint(v.Players[Blue].ActionCards, v.Players[Blue].CombatCards, v.Players[Blue].Jumps),
		"[2 3 4] [0 1 2 2 3 4 5] 1")
	g.want("Blue's free dots", len(v.Players[Blue].Dots), 1).want("Blue's line", len(v.Players[Blue].Line), 5).
		want("Yellow's dots", len(v.Players[Yellow].Dots), 1)

	g = g.by(Blue, "start thief").by(Yellow, "start warrior").playAny(HideToken).sound()
	g.want("the first player", g.Turn(), game.Turn{Number: 1, Seat: Yellow}).
		want("the Thief's square", g.at(Thief.of(Blue)), squareNamed("0,4"))
}

func TestAHandicapLastsTheWholeGame(t *testing.T) { // SCN-7
	g := begun(t, ambush, "setup=quick")
	for g.turn < 16 {
		for _, m := range g.Moves(g.active, nil) {
			g.want("Blue playing the 5", g.active == Blue && g.Name(m) == "card 5", false)
		}
		g = g.play(g.Name(g.Moves(g.active, nil)[0])).play("end")
	}
}

func TestASeatWhoseSmallArmyIsGonePassesUnasked(t *testing.T) { // SCN-5, TWI-83
	g := begun(t, ambush, "setup=quick")
	g.want("Yellow having characters", g.hasCharacters(Yellow), true)
	g.retire(RedDragon.of(Yellow), Dead)
	g.retire(Warrior.of(Yellow), Dead)
	g.want("Yellow having characters", g.hasCharacters(Yellow), false)
}

func TestOnlyShuffledRoomsChangeFromDealToDeal(t *testing.T) { // SCN-4
	seen := map[Slot]map[tile]bool{}
	for seed := range game.SeedNumber(64) {
		s := must(begin(scenarioSetup(ambush), seed)).State.(*State)
		for _, slot := range []Slot{slotNamed("c1"), slotNamed("d1")} {
			if seen[slot] == nil {
				seen[slot] = map[tile]bool{}
			}
			seen[slot][s.tiles[slot]] = true
		}
	}
	if fixed, shuffled := len(seen[slotNamed("c1")]), len(seen[slotNamed("d1")]); fixed != 1 || shuffled != 2*4 {
		t.Errorf("c1 lay in %d ways, and d1 in %d", fixed, shuffled)
	}
}

func TestBotsDoNotKnowWhatAScenarioPutsFaceDown(t *testing.T) { // SCN-9
	c1 := slotNamed("c1")
	begun(t, strings.Replace(ambush, "place blue troll: c1", "place yellow treasure: c1", 1), "setup=quick").
		varies("a face-down room", true, func(s *State) any { return s.tiles[c1].room }).
		varies("a face-up room", false, func(s *State) any { return s.tiles[firstSlot].room })
	hidden := begun(t, ambush)
	if gametest.Varies(hidden.State, Yellow, func(s game.State) any { return s.(*State).tiles[c1].hidden }) != nil {
		t.Error("Yellow knows which of Blue's tokens lies in c1")
	}
}

func TestAScenarioKeepsTheContractAndItsRecordStandsAlone(t *testing.T) {
	for seed, setup := range []string{"setup=secret", "setup=quick"} {
		referee, err := gametest.PlaySampled(Definition(), scenarioSetup(ambush, setup), game.SeedNumber(seed), 1+40*seed, nil)
		if err != nil {
			t.Fatal(err)
		}
		rec := referee.Record()
		rec.Steps, rec.Result = rec.Steps[:min(30, len(rec.Steps)-1)], nil
		parsed, err := record.Parse(bytes.NewReader(must(json.Marshal(rec))))
		if err != nil || parsed.Verify(game.Library{Definition()}) != nil {
			t.Errorf("the record does not verify: %v", err)
		}
	}
}

func TestAPositionKeepsItsOwnCopyOfOurScenario(t *testing.T) {
	position := must(begin(game.Setup{Game: "twister", Players: 2, Options: game.Options{optionScenario: "duel"}}, 1)).Position()
	position.Content = slices.Clone(position.Content)
	position.Content[1].Text = strings.Replace(position.Content[1].Text, "target: 3", "target: 2", 1)
	v := must(game.Library{Definition()}.Load(position)).State.View(Blue).(View)
	if v.Target != 2 || !v.Scenario.House || v.Decision != PlayCard ||
		slices.ContainsFunc(v.Slots, func(s SlotView) bool { return !s.FaceUp }) {
		t.Errorf("got %+v", v)
	}
}

func TestAPositionThatLeavesItsScenarioIsRefused(t *testing.T) {
	position := must(begin(scenarioSetup(ambush), 1)).Position()
	for _, c := range [][3]string{
		{`"room":"2a"`, `"room":"2b"`, "none of the scenario's"},
		{`"jumps":1`, `"jumps":3`, "Jump cards"},
		{`"action_cards":[2,3,4]`, `"action_cards":[2,3,4,5]`, "Action cards"},
		{`"blue-goblin"`, `"blue-golem"`, "appears 0 times"},
		{`"decision":"starters"`, `"decision":"army"`, "rooms are dealt only"},
	} {
		changed := position
		changed.State = []byte(strings.Replace(string(position.State), c[0], c[1], 1))
		if _, err := (game.Library{Definition()}).Load(changed); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAScenarioSettlesSomeOptions(t *testing.T) { // SCN-10
	three := scenarioSetup(ambush)
	three.Players = 3
	for want, asked := range map[string]game.Setup{
		"settles the option army":   scenarioSetup(ambush, "army=free"),
		"settles the option target": scenarioSetup(ambush, "target=7"),
		"is for 2 players, not 3":   three,
		"brawl, ambush":             scenarioSetup(ambush, "scenario=other"),
	} {
		if _, err := begin(asked, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	g := begun(t, ambush, "scenario=none")
	g.want("a scenario declined", g.scenario == nil, true)
}

func TestAFaultyScenarioIsRefusedWithItsLine(t *testing.T) { // SCN-11
	for _, c := range []struct {
		old, new string
		line     int
		fault    game.Code
		says     string
	}{
		{"target: 3", "targte: 3", 5, "keyword", `did you mean "target"`},
		{"scenario: ambush\n", "", 0, "missing", "scenario"},
		{"ambush", "Two words", 1, "scenario-id", ""},
		{"ambush", "none", 1, "scenario-taken", ""},
		{"Ambush #2", strings.Repeat("é", 61), 2, "too-long", "60"},
		{"players: 2", "players: 5", 4, "players", ""},
		{"target: 3", "target: 0", 5, "target", ""},
		{"target: 3", "target: 20", 5, "out-of-reach", "at most 12 points"},
		{"first: yellow", "first: red", 6, "colour", "blue, yellow"},
		{"first: yellow", "target: 4", 6, "repeated", "line 5"},
		{"a1: 59a face up", "a1", 7, "room-line", ""},
		{"a1: 59a", "a3: 59a", 7, "slot", ""},
		{"a1: 59a", "a1: 99z", 7, "room-unknown", ""},
		{"c1: 2a", "c1: 59a", 9, "room-twice", ""},
		{"turns 3", "turns 4", 9, "room-word", ""},
		{"turns 3", "turns -1", 9, "room-word", ""},
		{"room a2: none\n", "", 0, "room-missing", "a2"},
		{"a1: 59a face up", "a1: none", 0, "line-alone", "blue"},
		{"b1: 58b turns 1 face up", "b1: none", 9, "cut-off", "c1"},
		{"goblin", "goblim", 15, "kind", `did you mean "goblin"`},
		{"goblin", "thief", 15, "kind-twice", ""},
		{"red-dragon, warrior, treasure", "treasure", 16, "army-size", ""},
		{"army yellow: red-dragon, warrior, treasure\n", "", 0, "army-missing", "yellow"},
		{"combat 6 3", "combat 6 6", 17, "handicap", ""},
		{"combat 6 3", "combat 0", 17, "handicap", ""},
		{"action 5", "action 4", 17, "handicap", ""},
		{"jump 2", "jump 4", 17, "handicap", ""},
		{"jump 2", "jump", 17, "handicap", ""},
		{"jump 2", "jupm 2", 17, "card", `"jump"`},
		{"troll: c1", "troll", 19, "place-line", ""},
		{"blue troll: c1", "blue golem: c1", 19, "not-in-army", ""},
		{"troll: c1", "troll: a1", 19, "not-face-down", ""},
		{"troll: c1", "troll, thief, goblin, wizard, cleric: c1", 19, "room-full", ""},
		{"troll: c1", "troll: 12,2", 19, "square", ""},
		{"troll: c1", "troll: 0,7", 19, "square", ""}, // along an empty slot
		{"troll: c1", "troll: 40,2", 19, "square", ""},
		{"troll: c1", "troll: 21,2", 19, "square-unfit", "line"},
		{"troll: c1", "troll: 1,1", 19, "square-unfit", "library"},
		{"troll: c1", "troll: 2,1", 19, "square-unfit", ""}, // under a scroll
		{"troll: c1", "troll: 4,3", 19, "square-unfit", "pit"},
		{"troll: c1", "troll: 8,3", 19, "square-unfit", "bridge"},
		{"troll: c1", "troll: 12,7", 19, "square-unfit", "pentacle"},
		{"troll: c1", "troll: 0,2", 19, "square-full", ""},
		{"place yellow", strings.Repeat("\n", maxScenarioSize), 0, "scenario-size", "8 KB"},
	} {
		_, err := begin(scenarioSetup(strings.Replace(ambush, c.old, c.new, 1)), 1)
		refusal, _ := errors.AsType[*game.Error](err)
		if refusal == nil || refusal.Args["line"] != c.line || refusal.Args["fault"] != c.fault || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40q: got %v, want %s on line %d with %q", c.new, err, c.fault, c.line, c.says)
		}
	}
	allUp := strings.NewReplacer("shuffled", "face up", "turns 3", "face up", "place blue troll: c1", "").Replace(ambush)
	if _, err := begin(scenarioSetup(allUp), 1); err == nil || !strings.Contains(err.Error(), "6 tokens have neither") {
		t.Errorf("with no face-down room: %v", err)
	}
}

func sheetOf(t *testing.T, text string) ScenarioSheet {
	t.Helper()
	inventory, err := inventory(game.Content{{Name: "mine.txt", Text: text}})
	if err != nil {
		t.Fatal(err)
	}
	return inventory.(Inventory).Scenarios[len(houseScenarioIDs)]
}

func TestAScenarioReadsTheSameHoweverItIsTyped(t *testing.T) { // SCN-2
	lines := strings.Split(ambush, "\n")
	slices.Reverse(lines)
	french := strings.NewReplacer("scenario:", "Scénario :", "name fr:", "Nom FR :", "players",
		"Joueurs", "target", "Objectif", "first", "Premier", "room", "Salle",
		"army", "Armée", "blue", "bleue", "yellow", "jaune", "face up", "face visible", "shuffled",
		"mélangée", "turns 3", "270", "none", "aucune",
		"thief", "Voleuse", "red-dragon", "Dragon Rouge", "sword", "Épée", "jump", "sauts")
	for name, text := range map[string]string{
		"Windows":   "\ufeff" + strings.ReplaceAll(ambush, "\n", " \r\n\r\n"),
		"reversed":  strings.Join(lines, "\n"),
		"French":    french.Replace(ambush),
		"comments":  "# mine\n; too\n" + strings.ReplaceAll(ambush, "face up", "FACE-UP # why"),
		"no commas": strings.NewReplacer(", ", " ", ": ", "\t").Replace(strings.Replace(ambush, "name fr: ", "name fr:", 1)),
	} {
		if got, want := sheetOf(t, text), sheetOf(t, ambush); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

// boxedPairs is the base rooms over and over, numbered from 101, one pair for each set named.
func boxedPairs(sets ...string) game.File {
	drawing := strings.Join(strings.Split(roomData, "\n")[10:10+drawingLines], "\n")
	var text strings.Builder
	for i, set := range sets {
		fmt.Fprintf(&text, "room id=%[1]da pair=%[1]d turn=cw set=%s standing=U\n%s\n"+
			"room id=%[1]db pair=%[1]d turn=ccw set=%[2]s standing=U\n%s\n", 101+i, set, drawing)
	}
	return game.File{Name: "rooms.txt", Text: text.String(), Box: game.HostsBox}
}

func TestABoxsRoomsComeBeforeOurs(t *testing.T) { // ROOM-15
	dragons := []string{"dragons", "dragons", "dragons", "dragons"}
	for _, c := range []struct {
		players int
		options string
		sets    []string
		dealt   []PairNumber // among others; none means that the box is left shut
	}{
		{2, "", []string{"mine"}, []PairNumber{101}},
		{2, "", dragons, nil},
		{2, "", []string{"multi"}, nil},
		{2, "rooms=base", []string{"mine"}, nil},
		{2, "scenario=duel", []string{"mine"}, nil},
		{2, "army=dragons", dragons[:1], []PairNumber{101}},
		{2, "rooms=dragons", dragons, []PairNumber{101, 102, 103, 104}},
		{4, "army=dragons", dragons, []PairNumber{101, 102, 103, 104, 55, 56}},
		{3, "", []string{"multi", "multi"}, []PairNumber{1, 2, 3, 4, 101, 102}},
	} {
		setup := setupOf(c.players, c.options)
		setup.Content = filesForSetup(setup, game.Content{boxedPairs(c.sets...)})
		dealt := (&fixture{State: must(begin(setup, 1)).State.(*State)}).pairsDealt()
		if (len(setup.Content) == 0) != (c.dealt == nil) ||
			slices.ContainsFunc(c.dealt, func(p PairNumber) bool { return !slices.Contains(dealt, p) }) {
			t.Errorf("%+v: took %d files, and dealt %v", c, len(setup.Content), dealt)
		}
	}
}

func TestABoxGivesAScenarioWithTheRoomsThatItUses(t *testing.T) {
	drawn := strings.NewReplacer("ambush", "drawn", "2a turns", "101a turns").Replace(ambush)
	boxed := game.Content{
		boxedPairs("mine"), {Name: "a.txt", Text: ambush, Box: game.HostsBox}, {Name: "b.txt", Text: drawn, Box: game.HostsBox},
	}
	for option, want := range map[string]game.Content{
		"scenario=ambush": boxed[1:2], "scenario=drawn": {boxed[0], boxed[2]}, "": boxed[:1],
	} {
		if got := filesForSetup(setupOf(2, option), boxed); !slices.Equal(got, want) {
			t.Errorf("%q takes %d files, want %d", option, len(got), len(want))
		}
	}
	if _, err := inventory(game.Content{{Name: "a.txt", Text: strings.Replace(ambush, "ambush", "duel", 1)}}); err == nil {
		t.Error("a box's scenario took the id of one of ours")
	}
}

// opens checks that a scenario, if it is accepted, can be set up both ways and begun: each position is sound, saved and dealt anew.
func opens(text string) (accepted bool, err error) {
	file := game.File{Name: "mine.txt", Text: text}
	sc, err := readScenario(file, housePool(), nil)
	if refusal, refused := errors.AsType[*game.Error](err); refused && refusal.Args["line"].(int) <= len(text) {
		return false, nil
	}
	if err != nil || !isScenario(file) || houseContent[string(sc.id)] != nil {
		return false, err
	}
	for _, setup := range []string{"setup=secret", "setup=quick"} {
		asked := scenarioSetup(text, setup)
		asked.Players = int(sc.players)
		match, err := begin(asked, 1)
		if err == nil {
			_, err = game.Library{Definition()}.Load(match.Position())
		}
		if err != nil {
			return true, err
		}
		for s, rng := match.State.(*State), gamekit.NewRand(game.Seed{}); s.turn < 4 && s.decision != Over; {
			seat := gamekit.Pick(&rng, s.ToAct().List())
			s.Resample(seat, rng.Seed())
			s.Apply(seat, gamekit.Pick(&rng, s.Moves(seat, nil)), nil)
			if err := s.Check(); err != nil {
				return true, err
			}
		}
	}
	return true, nil
}

func anyScenario(rng *gamekit.Rand) string {
	players := minPlayers + rng.IntN(maxPlayers-minPlayers+1)
	text, rooms := fmt.Sprintf("scenario: any\nplayers: %d\ntarget: 1\n", players), slices.Clone(housePool().rooms)
	gamekit.Shuffle(rng, rooms)
	for slot := range layouts[players].slots.all() {
		lying := fmt.Sprint(rooms[slot].id, " ", rng.IntN(4), " ", gamekit.Pick(rng, []string{"up", "down", "shuffled"}))
		text += fmt.Sprintf("room %s: %s\n", slot, gamekit.Pick(rng, []string{lying, lying, lying, lying, lying, "none"}))
	}
	for seat := range players {
		army := slices.Clone(gamekit.Pick(rng, armies).kinds[rng.IntN(charactersInArmy) : charactersInArmy+rng.IntN(objectsInArmy)])
		text += fmt.Sprintf("army %s: %v\n", colours[seat], army)
		places := []any{gamekit.Pick(rng, layouts[players].dots[seat]), Slot(1 + rng.IntN(8)), squareAt(6+rng.IntN(10), 1+rng.IntN(10))}
		if rng.IntN(2) == 0 {
			text += fmt.Sprintf("place %s %s: %s\n", colours[seat], gamekit.Pick(rng, army), gamekit.Pick(rng, places))
		}
	}
	return text
}

func TestAnyScenarioThatIsAcceptedCanBeBegun(t *testing.T) { // SCN-8
	rng := gamekit.NewRand(game.Seed{})
	for begun := 0; begun < 60; {
		text := anyScenario(&rng)
		accepted, err := opens(text)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if accepted {
			begun++
		}
	}
}

// FuzzScenario checks that a scenario is refused with a line of its file, or else can be begun.
func FuzzScenario(f *testing.F) {
	f.Add(ambush)
	for _, id := range houseScenarioIDs {
		f.Add(strings.Replace(houseContent[id][1].Text, "scenario: ", "scenario: my-", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := opens(text); err != nil {
			t.Fatal(err)
		}
	})
}
