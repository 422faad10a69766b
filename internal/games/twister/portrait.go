package twister

import (
	"math"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// figure is a character on the board, as the bots see it.
type figure struct {
	token           Token
	at              Square
	standing        bool
	load            pile
	attack, defence Strength
}

// runner is a character on its way out: what it would score, and the action points to go.
type runner struct {
	prize Points
	ap    float32
}

// painter puts the traits of one seat in its profile.
type painter struct {
	*game.Profile
	*tactics
	s    *State
	seat game.Seat
}

// Portray implements [game.Adviser].
func (t *tactics) Portray(state game.State, into *game.Portrait) {
	s := state.(*State)
	for seat := range s.players {
		into.Add(s.Score(seat))
	}
	if s.decision == Over {
		return
	}
	t.open(s)
	t.muster(s)
	for seat := range s.players {
		p := painter{Profile: &into.Sides[seat], tactics: t, s: s, seat: seat}
		p.cards()
		p.army()
		p.race()
		p.threats()
	}
	t.paintFire(s, into.Sides)
}

func (t *tactics) muster(s *State) {
	for seat := range s.players {
		figures := t.figures[seat][:0]
		for c := range s.charactersOf(seat) {
			f := figure{token: c, at: s.at(c), standing: s.isStanding(c)}
			if f.standing {
				f.attack, f.defence = c.face().combat, c.face().combat
			}
			if s.pileAt(f.at) != c.alone() {
				f.load = s.held(c)
			}
			for object := range f.load.all() {
				f.attack, f.defence = f.attack+object.face().attack, f.defence+object.face().defence
			}
			figures = append(figures, f)
		}
		t.figures[seat] = figures
	}
}

// topCard is the highest Action card that a seat could play next.
func (s *State) topCard(seat game.Seat) (top AP) {
	hand := s.sides[seat].actionCards
	if hand == 0 {
		hand = s.hands[seat].actionCards
	}
	for card := range gamekit.Members[AP](hand & (2<<s.cardLimit() - 1)) {
		top = card
	}
	return top
}

// inHand is the action points that a seat has to spend before any other seat acts.
func (s *State) inHand(seat game.Seat) AP {
	switch {
	case s.decision == PlayCard && seat == s.active, s.decision == Act && s.ap == 0 && seat == s.after(s.active):
		return s.topCard(seat)
	case seat == s.active:
		return s.ap
	}
	return 0
}

func (p *painter) cards() {
	s, own := p.s, &p.s.sides[p.seat]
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
	p.Mark(seatingTrait, 2*game.Seating(s.players, p.seat, s.active)+between)
	p.Mark(neededTrait, int(s.target)-s.Score(p.seat))
	if p.seat == s.active {
		p.Put(apTrait, 0, float64(s.ap)/3)
	} else {
		between = 0
	}
	p.Put(actionCardTrait, 0, surplus/3)
	p.Mark(nextCardTrait, 2*int(s.topCard(p.seat))+between)
	p.Put(combatTrait, 0, float64(points)/10)
	p.Mark(topCombatTrait, int(s.topCombatCard(p.seat)))
	p.Put(jumpTrait, 0, float64(own.jumps))
}

func (p *painter) army() {
	s := p.s
	var standing, muscle, useful, onGear, private float64
	for _, f := range p.figures[p.seat] {
		if private += float64(s.person(f.token).ap); !f.standing {
			p.wound(f)
			continue
		}
		standing, muscle = standing+1, muscle+float64(f.token.face().combat)
		p.Put(kindTrait, int(f.token.kind()), 0.5)
		for t := range f.load.all() {
			useful += usefulness(f.token, t)
			if t.isObject() {
				p.Put(kindTrait, int(t.kind()), 0.5)
			}
		}
		if s.terrainAt(f.at) == Gear {
			onGear++
		}
	}
	p.Put(presenceTrait, 0, standing/4)
	p.Put(muscleTrait, 0, muscle/10)
	p.Put(usefulTrait, 0, useful)
	p.Put(gearTrait, 0, onGear)
	p.Put(privateAPTrait, 0, private/3)
}

func (p *painter) wound(f figure) {
	points := float64(f.token.face().killVP)
	p.Put(woundTrait, 0, points)
	if f.token.face().actions.has(Regenerate) {
		p.Put(healingTrait, 0, points)
		return
	}
	for _, friend := range p.figures[p.seat] {
		if friend.standing && friend.token.face().actions.has(Heal) {
			p.Put(healingTrait, 1, points)
			if p.movesToReach(p.s, &friend, f.at) <= 1 {
				p.Put(healingTrait, 2, points)
			}
		}
		if friend.standing && friend.at == f.at {
			p.Put(healingTrait, 3, points)
		}
	}
}

// race paints how near the seat's characters are to the ways out.
func (p *painter) race() {
	const nearDecay, farthest = -0.25, 26
	s, runners, hidden := p.s, p.runners[:0], 0
	for _, f := range p.figures[p.seat] {
		if f.standing && !f.token.is(rooted) {
			r := runner{f.token.face().escapeVP, p.wayOut(s, f.token, f.load)}
			for t := range f.load.all() {
				r.prize += t.face().loot
			}
			runners = append(runners, r)
		}
	}
	p.runners = runners
	for slot := range s.faceDown().all() {
		for t := range s.tiles[slot].hidden.all() {
			if t.owner() == p.seat && t.isCharacter() {
				hidden++
			}
		}
	}
	slices.SortFunc(runners, func(a, b runner) int { return int(60 * (a.ap*float32(b.prize) - b.ap*float32(a.prize))) })
	needed, ap, now := int(s.target)-s.Score(p.seat), float32(s.inHand(p.seat)), 0
	if ap == 0 {
		ap, now = float32(s.topCard(p.seat)), 1
	}
	var doorstep, near, far [2]float64
	left, imminent := needed, 0
	for _, r := range runners {
		counted := min(max(left, 0), int(r.prize))
		left -= int(r.prize)
		if ap -= float32(math.Ceil(float64(r.ap))); ap >= 0 {
			imminent += counted
		}
		nearness := math.Exp(nearDecay * float64(r.ap))
		for i, prize := range [...]float64{float64(counted), float64(int(r.prize) - counted)} {
			doorstep[i] += prize * nearness * nearness * nearness
			near[i] += prize * nearness
			far[i] += prize * max(0, 1-float64(r.ap)/farthest)
		}
	}
	for i := range 2 {
		p.Put(doorstepTrait, i, doorstep[i])
		p.Put(nearTrait, i, near[i])
		p.Put(farTrait, i, far[i]/2)
	}
	p.Put(imminentTrait, now, float64(imminent))
	p.MarkIf(imminent >= needed, imminentTrait, 2+now)
	p.Put(hiddenTrait, 0, float64(hidden)/2)
	p.Put(shortTrait, 0, float64(max(left-hidden, 0)))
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
