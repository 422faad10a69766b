//go:build !js

package api

import (
	"cmp"
	"context"

	"tablee/internal/club"
	"tablee/internal/table"
)

// AtLeague names a league.
type AtLeague struct {
	League club.LeagueID `path:"id" pattern:"^[a-z0-9]+$"`
}

// LeagueRequest asks for a league.
type LeagueRequest struct {
	club.Plan
	RulesRequest
}

type (
	leaguePageInput struct {
		AtLeague
		FromItem
	}
	roundInput struct {
		AtLeague
		FromItem
		Round int `path:"round" minimum:"1"`
	}
	withdrawInput struct {
		AtLeague
		Member club.MemberID `query:"member" doc:"For an organiser; the caller by default."`
	}
	csvInput struct {
		AtLeague
		Language club.Language `query:"language" enum:"en,fr" doc:"In French, the separator is a semicolon and the decimal mark a comma."`
	}
	pairingInput struct {
		AtLeague
		Pairing int `path:"pairing"`
		Body    club.PairingRequest
	}
)

func leagueRoutes(a *API, clubs *club.Clubs) {
	guestRoute(a, on("POST /clubs/{id}/leagues", "createLeague", "Make a league, as an organiser").costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *forClub[LeagueRequest]) (club.LeagueDetails, error) {
			rules, err := in.Body.rules(ctx, a, guest.ID, cmp.Or(in.Body.Players, 2))
			if err != nil {
				return club.LeagueDetails{}, err
			}
			return clubs.Leagues.Create(ctx, in.Club, guest.ID, in.Body.Plan, rules)
		})

	guestRoute(a, on("GET /clubs/{id}/leagues", "listLeagues", "A page of a club's leagues"),
		func(ctx context.Context, guest table.Guest, in *clubPageInput) (club.LeaguePage, error) {
			return clubs.Leagues.List(ctx, in.Club, guest.ID, in.From)
		})

	plain := func(e endpoint, do func(club.Leagues, context.Context, club.LeagueID, table.GuestID) (club.LeagueDetails, error)) {
		guestRoute(a, e, func(ctx context.Context, guest table.Guest, in *AtLeague) (club.LeagueDetails, error) {
			return do(clubs.Leagues, ctx, in.League, guest.ID)
		})
	}
	plain(on("POST /leagues/{id}/join", "enterLeague", "Enter a league that has not begun").costs(CostTableAction), club.Leagues.Join)
	plain(on("POST /leagues/{id}/start", "startLeague", "Start a league now, as an organiser").costs(CostCreate), club.Leagues.Start)
	plain(on("POST /leagues/{id}/end", "endLeague", "End a league where it stands, as an organiser").costs(CostTableAction),
		club.Leagues.End)

	guestRoute(a, on("POST /leagues/{id}/withdraw", "withdraw", "Leave a league, and forfeit the games that remain").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *withdrawInput) (club.LeagueDetails, error) {
			return clubs.Leagues.Withdraw(ctx, in.League, guest.ID, in.Member)
		})

	guestRoute(a, on("PUT /leagues/{id}/pairings/{pairing}", "correctPairing", "Set or correct a pairing's result, in the open").
		costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *pairingInput) (club.LeagueDetails, error) {
			return clubs.Leagues.Correct(ctx, in.League, guest.ID, in.Pairing, in.Body)
		})

	leaguePageRoutes(a, clubs)
	wholeLeagueRoutes(a, clubs)
}

// wholeLeagueRoutes gives a league whole, which may take megabytes.
func wholeLeagueRoutes(a *API, clubs *club.Clubs) {
	read := func(ctx context.Context, id club.LeagueID) (club.LeagueView, error) {
		if err := hold(ctx, a.bulk.downloads); err != nil {
			return club.LeagueView{}, err
		}
		return scan(ctx, a, func() (club.LeagueView, error) { return clubs.Leagues.Get(ctx, id, IdentityOf(ctx).Guest.ID) })
	}
	guestRoute(a, on("GET /leagues/{id}", "getLeague", "A league with its pairings and standings").costs(CostReadHistory).inBulk(),
		func(ctx context.Context, _ table.Guest, in *AtLeague) (club.LeagueView, error) {
			return read(ctx, in.League)
		})

	csv := func(name, id string, write func(club.LeagueView, club.Language) ([]byte, error)) {
		register(a, on("GET /leagues/{id}/"+name+".csv", id, "A league's "+name+", in CSV").costs(CostReadHistory).inBulk().forGuests(),
			func(ctx context.Context, in *csvInput) (*download, error) {
				league, err := read(ctx, in.League)
				if err != nil {
					return nil, err
				}
				text, err := write(league, in.Language)
				disposition := `attachment; filename="` + name + `.csv"`
				return &download{ContentType: "text/csv; charset=utf-8", Disposition: disposition, Body: text}, err
			})
	}
	csv("standings", "getStandingsCSV", club.LeagueView.StandingsCSV)
	csv("results", "getResultsCSV", club.LeagueView.ResultsCSV)
}

// leaguePageRoutes gives a league in parts, with its lists a page at a time.
func leaguePageRoutes(a *API, clubs *club.Clubs) {
	guestRoute(a, on("GET /leagues/{id}/overview", "getLeagueOverview", "A league without its pairings and standings"),
		func(ctx context.Context, guest table.Guest, in *AtLeague) (club.LeagueOverview, error) {
			return clubs.Leagues.Overview(ctx, in.League, guest.ID)
		})

	guestRoute(a, on("GET /leagues/{id}/standings", "listStandings", "A page of a league's standings"),
		func(ctx context.Context, guest table.Guest, in *leaguePageInput) (club.StandingPage, error) {
			return clubs.Leagues.Standings(ctx, in.League, guest.ID, in.From)
		})

	guestRoute(a, on("GET /leagues/{id}/rounds/{round}", "listPairings", "A page of a round's pairings"),
		func(ctx context.Context, guest table.Guest, in *roundInput) (club.PairingPage, error) {
			return clubs.Leagues.Round(ctx, in.League, guest.ID, in.Round, in.From)
		})

	guestRoute(a, on("GET /leagues/{id}/late", "listLatePairings", "A page of the pairings whose games are late"),
		func(ctx context.Context, guest table.Guest, in *leaguePageInput) (club.PairingPage, error) {
			return clubs.Leagues.Late(ctx, in.League, guest.ID, in.From)
		})
}
