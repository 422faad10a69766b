package twister

import (
	"slices"
	"strconv"
	"sync"

	"tablee/internal/game"
)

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

// usualTerms keeps the terms of each setup that has only today's house rooms, so
// that dealing such a game allocates nothing but its state.
var usualTerms = struct {
	sync.Mutex
	known map[usualSetup]*terms
}{known: map[usualSetup]*terms{}}

type usualSetup struct {
	players int
	options [len(allOptions)]string
}

func termsOf(setup game.Setup) (*terms, error) {
	if len(setup.Content) > 0 && !slices.Equal(setup.Content, houseRooms) {
		return agree(setup)
	}
	key := usualSetup{players: setup.Players}
	for i, id := range allOptions {
		key.options[i] = setup.Options[id]
	}
	usualTerms.Lock()
	defer usualTerms.Unlock()
	if usualTerms.known[key] == nil {
		t, err := agree(setup)
		if err != nil {
			return nil, err
		}
		usualTerms.known[key] = t
	}
	return usualTerms.known[key], nil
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
