package table

import (
	"cmp"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/record"
)

// deal starts the game from its opening, from the deal that it was given, or else from a fresh seed.
func (t *Table) deal(rules *game.Definition, fresh game.Seed) (game.Match, error) {
	if t.Prepared {
		return game.Library{rules}.LoadWith(t.Setup.Content, *t.Opening)
	}
	t.Progress.Dealt = cmp.Or(t.Deal, t.Progress.Dealt, game.DealOf(fresh))
	return game.Library{rules}.Start(t.Setup, t.Progress.Dealt.Seed())
}

// shownDeal is the code that anyone may know. That of a fresh deal tells every hidden card, so it waits for the end.
func (t *Table) shownDeal() game.Deal {
	if t.Status == Over && !t.Progress.Terms.Sealed {
		return cmp.Or(t.Deal, t.Progress.Dealt)
	}
	return t.Deal
}

// LacksDeal reports whether the game was dealt with no note of its code: by an early release, or somewhere else.
func (t *Table) LacksDeal() bool {
	return t.Status != Waiting && !t.Prepared && t.Deal == "" && t.Progress.Dealt == ""
}

// RecoverDeal gives the code of a game's first step. It gives none if that is damaged, or today's rules would not deal it.
func RecoverDeal(s *Snapshot, start record.Step) (deal game.Deal) {
	defer Guard(new(error))
	if dealt, err := s.Load(start); err == nil {
		if seed, found := gamekit.RecoverSeed(dealt); found {
			deal = game.DealOf(seed)
		}
	}
	return deal
}

// Redeal describes a table with the deal, the options and the content of a finished game. The guest keeps their seats,
// or else takes the first person's. Bots keep theirs, and take those of the other people.
func Redeal(s *Snapshot, guest Guest) (Table, error) {
	if err := s.Finished(); err != nil {
		return Table{}, err
	}
	if s.shownDeal() == "" {
		return Table{}, game.Errorf("no-deal", "this game began from a position that no code deals")
	}
	t := Table{Setup: s.Setup, Host: guest.ID, Client: guest.Client, Deal: s.shownDeal(), Hints: s.Hints, Seats: slices.Clone(s.Seats)}
	own := s.Seats.Of(guest.ID)
	for seat := range (s.Seats.ofKind(Human) &^ own).All() {
		t.Seats[seat] = Occupant{Kind: Bot, Bot: DefaultBot}
	}
	if own.Len() < 2 { // on a shared device, each seat keeps its own name
		t.Seats[max(0, cmp.Or(own, s.Seats.ofKind(Human)).First())] = Occupant{Kind: Human, Guest: guest.ID, Name: guest.Name}
	}
	for _, o := range t.Seats { // an imported record may name a bot that thinks for longer than a table allows
		if _, err := parseSeat("bot:"+cmp.Or(o.Bot, DefaultBot), guest); err != nil {
			return Table{}, err
		}
	}
	return t, nil
}
