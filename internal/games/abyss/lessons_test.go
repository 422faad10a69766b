package abyss

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// These are the facts that the lessons' words state, in web/src/games/abyss/lessons. Change both together.
func TestLessonsSayWhatHappens(t *testing.T) {
	err := gametest.TestLessons(Definition(), map[game.LessonID]string{
		"first-game": `
			goal: players.0.free = seeker peddler apprentice reaper shepherd
			allies: players.0.hand_size = 2 | offers.move = explore council crab council seahorse council squid
			continue: track = seahorse-2
			monster: track = seahorse-2 monster | players.0.pearls = 2 | events.ally-bought.ally = squid-4 | threat = 2
			take: track = seahorse-2 monster seahorse-5 | threat = 3
			buy: track = jellyfish-3 | price = 1 | players.0.hand = crab-3 seahorse-5 shellfish-3
			council: players.1.keys = 1 | council.seahorse.count = 3
			cost: court.keeper.cost = 6
			federate: players.0.federated = jellyfish-3 crab-1 crab-3 seahorse-2 shellfish-3 squid-2 | players.0.score.lords = 43
			location: question.step = control-location | play.points = 11
			seventh: scores = 67 64 | players.0.locations.0.under = keeper reaper shepherd
			last-turn: players.0.score.lords = 53 | players.0.score.locations = 13 | turn = 1 | players.0.hand = seahorse-1 seahorse-1
			hand: players.0.federated = jellyfish-3 crab-1 crab-3 seahorse-1 seahorse-2 shellfish-3 shellfish-3 squid-2 | scores = 79 73
		`,
		"outcasts": `
			outcasts: house_cards = true | court.yeti-captain.cost = 7
			plot: players.0.score.outcasts = 5 | players.0.tokens.base = 1
			plot: court.card = traitor slaver assassin landowner | players.0.pearls = 2
			second: players.0.pearls = 1 | players.0.hand_size = 3
			federate: offers.move = federate jellyfish-2 federate squid-2 | play.points = 2
			reconquer: offers.move = reconquer jail | play.points = 13 | players.1.score.locations = 12
			victim: players.0.locations.jail.protected = true | players.score.locations = 13 7
		`,
		"kraken": `
			recruit: court.watcher.cost = 5 | players.0.nebulis = 0
			nebulis: players.0.nebulis = 2 | players.0.score.nebulis = -2 | players.score.kraken = -5 0
			buy: players.0.pearls = 0 | track = seahorse-4 | sentinels.card.id = keeper
			figure: players.nebulis = 1 1 | players.score.kraken = 0 -5
			federate: offers.move = federate jellyfish-1 federate squid-1 | play.points = 1
			sanctuary: question.step = control-location | players.0.sentinels = 1
			search: players.0.locations.megalodon.loot = loot-7
			stop: players.0.locations.megalodon.loot = loot-4 loot-7 | players.0.pearls = 2
			hoard: players.0.score.locations = 11
		`,
		"leviathan": `
			border: threat = 0 | border.spaces.leviathan = leviathan-02 leviathan-15
			attack: track = monster | play.detail.odds = 30
			tokens: events.attacked.dice.0 = 3 | events.attacked.power = 7 | border.spaces.leviathan-02.beaten = 1 | question.count = 2
			reveal: players.0.tokens.base = 1 | players.0.tokens.leviathan = 1
			kill: players.0.keys = 1 | play.detail.odds = 30
			spoils: events.attacked.dice.0 = 4 | events.attacked.power = 6 | players.kills = 1 0 | question.count = 1
			scourge: players.score.scourge = 5 0
			wounds: players.wounds = 0 3 | players.score.wounds = 0 -3 | border.spaces.leviathan = leviathan-19
		`,
	})
	if err != nil {
		t.Error(err)
	}
}
