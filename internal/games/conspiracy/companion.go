package conspiracy

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// CompanionStanding is a solo game on cardboard, as far as the companion has been told of it (CON-70).
type CompanionStanding struct {
	View      View   `json:"view" doc:"The human's chamber is not followed, but for its pearls; its lords count as in the deck."`
	Awaited   Reveal `json:"awaited,omitempty" doc:"The opponent is turning up a lord, which the next entry must name."`
	Choices   []Pick `json:"choices" doc:"What the human may decide for the opponent."`
	Forcing   int    `json:"forcing" doc:"The draw that the human has said that they force this turn, or 0."`
	HumanFull bool   `json:"human_full"`
}

// Pick is an entry that decides for the opponent.
type Pick struct {
	Entry     string `json:"entry"`
	Lords     []Lord `json:"lords" doc:"The pile or the lord that it bears on."`
	Suggested bool   `json:"suggested,omitempty" doc:"Placing this lord next helps the opponent least."`
}

// companion plays the legendary opponent with the engine's own rules. It stacks the deck with the lords that the journal
// names.
type companion struct {
	state State
	turns []game.BriefedTurn
	// awaited is set once the procedure has reached for a lord that the journal does not name; state is then that moment.
	awaited Reveal

	// The human's turn so far, which takes effect as it ends.
	forcing   uint8
	humanFull bool
}

// runCompanion follows CON-70 to CON-73.
func runCompanion(journal []byte) (game.Briefing, error) {
	c := companion{turns: []game.BriefedTurn{}}
	entries, err := readJournal(journal)
	for err == nil && len(entries) > 0 {
		step := 1 + len(cardsAfter(entries))
		err = c.follow(entries[0], entries[1:step])
		entries = entries[step:]
	}
	if err != nil {
		return game.Briefing{}, sheet.Refusal("bad-journal", err)
	}
	return game.Briefing{Standing: c.standing(), Turns: c.turns}, nil
}

// cardsAfter gives the lords that were turned up in answer to the first entry.
func cardsAfter(entries []entry) []entry {
	if end := slices.IndexFunc(entries[1:], func(e entry) bool { return e.word != cardEntry }); end >= 0 {
		return entries[1 : 1+end]
	}
	return entries[1:]
}

func (c *companion) follow(e entry, cards []entry) error {
	s := &c.state
	switch {
	case c.awaited != noReveal:
		return e.outOfOrder(`the lord that it turns up comes first, such as "card R3"`)
	case e.word == opponentEntry:
		*s = State{sides: 2, opponent: e.opponent, pearlMaster: nobody, ender: nobody, turnNumber: 1, decision: Recruit}
		for location := range baseLocations.all() {
			s.locationDeck.Push(location) // they stay face down, so any will do
		}
	case e.word == takeEntry || e.word == keepEntry || e.word == placeEntry:
		if !s.legendOnTurn() || !slices.Contains(s.Moves(game.Seat(human), nil), e.move()) {
			return e.outOfOrder("that is not among the choices to make for the opponent")
		}
		return c.run(cards, func(p *play) { p.apply(move(e.move())) })
	case e.word == fixEntry && (s.decision == Recruit || s.decision == Over):
		if err := c.fix(e); err != nil {
			return err
		}
	case s.decision == Over:
		return e.outOfOrder("the game is over")
	case s.legendOnTurn():
		return e.outOfOrder("a choice for the opponent comes first")
	case e.word == playEntry:
		c.turns = append(c.turns, game.BriefedTurn{Line: e.line, Events: game.EventsFor(nil, game.Spectator)})
		return c.run(cards, c.endHumanTurn)
	default:
		if err := c.note(e); err != nil {
			return err
		}
	}
	return refuseUnasked(cards)
}

func refuseUnasked(cards []entry) error {
	if len(cards) > 0 {
		return cards[0].outOfOrder("the opponent turns up no lord now")
	}
	return nil
}

// note takes in something that the human did in their own turn.
func (c *companion) note(e entry) error {
	s := &c.state
	switch e.word {
	case addEntry:
		for _, lord := range e.lords {
			if s.discard(lord); s.copiesInView(lord) > lord.card().copies {
				return e.tooMany(lord)
			}
		}
	case removeEntry:
		for _, lord := range e.lords {
			pile := &s.piles[lord.colour()]
			if pile.counts[lord.rank()] == 0 {
				return sheet.Errorf(e.line, "the %s pile holds no %d", lord.colour(), lord.card().value).Of("absent")
			}
			pile.remove(lord)
		}
	case clearEntry:
		for _, colour := range e.colours {
			s.piles[colour] = Pile{}
		}
	case pearlsEntry:
		p := play{State: s}
		gain := e.number - int(p.active().pearls)
		p.active().pearls = uint8(e.number)
		p.gainedPearls(max(gain, 0))
		s.correctPearlMaster()
	case forceEntry:
		c.forcing = uint8(e.number)
	case fullEntry:
		c.humanFull = e.number == 1
	}
	return nil
}

func (c *companion) endHumanTurn(p *play) {
	if c.forcing > 0 {
		p.force = Force{Owner: human, Draw: c.forcing}
	}
	if c.humanFull && p.ender == nobody {
		p.ender = human
	}
	c.forcing, p.decision = 0, noDecision
	p.passTurn()
	p.advance()
}

// run lets the engine play, with the lords that were turned up on top of the deck, and stops where it wants one more.
func (c *companion) run(cards []entry, step func(*play)) error {
	s := &c.state
	s.gatherDeck()
	for _, e := range cards {
		if !slices.Contains(s.lordDeck.List(), e.lords[0]) {
			return e.tooMany(e.lords[0])
		}
		s.lordDeck.Remove(e.lords[0])
	}
	pause := pause{atSize: s.lordDeck.Len()}
	for _, e := range slices.Backward(cards) {
		s.lordDeck.Push(e.lords[0])
	}
	var log game.Log
	step(&play{State: s, log: &log, pause: &pause})

	entries := log.Entries()
	if c.awaited = pause.reason; c.awaited != noReveal {
		*s, entries = pause.state, entries[:pause.events]
	}
	turn := &c.turns[len(c.turns)-1]
	turn.Events = append(turn.Events, game.EventsFor(entries, game.Spectator)...)
	return refuseUnasked(cards[len(cards)-(s.lordDeck.Len()-pause.atSize):])
}

// gatherDeck makes a deck of every lord that is not in sight.
func (s *State) gatherDeck() {
	s.lordDeck = gamekit.Deck[Lord]{}
	for lord := firstLord; lord <= lastLord; lord++ {
		for range lord.card().copies - s.copiesInView(lord) {
			s.lordDeck.Push(lord)
		}
	}
	for _, lord := range slices.AppendSeq(slices.Clone(s.drawnLords.List()), s.waiting.all()) {
		s.lordDeck.Remove(lord)
	}
}

// fix replaces one of the opponent's lords, and places them all again for their keys and pearls (CON-73).
func (c *companion) fix(e entry) error {
	s := &c.state
	old := s.chambers[legend]
	if e.number > int(old.filled) {
		return sheet.Errorf(e.line, "the opponent has no lord in slot %d", e.number).Of("absent")
	}
	old.lords[e.number] = e.lords[0]
	mended := &s.chambers[legend]
	*mended = chamber{}
	for _, lord := range old.lords[1 : old.filled+1] {
		if mended.add(lord); mended.keysPair(s.anyTwoKeys(legend)) {
			mended.addFaceDownLocation(firstLocation)
		}
	}
	if s.copiesInView(e.lords[0]) > e.lords[0].card().copies {
		return e.tooMany(e.lords[0])
	}
	s.correctPearlMaster()
	return nil
}

// correctPearlMaster moves the token after a correction, if its holder no longer has the most pearls.
func (s *State) correctPearlMaster() {
	if richest := s.mostPearls(); !richest.Has(game.Seat(s.pearlMaster)) {
		s.pearlMaster = Side(richest.First())
	}
}

func (c *companion) standing() CompanionStanding {
	s := &c.state
	if s.gatherDeck(); c.awaited != noReveal {
		s.decision = Recruit
	}
	view := s.View(game.Seat(human)).(View)
	for i := range view.Chambers[legend].Slots {
		view.Chambers[legend].Slots[i].Location = noLocation // the real ones are on the table
	}
	standing := CompanionStanding{View: view, Awaited: c.awaited, Choices: []Pick{}, Forcing: int(c.forcing), HumanFull: c.humanFull}
	if c.awaited != noReveal || !s.legendOnTurn() {
		return standing
	}
	for _, m := range s.Moves(game.Seat(human), nil) {
		pick := Pick{Entry: s.Name(m), Lords: []Lord{move(m).lord()}, Suggested: s.decision == NextLord && m == s.suggestedPlacement()}
		if move(m).verb() == takePile {
			pick.Lords = gamekit.ListOf(s.piles[move(m).colour()].all())
		}
		standing.Choices = append(standing.Choices, pick)
	}
	return standing
}
