// Package twister is the rules of Dungeon Twister, for two to four players. Each
// leads eight characters through a labyrinth of rooms that turn, and scores by
// killing enemies and by walking out through an opponent's starting line.
//
// Rule ids such as TWI-40 refer to docs/rules/twister.md, and those such as
// ROOM-12 to docs/rules/twister-rooms.md.
package twister

import (
	"slices"
	"strconv"

	"tablee/internal/game"
)

const (
	optionArmy        game.OptionID = "army"
	optionRooms       game.OptionID = "rooms"
	optionSetup       game.OptionID = "setup"
	optionRamp        game.OptionID = "ramp"
	optionWoundedCard game.OptionID = "wounded-card"
	optionFinishTurn  game.OptionID = "finish-turn"
	optionTarget      game.OptionID = "target"

	minPlayers = 2
	maxPlayers = 4

	charactersInArmy = 8 // TWI-2
	objectsInArmy    = 6
	scrollsInLibrary = 2  // TWI-151
	idleRounds       = 12 // TWI-82
)

// The ways of choosing rooms, beside naming a set (TWI-13).
const (
	presetRooms = "preset"
	randomRooms = "random"
	pickedRooms = "picked"
)

// Game is Dungeon Twister.
type Game struct{}

// Info implements [game.Game] (TWI-3).
func (Game) Info() game.Info {
	// Each kind of progress can happen only so often: rooms, characters, Jump and Combat cards (TWI-82).
	const mostProgress, longestTurn = 12 + maxPlayers*(charactersInArmy+2+jumpCards+8), 1000
	choice := func(id game.OptionID, values ...string) game.Option {
		return game.Option{ID: id, Values: values, Default: values[0]}
	}
	var armyIDs []string
	for _, a := range armies {
		armyIDs = append(armyIDs, string(a.id))
	}
	rooms := choice(optionRooms, roomChoices(houseBox())...)
	rooms.Open = true
	return game.Info{
		ID: "twister", Name: "Dungeon Twister", MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: []game.Option{
			choice(optionArmy, append(armyIDs, string(freeArmies))...), rooms, choice(optionSetup, "secret", "quick"), choice(optionRamp, "on", "off"),
			game.Switch(optionWoundedCard), game.Switch(optionFinishTurn), choice(optionTarget, "auto", "5", "6", "7", "8"),
		},
		Version: 1, MaxMoves: (mostProgress + 1) * idleRounds * maxPlayers * longestTurn,
	}
}

func roomChoices(b *box) []string {
	return append([]string{presetRooms, randomRooms, pickedRooms}, b.sets()...)
}

// Shapes implements [game.Game].
func (Game) Shapes() game.Shapes {
	return game.Shapes{View: View{}, Detail: Detail{}, Catalog: Catalog{}, Events: allEvents}
}

// terms is all that was agreed before the game. States share it, and never change it.
type terms struct {
	*layout
	box     *box
	players game.Seat
	// army is nil with free armies.
	army *army
	// picks is how many pairs each player names, if any do.
	picks int
	// pairTiers lists pairs in order of preference: rooms are drawn at random
	// from each tier, until there are enough.
	pairTiers   [][]pairIndex
	quick       bool
	ramp        bool
	woundedCard bool
	finishTurn  bool
	target      Points
}

func agree(setup game.Setup) (*terms, error) {
	b, err := openBox(setup.Content)
	if err != nil {
		return nil, err
	}
	options := setup.Options
	t := &terms{
		layout: layouts[setup.Players], box: b, players: game.Seat(setup.Players), quick: options[optionSetup] == "quick",
		ramp: options.On(optionRamp), woundedCard: options.On(optionWoundedCard), finishTurn: options.On(optionFinishTurn),
		target: Points(min(3+setup.Players, 6)),
	}
	if raised, err := strconv.Atoi(options[optionTarget]); err == nil {
		if Points(raised) < t.target {
			return nil, game.Errorf("option-value", "with %d players the target is at least %d", setup.Players, t.target).Citing("TWI-3")
		}
		t.target = Points(raised)
	}
	if i := slices.IndexFunc(armies, func(a army) bool { return string(a.id) == options[optionArmy] }); i >= 0 {
		t.army = &armies[i]
	}
	return t, t.chooseRooms(options[optionRooms])
}

// chooseRooms applies the option (TWI-13).
func (t *terms) chooseRooms(way string) error {
	b := t.box
	where := func(wanted func(*room) bool) (pairs []pairIndex) {
		for p := pairIndex(1); p <= b.lastPair(); p++ {
			if wanted(b.room(p.first())) {
				pairs = append(pairs, p)
			}
		}
		return pairs
	}
	inSet := func(id SetID) []pairIndex { return where(func(r *room) bool { return r.set == id }) }
	numbered := func(numbers []PairNumber) []pairIndex {
		return where(func(r *room) bool { return slices.Contains(numbers, r.pair) })
	}
	switch {
	case !slices.Contains(roomChoices(b), way):
		return game.Errorf("option-value", "the option %s cannot be %s", optionRooms, game.Quote(way)).Among(roomChoices(b))
	case int(b.lastPair()) < t.pairs:
		return game.Errorf("bad-content", "the game needs %d pairs of rooms, and has %d", t.pairs, b.lastPair())
	case way == pickedRooms || way == presetRooms && t.army == nil:
		t.picks = t.pairs / int(t.players)
	case way == presetRooms:
		t.pairTiers = append(t.pairTiers, numbered(t.army.pairs), numbered(t.army.extraPairs))
	case way != randomRooms:
		t.pairTiers = append(t.pairTiers, inSet(SetID(way)), inSet("multi"))
	}
	t.pairTiers = append(t.pairTiers, where(func(*room) bool { return true }))
	return nil
}

// New implements [game.Game] (TWI-10).
func (Game) New(setup game.Setup, seed game.Seed) (game.State, error) {
	t, err := agree(setup)
	if err != nil {
		return nil, err
	}
	s := emptyTable(t)
	s.rng = game.NewRand(seed)
	for kind := RepulsionRing; kind <= lastKind; kind++ {
		if kind.of(neutral).isNeutralScroll() {
			s.scrolls.Push(kind.of(neutral))
		}
	}
	s.scrolls.Shuffle(&s.rng)
	s.beginSetUp()
	return s, nil
}
