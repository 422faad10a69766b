package abyss

import "tablee/internal/game"

const (
	verbCount = int(toPayPearl) + 1
	// allyUses is the ways to get an ally during an exploration: taking it, or buying it at each price.
	allyUses = 4
)

var (
	verbFeature         = evalSpec.AddFeature("move: verb", verbCount*stages, 0)
	verbPriorFeature    = evalSpec.AddFeature("move: verb's estimate", verbCount, 0)
	verbByHandFeature   = evalSpec.AddFeature("move: verb by value in hand", verbCount*6, 0)
	verbByPearlFeature  = evalSpec.AddFeature("move: verb by pearls", verbCount*6, 0)
	verbByThreatFeature = evalSpec.AddFeature("move: verb by threat", verbCount*7, 0)
	verbByTrackFeature  = evalSpec.AddFeature("move: verb by cards explored, with two players or more", verbCount*(trackLength+1)*2, 0)
	verbByKeysFeature   = evalSpec.AddFeature("move: verb by keys", verbCount*keysNeeded, 0)
	allyFeature         = evalSpec.AddFeature("move: an ally's value, by its use", allyUses*6, 0)
	allyRaceFeature     = evalSpec.AddFeature("move: an ally's race in hand, by its use", allyUses*4, 0)
	allyGainFeature     = evalSpec.AddFeature("move: what an ally could federate, by its use", allyUses*stages, 0)
	allyLateFeature     = evalSpec.AddFeature("move: an ally by value and cards explored", 6*(trackLength+1), 0)
	councilFeature      = evalSpec.AddFeature("move: a stack's size, of a race in hand or not", 2*6, 0)
	recruitFeature      = evalSpec.AddFeature("move: recruit, early or late", 2*int(cardCount), 0)
	recruitKeyFeature   = evalSpec.AddFeature("move: recruit a key, by keys held", keysNeeded, 0)
	recruitNthFeature   = evalSpec.AddFeature("move: recruit, by cards owned", lastCard+1, 0)
	tileFeature         = evalSpec.AddFeature("move: take a location, early or late", 2*int(locationCount), 0)
	drawTilesFeature    = evalSpec.AddFeature("move: locations drawn", 5, 0)
)

// ExtractMoveFeatures implements [game.TreeHeuristics].
func (heuristics) ExtractMoveFeatures(state game.State, seat game.Seat, played game.Move, into *game.SideFeatures) float64 {
	s, m := state.(*State), move(played)
	p, verb := &s.seats[seat], int(m.verb())
	stage, keys := min(p.owned.len()/2, stages-1), min(p.keys(), keysNeeded-1)
	if s.ending != notEnding {
		stage = stages - 1
	}
	prior := s.Prior(seat, played)
	into.Mark(verbFeature, verb*stages+stage)
	into.Put(verbPriorFeature, verb, prior/3)
	into.Mark(verbByHandFeature, verb*6+min(p.hand.worth()/4, 5))
	into.Mark(verbByPearlFeature, verb*6+min(p.goods[Pearls], 5))
	switch m.verb() {
	case toExplore, toFight:
		into.Mark(verbByThreatFeature, verb*7+min(s.threat, 6))
		into.Mark(verbByKeysFeature, verb*keysNeeded+keys)
		into.Mark(verbByTrackFeature, (verb*(trackLength+1)+s.explored())*2+min(int(s.players)-2, 1))
	case toTake, toBuy:
		ally, use := s.revealed(), 0
		if m.verb() == toBuy {
			use = min(s.price(), allyUses-1)
		} else {
			into.Mark(allyLateFeature, min(ally.value(), 5)*(trackLength+1)+s.explored())
		}
		into.Mark(verbByTrackFeature, (verb*(trackLength+1)+s.explored())*2+min(int(s.players)-2, 1))
		into.Mark(allyFeature, use*6+min(ally.value(), 5))
		into.Mark(allyRaceFeature, use*4+min((p.hand.worthOf(ally.race())+2)/3, 3))
		into.Put(allyGainFeature, use*stages+stage, s.federationGain(seat, ally)/2)
	case toCouncil:
		into.Mark(councilFeature, 2*min(s.council[m.race()].countOf(m.race()), 5)+min(p.hand.countOf(m.race()), 1))
	case toRecruit:
		into.Mark(recruitFeature, 2*int(m.card())+stage/2)
		into.MarkIf(s.face(m.card()).keys > 0, recruitKeyFeature, keys)
		into.Mark(recruitNthFeature, p.owned.len())
	case toControl:
		into.Mark(tileFeature, 2*int(m.location())+stage/2)
	case toDraw:
		into.Mark(drawTilesFeature, m.number())
	}
	return prior
}
