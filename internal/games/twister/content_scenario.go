package twister

import (
	"embed"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// ScenarioID names a scenario, and is a value of the option.
type ScenarioID string

const noScenario = "none"

// Lie is how a room lies when a scenario begins (SCN-4).
type Lie string

// The ways of lying. Shuffled rooms are face down, and trade slots and orientations at random.
const (
	FaceUp   Lie = "up"
	FaceDown Lie = "down"
	Shuffled Lie = "shuffled"
)

// scenario is a set-up that was written down (SCN-1). Rule ids such as that refer to docs/rules/twister-scenarios.md.
type scenario struct {
	id         ScenarioID
	file       game.File
	name, note game.Label
	players    game.Seat
	target     Points
	// first is [game.Spectator] when the first player is drawn.
	first        game.Seat
	slotContents [lastSlot + 1]slotContent
	armies       [maxPlayers][]Kind
	hands        [maxPlayers]hand
	placed       []placement

	// What follows is worked out from the above.
	layout *layout
	faceUp slotSet
}

// slotContent is what a scenario puts in a slot. An empty slot has no room.
type slotContent struct {
	room  roomIndex
	turns Quarters
	lie   Lie
}

// placement is a token that starts on a square, or else face down in a slot.
type placement struct {
	token  Token
	square Square
	slot   Slot
	line   int
}

// hand is the cards that a seat starts with (TWI-1, SCN-7).
type hand struct {
	actionCards uint8 // bit n for the card of n AP
	combatCards [highestCombatCard + 1]uint8
	jumps       uint8
}

var fullHand = hand{allActionCards, allCombatCards, jumpCards}

//go:embed data/scenarios/*.txt
var scenarioData embed.FS

// houseScenarioIDs lists our own scenarios, in the order in which they are offered.
var houseScenarioIDs = []string{"duel", "dragon-hunt", "crossing", "brawl"}

// houseContent gives the house's files for each of its scenarios: the rooms, then the scenario.
var houseContent = func() map[string]game.Content {
	all := map[string]game.Content{}
	for _, id := range houseScenarioIDs {
		text, err := scenarioData.ReadFile("data/scenarios/" + id + ".txt")
		if err != nil {
			panic(err)
		}
		all[id] = append(slices.Clone(houseRooms), game.File{Name: id + ".txt", Text: string(text), House: true})
	}
	return all
}()

// splitContent tells files of rooms from scenarios.
func splitContent(content game.Content) (rooms, scenarios game.Content) {
	for _, file := range content {
		if file != houseRooms[0] && isScenario(file) {
			scenarios = append(scenarios, file)
		} else {
			rooms = append(rooms, file)
		}
	}
	return rooms, scenarios
}

// readScenarios reads files in order, and refuses them all at the first fault.
func readScenarios(files game.Content, b *roomPool) (read []*scenario, err error) {
	for _, file := range files {
		sc, err := readScenario(file, b, read)
		if err != nil {
			return nil, err
		}
		read = append(read, sc)
	}
	return read, nil
}

// impliedOptions picks the scenario of a file that was given for this game, since it is meant to be played.
func impliedOptions(own game.Content) game.Options {
	if id, _ := givenScenario(gamekit.KeyOf(own)); id != "" {
		return game.Options{optionScenario: string(id)}
	}
	return nil
}

var givenScenario = gamekit.Cached(func(own gamekit.ContentKey) (ScenarioID, error) {
	_, scenarios := splitContent(own.Content())
	for _, file := range scenarios {
		if id := scenarioIDOf(file); id != "" && file.Box == "" {
			return id, nil
		}
	}
	return "", nil
})

// useScenario makes a scenario the config of the game (SCN-10).
func (t *config) useScenario(options game.Options, known []*scenario) error {
	id := options[optionScenario]
	i := slices.IndexFunc(known, func(sc *scenario) bool { return string(sc.id) == id })
	if i < 0 {
		choices := append([]string{noScenario}, houseScenarioIDs...)
		for _, sc := range known {
			choices = append(choices, string(sc.id))
		}
		return game.Errorf("option-value", "the option %s cannot be %s", optionScenario, game.Quote(id)).Among(choices)
	}
	sc := known[i]
	if sc.players != t.players {
		return game.Errorf("player-count", "the scenario %s is for %d players, not %d", sc.id, sc.players, t.players)
	}
	for _, option := range info().Options {
		settled := option.ID == optionArmy || option.ID == optionRooms || option.ID == optionTarget
		if settled && options[option.ID] != option.Default {
			return game.Forbidden("inapplicable-option", "SCN-10", "the scenario %s settles the option %s", sc.id, option.ID)
		}
	}
	t.scenario, t.layout, t.target, t.army, t.hands = sc, sc.layout, sc.target, nil, sc.hands
	for seat := range t.players {
		t.characters[seat] = charactersAmong(sc.armies[seat])
	}
	return nil
}

func charactersAmong(kinds []Kind) (n int) {
	for _, kind := range kinds {
		if kind.isCharacter() {
			n++
		}
	}
	return n
}

func (sc *scenario) uses(room roomIndex) bool {
	return slices.ContainsFunc(sc.slotContents[:], func(p slotContent) bool { return p.room == room })
}

func (sc *scenario) view() *ScenarioView {
	if sc == nil {
		return nil
	}
	return &ScenarioView{ID: sc.id, Name: sc.name, Note: sc.note, House: sc.file.House}
}
