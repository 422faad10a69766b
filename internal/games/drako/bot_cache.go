package drako

import "tablee/internal/game"

// kingdomCache keeps what has been worked out for recent kingdoms. A search meets each of them many times, since a player's
// moves hardly depend on what the others did. It serves one game, whose legends keep their points.
type kingdomCache struct {
	// Each seat has its own tables, so that those of one state never replace each other.
	tables [maxPlayers][512]*placementTable
	priors [8192]struct {
		key   game.Hash
		value float64
	}
}

// hash covers a kingdom's pieces, which cells are face up or covered, its legends, and those on offer.
func (k *kingdom) hash(river Legends) game.Hash {
	key := game.Hash(0).With(uint64(k.legends)<<32 | uint64(river)).With(uint64(k.faceUp)<<16 | uint64(k.covered))
	for kind := firstCard; kind < Dragon; kind += 2 { // the ten kinds, two to a word
		key = key.With(uint64(k.of[kind])<<32 | uint64(k.of[kind+1]))
	}
	return key.With(uint64(k.second[0])<<48 | uint64(k.second[1])<<32 | uint64(k.second[2])<<16 | uint64(k.second[3]))
}

func (c *kingdomCache) table(s *State, seat game.Seat, river Legends, stage int) *placementTable {
	key := s.kingdoms[seat].hash(river).With(uint64(stage))
	table := &c.tables[seat][key%game.Hash(len(c.tables[seat]))]
	if *table == nil {
		*table = new(placementTable)
	}
	if (*table).key != key {
		(*table).compute(key, &s.kingdoms[seat], river, &s.points, stage)
	}
	return *table
}

// prior is [State.Prior]. It is cached for laying a card and for exploring, unless that could end the game, when the rivals count too.
func (c *kingdomCache) prior(s *State, seat game.Seat, m move) float64 {
	k, card := &s.kingdoms[seat], s.hand
	if m.verb() == take {
		card = s.discard.Top()
	}
	if m.verb() != take && m.verb() != place && m.verb() != explore || k.faceDown() == m.cell().bit() {
		return s.Prior(seat, game.Move(m))
	}
	key := k.hash(s.riverSet()).With(uint64(m)<<8 | uint64(card))
	known := &c.priors[key%game.Hash(len(c.priors))]
	if known.key != key {
		known.key, known.value = key, s.Prior(seat, game.Move(m))
	}
	return known.value
}
