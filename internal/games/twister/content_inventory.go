package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Inventory is every room and scenario, ours and an owner's, with what an editor needs to know.
type Inventory struct {
	Rooms         []RoomEntry     `json:"rooms" doc:"Twins side by side, by pair number."`
	Scenarios     []ScenarioSheet `json:"scenarios"`
	Boards        []BoardPlan     `json:"boards"`
	Hand          Handicap        `json:"hand" doc:"All the cards that a handicap may give up."`
	HighestTarget Points          `json:"highest_target"`
	LongestName   int             `json:"longest_name"`
	LongestNote   int             `json:"longest_note"`
}

// RoomEntry is a room, and where an owner's is written.
type RoomEntry struct {
	Room RoomView `json:"room"`
	File string   `json:"file,omitempty"`
	Line int      `json:"line,omitempty" doc:"Of its header."`
}

// BoardPlan is the empty board for a number of players.
type BoardPlan struct {
	Players int        `json:"players"`
	Target  Points     `json:"target" doc:"The usual one."`
	Slots   []SlotPlan `json:"slots"`
	Lines   [][]Square `json:"lines"`
	Dots    [][]Square `json:"dots"`
}

// SlotPlan is a place for a room.
type SlotPlan struct {
	Slot   Slot   `json:"slot"`
	Corner Square `json:"corner"`
}

// ScenarioSheet is all that a scenario says.
type ScenarioSheet struct {
	About  ScenarioView `json:"about"`
	File   string       `json:"file"`
	Target Points       `json:"target"`
	First  game.Seat    `json:"first" doc:"-1 when the first player is drawn."`
	Rooms  []PlotSheet  `json:"rooms" doc:"An empty slot is left out."`
	Sides  []SideSheet  `json:"sides"`
	Placed []PlaceSheet `json:"placed"`
}

// PlotSheet is a room in a slot.
type PlotSheet struct {
	Slot  Slot     `json:"slot"`
	Room  RoomID   `json:"room"`
	Turns Quarters `json:"turns"`
	Lie   Lie      `json:"lie" enum:"up,down,shuffled"`
}

// SideSheet is what a scenario gives a seat.
type SideSheet struct {
	Army     []Kind   `json:"army"`
	Handicap Handicap `json:"handicap"`
}

// Handicap is the cards that a seat plays without.
type Handicap struct {
	Action []int      `json:"action"`
	Combat []Strength `json:"combat"`
	Jumps  int        `json:"jumps"`
}

// PlaceSheet is a token on a square, or else face down in a slot.
type PlaceSheet struct {
	Token  Token  `json:"token"`
	Square Square `json:"square,omitempty"`
	Slot   Slot   `json:"slot,omitempty"`
}

func inventory(boxed game.Content) (any, error) {
	rooms, own := splitContent(boxed)
	// Whichever scenario is chosen must fit in a game beside all the rooms.
	if len(rooms) >= game.MaxOwnFiles || rooms.Size() > game.MaxOwnSize-maxScenarioSize {
		return nil, rooms[len(rooms)-1].Fault(0, "rooms-size", "a box's rooms are at most %d files and %d KB in all",
			game.MaxOwnFiles-1, (game.MaxOwnSize-maxScenarioSize)>>10)
	}
	b, err := poolOf(rooms)
	if err != nil {
		return nil, err
	}
	var files game.Content
	for _, id := range houseScenarioIDs {
		files = append(files, houseContent[id][len(houseRooms):]...)
	}
	scenarios, err := readScenarios(append(files, own...), b)
	if err != nil {
		return nil, err
	}
	leastHand := hand{actionCards: 1 << lowestActionCard, combatCards: [len(allCombatCards)]uint8{1}}
	inventory := Inventory{Hand: leastHand.handicap(), HighestTarget: highestTarget, LongestName: longestName, LongestNote: longestNote}
	for i := range b.rooms {
		entry := RoomEntry{Room: roomView(&b.rooms[i], &tile{})}
		if source := b.rooms[i].source; !source.file.House {
			entry.File, entry.Line = source.file.Name, source.line
		}
		inventory.Rooms = append(inventory.Rooms, entry)
	}
	for _, sc := range scenarios {
		inventory.Scenarios = append(inventory.Scenarios, sc.sheet(b))
	}
	for players := minPlayers; players <= maxPlayers; players++ {
		inventory.Boards = append(inventory.Boards, boardPlan(players))
	}
	return inventory, nil
}

func boardPlan(players int) BoardPlan {
	l, plan := layouts[players], BoardPlan{Players: players, Target: usualTarget(players)}
	for slot := range l.slots.all() {
		plan.Slots = append(plan.Slots, SlotPlan{Slot: slot, Corner: slot.square(0)})
	}
	for seat := range players {
		plan.Lines, plan.Dots = append(plan.Lines, l.lines[seat].squares), append(plan.Dots, l.dots[seat])
	}
	return plan
}

func (sc *scenario) sheet(b *roomPool) ScenarioSheet {
	sheet := ScenarioSheet{About: *sc.view(), File: sc.file.Name, Target: sc.target, First: sc.first, Placed: []PlaceSheet{}}
	for slot := range sc.layout.slots.all() {
		p := sc.slotContents[slot]
		sheet.Rooms = append(sheet.Rooms, PlotSheet{Slot: slot, Room: b.room(p.room).id, Turns: p.turns, Lie: p.lie})
	}
	for seat := range sc.players {
		sheet.Sides = append(sheet.Sides, SideSheet{Army: sc.armies[seat], Handicap: sc.hands[seat].handicap()})
	}
	for _, p := range sc.placed {
		sheet.Placed = append(sheet.Placed, PlaceSheet{Token: p.token, Square: p.square, Slot: p.slot})
	}
	return sheet
}

func (h hand) handicap() Handicap {
	lacks := Handicap{
		Action: gamekit.ListOf(gamekit.Members[int](allActionCards &^ h.actionCards)),
		Combat: []Strength{}, Jumps: int(jumpCards - h.jumps),
	}
	for card, copies := range allCombatCards {
		lacks.Combat = append(lacks.Combat, slices.Repeat([]Strength{Strength(card)}, int(copies-h.combatCards[card]))...)
	}
	return lacks
}

// filesForSetup picks the scenario chosen, and the rooms if any of them could be dealt.
func filesForSetup(setup game.Setup, boxed game.Content) game.Content {
	rooms, scenarios := splitContent(boxed)
	scenarios = slices.DeleteFunc(scenarios, func(file game.File) bool {
		return string(scenarioIDOf(file)) != setup.Options[optionScenario]
	})
	setup.Content = slices.Concat(setup.Content, rooms, scenarios)
	if t, err := newConfig(setup); err == nil && !t.mayDealFromBox() {
		return scenarios
	}
	return append(rooms, scenarios...)
}

func (t *config) mayDealFromBox() bool {
	var reached pairList
	for _, tier := range t.pairTiers {
		for i, short := 0, reached.Len() < t.pairs; short && i < len(tier); i++ {
			reached.include(tier[i])
		}
	}
	for i := range t.pool.rooms {
		room := roomIndex(i + 1)
		if t.pool.room(room).isBoxed() && (slices.Contains(reached.List(), room.pair()) || t.scenario != nil && t.scenario.uses(room)) {
			return true
		}
	}
	return false
}

func captions(setup game.Setup) map[game.OptionID]game.Caption {
	t, err := configOf(setup)
	if err != nil || t.scenario == nil || t.scenario.file.House {
		return nil
	}
	return map[game.OptionID]game.Caption{optionScenario: {Name: t.scenario.name, Note: t.scenario.note}}
}
