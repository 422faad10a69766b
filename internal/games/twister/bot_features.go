package twister

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// unit is a character on the board, as the bots see it.
type unit struct {
	token           Token
	at              Square
	standing        bool
	load            pile
	attack, defence Strength
}

// runner is a character on its way out: what it would score, and the action points to go.
type runner struct {
	points Points
	ap     float32
}

// extractor sets the features of one seat.
type extractor struct {
	*game.SideFeatures
	*heuristics
	s    *State
	seat game.Seat
}

// ExtractFeatures implements [game.Heuristics].
func (t *heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	for seat := range s.players {
		into.AddSide(s.Score(seat))
	}
	if s.decision == Over {
		return
	}
	if s.turn == 0 {
		for seat := range s.players {
			(&extractor{SideFeatures: &into.Sides[seat], s: s, seat: seat}).addSetUp()
		}
		return
	}
	t.setBoard(s)
	t.listCharacters(s)
	for seat := range s.players {
		p := extractor{SideFeatures: &into.Sides[seat], heuristics: t, s: s, seat: seat}
		p.addCards()
		p.addStalemate(into.Sides)
		p.addArmy()
		p.addEscapes()
		p.addThreats()
	}
	t.addLinesOfFire(s, into.Sides)
	t.addLooseObjects(s, into.Sides)
}

func (t *heuristics) listCharacters(s *State) {
	for seat := range s.players {
		units := t.units[seat][:0]
		for c := range s.charactersOf(seat) {
			f := unit{token: c, at: s.at(c), standing: s.isStanding(c)}
			if f.standing {
				f.attack, f.defence = c.face().combat, c.face().combat
			}
			if s.pileAt(f.at) != c.asPile() {
				f.load = s.held(c)
			}
			for object := range f.load.all() {
				f.attack, f.defence = f.attack+object.face().attack, f.defence+object.face().defence
			}
			units = append(units, f)
		}
		t.units[seat] = units
	}
}

// topCard is the highest Action card that a seat could play next.
func (s *State) topCard(seat game.Seat) (top AP) {
	hand := s.seats[seat].actionCards
	if hand == 0 {
		hand = s.hands[seat].actionCards
	}
	for card := range gamekit.Members[AP](hand & (2<<s.cardLimit() - 1)) {
		top = card
	}
	return top
}

// apBeforeOthers is the action points that a seat has to spend before any other seat acts.
func (s *State) apBeforeOthers(seat game.Seat) AP {
	switch {
	case s.decision == PlayCard && seat == s.active, s.decision == Act && s.ap == 0 && seat == s.after(s.active):
		return s.topCard(seat)
	case seat == s.active:
		return s.ap
	}
	return 0
}

func (p *extractor) addCards() {
	s, own := p.s, &p.s.seats[p.seat]
	between, surplus, points := 0, 0.0, 0
	if s.decision != Act {
		between = 1
	}
	for card := range gamekit.Members[AP](own.actionCards) {
		surplus += float64(card) - float64(lowestActionCard+highestActionCard)/2
	}
	for card, copies := range own.combatCards {
		points += card * int(copies)
	}
	p.Mark(turnOrderFeature, 2*game.TurnOrderIndex(s.players, p.seat, s.active)+between)
	p.Mark(neededFeature, int(s.target)-s.Score(p.seat))
	if p.seat == s.active {
		p.Put(apFeature, 0, float64(s.ap)/3)
	} else {
		between = 0
	}
	p.Put(actionCardFeature, 0, surplus/3)
	p.Mark(nextCardFeature, 2*int(s.topCard(p.seat))+between)
	p.Put(combatFeature, 0, float64(points)/10)
	p.Mark(topCombatFeature, int(s.topCombatCard(p.seat)))
	p.Put(jumpFeature, 0, float64(own.jumps))
}

// addStalemate compares the seat with its best rival. That is the result if nobody makes progress.
func (p *extractor) addStalemate(sides []game.SideFeatures) {
	rival := float32(0)
	for other := range sides {
		if game.Seat(other) != p.seat {
			rival = max(rival, sides[other].Score)
		}
	}
	sign, nearness := cmp.Compare(p.Score, rival), float64(p.s.idle)/float64(p.s.idleLimit())
	p.Put(stalemateFeature, 1+sign, nearness)
	p.Put(stalemateFeature, 4+sign, nearness*nearness*nearness)
	p.Put(blockadeFeature, 0, float64(sign)*nearness)
}

func (p *extractor) addArmy() {
	s := p.s
	var standing, combatTotal, useful, onGear, private float64
	for _, f := range p.units[p.seat] {
		if private += float64(s.character(f.token).ap); !f.standing {
			p.addWounded(f)
			continue
		}
		standing, combatTotal = standing+1, combatTotal+float64(f.token.face().combat)
		p.Put(kindFeature, int(f.token.kind()), 0.5)
		for t := range f.load.all() {
			useful += usefulness(f.token, t)
			if t.isObject() {
				p.Put(kindFeature, int(t.kind()), 0.5)
			}
		}
		if s.terrainAt(f.at) == Gear {
			onGear++
		}
	}
	p.Put(presenceFeature, 0, standing/4)
	p.Put(combatValueFeature, 0, combatTotal/10)
	p.Put(usefulFeature, 0, useful)
	p.Put(gearFeature, 0, onGear)
	p.Put(privateAPFeature, 0, private/3)
}

func (p *extractor) addWounded(f unit) {
	points := float64(f.token.face().killVP)
	p.Put(woundFeature, 0, points)
	if f.token.face().actions.has(Regenerate) {
		p.Put(healingFeature, 0, points)
		return
	}
	for _, friend := range p.units[p.seat] {
		if friend.standing && friend.token.face().actions.has(Heal) {
			p.Put(healingFeature, 1, points)
			if p.movesToReach(p.s, &friend, f.at) <= 1 {
				p.Put(healingFeature, 2, points)
			}
		}
		if friend.standing && friend.at == f.at {
			p.Put(healingFeature, 3, points)
		}
	}
}

// addEscapes describes how near the seat's characters are to an exit.
func (p *extractor) addEscapes() {
	const farthest = 26
	s, runners, hidden := p.s, p.runners[:0], p.addHidden()
	for _, f := range p.units[p.seat] {
		if f.standing && !f.token.is(immobile) {
			r := runner{f.token.face().escapeVP, p.apToEscape(s, f.token, f.load)}
			for t := range f.load.all() {
				r.points += t.face().loot
			}
			runners = append(runners, r)
		}
	}
	p.runners = runners
	slices.SortFunc(runners, func(a, b runner) int { return int(60 * (a.ap*float32(b.points) - b.ap*float32(a.points))) })
	needed, ap, now := int(s.target)-s.Score(p.seat), float32(s.apBeforeOthers(p.seat)), 0
	if ap == 0 {
		ap, now = float32(s.topCard(p.seat)), 1
	}
	var veryNear, near, far [2]float64
	left, imminent := needed, 0
	for _, r := range runners {
		counted := min(max(left, 0), int(r.points))
		left -= int(r.points)
		if ap -= float32(math.Ceil(float64(r.ap))); ap >= 0 {
			imminent += counted
		}
		nearness := nearnessAt[min(int(r.ap*tenths), len(nearnessAt)-1)]
		for i, prize := range [...]float64{float64(counted), float64(int(r.points) - counted)} {
			veryNear[i] += prize * nearness * nearness * nearness
			near[i] += prize * nearness
			far[i] += prize * max(0, 1-float64(r.ap)/farthest)
		}
	}
	for i := range 2 {
		p.Put(veryNearFeature, i, veryNear[i])
		p.Put(nearFeature, i, near[i])
		p.Put(farFeature, i, far[i]/2)
	}
	p.Put(imminentFeature, now, float64(imminent))
	p.MarkIf(imminent >= needed, imminentFeature, 2+now)
	p.Put(shortFeature, 0, float64(max(left-hidden, 0)))
}

const tenths = 10

// nearnessAt falls from 1 with the action points to an exit, in tenths.
var nearnessAt = func() (table [30 * tenths]float64) {
	for i := range table {
		table[i] = math.Exp(-0.25 * float64(i) / tenths)
	}
	return table
}()

// usefulness is what a token is worth to the character that has it, beside any points.
func usefulness(c, t Token) float64 {
	switch f := t.face(); {
	case t.isCharacter():
		return 0.03
	case f.magic && (c.is(usesNoMagic|cancelsMagic) || f.magicUser && !c.face().magicUser):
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
