package app_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/app"
	"tablee/internal/autoplay"
	"tablee/internal/daily"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

func (n *node) opening() string {
	return string(must(n.Tables.Step(n.t.Context(), n.id, 1)).Position.State)
}

func (n *node) turnTo(s *table.Snapshot, err error) *node {
	n.t.Helper()
	check(n.t, err)
	at := *n
	at.id = s.ID
	return &at
}

func TestADealIsSecretUntilTheEndAndThenDealsTheSameGame(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.another(func(c *app.Config) { c.Seeds = live.FreshSeeds }).open(table.Request{Game: "conspiracy", Seats: []string{"me"}})
		secret := n.snapshot().Progress.Dealt
		if secret == "" || bytes.Contains(asJSON(n.view(ana)), []byte(secret)) {
			t.Fatalf("the code %q is missing, or shown during play", secret)
		}
		if code := refusal(n.History.Redeal(t.Context(), n.id, ana)); code != "not-finished" {
			t.Errorf("dealing a running game again gives %q", code)
		}
		if over := n.playAlone(); over.Deal != secret || over.KnownDeal || over.Automa.Value == "" {
			t.Fatalf("the finished table is %+v", over.Summary)
		}
		imported := must(n.importing(ben, n.record()))
		for name, again := range map[string]*node{
			"by its code":     n.open(table.Request{Game: "conspiracy", Seats: []string{"me"}, Deal: string(secret)}),
			"by its table":    n.turnTo(n.History.Redeal(t.Context(), n.id, chloe)),
			"from its record": n.turnTo(n.History.Redeal(t.Context(), imported.id, ben)),
		} {
			if seen := again.another().view(table.Guest{}); again.opening() != n.opening() || seen.Deal != secret || !seen.KnownDeal {
				t.Errorf("dealt again %s, it is another game or does not say so: %+v", name, seen.Summary)
			}
		}
		played := n.turnTo(n.History.PlayOn(t.Context(), n.id, ana, 2, 0, "easy"))
		played.playAlone()
		if code := refusal(n.History.Redeal(t.Context(), played.id, ana)); code != "no-deal" {
			t.Errorf("dealing a game from a position again gives %q", code)
		}
	})
}

func TestARedealGivesOtherPeoplesSeatsToBotsAndARematchIsFresh(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel().finish()
		again := must(n.History.Redeal(t.Context(), n.id, ben))
		if again.Seats[0].Bot != table.DefaultBot || again.Seats.Of(ben.ID) != game.Only(1) {
			t.Errorf("the seats are %+v", again.Seats)
		}
		known := n.open(table.Request{Seats: []string{"me", "open"}, Deal: string(again.Deal)}).finish()
		if next := must(n.History.Rematch(t.Context(), known.id, ana)).Summary(ana.ID); next.KnownDeal || next.Deal != "" {
			t.Errorf("the rematch of a known deal is %+v", next)
		}
	})
}

func (n *node) today(id game.ID) daily.Daily {
	return must(daily.Of(must(n.App.Games.Find(id)), game.DayOf(time.Now())))
}

func (n *node) attempt(guest table.Guest, d daily.Daily) *node {
	return n.turnTo(n.create(guest, table.Request{Game: d.Game, Options: d.Options, Seats: d.Seats, Deal: string(d.Deal)}))
}

// playFirstMoves plays a guest's first legal move some times, or to the end, and waits for the bots after each.
func (n *node) playFirstMoves(guest table.Guest, times int) *node {
	for pass(time.Second); times > 0 && n.snapshot().Status != table.Over; pass(time.Second) {
		n.move(guest, n.view(guest).Moves[0].Move)
		times--
	}
	return n
}

const toTheEnd = 1000

func TestTheDailyOpponentPlaysAlikeOnEveryHost(t *testing.T) {
	for _, seat := range []string{daily.Opponent, daily.Expert} {
		if budget := must(bot.Parse(seat[len("bot:"):])).Budget; budget.Exceeds(autoplay.RepeatableBudget) {
			t.Errorf("%s has the budget %+v, which a slow host would cut short", seat, budget)
		}
	}
	simulate(t, func(t *testing.T, n *node) {
		for _, id := range []game.ID{"drako", "abyss"} {
			var positions []string
			for seed := range game.SeedNumber(2) {
				host := n.another(func(c *app.Config) { c.Seeds = live.FixedSeeds(seed) })
				stop := host.run()
				s := host.attempt(ana, n.today(id)).playFirstMoves(ana, 8).snapshot()
				stop()
				if positions = append(positions, string(s.Step.Position.State)); s.LastMoveOf(game.Only(1)) == 0 {
					t.Fatalf("%s: the bot has not played", id)
				}
			}
			if positions[0] != positions[1] {
				t.Errorf("%s: the same moves led to\n%s\nand to\n%s", id, positions[0], positions[1])
			}
		}
	})
}

func TestOnlyAFirstAttemptOnItsDayIsRanked(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		d, rules := n.today("conspiracy"), must(n.App.Games.Find("conspiracy"))
		helped := n.attempt(ana, d)
		must(helped.apply(table.NoteHint{}))
		helped.playFirstMoves(ana, toTheEnd)
		n.attempt(ana, d).playFirstMoves(ana, toTheEnd)
		n.attempt(ben, d).playFirstMoves(ben, toTheEnd)
		peek := d
		peek.Seats, peek.Options = []string{"me", "me"}, nil
		n.attempt(chloe, peek)
		pass(time.Second)
		n.attempt(chloe, d).playFirstMoves(chloe, toTheEnd)

		ranking := must(n.Dailies.Ranking(t.Context(), d, ana.ID))
		s := ranking.Standings
		if ranking.Players != 2 || s[0].Name != "Ben" || s[0].Mine || !s[1].Mine || !s[1].Helped || s[1].Place != 2 {
			t.Errorf("the ranking is %+v", ranking)
		}

		pass(48 * time.Hour)
		missed := must(daily.Of(rules, game.DayOf(d.Ends)))
		late := n.attempt(ana, missed).playFirstMoves(ana, toTheEnd)
		got := must(n.Dailies.Attempts(t.Context(), ana.ID, rules))
		if len(got) != 2 || got[0].Table != late.id || got[0].Counts || got[0].Outcome == nil ||
			got[1].Table != helped.id || !got[1].Counts {
			t.Errorf("Ana's attempts are %+v", got)
		}
		if ranked := must(n.Dailies.Ranking(t.Context(), missed, "")); ranked.Players != 0 {
			t.Errorf("a late attempt is ranked: %+v", ranked)
		}
	})
}

func TestTheExpertPlaysADailyDealOnceAndInNobodysName(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n.run()
		d := n.today("conspiracy")
		mine := n.attempt(ana, d)
		pass(time.Second)
		must(n.attempt(ana, d).apply(table.Propose{Caller: as(ana), Seen: 1, Topic: record.ToAbandon}))
		if code := refusal(n.Dailies.ExpertTable(t.Context(), ana, d)); code != "not-finished" {
			t.Fatalf("before the first attempt is over, asking gives %q", code)
		}
		mine.playFirstMoves(ana, toTheEnd)
		expert := n.turnTo(n.Dailies.ExpertTable(t.Context(), ana, d))
		if code := refusal(expert.apply(table.Propose{Caller: as(ana), Topic: record.ToAbandon})); code == "" {
			t.Error("the first to ask can abandon the expert's game")
		}
		n.attempt(ben, d).playFirstMoves(ben, toTheEnd)
		s := must(n.Dailies.ExpertTable(t.Context(), ben, d))
		if s.ID != expert.id || s.Result == nil || expert.opening() != mine.opening() {
			t.Errorf("Ben is shown %+v", s.Summary(ben.ID))
		}
		if listed := must(n.History.TablesOf(t.Context(), ana.ID)); len(listed) != 2 {
			t.Errorf("Ana's tables are %+v", listed)
		}
		if first := must(n.Dailies.Ranking(t.Context(), d, "")).Standings; len(first) != 2 || first[0].Place != 1 || first[1].Place != 1 {
			t.Errorf("two who played alike stand at %+v", first)
		}
	})
}

func TestResultsNameTheFirstWinAndTheRecordAndPlayedGamesTheirParts(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		var ids []table.ID
		for _, deal := range []string{string(game.DealOf(game.Seed{})), "", ""} {
			pass(time.Second)
			ids = append(ids, n.open(table.Request{Seats: []string{"me", "open"}, Deal: deal}).finish().id)
		}
		got := must(n.History.Results(t.Context(), ben.ID))[0]
		if got.Won != 3 || got.Assisted != 0 || got.Known != 1 || got.FirstWin.Table != ids[0] || got.FirstUnaided.Table != ids[1] ||
			got.Record.Table != ids[1] || got.Record.Margin != 7 || len(got.Bots) != 0 {
			t.Errorf("Ben's results are %s", asJSON(got))
		}

		n.run()
		for _, opponent := range []string{"bot:easy", "bot:easy:1"} {
			n.open(table.Request{Game: "conspiracy", Seats: []string{"me", opponent}}).playAlone()
		}
		if bots := must(n.History.Results(t.Context(), ana.ID))[0].Bots; len(bots) != 1 || bots[0].Bot != bot.Easy || bots[0].Played != 1 {
			t.Errorf("against bots, Ana has %s", asJSON(bots))
		}
		played := must(n.History.Played(t.Context(), ana.ID, ""))
		totals := make([]int, 2)
		for _, points := range played[0].Parts {
			totals[0], totals[1] = totals[0]+points[0], totals[1]+points[1]
		}
		if !slices.Equal(totals, played[0].Result.Scores) || played[2].People[1] == "" ||
			!reflect.DeepEqual(played[2].People, played[3].People) {
			t.Errorf("Ana's games are %s", asJSON(played))
		}
	})
}
