package gamekit

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math/bits"

	"tablee/internal/game"
)

// The generator's state goes from x to x*multiplier + increment, modulo 2^128. The multiplier is odd, so it has an inverse.
var (
	pcgIncrement = game.Seed{6364136223846793005, 1442695040888963407}
	pcgInverse   = game.Seed{566787436162029664, 11001107174925446285}
)

// maxDraws is several times the most numbers that any game draws to deal.
const maxDraws = 4096

// RecoverSeed finds the seed of a game that has just been dealt, by running its generator backwards until a deal gives
// the same position. It needs the saved state to hold its [Rand] as "generator". It fails for a position that today's
// rules would not deal.
func RecoverSeed(dealt game.Match) (game.Seed, bool) {
	deal := func(seed game.Seed) json.RawMessage {
		state, err := dealt.Game.New(dealt.Setup, seed)
		if err != nil {
			return nil
		}
		return dealt.At(state).Position().State
	}
	// Another deal of the same setup draws about as many numbers, which bounds the search.
	typical := 0
	for at := generatorIn(deal(game.Seed{})); at != (game.Seed{}) && typical < maxDraws; at = previous(at) {
		typical++
	}
	wanted := dealt.Position().State
	seed := generatorIn(wanted)
	for draws := 0; typical < maxDraws && draws <= 2*typical; draws++ {
		if bytes.Equal(deal(seed), wanted) {
			return seed, true
		}
		seed = previous(seed)
	}
	return game.Seed{}, false
}

// generatorIn gives the state of the generator in a saved game, as the seed that would start it there.
func generatorIn(saved json.RawMessage) game.Seed {
	var in struct {
		Generator Rand `json:"generator"`
	}
	_ = json.Unmarshal(saved, &in)             // with no generator, no seed is found
	raw, _ := in.Generator.pcg.MarshalBinary() // it never fails
	return game.Seed{binary.BigEndian.Uint64(raw[len(raw)-16:]), binary.BigEndian.Uint64(raw[len(raw)-8:])}
}

// previous gives the generator's state before its latest draw.
func previous(state game.Seed) game.Seed {
	low, borrow := bits.Sub64(state[1], pcgIncrement[1], 0)
	high, _ := bits.Sub64(state[0], pcgIncrement[0], borrow)
	carry, product := bits.Mul64(low, pcgInverse[1])
	return game.Seed{carry + high*pcgInverse[1] + low*pcgInverse[0], product}
}
