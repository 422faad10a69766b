package live

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	// MaxUnfinished is the most unfinished tables that one guest may have made.
	MaxUnfinished = 500
	// MaxBotsDue is the most tables of one client's that may be waiting for a bot when it makes another.
	MaxBotsDue = 50
)

// Usage is what a host already asks of the server.
type Usage struct {
	Unfinished int // tables that the guest made
	BotsDue    int // tables of the guest's client at which a bot is to play
}

// checkUsage refuses one more table to a host who is at a limit.
func (t *Tables) checkUsage(ctx context.Context, asked table.Table) error {
	if asked.Client == "" {
		return nil
	}
	usage, err := t.Store.Usage(ctx, asked.Host, asked.Client)
	switch {
	case usage.Unfinished >= MaxUnfinished:
		return game.Errorf("too-many-tables", "you have made %d tables that are not over, which is the limit; finish or abandon some",
			MaxUnfinished).With(game.Args{"limit": MaxUnfinished})
	case usage.BotsDue >= MaxBotsDue:
		return game.Errorf("too-many-bots",
			"bots are about to play at %d tables made from your address, which is the limit; wait for some to end",
			MaxBotsDue).With(game.Args{"limit": MaxBotsDue})
	}
	return err
}
