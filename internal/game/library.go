package game

import "slices"

// Library is a list of games.
type Library []*Definition

// Infos describes every game. No list of options is nil, and so none is null in JSON.
func (l Library) Infos() []Info {
	infos := make([]Info, len(l))
	for i, g := range l {
		if infos[i] = g.Info; infos[i].Options == nil {
			infos[i].Options = []Option{}
		}
	}
	return infos
}

// Find returns the game with this id, or an error that lists the others.
func (l Library) Find(id ID) (*Definition, error) {
	if i := slices.IndexFunc(l, func(g *Definition) bool { return g.Info.ID == id }); i >= 0 {
		return l[i], nil
	}
	ids := make([]string, len(l))
	for i, g := range l {
		ids[i] = string(g.Info.ID)
	}
	return nil, Errorf("unknown-game", "there is no game %s", Quote(string(id))).Among(ids)
}

// Setup finds a game and checks a request to play it.
func (l Library) Setup(asked Setup) (*Definition, Setup, error) {
	g, err := l.Find(asked.Game)
	if err != nil {
		return nil, Setup{}, err
	}
	setup, err := g.Info.Setup(asked.Players, chosenOptions(g, asked))
	if err == nil {
		setup.Content, err = completeContent(g, setup, asked.Content)
	}
	return g, setup, err
}

// Start checks a setup and deals a game.
func (l Library) Start(asked Setup, seed Seed) (Match, error) {
	g, setup, err := l.Setup(asked)
	if err != nil {
		return Match{}, err
	}
	state, err := g.New(setup, seed)
	return Match{Game: g, Setup: setup, State: state}, err
}

// maxTurn keeps a loaded game's count of turns from overflowing as it is played on.
const maxTurn = 1 << 30

// Load opens a position, or refuses it with the reason.
func (l Library) Load(position Position) (Match, error) {
	g, setup, err := l.Setup(position.Setup)
	if err != nil {
		return Match{}, err
	}
	if latest := g.Info.Version; position.Version < 1 || position.Version > latest {
		return Match{}, Errorf("position-version",
			"the position has format version %d, and this Tablée reads %s positions from version 1 to %d",
			position.Version, setup.Game, latest)
	}
	if len(position.State) > MaxStateSize {
		return Match{}, Errorf("bad-position", "a position's state is at most %d KB, and this one has %d",
			MaxStateSize>>10, len(position.State)>>10)
	}
	state, err := g.Load(setup, position.Version, position.State)
	if err == nil && state.Turn().Number > maxTurn {
		err = Errorf("bad-position", "no game reaches turn %d", state.Turn().Number)
	}
	if err != nil {
		return Match{}, Errorf("bad-position", "impossible position: %v", err)
	}
	return Match{Game: g, Setup: setup, State: state}, nil
}

// LoadWith opens the position of a step, whose table or record holds the content.
func (l Library) LoadWith(content Content, position Position) (Match, error) {
	position.Content = content
	return l.Load(position)
}
