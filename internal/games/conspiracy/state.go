package conspiracy

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Side is the owner of a chamber: a seat, or the legendary opponent.
type Side int8

const (
	nobody Side = -1
	human  Side = 0 // in solo
	legend Side = 1 // in solo
)

// Decision is the question being asked (CON-59). On the legendary opponent's
// turn the human answers it.
type Decision uint8

// The decisions.
const (
	noDecision Decision = iota // only inside Apply: nothing is asked, and play goes on
	Recruit
	KeepLord
	NextLord
	Swap
	LocationSource
	KeepLocation
	SearchLocations
	ReplayOrEnd
	OpponentPile
	Over
)

var decisionEnum = gamekit.Enum[Decision]{Noun: "decision", List: []string{
	"", "recruit", "keep-lord", "next-lord", "swap", "location-source", "keep-location",
	"search-locations", "replay", "opponent-pile", "over",
}}

func (d Decision) String() string                { return decisionEnum.List[d] }
func (Decision) IDs() []string                   { return decisionEnum.IDs() }
func (d Decision) MarshalText() ([]byte, error)  { return decisionEnum.Marshal(d) }
func (d *Decision) UnmarshalText(b []byte) error { return decisionEnum.Unmarshal(b, d) }

// Force makes every side but its owner recruit by a draw of a fixed size
// (CON-24, CON-55). The zero value is no force.
type Force struct {
	Owner Side  `json:"owner"`
	Draw  uint8 `json:"draw"`
}

// State is a game of Conspiracy.
type State struct {
	sides    Side // how many chambers there are
	bonus    bool
	opponent Opponent
	rng      gamekit.Rand

	lordDeck     gamekit.Deck[Lord]
	piles        [colourCount]Pile
	locationDeck gamekit.Deck[Location]
	display      Locations
	chambers     [maxSides]chamber
	pearlMaster  Side
	force        Force
	ender        Side // who filled a chamber first

	turn           Side
	turnNumber     int
	decision       Decision
	drawnLords     gamekit.Deck[Lord]
	waiting        Pile // taken, and not yet placed
	drawnLocations Locations

	replay       replayToken
	metCondition Condition // why the opponent took its latest lords
	memory       memory
}

func emptyState(setup game.Setup) *State {
	return &State{
		sides:       Side(max(setup.Players, 2)),
		bonus:       setup.Options.On(optionBonus),
		pearlMaster: nobody,
		ender:       nobody,
	}
}

func (s *State) solo() bool { return s.opponent != noOpponent }

// opponentAt returns the legendary opponent if this is its side.
func (s *State) opponentAt(side Side) Opponent {
	if side == legend {
		return s.opponent
	}
	return noOpponent
}

func (s *State) legendOnTurn() bool { return s.opponentAt(s.turn) != noOpponent }

// after gives the next side in turn order.
func (s *State) after(side Side) Side {
	if side+1 == s.sides {
		return 0
	}
	return side + 1
}

// active is the chamber of the side on turn.
func (s *State) active() *chamber { return &s.chambers[s.turn] }

func (s *State) locationsInBox() Locations {
	if s.bonus {
		return baseLocations | bonusLocations
	}
	return baseLocations
}

// decider is the seat that answers for the side on turn.
func (s *State) decider() game.Seat {
	if s.solo() {
		return game.Seat(human)
	}
	return game.Seat(s.turn)
}

// ToAct implements [game.Rules].
func (s *State) ToAct() game.Seats {
	if s.decision == Over {
		return 0
	}
	return game.Only(s.decider())
}

// Turn implements [game.Rules].
func (s *State) Turn() game.Turn {
	if s.legendOnTurn() {
		return game.Turn{Number: s.turnNumber, Seat: game.Spectator}
	}
	return game.Turn{Number: s.turnNumber, Seat: game.Seat(s.turn)}
}

// Clone implements [game.State].
func (s *State) Clone() game.State {
	clone := *s
	return &clone
}

// CopyFrom implements [game.State].
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }
