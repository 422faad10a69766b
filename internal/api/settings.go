package api

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/table"
)

// SettingsRequest changes a table. What it leaves out stays as it is.
type SettingsRequest struct {
	Name    *string       `json:"name,omitempty" doc:"It alone can be changed once the game has begun."`
	Players int           `json:"players,omitempty" minimum:"1" maximum:"5" doc:"New seats are open. Open seats go first, then bots."`
	Options game.Options  `json:"options,omitempty" doc:"They replace all the others."`
	Box     *bool         `json:"box,omitempty" doc:"Whether to play with the host's box or the server's, as it now is."`
	Clock   *ClockRequest `json:"clock,omitempty" doc:"{} is no clock."`
	Hints   *bool         `json:"hints,omitempty"`
	Public  *bool         `json:"public,omitempty"`
}

type settingsInput struct {
	AtTable
	Body SettingsRequest
}

func settingsRoutes(a *API) {
	guestRoute(a, on("PUT /tables/{id}", "configureTable", "Name a table or, while it waits, change its settings").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *settingsInput) (tableJSON, error) {
			s, err := a.Tables.Get(ctx, in.ID)
			if err != nil {
				return tableJSON{}, err
			}
			command := table.Configure{Guest: guest.ID, Settings: s.Settings()}
			if guest.ID == s.Host { // anyone else is refused as such, whatever they ask
				command.Settings, err = in.Body.applyTo(ctx, a, guest, command.Settings)
			}
			if err != nil {
				return tableJSON{}, err
			}
			return a.apply(ctx, in.ID, table.Caller{Guest: guest.ID}, command)
		})
}

func (r SettingsRequest) applyTo(ctx context.Context, a *API, host table.Guest, s table.Settings) (table.Settings, error) {
	s.Title, s.Hints, s.Public = *cmp.Or(r.Name, &s.Title), *cmp.Or(r.Hints, &s.Hints), *cmp.Or(r.Public, &s.Public)
	if r.Clock != nil {
		s.Clock = table.TimeControl(*r.Clock)
	}
	if r.Players == 0 && r.Options == nil && r.Box == nil {
		return s, nil
	}
	wanted := game.Setup{Game: s.Setup.Game, Players: cmp.Or(r.Players, s.Setup.Players), Options: r.Options}
	if r.Options == nil {
		wanted.Options = s.Setup.Options
	}
	switch boxed := s.Setup.Content.Box() != ""; {
	case !boxed && len(s.Setup.Content.Own()) > 0: // files that came with the request for the table
		wanted.Content = s.Setup.Content.Own()
	case *cmp.Or(r.Box, &boxed):
		source, owner, err := a.Boxes.Pick(ctx, host.ID, wanted.Game)
		if err != nil {
			return s, err
		}
		wanted.Content = source.For(a.Games, wanted, owner)
	}
	checked, err := table.New(a.Games, host, table.Request{
		Game: wanted.Game, Options: wanted.Options, Content: wanted.Content, Seats: slices.Repeat([]string{"open"}, wanted.Players),
	})
	s.Setup = checked.Setup
	return s, err
}
