package live

import (
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// atScreen gives the seats of the person who made the latest step by hand, and so knows of it.
func atScreen(s *table.Snapshot) game.Seats {
	if step := &s.Step; step.Kind == record.Move && !step.Ordered && s.People().Has(step.Seat) {
		return s.Seats.Of(s.Seats[step.Seat].Guest)
	}
	return 0
}

// toRemind gives the seats whose turn has just come. The first turn of a league's table is told by the notice of its round.
func toRemind(before, s *table.Snapshot) game.Seats {
	if opensRound(s) {
		return 0
	}
	aware := before.Awaited()
	if s.Step.Ordered {
		aware &^= game.Only(s.Step.Seat)
	}
	return s.Awaited() &^ aware &^ atScreen(s)
}

func opensRound(s *table.Snapshot) bool {
	return s.Step.Kind == record.Start && s.Progress.Terms.League != ""
}

// toNotify gives the seats for which a change has other news. Package notify works out what it is when it is sent.
func toNotify(before, s *table.Snapshot) (seats game.Seats) {
	ended := func(s *table.Snapshot) bool { return s.Result != nil || s.Conceded() }
	switch isNew := before.Status == ""; {
	case isNew && s.Status == table.Waiting:
		for seat, o := range s.Seats {
			if o.Kept {
				seats |= game.Only(game.Seat(seat))
			}
		}
	case s.Seq == before.Seq:
	case opensRound(s):
		seats = s.People()
	case s.Progress.Changed.Seq == s.Seq:
		seats = s.AwaitingAgreement()
	case s.Step.Kind == record.Propose:
		seats = s.Summary("").Proposal.Waiting
	case ended(s) && !ended(before) && s.Seats.SeveralGuests():
		seats = s.Setup.Seats() &^ s.Progress.Marks.Resigned &^ atScreen(s)
	}
	return firstOfEachGuest(s.Seats, seats)
}

// firstOfEachGuest leaves out bots, and all but one of the seats of a shared device.
func firstOfEachGuest(seating table.Seating, seats game.Seats) (first game.Seats) {
	if seats == 0 {
		return 0
	}
	seen := map[table.GuestID]bool{"": true}
	for seat := range seats.All() {
		if guest := seating[seat].Guest; !seen[guest] {
			seen[guest], first = true, first|game.Only(seat)
		}
	}
	return first
}
