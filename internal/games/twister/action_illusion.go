package twister

import (
	"slices"

	"tablee/internal/game"
)

// illusionTerrains is what the Illusionist's two markers are to everyone else (TWI-113).
var illusionTerrains = [...]Terrain{Pit, Rubble}

// illusionMaker is the colour of the illusion on a square, or [game.Spectator].
func (s *State) illusionMaker(q Square) game.Seat {
	for seat := range s.players {
		if own := &s.seats[seat].illusions; own[0] == q || own[1] == q {
			return seat
		}
	}
	return game.Spectator
}

// terrainFor is a square as a character meets it: her own illusions are floor to their maker.
func (s *State) terrainFor(c Token, q Square) Terrain {
	if c.face().actions.has(Conjure) && s.illusionMaker(q) == c.owner() {
		return Floor
	}
	return s.terrainAt(q)
}

func (s *State) marker(seat game.Seat, terrain Terrain) *Square {
	return &s.seats[seat].illusions[slices.Index(illusionTerrains[:], terrain)]
}

// conjureChoices lists the markers, then where one may go.
func (s *State) conjureChoices(a action, buf []game.Move) []game.Move {
	if s.isMagicless(s.at(a.actor)) {
		return buf
	}
	squares := s.squaresSeen(a.actor, (*State).isEmptyFloor, buf)
	if a.chosen != 0 {
		if *s.marker(a.actor.owner(), Terrain(a.chosen.first())) != nowhere {
			return append(squares, withdraw.asMove())
		}
		return squares
	}
	seesFloor := len(squares) > len(buf)
	for _, terrain := range illusionTerrains {
		if seesFloor || *s.marker(a.actor.owner(), terrain) != nowhere {
			buf = append(buf, moveOf(theMarker, terrain))
		}
	}
	return buf
}

func (s *State) conjure(a action, m move, log *game.Log) game.Finality {
	terrain := Terrain(a.chosen.first())
	s.moveIllusion(a.actor.owner(), terrain, m.square())
	game.Emit(log, IllusionMoved{Seat: a.actor.owner(), Terrain: terrain, Square: m.square(), Actor: a.actor})
	return game.Free
}

// moveIllusion puts a marker on a square, or nowhere. Illusions lie on plain floor only.
func (s *State) moveIllusion(seat game.Seat, terrain Terrain, to Square) {
	marker := s.marker(seat, terrain)
	if *marker != nowhere {
		s.grid[*marker].terrain = Floor
	}
	if *marker = to; to != nowhere {
		s.grid[to].terrain = terrain
	}
}

// dispelIllusions is the first step of Settle (TWI-50).
func (s *State) dispelIllusions(log *game.Log) {
	for seat := range s.players {
		maker := &s.characterStates[seat][Illusionist]
		for i, q := range s.seats[seat].illusions {
			if q != nowhere && (maker.fate == Dead || maker.at == q || s.inMagophageZone(q)) {
				s.moveIllusion(seat, illusionTerrains[i], nowhere)
				game.Emit(log, IllusionMoved{Seat: seat, Terrain: illusionTerrains[i]})
			}
		}
	}
}
