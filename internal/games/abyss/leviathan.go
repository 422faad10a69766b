package abyss

import "tablee/internal/game"

const martialLimit = 12 // LEV-5

var startingAlly = allyEnum.Must("crab-1")

// addLeviathan states how Leviathan differs (LEV-1, LEV-2).
func addLeviathan(b *ruleset) {
	b.seats, b.leviathans = maxPlayers, len(leviathanRows)
	b.lords.remove(tamer)
	b.meetMonster, b.earnTokens, b.canReveal = FightOrFlee, SplitTokens, (*State).anyAllyLeft // LEV-10, LEV-30, LEV-16
	b.on(onSetUp, setUpBorder)
	b.on(onTurnStart, addsStep(RevealTokens))
	b.on(onHandLimit, addsStep(MartialLaw))
	b.on(onTurnEnd, func(s *State, _ game.Seat) { // LEV-50
		if s.border.deck.Len() == 0 || s.piles[BasePile].Len() == 0 || s.piles[LeviathanPile].Len() == 0 {
			s.border.Shortage = true
			s.triggerEnd(byShortage)
		}
	})
}

var (
	twoPearlsToken   = tokenEnum.Must("token-2-pearls")
	threePearlsToken = tokenEnum.Must("token-3-pearls")
	keyToken         = tokenEnum.Must("token-key")
	councilToken     = tokenEnum.Must("token-council")
)

func init() {
	steps[MartialLaw] = step{rule: "LEV-5", moves: martialMoves, answer: obeyMartialLaw, left: overMartialLimit}
	steps[SplitTokens] = step{rule: "LEV-30", moves: splitMoves, answer: splitTokens, ask: ifSeveral}
	steps[RevealTokens] = step{rule: "LEV-31", moves: revealMoves, answer: revealToken}
}

// overMartialLimit counts the cards still to be discarded or paid for. The task's n counts those already paid for.
func overMartialLimit(s *State, t task) int {
	return s.seats[t.seat].hand.len() - int(t.n) - martialLimit
}

// martialMoves deals with one card over the limit (LEV-5, LEV-60).
func martialMoves(s *State, t task, buf []game.Move) []game.Move {
	p := &s.seats[t.seat]
	if overMartialLimit(s, t) <= 0 {
		return buf
	}
	if buf = forAllies(buf, toDiscard, p.hand.only(fiveRaces)); p.goods[Pearls] > 0 {
		buf = append(buf, toPayPearl.asMove())
	}
	return buf
}

func obeyMartialLaw(s *State, t task, m move) {
	if m.verb() == toPayPearl {
		s.lose(t.seat, Pearls, 1, because(forMartialLaw))
		t.n++
	} else {
		s.discardFromHand(t.seat, singleAlly(m.ally()), because(forMartialLaw))
	}
	s.then(t)
}

func (s *State) earnable(t task) int {
	return min(int(t.n), s.piles[BasePile].Len()+s.piles[LeviathanPile].Len())
}

func splitMoves(s *State, t task, buf []game.Move) []game.Move {
	n := s.earnable(t)
	if n == 0 {
		return buf
	}
	return forNumbers(buf, toLeviathanTokens, max(n-s.piles[BasePile].Len(), 0), min(n, s.piles[LeviathanPile].Len()))
}

func splitTokens(s *State, t task, m move) {
	s.drawTokens(t.seat, BasePile, s.earnable(t)-m.number())
	s.drawTokens(t.seat, LeviathanPile, m.number())
	s.then(task{step: RevealTokens, seat: t.seat})
}

// revealMoves asks whoever holds a Leviathan token, whatever its face (LEV-31, LEV-32).
func revealMoves(s *State, t task, buf []game.Move) []game.Move {
	held := s.seats[t.seat].tokens.from(LeviathanPile)
	if held == (Tokens{}) {
		return buf
	}
	for token := range tokenCount {
		if held[token] > 0 && (token != councilToken || s.stacksOpenTo(t.seat) != 0) {
			buf = append(buf, moveOf(toReveal, token))
		}
	}
	return append(buf, toStop.asMove())
}

func revealToken(s *State, t task, m move) {
	if m.verb() == toStop {
		return
	}
	token := Token(m)
	s.seats[t.seat].tokens[token]--
	s.goneTokens[token]++
	if s.markRevealing(); s.theft.Thief == t.seat && s.theft.Token == token {
		s.theft = theft{}
	}
	emit(s, TokenRevealed{Seat: t.seat, Token: token})
	switch token {
	case twoPearlsToken:
		s.gain(t.seat, Pearls, 2, because(forToken))
	case threePearlsToken:
		s.gain(t.seat, Pearls, 3, because(forToken))
	case keyToken:
		s.gain(t.seat, Keys, 1, because(forToken))
	default:
		s.then(t.as(TakeStack))
	}
	s.then(t)
}
