package abyss

import (
	"slices"

	"tablee/internal/game"
)

// addKraken states how Kraken differs (KRA-1).
func addKraken(b *ruleset) {
	for i, row := range lootRows {
		b.loot[i+1] = row.Int("count")
	}
	b.charge = func(s *State, owed bill) {
		s.thenTimes(task{step: SpendNebulis, seat: owed.payer, card: owed.card}, owed.amount)
	}
	b.on(onSetUp, dealLoot)
	b.on(beforeTrackClears, addsStep(SendKraken))
	b.on(beforeAlliesSpent, func(s *State, seat game.Seat) { s.useKrakens(seat, s.laid) })
	b.on(afterPayment, addsStep(ExamineFigure))
	b.on(onLordRecruited, payShareholder)
	b.on(onPearlGain, payHighwayman)
	b.on(beforeFinalFederation, func(s *State, last game.Seat) { // KRA-50
		for seat := range s.players {
			if p := &s.seats[seat]; !p.has(cleaner) {
				s.useKrakens(seat, p.hand)
				s.discardFromHand(seat, p.hand.only(1<<Kraken), because(forTheEnd))
			}
		}
		s.examineFigure(last)
	})
}

// figure is the Kraken figure (KRA-13).
type figure struct {
	Holder game.Seats `json:"holder,omitempty"`
	// Before is each seat's nebulis when the figure was last examined.
	Before [maxPlayers]int `json:"before"`
}

func init() {
	steps[SendKraken] = step{rule: "KRA-5", moves: sendKrakenMoves, answer: sendKraken}
	steps[SpendNebulis] = step{rule: "KRA-12", moves: nebulisMoves, answer: spendNebulis, ask: ifSeveral}
	steps[ExamineFigure] = step{run: examineFigure}
	steps[PassFigure] = step{
		rule: "KRA-13", ask: ifSeveral,
		moves:  func(_ *State, t task, buf []game.Move) []game.Move { return forEach(buf, toTarget, t.others) },
		answer: func(s *State, _ task, m move) { s.moveFigure(game.Only(m.seat())) },
	}
}

func isKraken(ally Ally) bool { return ally.race() == Kraken }

func sendKrakenMoves(s *State, _ task, buf []game.Move) []game.Move {
	if !slices.ContainsFunc(s.track[:], isKraken) {
		return buf
	}
	return forEach(buf, toStack, fiveRaces)
}

// sendKraken sends the first kraken left on the track to a stack (KRA-5).
func sendKraken(s *State, t task, m move) {
	i := slices.IndexFunc(s.track[:], isKraken)
	s.council[m.race()].add(s.track[i])
	emit(s, KrakenSent{Seat: t.seat, Ally: s.track[i], Race: m.race()})
	_ = slices.Delete(s.track[:], i, i+1)
	s.then(t)
}

func nebulisOf(allies Allies) (n int) {
	for kraken := range allies.only(1 << Kraken).all() {
		n += kraken.face().nebulis
	}
	return n
}

// useKrakens gives a seat the nebulis of the krakens among some cards (KRA-8).
func (s *State) useKrakens(seat game.Seat, allies Allies) {
	s.gain(seat, Nebulis, nebulisOf(allies), because(forKrakens))
}

// spendableNebulis is how many may go into one payment (KRA-12).
func (p *player) spendableNebulis() int {
	if p.has(outlaw) {
		return min(p.goods[Nebulis], 2)
	}
	return min(p.goods[Nebulis], 1)
}

func nebulisMoves(s *State, t task, buf []game.Move) []game.Move {
	p, owed := &s.seats[t.seat], int(t.n)
	for n := range min(p.spendableNebulis(), owed) + 1 {
		if left := p.goods[Pearls] - (owed - n); left == 0 || left > 0 && (n == 0 || p.has(counterfeiter)) {
			buf = append(buf, moveOf(toNebulis, n))
		}
	}
	return buf
}

// spendNebulis meets a bill with some nebulis, and pearls for the rest (KRA-11).
func spendNebulis(s *State, t task, m move) {
	owed := bill{payer: t.seat, card: t.card}
	s.payBill(owed, Nebulis, m.number())
	s.payBill(owed, Pearls, int(t.n)-m.number())
}

// examineFigure schedules a check of who holds the Kraken figure, after a change of nebulis.
func (s *State) examineFigure(seat game.Seat) { s.then(task{step: ExamineFigure, seat: seat}) }

func examineFigure(s *State, _ task) {
	before, holder, most := s.figure.Before, s.figure.Holder.First(), 0
	for seat := range s.players {
		s.figure.Before[seat] = s.seats[seat].goods[Nebulis]
		most = max(most, s.figure.Before[seat])
	}
	var candidates game.Seats
	for seat := range s.players {
		overtakes := holder == game.Spectator || s.figure.Before[holder] < most || before[seat] < before[holder]
		if s.figure.Before[seat] == most && overtakes {
			candidates |= game.Only(seat)
		}
	}
	switch {
	case most == 0:
		s.moveFigure(0)
	case holder == game.Spectator:
		seat := s.turn
		for !candidates.Has(seat) {
			seat = s.after(seat)
		}
		s.moveFigure(game.Only(seat))
	case candidates != 0:
		s.then(task{step: PassFigure, seat: holder, others: candidates})
	}
}

func (s *State) moveFigure(to game.Seats) {
	if to != s.figure.Holder {
		s.figure.Holder = to
		emit(s, KrakenMoved{Seat: to.First()})
	}
}
