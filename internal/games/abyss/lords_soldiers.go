package abyss

import "tablee/internal/game"

const (
	seekerPearls   = 2
	commanderLimit = 6 // ABY-55
)

var (
	recruiter = lordNamed("recruiter")
	commander = lordNamed("commander")
	tamer     = lordNamed("tamer")
)

const recruiterSurcharge = 2 // ABY-41

func init() {
	lordPowers[lordNamed("jailer")] = power{resolve: hitsEach(Jailer)}
	lordPowers[lordNamed("seeker")] = power{resolve: seeker}
	lordPowers[lordNamed("assassin")] = power{resolve: assassin}
	lordPowers[lordNamed("hunter")] = power{resolve: asks(Hunter)}
	lordPowers[commander] = power{resolve: hitsEach(Commander)}

	steps[Jailer] = step{rule: "ABY-14", moves: (*State).discardMoves, answer: (*State).discardOne}
	steps[Commander] = step{rule: "ABY-55", moves: commanderMoves, answer: obeyCommander, left: overCommanderLimit}
	steps[Assassin] = step{rule: "ABY-54", moves: assassinMoves, answer: assassinate, ask: ifSeveral}
	steps[Hunter] = step{rule: "ABY-52", moves: hunterMoves, answer: hunterAims, ask: ifSeveral}
	steps[HunterPile] = step{rule: "LEV-33", moves: hunterPileMoves, answer: hunterSteals, ask: ifSeveral}
}

// targetsOf gives the opponents that the task's power reaches: the Shaman shields
// her owner from soldiers, and not from an outcast that borrows their power (ABY-53, DEP-60).
func (s *State) targetsOf(t task) game.Seats {
	if !t.card.isLord() {
		return s.opponents(t.seat)
	}
	return s.opponents(t.seat) &^ game.Only(s.holder(shaman))
}

// isAffectedBy reports whether an opponent's permanent soldier bears on a seat.
func (s *State) isAffectedBy(seat game.Seat, soldier Card) bool {
	owner := s.holder(soldier)
	return owner != game.Spectator && owner != seat && !s.seats[seat].has(shaman)
}

func hitsEach(decision Step) func(*State, task) {
	return func(s *State, t task) { s.askEach(s.targetsOf(t), t.as(decision)) }
}

// seeker makes each opponent lose 2 pearls, or all that they have (ABY-52).
func seeker(s *State, t task) {
	for victim := range s.targetsOf(t).All() {
		s.lose(victim, Pearls, seekerPearls, by(t.card))
	}
}

func commanderMoves(s *State, t task, buf []game.Move) []game.Move {
	if !s.isAffectedBy(t.seat, commander) || overCommanderLimit(s, t) <= 0 {
		return buf
	}
	return s.discardMoves(t, buf)
}

func overCommanderLimit(s *State, t task) int { return s.seats[t.seat].hand.len() - commanderLimit }

func obeyCommander(s *State, t task, m move) {
	s.discardOne(t, m)
	s.then(t)
}

// assassin has its owner pick an active lord of each opponent (ABY-54).
func assassin(s *State, t task) {
	for victim := s.after(t.seat); victim != t.seat; victim = s.after(victim) {
		if t.others = game.Only(victim); s.targetsOf(t).Has(victim) {
			s.then(t.as(Assassin))
		}
	}
}

// victim is the one other seat that a task names, or else its own.
func (t task) victim() game.Seat {
	if t.others == 0 {
		return t.seat
	}
	return t.others.First()
}

func assassinMoves(s *State, t task, buf []game.Move) []game.Move {
	return forCards(buf, toChoose, s.seats[t.victim()].active().onlyLords())
}

func assassinate(s *State, t task, m move) {
	s.seats[t.victim()].disabled.add(m.card())
	emit(s, LordDisabled{Seat: t.victim(), Card: s.name(m.card())})
}

func hunterMoves(s *State, t task, buf []game.Move) []game.Move {
	for victim := range s.targetsOf(t).All() {
		if s.seats[victim].tokens.len() > 0 {
			buf = append(buf, moveOf(toTarget, victim))
		}
	}
	return buf
}

func hunterAims(s *State, t task, m move) {
	t.others = game.Only(m.seat())
	s.then(t.as(HunterPile))
}

func hunterPileMoves(s *State, t task, buf []game.Move) []game.Move {
	for pile := range pileCount {
		if s.seats[t.victim()].tokens.from(pile).len() > 0 {
			buf = append(buf, moveOf(toPile, pile))
		}
	}
	return buf
}

// hunterSteals takes a token at random, which only thief and victim see (ABY-6).
func hunterSteals(s *State, t task, m move) {
	victim, public := t.victim(), TokenStolen{Seat: t.seat, Victim: t.victim(), Pile: Pile(m)}
	secret, held := public, s.seats[victim].tokens.from(public.Pile)
	n := s.rng.IntN(held.len())
	for token := range held.all() {
		if n--; n == -1 {
			secret.Token = token
		}
	}
	s.seats[victim].tokens[secret.Token]--
	s.seats[t.seat].tokens[secret.Token]++
	s.theft = theft{Thief: t.seat, Victim: victim, Token: secret.Token}
	emitPrivate(s, game.Only(t.seat)|game.Only(victim), secret, public)
}
