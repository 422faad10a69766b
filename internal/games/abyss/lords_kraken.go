package abyss

import "tablee/internal/game"

var (
	outlaw        = lordNamed("outlaw")
	counterfeiter = lordNamed("counterfeiter")
	cleaner       = lordNamed("cleaner")
	shareholder   = lordNamed("shareholder")
	hypnotist     = lordNamed("hypnotist")
	highwayman    = lordNamed("highwayman")
)

func init() {
	lordPowers[lordNamed("ferryman")] = power{resolve: ferryman, usable: func(s *State, t task) bool {
		return s.seats[t.seat].goods[Nebulis] > 0
	}}
	lordPowers[lordNamed("fence")] = power{resolve: fence}
	lordPowers[lordNamed("watcher")] = power{resolve: postSentinel}
	lordPowers[lordNamed("vigil")] = power{resolve: postSentinel}
	lordPowers[lordNamed("lookout")] = power{resolve: postSentinel}
	lordPowers[lordNamed("inheritor")] = power{resolve: gainsPearls(5)}
	lordPowers[lordNamed("healer")] = power{resolve: healer}
	lordPowers[lordNamed("executioner")] = power{resolve: asks(Executioner)}
	lordPowers[lordNamed("liberator")] = power{resolve: asks(Liberator)}
	lordPowers[lordNamed("recipient")] = power{ // KRA-27
		resolve: func(s *State, _ task) { s.deal(LordDeck) },
		usable:  func(s *State, _ task) bool { return s.canDeal(LordDeck) },
	}

	steps[Fence] = step{rule: "KRA-21", moves: fenceMoves, answer: fenceGives, ask: ifSeveral}
	steps[Healer] = step{rule: "KRA-24", moves: healerMoves, answer: heal}
	steps[Executioner] = step{rule: "KRA-26", moves: executionerMoves, answer: executionerNames}
	steps[ExecutionerLoss] = step{rule: "KRA-26", moves: executionMoves, answer: execute, ask: ifSeveral}
	steps[Liberator] = step{rule: "KRA-28", moves: liberatorMoves, answer: liberate, ask: ifSeveral}
}

// purchaseLimit is how many allies a player may buy in one turn (ABY-22, KRA-23).
func (p *player) purchaseLimit() uint8 {
	if p.has(hypnotist) {
		return 2
	}
	return 1
}

// payShareholder is KRA-22.
func payShareholder(s *State, recruiting game.Seat) {
	if owner := s.holder(shareholder); owner != game.Spectator && owner != recruiting {
		s.gain(owner, Pearls, 1, by(shareholder))
	}
}

// payHighwayman is KRA-25.
func payHighwayman(s *State, seat game.Seat) {
	if s.isAffectedBy(seat, highwayman) {
		s.give(seat, s.holder(highwayman), Pearls, 1, highwayman)
	}
}

// ferryman trades a nebulis for a pearl (KRA-20).
func ferryman(s *State, t task) {
	s.lose(t.seat, Nebulis, 1, by(t.card))
	s.gain(t.seat, Pearls, 1, by(t.card))
	s.examineFigure(t.seat)
}

// fence gives a nebulis to each opponent, or to as many as she can (KRA-21).
func fence(s *State, t task) {
	if t.others = s.opponents(t.seat); s.seats[t.seat].goods[Nebulis] < t.others.Len() {
		s.then(t.as(Fence))
	} else {
		for other := range t.others.All() {
			s.give(t.seat, other, Nebulis, 1, t.card)
		}
	}
	s.examineFigure(t.seat)
}

func fenceMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.seats[t.seat].goods[Nebulis] == 0 {
		return buf
	}
	return forEach(buf, toTarget, t.others)
}

func fenceGives(s *State, t task, m move) {
	s.give(t.seat, m.seat(), Nebulis, 1, t.card)
	t.others &^= game.Only(m.seat())
	s.then(t)
}

// healer shows her owner the discard (KRA-24).
func healer(s *State, t task) {
	s.markRevealing()
	s.then(t.as(Healer))
}

func healerMoves(s *State, _ task, buf []game.Move) []game.Move {
	return forAllies(buf, toKeep, s.discard)
}

func heal(s *State, t task, m move) {
	s.discard.remove(m.ally())
	s.takeAlly(t.seat, m.ally(), fromDiscard)
}

// executionerMoves offers every race, unless there is nothing to lose at all (KRA-26, ABY-87).
func executionerMoves(s *State, t task, buf []game.Move) []game.Move {
	for victim := range s.targetsOf(t).All() {
		if !s.seats[victim].federated.empty() {
			return forEach(buf, toName, fiveRaces)
		}
	}
	return buf
}

func executionerNames(s *State, t task, m move) {
	t.race = m.race()
	s.askEach(s.targetsOf(t), t.as(ExecutionerLoss))
}

func executionMoves(s *State, t task, buf []game.Move) []game.Move {
	return forAllies(buf, toDiscard, s.seats[t.seat].federated.only(t.race.bit()))
}

func execute(s *State, t task, m move) {
	s.seats[t.seat].federated.remove(m.ally())
	s.discardAllies(t.seat, singleAlly(m.ally()), fromFederated, by(t.card))
}

func liberatorMoves(s *State, t task, buf []game.Move) []game.Move {
	p := &s.seats[t.seat]
	return forCards(buf, toChoose, p.owned.without(p.free).onlyLords())
}

// liberate frees a lord, who does not arrive again (KRA-28).
func liberate(s *State, t task, m move) {
	s.seats[t.seat].free.add(m.card())
	s.locationOver[m.card()] = noLocation
	emit(s, LordFreed{Seat: t.seat, Card: s.name(m.card())})
}
