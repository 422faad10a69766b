package twister

import (
	"math"
	"math/bits"

	"tablee/internal/game"
)

// Weights, in victory points. They are guesses, and not fitted.
const (
	presenceWorth = 0.12  // of a standing character
	muscleWorth   = 0.025 // of each point of its combat value
	// A character near a way out has this share of its prize, which falls by escapeDecay with each action point to go.
	// A second share falls evenly, to nothing at farthest.
	nearShare, escapeDecay = 0.42, 0.78
	farShare, farthest     = 0.36, 26.0
	leavingShare           = 0.6  // of its other worth is given up by then, or it would never take the last step
	woundCost              = 0.4  // of the points for its death
	preyCost               = 0.25 // more, with an enemy near
	menaceCost             = 0.03 // for each point by which a near enemy is stronger
	inSightCost            = 0.6  // in the line of fire, for one's own character
	combatCardWorth        = 0.03 // for each point on the cards in hand
	jumpWorth              = 0.05
	apWorth                = 0.03
	roomWorth              = 0.3 // of opening a room
	hiddenWorth            = 0.3 // of a character that is face down

	// leadScale is the lead that makes a win about three times as likely as a loss.
	leadScale = 2.0
)

// Outlook implements [game.Advice].
func (s *State) Outlook(seat game.Seat) float64 { return s.outlook(seat, nil) }

func (s *State) outlook(seat game.Seat, a *atlas) float64 {
	var worth [maxPlayers]float64
	for owner := range s.players {
		if worth[owner] = float64(s.Score(owner)); s.decision != Over {
			worth[owner] += s.prospects(owner, a)
		}
	}
	if s.decision != Over {
		s.weighFire(seat, &worth)
		worth[seat] += s.initiative(seat)
	}
	best, sum := math.Inf(-1), 0.0
	for rival := range (s.everyone() &^ game.Only(seat)).All() {
		best, sum = max(best, worth[rival]), sum+worth[rival]
	}
	outlook := game.OutlookOfLead(s, seat, (worth[seat]-(best+sum/float64(s.players-1))/2)/leadScale)
	if s.decision == Over {
		return outlook
	}
	return 0.2 + 0.6*outlook // no prospect is as good as a win, or as bad as a loss
}

// initiative is what only the seat that is weighing counts: the rooms opened, and its action points.
func (s *State) initiative(seat game.Seat) (worth float64) {
	worth = roomWorth * float64(bits.OnesCount32(uint32(s.faceUp)))
	if s.active != seat {
		return worth
	}
	ap := s.ap
	for owner := range s.players {
		for c := range s.charactersOf(owner) {
			ap += s.person(c).ap
		}
	}
	return worth + apWorth*float64(ap)
}

// prospects is what a seat may still make of its characters and cards.
func (s *State) prospects(seat game.Seat, a *atlas) float64 {
	p := &s.sides[seat]
	worth := jumpWorth * float64(p.jumps)
	for slot := range s.faceDown().all() {
		for t := range s.tiles[slot].hidden.all() {
			if t.owner() == seat && t.isCharacter() {
				worth += hiddenWorth
			}
		}
	}
	for card, copies := range p.combatCards {
		worth += combatCardWorth * float64(card*int(copies))
	}
	for c := range s.charactersOf(seat) {
		f, load := c.face(), s.held(c)
		strongest := s.strongestNear(c)
		if s.isWounded(c) {
			cost := woundCost
			if f.actions.has(Regenerate) {
				cost /= 2
			}
			if strongest >= 0 {
				cost += preyCost
			}
			worth -= cost * float64(f.killVP)
			continue
		}
		if strongest > f.combat && !c.is(aloof) {
			worth -= menaceCost * float64(strongest-f.combat)
		}
		prize, service := f.escapeVP, presenceWorth+muscleWorth*float64(f.combat)
		for t := range load.all() {
			prize += t.face().loot
			service += usefulness(c, t)
		}
		if worth += service; !c.is(rooted) {
			ap := a.wayOut(s, c, load)
			near := math.Exp(ap * logDecay)
			worth += float64(prize)*(nearShare*near+farShare*max(0, 1-ap/farthest)) - leavingShare*near*service
		}
	}
	return worth
}

var logDecay = math.Log(escapeDecay)

// strongestNear is the combat value of the strongest standing enemy that is one Move away as the crow flies, or -1.
func (s *State) strongestNear(c Token) Strength {
	strongest, q := Strength(-1), s.at(c)
	for rival := range (s.everyone() &^ game.Only(c.owner())).All() {
		for foe := range s.charactersOf(rival) {
			if p, f := s.person(foe), foe.face(); p.fate == Upright && f.combat > strongest && p.at.stepsTo(q) <= 1+int(f.speed)/2 {
				strongest = f.combat
			}
		}
	}
	return strongest
}

// usefulness is what a token is worth to the character that has it, beside any points.
func usefulness(c, t Token) float64 {
	switch f := t.face(); {
	case t.isCharacter():
		return 0.03
	case f.magic && (c.is(shunsMagic|cancelsMagic) || f.magicUser && !c.face().magicUser):
		return 0.02
	case f.actions.has(Fireball):
		return 0.3
	case f.once:
		return 0.14
	case f.attack+f.defence > 0:
		return 0.05 + 0.02*float64(c.face().combat)
	}
	return 0.07
}

// weighFire counts who stands in a line of fire. A rival has its turn in which to get away.
func (s *State) weighFire(seat game.Seat, worth *[maxPlayers]float64) {
	var room [8]game.Move
	for owner := range s.players {
		for c := range s.charactersOf(owner) {
			a := action{verb: Breathe, actor: c}
			if c.face().magicUser && s.tool(c, Fireball) != noToken {
				a.verb = Fireball
			} else if !c.face().actions.has(Breathe) {
				continue
			}
			for _, m := range s.fireChoices(a, room[:0]) {
				switch target := move(m).token(); {
				case !s.isStanding(c) || !target.isEnemyOf(c):
				case target.owner() == seat:
					worth[seat] -= inSightCost
				default:
					worth[target.owner()] -= inSightCost / 4
				}
			}
		}
	}
}
