package drako

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Decision is the question being asked (DRA-27).
type Decision uint8

// The decisions.
const (
	noDecision Decision = iota
	Arrange
	TurnStart
	Drawn
	Orient
	Claim
	Offer
	SpiderInHand
	Over
)

var decisionEnum = gamekit.Enum[Decision]{
	Noun: "decision", List: []string{"", "arrange", "turn", "drawn", "orient", "claim", "offer", "spider", "over"},
}

func (d Decision) String() string                { return decisionEnum.List[d] }
func (Decision) IDs() []string                   { return decisionEnum.IDs() }
func (d Decision) MarshalText() ([]byte, error)  { return decisionEnum.Marshal(d) }
func (d *Decision) UnmarshalText(b []byte) error { return decisionEnum.Unmarshal(b, d) }

// modules says which parts of the extension are on (DRA-2).
type modules struct{ spiders, mixed, legends bool }

// State is a game of Drako.
type State struct {
	players game.Seat // how many
	modules modules
	points  legendPoints
	// ownPoints holds the legends whose value comes from an owner's file (DRA-47).
	ownPoints Legends
	rng       gamekit.Rand

	deck       gamekit.Deck[Card]
	discard    gamekit.Deck[Card]
	reshuffled bool // the deck is an old discard, so all know what it holds
	legendDeck gamekit.Deck[Legend]
	river      gamekit.Deck[Legend]
	kingdoms   [maxPlayers]kingdom

	turn       game.Seat
	turnNumber int
	decision   Decision
	asked      game.Seat // who decides: not the seat on turn for an offer, or while the game closes
	hand       Card
	offers     game.Seats
	claimed    bool // a legend, this turn
	advanced   bool // this turn has lessened the player's face-down cards
	idleTurns  int
	closing    bool // the last cards are being turned up (DRA-61)
}

func emptyState(setup game.Setup) (*State, error) {
	values, err := legendValuesFor(setup)
	on := setup.Options.On
	return &State{
		players: game.Seat(setup.Players),
		modules: modules{spiders: on(optionSpiders), mixed: on(optionMixed), legends: on(optionLegends)},
		points:  values.points, ownPoints: values.own,
	}, err
}

// copies is how many of a card this game uses (DRA-4, DRA-70, DRA-80).
func (s *State) copies(card Card) int {
	switch {
	case card == Spider && !s.modules.spiders:
		return 0
	case s.modules.mixed:
		return card.face().copies[1][s.players]
	}
	return card.face().copies[0][s.players]
}

func (s *State) legendsInBox() Legends {
	if s.modules.legends {
		return allLegends
	}
	return allLegends &^ newLegends
}

func (s *State) active() *kingdom { return &s.kingdoms[s.turn] }

func (s *State) after(seat game.Seat) game.Seat { return (seat + 1) % s.players }

func (s *State) idleLimit() int { return idleRounds * int(s.players) }

// claimable gives the legends that the seat on turn could claim (DRA-40).
func (s *State) claimable() Legends {
	if s.claimed {
		return 0
	}
	return s.active().met(s.riverSet())
}

// ToAct implements [game.Rules].
func (s *State) ToAct() (seats game.Seats) {
	switch s.decision {
	case Over:
		return 0
	case Arrange:
		for seat := range s.players {
			if !s.kingdoms[seat].arranged() {
				seats |= game.Only(seat)
			}
		}
		return seats
	}
	return game.Only(s.asked)
}

// Turn implements [game.Rules].
func (s *State) Turn() game.Turn {
	if s.decision == Arrange {
		return game.Turn{Seat: game.Spectator}
	}
	return game.Turn{Number: s.turnNumber, Seat: s.turn}
}

// Clone implements [game.State].
func (s *State) Clone() game.State { return new(*s) }

// CopyFrom implements [game.State].
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }

// Resample implements [game.Knowledge]. Every seat knows the same (DRA-26).
func (s *State) Resample(_ game.Seat, seed game.Seed) {
	s.rng = gamekit.NewRand(seed)
	pool := s.unplaced()
	pool.Reshuffle(&s.rng)
	for seat := range s.players {
		for cell := range s.kingdoms[seat].faceDown().all() {
			s.kingdoms[seat].cards[cell] = pool.Pop()
		}
	}
	for i, card := range s.deck.List() {
		if !s.knownInDeck(card) {
			s.deck.List()[i] = pool.Pop()
		}
	}
	s.deck.Reshuffle(&s.rng)
	s.legendDeck.Reshuffle(&s.rng)
}

// knownInDeck reports whether everyone knows that a card of the deck lies there:
// a spider is never dealt to a kingdom, and a reshuffled deck was seen whole.
func (s *State) knownInDeck(card Card) bool { return s.reshuffled || card == Spider }

// unplaced gathers the cards of which nobody knows where they lie.
func (s *State) unplaced() (pool gamekit.Deck[Card]) {
	for seat := range s.players {
		for cell := range s.kingdoms[seat].faceDown().all() {
			pool.Push(s.kingdoms[seat].cards[cell])
		}
	}
	for _, card := range s.deck.List() {
		if !s.knownInDeck(card) {
			pool.Push(card)
		}
	}
	return pool
}
