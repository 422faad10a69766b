package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	trackLength = 5 // ABY-20
	courtSize   = 6 // ABY-45
)

// State is a game of Abyss.
type State struct {
	ruleset  *ruleset
	outcasts *outcastSet
	players  game.Seat // how many
	rng      gamekit.Rand
	agenda   agenda

	turn            game.Seat
	turnNumber      int
	thisTurn        turnFacts
	idleTurns       int  // since the last recruit action, this one included
	refillFellShort bool // ABY-47
	ending          Ending
	ender           game.Seat

	deck    explorationDeck
	discard Allies
	track   [trackLength]Ally
	council [Squid + 1]Allies
	threat  int    // 0 if there is no threat track
	picked  Allies // for a payment that is not done: they are still in hand, and secret
	laid    Allies // face up beside the track: a payment, or what a power turned up

	court        [courtSize]Card
	decks        [deckCount]gamekit.Deck[Card]
	topSeen      [deckCount]game.Seats
	arriving     Card
	gone         Cards
	locationOver [cardCount]Location // the tile that lies on a card

	locationDeck  gamekit.Deck[Location]
	available     Locations
	drawn         Locations
	goneLocations Locations

	piles      [pileCount]gamekit.Deck[Token]
	goneTokens Tokens
	theft      theft

	seats [maxPlayers]player

	sentinels sentinels
	figure    figure
	loot      lootState
	border    border

	applying applyContext
}

// turnFacts is forgotten when a turn begins.
type turnFacts struct {
	purchases [maxPlayers]uint8
	used      Cards // powers of the timing "turn"
	vacated   bool  // a card has left the court, which has yet to slide
	extraTurn bool
}

type player struct {
	goods     [goodCount]int
	hand      Allies
	known     Allies // the part of the hand that everyone saw go there
	federated Allies
	tokens    Tokens
	owned     Cards
	free      Cards
	disabled  Cards
	locations Locations
}

// active gives the cards whose powers and keys count (ABY-4).
func (p *player) active() Cards { return p.free.without(p.disabled) }

// has reports whether a lord of the player's is active.
func (p *player) has(lord Card) bool { return p.active().lords>>lord&1 != 0 }

// keys counts the key tokens and the keys of active lords (ABY-70).
func (p *player) keys() int { return p.goods[Keys] + p.active().withKey().len() }

func (s *State) after(seat game.Seat) game.Seat {
	if seat+1 == s.players {
		return 0
	}
	return seat + 1
}

func (s *State) everyone() game.Seats                { return 1<<s.players - 1 }
func (s *State) opponents(seat game.Seat) game.Seats { return s.everyone() &^ game.Only(seat) }

// holder gives the seat that has a lord active, or the spectator.
func (s *State) holder(lord Card) game.Seat {
	for seat := range s.players {
		if s.seats[seat].has(lord) {
			return seat
		}
	}
	return game.Spectator
}

// ToAct implements [game.Rules].
func (s *State) ToAct() game.Seats {
	if s.agenda.size == 0 {
		return 0
	}
	return game.Only(s.agenda.top().seat)
}

// Turn implements [game.Rules].
func (s *State) Turn() game.Turn { return game.Turn{Number: s.turnNumber, Seat: s.turn} }

// Clone implements [game.State].
func (s *State) Clone() game.State { return new(*s) }

// CopyFrom implements [game.State].
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }
