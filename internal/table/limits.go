package table

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Client is where a request comes from, as a keyed hash of its address. It is
// empty where limits are lifted.
type Client string

const (
	// MaxUnfinished is the most unfinished tables that one guest may have made.
	MaxUnfinished = 500
	// MaxDue is the most tables of one client's that may be waiting for a bot when it makes another.
	MaxDue = 50
	// MaxSteps is where a table is stopped. No game from a real deal comes near it.
	MaxSteps record.Seq = 50_000
	// maxDetours is the step after which nothing is undone or proposed but an abandonment, so that the game has room to end.
	maxDetours record.Seq = 10_000
)

// Burden is what a guest already asks of the server.
type Burden struct {
	// Unfinished counts the tables that the guest made.
	Unfinished int
	// Due counts the tables of the guest's client at which a bot is to play.
	Due int
}

// mayHost refuses one more table to a guest who is at a limit.
func (s *Service) mayHost(ctx context.Context, host Guest) error {
	if host.Client == "" {
		return nil
	}
	switch burden, err := s.Store.Burden(ctx, host); {
	case err != nil:
		return err
	case burden.Unfinished >= MaxUnfinished:
		return game.Errorf(CodeTooManyTables, "you have made %d tables that are not over, which is the limit; finish or abandon some", MaxUnfinished).With(game.Args{"limit": MaxUnfinished})
	case burden.Due >= MaxDue:
		return game.Errorf(CodeTooManyBots, "bots are about to play at %d tables made from your address, which is the limit; wait for some to end", MaxDue).With(game.Args{"limit": MaxDue})
	}
	return nil
}

func (t *Table) mayDetour() error {
	if t.Seq < maxDetours {
		return nil
	}
	return game.Errorf(CodeTooLong, "this table has passed %d steps, so it can only be played to its end or abandoned", maxDetours)
}
