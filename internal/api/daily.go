package api

import (
	"cmp"
	"context"
	"time"

	"tablee/internal/daily"
	"tablee/internal/game"
	"tablee/internal/table"
)

type atDay struct {
	AtGame
	Date string `query:"date" doc:"YYYY-MM-DD; today in UTC by default."`
}

func (at atDay) daily(games game.Library) (daily.Daily, error) {
	rules, unknown := at.find(games)
	day, err := game.ParseDay(cmp.Or(at.Date, string(game.DayOf(time.Now()))))
	if err := cmp.Or(unknown, err); err != nil {
		return daily.Daily{}, err
	}
	return daily.Of(rules, day)
}

// DealAnswer is a code that has been checked.
type DealAnswer struct {
	Deal game.Deal `json:"deal" doc:"In its usual spelling."`
}

type dealInput struct {
	AtGame
	Code string `query:"code"`
}

// dealRoutes adds dealing a game again, and the daily deal.
func dealRoutes(a *API) {
	route(a, on("GET /games/{game}/deal", "checkDeal", "Check the code of a deal"),
		func(_ context.Context, in *dealInput) (DealAnswer, error) {
			_, unknown := in.find(a.Games)
			deal, err := game.ParseDeal(in.Game, in.Code)
			return DealAnswer{deal}, cmp.Or(unknown, err)
		})

	guestRoute(a, on("POST /tables/{id}/redeal", "redeal", "Play a finished game's deal again, with bots in the other people's seats").
		costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *AtTable) (tableJSON, error) {
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(a.History.Redeal(ctx, in.ID, guest))
		})

	route(a, on("GET /games/{game}/daily", "getDaily", "A day's deal, which is the same on every host"),
		func(_ context.Context, in *atDay) (daily.Daily, error) { return in.daily(a.Games) })

	guestRoute(a, on("GET /daily/{game}/attempts", "listAttempts", "The caller's first attempt at each daily deal, the latest day first").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, guest table.Guest, in *AtGame) ([]daily.Attempt, error) {
			rules, err := in.find(a.Games)
			if err != nil {
				return nil, err
			}
			return scan(ctx, a, func() ([]daily.Attempt, error) { return a.Dailies.Attempts(ctx, guest.ID, rules) })
		})

	route(a, on("GET /daily/{game}/ranking", "getRanking", "A day's first attempts on this host, the best first").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *atDay) (daily.Ranking, error) {
			d, err := in.daily(a.Games)
			if err != nil {
				return daily.Ranking{}, err
			}
			return a.Dailies.Ranking(ctx, d, IdentityOf(ctx).Guest.ID)
		})

	guestRoute(a, on("POST /daily/{game}/expert", "getExpertTable", "The expert's table on a day's deal, once the caller has played it").
		costs(CostCreate),
		func(ctx context.Context, guest table.Guest, in *atDay) (tableJSON, error) {
			d, err := in.daily(a.Games)
			if err != nil {
				return tableJSON{}, err
			}
			find := func() (*table.Snapshot, error) { return a.Dailies.ExpertTable(ctx, guest, d) }
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(scan(ctx, a, find))
		})
}
