package twister

import (
	"cmp"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// cardLimit is the highest Action card that may be played (TWI-21).
func (s *State) cardLimit() AP {
	switch {
	case s.highest == 0:
		return lowestActionCard
	case s.ramp:
		return min(s.highest+1, highestActionCard)
	}
	return highestActionCard
}

func (s *State) playableCards() uint8 { return s.seats[s.active].actionCards & (2<<s.cardLimit() - 1) }

// playCard opens the actions of a turn (TWI-20).
func (s *State) playCard(card AP, log *game.Log) {
	s.seats[s.active].actionCards &^= 1 << card
	s.ap, s.highest, s.decision = card, max(s.highest, card), Act
	game.Emit(log, CardPlayed{Seat: s.active, AP: card})
}

func (s *State) beginTurn(seat game.Seat, log *game.Log) {
	s.active, s.decision = seat, PlayCard
	s.turn++
	game.Emit(log, TurnBegan{Seat: seat, Number: s.turn})
	if s.hasCharacters(seat) {
		return
	}
	for card := range gamekit.Members[AP](s.playableCards()) { // TWI-83
		s.playCard(card, log)
		break
	}
	s.endTurn(log)
}

func (s *State) endTurn(log *game.Log) {
	for seat := range s.players {
		for c := range s.charactersOf(seat) {
			s.character(c).turnFlags = turnFlags{}
		}
	}
	if p := &s.seats[s.active]; p.actionCards == 0 {
		p.actionCards = s.hands[s.active].actionCards
	}
	if !s.progressed {
		s.idle++
	}
	s.ap, s.ringsUsed, s.progressed = 0, 0, false
	if s.lastTurn || s.idle >= s.idleLimit() {
		s.end(log)
		return
	}
	s.beginTurn(s.after(s.active), log)
}

func (s *State) idleLimit() int { return idleRounds * int(s.players) }
func (s *State) progress()      { s.idle, s.progressed = 0, true }

// hasCharacters reports whether any of a seat's characters is on the board or
// face down. Everyone can count those that have left.
func (s *State) hasCharacters(seat game.Seat) bool {
	if s.seats[seat].onBoard != 0 {
		return true
	}
	gone := 0
	for kind := Acrobat; kind <= lastCharacter; kind++ {
		if p := &s.characterStates[seat][kind]; p.fate >= Dead && !p.summoned {
			gone++
		}
	}
	return gone < s.characters[seat]
}

func (s *State) noCharactersLeft() bool {
	for seat := range s.players {
		if s.hasCharacters(seat) {
			return false
		}
	}
	return true
}

// checkVictory follows every action (TWI-80 to TWI-82).
func (s *State) checkVictory(log *game.Log) {
	if !s.lastTurn && s.topScore() >= int(s.target) {
		if s.lastTurn = true; s.finishTurn {
			game.Emit(log, LastTurn{})
		}
	}
	if s.lastTurn && !s.finishTurn || s.noCharactersLeft() {
		s.end(log)
	}
}

// Ending says why a game is over.
type Ending string

func (s *State) ending() Ending {
	switch {
	case s.decision != Over:
		return ""
	case s.lastTurn:
		return "target"
	case s.idle >= s.idleLimit():
		return "stalemate"
	}
	return "deserted"
}

func (s *State) end(log *game.Log) {
	s.decision = Over
	game.Emit(log, GameEnded{Ending: s.ending()})
}

// Score implements [game.Rules] (TWI-80).
func (s *State) Score(seat game.Seat) int { return int(s.seats[seat].points + s.seats[seat].pentacles) }

func (s *State) topScore() (top int) {
	for seat := range s.players {
		top = max(top, s.Score(seat))
	}
	return top
}

// Scores implements [game.Rules].
func (s *State) Scores() []int { return game.ScoresOf(s, s.players) }

// Winners implements [game.Rules]: equal totals share the win.
func (s *State) Winners() (winners game.Seats) {
	for seat := range s.players {
		if s.decision == Over && s.Score(seat) == s.topScore() {
			winners |= game.Only(seat)
		}
	}
	return winners
}

// Places implements [game.Rules]: equal totals share a place.
func (s *State) Places() []int { return game.Rank(s.Scores(), cmp.Compare) }
