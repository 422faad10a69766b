package twister

import (
	"slices"
	"strconv"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// config is what a setup's options and content fix for the whole game. States share it, and never change it.
type config struct {
	*layout
	pool    *roomPool
	players game.Seat
	// scenario is nil in a game that has none.
	scenario *scenario
	// army is nil with free armies, and with a scenario.
	army *army
	// hands and characters give what each seat starts with.
	hands      [maxPlayers]hand
	characters [maxPlayers]int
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

var everyHandFull = [maxPlayers]hand{fullHand, fullHand, fullHand, fullHand}

func (t *config) hasFreeArmies() bool { return t.army == nil && t.scenario == nil }

func usualTarget(players int) Points { return Points(min(3+players, 6)) }

// setupKey is a checked setup in a form that can be the key of a cache.
type setupKey struct {
	players int
	options [len(allOptions)]string
	content gamekit.ContentKey
}

// configOf parses a setup's content once, however many of its positions are loaded.
func configOf(setup game.Setup) (*config, error) {
	key := setupKey{players: setup.Players, content: gamekit.KeyOf(setup.Content)}
	for i, id := range allOptions {
		key.options[i] = setup.Options[id]
	}
	return cachedConfig(key)
}

var cachedConfig = gamekit.Cached(func(key setupKey) (*config, error) {
	setup := game.Setup{Players: key.players, Options: game.Options{}, Content: key.content.Content()}
	for i, id := range allOptions {
		setup.Options[id] = key.options[i]
	}
	return newConfig(setup)
})

func newConfig(setup game.Setup) (*config, error) {
	rooms, scenarioFiles := splitContent(setup.Content.WithHouse(houseFiles(setup)))
	b, err := poolOf(rooms)
	if err != nil {
		return nil, err
	}
	scenarios, err := readScenarios(scenarioFiles, b)
	if err != nil {
		return nil, err
	}
	options := setup.Options
	t := &config{
		layout: layouts[setup.Players], pool: b, players: game.Seat(setup.Players), quick: options[optionSetup] == "quick",
		ramp: options.On(optionRamp), woundedCard: options.On(optionWoundedCard), finishTurn: options.On(optionFinishTurn),
		target: usualTarget(setup.Players), hands: everyHandFull,
	}
	if options[optionScenario] != noScenario {
		return t, t.useScenario(options, scenarios)
	}
	for seat := range t.players {
		t.characters[seat] = charactersInArmy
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

// extraSet makes up the number of rooms with three or four players.
const extraSet SetID = "multi"

func isOwnSet(id SetID) bool { return !slices.Contains(housePool().sets(), string(id)) }

// chooseRooms applies the option (TWI-13).
func (t *config) chooseRooms(way string) error {
	b := t.pool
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
	boxed := func(wanted func(SetID) bool) []pairIndex {
		return where(func(r *room) bool { return r.isBoxed() && wanted(r.set) })
	}
	boxedIn := func(id SetID) []pairIndex { return boxed(func(set SetID) bool { return set == id }) }
	switch {
	case !slices.Contains(roomChoices(b.sets()), way):
		return game.Errorf("option-value", "the option %s cannot be %s", optionRooms, game.Quote(way)).Among(roomChoices(b.sets()))
	case int(b.lastPair()) < t.pairs:
		return game.Errorf("bad-content", "the game needs %d pairs of rooms, and has %d", t.pairs, b.lastPair())
	case way == pickedRooms || way == presetRooms && t.army == nil:
		t.picks = t.pairs / int(t.players)
	case way == presetRooms:
		// A box's rooms come first, and the printed ones replace our stand-ins (ROOM-15).
		ours := numbered(t.army.pairs)
		printed := boxed(func(set SetID) bool {
			return slices.ContainsFunc(ours, func(p pairIndex) bool { return b.room(p.first()).set == set })
		})
		if len(printed) >= len(ours) {
			ours = nil
		}
		t.pairTiers = append(t.pairTiers, boxed(isOwnSet), printed, ours, boxedIn(extraSet), numbered(t.army.extraPairs))
	case way != randomRooms:
		t.pairTiers = append(t.pairTiers, boxedIn(SetID(way)), inSet(SetID(way)), boxedIn(extraSet), inSet(extraSet))
	}
	t.pairTiers = append(t.pairTiers, where(func(*room) bool { return true }))
	return nil
}
