package club_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"tablee/internal/club"
)

// pairingsAt reads every page of a list of pairings.
func (p person) pairingsAt(path string) []club.LeaguePairing {
	all := []club.LeaguePairing{}
	for {
		next := ask[club.PairingPage](p, fmt.Sprint("GET ", path, "?from=", len(all)))
		if all = append(all, next.Pairings...); len(next.Pairings) == 0 || len(all) >= next.Total {
			return all
		}
	}
}

func (p person) wantPagesToMakeTheWhole(league string) club.LeagueOverview {
	p.t.Helper()
	whole, overview := p.read(league), ask[club.LeagueOverview](p, "GET "+league+"/overview")
	pairings, standings := []club.LeaguePairing{}, []club.LeagueStanding{}
	for i, progress := range overview.Schedule {
		round := p.pairingsAt(fmt.Sprint(league, "/rounds/", i+1))
		pairings = append(pairings, round...)
		unsettled := slices.DeleteFunc(slices.Clone(round), func(p club.LeaguePairing) bool { return p.Result != nil })
		if progress.Pairings != len(round) || progress.Results != len(round)-len(unsettled) {
			p.t.Errorf("round %d is said to be at %+v", i+1, progress)
		}
	}
	for from := 0; from < whole.Entrants; from += club.PageSize {
		next := ask[club.StandingPage](p, fmt.Sprint("GET ", league, "/standings?from=", from))
		if standings = append(standings, next.Standings...); next.Mine.Member != p.member {
			p.t.Errorf("the caller's line is %+v", next.Mine)
		}
	}
	without := func(drop func(club.LeaguePairing) bool) []club.LeaguePairing {
		return slices.DeleteFunc(slices.Clone(whole.Pairings), drop)
	}
	me := club.Person{Member: p.member, Name: p.Name}
	for part, pair := range map[string][2]any{
		"details":   {overview.LeagueDetails, whole.LeagueDetails},
		"pairings":  {pairings, whole.Pairings},
		"standings": {standings, whole.Standings},
		"late":      {p.pairingsAt(league + "/late"), without(func(p club.LeaguePairing) bool { return !p.Late })},
		"mine":      {overview.Mine, without(func(p club.LeaguePairing) bool { return !p.Playing || !slices.Contains(p.Players, me) })},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			p.t.Errorf("%s: the pages give %+v, and the whole %+v", part, pair[0], pair[1])
		}
	}
	return overview
}

func TestALeaguesPagesMakeTheWhole(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		entrants := []person{ana}
		for i := range 44 {
			entrants = append(entrants, s.admit(fmt.Sprint("Joueur ", i))...)
		}
		league := ana.league(object{"format": "swiss", "rounds": 1}, entrants...)
		ana.wantPagesToMakeTheWhole(league)
		ana.do("POST " + league + "/start")
		first := ana.read(league).Pairings[0]
		winner, loser := s.players(first)
		winner.beat(loser, first.Table)
		ana.wantPagesToMakeTheWhole(league)
		s.restart(48 * time.Hour)
		if byes := ana.wantPagesToMakeTheWhole(league).Schedule[0].Byes; len(byes) != 1 || len(ana.pairingsAt(league+"/late")) != 21 {
			t.Errorf("the byes are %v, and %d games are late", byes, len(ana.pairingsAt(league+"/late")))
		}

		lines := ana.read(league).Standings
		top, rested := lines[0], lines[1]
		if beaten := lines[top.Met[0][0]-1]; top.Name != winner.Name || beaten.Name != loser.Name || top.Opponents[0].Line != beaten.Line {
			t.Errorf("the first line is %+v, and its opponent's %+v", top, beaten)
		}
		if !slices.Equal(rested.ByeRounds, []int{1}) || len(rested.Met[0]) != 0 {
			t.Errorf("the line of the bye is %+v", rested)
		}
		ana.do("POST " + league + "/end")
		if winners := ana.wantPagesToMakeTheWhole(league).Winners; len(winners) != 1 || winners[0].Name != winner.Name {
			t.Errorf("the winners are %v", winners)
		}
		for _, part := range []string{"/overview", "/standings", "/rounds/1", "/late"} {
			s.guest("Zoé").isRefused(403, "not-member", "GET "+league+part)
		}
	})
}

func TestMembersAreFoundByAPartOfTheirName(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		s.admit("Chloé", "Zoe", "Ben")
		found := ask[club.RosterPage](ana, "GET "+s.club+"/members?name=O%C3%89")
		if found.Total != 2 || found.Members[0].Name != "Chloé" || found.Members[1].Name != "Zoe" {
			t.Errorf("got %+v", found)
		}
	})
}
